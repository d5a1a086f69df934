package writes

import (
	"go/types"

	"github.com/uokit/uokit/gen/internal/model"
)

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

// isHolder reports whether t is a part or a nested object, or points to one.
func isHolder(t types.Type) bool { return roleOf(pointee(t)) != model.Plain }

// pointee returns what t points to, or t if it is no pointer.
func pointee(t types.Type) types.Type {
	if p, ok := t.Underlying().(*types.Pointer); ok {
		return p.Elem()
	}
	return t
}

func is[T types.Type](t types.Type) bool {
	_, ok := t.Underlying().(T)
	return ok
}

// isOpaque reports whether t is a saved type whose inside is the engine's affair.
func isOpaque(t types.Type) bool {
	name := model.NameIn(t, model.WorldPath)
	return name == "Ref" || name == "Timer" || name == "WallTimer"
}

// shapes remembers answers about types.
type shapes struct {
	savable map[types.Type]bool
	shared  map[types.Type][]path
}

func newShapes() shapes { return shapes{map[types.Type]bool{}, map[types.Type][]path{}} }

// step returns the step to field i of a struct.
func (sh shapes) step(t types.Type, i int) path {
	if s, ok := t.Underlying().(*types.Struct); ok && (!model.IsSaved(s, i) || isOpaque(t) || !sh.canSave(t)) {
		return unsavedField(i)
	}
	return field(i)
}

// isTraced reports whether a field is worth following. Leaving out those that
// cannot hold saved data keeps the tracer out of large graphs, such as the world.
func (sh shapes) isTraced(f *types.Var) bool {
	return sh.canSave(f.Type()) || is[*types.Struct](f.Type())
}

// canSave is false for types that no saved field has: those that hold
// themselves, an interface, a function or a channel.
func (sh shapes) canSave(t types.Type) bool {
	if named, ok := types.Unalias(t).(*types.Named); ok {
		t = named.Origin()
	}
	if _, ok := types.Unalias(t).(*types.TypeParam); ok || isOpaque(t) {
		return true
	}
	can, known := sh.savable[t]
	if known {
		return can
	}
	sh.savable[t] = false
	switch u := t.Underlying().(type) {
	case *types.Basic:
		can = true
	case *types.Chan:
	case interface{ Elem() types.Type }:
		can = sh.canSave(u.Elem())
	case *types.Struct:
		can = true
		for i := range u.NumFields() {
			can = can && (!model.IsSaved(u, i) || sh.canSave(u.Field(i).Type()))
		}
	}
	sh.savable[t] = can
	return can
}

// sharing returns the pieces of a value that its copies share memory through.
func (sh shapes) sharing(t types.Type) []path {
	paths, known := sh.shared[t]
	if known {
		return paths
	}
	switch u := t.Underlying().(type) {
	case *types.Basic:
	case *types.Array:
		paths = sh.sharing(u.Elem())
	case *types.Struct:
		for i := range u.NumFields() {
			if !sh.isTraced(u.Field(i)) {
				continue
			}
			for _, p := range sh.sharing(u.Field(i).Type()) {
				paths = append(paths, sh.step(t, i)+p)
			}
		}
	default:
		paths = []path{""}
	}
	sh.shared[t] = paths
	return paths
}
