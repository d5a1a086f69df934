package magic

import (
	"slices"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/internal/crowd"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// mostTouched bounds the mobiles that each get the whole of one spell, and so its work in a crowd.
const mostTouched = 50

// around returns all within the spell's radius.
func (c *Casting) around() []*world.Mobile {
	return slices.Collect(c.Target.Map.Mobiles(c.Target.At, c.Radius()))
}

// nearest returns those around that pass a test, from the middle outwards.
func (c *Casting) nearest(pass func(*world.Mobile) bool) []*world.Mobile {
	return crowd.Nearest(c.Target.Map.Mobiles(c.Target.At, c.Radius()), c.Target.At, mostTouched, pass)
}

// threatens reports whether harm to an area touches a mobile in it.
func (c *Casting) threatens(m *world.Mobile) bool {
	return m != c.By && combat.IsExposed(c.By, m) && c.By.InSight(m)
}

// favours reports whether aid to an area touches a mobile in it. It passes over those whom it would be
// a crime to help and the caster's opponents. A player's is for players and their followers.
func (c *Casting) favours(m *world.Mobile) bool {
	isWild := func(m *world.Mobile) bool { return law.Responsible(m).Account() == nil }
	return m == c.By || !m.Dead() && isWild(m) == isWild(c.By) && combat.Opponent(m) != c.By && combat.Opponent(c.By) != m &&
		c.By.CanSee(m) && law.Between(c.By, m).Help == law.Lawful && c.By.InSight(m)
}

// aidAll helps each whom the spell favours, with a glow.
func (c *Casting) aidAll(glow uo.Graphic, aid func(*Casting, *world.Mobile)) {
	for _, m := range c.nearest(c.favours) {
		if combat.Help(c.By, m) == nil {
			m.ShowEffect(world.Effect{Graphic: glow})
			aid(c, m)
		}
	}
}
