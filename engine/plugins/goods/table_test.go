package goods_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func atTable(t *testing.T) (*shardtest.Shard, *shardtest.Player) {
	t.Parallel()
	s := shardtest.New(t, goods.Plugin())
	anna := s.Join("Anna")
	goods.Wear(anna.Mobile, goods.BackpackKind)
	return s, anna
}

// label is a tooltip without the weight.
func label(it *world.Item) string {
	lines := world.TooltipOf(it).Lines(nil)
	return strings.Join(slices.Delete(lines, 1, 2), "\n")
}

func TestFoodFillsAStomachThatEmptiesAndOutlastsACrash(t *testing.T) {
	s, anna := atTable(t)
	cakes := []*world.Item{anna.Give("food.cake", 1), anna.Give("food.cake", 1)}
	apples := anna.Give("food.apple", 5)
	anna.Mobile.SetVital(uo.Stamina, 0)
	anna.Use(cakes[0])
	require.Equal(t, "You eat the food, and feel well fed.", anna.Journal())
	require.GreaterOrEqual(t, anna.Mobile.Vital(uo.Stamina), 8)
	anna.Use(cakes[1])
	require.Contains(t, anna.Journal(), "stuffed")
	require.True(t, cakes[0].Deleted() && cakes[1].Deleted())

	s.Advance(2 * time.Second)
	s.Crash()
	s.Start()
	anna, apples = s.Join("Anna"), s.Item(apples)
	anna.Use(apples)
	require.Contains(t, anna.Journal(), "You are too full to eat any more.")
	require.Equal(t, 5, apples.Amount())
	s.Advance(5 * time.Minute)
	anna.Use(apples)
	anna.Use(apples)
	require.Equal(t, 4, apples.Amount(), "five minutes make room for one")
	s.Advance(100 * time.Minute)
	anna.Journal()
	anna.Use(apples)
	require.Equal(t, "You eat the food, and are still hungry.", anna.Journal())

	raw := anna.Give("food.raw_ribs", 1)
	anna.Use(raw)
	require.Equal(t, "You cannot think of a way to use that.", anna.Journal())
}

func TestDrinksArePouredDrunkAndDrawn(t *testing.T) {
	s, anna := atTable(t)
	apply := func(it *world.Item, on world.Object) string {
		anna.Use(it)
		anna.Journal()
		anna.Target(on)
		return anna.Journal()
	}
	pitcher, mug, wine := anna.Give("drink.pitcher_of_ale", 1), anna.Give("tableware.pewter_mug", 1), anna.Give("drink.bottle_of_wine", 1)
	apply(pitcher, mug)
	require.Equal(t, "mug of ale", label(mug))
	require.Equal(t, "That is full.", apply(pitcher, mug))
	require.Equal(t, "That holds another drink.", apply(wine, mug))
	require.Equal(t, "You drink some ale.", apply(mug, anna.Mobile))
	require.Equal(t, "mug", label(mug))
	apply(mug, pitcher) // an empty one is filled from what is picked

	s.Restart()
	anna, pitcher, wine = s.Join("Anna"), s.Item(pitcher), s.Item(wine)
	require.Equal(t, "pitcher of ale\n3 of 5 draughts", label(pitcher))
	for range 3 {
		apply(pitcher, anna.Mobile)
	}
	require.Equal(t, "pitcher", label(pitcher))
	require.EqualValues(t, 0x0FF6, pitcher.Graphic())

	trough := s.NewItem("tableware.plate", 1, anna.Near(1, 0))
	require.Equal(t, "You cannot fill it from that.", apply(pitcher, trough))
	trough.SetGraphic(0x0B41)
	require.NoError(t, trough.MoveTo(anna.Near(6, 0)))
	require.Equal(t, "That is too far away.", apply(pitcher, trough))
	require.NoError(t, trough.MoveTo(anna.Near(1, 0)))
	require.Equal(t, "You fill it with water.", apply(pitcher, trough))
	require.EqualValues(t, 0x1F9D, pitcher.Graphic())

	for range 5 {
		require.False(t, wine.Deleted())
		apply(wine, anna.Mobile)
	}
	require.True(t, wine.Deleted(), "a bottle goes with its last draught")
}

func TestFillTakesOnlyVesselsAndKnownLiquids(t *testing.T) {
	_, anna := atTable(t)
	bottle := anna.Give("drink.bottle_of_ale", 1)
	require.False(t, goods.Fill(bottle, "lava"))
	require.False(t, goods.Fill(anna.Give("tableware.plate", 1), "ale"))
	require.True(t, goods.Fill(bottle, "Wine"))
	require.Equal(t, "bottle of wine\n5 of 5 draughts", label(bottle))
	require.EqualValues(t, 0x09C7, bottle.Graphic())
}

func TestAPrintedBookIsReadAndNotWritten(t *testing.T) {
	_, anna := atTable(t)
	book := anna.Give("book.on_banks", 1)
	anna.Use(book)
	pages := shardtest.Received[*packet.BookPages](anna)
	require.Len(t, pages, 1)
	require.Equal(t, "Carry what you can", pages[0].Pages[0].Lines[0])
	anna.Send(&packet.BookCover{Serial: book.Serial(), Title: "Mine"})
	require.Equal(t, "Thrift", label(book))
}
