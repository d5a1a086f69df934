package compat

import (
	"image"
	"slices"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/cartography"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/fishing"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/magic"
	"github.com/uokit/uokit/engine/plugins/pets"
	"github.com/uokit/uokit/engine/plugins/potions"
	"github.com/uokit/uokit/engine/plugins/renown"
	"github.com/uokit/uokit/engine/plugins/runebooks"
	"github.com/uokit/uokit/engine/plugins/thievery"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// voyages leaves what a fisher and a mapmaker keep.
func (s *scene) voyages() {
	p := s.joinAt("Finn", 2400, 2400, 0)
	felucca := p.Mobile.Map()
	s.must(fishing.SetWreck(p.Give("sea.sos_1", 1), felucca, uo.Point{X: 300, Y: 400}))
	s.must(cartography.Draw(p.Give("map.sea", 1), cartography.Sheet{
		Facet: uo.Trammel, Area: image.Rect(100, 200, 700, 800), Size: image.Pt(300, 300), Pins: []image.Point{{X: 10, Y: 20}},
	}))
	p.Mobile.SetSkill(uo.Fishing, 1200)
	for tries := 0; goods.Count(p.Mobile.Backpack(), "sea.big_fish") == 0; tries++ {
		require.Less(s.t, tries, 3000, "no big fish has come")
		water := s.NewItem("resource.deep_water", 1, p.Near(2, tries%7-3)) // each tile has fish of its own
		pole := p.Give("tool.fishing_pole", 1)
		p.Use(pole)
		p.Target(water)
		s.Advance(9 * time.Second)
		for _, it := range slices.Collect(p.Mobile.Backpack().Contents()) {
			if it == pole || it.ID() > pole.ID() && !it.Is("sea.big_fish") {
				it.Delete()
			}
		}
		water.Delete()
		for _, m := range slices.Collect(felucca.Mobiles(p.Mobile.Position(), 10)) {
			if m != p.Mobile {
				m.Delete()
			}
		}
	}
}

// shelves leaves what a mage, a tinker and a poisoner keep.
func (s *scene) shelves() {
	p := s.joinAt("Sage", 2500, 2500, 0)
	s.must(runebooks.Set(p.Give("book.runebook", 1), runebooks.Contents{
		Title: "Towns", Runes: []magic.Rune{{Map: "Felucca", At: uo.Point{X: 1400, Y: 1600, Z: 10}, Label: "Britain"}}, Default: 1, Charges: 3, MaxCharges: 8,
	}))
	s.must(potions.FillKeg(p.Give("container.potion_keg", 1), goods.Lot{Kind: "potion.greater_heal", Amount: 42}))
	s.must(thievery.Taint(p.Give("weapon.kryss", 1), thievery.Dose{Strength: combat.PoisonDeadly, Charges: 7, By: p.Mobile}))
	p.Mobile.SetSkill(uo.Tinkering, 1000)
	p.Use(p.Give("trap.dart_kit", 1))
	p.Target(p.Give("container.lockbox", 1))

	renown.Set(p.Mobile, 12000, -3000)
	const lockKarma = 6196
	p.Choose(p.Mobile, lockKarma)
}

// digs leaves a chest that has been dug up and picked, with its guardians.
func (s *scene) digs() {
	p := s.joinAt("Digby", 2600, 2600, 0)
	chart, site := p.Give("map.treasure_2", 1), p.Near(1, 0)
	s.must(cartography.Bury(chart, cartography.Site{Map: site.Map(), At: site.Point(), Decoder: p.Mobile}))
	p.Use(p.Give("tool.shovel", 1))
	p.TargetGround(site.Point(), 0)
	s.Advance(25 * time.Second)
	p.Teleport(p.Near(100, 0))

	box := p.Give("container.lockbox", 1)
	s.must(fixtures.FitLock(box, fixtures.Lock{MinDifficulty: 1, MaxDifficulty: 2, Locked: true}))
	p.Mobile.SetSkill(uo.Lockpicking, 1000)
	p.Use(p.Give("supply.lockpick", 1))
	p.Target(box)
	s.Advance(3 * time.Second)
}

// farms leaves a shorn sheep, a dead one, a campfire, and a bonded bear that was tamed and fed.
func (s *scene) farms() {
	p := s.joinAt("Farmer", 2800, 2800, 0)
	p.Use(p.Give("weapon.dagger", 1))
	p.Target(s.NewMobile("animal.sheep", p.Near(1, 0)))
	s.must(combat.Hurt(combat.Wound{Victim: s.NewMobile("animal.sheep", p.Near(0, 1)), By: p.Mobile, Amount: 1000}))
	s.NewItem("camp.fire", 1, p.Near(3, 3))

	p.Mobile.SetSkill(uo.AnimalTaming, 1200)
	bear := s.NewMobile("animal.grizzly_bear", p.Near(-1, 0))
	p.Send(&packet.UseSkill{Skill: uo.AnimalTaming})
	p.Target(bear)
	s.Advance(31 * time.Second)
	p.Drop(p.Give("food.raw_ribs", 1), bear)
	pets.Bond(bear)
}

// crimes leaves a thief with fresh loot, and a corpse that he has robbed.
func (s *scene) crimes() {
	thief, victim := s.joinAt("Fagin", 2900, 2900, 0), s.joinAt("Mark", 2901, 2900, 0)
	s.must(thievery.SetInGuild(thief.Mobile, true))
	thief.Mobile.SetSkill(uo.Stealing, 1200)
	thief.Mobile.SetSkill(uo.Snooping, 1200)
	thief.Send(&packet.UnequipMacro{Layers: []uo.Layer{uo.LayerOneHand, uo.LayerTwoHands}})
	gem, coin := victim.Give("gem.tourmaline", 1), victim.Give("gem.citrine", 1)
	thief.Use(victim.Mobile.Backpack())
	thief.Send(&packet.UseSkill{Skill: uo.Stealing})
	thief.Target(gem)
	s.must(combat.Hurt(combat.Wound{Victim: victim.Mobile, By: thief.Mobile, Amount: 1000}))
	thief.Drop(coin, thief.Mobile.Backpack())
}

// wards leaves a mage who is warded and invisible, beside a gate.
func (s *scene) wards() {
	p := s.joinAt("Warden", 3000, 3000, 0)
	m, stone := p.Mobile, p.Give(magic.RuneKind, 1)
	m.SetSkill(uo.Magery, 1200)
	m.SetStat(uo.Int, 100)
	magic.SetRune(stone, magic.Rune{Map: "Felucca", At: p.Near(50, 0).Point()})
	for _, spell := range []struct {
		id string
		at world.Object
	}{{"reactive_armor", nil}, {"gate_travel", stone}, {"invisibility", m}} {
		m.SetVital(uo.Mana, 100)
		s.must(magic.Cast(m, spell.id, spell.at))
		s.Advance(3 * time.Second)
	}
}
