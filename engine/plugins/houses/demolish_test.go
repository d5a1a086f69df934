package houses_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
)

func TestTheDeepestBagsAreCratedWholeAndALoggedOutOwnerIsTold(t *testing.T) {
	s := start(t)
	anna, house, _, _ := s.home()
	chest := s.NewItem("container.wooden_chest", 1, s.at(0, 2, 7))
	for in := chest; chest.Count() < world.MaxNesting-1; {
		in = s.NewItem(goods.BagKind, 1, world.Inside(in))
	}
	anna.Teleport(s.at(0, 0, 7))
	s.Restart()
	s.Item(house).Delete()
	s.Advance(2 * time.Hour)

	m, chest := s.Mobile(anna.Mobile), s.Item(chest)
	require.True(t, chest.Within(m.Bank()))
	require.Equal(t, world.MaxNesting-1, chest.Count())
	require.Equal(t, s.at(0, 0, 0), m.Feet())
	require.Contains(t, s.Join("Anna").Journal(), "What was in the house is now in your bank box.")
}

func TestWhatAMovedHouseLeavesBehindIsCrated(t *testing.T) {
	s := start(t) // with no client files, so the house takes nothing along
	anna, house, _, _ := s.home()
	gem := s.NewItem("gem.ruby", 1, s.at(0, 2, 7))
	order(anna, lockDown, gem)
	require.NoError(t, house.MoveTo(s.at(50, 0, 0)))
	require.True(t, gem.Within(anna.Mobile.Bank()) && gem.Movable())
}

func TestAHouseNeverHasMoreThanTwoKeys(t *testing.T) {
	s := start(t)
	anna, house, sign, _ := s.home()
	first := s.all(fixtures.KeyKind)[0]
	for range 5 {
		anna.Use(sign)
		anna.Press("Change locks")
	}
	m := anna.Mobile
	require.True(t, first.Deleted())
	require.Equal(t, []int{2, 1, 1}, []int{len(s.all(fixtures.KeyKind)), goods.Count(m.Backpack(), fixtures.KeyKind), goods.Count(m.Bank(), fixtures.KeyKind)})
	s.Restart()
	s.Item(house).Delete()
	require.Empty(t, s.all(fixtures.KeyKind))
}
