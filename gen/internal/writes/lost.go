package writes

import (
	"go/ast"
	"go/types"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/types/typeutil"
)

// lostChanges reports changes made straight to the result of a generated getter,
// which is a copy that nobody keeps.
func (c *checker) lostChanges() (found []analysis.Diagnostic) {
	for _, file := range c.pass.Files {
		if isGenerated(file) {
			continue
		}
		for n := range ast.Preorder(file) {
			for _, x := range c.changedIn(n) {
				if getter := c.copyUnder(x); getter != nil {
					found = append(found, analysis.Diagnostic{
						Pos:     x.Pos(),
						Message: types.ExprString(getter) + " returns a copy, so this change is lost; use a generated setter",
					})
				}
			}
		}
	}
	return found
}

// changedIn returns the expressions that a statement does nothing with but change.
func (c *checker) changedIn(n ast.Node) []ast.Expr {
	switch n := n.(type) {
	case *ast.AssignStmt:
		return n.Lhs
	case *ast.IncDecStmt:
		return []ast.Expr{n.X}
	case *ast.CallExpr:
		if b, ok := typeutil.Callee(c.pass.TypesInfo, n).(*types.Builtin); ok && (b.Name() == "delete" || b.Name() == "clear" || b.Name() == "copy") {
			return n.Args[:1]
		}
	}
	return nil
}

// copyUnder returns the call of a generated getter whose copy x lies within, or nil.
func (c *checker) copyUnder(x ast.Expr) *ast.CallExpr {
	info := c.pass.TypesInfo
	switch x := ast.Unparen(x).(type) {
	case *ast.IndexExpr:
		if !is[*types.Pointer](info.TypeOf(x.X)) {
			return c.copyUnder(x.X)
		}
	case *ast.SelectorExpr:
		if s := info.Selections[x]; s != nil && !s.Indirect() {
			return c.copyUnder(x.X)
		}
	case *ast.CallExpr:
		if fn := typeutil.StaticCallee(info, x); fn != nil && c.summaryOf(fn).Copies {
			return x
		}
	}
	return nil
}
