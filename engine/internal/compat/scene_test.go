package compat

import (
	"image"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/champions"
	"github.com/uokit/uokit/engine/plugins/chests"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/importer"
	"github.com/uokit/uokit/engine/plugins/magic"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/mounts"
	"github.com/uokit/uokit/engine/plugins/murders"
	"github.com/uokit/uokit/engine/plugins/raffle"
	"github.com/uokit/uokit/engine/plugins/regions"
	"github.com/uokit/uokit/engine/plugins/spawners"
	"github.com/uokit/uokit/engine/plugins/traps"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer/schedule"
)

const ownerAccount, ownerPassword = "Olga", "Sésame 1997"

var (
	madeAt        = time.Date(2025, time.January, 1, 12, 0, 0, 0, time.UTC)
	sceneSettings = []string{"magic.reagents=false", "money.account_gold=true", "backup.every=24h", "houses.decay=100h"}
)

// almanac uses the parts that the world keeps for plugins, and counts the times that its work is done.
func almanac(runs *int) engine.Plugin {
	return engine.Plugin{Name: "almanac", Start: func(w *world.World) error {
		if _, err := world.ScheduleCatchingUp(w, "almanac.new_year", schedule.Yearly(time.January, 2), func() { *runs++ }); err != nil {
			return err
		}
		return world.Once(w, "almanac.founding", func() error { *runs += 100; return nil })
	}}
}

// A scene is played to fill a save with every stock part, each made as a shard makes it.
type scene struct {
	*shardtest.Shard
	t *testing.T
}

func (s *scene) must(err error) {
	s.t.Helper()
	require.NoError(s.t, err)
}

func (s *scene) at(x, y, z int) world.Place {
	return world.Ground(s.World().Map("Felucca"), uo.Point{X: x, Y: y, Z: z})
}

func (s *scene) joinAt(name string, x, y, z int) *shardtest.Player {
	p := s.Join(name)
	p.Teleport(s.at(x, y, z))
	return p
}

// first returns the oldest item of a kind.
func (s *scene) first(kind string) (oldest *world.Item) {
	s.t.Helper()
	for it := range s.World().Items() {
		if it.Is(kind) && (oldest == nil || it.ID() < oldest.ID()) {
			oldest = it
		}
	}
	require.NotNil(s.t, oldest, "there is no %s", kind)
	return oldest
}

// set changes properties as staff do.
func (s *scene) set(o world.Object, properties string) {
	s.t.Helper()
	require.Contains(s.t, s.Command("on "+o.ID().String()+" set "+properties), ": "+strings.Fields(properties)[0]+" = ")
}

// settle makes what lasts.
func (s *scene) settle() {
	s.Advance(time.Minute)
	s.imports()
	s.looks()
	s.fittings()
	s.belongings()
	s.home()
	s.raffles()
	s.work()
	s.altars()
	s.treasures()
	s.games()
	s.voyages()
	s.shelves()
	s.absences()
	s.rescues()
	s.elsewhere()
}

// live changes and deletes some of that, and ends with what lasts seconds.
func (s *scene) live() {
	s.first("gem.ruby").Delete()
	s.must(money.Credit(s.World().Account("Anna"), 234))
	s.spawns()
	s.animals()
	s.fights()
	s.digs()
	s.farms()
	s.crimes()
	s.spells()
	s.wards()
	s.shops()
	s.wars()
	s.complaints()
	s.steering()
	s.moments()
	require.Contains(s.t, s.Command("block 192.0.2.0/24 720h flooding"), "192.0.2.0")
	s.Command("savefrequency 12h 30s")
	s.Command("lockdown counselor")
}

func (s *scene) imports() {
	files := fstest.MapFS{
		"accounts.xml": {Data: []byte(`<accounts><account><username>Ivo</username>
			<cryptPassword>5E-BE-22-94-EC-D0-E0-F0-8E-AB-76-90-D2-A6-EE-69</cryptPassword><flags>1</flags>
			<tags><tag name="BanTime">2025-01-01T12:00:00Z</tag><tag name="BanDuration">2.00:00:00</tag></tags></account></accounts>`)},
		"spawns.json": {Data: []byte(`[{"$type": "Spawner", "location": [600, 600, 0], "map": "Felucca", "count": 1,
			"entries": [{"name": "NoSuchWight", "maxCount": 1, "probability": 100}]}]`)},
		"Felucca/yard.cfg": {Data: []byte("NoSuchOrrery 0x1F1C (Hue=0x33; Name=an orrery; Light=Circle150; Content=Ale; ContentType=Baker; " +
			"PointDest=(510, 500, 0); Substring=om; Range=2; Skill=Magery; Required=71.5; MessageNumber=503382; Delay=00:00:01; SoundID=0x1FE; " +
			"SourceEffect=true; Creatures=true)\n500 500 0\n")},
	}
	_, err := importer.Import(s.t.Context(), s.World(), importer.Options{FS: files, Paths: []string{"."}})
	s.must(err)
}

func (s *scene) looks() {
	p := s.joinAt("Elwin", 900, 900, 0)
	m := p.Mobile
	m.SetRace(uo.Elf)
	m.SetTitle("the Grey")
	m.SetHue(0x3EA)
	m.SetHair(world.Hair{Graphic: 0x203C, Hue: 0x44E})
	m.SetBeard(world.Hair{Graphic: 0x203E, Hue: 0x44F})
	m.SetStatLock(uo.Dex, uo.LockDown)
	m.SetSkill(uo.Hiding, 654)
	m.SetSkillCap(uo.Hiding, 1100)
	m.SetSkillLock(uo.Hiding, uo.LockDown)
	m.Face(uo.West)
	p.Send(&packet.ProfileRequest{Edit: true, Serial: m.Serial(), Text: "Né à Yew. 旅人."})
	champions.Award(m, champions.VerminHorde, 900)
	champions.AwardHarrower(m)
	const toggleTitle = 6210
	p.Choose(m, toggleTitle)
	m.SetHidden(true)
	s.JoinAs(shardtest.Login{Name: "Elsa", Account: "Anna"}).Quit()
	s.Join("Anna").Mobile.SetFemale(true)
}

func (s *scene) fittings() {
	w := s.World()
	left, err := fixtures.NewDoor(w, "door.metal", fixtures.NorthCCW, s.at(800, 800, 0))
	s.must(err)
	right, err := fixtures.NewDoor(w, "door.metal", fixtures.NorthCW, s.at(800, 801, 0))
	s.must(err)
	s.must(fixtures.Pair(left, right))
	fixtures.SetLocked(left, true)
	_, err = fixtures.NewSign(w, 0x0BD2, "The Salty Dog", s.at(802, 800, 0))
	s.must(err)
	s.set(s.NewItem(fixtures.TeleporterKind, 1, s.at(804, 800, 0)), `destination "(810, 800, 0)" destinationMap Trammel creatures true`)
	s.must(fixtures.SetTerms(s.NewItem(fixtures.TeleporterKind, 1, s.at(803, 800, 0)), fixtures.Terms{
		Word: "om", Range: 2, Skill: uo.Magery, Least: 715, Refusal: 503382, Delay: time.Second, Sound: 0x1FE, Sparkles: true,
	}))
	s.set(s.NewItem(fixtures.TeleporterKind, 1, s.at(805, 800, 0)), "off true")
	s.NewItem(fixtures.MoongateKind, 1, s.at(806, 800, 0))
	decorations.FixLight(s.NewItem("light.lamp_post", 1, s.at(808, 800, 0)), true)
	statue := s.NewItem(decorations.StaticKind, 1, s.at(809, 800, 0))
	statue.SetMovable(true)
	statue.SetGlow(29)
	statue.SetHidden(true)

	yes, music := true, 9
	area := func(x0, y0, x1, y1 int) []world.Area { return []world.Area{{Rectangle: image.Rect(x0, y0, x1, y1)}} }
	_, err = regions.Add(w.Map("Felucca"), "town", regions.Spec{Name: "Oldtown", Areas: area(700, 700, 740, 740), Priority: 50, Music: &music, Guarded: &yes, NoHousing: true})
	s.must(err)
	_, err = regions.Add(w.Map("Felucca"), "inn", regions.Spec{Name: "The Inn", Parent: "town", Areas: area(730, 730, 735, 735), NoTravel: true, Inn: true, Dark: true, Go: &uo.Point{X: 731, Y: 732, Z: 5}})
	s.must(err)
}

func (s *scene) belongings() {
	anna := s.Join("Anna")
	s.must(money.Credit(anna.Mobile.Account(), 5_000_000_000))
	_, err := money.NewCheck(s.World(), 77_000, world.Inside(anna.Mobile.Backpack()))
	s.must(err)
	for _, kind := range []string{"gem.ruby", "tool.dye_tub", "deed.potted_plant", "deed.small_bed", "deed.villa"} {
		anna.Give(kind, 1)
	}
	mace := anna.Give("weapon.war_mace", 1)
	mace.SetName("Grond")
	mace.SetHue(0x489)
	arms.SetBonus(mace, 20)
	arms.WearDown(mace, 3)
	s.must(goods.SetLootType(mace, goods.Blessed))

	book := anna.Give("book.blank", 1)
	anna.Use(book)
	anna.Send(&packet.BookCover{Serial: book.Serial(), Title: "Herbs", Author: "Anna"},
		&packet.BookPages{Serial: book.Serial(), Pages: []packet.BookPage{{Number: 1, Lines: []string{"Garlic", "Ginseng"}}}})
	s.set(book, "sealed true")
	s.set(anna.Give("book.spellbook", 1), "spells 9223372036854775813")

	anna.Use(anna.Give("decoration.greeting_card", 1))
	anna.Type("Line 1", "Be well")
	anna.Press("Sign")
	lantern := anna.Give("light.lantern", 1)
	decorations.SetLit(lantern, true)
	s.Advance(time.Minute)
	decorations.SetLit(lantern, false)
	decorations.SetLit(lantern, true)
}

func (s *scene) home() {
	anna := s.joinAt("Anna", 1000, 1006, 0)
	_, err := houses.Build(anna.Mobile, "deed.small_stone_house", s.at(1000, 1000, 0))
	s.must(err)
	sign, bruno := s.first("house.sign"), s.joinAt("Bruno", 1001, 1004, 2)
	anna.Teleport(s.at(1000, 1002, 7))
	anna.Use(sign)
	anna.Press("Rename")
	anna.Type("Name", "Rose Cottage")
	anna.Press("Okay")
	anna.Use(sign)
	anna.Press("Friends")
	anna.Press("Add")
	anna.Target(bruno.Mobile)
	anna.Say("I wish to secure this")
	anna.Target(s.NewItem("container.wooden_chest", 1, s.at(1000, 1001, 7)))
	anna.Check("Only the owner", true)
	anna.Press("Okay")

	pieces, err := decorations.Build(s.World(), "deed.ballot_box", 0, s.at(1001, 1001, 7))
	s.must(err)
	s.set(pieces[0], `topic "A new well?"`)
	bruno.Teleport(s.at(1001, 1002, 7))
	bruno.Use(pieces[0])
	bruno.Press("Vote nay")
	cleo := s.joinAt("Cleo", 1001, 1002, 7)
	cleo.Use(pieces[0])
	cleo.Press("Vote aye")
}

// raffles leaves one that has been won, and one that sells tickets.
func (s *scene) raffles() {
	for i, length := range []time.Duration{time.Minute, 72 * time.Hour} {
		x := 1100 + 100*i
		stone, rita := s.NewItem(raffle.StoneKind, 1, s.at(x, 1100, 0)), s.joinAt([]string{"Rita", "Rolf"}[i], x, 1101, 0)
		s.must(raffle.Open(stone, raffle.Terms{Plot: image.Rect(x, 1110, x+20, 1130), Price: 100, Length: length}))
		s.set(stone, "onExpiry hide")
		rita.Use(stone)
		rita.Press("Yes")
	}
	s.Advance(2 * time.Minute)
}

func (s *scene) work() {
	p := s.joinAt("Smith", 1300, 1300, 0)
	p.Mobile.SetSkill(uo.Blacksmithy, 1000)
	p.Mobile.SetSkill(uo.Mining, 1000)
	s.NewItem("fixture.forge", 1, p.Near(1, 0))
	s.NewItem("fixture.anvil", 1, p.Near(0, 1))
	p.Use(p.Give("tool.shovel", 1))
	p.Target(s.NewItem("resource.ore_vein", 1, p.Near(-1, 0)))
	s.Advance(3 * time.Second)
	p.Give("supply.valorite_ingot", 30)
	p.Use(p.Give("tool.tongs", 1))
	p.Press("Material")
	p.Press("valorite ingot")
	p.Press("Shields")
	p.Press("Details", "buckler")
	p.Press("Make")
	s.Advance(3 * time.Second)
	p.Press("Mark: on")
}

func (s *scene) treasures() {
	p := s.joinAt("Rogue", 2200, 2200, 0)
	box := p.Give("container.lockbox", 1)
	s.NewItem("gem.amber", 2, world.Inside(box))
	s.must(fixtures.FitLock(box, fixtures.Lock{MinDifficulty: 30, MaxDifficulty: 70, Locked: true}))
	s.must(traps.Arm(box, traps.Setting{Trap: "dart", Level: 2, By: p.Mobile}))
	s.set(s.NewItem("trap.saw", 1, p.Near(10, 0)), "off true")
	s.must(chests.SetShop(s.NewItem("chest.treasure_1", 1, p.Near(0, 5)), "baker"))
	katana := p.Give("weapon.katana", 1)
	s.must(arms.SetEnchantment(katana, "damage", 5))
	arms.SetIdentified(katana, false)
	p.Give("wand.heal", 1)
	require.True(s.t, goods.Fill(p.Give("tableware.pitcher", 1), "cider"))
	require.Contains(s.t, s.Command("squelch Rogue"), "cannot talk")
}

func (s *scene) games() {
	p := s.joinAt("Archer", 2300, 2300, 0)
	p.Use(s.NewItem("game.checker_board", 1, p.Near(0, 1)))
	p.Mobile.SetSkill(uo.Archery, 1000)
	for _, layer := range []uo.Layer{uo.LayerOneHand, uo.LayerTwoHands} {
		if it := p.Mobile.Worn(layer); it != nil {
			it.Delete()
		}
	}
	goods.Wear(p.Mobile, "weapon.bow")
	p.Give("supply.arrow", 1)
	p.Use(s.NewItem("pastime.archery_butte", 1, p.Near(-5, 0)))
}

// slayOne kills a creature near an altar, if there is one, and clears away what it leaves.
func (s *scene) slayOne(altar world.Place, by *world.Mobile) (slain *world.Mobile) {
	const tiles = 60
	for slain = range altar.Map().Mobiles(altar.Point(), tiles) {
		break
	}
	if slain == nil {
		return nil
	}
	s.must(combat.Hurt(combat.Wound{Victim: slain, By: by, Amount: 1_000_000}))
	for _, it := range slices.Collect(altar.Map().Items(altar.Point(), tiles)) {
		if !it.Is(altarKind) {
			it.Delete()
		}
	}
	return slain
}

const altarKind = "altar.vermin_horde"

// altars leaves one in its second wave, and one at rest after its champion's fall.
func (s *scene) altars() {
	hero, first, second := s.Join("Hero").Mobile, s.at(1500, 1500, 0), s.at(1500, 2500, 0)
	altar, _ := world.TraitOf[spawners.Altar](s.NewItem(altarKind, 1, first))
	s.NewItem(altarKind, 1, second)
	kills := 0
	for rounds, fallen := 0, false; !fallen; rounds++ {
		require.Less(s.t, rounds, 10_000, "the champion has not come")
		if kills < altar.Waves[0].Kills && s.slayOne(first, hero) != nil {
			kills++
		}
		if m := s.slayOne(second, hero); m != nil {
			fallen = m.Is(altar.Boss)
		} else {
			s.Advance(11 * time.Second)
		}
	}
}

func (s *scene) spawns() {
	sheep := spawners.Entry{Kind: "animal.sheep", Weight: 3, MaxCount: 2}
	spawner, err := spawners.New(s.at(1400, 1400, 0), spawners.Spec{
		Entries: []spawners.Entry{sheep, {Kind: "reagent.garlic", MaxCount: 2}}, Count: 4, Range: 3, HomeRange: 5, Team: 2, MinDelay: 10 * time.Minute, MaxDelay: 20 * time.Minute,
	})
	s.must(err)
	s.Advance(15 * time.Second)
	spawners.SpawnOf(spawner)[0].(*world.Mobile).Delete()
}

func (s *scene) animals() {
	p := s.joinAt("Tamer", 1600, 1600, 0)
	p.Mobile.SetSkill(uo.AnimalTaming, 1000)
	p.Mobile.SetSkill(uo.AnimalLore, 1000)
	tame := func(kind string) *world.Mobile {
		m := s.NewMobile(kind, p.Near(1, 0))
		s.must(followers.SetMaster(m, p.Mobile))
		return m
	}
	s.must(mounts.Ride(p.Mobile, tame("animal.horse")))
	followers.Park(tame("animal.cat"))
	dog := tame("animal.dog")
	dog.SetName("Rex")
	creatures.SetHome(dog, dog.Position(), 4)
	p.Say("Rex stay")
	tame("animal.pig").SetName("Ham")
	p.Say("Ham follow")
	p.Target(dog)
}

// absences leaves a player logged out, with a pet that waits, one that was released, and a notice.
func (s *scene) absences() {
	p := s.joinAt("Abel", 1650, 1650, 0)
	for range 2 {
		s.must(followers.SetMaster(s.NewMobile("animal.dog", p.Near(1, 0)), p.Mobile))
	}
	followers.Release(followers.Of(p.Mobile)[0])
	p.Quit()
	s.Advance(5 * time.Minute)
	p.Mobile.Notify("A parcel is in your bank box.")
}

func (s *scene) fights() {
	killer, victim := s.joinAt("Kurt", 1700, 1700, 0), s.joinAt("Vera", 1701, 1700, 0)
	murders.Set(killer.Mobile, murders.Counts{Short: 5, Long: 6})
	s.Advance(time.Second)
	murders.Report(killer.Mobile, victim.Mobile)
	victim.Mobile.SetHair(world.Hair{Graphic: 0x203C, Hue: 0x44E})
	victim.Mobile.SetBeard(world.Hair{Graphic: 0x203E, Hue: 0x44F})
	victim.Mobile.Face(uo.East)
	combat.Kill(victim.Mobile)
	s.must(combat.Hurt(combat.Wound{Victim: s.NewMobile("monster.mongbat", killer.Near(0, 1)), By: killer.Mobile, Amount: 1000}))
	s.Advance(time.Second)
	killer.Quit()
}

func (s *scene) spells() {
	p := s.joinAt("Mage", 1800, 1800, 0)
	m := p.Mobile
	m.SetSkill(uo.Magery, 1200)
	m.SetStat(uo.Int, 100)
	cast := func(spell string, at world.Object) {
		m.SetVital(uo.Mana, 100)
		s.must(magic.Cast(m, spell, at))
		s.Advance(4 * time.Second)
	}
	stone := p.Give("magic.rune", 1)
	cast("mark", stone)
	s.set(stone, "label Home")
	cast("night_sight", m)
	cast("air_elemental", nil)
	cast("fire_field", s.NewItem("gem.amber", 1, p.Near(5, 0)))
	effects.Lay(m, effects.Effect{
		Source: "potion.str", Group: "potion", Duration: time.Minute, OutlastsDeath: true,
		Bonus: effects.Bonus{Str: 10, Skills: map[uo.Skill]int{uo.Hiding: 5}, Armour: 3, Resist: uo.Resistances{Fire: 20}, Luck: 7},
		Guise: world.Guise{Hue: new(uo.Hue(0x21)), Hair: &world.Hair{Graphic: 0x203C, Hue: 0x44E}},
	})
}

func (s *scene) moments() {
	tom, tina := s.joinAt("Tom", 1900, 1900, 0), s.joinAt("Tina", 1901, 1900, 0)
	tom.Send(&packet.HelpButton{})
	tom.Press("Other")
	tom.Type("The trouble", "I am stuck.")
	tom.Press("Page the staff")
	door, err := fixtures.NewDoor(s.World(), "door.light_wood", fixtures.NorthCW, tom.Near(0, 1))
	s.must(err)
	tom.Use(door)
	tom.Drop(tom.Give("gem.diamond", 7), tina.Mobile)
	s.must(combat.Hurt(combat.Wound{By: tom.Mobile, Victim: tina.Mobile, Amount: 3, Poison: combat.PoisonRegular}))

	s.slayOne(s.at(1500, 1500, 0), tom.Mobile)
	novice := s.joinAt("Nina", 2100, 2100, 0)
	novice.Use(novice.Give("food.cake", 1))
	for skill := range uo.Skill(uo.SkillCount) {
		novice.Mobile.SetSkill(skill, 0)
	}
	novice.Use(s.NewItem("pastime.training_dummy", 1, novice.Near(1, 0)))

	outlaw := s.joinAt("Otto", 710, 710, 0)
	combat.Incriminate(outlaw.Mobile)
	outlaw.Say("guards")
	bomber := s.joinAt("Bert", 2000, 2000, 0)
	bomber.Use(bomber.Give("potion.lesser_explosion", 1))
}
