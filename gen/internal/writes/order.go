package writes

import (
	"go/token"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// leadsTo reports whether control can pass from one instruction to another
// without passing any of the barriers. A nil from stands for the start of the
// function, and of each closure that runs at an unknown time.
func (t *tracer) leadsTo(from, to ssa.Instruction, barriers []ssa.Instruction) bool {
	seen := map[*ssa.BasicBlock]bool{}
	var search func(block *ssa.BasicBlock, end int) bool
	before := func(in ssa.Instruction) bool { return search(in.Block(), slices.Index(in.Block().Instrs, in)) }
	through := func(block *ssa.BasicBlock) bool { return search(block, len(block.Instrs)) }
	atEnd := func(fn *ssa.Function) bool {
		return slices.ContainsFunc(fn.Blocks, func(b *ssa.BasicBlock) bool { return len(b.Succs) == 0 && b != fn.Recover && through(b) })
	}
	atCall := func(call ssa.Instruction) bool {
		if _, deferred := call.(*ssa.Defer); deferred && from != nil {
			return atEnd(call.Parent())
		}
		return before(call)
	}
	search = func(block *ssa.BasicBlock, end int) bool {
		for _, in := range slices.Backward(block.Instrs[:end]) {
			if in == from || slices.Contains(barriers, in) {
				return in == from
			}
		}
		if seen[block] {
			return false
		}
		seen[block] = true
		fn := block.Parent()
		if block.Index > 0 {
			return slices.ContainsFunc(block.Preds, through)
		}
		if from != nil && from.Parent() == fn {
			// A closure may run again, and find what it left.
			return fn != t.top && atEnd(fn)
		}
		if callers := t.callers[fn]; len(callers) > 0 {
			return slices.ContainsFunc(callers, atCall)
		}
		return from == nil || fn != t.top && slices.ContainsFunc(*fn.Referrers(), before)
	}
	return before(to)
}

// touched reports whether every way to an instruction passes a call of Touch that
// covers a saved field. Any call will do if the part is not known, as for a nested
// object, whose owner is chosen when the program runs.
func (t *tracer) touched(in ssa.Instruction, root savedRoot) bool {
	var covering []ssa.Instruction
	for touch, part := range t.touches {
		if root.Nested || root.holder == nil || root.isHeldBy(part, touch.Pos()) {
			covering = append(covering, touch)
		}
	}
	return len(covering) > 0 && !t.leadsTo(nil, in, covering)
}

// isHeldBy reports whether a part, as it is named at pos, is the field's holder.
// A closure and the code around it can only be compared by name.
func (r savedRoot) isHeldBy(part ssa.Value, pos token.Pos) bool {
	return r.holder == part ||
		r.holderName == nameOf(part, pos) && (r.holder.Parent() != part.Parent() || sameExpression(r.holder, part))
}
