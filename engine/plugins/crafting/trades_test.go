package crafting_test

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/crafting"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// takeUp gives the smith another trade, and opens its gump.
func (f smith) takeUp(skill uo.Skill, points int, tool string) {
	f.Mobile.SetSkill(skill, 10*points)
	f.Use(f.Give(tool, 1))
}

// make presses some buttons, waits for the work, and returns what the smith is told.
func (f smith) make(buttons ...string) string {
	f.Journal()
	for _, label := range buttons {
		f.Press(label)
	}
	f.s.Advance(work)
	return f.Journal()
}

func (f smith) counts(kinds ...string) (all []int) {
	for _, kind := range kinds {
		all = append(all, f.count(kind))
	}
	return all
}

func (f smith) cut(it *world.Item) string {
	f.Use(f.Give("tool.scissors", 1))
	f.Journal()
	f.Target(it)
	return f.Journal()
}

func (f smith) alwaysFail() {
	crafting.RulesOf(f.s.World()).Chance = func(crafting.Work) float64 { return 1e-12 }
}

func TestAFletcherUsesAllTheMaterialAtOnce(t *testing.T) {
	f := smithy(t, 0)
	f.takeUp(uo.Fletching, 40, "tool.fletchers_tools")
	f.Give("supply.log", 190) // which leaves no room for as many shafts beside them
	f.Give("supply.feather", 150)
	f.make("Materials", "shaft")
	f.make("Ammunition", "arrow")
	require.Equal(t, []int{0, 40, 0, 150}, f.counts("supply.log", "supply.shaft", "supply.feather", "supply.arrow"))
	require.Equal(t, "You lack the materials: 1 feather.", f.make("bolt"))

	f.alwaysFail()
	f.Give("supply.feather", 10)
	f.make("bolt")
	require.Equal(t, []int{35, 5, 0}, f.counts("supply.shaft", "supply.feather", "supply.bolt"))
}

// In ServUO#639 a failure used up as much as a success, in every trade.
func TestAFailureLosesHalfOfEachMaterial(t *testing.T) {
	f := smithy(t, 0)
	f.alwaysFail()
	f.Mobile.SetSkill(uo.Blacksmithy, 750)
	f.takeUp(uo.Carpentry, 100, "tool.saw")
	f.Give("supply.board", 5)
	f.Give(iron, 150)
	require.Contains(t, f.make("Workshop", "anvil deed"), "You fail")
	require.Equal(t, []int{3, 75}, f.counts("supply.board", iron))
}

func TestASecondSkillAndLogsForBoards(t *testing.T) {
	f := smithy(t, 0)
	f.takeUp(uo.Carpentry, 100, "tool.saw")
	f.Give("supply.board", 20)
	f.Give("supply.log", 8)
	f.Give("supply.cloth", 10)
	f.Mobile.SetSkill(uo.Tailoring, 649)
	require.Equal(t, "That also takes 65 points of Tailoring.", f.make("Workshop", "dress form"))
	f.Mobile.SetSkill(uo.Tailoring, 650)
	f.make("dress form")
	require.Equal(t, []int{1, 0, 3, 0}, f.counts("decoration.dress_form", "supply.board", "supply.log", "supply.cloth"))
}

func TestDoughTakesOneDraughtAndBreadAnOven(t *testing.T) {
	f := smithy(t, 0)
	f.takeUp(uo.Cooking, 100, "tool.rolling_pin")
	f.Give("food.flour", 1)
	f.Give("drink.pitcher_of_ale", 1)
	require.Equal(t, "You need some water in a pitcher or the like.", f.make("dough"))
	water := f.Give("drink.pitcher_of_water", 1)
	f.make("dough")
	require.Contains(t, f.Tooltip(water), "4 of 5 draughts")
	require.Equal(t, "You must be near an oven.", f.make("Baking", "bread"))
	f.s.NewItem("decoration.static", 1, f.Near(-1, 0)).SetGraphic(0x092C)
	f.make("bread")
	require.Equal(t, []int{0, 0, 1}, f.counts("food.flour", "food.dough", "food.bread"))
}

// In ServUO#5 goza mats did not keep the hue of their cloth.
func TestClothesKeepTheDyeOfTheirClothAndGiveItBack(t *testing.T) {
	const red = 33
	f := smithy(t, 0)
	bolt := f.Give("supply.bolt_of_cloth", 1)
	bolt.SetHue(red)
	require.Equal(t, "You cut it up: 50 cloth.", f.cut(bolt))
	f.takeUp(uo.Tailoring, 100, "tool.sewing_kit")
	for range 3 {
		f.make("Clothes", "Next", "robe")
	}
	robe := f.find("clothing.robe")
	require.EqualValues(t, red, robe.Hue())
	f.cut(robe)
	require.Equal(t, 2+8, f.find("supply.cloth").Amount(), "it joins the red pile")

	f.Give("supply.cloth", 6)
	f.make("robe")
	require.Zero(t, f.find("clothing.robe").Hue(), "of mixed cloth")
}

// In ServUO#4824 cutting up cloth armour gave leather.
func TestScissorsGiveBackWhatAThingWasMadeOf(t *testing.T) {
	f := smithy(t, 0)
	f.cut(f.Give("supply.barbed_hide", 8))
	f.Give("supply.barbed_hide", 4)
	f.takeUp(uo.Tailoring, 100, "tool.sewing_kit")
	f.make("Leather", "Material", "barbed leather", "Next", "leather chest")
	chest := f.find("armour.leather_chest")
	require.EqualValues(t, 0x1C1, chest.Hue())
	require.Contains(t, []int{40, 60}, arms.Bonus(chest))
	require.Equal(t, []int{0, 0}, f.counts("supply.barbed_hide", "supply.barbed_leather"))

	require.Equal(t, "You cut it up: 6 barbed leather.", f.cut(chest))
	require.Equal(t, "You cut it up: 1 leather.", f.cut(f.Give("armour.leather_chest", 1)))
	require.Equal(t, "You cut it up: 1 cloth.", f.cut(f.Give("clothing.robe", 1)))
	for _, kind := range []string{"clothing.sandals", "armour.bone_chest", "armour.plate_chest", "supply.leather"} {
		require.Contains(t, f.cut(f.Give(kind, 1)), "Scissors can not be used", kind)
	}
}

func TestArmsAreSmeltedBackToIngots(t *testing.T) {
	f := smithy(t, 100)
	smelt := func(it *world.Item) string {
		f.Press("Smelt")
		f.Journal()
		f.Target(it)
		return f.Journal()
	}
	f.Give("supply.gold_ingot", 12)
	f.Use(f.tongs)
	f.make("Material", "gold ingot", "longsword")
	f.Mobile.SetSkill(uo.Mining, 849)
	require.Equal(t, "You have no idea how to work this metal.", smelt(f.find("weapon.longsword")))
	f.Mobile.SetSkill(uo.Mining, 850)
	smelt(f.find("weapon.longsword"))
	smelt(f.Give("armour.plate_chest", 1))
	require.Equal(t, []int{0, 0, 6, 1}, f.counts("weapon.longsword", "armour.plate_chest", "supply.gold_ingot", iron))
	for _, it := range []*world.Item{f.tongs, f.Give("armour.dragon_helm", 1), f.Give("weapon.bow", 1)} {
		require.Equal(t, "You can't melt that down into ingots.", smelt(it))
	}
}

func TestAnExceptionalToolLastsTwiceAsLong(t *testing.T) {
	f := smithy(t, 0)
	f.Give(iron, 4)
	f.takeUp(uo.Tinkering, 120, "tool.tinkers_tools")
	require.Contains(t, f.make("Tools", "scissors"), "It is exceptional.")
	f.make("sewing kit")
	kit, uses := f.find("tool.sewing_kit"), 0
	for ; !kit.Deleted(); uses++ {
		goods.UseUp(kit)
	}
	require.Equal(t, 100, uses)
}

func TestATinkersBoxHasALockAndItsKey(t *testing.T) {
	f := smithy(t, 0)
	f.Give("supply.board", 20)
	f.takeUp(uo.Carpentry, 100, "tool.saw")
	f.make("wooden box")
	require.Zero(t, f.find("container.wooden_box").Count())
	f.Mobile.SetSkill(uo.Tinkering, 200)
	require.Contains(t, f.make("wooden box"), "Your tinker skill was sufficient")
	box := f.find("container.wooden_box")
	key := slices.Collect(box.Contents())[0]
	f.Drop(key, f.Mobile.Backpack())
	f.Use(key)
	f.Target(box)
	require.True(t, fixtures.Locked(box))
}

func TestTheGumpPagesManyCategories(t *testing.T) {
	f := smithy(t, 100, engine.Plugin{Name: "many", Needs: []string{crafting.Name}, Configure: func(s *engine.Setup) error {
		for i := range 20 * 15 {
			id := fmt.Sprint("many.thing_", i)
			s.Item(world.ItemKind{ID: id, Name: fmt.Sprint("thing ", i), Graphic: 1})
			crafting.Add(s, crafting.Recipe{
				Skill: uo.Blacksmithy, Category: fmt.Sprint("Category ", i/15), Makes: id, MaxSkill: 1, Needs: []goods.Lot{{Kind: iron, Amount: 1}},
			})
		}
		return nil
	}})
	f.Give(iron, 1)
	f.Use(f.tongs)
	for _, label := range []string{"More", "More", "Category 19", "Next", "thing 299", "More", "dagger"} {
		f.make(label)
		var all image.Rectangle
		for _, e := range f.Gump().Elements() {
			all = all.Union(e.Bounds)
		}
		require.True(t, all.In(image.Rect(0, 0, 640, 480)), "after %s it takes %v", label, all)
	}
	require.Equal(t, 1, f.count("many.thing_299"))
}

func TestEachMaterialOfARecipeIsOneWay(t *testing.T) {
	var takes []string
	for _, way := range world.Emit(smithy(t, 0).s.World(), goods.Ways{}).All {
		if way.Makes.Kind == "armour.leather_cap" {
			takes = append(takes, way.Takes[0].Kind)
		}
	}
	require.Equal(t, []string{"supply.hide", "supply.spined_leather", "supply.horned_leather", "supply.barbed_leather"}, takes)
}

func TestScalesAndIngotsAreChosenApart(t *testing.T) {
	f := smithy(t, 120)
	f.Give("supply.blue_scales", 16)
	f.Give("supply.copper_ingot", 10)
	f.Use(f.tongs)
	f.make("Mail", "Material", "copper ingot", "Material", "Next", "blue scales", "ringmail gloves")
	f.make("dragon gloves")
	require.Equal(t, []uo.Hue{0x96D, 0x8B0}, []uo.Hue{f.find("armour.ringmail_gloves").Hue(), f.find("armour.dragon_gloves").Hue()})
}
