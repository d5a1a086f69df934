package crafting_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/crafting"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const iron, work = "supply.iron_ingot", 2 * time.Second

// A smith stands at a forge and an anvil, with nothing but tongs.
type smith struct {
	*shardtest.Player
	s            *shardtest.Shard
	tongs, forge *world.Item
}

func smithy(t *testing.T, skill int, more ...engine.Plugin) smith {
	t.Parallel()
	s := shardtest.Options{Set: []string{"skills.gain_rate=0"}}.New(t, append(more, standard.Plugin())...)
	f := smith{Player: s.Join("Anna"), s: s}
	for it := range f.Mobile.Backpack().Contents() {
		it.Delete()
	}
	f.Mobile.SetSkill(uo.Blacksmithy, 10*skill)
	f.tongs, f.forge = f.Give("tool.tongs", 1), s.NewItem("fixture.forge", 1, f.Near(1, 0))
	s.NewItem("fixture.anvil", 1, f.Near(0, 1))
	return f
}

func (f smith) count(kind string) int { return goods.Count(f.Mobile.Backpack(), kind) }

func (f smith) find(kind string) (last *world.Item) {
	for it := range f.Mobile.Backpack().Contents() {
		if it.Is(kind) {
			last = it
		}
	}
	return last
}

func TestSuccessTakesAllAndFailureHalfUntilTheToolWearsOut(t *testing.T) {
	f := smithy(t, 53) // half way through a longsword's range
	f.Give(iron, 1000)
	f.Use(f.tongs)
	f.Press("longsword")
	for range 49 {
		f.s.Advance(work)
		f.Press("Make last")
	}
	f.s.Advance(work)
	require.True(t, f.tongs.Deleted())
	require.Empty(t, f.Gumps())
	made := f.count("weapon.longsword")
	require.InDelta(t, 25, made, 10)
	require.Equal(t, 1000-12*made-6*(50-made), f.count(iron))
	require.Zero(t, arms.Bonus(f.find("weapon.longsword")))
}

func TestAMastersWorkHasHerMarkAndItsMetalsColourAfterARestart(t *testing.T) {
	f := smithy(t, 100)
	f.Give("supply.valorite_ingot", 30)
	f.Use(f.tongs)
	f.Press("Material")
	f.Press("valorite ingot")
	f.Press("Shields")
	f.Press("Details", "buckler")
	f.Press("Make")
	f.s.Advance(work)
	f.Press("Mark: on")
	f.Press("Make last")

	f.s.Restart()
	f.Player = f.s.Join("Anna")
	f.s.Advance(work)
	require.Equal(t, 20, f.count("supply.valorite_ingot"), "work that is cut short costs nothing")
	shield := f.find("shield.buckler")
	require.Equal(t, uo.Hue(0x8AB), shield.Hue())
	require.Equal(t, 20+40, arms.Bonus(shield))
	require.Contains(t, f.Tooltip(shield), "made from valorite ingot\nexceptional\ncrafted by Anna")
	f.Use(f.s.Item(f.tongs))
	f.Press("Make last")
	f.s.Advance(work)
	require.Equal(t, 10, f.count("supply.valorite_ingot"))
	require.NotContains(t, f.Tooltip(f.find("shield.buckler")), "Anna")

	f.Mobile.SetSkill(uo.Blacksmithy, 989)
	f.Press("Make last")
	require.Contains(t, f.Journal(), "You lack the skill to work that material.")
}

func TestAllIsCheckedOnTheReplyAndWhenTheWorkEnds(t *testing.T) {
	for name, spoil := range map[string]func(smith){
		"walks off":      func(f smith) { f.Teleport(f.Near(-3, 0)) },
		"forge goes":     func(f smith) { f.forge.Delete() },
		"drops tool":     func(f smith) { f.DropAt(f.tongs, f.Mobile.Position()) },
		"dies":           func(f smith) { f.Mobile.Die(nil) },
		"loses skill":    func(f smith) { f.Mobile.SetSkill(uo.Blacksmithy, 100) },
		"loses an ingot": func(f smith) { _ = f.find(iron).SetAmount(7) },
		"is vetoed":      func(f smith) { world.On(f.s.World(), func(e *crafting.Craft) { e.Deny("No.") }) },
	} {
		for _, when := range []string{"before", "during"} {
			t.Run(name+" "+when, func(t *testing.T) {
				f := smithy(t, 100)
				f.Give(iron, 8)
				f.Use(f.tongs)
				if when == "during" {
					f.Press("katana")
				}
				spoil(f)
				had := f.count(iron)
				if when == "before" {
					f.Press("katana")
				}
				f.s.Advance(work)
				require.Zero(t, f.count("weapon.katana"))
				require.Equal(t, had, f.count(iron))
			})
		}
	}
}

func TestTwoToolsDoNotMakeTwoJobs(t *testing.T) {
	f := smithy(t, 100)
	f.Give(iron, 30)
	hammer := f.Give("tool.smith_hammer", 1)
	f.Use(f.tongs)
	f.Use(hammer)
	require.Len(t, f.Gumps(), 1)
	f.Press("dagger")
	f.Use(f.tongs)
	f.Press("dagger")
	require.Contains(t, f.Journal(), "You are already at work.")
	f.s.Advance(work)
	require.Equal(t, []int{1, 27}, []int{f.count("weapon.dagger"), f.count(iron)})
}

func TestRepair(t *testing.T) {
	f := smithy(t, 100)
	f.Use(f.tongs)
	repair := func(it *world.Item) (left int) {
		f.Press("Repair")
		f.Target(it)
		left, _ = arms.Durability(it)
		return left
	}
	sword, bow := f.Give("weapon.katana", 1), f.Give("weapon.bow", 1)
	arms.WearDown(sword, 45)
	arms.WearDown(bow, 10)
	require.Equal(t, 50, repair(bow), "a smith makes no bows")
	f.Mobile.SetSkill(uo.Blacksmithy, 100)
	require.Equal(t, 44, repair(sword))
	f.Mobile.SetSkill(uo.Blacksmithy, 1000)
	require.Equal(t, 90, repair(sword))
}

func TestSmelting(t *testing.T) {
	f := smithy(t, 0)
	f.Mobile.SetSkill(uo.Mining, 500)
	ore, gold := f.Give("supply.iron_ore", 5), f.Give("supply.gold_ore", 4)
	f.Use(ore)
	f.TargetGround(f.Near(-1, 0).Point(), 0x0FB1)
	require.Contains(t, f.Journal(), "That is not a forge.", "no file says that the static is there")
	f.Use(ore)
	f.Target(f.forge)
	require.Equal(t, []int{0, 10}, []int{f.count("supply.iron_ore"), f.count(iron)})
	f.Use(gold)
	f.Target(f.forge)
	require.Contains(t, f.Journal(), "You have no idea how to smelt this ore.")
	f.Mobile.SetSkill(uo.Mining, 601)
	f.Use(gold)
	f.Target(f.forge)
	require.Equal(t, 2, gold.Amount())
}

func TestStaticsServeAsForgeAndAnvil(t *testing.T) {
	t.Parallel()
	forge := uo.Point{X: 5446, Y: 1153}
	files := shardtest.ClientFiles{Statics: map[uo.Point]uo.Graphic{forge: 0x197A, {X: 5445, Y: 1155}: 0x0FAF}}
	s := shardtest.Options{Set: []string{files.Setting(t)}}.New(t, standard.Plugin())
	f := smith{Player: s.Join("Anna")}
	f.Mobile.SetSkill(uo.Mining, 1000)
	f.Use(f.Give("supply.iron_ore", 2))
	f.TargetGround(forge, 0x197A)
	require.Contains(t, f.Journal(), "You smelt the ore into 4 ingots.")
	tongs := f.Give("tool.tongs", 1)
	f.Use(tongs)
	require.Len(t, f.Gumps(), 1)
	f.Teleport(f.Near(0, -1))
	f.Use(tongs)
	require.Contains(t, f.Journal(), "You must be near an anvil.")
}

func TestCarpentryAndCloth(t *testing.T) {
	f := smithy(t, 0)
	f.Mobile.SetSkill(uo.Carpentry, 500)
	f.Give("supply.board", 9)
	f.Give("supply.log", 1)
	f.Use(f.Give("tool.saw", 1))
	for _, press := range []string{"Timber", "board", "Containers", "wooden box"} {
		f.Press(press)
		f.s.Advance(work)
	}
	require.Equal(t, []int{1, 0}, []int{f.count("container.wooden_box"), f.count("supply.board")})
	f.Use(f.Give("tool.scissors", 1))
	f.Target(f.Give("supply.cloth", 7))
	require.Equal(t, []int{7, 0}, []int{f.count("supply.bandage"), f.count("supply.cloth")})
}
