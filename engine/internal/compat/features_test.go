package compat

import (
	"fmt"
	"go/types"
	"slices"
	"strings"
)

// A lister writes down an API as features, such that a compatible change only adds to them.
// Each line begins with the name that it is about.
type lister struct {
	offer
	seen    map[*types.TypeName]bool
	named   []*types.TypeName // to be described; more are found on the way
	current *types.Package
}

// featuresOf returns the API of packages. That includes the unexported and internal
// types which it hands out, since programs use their fields and methods.
func featuresOf(public ...*types.Package) offer {
	l := &lister{offer: offer{}, seen: map[*types.TypeName]bool{}}
	for _, l.current = range public {
		l.line("package %s", l.current.Name())
		for _, name := range l.current.Scope().Names() {
			if o := l.current.Scope().Lookup(name); o.Exported() {
				l.object(o)
			}
		}
	}
	for len(l.named) > 0 {
		next := l.named[0]
		l.named, l.current = l.named[1:], next.Pkg()
		l.describe(next.Type().(*types.Named))
	}
	return l.offer
}

func (l *lister) section() string { return strings.TrimPrefix(l.current.Path(), module) }

func (l *lister) line(format string, args ...any) { l.add(l.section(), format, args...) }

func (l *lister) object(o types.Object) {
	switch o := o.(type) {
	case *types.Const:
		l.line("%s const %s = %s", o.Name(), l.text(o.Type()), o.Val().ExactString())
	case *types.Var:
		l.line("%s var %s", o.Name(), l.text(o.Type()))
	case *types.Func:
		l.line("%s %s", o.Name(), l.text(o.Type()))
	case *types.TypeName:
		if alias, ok := o.Type().(*types.Alias); ok {
			l.line("%s type%s = %s", o.Name(), l.typeParams(alias.TypeParams()), l.text(alias))
		} else {
			l.reach(o)
		}
	}
}

func (l *lister) reach(o *types.TypeName) {
	if o.Pkg() != nil && strings.HasPrefix(o.Pkg().Path(), module) && !l.seen[o] {
		l.seen[o], l.named = true, append(l.named, o)
	}
}

func (l *lister) describe(t *types.Named) {
	name, params := t.Obj().Name(), l.typeParams(t.TypeParams())
	switch u := t.Underlying().(type) {
	case *types.Interface:
		l.line("%s type%s interface", name, params)
		l.implementers(t, u)
	case *types.Struct:
		l.line("%s type%s struct", name, params)
		l.fields(t)
	default:
		l.line("%s type%s %s", name, params, l.text(u))
	}
	switch t.Underlying().(type) {
	case *types.Struct, *types.Array:
		if types.Comparable(t) {
			l.line("%s is comparable", name)
		}
	}
	onValue := types.NewMethodSet(t)
	for m := range onValue.Methods() {
		if m.Obj().Exported() {
			l.line("%s.%s method%s", name, m.Obj().Name(), l.signature(m.Type().(*types.Signature)))
		}
	}
	for m := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		if !m.Obj().Exported() {
			continue
		}
		record := l.add
		if onValue.Lookup(nil, m.Obj().Name()) != nil {
			record = l.imply
		}
		record(l.section(), "%s.%s *method%s", name, m.Obj().Name(), l.signature(m.Type().(*types.Signature)))
	}
}

// fields lists those that a selector finds. A promoted one cannot be named in a literal.
func (l *lister) fields(t *types.Named) {
	for _, name := range fieldNames(t, map[*types.Struct]bool{}) {
		o, path, _ := types.LookupFieldOrMethod(t, true, nil, name)
		f, ok := o.(*types.Var)
		if !ok {
			continue
		}
		promoted := l.add
		if len(path) == 1 {
			l.line("%s.%s field %s", t.Obj().Name(), name, l.text(f.Type()))
			promoted = l.imply
		}
		promoted(l.section(), "%s.%s promoted field %s", t.Obj().Name(), name, l.text(f.Type()))
	}
}

func fieldNames(t types.Type, seen map[*types.Struct]bool) (names []string) {
	if p, ok := t.Underlying().(*types.Pointer); ok {
		t = p.Elem()
	}
	s, ok := t.Underlying().(*types.Struct)
	if !ok || seen[s] {
		return nil
	}
	seen[s] = true
	for f := range s.Fields() {
		if f.Exported() {
			names = append(names, f.Name())
		}
		if f.Embedded() {
			names = append(names, fieldNames(f.Type(), seen)...)
		}
	}
	return names
}

// implementers lists what it takes to implement an interface, on one line, so that one more
// method changes it. An interface with unexported methods may grow, as long as the same types
// implement it. If none does, as with world.Part, it is for authors, who embed a type such as
// world.ItemPart beside generated methods. Then what that type lacks may not grow.
func (l *lister) implementers(t *types.Named, u *types.Interface) {
	name := t.Obj().Name()
	all := slices.Collect(u.Methods())
	if !u.IsMethodSet() {
		l.line("%s allows %s", name, l.text(u))
		return
	}
	if !slices.ContainsFunc(all, func(m *types.Func) bool { return !m.Exported() }) {
		l.line("%s needs only {%s}", name, join(all, (*types.Func).Name))
		return
	}
	var partly []string
	record := l.add
	for _, other := range l.current.Scope().Names() {
		o, ok := l.current.Scope().Lookup(other).(*types.TypeName)
		if !ok || !o.Exported() || o == t.Obj() {
			continue
		}
		for star, candidate := range map[string]types.Type{"": o.Type(), "*": types.NewPointer(o.Type())} {
			has := types.NewMethodSet(candidate)
			lacks := slices.DeleteFunc(slices.Clone(all), func(m *types.Func) bool { return has.Lookup(m.Pkg(), m.Name()) != nil })
			switch {
			case len(lacks) == 0:
				l.line("%s is implemented by %s%s", name, star, other)
				if !types.IsInterface(o.Type()) {
					record = l.imply
				}
			case !slices.ContainsFunc(lacks, func(m *types.Func) bool { return !m.Exported() }):
				partly = append(partly, star+other+" with {"+join(lacks, (*types.Func).Name)+"}")
			}
		}
	}
	for _, how := range partly {
		record(l.section(), "%s is implemented by %s", name, how)
	}
}

func join[T any](list []T, text func(T) string) string {
	texts := make([]string, len(list))
	for i, v := range list {
		texts[i] = text(v)
	}
	return strings.Join(texts, ", ")
}

// text writes a type without what may change freely: aliases, and the names of parameters.
func (l *lister) text(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Basic:
		return types.Typ[t.Kind()].Name() // byte is uint8
	case *types.TypeParam:
		return fmt.Sprintf("$%d", t.Index())
	case *types.Pointer:
		return "*" + l.text(t.Elem())
	case *types.Slice:
		return "[]" + l.text(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), l.text(t.Elem()))
	case *types.Map:
		return "map[" + l.text(t.Key()) + "]" + l.text(t.Elem())
	case *types.Chan:
		return [...]string{types.SendRecv: "chan ", types.SendOnly: "chan<- ", types.RecvOnly: "<-chan "}[t.Dir()] + l.text(t.Elem())
	case *types.Signature:
		return "func" + l.typeParams(t.TypeParams()) + l.signature(t)
	case *types.Struct:
		return "struct{" + join(slices.Collect(t.Fields()), func(f *types.Var) string { return f.Name() + " " + l.text(f.Type()) }) + "}"
	case *types.Union:
		terms := join(slices.Collect(t.Terms()), func(term *types.Term) string {
			if term.Tilde() {
				return "~" + l.text(term.Type())
			}
			return l.text(term.Type())
		})
		return "(" + terms + ")"
	case *types.Interface:
		return l.interfaceText(t)
	case *types.Named:
		return l.namedText(t)
	}
	panic(fmt.Sprintf("no text for the type %v", t))
}

func (l *lister) interfaceText(t *types.Interface) string {
	if t.Empty() {
		return "any"
	}
	var parts []string
	for embedded := range t.EmbeddedTypes() {
		parts = append(parts, l.text(embedded))
	}
	for m := range t.ExplicitMethods() {
		parts = append(parts, m.Name()+l.signature(m.Signature()))
	}
	return "interface{" + strings.Join(parts, "; ") + "}"
}

func (l *lister) namedText(t *types.Named) string {
	o := t.Origin().Obj()
	l.reach(o)
	name := o.Name()
	if o.Pkg() != nil && o.Pkg() != l.current {
		name = strings.TrimPrefix(o.Pkg().Path(), module) + "." + name
	}
	if t.TypeArgs().Len() > 0 {
		name += "[" + join(slices.Collect(t.TypeArgs().Types()), l.text) + "]"
	}
	return name
}

func (l *lister) typeParams(list *types.TypeParamList) string {
	if list.Len() == 0 {
		return ""
	}
	return "[" + join(slices.Collect(list.TypeParams()), func(p *types.TypeParam) string { return l.text(p.Constraint()) }) + "]"
}

func (l *lister) signature(s *types.Signature) string {
	params, results := slices.Collect(s.Params().Variables()), slices.Collect(s.Results().Variables())
	typeOf := func(v *types.Var) string { return l.text(v.Type()) }
	text := "(" + join(params, func(v *types.Var) string {
		if s.Variadic() && v == params[len(params)-1] {
			return "..." + strings.TrimPrefix(typeOf(v), "[]")
		}
		return typeOf(v)
	}) + ")"
	switch len(results) {
	case 0:
		return text
	case 1:
		return text + " " + typeOf(results[0])
	}
	return text + " (" + join(results, typeOf) + ")"
}
