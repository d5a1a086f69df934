package magic

import (
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/world"
)

// unruly is the trait of a kind of creature that, when it is summoned, takes no orders and picks its own foes.
type unruly bool

func (unruly) Check() error { return nil }

func isUnruly(m *world.Mobile) bool {
	u, _ := world.TraitOf[unruly](m)
	return bool(u) && followers.Master(m) != nil
}

// rampage has an unruly summons attack the nearest whom its master's fields would harm, but never its master.
func rampage(e *creatures.Think) {
	mind := e.Mind
	if e.Done || !isUnruly(mind.Mobile()) {
		return
	}
	e.Done = true
	if mind.Foe() != nil || mind.Attack(prey(mind.Mobile())) {
		mind.Approach(mind.Foe(), 1)
	} else {
		mind.Wander()
	}
}

func prey(m *world.Mobile) (best *world.Mobile) {
	const sight = 10
	nearest := sight + 1
	for other := range m.Map().Mobiles(m.Position(), sight) {
		tiles := m.Position().Distance(other.Position())
		if tiles < nearest && other != m && other.Access() == world.AccessPlayer && m.CanSee(other) && combat.IsExposed(m, other) && m.InSight(other) {
			best, nearest = other, tiles
		}
	}
	return best
}
