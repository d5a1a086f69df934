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
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Name is the plugin's name, for another's Needs.
const Name = "stamina"

type state struct{ settings }

// Plugin returns the plugin. It sets the regeneration of every mobile at each boot
// and of each new one, so a plugin that sets another pace lists it in its Needs.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Configure: configure, Start: func(w *world.World) error {
		st, _ := world.Service[*state](w)
		for m := range w.Mobiles() {
			m.SetRegeneration(uo.Stamina, st.Pace)
		}
		return nil
	}}
}

func configure(s *engine.Setup) error {
	w := s.World()
	st := &state{defaults(w.Expansion())}
	world.Provide(w, st)
	world.On(w, func(e *world.Created) {
		if m, ok := e.Entity.(*world.Mobile); ok {
			m.SetRegeneration(uo.Stamina, st.Pace)
		}
	})
	world.On(w, func(e *world.Status) { e.MaxWeight = st.capacity(e.Of) })
	world.On(w, func(e *world.Connected) { st.arrive(e.Mobile) })
	world.On(w, func(e *world.Disconnected) { st.leave(e.Mobile) })
	world.On(w, st.changeMount)
	world.On(w, st.holdOverloaded)
	world.On(w, func(e *combat.Harmed) { st.tire(e.Victim, e.Amount, e.Victim.Vital(uo.Hits)+e.Amount) })
	// As hooks of the players' kind, these cost a creature's step nothing.
	s.EditMobile(world.PlayerKind, func(k *world.MobileKind) {
		k.Hooks = append(k.Hooks, world.Handle(st.beforeStep), world.Handle(st.afterStep))
	})
	return engine.LoadSettings(s, &st.settings)
}

// Hurt takes the stamina that damage costs: the same share of it as of the hit points,
// less five. That follows combat.Hurt by itself. A plugin with rules of its own for harm
// calls it before it lowers the hit points. It does nothing if the plugin is not listed.
func Hurt(m *world.Mobile, damage int) {
	if st, listed := world.Service[*state](m.World()); listed {
		st.tire(m, damage, m.Vital(uo.Hits))
	}
}

func (st *state) tire(m *world.Mobile, damage, hitsBefore int) {
	if !st.Damage.Tires || !tires(m) || m.Account() == nil && !st.Damage.Creatures {
		return
	}
	stamina := m.Vital(uo.Stamina)
	if loss := float64(damage)*float64(stamina)/float64(max(hitsBefore, 1)) - float64(st.Damage.Allowance); loss >= 1 {
		m.SetVital(uo.Stamina, stamina-int(min(loss, float64(stamina))))
	}
}

// holdOverloaded keeps magic from moving what its caster could not carry.
func (st *state) holdOverloaded(e *travel.Attempt) {
	if e.Through != nil || e.Opening || e.How == travel.Mark || e.By.Account() == nil || !tires(e.By) {
		return
	}
	if _, over := st.burden(e.By, false); over {
		e.Deny("You carry too much to travel by magic.")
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
