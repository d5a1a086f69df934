package writes

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/uokit/uokit/gen/internal/model"
)

// A target is saved state that an expression reaches.
type target struct {
	name   string
	holder ast.Expr // the part or nested object
	role   model.Role
}

// roleOf returns the role of a struct type, and Plain for any other.
func roleOf(t types.Type) model.Role {
	if s, ok := t.Underlying().(*types.Struct); ok {
		for field := range s.Fields() {
			if role := model.RoleOf(field); role != model.Plain {
				return role
			}
		}
	}
	return model.Plain
}

// pointee returns what t points to, or t if it is no pointer.
func pointee(t types.Type) types.Type {
	if p, ok := t.Underlying().(*types.Pointer); ok {
		return p.Elem()
	}
	return t
}

// shares reports whether a copy of a value leads to the same memory.
func shares(t types.Type) bool {
	switch t.Underlying().(type) {
	case *types.Pointer, *types.Slice, *types.Map:
		return true
	}
	return false
}

// assigned returns what an assignment to x would change, or nil.
func (c *checker) assigned(x ast.Expr) *target {
	if star, ok := ast.Unparen(x).(*ast.StarExpr); ok {
		if role := roleOf(c.info.TypeOf(star)); role != model.Plain {
			return &target{types.ExprString(star), star.X, role}
		}
	}
	return c.find(x, false)
}

// find returns the saved field that x is, or lies within. With indirect, the
// change is to what x refers to, which a copy of x refers to as well.
func (c *checker) find(x ast.Expr, indirect bool) *target {
	switch x := ast.Unparen(x).(type) {
	case *ast.Ident:
		if origin := c.aliases[c.info.Uses[x]]; origin != nil && indirect {
			return c.find(origin, true)
		}
	case *ast.StarExpr:
		return c.find(x.X, true)
	case *ast.IndexExpr:
		return c.find(x.X, indirect || shares(c.info.TypeOf(x.X)))
	case *ast.SliceExpr:
		return c.find(x.X, indirect && shares(c.info.TypeOf(x.X)))
	case *ast.CallExpr:
		if c.info.Types[x.Fun].IsType() && shares(c.info.TypeOf(x.Args[0])) {
			return c.find(x.Args[0], indirect)
		}
	case *ast.SelectorExpr:
		if s := c.info.Selections[x]; s != nil && s.Kind() == types.FieldVal {
			return c.findThrough(x.X, s.Index(), indirect)
		}
	}
	return nil
}

// findThrough is find for the field of x at the end of a path of field indexes,
// all but the last of which are embedded.
func (c *checker) findThrough(x ast.Expr, path []int, indirect bool) *target {
	var found *target
	t := c.info.TypeOf(x)
	for _, i := range path {
		indirect = indirect || shares(t)
		t = pointee(t)
		s, ok := t.Underlying().(*types.Struct)
		if !ok || !model.IsSaved(s, i) {
			return nil
		}
		if role := roleOf(t); role != model.Plain {
			found = &target{types.ExprString(x) + "." + s.Field(i).Name(), x, role}
		}
		t = s.Field(i).Type()
	}
	if found != nil {
		return found
	}
	return c.find(x, indirect || shares(t))
}

// findAliases notes the origin of each local variable that is assigned once.
func (c *checker) findAliases(decl ast.Decl) {
	c.aliases = map[types.Object]ast.Expr{}
	assign := func(x, origin ast.Expr) {
		name, ok := x.(*ast.Ident)
		if !ok {
			return
		}
		if obj := c.info.Defs[name]; obj != nil && obj.Parent() != c.pass.Pkg.Scope() {
			c.aliases[obj] = origin
		} else {
			delete(c.aliases, c.info.Uses[name])
		}
	}
	for n := range ast.Preorder(decl) {
		switch n := n.(type) {
		case *ast.AssignStmt:
			for i, x := range n.Lhs {
				if i < len(n.Rhs) {
					assign(x, n.Rhs[i])
				} else {
					assign(x, nil)
				}
			}
		case *ast.ValueSpec:
			for i, value := range n.Values {
				assign(n.Names[i], value)
			}
		case *ast.RangeStmt:
			if n.Tok == token.DEFINE {
				assign(n.Value, n.X)
			}
		}
	}
}
