package main

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/mounts"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A life is one player in the camp. It reads the world to find its way, but
// changes it only by what a client sends.
type life struct {
	*shardtest.Player
	t *testing.T
	s *shardtest.Shard
}

// until repeats something that takes luck.
func (l life) until(what string, done func() bool, try func()) {
	l.t.Helper()
	for tries := 0; !done(); tries++ {
		if tries == 400 {
			journal := l.Journal()
			l.t.Fatalf("never managed to %s, at %v; the journal ends with %q", what, l.Mobile.Position(), journal[max(0, len(journal)-600):])
		}
		try()
	}
}

// step goes towards a point, and round whoever is in the way.
func (l life) step(to uo.Point) {
	if d := l.Mobile.Position().Toward(to); l.Walk(d, 1) == 0 && l.Walk((d+1)%8, 1) == 0 {
		l.s.Advance(5 * time.Second)
	}
}

func (l life) approach(where func() uo.Point, within int) {
	l.t.Helper()
	l.until("get there", func() bool { return l.Mobile.Position().Distance(where()) <= within }, func() { l.step(where()) })
}

func nearest[O interface {
	world.Object
	Is(string) bool
}](l life, all func(func(O) bool), kind string) (best O) {
	l.t.Helper()
	least := 1000
	for o := range all {
		if d := l.Mobile.Position().Distance(o.Position()); o.Is(kind) && d < least {
			best, least = o, d
		}
	}
	require.Less(l.t, least, 1000, "there is no %s", kind)
	return best
}

func (l life) visit(kind string) *world.Mobile {
	m := nearest(l, l.s.World().Mobiles(), kind)
	l.approach(m.Position, 2)
	return m
}

func (l life) goTo(kind string) *world.Item {
	it := nearest(l, l.s.World().Items(), kind)
	l.approach(it.Position, 1)
	return it
}

func (l life) has(kind string) int { return goods.Count(l.Mobile.Backpack(), kind) }

func (l life) packed(match func(*world.Item) bool) *world.Item {
	for it := range l.Mobile.Backpack().AllContents() {
		if match(it) {
			return it
		}
	}
	return nil
}

func (l life) item(kind string) *world.Item {
	return l.packed(func(it *world.Item) bool { return it.Is(kind) })
}

func (l life) gold() int64 { return money.FundsOf(l.Mobile).Total() }

func (l life) fight(foe *world.Mobile, over func() bool) {
	l.until("end the fight", over, func() {
		if l.Mobile.Position().Distance(foe.Position()) > 1 {
			l.step(foe.Position())
			return
		}
		l.Send(&packet.WarMode{On: true}, &packet.Attack{Target: foe.Serial()})
		l.s.Advance(2 * time.Second)
	})
	l.Send(&packet.WarMode{})
}

func (l life) smithASword() *world.Item {
	vein, ingots := l.goTo("resource.ore_vein"), l.has("supply.iron_ingot")
	isOre := func(it *world.Item) bool { return strings.HasSuffix(it.Name(), " ore") }
	l.until("make ingots", func() bool { return l.has("supply.iron_ingot") > ingots }, func() {
		l.approach(vein.Position, 2)
		l.until("mine", func() bool { return l.packed(isOre) != nil }, func() {
			l.Use(l.item("weapon.pickaxe"))
			l.Target(vein)
			l.s.Advance(2 * time.Second)
		})
		forge := l.goTo("fixture.forge")
		l.Use(l.packed(isOre))
		l.Target(forge)
	})
	l.Use(l.item("tool.tongs"))
	l.until("smith", func() bool { return l.has("weapon.cutlass") > 0 }, func() {
		l.Press("cutlass")
		l.s.Advance(2 * time.Second)
	})
	l.CloseGump()
	return l.item("weapon.cutlass")
}

func (l life) tameAndRide() *world.Mobile {
	horse := l.visit("animal.horse")
	l.until("tame", func() bool { return followers.Master(horse) == l.Mobile }, func() {
		l.approach(horse.Position, 1)
		if l.Send(&packet.UseSkill{Skill: uo.AnimalTaming}); l.Targeting() {
			l.Target(horse)
		}
		for range 15 {
			l.approach(horse.Position, 1)
			l.s.Advance(time.Second)
		}
	})
	l.Use(horse)
	require.Equal(l.t, world.Object(horse), mounts.Of(l.Mobile))
	return horse
}

func TestAWholeLife(t *testing.T) {
	s := shardtest.New(t, standard.Plugin(), camp())
	anna := life{s.JoinAs(shardtest.Login{Name: "Anna", Character: packet.CreateCharacter{Str: 60, Dex: 20, Int: 10, Skills: [4]packet.StartingSkill{
		{Skill: uo.Blacksmithy, Value: 45}, {Skill: uo.Mining, Value: 20}, {Skill: uo.AnimalTaming, Value: 45}, {Skill: uo.Swordsmanship, Value: 10},
	}}}), t, s}
	m := anna.Mobile

	sword := anna.smithASword()
	anna.Sell(anna.visit("townsfolk.blacksmith"), sword, 1)
	require.True(t, sword.Deleted())
	require.EqualValues(t, 1012, anna.gold())
	anna.Choose(anna.visit("townsfolk.mage"), 6103)
	anna.Buy(map[string]int{"garlic": 10, "ginseng": 10})
	require.Equal(t, []int{952, 10}, []int{int(anna.gold()), anna.has("reagent.garlic")})

	mongbat := anna.visit("monster.mongbat")
	anna.fight(mongbat, mongbat.Deleted)
	corpse := anna.goTo(combat.CorpseKind)
	anna.Use(corpse)
	for it := range corpse.Contents() {
		anna.Drop(it, m)
	}
	require.Greater(t, anna.gold(), int64(952))
	require.False(t, combat.IsCriminal(m))

	// She banks her gold before she tries an elemental, and leaves the rest on her corpse.
	anna.visit("townsfolk.banker")
	anna.Say("bank")
	anna.until("bank", func() bool { return anna.has(goods.GoldKind) == 0 }, func() { anna.Drop(anna.item(goods.GoldKind), m.Worn(uo.LayerBank)) })
	savings := anna.gold()
	elemental := nearest(anna, s.World().Mobiles(), "monster.earth_elemental")
	anna.fight(elemental, m.Dead)
	anna.visit("townsfolk.healer")
	anna.Press("Yes")
	require.False(t, m.Dead())
	require.Equal(t, []int64{savings, 0}, []int64{anna.gold(), int64(anna.has("reagent.garlic"))})

	horse := anna.tameAndRide()

	// A rich man pays handsomely for an apple.
	anna.Choose(anna.visit("townsfolk.provisioner"), 6103)
	anna.Buy(map[string]int{"apple": 1})
	bruno, apple := life{s.Join("Bruno"), t, s}, anna.item("food.apple")
	require.NoError(t, money.Deposit(bruno.Mobile, 50000))
	bruno.approach(m.Position, 1)
	anna.Drop(apple, bruno.Mobile)
	his, hers := shardtest.Received[*packet.TradeOpen](bruno.Player)[0].Box, shardtest.Received[*packet.TradeOpen](anna.Player)[0].Box
	bruno.Send(&packet.TradeOfferGold{TradeFunds: packet.TradeFunds{Box: his, Gold: 45000}}, &packet.TradeAccept{Box: his, Accepted: true})
	anna.Send(&packet.TradeAccept{Box: hers, Accepted: true})
	require.Equal(t, []int64{savings - 3 + 45000, 1}, []int64{anna.gold(), int64(bruno.has("food.apple"))})

	anna.Choose(anna.visit("townsfolk.architect"), 6103)
	anna.Buy(map[string]int{s.World().ItemKind("deed.small_stone_house").Name: 1})
	plot := uo.Point{X: campX - 30, Y: campY + 25}
	anna.approach(func() uo.Point { return plot }, 8)
	anna.Use(anna.item("deed.small_stone_house"))
	anna.TargetGround(plot, 0)
	inside := uo.Point{X: plot.X, Y: plot.Y - 4}
	require.Equal(t, houses.Owner, houses.RankOf(houses.At(m.Map(), inside), m), anna.Journal())

	portrait := func(l life) (lines []string) {
		m := l.Mobile
		lines = append(lines, m.Feet().String(), money.Format(l.gold()), mounts.Of(m).ID().String(), houses.RankOf(houses.At(m.Map(), inside), m).String())
		for it := range m.Equipment() {
			for _, thing := range append(slices.Collect(it.AllContents()), it) {
				lines = append(lines, thing.String()+l.Tooltip(thing))
			}
		}
		for skill := range uo.Skill(uo.SkillCount) {
			lines = append(lines, money.Format(int64(m.Skill(skill).Value)))
		}
		slices.Sort(lines)
		return lines
	}
	before := portrait(anna)
	s.Restart()
	anna.Player = s.Join("Anna")
	require.Equal(t, before, portrait(anna))
	anna.Use(anna.Mobile)
	require.True(t, s.Mobile(horse).InWorld())
	require.Same(t, anna.Mobile, followers.Master(s.Mobile(horse)))
	require.Equal(t, 1, goods.Count(s.Join("Bruno").Mobile.Backpack(), "food.apple"))
}
