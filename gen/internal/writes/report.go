package writes

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ssa"
)

// diagnose returns the reports for a package, at most one for a field on a line.
func (c *checker) diagnose(functions []*ssa.Function) []analysis.Diagnostic {
	type line struct {
		file   string
		number int
		field  string
	}
	reported := map[line]bool{}
	literals := c.literalElements()
	found := c.lostChanges()
	for _, fn := range functions {
		t := c.trace(fn)
		for _, a := range t.actions {
			root, saved := a.on.saved()
			if !saved || a.verb != writes || literals[a.instr.Pos()] && a.how != addressTaken || t.touched(a.instr, root) {
				continue
			}
			pos := cmp.Or(a.instr.Pos(), fn.Pos())
			name, touch := root.describe()
			at := c.pass.Fset.Position(pos)
			if l := (line{at.Filename, at.Line, name}); !reported[l] {
				reported[l] = true
				found = append(found, analysis.Diagnostic{Pos: pos, Message: fmt.Sprintf(
					"%s is saved, and %s with no record of the change; use a generated setter, or call %s first", name, a.how, touch)})
			}
		}
	}
	slices.SortStableFunc(found, func(a, b analysis.Diagnostic) int { return cmp.Compare(a.Pos, b.Pos) })
	return found
}

// describe returns the field, and the call that records a change to it.
func (r savedRoot) describe() (name, touch string) {
	holder := cmp.Or(r.holderName, r.Type)
	name, touch = holder+"."+r.Name, holder+".Touch()"
	if r.Name == "" {
		name = "*" + holder
	}
	if r.holderName == "" {
		touch = "Touch() on its part"
	}
	return name, touch
}

// nameOf returns the last expression up to pos that had a value, or "".
func nameOf(v ssa.Value, pos token.Pos) string {
	var last ast.Expr
	if uses := v.Referrers(); uses != nil {
		for _, use := range *uses {
			if use, ok := use.(*ssa.DebugRef); ok && use.Pos() <= pos && (last == nil || use.Pos() > last.Pos()) {
				last = use.Expr
			}
		}
	}
	if star, ok := last.(*ast.StarExpr); ok && is[*types.Pointer](v.Type()) && isHolder(v.Type()) {
		last = star.X
	}
	if last != nil {
		return types.ExprString(last)
	}
	switch v := v.(type) {
	case *ssa.Global, *ssa.FreeVar:
		return v.Name()
	case *ssa.Alloc:
		return v.Comment
	case *ssa.FieldAddr: // an embedded holder
		return nameOf(v.X, pos)
	case *ssa.Field:
		return nameOf(v.X, pos)
	case *ssa.UnOp:
		return nameOf(v.X, pos)
	}
	return ""
}

// literalElements returns the positions of the stores that fill composite literals.
func (c *checker) literalElements() map[token.Pos]bool {
	positions := map[token.Pos]bool{}
	for _, file := range c.pass.Files {
		for n := range ast.Preorder(file) {
			if literal, ok := n.(*ast.CompositeLit); ok {
				for _, element := range literal.Elts {
					if pair, ok := element.(*ast.KeyValueExpr); ok {
						positions[pair.Colon] = true
					} else {
						positions[element.Pos()] = true
					}
				}
			}
		}
	}
	return positions
}
