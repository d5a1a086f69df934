package champions_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/champions"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

func paperdoll(p *shardtest.Player) string {
	p.Send(&packet.Use{Serial: p.Mobile.Serial(), Paperdoll: true})
	dolls := shardtest.Received[*packet.Paperdoll](p)
	return dolls[len(dolls)-1].Title
}

func TestTheBestTrackGivesTheTitle(t *testing.T) {
	m := shardtest.New(t, champions.Plugin()).Join("Anna").Mobile
	champions.Award(m, champions.Abyss, 0)
	champions.Award(m, 9, 500)
	require.Empty(t, world.Parts(m))
	champions.Award(m, champions.Abyss, 200)
	for _, step := range []struct {
		points int
		title  string
	}{{300, ""}, {301, "Blight"}, {599, "Blight"}, {600, "Slayer"}, {800, "Slayer"}, {801, "Destroyer"}} {
		champions.Award(m, champions.ColdBlood, step.points-champions.Points(m, champions.ColdBlood))
		require.Equal(t, step.title, strings.TrimSuffix(champions.Title(m), " of the Cold Blood"), step.points)
	}
}

func TestTracksWasteAwayWithoutCatchingUp(t *testing.T) {
	s := shardtest.New(t, champions.Plugin())
	anna := s.Join("Anna")
	m := anna.Mobile
	anna.Quit()
	points := func() []int {
		return []int{champions.Points(s.Mobile(m), champions.Abyss), champions.Points(s.Mobile(m), champions.Glade)}
	}
	champions.Award(m, champions.Abyss, 300)
	s.Advance(12 * time.Hour)
	champions.Award(m, champions.Glade, 100)
	champions.Award(m, champions.Abyss, 1)
	s.Advance(12*time.Hour - time.Minute)
	require.Equal(t, []int{301, 100}, points())
	s.Advance(2 * time.Minute)
	require.Equal(t, []int{211, 100}, points())

	s.Stop()
	s.Advance(30 * 24 * time.Hour)
	s.Start()
	s.Advance(time.Hour)
	require.Equal(t, []int{121, 10}, points())
	s.Advance(48 * time.Hour)
	require.Empty(t, world.Parts(s.Mobile(m)), "an empty record is dropped")
}

func TestTheHarrowerRankNeverFalls(t *testing.T) {
	s := shardtest.Options{Set: []string{"shard.expansion=SA"}}.New(t, champions.Plugin())
	anna := s.Join("Anna")
	anna.Quit()
	m := anna.Mobile
	champions.Award(m, champions.Abyss, 901)
	champions.Award(m, champions.Corrupt, 901)
	champions.Award(m, champions.Glade, 900)
	champions.AwardHarrower(m)
	s.Advance(12 * 24 * time.Hour)
	s.Stop()
	s.Start(engine.Plugin{Name: "other"})
	champions.AwardHarrower(s.Join("Anna").Mobile)
	s.Stop()
	s.Start(champions.Plugin())
	anna = s.Join("Anna")
	champions.AwardHarrower(anna.Mobile)
	require.Zero(t, champions.Points(anna.Mobile, champions.Abyss))
	require.Equal(t, "Anna, Hunter of Evil", paperdoll(anna))
	require.Contains(t, anna.Tooltip(anna.Mobile), "#1113085")
}

func TestTheTitleShowsWholeUnlessItIsHidden(t *testing.T) {
	const title, toggle = "Antagonist of the Sleeping Dragon", 6210
	s := shardtest.New(t, champions.Plugin())
	anna, bert := s.Join("Anna"), s.Join("Bert")
	anna.Mobile.SetName(strings.Repeat("é", 30))
	require.NotContains(t, bert.Tooltip(anna.Mobile), title)
	champions.Award(anna.Mobile, champions.SleepingDragon, 900)
	require.Equal(t, strings.Repeat("é", 24)+", "+title, paperdoll(anna))
	require.Contains(t, bert.Tooltip(anna.Mobile), title)

	require.Len(t, bert.ContextMenu(anna.Mobile), 1, "only the paperdoll")
	anna.Choose(anna.Mobile, toggle)
	require.NotContains(t, paperdoll(anna), title)
	require.NotContains(t, bert.Tooltip(anna.Mobile), title)
	anna.Choose(anna.Mobile, toggle)
	require.Contains(t, paperdoll(anna), title)
}

func TestTracksAndTiersAreChecked(t *testing.T) {
	var track champions.Track
	require.NoError(t, track.UnmarshalText([]byte("verminhorde")))
	require.Equal(t, champions.VerminHorde, track)
	require.Error(t, track.UnmarshalText([]byte("pit")))
	_, err := engine.New(engine.Config{Overrides: []string{"champions.tiers=5,1,9"}}, champions.Plugin())
	require.ErrorContains(t, err, "three rising numbers")
}
