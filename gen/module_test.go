package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/txtar"

	"github.com/uokit/uokit/gen/internal/generate"
)

// A module is an author's own, outside the repository.
type module struct {
	t   *testing.T
	dir string
}

// newModule copies uokit's requirements, so that nothing has to be fetched.
func newModule(t *testing.T) module {
	t.Parallel()
	root, err := filepath.Abs("..")
	require.NoError(t, err)
	uokit, m := module{t, root}, module{t, t.TempDir()}
	m.dir, err = filepath.EvalSymlinks(m.dir) // as the go tool reports it on macOS
	require.NoError(t, err)
	goMod := strings.Replace(uokit.read("go.mod"), "module github.com/uokit/uokit", "module example.com/shard", 1)
	m.write("go.mod", goMod+fmt.Sprintf("\nrequire github.com/uokit/uokit v0.0.0\nreplace github.com/uokit/uokit => %q\n", root))
	m.write("go.sum", uokit.read("go.sum"))
	return m
}

func (m module) path(name string) string { return filepath.Join(m.dir, filepath.FromSlash(name)) }

func (m module) write(name, content string) {
	require.NoError(m.t, os.MkdirAll(filepath.Dir(m.path(name)), 0o777))
	require.NoError(m.t, os.WriteFile(m.path(name), []byte(content), 0o666))
}

func (m module) read(name string) string {
	content, err := os.ReadFile(m.path(name))
	require.NoError(m.t, err)
	return string(content)
}

// edit replaces text that must be in a file.
func (m module) edit(name, old, with string) {
	require.Contains(m.t, m.read(name), old)
	m.write(name, strings.Replace(m.read(name), old, with, 1))
}

// extract writes the files of an archive in testdata whose names have a prefix,
// without that prefix.
func (m module) extract(archive, prefix string) {
	a, err := txtar.ParseFile(filepath.Join("testdata", archive))
	require.NoError(m.t, err)
	for _, f := range a.Files {
		if name, ok := strings.CutPrefix(f.Name, prefix); ok {
			m.write(name, string(f.Data))
		}
	}
}

// problems runs the generator, and returns its complaints with / in their paths.
func (m module) problems(check bool) string {
	err := generate.Run(m.dir, []string{"./..."}, check)
	if err == nil {
		return ""
	}
	return regexp.MustCompile(`(?m)^[^:]*`).ReplaceAllStringFunc(err.Error(), filepath.ToSlash) + "\n"
}

// expect compares complaints with a file of an archive, which -update rewrites.
func (m module) expect(archive, name, got string) {
	path := filepath.Join("testdata", archive)
	a, err := txtar.ParseFile(path)
	require.NoError(m.t, err)
	file := &a.Files[slices.IndexFunc(a.Files, func(f txtar.File) bool { return f.Name == name })]
	if *update {
		file.Data = []byte(got)
		require.NoError(m.t, os.WriteFile(path, txtar.Format(a), 0o666))
	}
	assert.Equal(m.t, string(file.Data), got)
	for line := range strings.Lines(got) {
		assert.Regexp(m.t, `^\S+:\d+: .+; .+`, line)
	}
}

func (m module) remove(names ...string) {
	for _, name := range names {
		require.NoError(m.t, os.Remove(m.path(name)))
	}
}

func (m module) generate() { require.Empty(m.t, m.problems(false)) }

func (m module) tryGo(args ...string) (output string, err error) {
	cmd := exec.CommandContext(m.t.Context(), "go", args...)
	cmd.Dir, cmd.Env = m.dir, append(os.Environ(), "GOPROXY=off", "GOWORK=off")
	out, err := cmd.CombinedOutput()
	return string(out), err
}

func (m module) runGo(args ...string) string {
	out, err := m.tryGo(args...)
	require.NoError(m.t, err, out)
	return out
}
