package decorations_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/starter"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func start(t *testing.T, set ...string) (*shardtest.Shard, *shardtest.Player) {
	t.Parallel()
	s := shardtest.Options{Set: set}.New(t, goods.Plugin(), starter.Plugin(), decorations.Plugin())
	return s, s.Join("Anna")
}

func all(s *shardtest.Shard, kind string) []*world.Item {
	return slices.DeleteFunc(slices.Collect(s.World().Items()), func(it *world.Item) bool { return !it.Is(kind) })
}

func TestACandleBurnsOnlyWhileItIsLitAndTheShardRuns(t *testing.T) {
	s, anna := start(t)
	candle := anna.Give("light.candle", 1)
	anna.Use(candle)
	require.Same(t, candle, anna.Mobile.Worn(uo.LayerTwoHands))
	require.EqualValues(t, 0x0A0F, candle.Graphic())
	s.Advance(5 * time.Minute)
	anna.Drop(candle, anna.Mobile.Backpack())
	require.EqualValues(t, 0x0A28, candle.Graphic(), "a container puts it out")
	s.Advance(time.Hour)
	anna.Use(candle)
	s.Advance(5 * time.Minute)

	s.Stop()
	s.Advance(24 * time.Hour)
	s.Start()
	anna, candle = s.Join("Anna"), s.Item(candle)
	s.Advance(10*time.Minute - time.Second)
	require.EqualValues(t, 0x0A0F, candle.Graphic())
	s.Advance(2 * time.Second)
	require.EqualValues(t, 0x0A28, candle.Graphic())
	require.Contains(t, anna.Tooltip(candle), "Burnt out")
	anna.Use(candle)
	require.Contains(t, anna.Journal(), "That has burnt out.")
	require.False(t, decorations.SetLit(candle, true))
}

func TestWhoCanLightWhat(t *testing.T) {
	s, anna := start(t, "decorations.burn_out=false")
	torch, lantern, post := anna.Give("light.torch", 1), anna.Give("light.lantern", 1), s.NewItem("light.lamp_post", 1, anna.Near(1, 0))
	anna.Use(torch)
	anna.Use(lantern)
	require.Contains(t, anna.Journal(), "free hand")
	anna.Use(anna.Give("light.candelabra", 1))
	require.Contains(t, anna.Journal(), "Set that down")
	anna.Use(post)
	require.EqualValues(t, 0x0B21, post.Graphic())
	anna.Mobile.Die(nil)
	anna.Use(torch)
	s.Advance(time.Hour)
	require.EqualValues(t, 0x0A12, torch.Graphic())
}

func TestDyesColourATubAndTheTubColoursClothes(t *testing.T) {
	s, anna := start(t)
	dyes, tub, robe := anna.Give("tool.dyes", 1), s.NewItem("tool.dye_tub", 1, anna.Near(1, 0)), anna.Give("clothing.robe", 1)
	anna.Use(dyes)
	anna.Target(tub)
	anna.PickHue(33)
	anna.Use(tub)
	anna.Target(robe)
	require.EqualValues(t, 33, robe.Hue())

	for it, told := range map[*world.Item]string{
		dyes: "cannot dye that", anna.Mobile.Worn(uo.LayerShoes): "being worn", s.NewItem("clothing.cap", 1, anna.Near(5, 0)): "too far",
	} {
		anna.Use(tub)
		anna.Target(it)
		require.Contains(t, anna.Journal(), told)
		require.Zero(t, it.Hue())
	}
	anna.Use(dyes)
	anna.Target(anna.Give("tool.black_dye_tub", 1))
	require.Contains(t, anna.Journal(), "cannot be changed")

	anna.Use(dyes)
	anna.Target(tub)
	anna.Teleport(anna.Near(9, 0))
	anna.PickHue(44)
	require.EqualValues(t, 33, tub.Hue())
}

func TestADeedIsExchangedForOnePlant(t *testing.T) {
	s, anna := start(t)
	deed := anna.Give("deed.potted_plant", 1)
	anna.Use(deed)
	anna.DropAt(deed, anna.Mobile.Position())
	anna.Press("3. potted plant")
	require.Empty(t, all(s, "decoration.potted_plant_3"))

	anna.Drop(deed, anna.Mobile.Backpack())
	anna.Use(deed)
	anna.Press("3. potted plant")
	require.True(t, deed.Deleted())
	require.Equal(t, 1, goods.Count(anna.Mobile.Backpack(), "decoration.potted_plant_3"))
}

func TestACardCanBeChangedForTenMinutes(t *testing.T) {
	s, anna := start(t)
	card := anna.Give("decoration.greeting_card", 1)
	anna.Use(card)
	anna.Press("Sign")
	require.Contains(t, anna.Journal(), "written nothing")
	anna.Use(card)
	anna.Type("Line 1", "#1042971")
	anna.Press("Sign")
	s.Advance(9 * time.Minute)

	s.Restart()
	anna, card = s.Join("Anna"), s.Item(card)
	anna.Use(card)
	anna.Type("Line 3", "<b>Be mine")
	anna.Press("Sign")
	signed := anna.Tooltip(card)
	require.Regexp(t, "#1042971\n.*Be mine\nSigned by Anna", signed)
	require.NotContains(t, world.TooltipOf(card).HTML(nil), "<b>")

	anna.Use(card)
	s.Advance(time.Minute)
	anna.Type("Line 1", "Too late")
	anna.Press("Sign")
	require.Equal(t, signed, anna.Tooltip(card))
	anna.Use(card)
	require.Equal(t, []string{"Okay"}, anna.Gump().Buttons())
}

func TestHairDyeIsUsedUpOnce(t *testing.T) {
	_, anna := start(t)
	m, dye := anna.Mobile, anna.Give("tool.hair_dye", 1)
	m.SetHair(world.Hair{})
	m.SetBeard(world.Hair{})
	anna.Use(dye)
	require.Contains(t, anna.Journal(), "You have no hair to dye.")
	m.SetHair(world.Hair{Graphic: 0x203B, Hue: 1102})
	anna.Use(dye)
	anna.Press("Green")
	require.Equal(t, world.Hair{Graphic: 0x203B, Hue: 0x0584}, m.Hair())
	require.Zero(t, m.Beard().Graphic)
	require.True(t, dye.Deleted())
}
