package source

import (
	"go/types"
	"slices"

	"github.com/uokit/uokit/gen/internal/model"
)

// orMarshalled saves a type by its own methods if the field asks for that, or if read finds no other way.
func (r *reader) orMarshalled(goType types.Type, at place, read func(types.Type, place) *model.Type) *model.Type {
	forms := slices.DeleteFunc([]string{"text", "binary"}, func(form string) bool { return !marshals(goType, form) })
	if slices.Contains(forms, at.by) {
		return &model.Type{Go: goType, Wire: at.by, Path: at.path}
	}
	before := len(*r.problems)
	if t := read(goType, at); t != nil || len(forms) == 0 {
		return t
	}
	*r.problems = (*r.problems)[:before]
	return &model.Type{Go: goType, Wire: forms[0], Path: at.path}
}

// marshals reports whether a type has both methods of a form. Those of an
// embedded field do not count, as they would leave out the other fields.
func marshals(t types.Type, form string) bool {
	named, ok := types.Unalias(t).(*types.Named)
	if !ok {
		return false
	}
	bytes, failure := types.NewSlice(types.Typ[types.Byte]), types.Universe.Lookup("error").Type()
	has := func(name string, params []types.Type, results ...types.Type) bool {
		want := types.NewSignatureType(nil, nil, nil, tuple(params), tuple(results), false)
		return slices.ContainsFunc(slices.Collect(named.Methods()), func(m *types.Func) bool {
			return m.Name() == name+model.Upper(form) && types.Identical(m.Type(), want)
		})
	}
	return has("Marshal", nil, bytes, failure) && has("Unmarshal", []types.Type{bytes}, failure)
}
