package staff_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/world"
)

func TestAGiftGoesToThePackOrTheBankOrIsRefused(t *testing.T) {
	s := boot(t)
	anna := s.Join("Anna")
	m := anna.Mobile
	s.NewItem("box.pack", 1, world.WornBy(m))
	anna.Quit()
	require.Contains(t, s.Command("on Anna add lantern 100"), "to Anna's backpack.")
	require.Contains(t, s.Command("on Anna add lantern 100"), "to Anna's backpack and to Anna's bank box.")
	require.Contains(t, s.Command("on Anna add lantern 51"), "no room in the backpack or the bank box")
	require.Equal(t, []int{125, 75}, []int{m.Backpack().Count(), m.Bank().Count()})
	require.Empty(t, slices.Collect(m.Map().Items(m.Position(), world.AnyRange)))
	require.Contains(t, s.Join("Anna").Journal(), "(lantern) has gone to your bank box")
	require.Contains(t, s.Command("on "+m.Bank().ID().String()+" dupe 100"), "7600 items, and the most at once is 2000")
}

func TestNoPropertyTakesAnItemOutOfItsContainer(t *testing.T) {
	s := boot(t)
	m := s.Join("Anna").Mobile
	coin := s.NewItem("coin.gold", 1, world.Inside(m.Bank()))
	set := "on " + coin.ID().String() + " set "
	require.Contains(t, s.Command(set+"map Felucca"), "Map = Felucca")
	for _, change := range []string{"map Trammel", "z 5", `position "(1, 2, 3)"`} {
		require.Contains(t, s.Command(set+change), "only the command bring")
	}
	require.Same(t, m.Bank(), coin.Place().Container())
}

func TestABadValueIsToldItsRealRange(t *testing.T) {
	s := boot(t)
	anna := s.Join("Anna")
	require.Contains(t, s.Command("on Anna set str abc"), `Str cannot be "abc": write a number from 1 to 65535`)
	require.Contains(t, s.Command("on Anna set z 1e9"), "from -128 to 127")
	require.Contains(t, s.Command(`on Anna set name "   "`), "more than spaces")
	require.Equal(t, "Anna", anna.Mobile.Name())
}
