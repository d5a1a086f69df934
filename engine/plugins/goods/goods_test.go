package goods_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func customer(t *testing.T, more ...engine.Plugin) (*shardtest.Shard, *shardtest.Player, *world.Item) {
	s := shardtest.New(t, append(more, goods.Plugin())...)
	anna := s.Join("Anna")
	return s, anna, goods.Wear(anna.Mobile, goods.BackpackKind)
}

func TestTakingTakesExactlyWhatIsAskedOrNothing(t *testing.T) {
	const garlic, ash = "reagent.garlic", "reagent.sulfurous_ash"
	s, anna, pack := customer(t)
	bag := anna.Give(goods.BagKind, 1)
	anna.Give(garlic, 3)
	anna.Give(ash, 1)
	s.NewItem(garlic, 4, world.Inside(bag))
	for _, lots := range [][]goods.Lot{
		{{garlic, 8}}, {{garlic, 1}, {ash, 2}}, {{garlic, 4}, {garlic, 4}}, {{garlic, 1}, {"no.such", 1}}, {{goods.BagKind, 1}},
	} {
		require.ErrorIs(t, goods.Take(pack, lots...), goods.ErrTooFew)
	}
	require.ErrorIs(t, goods.Take(pack, goods.Lot{Kind: garlic, Amount: -1}), world.ErrBadAmount)
	require.ErrorIs(t, goods.Take(nil, goods.Lot{Kind: garlic, Amount: 1}), goods.ErrTooFew)
	require.Equal(t, []int{7, 1}, []int{goods.Count(pack, garlic), goods.Count(pack, ash)})

	require.NoError(t, goods.Take(pack, goods.Lot{Kind: garlic, Amount: 2}, goods.Lot{Kind: ash, Amount: 1}, goods.Lot{Kind: garlic, Amount: 3}))
	require.Equal(t, []int{2, 0}, []int{goods.Count(pack, garlic), goods.Count(pack, ash)})
}

func TestWritingAndLootOutlastARestart(t *testing.T) {
	s, anna, _ := customer(t)
	book := anna.Give("book.blank", 1)
	require.NoError(t, goods.SetLootType(book, goods.Blessed))
	anna.Send(&packet.BookCover{Serial: book.Serial(), Title: "<b>Poems", Author: "Anna"},
		&packet.BookPages{Serial: book.Serial(), Pages: []packet.BookPage{{Number: 2, Lines: []string{"Roses"}}}})
	s.Restart()
	anna = s.Join("Anna")
	anna.Use(book)
	require.Equal(t, []string{"Roses"}, shardtest.Received[*packet.BookPages](anna)[0].Pages[1].Lines)
	require.Equal(t, "(b)Poems\nWeight: 1 stone\nBlessed\nby Anna", anna.Tooltip(book))
	require.NoError(t, goods.SetLootType(s.Item(book), goods.Regular))
	require.NotContains(t, anna.Tooltip(book), "Blessed")
	require.Equal(t, goods.Blessed, goods.LootTypeOf(anna.Give("book.bushido", 1)))
}

func TestAPersonIsNamedAndDressed(t *testing.T) {
	s, anna, _ := customer(t, engine.Plugin{Name: "folk", Configure: func(s *engine.Setup) error {
		s.Mobile(world.MobileKind{ID: "cook", Body: 0x190, Traits: []world.Trait{
			goods.Person{Title: "the cook", Wears: []string{"clothing.fancy_shirt", "no.such", "tool.scissors"}},
		}})
		return nil
	}})
	cook := s.NewMobile("cook", anna.Near(1, 0))
	require.Regexp(t, `^[A-Z]\w+ the cook$`, anna.Tooltip(cook))
	require.True(t, cook.Worn(uo.LayerShirt).Is("clothing.fancy_shirt"))
	require.NotNil(t, cook.Worn(uo.LayerShoes))
	require.Equal(t, 1, cook.Backpack().Count())
}
