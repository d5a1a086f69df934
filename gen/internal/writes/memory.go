package writes

import (
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"
)

// A store is what one instruction puts in one place.
type store struct {
	instr ssa.Instruction
	path  path
	refs  refs
	round int
}

func (t *tracer) store(places, rs refs) {
	for _, p := range places {
		stores := t.stores[p.to.root]
		i := slices.IndexFunc(stores, func(s *store) bool { return s.instr == t.instr && s.path == p.to.path })
		switch {
		case i >= 0 && stores[i].round == t.round:
			stores[i].refs = stores[i].refs.with(rs...)
		case i >= 0:
			stores[i].refs, stores[i].round = rs, t.round
		case len(rs) > 0 || len(stores) > 0: // an empty store matters if it replaces another
			t.stores[p.to.root] = append(stores, &store{t.instr, p.to.path, rs, t.round})
		}
	}
}

// load returns what places may hold at the current instruction.
func (t *tracer) load(places refs) (out refs) {
	for _, p := range places {
		out = out.with(ref{to: p.to})
		for _, s := range t.stores[p.to.root] {
			var held refs
			if inner, ok := p.to.path.after(s.path); ok && inner.derefs() == 0 {
				held = s.refs.sub(inner)
			} else if inner, ok := s.path.after(p.to.path); ok && inner.derefs() == 0 {
				held = s.refs.under(inner)
			}
			for _, r := range held {
				piece := place{p.to.root, p.to.path + path(strings.TrimSuffix(string(r.at), string(deref)))}
				if !slices.Contains(out, r) && t.survives(s, piece) {
					out = out.with(r)
				}
			}
		}
	}
	return out
}

// follow returns the places at the end of a path from a value. The path has a deref.
func (t *tracer) follow(rs refs, p path) refs {
	fields, rest, _ := strings.Cut(string(p), string(deref))
	places := rs.sub(path(fields) + deref)
	if path(rest).derefs() == 0 {
		return places.sub(path(rest))
	}
	return t.follow(t.load(places), path(rest))
}

// contents returns the value at the end of any path from a value.
func (t *tracer) contents(rs refs, p path) refs {
	if p.derefs() == 0 {
		return rs.sub(p)
	}
	return t.load(t.follow(rs, p))
}

// survives reports whether what s put in a place may still be there at the
// current instruction.
func (t *tracer) survives(s *store, at place) bool {
	_, isFrame := at.root.(*ssa.Function)
	if isFrame || len(t.stores[at.root]) == 1 || !encloses(s.instr.Parent(), t.instr.Parent()) {
		return true
	}
	var replacing []ssa.Instruction
	for _, later := range t.stores[at.root] {
		if inner, ok := at.path.after(later.path); !ok || inner.derefs() > 0 || later.instr == s.instr {
			continue
		}
		switch exact, indexed := addressing(later.instr); {
		case exact:
			replacing = append(replacing, later.instr)
		case indexed && t.replacesElements(later.instr, s.instr):
			return false
		}
	}
	return t.leadsTo(s.instr, t.instr, replacing)
}

// addressing tells whether an instruction assigns to a single variable or field,
// or to an element that a variable selects.
func addressing(in ssa.Instruction) (exact, indexed bool) {
	assignment, ok := in.(*ssa.Store)
	if !ok {
		_, indexed = in.(*ssa.MapUpdate)
		return false, indexed
	}
	for addr := assignment.Addr; ; {
		switch a := addr.(type) {
		case *ssa.FieldAddr:
			addr = a.X
		case *ssa.IndexAddr:
			_, constant := a.Index.(*ssa.Const)
			return false, !constant
		default:
			return true, false
		}
	}
}

// replacesElements reports whether an assignment is in a loop that follows a call
// such as slices.Clone. That is how a deep copy is made, so the loop is taken to
// replace every element.
func (t *tracer) replacesElements(assignment, copying ssa.Instruction) bool {
	_, isCall := copying.(*ssa.Call)
	return isCall && t.leadsTo(assignment, assignment, []ssa.Instruction{copying}) &&
		t.leadsTo(copying, assignment, nil) && t.leadsTo(assignment, t.instr, []ssa.Instruction{copying})
}

func encloses(outer, inner *ssa.Function) bool {
	return inner != nil && (inner == outer || encloses(outer, inner.Parent()))
}
