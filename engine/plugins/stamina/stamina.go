// Package stamina makes players tire: from running, from carrying too much, from
// shoving past others and from being hurt. It gives all mobiles their stamina back
// over time, and has mounts tire in their riders' place.
//
// Staff and ghosts never tire. Counts of steps are not saved. The section of the
// settings is [stamina].
package stamina

import (
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Name is the plugin's name, for another's Needs.
const Name = "stamina"

// A ledger is the plugin's state in one world.
type ledger struct {
	settings
	walkers map[*world.Mobile]*walker // for the players who are connected
	steeds  map[world.Object]*legs    // by creature or statuette, or by rider for shared ethereals
}

// Plugin returns the plugin. It sets the regeneration of every mobile at each boot
// and of each new one, so a plugin that sets another pace lists it in its Needs.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Configure: configure, Start: func(w *world.World) error {
		l, _ := world.Service[*ledger](w)
		for m := range w.Mobiles() {
			m.SetRegeneration(uo.Stamina, l.Pace)
		}
		return nil
	}}
}

func configure(s *engine.Setup) error {
	w := s.World()
	l := &ledger{defaults(w.Expansion()), map[*world.Mobile]*walker{}, map[world.Object]*legs{}}
	world.Provide(w, l)
	world.On(w, func(e *world.Created) {
		if m, ok := e.Entity.(*world.Mobile); ok {
			m.SetRegeneration(uo.Stamina, l.Pace)
		}
	})
	world.On(w, func(e *world.Status) { e.MaxWeight = l.capacity(e.Of) })
	world.On(w, func(e *world.Connected) { l.arrive(e.Mobile) })
	world.On(w, func(e *world.Disconnected) { l.leave(e.Mobile) })
	world.On(w, func(e *world.Deleted) {
		if m, ok := e.Entity.(*world.Mobile); ok {
			l.leave(m)
		}
	})
	world.On(w, l.changeMount)
	// As hooks of the players' kind, these cost a creature's step nothing.
	s.EditMobile(world.PlayerKind, func(k *world.MobileKind) {
		k.Hooks = append(k.Hooks, world.Handle(l.beforeStep), world.Handle(l.afterStep))
	})
	return engine.LoadSettings(s, &l.settings)
}

// Hurt takes the stamina that damage costs: the same share of it as of the hit
// points, less five. Call it before the hit points are lowered. It does nothing if
// the plugin is not listed.
func Hurt(m *world.Mobile, damage int) {
	l, listed := world.Service[*ledger](m.World())
	if !listed || !l.Damage.Tires || !tires(m) || m.Account() == nil && !l.Damage.Creatures {
		return
	}
	stamina, hits := m.Vital(uo.Stamina), max(m.Vital(uo.Hits), 1)
	if loss := float64(damage)*float64(stamina)/float64(hits) - float64(l.Damage.Allowance); loss >= 1 {
		m.SetVital(uo.Stamina, stamina-int(min(loss, float64(stamina))))
	}
}

func tires(m *world.Mobile) bool { return m.Access() == world.AccessPlayer && !m.Dead() }

// A tally counts steps, and forgets them as time passes without any.
type tally struct {
	steps int
	since world.Time // when the rest began
}

// rested returns the steps that are left by now, if each pause forgives one.
func (t tally) rested(now world.Time, pause time.Duration) int {
	return t.steps - int(min(int64(now.Sub(t.since)/pause), int64(t.steps)))
}
