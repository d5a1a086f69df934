package main

import (
	"bytes"
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func newshard(ctx context.Context, t *testing.T, status int, args ...string) string {
	t.Helper()
	var out bytes.Buffer
	require.Equal(t, status, run(ctx, args, &out, &out), &out)
	return out.String()
}

func filesIn(t *testing.T, dir string) map[string]string {
	found := map[string]string{}
	require.NoError(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, e fs.DirEntry, err error) error {
		if err == nil && !e.IsDir() {
			var text []byte
			text, err = os.ReadFile(filepath.Join(dir, name))
			found[name] = string(text)
		}
		return err
	}))
	return found
}

// The sample is compiled and tested where it stands, so a true copy of it works too.
func TestANewShardIsTheSampleUnderAnotherName(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new folder", "x")
	require.Contains(t, newshard(t.Context(), t, 0, dir, "-module", "zoo.example/avalon/v2"), `cd "`+dir+`"`)

	made, original := filesIn(t, dir), filesIn(t, filepath.Join("..", "..", sample))
	for _, name := range []string{"keepsake/keepsake.go", "keepsake/saved_gen.go", "keepsake/schemas/keepsake.luck.v1.json", "shard-data/content/example.toml"} {
		require.Equal(t, original[name], made[name], name)
		require.NotEmpty(t, made[name], name)
	}
	for name, want := range map[string]string{
		"go.mod":                    `(?s)^module zoo.example/avalon/v2\n\ngo 1.*\nreplace github.com/uokit/uokit => .*\ntool github.com/uokit/uokit/gen\n`,
		"go.sum":                    "golang.org/x/tools",
		"main.go":                   `"zoo.example/avalon/v2/keepsake"`,
		"keepsake/keepsake_test.go": `"zoo.example/avalon/v2/keepsake"`,
		".gitignore":                "!/shard-data/content/\n/avalon\n",
		"README.md":                 "^# avalon\n",
	} {
		require.Regexp(t, want, made[name], name)
		require.NotContains(t, made[name], "myshard", name)
	}
	require.Len(t, made, 11)
}

func TestWhatIsRefusedLeavesNoTrace(t *testing.T) {
	t.Setenv("GOPROXY", "off")
	t.Setenv("GONOPROXY", "none")
	parent := t.TempDir()
	for want, args := range map[string][]string{
		`invalid char ' '; give another`:  {"my shard"},
		`"log" is a name of Go's own`:     {"log"},
		"is within uokit":                 {"a", "-module", uokit + "/mine"},
		"ends in a version":               {"a", "-module", "a.example/b/v1"},
		"would both be named keepsake":    {"deep/down/keepsake"},
		"is not a clone of":               {"a", "-uokit", "../internal"},
		"go mod download " + uokit + "@v": {"deep/down", "-uokit", "v1.999.0"},
	} {
		args[0] = filepath.Join(parent, args[0])
		require.Contains(t, newshard(t.Context(), t, 1, args...), want)
	}
	for _, args := range []string{"", "a b", "-modul x a"} {
		require.Contains(t, newshard(t.Context(), t, 2, strings.Fields(args)...), "usage:")
	}
	entries, err := os.ReadDir(parent)
	require.NoError(t, err)
	require.Empty(t, entries)

	notes := filepath.Join(parent, "notes.txt")
	require.NoError(t, os.WriteFile(notes, []byte("mine"), 0o600))
	require.Contains(t, newshard(t.Context(), t, 1, "-module", "a", parent), "is not empty: it has notes.txt")
	newshard(t.Context(), t, 1, "-module", "a", notes)
	require.Equal(t, map[string]string{"notes.txt": "mine"}, filesIn(t, parent))
}

// An interrupter ends a context at the first line of progress.
type interrupter context.CancelFunc

func (stop interrupter) Write(p []byte) (int, error) { stop(); return len(p), nil }

func TestAnInterruptLeavesTheFolderAsItWas(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	dir := t.TempDir()
	require.ErrorIs(t, request{dir: dir, module: "a"}.create(ctx, interrupter(stop)), context.Canceled)
	entries, err := os.ReadDir(dir)
	require.NoError(t, err)
	require.Empty(t, entries)
}
