package compat

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/packages"
)

// release is the commit of the latest release.
const release = "e4001c18731f00b4e853d7039725b31031c04cdd"

var errNoHistory = errors.New("there is no git history to take the latest release from")

func TestTheChangelogHasEveryBreakOfTheAPI(t *testing.T) {
	t.Parallel()
	dependOnSource(t)
	err := guardAPI(t, root, release)
	if errors.Is(err, errNoHistory) && os.Getenv("REQUIRE_HISTORY") == "" {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// guardAPI compares the module in a folder with one of its commits. It returns an error
// unless the section "Unreleased" of its changelog has a line for each incompatible change.
func guardAPI(t *testing.T, dir, commit string) error {
	released, err := checkOut(t, dir, commit)
	if err != nil {
		return err
	}
	changelog, err := os.ReadFile(filepath.Join(dir, "CHANGELOG.md"))
	require.NoError(t, err)
	_, unreleased, _ := strings.Cut(string(changelog), "\n## Unreleased")
	unreleased, _, _ = strings.Cut(unreleased, "\n## ")

	shorten := strings.NewReplacer(module, "", "./", "")
	var missing strings.Builder
	for _, change := range apidiff.ModuleChanges(apiOf(t, released), apiOf(t, dir)).Changes {
		if line := "- `" + shorten.Replace(change.Message) + "`"; !change.Compatible && !strings.Contains(unreleased, line) {
			missing.WriteString(line + "\n")
		}
	}
	if missing.Len() > 0 {
		return fmt.Errorf("these changes break programs that were written for the latest release. If users gain by them, add these lines "+
			"to CHANGELOG.md, under \"Unreleased\", \"Breaks of the Go API\". Give an upgrade step too for what the manual showed.\n\n%s", &missing)
	}
	return nil
}

// checkOut writes the files of a commit to a new folder.
func checkOut(t *testing.T, dir, commit string) (string, error) {
	if _, err := os.Stat(filepath.Join(dir, ".git")); errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("%w: run the test in a clone", errNoHistory)
	}
	data, err := git(t, dir, "archive", "--format=zip", "-0", commit)
	if err != nil {
		if shallow, _ := git(t, dir, "rev-parse", "--is-shallow-repository"); string(shallow) == "true\n" {
			err = fmt.Errorf("%w: the clone is shallow, so run: git fetch --depth=1 origin %s", errNoHistory, commit)
		}
		return "", err
	}
	files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	require.NoError(t, err)
	to := t.TempDir()
	return to, os.CopyFS(to, files)
}

func git(t *testing.T, dir string, args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "git", args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("git %s: %w: %s", strings.Join(args, " "), err, &stderr)
	}
	return out, nil
}

// apiOf returns the public packages of the module in a folder. With NeedDeps their types
// come from source. Compiling takes longer, as the build cache has nothing for a new folder.
func apiOf(t *testing.T, dir string) *apidiff.Module {
	const mode = packages.NeedFiles | packages.NeedTypes | packages.NeedImports | packages.NeedDeps
	api := &apidiff.Module{Path: path.Clean(module)}
	for _, p := range loadIn(t, dir, mode, "./...") {
		if isPublic(p) {
			api.Packages = append(api.Packages, p.Types)
		}
	}
	require.NotEmpty(t, api.Packages)
	return api
}

func TestTheGuardOfTheAPICanFail(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write := func(name, text string) {
		require.NoError(t, os.MkdirAll(filepath.Join(dir, path.Dir(name)), 0o700))
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	mustGit := func(args ...string) string {
		out, err := git(t, dir, append([]string{"-c", "user.name=Anna", "-c", "user.email=anna@example.com", "-c", "commit.gpgsign=false"}, args...)...)
		require.NoError(t, err)
		return strings.TrimSpace(string(out))
	}
	write("go.mod", "module "+path.Clean(module)+"\ngo 1.26\n")
	write("CHANGELOG.md", "# Changelog\n\n## Unreleased\n")
	write("bell/bell.go", "package bell; func Ring(int) {}")
	write("horn/horn.go", "package horn")
	write("internal/rope/rope.go", "package rope; func Pull() {}")
	require.ErrorIs(t, guardAPI(t, dir, release), errNoHistory)

	mustGit("init")
	mustGit("add", ".")
	mustGit("commit", "-m", "Release")
	commit := mustGit("rev-parse", "HEAD")
	write("bell/bell.go", "package bell; func Ring(times int) {}; func Toll() {}")
	write("internal/rope/rope.go", "package rope")
	require.NoError(t, guardAPI(t, dir, commit), "an addition and a change inside are no breaks")

	write("bell/bell.go", "package bell; func Ring(string) {}")
	mustGit("rm", "-r", "horn")
	const changed, removed = "- `bell.Ring: changed from func(int) to func(string)`\n", "- `package horn: removed`\n"
	require.ErrorContains(t, guardAPI(t, dir, commit), "\n\n"+changed+removed)
	write("CHANGELOG.md", "# Changelog\n\n## Unreleased\n\n"+changed+"\n## An earlier release\n\n"+removed)
	require.ErrorContains(t, guardAPI(t, dir, commit), "\n\n"+removed)
	write("CHANGELOG.md", "# Changelog\n\n## Unreleased\n\n### Breaks of the Go API\n\n"+changed+removed)
	require.NoError(t, guardAPI(t, dir, commit))

	err := guardAPI(t, dir, release)
	require.Error(t, err)
	require.NotErrorIs(t, err, errNoHistory, "a whole history that lacks the release is no reason to skip")

	mustGit("commit", "-am", "Break")
	shallow := t.TempDir()
	mustGit("clone", "--no-local", "--depth=1", ".", shallow)
	require.ErrorIs(t, guardAPI(t, shallow, commit), errNoHistory)
	mustGit("-C", shallow, "fetch", "--depth=1", "origin", commit)
	require.NoError(t, guardAPI(t, shallow, commit))
}
