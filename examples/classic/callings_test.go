package main

import (
	"slices"
	"time"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/magic"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A calling is what some of the bots do in earnest, between their whims.
type calling struct {
	name   string
	skills []uo.Skill
	proof  string // what a bot is told when it has succeeded
	ply    func(*crowd, *shardtest.Player)
}

func callings() []calling {
	return []calling{
		{"thief", []uo.Skill{uo.Stealing, uo.Snooping, uo.Stealth, uo.Poisoning}, "You successfully steal", (*crowd).steal},
		{"bard", []uo.Skill{uo.Musicianship, uo.Provocation, uo.Peacemaking, uo.Discordance}, "you start a fight", (*crowd).sing},
		{"tamer", []uo.Skill{uo.AnimalLore, uo.Veterinary, uo.Herding}, "Your pet looks happier", (*crowd).keepPets},
		{"fisher", []uo.Skill{uo.Fishing, uo.Cartography, uo.Cooking}, "You pull out an item", (*crowd).fish},
		{"mage", []uo.Skill{uo.Magery, uo.EvaluatingIntelligence, uo.Inscription}, "You open a magical gate", (*crowd).conjure},
	}
}

// own returns an item of a kind in a bot's backpack, which is new if need be.
func (c *crowd) own(p *shardtest.Player, kind string, amount int) (it *world.Item) {
	pack := p.Mobile.Backpack()
	for it := range pack.Contents() {
		if it.Is(kind) {
			return it
		}
	}
	c.World().Because(nil, gift, func() { it = c.NewItem(kind, amount, world.Inside(pack).Overfill()) })
	return it
}

// aim answers a cursor, if the bot has one and the target is still there.
func aim(p *shardtest.Player, at world.Object) {
	if p.Connected() && p.Targeting() && !at.Deleted() {
		p.Target(at)
	}
}

// visit puts a bot beside some mobile of a sort, and returns that. It returns nil if there is none.
func (c *crowd) visit(p *shardtest.Player, is func(*world.Mobile) bool) *world.Mobile {
	all := slices.DeleteFunc(slices.Collect(c.World().Mobiles()), func(m *world.Mobile) bool {
		return m == p.Mobile || !m.InWorld() || m.Dead() || m.Hidden() || !is(m)
	})
	m := oneOf(c, all...)
	if m != nil {
		p.Teleport(m.Feet())
	}
	return m
}

func isWild(tag string) func(*world.Mobile) bool {
	return func(m *world.Mobile) bool { return m.Kind().HasTag(tag) && followers.Master(m) == nil }
}

func (c *crowd) steal(p *shardtest.Player) {
	victim := c.visit(p, func(m *world.Mobile) bool {
		return m.Account() != nil || followers.Master(m) != nil && m.Backpack() != nil
	})
	if victim == nil {
		return
	}
	p.Send(&packet.UnequipMacro{Layers: []uo.Layer{uo.LayerOneHand, uo.LayerTwoHands}})
	p.Use(victim.Backpack())
	p.Send(&packet.UseSkill{Skill: uo.Stealing})
	if loot := oneOf(c, slices.Collect(victim.Backpack().Contents())...); loot != nil && p.Mobile.CanSee(loot) {
		aim(p, loot)
	} else {
		aim(p, victim)
	}
}

func (c *crowd) sing(p *shardtest.Player) {
	first := c.visit(p, isWild("monster"))
	if first == nil {
		return
	}
	p.Send(&packet.UseSkill{Skill: oneOf(c, uo.Provocation, uo.Provocation, uo.Peacemaking, uo.Discordance)})
	if lute := c.own(p, "instrument.lute", 1); p.Targeting() && !c.played[lute.ID()] {
		c.played[lute.ID()] = true
		aim(p, lute)
	}
	aim(p, first)
	aim(p, c.someone(p.Mobile))
}

func (c *crowd) keepPets(p *shardtest.Player) {
	m := p.Mobile
	if pet := c.visit(p, func(pet *world.Mobile) bool { return followers.Master(pet) == m }); pet != nil {
		food := c.own(p, oneOf(c, "food.apple", "food.raw_ribs"), 20)
		p.Send(&packet.Lift{Serial: food.Serial(), Amount: 5}, &packet.Drop{Serial: food.Serial(), Target: pet.Serial()})
		if oneOf(c, true, false) {
			return
		}
	}
	if beast := c.visit(p, isWild("animal")); beast != nil {
		p.Send(&packet.UseSkill{Skill: uo.AnimalTaming})
		aim(p, beast)
	}
}

func (c *crowd) fish(p *shardtest.Player) {
	shore := ground(c.World().Map("Felucca"), -13, -12)
	p.Teleport(shore)
	for water := range shore.Map().Items(shore.Point(), 1) {
		if water.Is("resource.deep_water") {
			p.Use(c.own(p, oneOf(c, "tool.fishing_pole", "tool.fishing_pole", "tool.fishing_pole", "sea.message_in_a_bottle"), 1))
			aim(p, water)
		}
	}
}

func (c *crowd) conjure(p *shardtest.Player) {
	const gateTravel = 52
	m, spell := p.Mobile, oneOf(c, gateTravel, packet.Spell(33+c.within(31)))
	c.own(p, "book.full_spellbook", 1)
	for _, reagent := range c.reagents {
		c.own(p, reagent, 30)
	}
	m.SetVital(uo.Mana, m.MaxVital(uo.Mana))
	stone := c.own(p, magic.RuneKind, 1)
	magic.SetRune(stone, magic.Rune{Map: "Felucca", At: ground(c.World().Map("Felucca"), c.within(30), c.within(30)).Point()})
	combat.Disengage(m)
	p.Send(&packet.CastSpell{Spell: spell})
	if spell == gateTravel {
		c.Advance(2 * time.Second)
		aim(p, stone)
	}
}
