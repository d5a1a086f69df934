package effects

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/uokit/uokit/engine/world"
)

// A laid is an effect that came from [Lay].
type laid struct {
	effect Effect
	until  world.Time // if it has a Duration
}

// A stack is the memo of a mobile that has laid effects, oldest first. Its list is never changed in place.
type stack struct {
	list  []laid
	dying bool // its death is ending them
}

// longest keeps the end of an effect within the range of a [world.Time].
const longest = 100 * 365 * 24 * time.Hour

// timed repeats those of a stack that are saved.
//
//uokit:saved effects.timed v1 loaded=restore
type timed struct {
	world.MobilePart
	list   []laid
	expiry world.Timer `save:"fire=expire"`
}

func (t *timed) restore() { world.EnsureMemo[stack](t.Mobile()).list = slices.Clone(t.list) }

func (t *timed) expire() {
	now := t.World().Now()
	end(t.Mobile(), func(l laid) bool { return l.over(now) })
}

func (l laid) over(now world.Time) bool { return l.effect.Duration > 0 && l.until <= now }

func laidOn(m *world.Mobile) []laid {
	if s := world.MemoOf[stack](m); s != nil {
		return s.list
	}
	return nil
}

// Lay puts an effect on a mobile, in place of any that it was given from that source. It does
// nothing to the dead unless the effect outlasts death, and nothing if the Duration is negative.
func Lay(m *world.Mobile, e Effect) {
	if e.Duration < 0 || m.Deleted() || !e.OutlastsDeath && (m.Dead() || world.EnsureMemo[stack](m).dying) {
		return
	}
	e.Duration = min(e.Duration, longest)
	g := &e.Guise
	e.Skills, g.Hue, g.Hair, g.Beard = maps.Clone(e.Skills), copyOf(g.Hue), copyOf(g.Hair), copyOf(g.Beard)
	others := slices.DeleteFunc(slices.Clone(laidOn(m)), func(l laid) bool { return l.effect.Source == e.Source })
	store(m, append(others, laid{e, m.World().Now().Add(e.Duration)}))
}

func copyOf[T any](p *T) *T {
	if p == nil {
		return nil
	}
	return new(*p)
}

// Lift ends the effect that a mobile was given from a source, if it has one.
func Lift(m *world.Mobile, source string) {
	end(m, func(l laid) bool { return l.effect.Source == source })
}

// Ended follows the end of an effect that was laid: by its time, also after a restart, by
// [Lift] or by a death. It goes to the mobile. An effect that is replaced does not end.
type Ended struct {
	Mobile *world.Mobile
	Effect
	Expired bool // its time ran out
}

// EndedHook is a part that answers [Ended].
type EndedHook interface{ OnEnded(*Ended) }

func end(m *world.Mobile, match func(laid) bool) {
	was := laidOn(m)
	if !slices.ContainsFunc(was, match) {
		return
	}
	store(m, slices.DeleteFunc(slices.Clone(was), match))
	for _, l := range was {
		if match(l) {
			world.EmitTo(m, Ended{Mobile: m, Effect: l.effect, Expired: l.over(m.World().Now())}, EndedHook.OnEnded)
		}
	}
}

// endAtDeath also keeps a hook of [Ended] from laying an effect on the mobile, which is not yet dead.
func endAtDeath(e *world.Death) {
	if s := world.MemoOf[stack](e.Mobile); s != nil {
		s.dying = true
		defer func() { s.dying = false }()
		end(e.Mobile, func(l laid) bool { return !l.effect.OutlastsDeath })
	}
}

// store gives a mobile its new list, and has the result saved and shown.
func store(m *world.Mobile, list []laid) {
	world.EnsureMemo[stack](m).list = list
	saved := slices.DeleteFunc(slices.Clone(list), func(l laid) bool { return l.effect.Duration == 0 })
	if len(saved) == 0 {
		if t := world.PartOf[*timed](m); t != nil {
			world.Detach(t)
		}
	} else if t, err := world.EnsurePart[*timed](m); err != nil {
		m.World().Logger().Error("an effect cannot be saved or timed", "mobile", m, "error", err)
	} else {
		t.setList(saved)
		next := slices.MinFunc(saved, func(a, b laid) int { return cmp.Compare(a.until, b.until) })
		t.startExpiry(next.until.Sub(m.World().Now()))
	}
	refresh(m)
}
