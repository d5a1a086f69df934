// Package writes is the analyzer that flags changes to saved fields which the
// world would not record.
package writes

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/types/typeutil"

	"github.com/uokit/uokit/gen/internal/model"
)

// New returns the analyzer.
func New() *analysis.Analyzer {
	return &analysis.Analyzer{
		Name: "savedwrites",
		Doc: `report direct writes to saved fields

A change to a saved field of a part or a nested object must go through its
generated setter, or follow a call of Touch in the same function.`,
		Run: run,
	}
}

func run(pass *analysis.Pass) (any, error) {
	for _, file := range pass.Files {
		if len(file.Comments) > 0 && file.Comments[0].List[0].Text == model.Header {
			continue
		}
		for _, decl := range file.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && model.IsMigration(fn) {
				continue
			}
			c := checker{pass: pass, info: pass.TypesInfo, reported: map[line]bool{}}
			c.findAliases(decl)
			ast.PreorderStack(decl, nil, func(n ast.Node, stack []ast.Node) bool {
				c.visit(n, stack)
				return true
			})
		}
	}
	return nil, nil
}

// A checker works on one declaration.
type checker struct {
	pass     *analysis.Pass
	info     *types.Info
	aliases  map[types.Object]ast.Expr
	reported map[line]bool
}

type line struct {
	number int
	field  string
}

func (c *checker) visit(n ast.Node, stack []ast.Node) {
	switch n := n.(type) {
	case *ast.AssignStmt:
		if n.Tok != token.DEFINE {
			for _, x := range n.Lhs {
				c.check(n, stack, c.assigned(x), "is written")
			}
		}
	case *ast.IncDecStmt:
		c.check(n, stack, c.assigned(n.X), "is written")
	case *ast.RangeStmt:
		if n.Tok == token.ASSIGN {
			c.check(n, stack, c.assigned(n.Key), "is written")
			c.check(n, stack, c.assigned(n.Value), "is written")
		}
	case *ast.UnaryExpr:
		if n.Op == token.AND && roleOf(c.info.TypeOf(n.X)) == model.Plain {
			c.check(n, stack, c.find(n.X, false), "has its address taken")
		}
	case *ast.SelectorExpr:
		if s := c.info.Selections[n]; s != nil && s.Kind() == types.MethodVal {
			c.checkMethod(n, s, stack)
		}
	case *ast.CallExpr:
		if name, ok := c.changesArgument(n); ok {
			c.check(n, stack, c.find(n.Args[0], true), "is changed by "+name)
		}
	}
}

// checkMethod looks at a method that takes the address of a saved value. The
// methods of parts and nested objects are checked where they are declared.
func (c *checker) checkMethod(n *ast.SelectorExpr, s *types.Selection, stack []ast.Node) {
	receiver, isPointer := s.Obj().(*types.Func).Signature().Recv().Type().(*types.Pointer)
	if !isPointer || roleOf(receiver.Elem()) != model.Plain {
		return
	}
	path := s.Index()
	found := c.findThrough(n.X, path[:len(path)-1], false)
	if len(path) > 1 || roleOf(pointee(c.info.TypeOf(n.X))) == model.Plain {
		c.check(n, stack, found, "may be changed by "+n.Sel.Name+", which has a pointer receiver,")
	}
}

// changesArgument knows the standard functions that change their first argument.
func (c *checker) changesArgument(call *ast.CallExpr) (name string, ok bool) {
	callee := typeutil.Callee(c.info, call)
	if callee == nil || len(call.Args) == 0 {
		return "", false
	}
	if name = callee.Name(); callee.Pkg() != nil {
		name = callee.Pkg().Path() + "." + name
	}
	switch name {
	case "append", "slices.AppendSeq":
		capped, ok := ast.Unparen(call.Args[0]).(*ast.SliceExpr)
		return name, !ok || !capped.Slice3
	case "clear", "copy", "delete",
		"maps.Copy", "maps.DeleteFunc", "maps.Insert",
		"slices.Compact", "slices.CompactFunc", "slices.Delete", "slices.DeleteFunc", "slices.Insert",
		"slices.Replace", "slices.Reverse", "slices.Sort", "slices.SortFunc", "slices.SortStableFunc",
		"sort.Float64s", "sort.Ints", "sort.Slice", "sort.SliceStable", "sort.Sort", "sort.Stable", "sort.Strings":
		return name, true
	}
	return "", false
}

func (c *checker) check(n ast.Node, stack []ast.Node, t *target, how string) {
	if t == nil || c.touched(t, append(slices.Clip(stack), n)) {
		return
	}
	at := line{c.pass.Fset.Position(n.Pos()).Line, t.name}
	if !c.reported[at] {
		c.reported[at] = true
		c.pass.Reportf(n.Pos(), "%s is saved, and %s with no record of the change; use a generated setter, or call %s.Touch() first",
			t.name, how, types.ExprString(t.holder))
	}
}

// touched reports whether every way to the end of the stack, within the same
// function, passes a call of Touch that covers the target. A function literal
// may run long after the code around it, so it needs a call of its own.
func (c *checker) touched(t *target, stack []ast.Node) bool {
	for i := len(stack) - 2; i >= 0; i-- {
		var earlier []ast.Stmt
		switch n := stack[i].(type) {
		case *ast.FuncLit:
			return false
		case *ast.BlockStmt:
			earlier = n.List
		case *ast.CaseClause:
			earlier = n.Body
		case *ast.CommClause:
			earlier = n.Body
		}
		for _, stmt := range earlier {
			if stmt.End() <= stack[i+1].Pos() && c.touches(stmt, t) {
				return true
			}
		}
	}
	return false
}

func (c *checker) touches(stmt ast.Stmt, t *target) bool {
	expr, ok := stmt.(*ast.ExprStmt)
	if !ok {
		return false
	}
	call, ok := expr.X.(*ast.CallExpr)
	if !ok {
		return false
	}
	method, ok := call.Fun.(*ast.SelectorExpr)
	if callee := typeutil.Callee(c.info, call); !ok || callee == nil || callee.Name() != "Touch" || callee.Pkg().Path() != model.WorldPath {
		return false
	}
	// Which part owns a nested object is not known until the program runs.
	return t.role == model.Linked || types.ExprString(method.X) == types.ExprString(t.holder)
}
