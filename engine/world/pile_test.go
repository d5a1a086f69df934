package world_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
)

func TestAPileIsSplitAndMergedWithNothingMadeOrLost(t *testing.T) {
	s, w, anna := stage(t)
	pouch := anna.Give("pouch", 1)
	pile := s.NewItem("candle", 20, world.Inside(pouch)) // as heavy as a pouch bears
	world.PartOf[*rig.Candle](pile).SetWax(7)
	var into *world.Item
	world.On(w, func(e *world.Deleted) { into = e.Into })
	heard := causes(w)

	some, err := pile.Split(8, world.Inside(pouch))
	require.NoError(t, err)
	require.Equal(t, []int{12, 8, 7}, []int{pile.Amount(), some.Amount(), world.PartOf[*rig.Candle](some).Wax()})
	require.NoError(t, some.MergeInto(pile))
	require.Equal(t, []string{"placed split", "deleted merge", "placed merge"}, heard())
	require.Same(t, pile, into)
	require.Equal(t, 20, pile.Amount())

	_, err = some.Split(1, anna.Near(0, 0))
	require.ErrorIs(t, err, world.ErrGone)
	for _, other := range []*world.Item{pile, some, anna.Give("candle", 1), anna.Give("ore", 1)} {
		require.ErrorIs(t, other.MergeInto(pile), world.ErrBadPlace)
	}
}

func TestASplitThatFailsLeavesThePileAsItWas(t *testing.T) {
	_, _, anna := stage(t)
	pile, ground := anna.Give("ore", 20), anna.Near(0, 0)
	for _, c := range []struct {
		amount int
		to     world.Place
		want   error
	}{
		{0, ground, world.ErrBadAmount},
		{20, ground, world.ErrBadAmount},
		{1, world.Place{}, world.ErrBadPlace},
		{11, world.Inside(anna.Give("pouch", 1)), world.ErrTooHeavy},
	} {
		_, err := pile.Split(c.amount, c.to)
		require.ErrorIs(t, err, c.want)
		require.Equal(t, 20, pile.Amount())
	}
}
