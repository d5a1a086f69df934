package compat

import (
	"archive/zip"
	"go/types"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"
	"golang.org/x/mod/modfile"
)

// zipAuthor writes packages as an author would have them, with their generated code and schemas.
// Between them they have the generator's options, every sort of field, and migrations.
func zipAuthor(t *testing.T, file string) {
	files := fstest.MapFS{}
	for _, dir := range []string{"engine/internal/parttest", "engine/internal/rig/eras/third", "gen/internal/plaintest", "examples/lantern"} {
		from := os.DirFS(filepath.Join(root, dir))
		for _, pattern := range []string{"*.go", "schemas/*"} {
			names, err := fs.Glob(from, pattern)
			require.NoError(t, err)
			require.NotEmpty(t, names, "%s/%s", dir, pattern)
			for _, name := range names {
				if !strings.HasSuffix(name, "_test.go") {
					data, err := fs.ReadFile(from, name)
					require.NoError(t, err)
					files[path.Join(path.Base(dir), name)] = &fstest.MapFile{Data: data, Mode: 0o644}
				}
			}
		}
	}
	out, err := os.Create(file)
	require.NoError(t, err)
	archive := zip.NewWriter(out)
	require.NoError(t, archive.AddFS(files))
	require.NoError(t, archive.Close())
	require.NoError(t, out.Close())
}

// unzipAuthor makes a module of the packages, which is built on this copy of uokit.
func unzipAuthor(t *testing.T, file string) (dir string) {
	dir = t.TempDir()
	archive, err := zip.OpenReader(file)
	require.NoError(t, err)
	require.NoError(t, os.CopyFS(dir, archive))
	require.NoError(t, archive.Close())

	uokit, err := filepath.Abs(root)
	require.NoError(t, err)
	text, err := os.ReadFile(filepath.Join(root, "go.mod"))
	require.NoError(t, err)
	mod, err := modfile.Parse("go.mod", text, nil)
	require.NoError(t, err)
	require.NoError(t, mod.AddModuleStmt("author"))
	require.NoError(t, mod.AddRequire(path.Clean(module), "v0.0.0"))
	require.NoError(t, mod.AddReplace(path.Clean(module), "", uokit, ""))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "go.mod"), modfile.Format(mod.Syntax), 0o600))
	sums, err := os.ReadFile(filepath.Join(root, "go.sum"))
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "go.sum"), sums, 0o600))
	return dir
}

// methodsIn checks the types of a module, and returns all its methods but the generator's private ones.
func methodsIn(t *testing.T, dir string) offer {
	methods := offer{}
	for _, p := range loadIn(t, dir, withCalls, "./...") {
		for _, o := range p.TypesInfo.Defs {
			if fn, ok := o.(*types.Func); ok && fn.Signature().Recv() != nil && !strings.HasPrefix(fn.Name(), "saved") {
				s := fn.Signature()
				methods.add(p.PkgPath, "%s %v %v variadic=%v", fn.FullName(), typesOf(s.Params()), typesOf(s.Results()), s.Variadic())
			}
		}
	}
	require.NotEmpty(t, methods)
	return methods
}

// typesOf leaves out the names of parameters, which may change.
func typesOf(list *types.Tuple) (all []types.Type) {
	for v := range list.Variables() {
		all = append(all, v.Type())
	}
	return all
}

func TestAnAuthorsCodeBuildsAsItWasGeneratedAndWhenGeneratedAnew(t *testing.T) {
	t.Parallel()
	dependOnSource(t)
	for _, k := range keepsakes(t) {
		dir := unzipAuthor(t, k.path("author.zip"))
		before := methodsIn(t, dir)
		generated, err := filepath.Glob(filepath.Join(dir, "*", "saved_gen.go"))
		require.NoError(t, err)
		require.NotEmpty(t, generated)
		for _, file := range generated {
			require.NoError(t, os.Remove(file))
		}
		gen := exec.CommandContext(t.Context(), "go", "tool", module+"gen", "./...")
		gen.Dir, gen.Env = dir, append(os.Environ(), "GOWORK=off")
		out, err := gen.CombinedOutput()
		require.NoError(t, err, "%s", out)
		lost, _ := methodsIn(t, dir).against(before.listed())
		require.Empty(t, lost, k)
	}
}
