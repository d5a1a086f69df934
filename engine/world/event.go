package world

import (
	"math"
	"slices"

	"github.com/uokit/uokit/timer"
)

// On calls fn for each event of type E, whoever it is about. The event is valid
// during the call. Any struct type can be an event: see [Emit].
//
// An event goes to the functions given to On, in the order of the calls, then to
// the [Hook]s of the regions that its subject is in, to those of its subject's kind,
// and to its subject's parts. One that can be denied goes to the regions before
// the functions, so that what a place forbids is never begun.
func On[E any](w *World, fn func(*E)) { OnPriority(w, 0, fn) }

// OnPriority is [On] for a function that must come first or last. With a priority
// below 0 it runs before every other hook. With one above 0 it runs after them all,
// the parts' too, and so hears only of what none of them has denied.
func OnPriority[E any](w *World, priority int, fn func(*E)) {
	t := topicOf[E](w)
	at := len(t.handlers)
	for at > 0 && t.handlers[at-1].priority > priority {
		at--
	}
	// Clipping makes a new slice, and leaves a dispatch in progress its own.
	t.handlers = slices.Insert(slices.Clip(t.handlers), at, handler[E]{fn, priority, w.guard.running})
}

// Emit sends an event to the functions given to [On], and returns it as they
// left it. It allocates nothing. If E embeds [Veto], the first denial ends the round.
func Emit[E any](w *World, event E) E {
	t := topicOf[E](w)
	if len(t.handlers) == 0 {
		return event
	}
	var d dispatch[E]
	d.begin(w, t, &event)
	return d.end()
}

// EmitTo is [Emit] for an event about one entity. It also goes to the hooks of
// that entity's regions and kind, and to each of its parts that implements H. The last
// argument is H's method:
//
//	world.EmitTo(victim, Harm{Amount: 5}, HarmHook.OnHarm)
func EmitTo[E, H any](to Entity, event E, method func(H, *E)) E {
	w := to.home()
	t := topicOf[E](w)
	if hooks, _ := kindHooks(to); len(t.handlers)+len(hooks)+len(to.header().parts()) == 0 && !t.regional {
		return event
	}
	e := t.take()
	*e = event
	deliver(t, to, e, method)
	return t.release(e)
}

// deliver takes an event about an entity on its whole round.
func deliver[E, H any](t *topic[E], to Entity, event *E, method func(H, *E)) {
	w, h := to.home(), to.header()
	parts := h.parts()
	var d dispatch[E]
	d.open(w, t, event)
	if t.regional {
		d.callRegions(to)
	}
	d.callThrough(0)
	if !h.gone() {
		hooks, plugin := kindHooks(to)
		d.callHooks(plugin, hooks)
	}
	for _, p := range parts {
		if h, ok := any(p).(H); ok && !p.base().gone() {
			d.call(w.catalog.parts[p.PartType()], func(e *E) { method(h, e) })
		}
	}
	d.close()
}

// A Hook answers one type of event for a kind or a region. [Handle] makes one.
type Hook interface{ expectInRegions(*World) }

// Handle returns a hook that calls fn for each event of type E about an
// instance of the kind, or about anything in the region.
func Handle[E any](fn func(*E)) Hook { return hookFunc[E](fn) }

type hookFunc[E any] func(*E)

func (hookFunc[E]) expectInRegions(w *World) { topicOf[E](w).regional = true }

// Veto is embedded in each event that comes before an action and can stop it.
type Veto struct {
	denied bool
	reason string
}

// Deny stops the action, and no later hook hears of it. A player who tried it
// is told the reason, unless that is empty.
func (v *Veto) Deny(reason string) { v.denied, v.reason = true, reason }

// Err returns a [*DeniedError] if the action was denied, and otherwise nil.
func (v Veto) Err() error {
	if !v.denied {
		return nil
	}
	return &DeniedError{Reason: v.reason}
}

type vetoable interface{ veto() *Veto }

func (v *Veto) veto() *Veto { return v }

// A dispatch is one event on its round. It is filled in place, since a copy costs as much as a hook.
type dispatch[E any] struct {
	world *World
	topic *topic[E]
	event *E
	veto  *Veto
	rest  []handler[E] // the functions given to On that have yet to hear it
	outer timer.Tag    // who sent it
}

// begin starts a round with a copy of the event, which end returns.
func (d *dispatch[E]) begin(w *World, t *topic[E], event *E) {
	e := t.take()
	*e = *event
	d.open(w, t, e)
}

func (d *dispatch[E]) end() E {
	d.close()
	return d.topic.release(d.event)
}

// close takes a round from the parts to its end.
func (d *dispatch[E]) close() {
	d.callThrough(math.MaxInt)
	d.world.guard.hand(d.outer)
}

// open starts a round, and takes it as far as the regions.
func (d *dispatch[E]) open(w *World, t *topic[E], event *E) {
	d.world, d.topic, d.event, d.rest, d.outer = w, t, event, t.handlers, w.guard.running
	if t.vetoable {
		d.veto = any(event).(vetoable).veto()
		d.callThrough(-1)
	} else {
		d.callThrough(0)
	}
}

// callThrough calls the functions given to On, up to those of a priority.
func (d *dispatch[E]) callThrough(priority int) {
	for ; len(d.rest) > 0 && d.rest[0].priority <= priority; d.rest = d.rest[1:] {
		d.call(d.rest[0].plugin, d.rest[0].fn)
	}
}

func (d *dispatch[E]) callHooks(plugin timer.Tag, hooks []Hook) {
	for _, hook := range hooks {
		if fn, ok := hook.(hookFunc[E]); ok {
			d.call(plugin, fn)
		}
	}
}

func (d *dispatch[E]) call(plugin timer.Tag, fn func(*E)) {
	if d.veto != nil && d.veto.denied {
		return
	}
	// A guard that crashes must not let the action through.
	if !d.world.relay(d.outer, plugin, d.topic.name, func() { fn(d.event) }) && d.veto != nil {
		d.veto.Deny("")
	}
}
