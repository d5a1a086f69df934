package source

import (
	"go/types"
	"strings"

	"github.com/uokit/uokit/gen/internal/model"
)

// readHooks finds the hook interfaces that a part's On methods are meant for,
// and reports any method that no event would reach.
func (r *reader) readHooks(record *model.Record) {
	part := record.Root.Go.(*types.Named)
	base, _, _ := types.LookupFieldOrMethod(part, true, r.unit.Package, record.Struct().Base)
	world := types.Unalias(base.Type()).(*types.Named).Obj().Pkg()
	for method := range part.Methods() {
		subject, ok := strings.CutPrefix(method.Name(), "On")
		if !ok {
			continue
		}
		event := eventOf(method)
		hook := hookFor(world, subject)
		if event != nil {
			if own := hookFor(event.Pkg(), event.Name()); own != nil {
				hook = own
			}
		}
		switch {
		case hook != nil && method.Name() == hookMethod(hook).Name() && types.Identical(method.Type(), hookMethod(hook).Type()):
			record.Hooks = append(record.Hooks, hook)
		case hook != nil:
			want := hookMethod(hook)
			r.fail(method.Pos(), "%s does not match %s, so it would never be called; declare it as %s%s",
				method.Name(), r.typeString(hook), want.Name(), strings.TrimPrefix(r.typeString(want.Type()), "func"))
		case event != nil && event.Name() == subject && event.Pkg() != r.unit.Package && !isEntity(event.Type()):
			r.fail(method.Pos(), "%s has no interface %sHook, so %s would never be called; rename the method, and pass it to world.On",
				r.typeString(event.Type()), subject, method.Name())
		}
	}
}

// eventOf returns the struct type that a method takes as its only parameter.
func eventOf(method *types.Func) *types.TypeName {
	params := method.Signature().Params()
	if params.Len() != 1 {
		return nil
	}
	t := types.Unalias(params.At(0).Type())
	if pointer, ok := t.(*types.Pointer); ok {
		t = types.Unalias(pointer.Elem())
	}
	if named, ok := t.(*types.Named); ok && isStruct(named) {
		return named.Obj()
	}
	return nil
}

// hookFor returns a package's one-method interface for an event, or nil.
func hookFor(pkg *types.Package, event string) types.Type {
	if obj, ok := pkg.Scope().Lookup(event + "Hook").(*types.TypeName); ok && event != "" {
		if hook, ok := obj.Type().Underlying().(*types.Interface); ok && hook.NumMethods() == 1 {
			return obj.Type()
		}
	}
	return nil
}

func hookMethod(hook types.Type) *types.Func { return hook.Underlying().(*types.Interface).Method(0) }
