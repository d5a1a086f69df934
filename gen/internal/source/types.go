package source

import (
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/uokit/uokit/gen/internal/model"
)

// A place is where a type is used.
type place struct {
	pos    token.Pos    // the nearest field in the author's package
	label  string       // for messages: Fuel.slots
	path   string       // for naming helpers: FuelSlots
	within []types.Type // the named types that enclose it
	role   model.Role   // of the marked struct
	by     string       // the field's option of that name
	depth  int
}

func (p place) isRoot() bool { return p.depth == 0 }

func (r *reader) typeString(t types.Type) string {
	return types.TypeString(t, func(pkg *types.Package) string {
		if pkg == r.unit.Package {
			return ""
		}
		return pkg.Name()
	})
}

// leafName returns the schema's name for a type with an encoding of its own.
func leafName(t types.Type) string {
	for path, names := range map[string][]string{
		"time":          {"Time", "Duration"},
		"net/netip":     {"Addr", "AddrPort", "Prefix"},
		model.UOPath:    {"Point"},
		model.WorldPath: {"Timer", "WallTimer"},
	} {
		if name := model.NameIn(t, path); slices.Contains(names, name) {
			return strings.ToLower(name)
		}
	}
	if model.NameIn(t, model.WorldPath) == "Ref" {
		if args := types.Unalias(t).(*types.Named).TypeArgs(); args.Len() == 1 {
			if target := model.NameIn(args.At(0), model.WorldPath); target != "" {
				return "ref:" + target
			}
		}
	}
	switch u := t.Underlying().(type) {
	case *types.Basic:
		if u.Info()&(types.IsBoolean|types.IsInteger|types.IsFloat|types.IsString) != 0 && u.Kind() != types.Uintptr {
			return types.Typ[u.Kind()].Name() // byte is uint8, and rune is int32
		}
	case *types.Slice:
		if types.Identical(u.Elem(), types.Typ[types.Uint8]) {
			return "bytes"
		}
	}
	return ""
}

func isEntity(t types.Type) bool {
	return slices.Contains([]string{"Item", "Mobile", "Account"}, model.NameIn(t, model.WorldPath))
}

// readType returns nil after reporting a type that cannot be saved.
func (r *reader) readType(goType types.Type, at place) *model.Type {
	return r.orMarshalled(goType, at, r.readShape)
}

func (r *reader) readShape(goType types.Type, at place) *model.Type {
	r.wantPackageOf(goType)
	t := &model.Type{Go: goType, Wire: leafName(goType), Path: at.path}
	if t.Wire != "" {
		if t.Enum = r.readEnum(goType); t.Enum != nil {
			r.checkConstants(t.Enum, at)
		}
		return t
	}
	switch name := model.NameIn(goType, model.WorldPath); {
	case isEntity(goType):
		r.fail(at.pos, "%s holds an entity, which is saved on its own; refer to it with world.Ref[world.%s]", at.label, name)
		return nil
	case name == "Map":
		r.fail(at.pos, "%s holds a map, which is not saved; keep its name in a string, and find it with World.Map", at.label)
		return nil
	case strings.HasSuffix(name, "Part") && isStruct(goType), name == "Nested":
		r.fail(at.pos, "%s holds world.%s, which works only when embedded; embed it by value, without a name", at.label, name)
		return nil
	}
	if slices.ContainsFunc(at.within, func(outer types.Type) bool { return types.Identical(outer, goType) }) {
		r.fail(at.pos, "%s makes %s contain itself; keep such values in a slice, and refer to them by index", at.label, r.typeString(goType))
		return nil
	}
	if isStruct(goType) {
		return r.readStruct(goType, at)
	}
	at.within = append(slices.Clip(at.within), goType)
	at.depth++
	if _, isPointer := goType.Underlying().(*types.Pointer); !isPointer {
		at.path += "Elem"
	}
	var elem types.Type
	switch u := goType.Underlying().(type) {
	case *types.Slice:
		t.Kind, elem = model.Slice, u.Elem()
	case *types.Array:
		t.Kind, t.Len, elem = model.Array, int(u.Len()), u.Elem()
	case *types.Pointer:
		t.Kind, elem = model.Pointer, u.Elem()
	case *types.Map:
		if t.Key = r.orMarshalled(u.Key(), at, r.readKey); t.Key == nil {
			return nil
		}
		if types.Identical(u.Elem(), types.NewStruct(nil, nil)) {
			t.Kind = model.Set
			return t
		}
		t.Kind, elem = model.Map, u.Elem()
	default:
		r.unsupported(goType, at)
		return nil
	}
	if t.Elem = r.readType(elem, at); t.Elem == nil {
		return nil
	}
	if t.Kind == model.Map && t.Elem.IsLinked() {
		r.fail(at.pos, "the values of %s are copies, so a change to one would be lost; make them pointers: *%s", at.label, r.typeString(elem))
		return nil
	}
	return t
}

func (r *reader) readKey(goType types.Type, at place) *model.Type {
	key := r.readShape(goType, at)
	if key != nil && (key.Kind != model.Leaf || key.IsTimer() || slices.Contains([]string{"bool", "float32", "float64", "time"}, key.Wire)) {
		r.fail(at.pos, "%s has keys of type %s, which cannot be saved in order; use an integer, string, duration, point, address or reference, or give the type MarshalText and UnmarshalText", at.label, r.typeString(goType))
		return nil
	}
	return key
}

func (r *reader) unsupported(t types.Type, at place) {
	if t.Underlying() != types.Typ[types.Invalid] {
		r.fail(at.pos, "%s has the type %s, which cannot be saved; change it, or tag the field `save:\"-\"`", at.label, r.typeString(t))
		return
	}
	why, field := "it or its package is not declared", r.fset.Position(at.pos)
	for _, err := range r.typeErrors {
		if p := r.fset.Position(err.Pos); p.Filename == field.Filename && p.Line == field.Line {
			why = err.Msg
			break
		}
	}
	r.fail(at.pos, "the type of %s is unknown (%s); declare or import it", at.label, why)
}

func (r *reader) readStruct(goType types.Type, at place) *model.Type {
	s := &model.Struct{Go: goType}
	if named, ok := types.Unalias(goType).(*types.Named); ok {
		s.Name = named.Obj().Name()
	}
	fields := goType.Underlying().(*types.Struct)
	if !r.readRole(s, fields, at) {
		return nil
	}
	if at.isRoot() {
		at.role = s.Role
	}
	ok := true
	for i := range fields.NumFields() {
		v := fields.Field(i)
		if !v.Exported() && v.Pkg() != r.unit.Package {
			r.fail(at.pos, "%s has the type %s, whose field %s is private to its package; save its contents in a type of your own, or tag the field `save:\"-\"`",
				at.label, r.typeString(goType), v.Name())
			return nil
		}
		if hidden := r.unnameable(v.Type()); hidden != nil {
			r.fail(at.pos, "%s has the type %s, whose field %s needs the type %s, which this package cannot name; export that type, or save its contents in a type of your own",
				at.label, r.typeString(goType), v.Name(), r.typeString(hidden))
			return nil
		}
		if !model.IsSaved(fields, i) {
			s.Unsaved = s.Unsaved || model.RoleOf(v) == model.Plain
			continue
		}
		inner := at
		inner.label, inner.path = at.label+"."+v.Name(), at.path+model.Upper(v.Name())
		inner.within, inner.depth = append(slices.Clip(at.within), goType), at.depth+1
		inner.by = optionBy(fields.Tag(i))
		if v.Pkg() == r.unit.Package {
			inner.pos = v.Pos()
		}
		f := &model.Field{Pos: r.fset.Position(inner.pos), Name: v.Name(), Type: r.readType(v.Type(), inner)}
		if f.Type == nil {
			ok = false
			continue
		}
		r.readTag(field{Field: f, owner: s, v: v, at: inner}, fields.Tag(i))
		s.Fields = append(s.Fields, f)
	}
	if !ok {
		return nil
	}
	if s.Role == model.Linked && r.declares(goType) && !slices.ContainsFunc(r.unit.Linked, func(other *model.Struct) bool { return types.Identical(other.Go, goType) }) {
		r.unit.Linked = append(r.unit.Linked, s)
	}
	return &model.Type{Kind: model.Nested, Go: goType, Path: at.path, Struct: s}
}

// declares reports whether the unit's own files declare a named type.
func (r *reader) declares(t types.Type) bool {
	if named, ok := types.Unalias(t).(*types.Named); ok && named.TypeArgs() == nil {
		for _, file := range r.files {
			if pos := named.Obj().Pos(); file.FileStart <= pos && pos < file.FileEnd {
				return true
			}
		}
	}
	return false
}

func (r *reader) readRole(s *model.Struct, fields *types.Struct, at place) bool {
	for v := range fields.Fields() {
		role := model.RoleOf(v)
		if role == model.Plain {
			continue
		}
		if s.Role != model.Plain {
			r.fail(at.pos, "%s embeds both %s and %s; keep one", at.label, s.Base, v.Name())
			return false
		}
		s.Role, s.Base = role, v.Name()
	}
	switch {
	case s.Role == model.Part && !at.isRoot():
		r.fail(at.pos, "%s holds a part, which is saved on its own; attach that part separately, or have %s embed world.Nested instead", at.label, r.typeString(s.Go))
	case s.Role == model.Linked && at.isRoot():
		r.fail(at.pos, "%s is a nested object, which is saved with its owner; remove the marker", at.label)
	case s.Role == model.Linked && at.role != model.Part:
		r.fail(at.pos, "%s holds a nested object, which has no part to own it; remove world.Nested from %s, or use it in a part", at.label, r.typeString(s.Go))
	case s.Role == model.Linked && !r.declares(s.Go):
		r.fail(at.pos, "%s holds a nested object whose setters cannot be generated here; declare %s, with a name and without type parameters, beside the part", at.label, r.typeString(s.Go))
	default:
		return true
	}
	return false
}
