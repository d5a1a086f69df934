package writes

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/uokit/uokit/gen/internal/model"
)

// An argument of a call. Its value is nil if only its refs are known.
type argument struct {
	value ssa.Value
	refs  refs
}

func (t *tracer) arguments(values ...ssa.Value) []argument {
	args := make([]argument, len(values))
	for i, v := range values {
		args[i] = argument{v, t.refs(v)}
	}
	return args
}

// call traces a call, and returns its result.
func (t *tracer) call(c *ssa.CallCommon) refs {
	args := t.arguments(c.Args...)
	if builtin, ok := c.Value.(*ssa.Builtin); ok {
		return t.builtin(builtin.Name(), args)
	}
	if c.IsInvoke() {
		if result, ok := t.invoke(c.Value, c.Method.Name(), args, t.changedBy(c.Method)); ok {
			return result
		}
		t.expose(args)
		return t.apply(c.Method, append(t.arguments(c.Value), args...), t.changedBy(c.Method))
	}
	fn := declared(c.StaticCallee())
	if fn == nil {
		return t.callValue(c.Value, args)
	}
	if bound, ok := c.Value.(*ssa.MakeClosure); ok {
		args = append(t.arguments(bound.Bindings...), args...)
	}
	if _, now := t.instr.(*ssa.Call); now && fn.Name() == "Touch" && fn.Pkg().Path() == model.WorldPath {
		t.touches[t.instr] = embedder(args[0].value)
	}
	return t.apply(fn, args, t.changedBy(fn))
}

// declared returns the declaration of a function, or nil for a closure.
func declared(fn *ssa.Function) *types.Func {
	if fn == nil || fn.Object() == nil {
		return nil
	}
	return fn.Object().(*types.Func).Origin()
}

// embedder returns the holder whose promoted method has the given receiver.
func embedder(receiver ssa.Value) ssa.Value {
	if inner, ok := receiver.(*ssa.FieldAddr); ok && !isHolder(receiver.Type()) {
		return embedder(inner.X)
	}
	return receiver
}

func (t *tracer) changedBy(fn *types.Func) string {
	if fn.Signature().Recv() == nil && fn.Pkg() != t.pass.Pkg {
		return "is changed by " + fn.Pkg().Name() + "." + fn.Name()
	}
	return "is changed by " + fn.Name()
}

// fresh returns the result of the current call, as far as it is new memory.
func (t *tracer) fresh() refs { return opaque(t.instr) }

func (t *tracer) builtin(name string, args []argument) refs {
	how := "is changed by " + name
	switch name {
	case "clear", "delete":
		t.act(writes, args[0].refs.sub(deref), how)
	case "copy":
		t.act(writes, args[0].refs.sub(deref), how)
		t.store(args[0].refs.sub(deref), t.contents(args[1].refs, deref))
	case "append":
		old := args[0].refs.sub(deref)
		t.act(appends, old, how)
		t.store(t.fresh().sub(deref), t.load(old).with(t.contents(args[1].refs, deref)...))
		return t.fresh().with(slices.DeleteFunc(old, func(r ref) bool { return r.extent == capped }).under(deref)...)
	}
	return nil
}

// invoke calls a method of an interface value, if its dynamic type is plain to see.
func (t *tracer) invoke(v ssa.Value, name string, args []argument, how string) (result refs, ok bool) {
	if call, ok := v.(*ssa.Call); ok && name == "Swap" {
		if fn := declared(call.Call.StaticCallee()); fn != nil && fn.FullName() == "sort.Reverse" {
			return t.invoke(call.Call.Args[0], name, args, how)
		}
	}
	switch v := v.(type) {
	case *ssa.ChangeInterface:
		return t.invoke(v.X, name, args, how)
	case *ssa.MakeInterface:
		found, index, _ := types.LookupFieldOrMethod(v.X.Type(), false, t.pass.Pkg, name)
		method, ok := found.(*types.Func)
		if !ok || len(index) > 1 {
			return nil, false
		}
		receiver := t.arguments(v.X)
		if is[*types.Pointer](v.X.Type()) && !is[*types.Pointer](method.Signature().Recv().Type()) {
			receiver[0].refs = t.contents(receiver[0].refs, deref)
		}
		return t.apply(method.Origin(), append(receiver, args...), how), true
	}
	return nil, false
}

// expose assumes that a function which cannot be followed writes to the addresses
// that it is given.
func (t *tracer) expose(args []argument) {
	for _, arg := range args {
		if isAddress(arg.value) {
			t.act(writes, arg.refs.sub(deref), addressTaken)
		}
	}
}

func (t *tracer) closure(v *ssa.MakeClosure) refs {
	fn := v.Fn.(*ssa.Function)
	if method := declared(fn); method != nil {
		// Whoever gets a method value is taken to call it.
		t.apply(method, t.arguments(v.Bindings...), t.changedBy(method))
		return opaque(v)
	}
	for i, captured := range v.Bindings {
		t.set(fn.FreeVars[i], t.refs(captured))
	}
	return opaque(fn)
}

// callValue calls a function value, through the frames that it may refer to.
func (t *tracer) callValue(v ssa.Value, args []argument) refs {
	frames := t.targets(v)
	if !slices.ContainsFunc(frames, func(r ref) bool { _, known := r.to.root.(*ssa.Function); return known }) {
		t.expose(args)
	}
	for i, arg := range args {
		t.store(frames.sub(field(i)), arg.refs)
		if !is[*types.Signature](arg.value.Type()) {
			continue
		}
		// The callback gets what the function passes to it, as from an iterator.
		t.store(arg.refs.sub(deref), t.contents(t.refs(v), deref+field(i)+deref))
		if body, ok := arg.value.(*ssa.MakeClosure); ok && body.Fn.(*ssa.Function).Synthetic == "range-over-func yield" {
			t.run(arg.refs.sub(deref))
		}
	}
	t.run(frames)
	return t.load(frames.sub(returned))
}

// run notes that the current instruction calls the functions that have these frames.
func (t *tracer) run(frames refs) {
	caller := t.instr.Parent()
	_, later := t.instr.(*ssa.Go)
	if !later && t.prompt[caller] {
		t.act(calls, frames, "")
	}
	for _, f := range frames {
		fn, ok := f.to.root.(*ssa.Function)
		if !ok || f.to.path != deref {
			continue
		}
		if callee := declared(fn); callee != nil {
			args := make([]argument, fn.Signature.Params().Len())
			for i := range args {
				args[i].refs = t.load(frame(fn).sub(field(i)))
			}
			t.store(frame(fn).sub(returned), t.apply(callee, args, t.changedBy(callee)))
		} else if !later && fn != caller && !slices.Contains(t.callers[fn], t.instr) {
			t.callers[fn] = append(t.callers[fn], t.instr)
		}
		if !later && t.prompt[caller] {
			t.prompt[fn] = true
		}
	}
}
