package produce_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/renown"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A farmer has an empty backpack, but for a dagger.
type farmer struct {
	*shardtest.Player
	s      *shardtest.Shard
	dagger *world.Item
}

func farm(t *testing.T, more ...engine.Plugin) *farmer {
	return farmWith(t, shardtest.Options{}, more...)
}

func farmWith(t *testing.T, o shardtest.Options, more ...engine.Plugin) *farmer {
	t.Parallel()
	s := o.New(t, append(more, standard.Plugin())...)
	f := &farmer{Player: s.Join("Anna"), s: s}
	for it := range f.Mobile.Backpack().Contents() {
		it.Delete()
	}
	f.dagger = f.Give("weapon.dagger", 1)
	return f
}

func (f *farmer) count(kind string) int { return goods.Count(f.Mobile.Backpack(), kind) }

// apply uses an item on something, and returns what the farmer is told.
func (f *farmer) apply(it *world.Item, on world.Object) string {
	f.Use(it)
	f.Journal()
	f.Target(on)
	return f.Journal()
}

func (f *farmer) restart() {
	f.s.Restart()
	f.Player, f.dagger = f.s.Join("Anna"), f.s.Item(f.dagger)
}

func (f *farmer) kill(m *world.Mobile) (corpse *world.Item) {
	world.On(f.s.World(), func(e *combat.Died) { corpse = e.Corpse })
	combat.Kill(m)
	return corpse
}

func (f *farmer) beside(kind string) *world.Mobile {
	m := f.s.NewMobile(kind, f.Near(1, 0))
	m.SetFrozen(true)
	return m
}

func TestACorpseIsCarvedOnce(t *testing.T) {
	for kind, want := range map[string]map[string]int{
		"animal.cow":        {"food.raw_ribs": 8, "supply.hide": 12},
		"animal.eagle":      {"food.raw_bird": 1, "supply.feather": 36},
		"animal.sheep":      {"food.raw_lamb_leg": 3, "supply.wool": 2},
		"monster.lizardman": {"food.raw_ribs": 1, "supply.spined_hide": 12},
		"monster.drake":     {"food.raw_ribs": 10, "supply.horned_hide": 20},
		"monster.dragon":    {"supply.barbed_hide": 20, "supply.red_scales": 3, "supply.yellow_scales": 4},
	} {
		t.Run(kind, func(t *testing.T) {
			f := farm(t)
			corpse := f.kill(f.beside(kind))
			for yield := range want {
				require.Zero(t, goods.Count(corpse, yield), "it is no loot")
			}
			f.restart()
			require.Contains(t, f.apply(f.dagger, f.s.Item(corpse)), "You carve the corpse.")
			f.restart()
			require.Contains(t, f.apply(f.dagger, f.s.Item(corpse)), "You see nothing useful")
			for yield, amount := range want {
				require.Equal(t, amount, goods.Count(f.s.Item(corpse), yield), yield)
			}
		})
	}
}

// In ServUO#2950 a bonded pet was killed and raised over and over for what its deaths gave.
func TestAPetOrASkeletonGivesNothing(t *testing.T) {
	f := farm(t)
	cow := f.beside("animal.cow")
	require.NoError(t, followers.SetMaster(cow, f.Mobile))
	for _, m := range []*world.Mobile{cow, f.beside("monster.skeleton")} {
		require.Contains(t, f.apply(f.dagger, f.kill(m)), "You see nothing useful")
	}
}

func TestCarvingAPersonIsLooting(t *testing.T) {
	f := farm(t)
	bruno := f.s.Join("Bruno")
	bruno.Teleport(f.Near(1, 0))
	gems := bruno.Give("gem.ruby", 3)
	corpse := f.kill(bruno.Mobile)

	law.SetMap(f.Mobile.Map(), law.Local{Fights: law.Forbidden})
	require.Contains(t, f.apply(f.dagger, corpse), "You have no right to carve that corpse.")
	law.SetMap(f.Mobile.Map(), law.Local{Fights: law.Criminal})
	require.Contains(t, f.apply(f.dagger, corpse), "You cut the body to pieces.")
	require.True(t, combat.IsCriminal(f.Mobile))
	require.Equal(t, -70, renown.Karma(f.Mobile))
	require.Contains(t, f.apply(f.dagger, corpse), "You see nothing useful")

	var parts []string
	for it := range f.Mobile.Map().Items(corpse.Position(), 0) {
		parts = append(parts, it.Name())
	}
	require.ElementsMatch(t, []string{"the corpse of Bruno", "the head of Bruno", "torso", "left arm", "right arm", "left leg", "right leg"}, parts)
	require.Equal(t, uo.Graphic(0x0ECA), corpse.Graphic())
	require.True(t, gems.Within(corpse))
}

func TestWoolGrowsAgainInThreeHours(t *testing.T) {
	f := farm(t)
	sheep := f.beside("animal.sheep")
	require.Contains(t, f.apply(f.dagger, sheep), "You place the gathered wool")
	require.Equal(t, uo.Body(0xDF), sheep.Body())
	f.restart()
	sheep = f.s.Mobile(sheep)
	sheep.SetFrozen(true)
	f.s.Advance(3*time.Hour - time.Minute)
	require.Contains(t, f.apply(f.dagger, sheep), "not yet ready")
	f.s.Advance(time.Minute)
	require.NoError(t, sheep.Teleport(sheep.Map(), f.Near(0, 1).Point()))
	require.Equal(t, uo.Body(0xCF), sheep.Body())
	f.apply(f.dagger, sheep)
	require.Equal(t, 4, f.count("supply.wool"))

	corpse := f.kill(sheep)
	f.apply(f.dagger, corpse)
	require.Equal(t, []int{3, 0}, []int{goods.Count(corpse, "food.raw_lamb_leg"), goods.Count(corpse, "supply.wool")})
}

func TestKindlingAndSteaks(t *testing.T) {
	f := farm(t)
	tree, logs := f.s.NewItem("resource.tree", 1, f.Near(1, 0)), f.Give("supply.log", 3)
	f.apply(f.dagger, tree)
	require.Contains(t, f.apply(f.dagger, logs), "You must wait")
	f.s.Advance(2 * time.Second)
	f.apply(f.dagger, logs)
	f.apply(f.dagger, f.Give("food.fish", 3))
	require.Equal(t, []int{2, 2, 0, 12}, []int{f.count("supply.kindling"), logs.Amount(), f.count("food.fish"), f.count("food.raw_fish_steak")})
	require.Contains(t, f.apply(f.dagger, f.Mobile), "You can't use a bladed item on that!")
}

func TestAnAxeHasOneCursorForAllItsUses(t *testing.T) {
	f := farm(t)
	f.Mobile.SetSkill(uo.Lumberjacking, 1000)
	axe, corpse := f.Give("weapon.hatchet", 1), f.kill(f.beside("animal.cow"))
	f.Journal()
	f.Use(axe)
	require.Equal(t, "What will you use the hatchet on?", f.Journal())
	f.Target(corpse)
	f.apply(axe, f.s.NewItem("resource.tree", 1, f.Near(0, 1)))
	f.s.Advance(2 * time.Second)
	require.Equal(t, []int{12, 10}, []int{goods.Count(corpse, "supply.hide"), f.count("supply.log")})
}

func TestASwordWithAUseOfItsOwnKeepsIt(t *testing.T) {
	f := farm(t, engine.Plugin{Name: "singing", Configure: func(s *engine.Setup) error {
		s.EditItem("weapon.katana", func(k *world.ItemKind) {
			k.Hooks = append(k.Hooks, world.Handle(func(e *world.Use) { e.By.Tell("It sings.") }))
		})
		return nil
	}})
	f.Journal()
	f.Use(f.Give("weapon.katana", 1))
	require.Equal(t, "It sings.", f.Journal())
	require.False(t, f.Targeting())
}
