// Package writes is the analyzer that flags changes to saved fields which the
// world would not record.
//
// It works on the SSA form of one function at a time, closures included. A
// [tracer] finds the memory that each value leads to, and so the memory that each
// instruction writes. A write to a saved field is reported unless Touch comes
// first. A write through a parameter goes in the function's [summary], and counts
// as a write in each caller.
package writes

import (
	"go/ast"
	"go/types"
	"reflect"
	"slices"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ssa"

	"github.com/uokit/uokit/gen/internal/model"
)

// New returns the analyzer.
func New() *analysis.Analyzer {
	// The facts belong to an inner analyzer, or tests would have to spell out each one.
	finder := &analysis.Analyzer{
		Name:       "savedwritesummaries",
		Doc:        "summarize what functions write, and find unrecorded writes",
		Run:        find,
		FactTypes:  []analysis.Fact{new(summary)},
		ResultType: reflect.TypeFor[[]analysis.Diagnostic](),
	}
	return &analysis.Analyzer{
		Name: "savedwrites",
		Doc: `report unrecorded writes to saved fields

A change to a saved field of a part or a nested object must go through its
generated setter, or follow a call of Touch in the same function.`,
		Requires: []*analysis.Analyzer{finder},
		Run: func(pass *analysis.Pass) (any, error) {
			for _, d := range pass.ResultOf[finder].([]analysis.Diagnostic) {
				pass.Report(d)
			}
			return nil, nil
		},
	}
}

// A checker works on one package.
type checker struct {
	pass      *analysis.Pass
	program   *ssa.Program
	summaries map[*types.Func]*summary
	traced    []*types.Func // in the order in which their summaries were made
	shapes    shapes
}

func find(pass *analysis.Pass) (any, error) {
	mode := ssa.BuilderMode(0)
	hasParts := importsWorld(pass.Pkg, map[*types.Package]bool{})
	if hasParts {
		mode = ssa.GlobalDebug // for the names of variables
	}
	c := &checker{pass: pass, program: ssa.NewProgram(pass.Fset, mode), summaries: map[*types.Func]*summary{}, shapes: newShapes()}
	for _, imported := range pass.Pkg.Imports() {
		c.program.CreatePackage(imported, nil, nil, true)
	}
	pkg := c.program.CreatePackage(pass.Pkg, pass.Files, pass.TypesInfo, false)
	pkg.Build()

	all, checked := c.functions(pkg)
	c.exportSummaries(all, hasParts)
	if !hasParts {
		return []analysis.Diagnostic(nil), nil
	}
	return c.diagnose(checked), nil
}

// functions returns the functions that the package declares, and the code that
// may get reports. It gives the generated functions their summaries.
func (c *checker) functions(pkg *ssa.Package) (all []*types.Func, checked []*ssa.Function) {
	for _, file := range c.pass.Files {
		for _, literal := range pkg.Func("init").AnonFuncs {
			if file.FileStart <= literal.Pos() && literal.Pos() < file.FileEnd && !isGenerated(file) {
				checked = append(checked, literal)
			}
		}
		for _, decl := range file.Decls {
			decl, ok := decl.(*ast.FuncDecl)
			if !ok {
				continue
			}
			fn := c.pass.TypesInfo.Defs[decl.Name].(*types.Func)
			all = append(all, fn)
			if isGenerated(file) {
				c.summaries[fn] = generatedSummary(fn)
			} else if decl.Body != nil && !model.IsMigration(decl) {
				checked = append(checked, c.program.FuncValue(fn))
			}
		}
	}
	return all, checked
}

// exportSummaries makes facts for importers. Most packages, such as the standard
// ones, cannot see a part, and get no more work than those facts need.
func (c *checker) exportSummaries(functions []*types.Func, hasParts bool) {
	for _, fn := range functions {
		if hasParts || fn.Exported() {
			c.summaryOf(fn)
		}
	}
	if hasParts {
		// Functions that call each other first saw one of their summaries empty.
		for _, fn := range c.traced {
			c.summarizeBody(fn)
		}
	}
	for _, fn := range functions {
		if s := c.summaries[fn]; fn.Exported() && (s.Copies || len(s.Effects)+len(s.Flows) > 0) {
			c.pass.ExportObjectFact(fn, s)
		}
	}
}

func isGenerated(file *ast.File) bool {
	return len(file.Comments) > 0 && file.Comments[0].List[0].Text == model.Header
}

func importsWorld(pkg *types.Package, seen map[*types.Package]bool) bool {
	seen[pkg] = true
	return pkg.Path() == model.WorldPath ||
		slices.ContainsFunc(pkg.Imports(), func(p *types.Package) bool { return !seen[p] && importsWorld(p, seen) })
}
