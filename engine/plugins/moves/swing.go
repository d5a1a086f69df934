package moves

import (
	"time"

	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/internal/random"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func swing(e *combat.Swing) {
	if e.With.Item == nil && readied(e.By) == 0 { // which spares most creatures the look at the records
		return
	}
	for id, mv := range catalog.Records[move](e.By.World()) {
		switch {
		case !mv.suits(e.By, e.With.Item) || !mv.knownTo(e.By):
		case mv.Ability == 0:
			if e.Hit && mv.succeeds(e.By) {
				mv.land(id, e)
			}
		case mv.Ability == readied(e.By):
			mv.try(id, e)
		}
	}
}

// try makes a move that was readied, whether or not the swing hits.
func (mv move) try(id string, e *combat.Swing) {
	m, s := e.By, world.EnsureMemo[stance](e.By)
	switch {
	case m.World().Now() < s.rested:
		return
	case mv.Disarms && grip(e.Victim) == nil:
		m.Tell("You cannot disarm your opponent.")
		return
	case m.Vital(uo.Stamina) < mv.Stamina:
		m.Tell("You are too fatigued to attempt anything.")
		return
	}
	m.SetVital(uo.Stamina, m.Vital(uo.Stamina)-mv.Stamina)
	if !mv.succeeds(m) {
		m.Tell("Your move fails.")
		e.Victim.Tell("Your opponent tries a move on you, and fails.")
		return
	}
	s.rested = m.World().Now().Add(mv.Rest)
	relax(m)
	mv.land(id, e)
}

func (mv move) land(id string, e *combat.Swing) {
	m, victim := e.By, e.Victim
	e.Damage *= 1 + (mv.Damage+weigh(m, mv.Might))/100
	if mv.MaxTires > 0 {
		victim.SetVital(uo.Stamina, victim.Vital(uo.Stamina)-random.Between(m.World(), mv.MinTires, mv.MaxTires))
	}
	if mv.Freezes > 0 {
		effects.Lay(victim, effects.Effect{Source: Name + "." + id, Duration: mv.Freezes, Freezes: true})
	}
	if mv.Dazes > 0 {
		daze(victim, Name+"."+id+".daze", mv.Dazes)
	}
	if mv.Disarms {
		disarm(victim)
	}
	if mv.Sound != 0 {
		m.PlaySound(mv.Sound)
	}
	if mv.Tells != "" {
		m.Tell(mv.Tells)
	}
	if mv.Suffered != "" {
		victim.Tell(mv.Suffered)
	}
}

// daze halves a mobile's intelligence for a time, unless the same source already has.
func daze(m *world.Mobile, source string, d time.Duration) {
	if !effects.Has(m, source) {
		effects.Lay(m, effects.Effect{Source: source, Duration: d, Bonus: effects.Bonus{Int: -m.BaseStat(uo.Int) / 2}})
	}
}

func disarm(m *world.Mobile) {
	if it := grip(m); it != nil {
		_ = it.MoveTo(world.Inside(m.Backpack()).Overfill()) // which nothing can refuse
	}
}

// grip returns what could be struck from a mobile's hands into its backpack, or nil.
func grip(m *world.Mobile) *world.Item {
	for _, layer := range [...]uo.Layer{uo.LayerOneHand, uo.LayerTwoHands} {
		if it := m.Worn(layer); it != nil && it.Movable() && m.Backpack() != nil {
			return it
		}
	}
	return nil
}
