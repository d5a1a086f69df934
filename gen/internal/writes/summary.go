package writes

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// A summary is what callers need to know of a function. A receiver is parameter 0.
type summary struct {
	Effects []effect
	Flows   []flow
	Copies  bool // it is a generated getter
}

// AFact marks a summary as a fact.
func (*summary) AFact() {}

// An effect is an action on what a parameter leads to.
type effect struct {
	Verb  verb
	Param int
	Path  path
}

// A flow is a [ref] that a function leaves in its result, or in the memory of a
// parameter. It refers to a path from a parameter, or from a saved field.
type flow struct {
	Into   int  // a parameter, or none for the result
	In, At path // where the value is from there, and the piece of the value
	From   int  // a parameter; with a Field, its holder or none
	Field  savedField
	Path   path
	Extent extent
}

const none = -1

// maxSummary bounds the effects of a summary, and its flows between parameters and results.
const maxSummary = 48

func (c *checker) summaryOf(fn *types.Func) *summary {
	if s := c.summaries[fn]; s != nil {
		return s
	}
	if s := librarySummary(fn); s != nil {
		c.summaries[fn] = s
		return s
	}
	s := &summary{Effects: effectsByName(fn)}
	c.summaries[fn] = s
	if fn.Pkg() != c.pass.Pkg {
		c.pass.ImportObjectFact(fn, s)
	} else if body := c.program.FuncValue(fn); body != nil && body.Blocks != nil {
		c.summarizeBody(fn)
		c.traced = append(c.traced, fn)
	}
	return s
}

// summarizeBody traces a function of this package.
func (c *checker) summarizeBody(fn *types.Func) {
	*c.summaries[fn] = c.trace(c.program.FuncValue(fn)).summarize(effectsByName(fn))
}

// apply does what the summary of a function says, and returns the call's result.
func (t *tracer) apply(fn *types.Func, args []argument, how string) refs {
	s, result := t.summaryOf(fn), t.fresh()
	for _, f := range s.Flows {
		if max(f.From, f.Into) >= len(args) {
			continue
		}
		switch rs := t.source(f, args).resliced(f.Extent).under(f.At); {
		case f.Into != none:
			t.store(t.follow(args[f.Into].refs, f.In), rs)
		case f.In != "":
			t.store(refs{{to: place{t.instr, f.In}}}, rs)
		default:
			result = result.with(rs...)
		}
	}
	for _, e := range s.Effects {
		if e.Param < len(args) {
			t.cause(e, args[e.Param], how)
		}
	}
	return result
}

func (t *tracer) source(f flow, args []argument) refs {
	switch {
	case f.Field != savedField{}:
		root := savedRoot{savedField: f.Field}
		if f.From != none && args[f.From].value != nil {
			root.holder = args[f.From].value
			root.holderName = nameOf(root.holder, t.instr.Pos())
		}
		return refs{{to: place{root, f.Path}}}
	case f.At.isPointer():
		return t.follow(args[f.From].refs, f.Path)
	}
	return t.contents(args[f.From].refs, f.Path)
}

func (t *tracer) cause(e effect, arg argument, how string) {
	places := t.follow(arg.refs, e.Path)
	switch e.Verb {
	case calls:
		t.run(places)
	case swaps:
		if _, ok := t.invoke(arg.value, "Swap", nil, how); !ok {
			t.act(writes, places, how)
		}
	case replaces:
		if arg.value != nil && slices.ContainsFunc(places, outlives) {
			t.act(writes, t.wholeHolder(arg.value), how)
		}
	default:
		t.act(e.Verb, places, how)
	}
}

// param returns the index of a parameter of the traced function, or none.
func (t *tracer) param(root any) int {
	p, _ := root.(*ssa.Parameter)
	return slices.Index(t.top.Params, p)
}

func (t *tracer) summarize(known []effect) summary {
	x := exporter{tracer: t, summary: summary{Effects: known}, seen: map[flowStart]bool{}}
	for _, a := range t.actions {
		object, fields := a.on.path.split()
		e := effect{a.verb, t.param(a.on.root), object}
		if e.Param == none || fields.unsaved() > 0 || len(x.Effects) == maxSummary || slices.Contains(x.Effects, e) {
			continue
		}
		if a.verb == calls || !t.touched(a.instr, savedRoot{}) {
			x.Effects = append(x.Effects, e)
		}
	}
	for _, s := range t.stores[t.top] {
		if s.path == deref+returned {
			t.instr = s.instr
			x.export(none, "", s.refs)
		}
	}
	for i, p := range t.top.Params {
		for _, s := range t.stores[p] {
			t.instr = s.instr
			x.export(i, s.path, s.refs)
		}
	}
	return x.summary
}

// An exporter turns refs into flows.
type exporter struct {
	*tracer
	summary
	seen map[flowStart]bool
}

type flowStart struct {
	instr ssa.Instruction
	into  int
	in    path
	ref   ref
}

// export adds the flows of a value, and of the new memory that it leads to.
func (x *exporter) export(into int, in path, rs refs) {
	for _, r := range rs {
		start := flowStart{x.instr, into, in, r}
		if x.seen[start] || (in+r.at).derefs() > maxDerefs {
			continue
		}
		x.seen[start] = true
		f := flow{Into: into, In: in, At: r.at, From: x.param(r.to.root), Path: r.to.path, Extent: r.extent}
		switch root, saved := r.to.saved(); {
		case saved:
			if !x.touched(x.instr, root) {
				f.Field, f.From = root.savedField, x.holderParam(root.holder)
				x.add(f)
			}
		case f.From != none:
			// Moves within a parameter are many, and bring it no new memory.
			if f.From != into && len(x.Flows) < maxSummary {
				x.add(f)
			}
		case r.at.isPointer():
			x.export(into, in+r.at, x.load(refs{r}))
		default:
			for _, s := range x.stores[r.to.root] {
				if rest, ok := s.path.after(r.to.path); ok && rest.derefs() > 0 && x.survives(s, place{r.to.root, s.path}) {
					x.export(into, in+r.at+rest, s.refs)
				}
			}
		}
	}
}

func (x *exporter) add(f flow) {
	if !slices.Contains(x.Flows, f) {
		x.Flows = append(x.Flows, f)
	}
}

// holderParam returns the parameter that a holder is, or none.
func (t *tracer) holderParam(holder ssa.Value) int {
	for _, r := range t.refs(holder) {
		if i := t.param(r.to.root); i != none && r.to.path == "" {
			return i
		}
	}
	return none
}
