package compat

import (
	"go/ast"
	"go/constant"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/types/typeutil"
)

const (
	module = "github.com/uokit/uokit/"
	root   = "../../.."
)

// dependOnSource has go test run a test again when any source changes. It caches a result
// by the folders that the test itself has read, and knows nothing of what the go command reads for it.
func dependOnSource(t *testing.T) {
	require.NoError(t, filepath.WalkDir(root, func(path string, d fs.DirEntry, err error) error {
		if err == nil && d.IsDir() && path != root && (d.Name() == "testdata" || d.Name()[0] == '.') {
			return fs.SkipDir
		}
		return err
	}))
}

// load loads packages of the module, by patterns that start at its root.
func load(t *testing.T, mode packages.LoadMode, patterns ...string) []*packages.Package {
	dependOnSource(t)
	return loadIn(t, root, mode, patterns...)
}

func loadIn(t *testing.T, dir string, mode packages.LoadMode, patterns ...string) []*packages.Package {
	loaded, err := packages.Load(&packages.Config{Mode: mode | packages.NeedName, Dir: dir, Env: append(os.Environ(), "GOWORK=off")}, patterns...)
	require.NoError(t, err)
	require.NotEmpty(t, loaded)
	for _, p := range loaded {
		require.Empty(t, p.Errors, p.PkgPath)
	}
	return loaded
}

// isPublic reports whether authors may import a package, which was loaded with its files.
func isPublic(p *packages.Package) bool {
	return p.Name != "main" && len(p.GoFiles) > 0 &&
		!strings.HasPrefix(p.PkgPath, module+"examples/") && !slices.Contains(strings.Split(p.PkgPath, "/"), "internal")
}

const withCalls = packages.NeedTypes | packages.NeedSyntax | packages.NeedTypesInfo

// declared returns what a package passes for a parameter to the functions that match. It is
// for what a running program cannot list, and fails the test unless each is a constant.
func declared(t *testing.T, p *packages.Package, parameter string, match func(*types.Func) bool) (values []string) {
	for _, file := range p.Syntax {
		for node := range ast.Preorder(file) {
			call, ok := node.(*ast.CallExpr)
			if !ok {
				continue
			}
			if fn := typeutil.StaticCallee(p.TypesInfo, call); fn != nil && match(fn) {
				value := p.TypesInfo.Types[call.Args[parameterOf(fn, parameter)]].Value
				require.NotNil(t, value, "%v: the %s must be a constant, to be guarded", p.Fset.Position(call.Pos()), parameter)
				values = append(values, constant.StringVal(value))
			}
		}
	}
	return values
}

// parameterOf returns the position of a parameter, or -1.
func parameterOf(fn *types.Func, name string) int {
	return slices.IndexFunc(slices.Collect(fn.Signature().Params().Variables()), func(v *types.Var) bool { return v.Name() == name })
}
