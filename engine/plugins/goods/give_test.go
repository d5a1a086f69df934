package goods_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
)

func TestGivingJoinsPilesAndGoesOnToTheBank(t *testing.T) {
	_, anna, pack := customer(t, money.Plugin())
	m := anna.Mobile
	for _, lot := range []goods.Lot{{goods.GoldKind, 5}, {goods.GoldKind, 6}, {"tool.saw", 2}, {goods.GoldKind, 100000}} {
		_, err := goods.Give(m, lot.Kind, lot.Amount)
		require.NoError(t, err)
	}
	require.Equal(t, []int{3, 11, 100000}, []int{pack.Count(), goods.Count(pack, goods.GoldKind), goods.Count(m.Bank(), goods.GoldKind)})
	require.Contains(t, anna.Journal(), "has gone to your bank box")
	_, err := goods.Give(m, "tool.saw", 1e6)
	require.ErrorIs(t, err, world.ErrBadAmount)
	_, err = goods.Give(m, "tool.sow", 1)
	require.ErrorIs(t, err, world.ErrUnknownKind)
	require.ErrorContains(t, err, "tool.saw")

	const free = 125 - 3 + 125 - 2
	_, err = goods.Give(m, "tool.scissors", free+1)
	require.ErrorIs(t, err, world.ErrNoRoom)
	require.Equal(t, []int{3, 2}, []int{pack.Count(), m.Bank().Count()}, "none is made unless all fit")
	_, err = goods.Give(m, "tool.scissors", free)
	require.NoError(t, err)
	require.Equal(t, []int{125, 125}, []int{pack.Count(), m.Bank().Count()})
	require.Empty(t, slices.Collect(m.Map().Items(m.Position(), 0)))
}

func TestWhatIsMadeByHandStaysInTheBackpack(t *testing.T) {
	const feather = "supply.feather"
	s, anna, pack := customer(t, money.Plugin())
	m := anna.Mobile
	pile := anna.Give(feather, 1)
	_, err := goods.Give(m, "tool.scissors", 124)
	require.NoError(t, err)

	_, err = goods.Make(m, feather, 9)
	require.NoError(t, err, "it joins a pile")
	require.Equal(t, []int{10, 125}, []int{pile.Amount(), pack.Count()})
	for _, lot := range []goods.Lot{{feather, 50_000}, {"tool.saw", 1}, {goods.GoldKind, 1}} {
		_, err = goods.Make(m, lot.Kind, lot.Amount)
		require.ErrorAs(t, err, new(*world.DeniedError), lot)
	}

	loose := s.NewItem(feather, 5, anna.Near(1, 0))
	_, err = goods.Turn(m, loose, 5, goods.Lot{Kind: goods.GoldKind, Amount: 5})
	require.Error(t, err)
	require.Equal(t, 5, loose.Amount())
	_, err = goods.Turn(m, pile, 5, goods.Lot{Kind: goods.GoldKind, Amount: 5})
	require.NoError(t, err)
	require.Equal(t, []int{5, 5, 0}, []int{pile.Amount(), goods.Count(pack, goods.GoldKind), m.Bank().Count()})
}
