package writes

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/uokit/uokit/gen/internal/model"
)

// maxRounds bounds the passes over a function. Each takes values once more
// around its loops, and into and out of its closures.
const maxRounds = 8

// A tracer follows values through a function and its closures.
type tracer struct {
	*checker
	top     *ssa.Function
	values  map[ssa.Value]refs
	stores  map[any][]*store                    // by root
	callers map[*ssa.Function][]ssa.Instruction // where each closure is known to run
	prompt  map[*ssa.Function]bool              // those that run before top returns
	touches map[ssa.Instruction]ssa.Value       // the receiver of each call of Touch

	round   int
	instr   ssa.Instruction // the one being traced
	actions []action        // those of this round
}

// An action is something that an instruction does to a place.
type action struct {
	instr ssa.Instruction
	verb  verb
	on    place
	how   string // for the report
}

type verb uint8

const (
	writes   verb = iota
	appends       // to a slice
	calls         // a function value
	swaps         // the elements of a sort.Interface
	replaces      // all the fields of a holder
)

const addressTaken = "has its address taken"

func (c *checker) trace(fn *ssa.Function) *tracer {
	t := &tracer{
		checker: c, top: fn,
		values:  map[ssa.Value]refs{},
		stores:  map[any][]*store{},
		callers: map[*ssa.Function][]ssa.Instruction{},
		prompt:  map[*ssa.Function]bool{fn: true},
		touches: map[ssa.Instruction]ssa.Value{},
	}
	for _, p := range fn.Params {
		t.set(p, opaque(p))
	}
	for size := -1; t.round < maxRounds && size != t.size(); t.round++ {
		size, t.actions = t.size(), t.actions[:0]
		t.function(fn)
	}
	return t
}

// size measures what is known, to tell when a round has added nothing.
func (t *tracer) size() int {
	n := len(t.callers) + len(t.prompt)
	for _, rs := range t.values {
		n += len(rs)
	}
	for _, stores := range t.stores {
		for _, s := range stores {
			n += 1 + len(s.refs)
		}
	}
	return n
}

func (t *tracer) function(fn *ssa.Function) {
	if fn != t.top {
		for i, p := range fn.Params {
			t.set(p, t.load(frame(fn).sub(field(i))))
		}
	}
	for _, block := range fn.DomPreorder() {
		for _, t.instr = range block.Instrs {
			t.execute()
		}
	}
	for _, closure := range fn.AnonFuncs {
		t.function(closure)
	}
}

// frame returns the place of a function's arguments and result.
func frame(fn *ssa.Function) refs { return opaque(fn).sub(deref) }

func (t *tracer) set(v ssa.Value, rs refs) {
	if len(rs) > 0 && len(t.shapes.sharing(v.Type())) > 0 {
		t.values[v] = rs
	}
}

func (t *tracer) refs(v ssa.Value) refs {
	switch v.(type) {
	case *ssa.Global, *ssa.Function:
		return opaque(v)
	}
	return t.values[v]
}

func (t *tracer) targets(v ssa.Value) refs { return t.refs(v).sub(deref) }

func (t *tracer) act(v verb, places refs, how string) {
	for _, p := range places {
		switch {
		case v == appends && p.extent == shortened:
			t.actions = append(t.actions, action{t.instr, writes, p.to, how})
		case v != appends || p.extent == whole:
			t.actions = append(t.actions, action{t.instr, v, p.to, how})
		}
	}
}

func (t *tracer) execute() {
	switch in := t.instr.(type) {
	case *ssa.Store:
		t.assign(in.Addr, in.Val)
	case *ssa.MapUpdate:
		t.assign(in.Map, in.Value)
		t.store(t.targets(in.Map).sub(key), t.refs(in.Key))
	case *ssa.Send:
		t.store(t.targets(in.Chan), t.refs(in.X))
	case *ssa.Return:
		t.store(frame(in.Parent()).sub(returned), t.results(in))
	case *ssa.Go, *ssa.Defer:
		t.call(in.(ssa.CallInstruction).Common())
	case ssa.Value:
		t.set(in, t.evaluate(in))
	}
}

func (t *tracer) assign(addr, v ssa.Value) {
	places := t.targets(addr)
	switch addr.(type) {
	case *ssa.Alloc, *ssa.FreeVar, *ssa.Global, *ssa.FieldAddr, *ssa.IndexAddr:
	default:
		if isHolder(addr.Type()) {
			places = t.wholeHolder(addr)
		}
	}
	t.act(writes, places, "is written")
	if isAddress(v) && slices.ContainsFunc(places, outlives) {
		t.act(writes, slices.DeleteFunc(t.targets(v), func(r ref) bool { return !r.isSaved() }), addressTaken)
	}
	// Piece by piece, so that a later store can replace one field of a copied struct.
	var pieces refs
	for _, p := range t.shapes.sharing(v.Type()) {
		pieces = pieces.with(t.refs(v).sub(p).under(p)...)
	}
	t.store(places, pieces)
}

// isAddress reports whether v is &x.f or &x[i]. Holders see to their own changes.
func isAddress(v ssa.Value) bool {
	switch v.(type) {
	case *ssa.FieldAddr, *ssa.IndexAddr:
		return !isHolder(v.Type())
	}
	return false
}

// outlives reports whether a place is known to last longer than the function.
func outlives(r ref) bool {
	switch r.to.root.(type) {
	case *ssa.Global, *ssa.Parameter, savedRoot:
		return true
	}
	return false
}

func (t *tracer) results(ret *ssa.Return) (rs refs) {
	if len(ret.Results) == 1 {
		return t.refs(ret.Results[0])
	}
	for i, v := range ret.Results {
		rs = rs.with(t.refs(v).under(field(i))...)
	}
	return rs
}

func (t *tracer) evaluate(v ssa.Value) (rs refs) {
	switch v := v.(type) {
	case *ssa.Alloc, *ssa.MakeSlice, *ssa.MakeMap, *ssa.MakeChan:
		return opaque(v)
	case *ssa.ChangeType, *ssa.ChangeInterface, *ssa.MakeInterface, *ssa.SliceToArrayPointer, *ssa.IndexAddr, *ssa.Index:
		return t.refs(*t.instr.Operands(nil)[0])
	case *ssa.Slice:
		return t.slice(v)
	case *ssa.FieldAddr:
		return t.fieldOf(v.X, t.targets(v.X), v.Field).under(deref)
	case *ssa.Field:
		return t.fieldOf(v.X, t.refs(v.X), v.Field)
	case *ssa.Extract:
		return t.refs(v.Tuple).sub(field(v.Index))
	case *ssa.TypeAssert:
		return withOK(t.refs(v.X), v.CommaOk)
	case *ssa.Lookup:
		return withOK(t.load(t.targets(v.X)), v.CommaOk)
	case *ssa.Next:
		entries := t.targets(v.Iter.(*ssa.Range).X)
		return t.load(entries.sub(key)).under(field(1)).with(t.load(entries).under(field(2))...)
	case *ssa.UnOp:
		if (v.Op == token.MUL || v.Op == token.ARROW) && len(t.shapes.sharing(v.Type())) > 0 {
			return withOK(t.load(t.targets(v.X)), v.CommaOk)
		}
	case *ssa.Phi:
		for _, edge := range v.Edges {
			rs = rs.with(t.refs(edge)...)
		}
	case *ssa.MakeClosure:
		return t.closure(v)
	case *ssa.Call:
		return t.call(v.Common())
	}
	return rs
}

func withOK(rs refs, commaOK bool) refs {
	if commaOK {
		return rs.under(field(0))
	}
	return rs
}

// fieldOf returns field i of the struct that x is or points to, whose refs are rs.
func (t *tracer) fieldOf(x ssa.Value, rs refs, i int) refs {
	typ := pointee(x.Type())
	switch s, ok := typ.Underlying().(*types.Struct); {
	case ok && isHolder(typ) && model.IsSaved(s, i):
		return t.savedIn(x, s.Field(i).Name())
	case ok && !t.shapes.isTraced(s.Field(i)):
		return nil
	}
	return rs.sub(t.shapes.step(typ, i))
}

func (t *tracer) savedIn(holder ssa.Value, name string) refs {
	typ := pointee(holder.Type())
	f := savedField{types.TypeString(typ, func(*types.Package) string { return "" }), name, roleOf(typ) == model.Linked}
	return opaque(savedRoot{f, holder, nameOf(holder, t.instr.Pos())})
}

func (t *tracer) wholeHolder(holder ssa.Value) refs { return t.savedIn(holder, "") }
