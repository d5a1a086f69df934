package source

import (
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/uokit/uokit/gen/internal/model"
)

// checkField reports options that do not suit a field, or the struct it is in.
func (r *reader) checkField(f field, options []string) {
	t, role := f.Type, f.owner.Role
	if t.IsTimer() {
		r.checkTimer(f, options)
		return
	}
	if t.Kind != model.Leaf && t.Inner() == nil && t.Has((*model.Type).IsTimer) {
		r.misplacedTimer(f)
	}
	hasSetters := role != model.Plain || f.at.depth == 1
	for _, option := range options {
		switch {
		case option == "fire":
			r.fail(f.at.pos, "%s is not a timer, so it cannot fire; remove the option, or make it a world.Timer or world.WallTimer", f.at.label)
		case option == "intern" && !hasLeaf(t, func(t *model.Type) bool { return t.Wire == "string" }):
			r.fail(f.at.pos, "%s holds no string to intern; remove the option, or move it to the string field of the nested struct", f.at.label)
		case option == "by" && (f.By == "text" || f.By == "binary") && !hasLeaf(t, func(t *model.Type) bool { return t.Wire == f.By }):
			r.fail(f.at.pos, "%s holds nothing with the methods Marshal%s and Unmarshal%[2]s; declare both, or remove the option", f.at.label, model.Upper(f.By))
		case option == "by" && f.By == "name" && !hasLeaf(t, func(t *model.Type) bool { return t.Enum != nil }):
			r.fail(f.at.pos, "%s holds no integer type with constants, so its values have no names; remove the option", f.at.label)
		case option == "access" && role != model.Part:
			r.fail(f.at.pos, "%s is not a field of a part, so staff cannot reach it; remove the access option", f.at.label)
		case option == "access" && (t.Kind != model.Leaf || t.Wire == "bytes" || t.Wire == "binary"):
			r.fail(f.at.pos, "%s has no form as text for staff to edit; remove the access option", f.at.label)
		case option == "tooltip" && (role == model.Plain || f.owner.Base == "AccountPart" || f.owner.Base == "WorldPart"):
			r.fail(f.at.pos, "%s belongs to no item or mobile, so it has no tooltip; remove the option", f.at.label)
		case !hasSetters && slices.Contains([]string{"allow", "changed", "export"}, option) && r.declares(f.owner.Go) && !r.isMarked(f.owner):
			r.fail(f.at.pos, "%s has no setter for the option %s; embed world.Nested in its struct, or remove the option", f.at.label, option)
		}
	}
	if !hasSetters {
		return
	}
	value := f.v.Type()
	if t.IsRef() {
		value = types.NewPointer(types.Unalias(value).(*types.Named).TypeArgs().At(0))
	}
	r.checkMethod(f.at.pos, f.owner, "allow", f.Allow, []types.Type{value}, []types.Type{value, types.Typ[types.Bool]})
	r.checkMethod(f.at.pos, f.owner, "changed", f.Changed, []types.Type{value, value}, nil)
}

// hasLeaf does not look into structs, whose fields have options of their own.
func hasLeaf(t *model.Type, is func(*model.Type) bool) bool {
	return t != nil && (is(t) || hasLeaf(t.Key, is) || hasLeaf(t.Elem, is))
}

func (r *reader) misplacedTimer(f field) {
	r.fail(f.at.pos, "%s holds a timer that nothing would run; make the timer a field of a part", f.at.label)
}

func (r *reader) checkTimer(f field, options []string) {
	if f.owner.Role != model.Part {
		r.misplacedTimer(f)
		return
	}
	if f.Fire == "" {
		r.fail(f.at.pos, "the timer %s calls nothing; tag it `save:\"fire=METHOD\"`", f.at.label)
	}
	for _, option := range options {
		if slices.Contains([]string{"intern", "allow", "changed", "access"}, option) {
			r.fail(f.at.pos, "the option %s does not apply to the timer %s; remove it", option, f.at.label)
		}
	}
	r.checkMethod(f.at.pos, f.owner, "fire", f.Fire, nil, nil)
}

func (r *reader) checkRecord(record *model.Record, pos token.Pos) {
	s := record.Struct()
	r.checkMethod(pos, s, "cloned", record.Cloned, nil, nil)
	r.checkMethod(pos, s, "worldloaded", record.WorldLoaded, nil, nil)
	r.checkMethod(pos, s, "loaded", record.Loaded, nil, nil)
	if s.Role == model.Part {
		r.readHooks(record)
	} else if record.WorldLoaded != "" {
		r.fail(pos, "%s is not a part, so no world would call %s; use loaded=%[2]s", s.Name, record.WorldLoaded)
	}
}

// checkMethod reports a hook that is named in an option and is missing or of
// the wrong form.
func (r *reader) checkMethod(pos token.Pos, s *model.Struct, option, name string, params, results []types.Type) {
	if name == "" {
		return
	}
	want := types.NewSignatureType(nil, nil, nil, tuple(params), tuple(results), false)
	obj, _, _ := types.LookupFieldOrMethod(s.Go, true, r.unit.Package, name)
	problem := "names no method"
	if method, ok := obj.(*types.Func); ok {
		if types.Identical(method.Type(), want) {
			return
		}
		problem = "names a method of the wrong form"
	}
	r.fail(pos, "%s=%s %s; declare func (*%s) %[2]s%[5]s", option, name, problem, s.Name, strings.TrimPrefix(r.typeString(want), "func"))
}

func tuple(list []types.Type) *types.Tuple {
	var vars []*types.Var
	for _, t := range list {
		vars = append(vars, types.NewParam(token.NoPos, nil, "", t))
	}
	return types.NewTuple(vars...)
}

// isMarked reports whether a struct that is nested here is also a record, and
// so has setters of its own.
func (r *reader) isMarked(s *model.Struct) bool { return slices.Contains(r.marked, s.Name) }
