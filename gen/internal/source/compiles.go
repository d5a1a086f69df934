package source

import (
	"errors"
	"go/ast"
	"go/build"
	"go/build/constraint"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strings"

	"github.com/uokit/uokit/gen/internal/model"
	_ "github.com/uokit/uokit/serial/field" // so that go mod vendor brings it before any output imports it
)

// outputImports are what the output may import though the author's code does not.
var outputImports = []string{
	model.SerialPath, model.FieldPath, model.UOPath, "cmp", "errors", "fmt", "iter", "maps", "net/netip", "slices", "time",
}

// unnameable returns a type within t that code of the unit's package cannot name, or nil.
func (r *reader) unnameable(t types.Type) types.Type {
	var within []types.Type
	switch t := t.(type) {
	case interface {
		types.Type
		Obj() *types.TypeName
		TypeArgs() *types.TypeList
	}:
		if pkg, own := t.Obj().Pkg(), r.unit.Package.Path(); pkg != nil && pkg.Path() != own && (!t.Obj().Exported() || !mayImport(own, pkg.Path())) {
			return t
		}
		within = slices.Collect(t.TypeArgs().Types())
	case *types.Map:
		within = []types.Type{t.Key(), t.Elem()}
	case interface{ Elem() types.Type }:
		within = []types.Type{t.Elem()}
	}
	for _, inner := range within {
		if hidden := r.unnameable(inner); hidden != nil {
			return hidden
		}
	}
	return nil
}

func mayImport(from, path string) bool {
	i := strings.LastIndex("/"+path+"/", "/internal/")
	return i < 0 || i > 0 && strings.HasPrefix(strings.TrimSuffix(from, "_test")+"/", path[:i])
}

// constraintOf returns a file's //go:build line, and whether only some builds include it.
func constraintOf(name string, file *ast.File) (line string, constrained bool) {
	for _, group := range file.Comments {
		for _, c := range group.List {
			if c.Pos() < file.Package && constraint.IsGoBuild(c.Text) {
				return strings.TrimSpace(c.Text), true
			}
		}
	}
	nowhere := build.Context{GOOS: "none", GOARCH: "none", Compiler: "gc"}
	always, _ := nowhere.MatchFile(filepath.Split(name)) // a file that cannot be parsed is reported elsewhere
	return "", !always
}

// checkConstraints reports markers in a file that only some builds include. The
// output is in all of them, and so would not compile or would lose the type.
func checkConstraints(name string, content []byte, problems *model.Problems) {
	if IsOutput(content) || !mentionsMarker(content) {
		return
	}
	fset := token.NewFileSet()
	file, _ := parser.ParseFile(fset, name, content, parser.ParseComments|parser.SkipObjectResolution)
	if line, constrained := constraintOf(name, file); !constrained || line == "//go:build ignore" {
		return
	}
	for _, group := range file.Comments {
		for _, c := range group.List {
			if strings.HasPrefix(c.Text, marker) {
				problems.Add(fset.Position(c.Pos()), "the file is left out of some builds, and the generated code is in all; move the type to a file with no build constraint in its text or its name")
			}
		}
	}
}

// checkConstants does the same for an enum's constants, which the output names.
func (r *reader) checkConstants(e *model.Enum, at place) {
	for _, file := range r.files {
		i := slices.IndexFunc(e.Declared, func(c *types.Const) bool { return file.FileStart <= c.Pos() && c.Pos() < file.FileEnd })
		if i < 0 || at.by == "number" {
			continue
		}
		if _, constrained := constraintOf(r.fset.File(file.FileStart).Name(), file); constrained {
			r.fail(at.pos, "%s is saved by name, and its constant %s is left out of some builds; move that to a file with no build constraint, or tag the field by=number", at.label, e.Declared[i].Name())
		}
	}
}

// checker returns what type-checks a unit's output beside the declarations that it sees.
func checker(u *model.Unit, fset *token.FileSet, files []*ast.File, known imports) func([]byte, *model.Problems) {
	return func(output []byte, problems *model.Problems) {
		generated, err := parser.ParseFile(fset, u.Output, output, parser.SkipObjectResolution)
		if err != nil {
			problems.Add(model.FileStart(u.Output), "%v; this is a bug in the generator", err)
			return
		}
		all := []*ast.File{generated}
		for _, file := range files {
			bare := *file
			bare.Decls = slices.Clone(file.Decls)
			for i, decl := range bare.Decls {
				if fn, ok := decl.(*ast.FuncDecl); ok {
					bare.Decls[i] = &ast.FuncDecl{Recv: fn.Recv, Name: fn.Name, Type: fn.Type}
				}
			}
			all = append(all, &bare)
		}
		before := len(*problems)
		config := types.Config{Importer: known, FakeImportC: true, Error: func(err error) {
			typeErr, _ := errors.AsType[types.Error](err)
			if pos := fset.Position(typeErr.Pos); pos.Filename == u.Output && len(*problems) == before {
				line := strings.TrimSpace(strings.Split(string(output), "\n")[pos.Line-1])
				problems.Add(model.FileStart(u.Output), "the output would not compile (%s) at %q; mend or rename what that uses, such as a name that hides one of Go's own",
					strings.Join(strings.Fields(typeErr.Msg), " "), line)
			}
		}}
		_, _ = config.Check(u.Package.Path(), fset, all, nil) // the errors have been reported
	}
}
