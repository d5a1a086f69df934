package creatures

import (
	"errors"
	"time"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A Brain decides what a creature does next. It is a trait of its kind. While a player
// is near, it is called about once a second, and at the creature's pace in a fight or on
// its way somewhere. It is not called while the creature is frozen.
type Brain func(*Mind)

// Check implements [world.Trait].
func (b Brain) Check() error {
	if b == nil {
		return errors.New("it is nil")
	}
	return nil
}

// brainOf returns nil for a mobile that does not think.
func brainOf(m *world.Mobile) Brain {
	if m.Account() != nil {
		return nil
	}
	if brain, ok := world.TraitOf[Brain](m); ok {
		return brain
	}
	if followers.Master(m) != nil {
		return Animal
	}
	if p, person := world.TraitOf[goods.Person](m); person && !p.Still {
		return Townsfolk
	}
	return nil
}

// Animal is the brain of a creature that wanders, and fights only those who attack it.
func Animal(mind *Mind) { mind.brawl(mind.Foe()) }

// Melee is the brain of a creature that picks a foe and closes with it.
func Melee(mind *Mind) { mind.brawl(mind.PickFoe()) }

func (mind *Mind) brawl(foe *world.Mobile) {
	switch {
	case foe == nil:
		mind.Wander()
	case mind.routed():
		mind.Flee(foe)
	default:
		mind.Approach(foe, 1)
	}
}

func (mind *Mind) routed() bool {
	return mind.state.Flees(mind.mobile) && followers.Master(mind.mobile) == nil
}

// fearlessHits is the hit points from which a creature, such as a champion, fights to the end.
const fearlessHits = 1000

func flees(m *world.Mobile) bool {
	most := m.MaxVital(uo.Hits)
	return 5*m.Vital(uo.Hits) < most && most < fearlessHits
}

// Archer is the brain of a creature that picks a foe, comes within the range of its
// weapon, and backs away at times from one that is upon it.
func Archer(mind *Mind) {
	m, foe := mind.mobile, mind.PickFoe()
	reach := combat.WeaponOf(m).Range
	switch {
	case foe == nil || reach == 1 || mind.routed():
		mind.brawl(foe)
	case m.Position().Distance(foe.Position()) < min(reach, 3) && m.World().Rand().IntN(3) == 0:
		mind.Flee(foe)
	default:
		mind.Approach(foe, reach)
	}
}

const (
	spellRange = 10
	// castPause is the least time from the start of one spell to the next.
	castPause = 3 * time.Second
	// castStand is how long a caster stands still for a spell.
	castStand = time.Second
)

// Caster is the brain of a creature that picks a foe and asks for a spell every three to
// six seconds: see [ChooseSpell]. In between it fights as [Melee] does.
func Caster(mind *Mind) {
	m, foe := mind.mobile, mind.PickFoe()
	if now := m.World().Now(); foe != nil && now >= mind.drained && arrived(m, m.Position(), foe.Position(), spellRange) {
		mind.drained = now.Add(castPause + time.Duration(m.World().Rand().Int64N(int64(castPause))))
		if world.EmitTo(m, ChooseSpell{By: m, Foe: foe}, ChooseSpellHook.OnChooseSpell).Began {
			mind.haste = castStand
			return
		}
	}
	mind.brawl(foe)
}

// dealRange is the farthest from which any of the townsfolk deal, as bankers do.
const dealRange = 12

// Townsfolk is the brain of a person who strays a tile or two. It turns to a player who
// speaks. Once spoken to or clicked on, it stands still until no player is within 12 tiles.
func Townsfolk(mind *Mind) {
	if foe := mind.Foe(); foe != nil {
		mind.brawl(foe)
	} else if mind.attending = mind.attending && mind.hasCompany(); !mind.attending {
		mind.Wander()
	}
}

func (mind *Mind) hasCompany() bool {
	for other := range mind.mobile.Map().Mobiles(mind.mobile.Position(), dealRange) {
		if other.Client() != nil {
			return true
		}
	}
	return false
}

// attend notes that a player has addressed a person.
func attend(o world.Object, by *world.Mobile, turn bool) {
	m, _ := o.(*world.Mobile)
	if _, person := world.TraitOf[goods.Person](m); !person || mindOf(m) == nil || by.Client() == nil {
		return
	}
	mindOf(m).attending = true
	if here, there := m.Position(), by.Position(); turn && !m.WarMode() && !m.Frozen() && here != there && here.Distance(there) <= dealRange {
		m.Face(here.Toward(there))
	}
}
