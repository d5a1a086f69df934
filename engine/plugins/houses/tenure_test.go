package houses_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func TestAPublicHouseIsUnlockedAndLetsStrangersWakeInIt(t *testing.T) {
	s := start(t)
	anna, house, sign, door := s.home()
	require.False(t, houses.Public(house))
	anna.Use(sign)
	anna.Press("Make public")
	anna.Use(sign)
	anna.Press("Change locks")
	s.join("Bruno", 0, 2, 7)
	s.Restart()
	anna, bruno, cleo, sign, door := s.Join("Anna"), s.Join("Bruno"), s.join("Cleo", 1, 4, 2), s.Item(sign), s.Item(door)
	require.Equal(t, s.at(0, 2, 7), bruno.Mobile.Feet())
	require.True(t, opens(cleo, door))
	require.Contains(t, cleo.Tooltip(sign), "Open to the public")
	anna.Use(sign)
	anna.Press("Make private")
	require.False(t, opens(cleo, door))
}

func TestHooksCanDenyAChangeAndHearOfEachEnd(t *testing.T) {
	s := start(t)
	anna, house, sign, _ := s.home()
	bruno, gem := s.join("Bruno", 1, 4, 2), s.NewItem("gem.ruby", 1, s.at(0, 2, 7))
	var denied []houses.Change
	var heard []houses.Vacating
	world.On(s.World(), func(e *houses.ChangeHouse) {
		if len(denied) < 3 {
			denied = append(denied, e.Change)
			e.Deny("No.")
		}
	})
	world.On(s.World(), func(e *houses.Vacating) {
		require.Same(t, house, houses.At(gem.Map(), gem.Position()))
		heard = append(heard, *e)
	})
	press := func(labels ...string) {
		anna.Use(sign)
		for _, label := range labels {
			anna.Press(label)
		}
	}
	houses.SetPublic(house, true)
	press("Make private")
	press("Demolish", "Okay")
	for range 2 {
		press("Transfer")
		anna.Target(bruno.Mobile)
	}
	require.Equal(t, []houses.Change{houses.MakePrivate, houses.Demolish, houses.Transfer}, denied)
	require.True(t, houses.Public(house))
	bruno.Press("Yes")
	bruno.Mobile.Delete()
	require.Equal(t, []houses.Vacating{{House: house, Owner: anna.Mobile, Heir: bruno.Mobile}, {House: house}}, heard)
}

func TestATrashBarrelEmptiesThreeMinutesAfterTheLastItem(t *testing.T) {
	const phrase = "I wish to place a trash barrel"
	s := start(t)
	anna, house, _, _ := s.home()
	s.join("Bruno", 0, 0, 7).Say(phrase)
	anna.Teleport(s.at(1, 2, 7))
	anna.Say(phrase)
	require.Contains(t, anna.Journal(), "near a door")
	for x := range 2 {
		anna.Teleport(s.at(x, 0, 7))
		anna.Say("Mülltonne", uo.Keyword(0x28))
	}
	require.Len(t, s.all("house.trash_barrel"), 1)
	barrel := s.all("house.trash_barrel")[0]
	require.Equal(t, s.at(1, 0, 7), barrel.Place())
	for range 2 {
		anna.Drop(anna.Give("tool.scissors", 1), barrel)
		require.Contains(t, anna.Journal(), "deleted in three minutes")
		s.Advance(2 * time.Minute)
	}
	require.Contains(t, order(anna, release, barrel), "not empty")
	s.Crash()
	s.Start()
	anna, barrel = s.Join("Anna"), s.Item(barrel)
	require.Equal(t, 2, barrel.Count())
	s.Advance(3 * time.Minute)
	require.Zero(t, barrel.Count())
	order(anna, release, barrel)
	require.True(t, barrel.Deleted())
	anna.Say(phrase)
	s.Item(house).Delete()
	require.Empty(t, s.all("house.trash_barrel"))
}
