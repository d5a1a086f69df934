package houses_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
)

const (
	quickDecay = "houses.decay=1000m" // so that a step is a minute
	life       = 1000 * time.Minute
)

func TestTheSignShowsEachStageAndFriendsRefresh(t *testing.T) {
	s := start(t, quickDecay)
	anna, house, sign, door := s.home()
	bruno, cleo := s.join("Bruno", 1, 4, 2), s.join("Cleo", 1, 4, 2)
	appoint(anna, sign, "Friends", bruno)
	s.Advance(2*life + time.Second)
	require.Contains(t, cleo.Tooltip(sign), "like new", "its owner is playing")
	anna.Quit()
	age := 0
	for _, stage := range []struct {
		from int
		text string
	}{{4, "like new"}, {5, "slightly worn"}, {250, "somewhat worn"}, {500, "fairly worn"}, {749, "fairly worn"}, {750, "greatly worn"}, {999, "in danger of collapsing"}} {
		s.Advance(time.Duration(stage.from-age) * time.Minute)
		age = stage.from
		cleo.Use(sign)
		require.Contains(t, cleo.Tooltip(sign), "This structure is "+stage.text+".", age)
	}
	for _, refresh := range []func(){func() { bruno.Use(sign) }, func() { bruno.Use(door) }, func() { s.Join("Anna").Quit() }} {
		refresh()
		require.Contains(t, cleo.Tooltip(sign), "like new")
		s.Advance(life - time.Minute)
	}
	require.False(t, house.Deleted())
	s.Advance(time.Minute)
	require.True(t, house.Deleted())
}

// In ServUO#2536 add-ons stay when a house decays, and what was upstairs hangs in the air.
func TestAFallenHouseIsPackedForItsOwnerOrLeftAsLoot(t *testing.T) {
	for _, loot := range []string{"false", "true"} {
		t.Run(loot, func(t *testing.T) {
			s := start(t, quickDecay, "houses.refresh_on_login=false", "houses.decay_loot="+loot, "money.bank_items=1")
			anna, house, _, _ := s.home()
			gem := s.NewItem("gem.ruby", 1, s.at(0, 2, 7))
			order(anna, lockDown, gem)
			_, err := decorations.Build(s.World(), "deed.large_bed", 0, s.at(-2, -2, 7))
			require.NoError(t, err)
			houses.SetInvested(house, 7000)
			s.Advance(life + time.Second)
			m, bed := anna.Mobile, s.all("deed.large_bed")[0]
			require.Contains(t, anna.Journal(), "has collapsed")
			if loot == "true" {
				require.Equal(t, point(0, 2, 0), gem.Position())
				require.True(t, bed.Place().Map() != nil && bed.Position().Z == 0)
				require.True(t, gem.Movable())
				require.Empty(t, s.all(small))
				require.Zero(t, money.FundsOf(m).Total())
			} else {
				require.True(t, gem.Within(m.Bank()) && bed.Within(m.Bank()) && s.all(small)[0].Within(m.Bank()))
				require.EqualValues(t, 7000, money.FundsOf(m).Total())
			}
		})
	}
}

func TestNoHouseFallsForTimeInWhichTheShardOrThePluginDidNotRun(t *testing.T) {
	s := start(t, quickDecay)
	anna, house, _, _ := s.home()
	anna.Quit()
	s.Advance(life / 2)
	s.Crash()
	s.Advance(10 * life)
	all := engine.Plugin{Name: "all", Includes: []engine.Plugin{goods.Plugin(), money.Plugin(), fixtures.Plugin(), houses.Plugin()}}
	s.Start(all.Without(houses.Name))
	s.Advance(10 * life)
	s.Stop()
	s.Start(all)
	s.Advance(life/2 - 5*time.Minute)
	require.NotNil(t, s.Item(house))
	s.Advance(10 * time.Minute)
	require.Empty(t, s.all("house.building"))
}

func TestHousesFromBeforeDecayStandUnlessTheShardAsks(t *testing.T) {
	for _, old := range []string{"false", "true"} {
		t.Run(old, func(t *testing.T) {
			t.Parallel()
			s := town{shardtest.Options{Save: "../../internal/compat/testdata/saves/1/save", Set: []string{quickDecay, "houses.decay_old=" + old}}.New(t,
				goods.Plugin(), money.Plugin(), fixtures.Plugin(), houses.Plugin()), t}
			s.Advance(life - time.Minute)
			require.NotEmpty(t, s.all("house.building"))
			s.Advance(life)
			require.Equal(t, old == "true", len(s.all("house.building")) == 0)
		})
	}
}

func TestAHouseOnACopyThatIsDeletedIsRefunded(t *testing.T) {
	s := start(t)
	anna, house, _, _ := s.home()
	houses.SetInvested(house, 5000)
	before := money.FundsOf(anna.Mobile).Total()
	copied, err := house.Map().Copy(world.CopySpec{})
	require.NoError(t, err)
	require.NoError(t, house.MoveTo(world.Ground(copied, house.Position())))
	require.NoError(t, copied.Delete())
	require.Equal(t, 1, goods.Count(anna.Mobile.Bank(), "deed.small_stone_house"))
	require.Equal(t, before+5000, money.FundsOf(anna.Mobile).Total())
}
