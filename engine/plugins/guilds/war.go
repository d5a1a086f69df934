package guilds

import (
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A Stance is how two guilds stand to each other. It is the same both ways.
type Stance uint8

// The stances.
const (
	Peace Stance = iota
	War
	Alliance
)

// String returns "Peace", "War" or "Alliance".
func (s Stance) String() string {
	if s > Alliance {
		s = Peace
	}
	return [...]string{"Peace", "War", "Alliance"}[s]
}

// StanceTo returns how the guild stands to another. Either may be nil.
func (g *Guild) StanceTo(other *Guild) Stance {
	if g == nil || other == nil {
		return Peace
	}
	return g.stances[other.id]
}

// SetStance changes how two guilds stand at once, drops the offers between them, and tells their members.
func (g *Guild) SetStance(other *Guild, s Stance) {
	if g == other || g.StanceTo(other) == s {
		return
	}
	g.adopt(other, s)
	other.adopt(g, s)
	g.recolour()
	other.recolour()
}

func (g *Guild) adopt(other *Guild, s Stance) {
	was := g.StanceTo(other)
	g.removeFromOffers(other.id)
	g.removeFromSurrenders(other.id)
	g.removeFromStances(other.id)
	switch {
	case s == War:
		g.putInStances(other.id, s)
		g.Tell("Your guild is now at war with " + other.String() + ".")
	case s == Alliance:
		g.putInStances(other.id, s)
		g.Tell("Your guild is now allied with " + other.String() + ".")
	case was == War:
		g.Tell("The war with " + other.String() + " is over.")
	default:
		g.Tell("The alliance with " + other.String() + " is over.")
	}
}

func (g *Guild) recolour() {
	for _, mb := range g.members {
		law.Refresh(mb.Mobile())
	}
}

// others returns the guilds with which it is at war, or allied.
func (g *Guild) others(want Stance) (list []*Guild) {
	for id, s := range g.allStances() {
		if s == want {
			list = append(list, stateOf(g.World()).guilds.Get(id))
		}
	}
	return list
}

func (g *Guild) atWar() bool { return len(g.others(War)) > 0 }

// checkRoom refuses a further war or alliance. An offer keeps room for what it asks.
func (g *Guild) checkRoom(s Stance) error {
	if s != Peace && len(g.stances)+len(g.offers) >= stateOf(g.World()).Treaties {
		return world.Denied("Your guild has as many wars, alliances and offers as it may.")
	}
	return nil
}

func (g *Guild) offer(other *Guild, s Stance) error {
	if err := g.checkRoom(s); err != nil {
		return err
	}
	g.putInOffers(other.id, s)
	for _, mb := range other.members {
		if mb.rank.decides(s) {
			mb.Mobile().Tell(g.String() + " has made your guild an offer.")
		}
	}
	return nil
}

func (g *Guild) accept(other *Guild) error {
	s := other.offers[g.id]
	if err := g.checkRoom(s); err != nil {
		return err
	}
	g.SetStance(other, s)
	return nil
}

// surrender ends a war after a while, so that no one is made a criminal by a blow that was on its way.
func (g *Guild) surrender(other *Guild) {
	g.addToSurrenders(other.id)
	g.startArmistice(stateOf(g.World()).SideDelay)
	for _, side := range [...]*Guild{g, other} {
		side.Tell(g.String() + " surrenders to " + other.String() + ". The war will soon be over.")
	}
}

func (g *Guild) endSurrenders() {
	for id := range g.allSurrenders() {
		g.SetStance(stateOf(g.World()).guilds.Get(id), Peace)
	}
}

// A changeover is on one who has lately joined or left a guild at war. For the wars, they are still where they were.
//
//uokit:saved guilds.changeover v1
type changeover struct {
	world.MobilePart
	former int         // the guild's id, or zero
	delay  world.Timer `save:"fire=end"`
}

// delaySide comes before a mobile joins or leaves the guild.
func (g *Guild) delaySide(m *world.Mobile) {
	delay := stateOf(m.World()).SideDelay
	if delay == 0 || !g.atWar() {
		return
	}
	side := sideOf(m)
	if c, err := world.EnsurePart[*changeover](m); err == nil {
		if side != nil {
			c.setFormer(side.id)
		}
		c.startDelay(delay)
		m.Tell("The guild is at war, and your side in that does not change at once.")
	}
}

func (c *changeover) end() {
	m := c.Mobile()
	world.Detach(c)
	law.Refresh(m)
	m.Tell("Your change of sides now counts.")
}

// sideOf returns the guild in whose wars a mobile takes part, or nil.
func sideOf(m *world.Mobile) *Guild {
	if c := world.PartOf[*changeover](m); c != nil {
		return stateOf(m.World()).guilds.Get(c.former)
	}
	return Of(m)
}

func relate(e *law.Relation) {
	var n uo.Notoriety
	switch own, theirs := Of(e.By), Of(e.Target); {
	case sideOf(e.By).StanceTo(sideOf(e.Target)) == War:
		n = uo.Enemy
	case own != nil && own == theirs, own.StanceTo(theirs) == Alliance:
		n = uo.Ally
	default:
		return
	}
	if e.Notoriety == uo.Criminal || e.Notoriety == uo.Murderer {
		e.Harm = law.Lawful // an outlaw keeps that colour, which is no shelter where fights are forbidden
	} else {
		e.Notoriety = n
	}
}
