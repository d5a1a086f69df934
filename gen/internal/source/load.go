// Package source finds the marked types of Go packages and checks what their
// markers and tags say.
package source

import (
	"bytes"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/packages"

	"github.com/uokit/uokit/gen/internal/model"
)

// The units of a folder.
const (
	mainUnit = iota
	testUnit
	externalUnit
	unitCount
)

// A folder holds one package and its tests.
type folder struct {
	dir, path string
	names     [unitCount][]string
	files     [unitCount][]*ast.File // parsed only where a marker needs them
	ignored   []string               // the files that this build leaves out
}

// Load returns three units for each package that the patterns match in dir,
// whether or not they hold saved types. It ignores generated output and the
// bodies of functions, so the packages need not compile.
func Load(dir string, patterns []string, problems *model.Problems) ([]*model.Unit, error) {
	folders, err := list(dir, patterns)
	if err != nil {
		return nil, err
	}
	fset := token.NewFileSet()
	wanted := map[string]bool{}
	for _, f := range folders {
		if err := f.parse(fset, problems); err != nil {
			return nil, err
		}
		for _, file := range slices.Concat(f.files[:]...) {
			for _, path := range outputImports {
				wanted[path] = true
			}
			for _, spec := range file.Imports {
				if path, _ := strconv.Unquote(spec.Path.Value); path != f.path && path != "C" {
					wanted[path] = true
				}
			}
		}
	}
	if len(*problems) > 0 {
		return nil, nil
	}
	for {
		known, err := loadImports(dir, fset, wanted)
		if err != nil {
			return nil, err
		}
		var units []*model.Unit
		*problems = nil
		for _, f := range folders {
			units = append(units, f.read(fset, known, problems)...)
		}
		before := len(wanted)
		if maps.Copy(wanted, known.partial); len(wanted) == before {
			return units, nil
		}
	}
}

func loadImports(dir string, fset *token.FileSet, wanted map[string]bool) (imports, error) {
	known := imports{packages: map[string]*types.Package{}, standard: map[string]bool{}, partial: map[string]bool{}}
	if len(wanted) == 0 {
		return known, nil
	}
	config := &packages.Config{Dir: dir, Fset: fset, Mode: packages.NeedName | packages.NeedTypes | packages.NeedImports | packages.NeedModule}
	loaded, err := packages.Load(config, slices.Sorted(maps.Keys(wanted))...)
	if err != nil {
		return known, fmt.Errorf("loading imports: %w", err)
	}
	for pkg := range packages.Postorder(loaded) {
		if pkg.Name != "" && pkg.Types != nil {
			known.packages[pkg.PkgPath], known.standard[pkg.PkgPath] = pkg.Types, pkg.Module == nil
		}
	}
	return known, nil
}

func list(dir string, patterns []string) ([]*folder, error) {
	config := &packages.Config{Dir: dir, Tests: true, Mode: packages.NeedName | packages.NeedFiles | packages.NeedForTest}
	pkgs, err := packages.Load(config, patterns...)
	if err != nil {
		return nil, fmt.Errorf("listing packages: %w", err)
	}
	byDir := map[string]*folder{}
	for _, pkg := range pkgs {
		if len(pkg.GoFiles)+len(pkg.IgnoredFiles) == 0 && len(pkg.Errors) > 0 {
			return nil, errors.New(pkg.Errors[0].Msg)
		}
		for _, name := range pkg.GoFiles {
			if filepath.Ext(name) != ".go" {
				continue // the main function that the go tool writes for a test
			}
			f := byDir[filepath.Dir(name)]
			if f == nil {
				f = &folder{dir: filepath.Dir(name)}
				byDir[f.dir] = f
			}
			f.ignored = append(f.ignored, pkg.IgnoredFiles...)
			unit := mainUnit
			if f.path = pkg.PkgPath; pkg.ForTest != "" {
				f.path = pkg.ForTest
			}
			if strings.HasSuffix(name, "_test.go") {
				if unit = testUnit; f.path != pkg.PkgPath {
					unit = externalUnit
				}
			}
			if !slices.Contains(f.names[unit], name) {
				f.names[unit] = append(f.names[unit], name)
			}
		}
	}
	if len(byDir) == 0 {
		return nil, fmt.Errorf("no Go files match %s", strings.Join(patterns, " "))
	}
	return slices.SortedFunc(maps.Values(byDir), func(a, b *folder) int { return strings.Compare(a.dir, b.dir) }), nil
}

// IsOutput reports whether a file's content is the generator's.
func IsOutput(content []byte) bool {
	return bytes.Contains(content[:min(len(content), 200)], []byte(model.Header))
}

// parse reads each unit that has a marker, and the units that it can see.
func (f *folder) parse(fset *token.FileSet, problems *model.Problems) error {
	for _, name := range slices.Compact(slices.Sorted(slices.Values(f.ignored))) {
		if filepath.Ext(name) != ".go" {
			continue
		}
		content, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		checkConstraints(name, content, problems)
	}
	needed := false
	for unit := unitCount - 1; unit >= 0; unit-- {
		contents := map[string][]byte{}
		for _, name := range f.names[unit] {
			content, err := os.ReadFile(name)
			if err != nil {
				return err
			}
			checkConstraints(name, content, problems)
			if !IsOutput(content) {
				contents[name] = content
				needed = needed || mentionsMarker(content)
			}
		}
		if !needed {
			continue
		}
		for _, name := range slices.Sorted(maps.Keys(contents)) {
			file, err := parser.ParseFile(fset, name, contents[name], parser.ParseComments|parser.SkipObjectResolution)
			if list, ok := errors.AsType[scanner.ErrorList](err); ok {
				// A broken file could hide a field, and a hidden field looks removed.
				problems.Add(list[0].Pos, "%s; mend the syntax", list[0].Msg)
				continue
			}
			f.files[unit] = append(f.files[unit], file)
		}
	}
	return nil
}

func (f *folder) read(fset *token.FileSet, known imports, problems *model.Problems) []*model.Unit {
	testSchemas := filepath.Join(f.dir, "testdata", "schemas")
	units := []*model.Unit{
		{Output: filepath.Join(f.dir, "saved_gen.go"), SchemaDir: filepath.Join(f.dir, "schemas")},
		{Output: filepath.Join(f.dir, "saved_gen_test.go"), SchemaDir: testSchemas, Test: true},
		{Output: filepath.Join(f.dir, "saved_gen_ext_test.go"), SchemaDir: testSchemas, Test: true},
	}
	known.packages = maps.Clone(known.packages)
	seen := [unitCount][]*ast.File{f.files[mainUnit], slices.Concat(f.files[mainUnit], f.files[testUnit]), f.files[externalUnit]}
	for unit, u := range units {
		if len(f.files[unit]) == 0 {
			continue
		}
		r := reader{fset: fset, unit: u, imports: known, problems: problems}
		config := types.Config{Importer: known, IgnoreFuncBodies: true, FakeImportC: true, Error: func(err error) {
			if typeErr, ok := errors.AsType[types.Error](err); ok {
				r.typeErrors = append(r.typeErrors, typeErr)
			}
		}}
		path := f.path
		if unit == externalUnit {
			path += "_test"
		}
		u.Package, _ = config.Check(path, fset, seen[unit], nil) // errors matter only in saved fields
		known.packages[path] = u.Package
		u.Check = checker(u, fset, seen[unit], known)
		r.readFiles(f.files[unit])
		r.readMigrations()
		if unit == mainUnit {
			r.readTables()
		}
	}
	return units
}

// imports holds packages by path.
type imports struct {
	packages map[string]*types.Package
	standard map[string]bool
	partial  map[string]bool // known only through another's, and so without their constants, and not fit to be imported
}

func (m imports) Import(path string) (*types.Package, error) {
	if pkg := m.packages[path]; pkg != nil {
		return pkg, nil
	}
	return nil, errors.New("the package cannot be found")
}

// wantPackageOf has the next round load a type's package in full.
func (r *reader) wantPackageOf(t types.Type) {
	if named, ok := types.Unalias(t).(*types.Named); ok {
		if pkg := named.Obj().Pkg(); pkg != nil && pkg != r.unit.Package && !pkg.Complete() {
			r.partial[pkg.Path()] = true
		}
	}
}
