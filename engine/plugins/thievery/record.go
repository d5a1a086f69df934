package thievery

import (
	"slices"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A record is on a thief, from their first try until their death.
//
//uokit:saved thievery.record v1
type record struct {
	world.MobilePart
	victims map[world.Ref[world.Mobile]]struct{} // the players who may attack the thief
	thefts  []theft
}

type theft struct {
	loot   world.Ref[world.Item]
	amount int
	victim world.Ref[world.Mobile]
	until  world.Time // when the loot is the thief's for good
}

func noteTheft(thief *world.Mobile, t theft) {
	if r, err := world.EnsurePart[*record](thief); err == nil {
		r.setThefts(append(r.recent(), t))
	}
}

func noteVictim(thief, victim *world.Mobile) {
	if victim.Account() == nil {
		return
	}
	if r, err := world.EnsurePart[*record](thief); err == nil {
		r.addToVictims(victim)
		law.Refresh(thief)
	}
}

func (r *record) recent() []theft {
	return slices.DeleteFunc(slices.Clone(r.thefts), func(t theft) bool { return t.until <= r.World().Now() })
}

func (r *record) OnRelation(e *law.Relation) {
	if _, robbed := r.victims[world.RefTo(e.By)]; robbed && e.Notoriety == uo.Innocent {
		e.Notoriety = uo.Attackable
	}
}

func (r *record) OnDied(e *combat.Died) {
	thefts := r.recent()
	world.Detach(r)
	law.Refresh(e.Mobile)
	for _, t := range thefts {
		if it, victim := t.loot.Get(), t.victim.Get(); it != nil && victim != nil && e.Corpse != nil && it.Within(e.Corpse) {
			if _, err := move(it, t.amount, world.CarriedBy(victim).Overfill()); err == nil {
				victim.Notify("What was stolen from you has been returned.")
			}
		}
	}
}
