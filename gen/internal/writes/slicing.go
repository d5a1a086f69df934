package writes

import (
	"slices"

	"golang.org/x/tools/go/ssa"
)

// An extent says what append does to the slice from which another was cut.
type extent uint8

const (
	whole     extent = iota // it writes beyond the end, where nothing is saved
	shortened               // it overwrites elements
	capped                  // it allocates
)

// resliced gives a new extent to slices, unless that is whole.
func (rs refs) resliced(e extent) refs {
	if e == whole {
		return rs
	}
	out := slices.Clone(rs)
	for i := range out {
		out[i].extent = e
	}
	return out
}

func (t *tracer) slice(s *ssa.Slice) refs {
	e := shortened
	switch {
	case isLenOf(s.Low, s.X):
		return nil // spare capacity
	case s.Max != nil && sameExpression(s.High, s.Max):
		e = capped
	case s.High == nil || isLenOf(s.High, s.X):
		e = whole
	}
	return t.targets(s.X).resliced(e).under(deref)
}

func isLenOf(v, slice ssa.Value) bool {
	call, ok := v.(*ssa.Call)
	return ok && call.Call.Value.Name() == "len" && sameExpression(call.Call.Args[0], slice)
}

// sameExpression reports whether two values of a function are computed in the same way.
func sameExpression(a, b ssa.Value) bool {
	x, ok := a.(ssa.Instruction)
	y, alsoOK := b.(ssa.Instruction)
	if !ok || !alsoOK {
		return a.Name() == b.Name()
	}
	switch a := a.(type) {
	case *ssa.FieldAddr:
		b, ok := b.(*ssa.FieldAddr)
		return ok && a.Field == b.Field && sameExpression(a.X, b.X)
	case *ssa.BinOp, *ssa.Call, *ssa.Extract, *ssa.Field, *ssa.Index, *ssa.IndexAddr, *ssa.Lookup, *ssa.TypeAssert, *ssa.UnOp:
		return slices.EqualFunc(x.Operands(nil), y.Operands(nil), func(v, w *ssa.Value) bool { return *v == *w || *w != nil && sameExpression(*v, *w) })
	}
	return a == b
}
