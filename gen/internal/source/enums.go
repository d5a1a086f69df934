package source

import (
	"cmp"
	"go/constant"
	"go/types"
	"maps"
	"math/bits"
	"slices"

	"github.com/uokit/uokit/gen/internal/model"
	"github.com/uokit/uokit/serial"
)

// readEnum returns nil unless t is an integer type with constants. The numbers
// of the standard library and of the protocol never change, and need no names.
func (r *reader) readEnum(t types.Type) *model.Enum {
	named, ok := types.Unalias(t).(*types.Named)
	if basic, isBasic := t.Underlying().(*types.Basic); !ok || !isBasic || basic.Info()&types.IsInteger == 0 {
		return nil
	}
	if path := named.Obj().Pkg().Path(); path == model.UOPath || r.standard[path] {
		return nil
	}
	r.wantPackageOf(t)
	e := &model.Enum{Enum: serial.Enum{Type: named.Obj().Name()}, Others: map[string]int64{}}
	all, byValue := r.constantsOf(named), map[int64]*types.Const{}
	for _, c := range slices.Concat(inRuns(all), all) {
		if v := model.ValueOf(c); byValue[v] == nil {
			byValue[v] = c
		}
	}
	if len(all) == 0 {
		return nil
	}
	var flags, union int64
	for _, v := range slices.Sorted(maps.Keys(byValue)) {
		if e.Constants, union = append(e.Constants, serial.Constant{Name: byValue[v].Name(), Value: v}), union|v; bits.OnesCount64(uint64(v)) == 1 {
			flags |= v
		}
	}
	if union == flags && bits.OnesCount64(uint64(flags)) > 2 && !model.IsSequence(e.Constants) {
		e.Constants = slices.DeleteFunc(e.Constants, func(c serial.Constant) bool { return bits.OnesCount64(uint64(c.Value)) > 1 })
	}
	for _, c := range all {
		if slices.ContainsFunc(e.Constants, func(named serial.Constant) bool { return named.Name == c.Name() }) {
			e.Declared = append(e.Declared, c)
		} else {
			e.Others[c.Name()] = model.ValueOf(c)
		}
	}
	return e
}

// inRuns returns the constants that follow or lead to a neighbour's value, as
// iota makes them. Where a value has two names, the other is such as defaultMetal.
func inRuns(all []*types.Const) (run []*types.Const) {
	follows := func(i int) bool {
		if i < 1 || i >= len(all) {
			return false
		}
		before, v := model.ValueOf(all[i-1]), model.ValueOf(all[i])
		return v == before+1 || v == 2*before && v != 0
	}
	for i, c := range all {
		if follows(i) || follows(i+1) {
			run = append(run, c)
		}
	}
	return run
}

// constantsOf returns those of the type's package and then those of the unit's, as they are declared.
func (r *reader) constantsOf(t *types.Named) (found []*types.Const) {
	for _, pkg := range slices.Compact([]*types.Package{t.Obj().Pkg(), r.unit.Package}) {
		start := len(found)
		for _, name := range pkg.Scope().Names() {
			c, ok := pkg.Scope().Lookup(name).(*types.Const)
			if ok && types.Identical(c.Type(), t) && c.Val().Kind() == constant.Int && (c.Exported() || pkg == r.unit.Package) &&
				!slices.ContainsFunc(found, func(other *types.Const) bool { return other.Name() == name }) {
				found = append(found, c)
			}
		}
		slices.SortStableFunc(found[start:], func(a, b *types.Const) int {
			p, q := r.fset.Position(a.Pos()), r.fset.Position(b.Pos())
			return cmp.Or(cmp.Compare(p.Filename, q.Filename), p.Line-q.Line, p.Column-q.Column)
		})
	}
	return found
}
