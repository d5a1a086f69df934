package guilds_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/guilds"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func TestFoundingTakesItsFeeOnlyForAGuild(t *testing.T) {
	s := newTown(t)
	try := func(name, abbreviation string) string {
		open(s.dirk)
		s.dirk.Type("Name", name)
		s.dirk.Type("Abbreviation", abbreviation)
		s.dirk.Press("Found the guild")
		return s.dirk.Journal()
	}
	had := money.FundsOf(s.dirk.Mobile).Total()
	require.Contains(t, try("Smiths", "S"), "afford")
	require.NoError(t, money.Deposit(s.dirk.Mobile, 25_000))
	for _, c := range [][3]string{
		{" ", "S", "1 to 40"},
		{"<b>Smiths", "S", "1 to 40"},
		{"Smi\u200bths", "S", "1 to 40"},
		{"Smiths", "", "1 to 4 "},
		{"Smiths", "#1", "1 to 4 "},
		{" kNIGHTS ", "S", "has that name"},
		{"Smiths", "orc", "has that abbreviation"},
	} {
		require.Contains(t, try(c[0], c[1]), c[2])
		require.Equal(t, had+25_000, money.FundsOf(s.dirk.Mobile).Total())
	}
	try("The  Smiths", "S")
	require.Contains(t, s.dirk.Gump().Text(), "The Smiths [S]")
	s.crash()
	require.Equal(t, had, money.FundsOf(s.dirk.Mobile).Total())
	require.Equal(t, s.dirk.Mobile, guilds.Named(s.World(), "s").Leader())
}

func TestJoiningTakesConsentAndAnInvitationThatStillHolds(t *testing.T) {
	for name, c := range map[string]struct {
		spoil  func(*town)
		answer string
		joins  bool
	}{
		"accepted":        {func(*town) {}, "Yes", true},
		"inviter offline": {func(s *town) { s.anna.Quit() }, "Yes", true},
		"declined":        {func(*town) {}, "No", false},
		"late":            {func(s *town) { s.Advance(time.Minute) }, "Yes", false},
		"disbanded":       {func(s *town) { s.knights.Disband() }, "Yes", false},
		"inviter demoted": {func(s *town) { guilds.SetRank(s.bruno.Mobile, guilds.Leader) }, "Yes", false},
		"full":            {func(s *town) { require.NoError(s.t, s.knights.Add(s.sleeper(0), guilds.Member)) }, "Yes", false},
		"joined another":  {func(s *town) { require.NoError(s.t, s.orcs.Add(s.dirk.Mobile, guilds.Member)) }, "Yes", false},
		"in a fight":      {func(s *town) { require.NoError(s.t, strike(s.dirk, s.cleo)) }, "Yes", false},
	} {
		t.Run(name, func(t *testing.T) {
			s := newTown(t, "guilds.members=3")
			invite(s.anna, s.dirk)
			require.Nil(t, guilds.Of(s.dirk.Mobile))
			c.spoil(s)
			s.dirk.Press(c.answer)
			require.Equal(t, c.joins, guilds.Of(s.dirk.Mobile) == s.knights)
			require.Equal(t, c.joins, colour(s.bruno, s.dirk.Mobile) == uo.Ally)
		})
	}
}

func TestNoOneIsPesteredWithInvitations(t *testing.T) {
	s := newTown(t)
	invite(s.anna, s.dirk)
	s.dirk.Press("No")
	invite(s.anna, s.dirk)
	require.Contains(t, s.anna.Journal(), "only just had an invitation")
	require.Empty(t, s.dirk.Gumps())
	open(s.anna, "Invite")
	s.anna.Target(s.NewMobile("animal.cow", s.anna.Near(1, 0)))
	require.Contains(t, s.anna.Journal(), "Only a player")
}

func TestEachRankHasItsButtons(t *testing.T) {
	s := newTown(t)
	require.NoError(t, s.knights.Add(s.dirk.Mobile, guilds.Recruit))
	for _, c := range []struct {
		rank guilds.Rank
		may  string
	}{
		{guilds.Recruit, ""},
		{guilds.Member, ""},
		{guilds.Emissary, "Invite,Dirk"},
		{guilds.Warlord, "Offer war"},
		{guilds.Leader, "Invite,Write the charter,Disband,Anna,Dirk,Offer war,Offer an alliance"},
	} {
		guilds.SetRank(s.bruno.Mobile, c.rank)
		var may []string
		for _, path := range [][]string{nil, {"The members"}, {"All guilds", "Orcs [ORC]"}} {
			open(s.bruno, path...)
			for _, label := range s.bruno.Gump().Buttons() {
				if !slices.Contains([]string{"The members", "All guilds", "Hide my guild", "Resign", "Search", "Back", "Bruno"}, label) {
					may = append(may, label)
				}
			}
		}
		require.Equal(t, c.may, strings.Join(may, ","), c.rank)
	}
}

func TestOfficersRankEntitleAndDismiss(t *testing.T) {
	s := newTown(t)
	require.NoError(t, s.knights.Add(s.dirk.Mobile, guilds.Recruit))
	open(s.anna, "The members", "Bruno")
	s.anna.Type("Title", "Steward")
	s.anna.Check("Emissary", true)
	s.anna.Press("Save")
	require.Contains(t, s.anna.Gump().Text(), "Bruno Emissary Steward Online")

	open(s.bruno, "The members", "Dirk")
	require.NotContains(t, s.bruno.Gump().Text(), "Emissary")
	s.bruno.Press("Dismiss")
	guilds.SetRank(s.dirk.Mobile, guilds.Warlord)
	s.bruno.Press("Okay")
	require.Equal(t, guilds.Warlord, guilds.RankOf(s.dirk.Mobile), "he was promoted meanwhile")

	s.dirk.Quit()
	open(s.anna, "The members", "Dirk", "Dismiss", "Okay")
	require.Contains(t, s.Join("Dirk").Journal(), "You have been dismissed")

	open(s.anna, "The members", "Bruno", "Make leader", "Okay")
	require.Equal(t, []*world.Mobile{s.bruno.Mobile, s.anna.Mobile}, s.knights.Members())
	require.Equal(t, guilds.Member, guilds.RankOf(s.anna.Mobile))
}

// jaedan/Outlands#32: the guild's colour stayed after leaving it.
func TestResigningEndsTheColourAndTheName(t *testing.T) {
	s := newTown(t)
	require.Equal(t, uo.Ally, colour(s.anna, s.bruno.Mobile))
	require.Contains(t, s.anna.Tooltip(s.bruno.Mobile), "[K]")
	s.bruno.Say("Ich trete aus", 0x2A)
	require.Equal(t, uo.Innocent, colour(s.anna, s.bruno.Mobile))
	require.Equal(t, uo.Innocent, colour(s.bruno, s.anna.Mobile))
	require.NotContains(t, s.anna.Tooltip(s.bruno.Mobile), "[K]")
	require.Contains(t, s.anna.Journal(), "Bruno has left the guild.")
	open(s.anna, "Resign", "Okay")
	require.Nil(t, guilds.Named(s.World(), "Knights"))
}

// Source-X#971: after a member's character was deleted, the guild's stone crashed the server.
func TestTheHighestAndOldestFollowsADeletedLeader(t *testing.T) {
	s := newTown(t)
	s.Advance(time.Hour)
	require.NoError(t, s.knights.Add(s.dirk.Mobile, guilds.Member))
	warlord := s.sleeper(0)
	require.NoError(t, s.knights.Add(warlord, guilds.Warlord))
	stone := s.NewItem("guilds.stone", 1, s.dirk.Near(1, 0))
	s.knights.Dedicate(stone)
	s.knights.SetStance(s.orcs, guilds.War)

	s.anna.Mobile.Account().Delete()
	require.Equal(t, guilds.Leader, guilds.RankOf(warlord))
	warlord.Delete()
	s.dirk.Use(stone)
	require.Contains(t, s.dirk.Gump().Text(), "Leader Bruno\nMembers 2")
	s.cleo.Mobile.Account().Delete()
	require.Nil(t, guilds.Named(s.World(), "Orcs"))
	require.Contains(t, s.dirk.Journal(), "The war with Orcs [ORC] is over.")
}

// ModernUO#867: guilds were dropped at a load, since their leaders had yet to be read.
func TestAGuildOutlastsACrashAndABootWithoutThePlugin(t *testing.T) {
	s := newTown(t)
	open(s.anna, "Write the charter")
	s.anna.Type("Charter", "<b>Honour</b>")
	s.anna.Press("Save")
	s.knights.SetStance(s.orcs, guilds.Alliance)
	s.crash()
	require.Equal(t, []*world.Mobile{s.anna.Mobile, s.bruno.Mobile}, s.knights.Members())
	require.Equal(t, uo.Ally, colour(s.bruno, s.cleo.Mobile))

	s.Stop()
	s.Start(standard.Plugin().Without(guilds.Name))
	s.World().Account("Anna").Delete()
	s.World().Account("Cleo").Delete()
	s.Stop()
	s.Start(standard.Plugin())
	bruno := s.Join("Bruno")
	open(bruno)
	require.Contains(t, bruno.Gump().Text(), "Leader Bruno\nMembers 1\nYour rank Leader\n(b)Honour(/b)")
	require.Nil(t, guilds.Named(s.World(), "Orcs"))
}

func TestTheGuildIsShownWithANameButNotWithADisguise(t *testing.T) {
	s := newTown(t)
	shown := func() string {
		s.dirk.Click(s.bruno.Mobile)
		return s.dirk.Journal() + "\n" + s.dirk.Tooltip(s.bruno.Mobile)
	}
	require.NoError(t, guilds.SetTitle(s.bruno.Mobile, "Steward"))
	require.Error(t, guilds.SetTitle(s.bruno.Mobile, "<i>"))
	require.Equal(t, "Bruno [K]\nBruno [K]\nSteward, Knights", shown())
	effects.Lay(s.bruno.Mobile, effects.Effect{Source: "test.mask", Duration: time.Minute, Guise: world.Guise{Name: "Zed"}})
	require.Equal(t, "Zed\nZed", shown())
	require.Equal(t, uo.Ally, colour(s.anna, s.bruno.Mobile))
	s.Advance(time.Minute)
	require.Contains(t, shown(), "Steward, Knights")
	open(s.bruno, "Hide my guild")
	require.Equal(t, "Bruno\nBruno", shown())
}

// ServUO#4975: a double click on a guildstone crashed the server.
func TestAGuildOutlastsItsStoneAndItsHouse(t *testing.T) {
	s := newTown(t)
	house, err := houses.Build(s.anna.Mobile, "deed.small_stone_house", s.anna.Near(30, 0))
	require.NoError(t, err)
	place := func() {
		s.anna.Use(s.anna.Give("deed.guildstone", 1))
		s.anna.TargetGround(s.anna.Near(1, 0).Point(), 0)
	}
	place()
	require.Contains(t, s.anna.Journal(), "house")
	for _, p := range []player{s.anna, s.cleo, s.dirk} {
		p.Teleport(world.Ground(house.Map(), house.Position()))
	}
	place()
	var stone *world.Item
	for it := range house.Map().Items(house.Position(), 1) {
		if it.Is("guilds.stone") {
			stone = it
		}
	}
	s.dirk.Use(stone)
	require.Contains(t, s.dirk.Gump().Text(), "Found a guild")
	s.cleo.Use(stone)
	require.Contains(t, s.cleo.Journal(), "Only an owner")
	require.Equal(t, "guildstone", s.dirk.Tooltip(stone))
	s.anna.Use(stone)
	require.NoError(t, s.knights.Rename("Paladins", "K"))
	require.Equal(t, "guildstone of Paladins [K]", s.dirk.Tooltip(stone))
	s.cleo.Use(stone)
	require.Contains(t, s.cleo.Gump().Buttons(), "Offer war")

	house.Delete()
	require.True(t, stone.Deleted())
	s.crash()
	require.Len(t, s.knights.Members(), 2)
}

func TestStaffInspectRenameAndDisband(t *testing.T) {
	s := newTown(t)
	s.knights.SetStance(s.orcs, guilds.War)
	for _, c := range [][2]string{
		{"guilds orc", "Guilds: 1.\nOrcs [ORC] is led by Cleo. Members: 1."},
		{"guild knights", "War: Orcs [ORC]\nLeader: Anna (Anna)\nMember: Bruno (Bruno)"},
		{"guild elves", "o guild has"},
		{"renameguild K orc Nice people", "has that abbreviation"},
		{"renameguild K NP Nice people", "Nice people [NP] is led by Anna"},
		{"guildleader Dirk", "in no guild"},
		{"guildleader Bruno", "is led by Bruno"},
		{"disbandguild NP", "the word confirm"},
		{"disbandguild NP confirm", "is disbanded"},
	} {
		require.Contains(t, s.Command(c[0]), c[1])
	}
	require.Equal(t, "Bruno", s.cleo.Tooltip(s.bruno.Mobile))
	require.Equal(t, uo.Innocent, colour(s.cleo, s.bruno.Mobile))
	require.Equal(t, uo.Innocent, colour(s.anna, s.bruno.Mobile))
}

// throng gives the Knights some members and the town some guilds, all with the longest texts.
func (s *town) throng(members, count int) {
	for i := range members - 2 {
		m := s.sleeper(i)
		require.NoError(s.t, s.knights.Add(m, guilds.Emissary))
		require.NoError(s.t, guilds.SetTitle(m, strings.Repeat("W", 20)))
	}
	for i := range count - 2 {
		s.found(s.sleeper(members+i), fmt.Sprintf("%s%04d", strings.Repeat("W", 36), i), fmt.Sprintf("%04d", i))
	}
	s.knights.SetCharter(strings.Repeat("WWWWWWWWW ", 20))
}

func TestEveryPageFitsTheSmallestWindow(t *testing.T) {
	s := newTown(t)
	s.throng(30, 30)
	long := guilds.Named(s.World(), "0000")
	s.knights.SetStance(long, guilds.War)
	fits := func(p player) {
		var all image.Rectangle
		for _, e := range p.Gump().Elements() {
			all = all.Union(e.Bounds)
		}
		require.True(t, all.In(image.Rect(0, 0, 640, 480)), "%v:\n%s", all, p.Gump().Text())
	}
	for _, path := range [][]string{
		nil, {"The members"}, {"The members", "Last", "Bruno"}, {"Write the charter"}, {"All guilds"}, {"All guilds", long.String()},
	} {
		open(s.anna, path...)
		fits(s.anna)
	}
	open(s.dirk)
	fits(s.dirk)

	open(s.anna, "All guilds")
	require.Equal(t, long.String(), s.anna.Gump().Buttons()[2], "an enemy comes first")
	s.anna.Type("Name", "orcs")
	s.anna.Press("Search")
	require.Equal(t, []string{"Search", "Back", "Orcs [ORC]"}, s.anna.Gump().Buttons())
}

// BenchmarkPages times the way to each list and the test client's reading of it, at 500 members and 1,000 guilds.
func BenchmarkPages(b *testing.B) {
	s := build(b)
	s.throng(500, 1000)
	for _, list := range []string{"The members", "All guilds"} {
		b.Run(list, func(b *testing.B) {
			for b.Loop() {
				open(s.anna, list)
			}
		})
	}
}
