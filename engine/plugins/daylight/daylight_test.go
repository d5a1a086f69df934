package daylight_test

import (
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/daylight"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/regions"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

const hour = 5 * time.Minute

// boot starts a shard at midnight on the west edge of Felucca, where Anna stands.
func boot(t *testing.T, set ...string) (*shardtest.Shard, *shardtest.Player) {
	t.Parallel()
	s := shardtest.Options{Set: set}.New(t, daylight.Plugin(), regions.Plugin(), effects.Plugin())
	anna := s.Join("Anna")
	put(anna, "Felucca", 5, 100)
	return s, anna
}

func put(p *shardtest.Player, on string, x, y int) {
	p.Teleport(world.Ground(p.Mobile.World().Map(on), uo.Point{X: x, Y: y}))
}

// levels returns those that a player has been sent since the last call.
func levels(p *shardtest.Player) (sent []int) {
	for _, light := range shardtest.Received[*packet.WorldLight](p) {
		sent = append(sent, light.Level)
	}
	return sent
}

func addCave(t *testing.T, s *shardtest.Shard) {
	on, box := s.World().Map("Felucca"), func(x0, x1 int) []world.Area { return []world.Area{{Rectangle: image.Rect(x0, 90, x1, 110)}} }
	_, err := regions.Add(on, "cave", regions.Spec{Areas: box(7, 15), Dark: true})
	require.NoError(t, err)
	_, err = regions.Add(on, "lair", regions.Spec{Areas: box(9, 15), Parent: "cave"})
	require.NoError(t, err)
}

func TestTheTimeDiffersByLongitudeAndFacet(t *testing.T) {
	s, _ := boot(t)
	at := func(on string, x int) [2]int {
		h, m := daylight.TimeAt(s.World().Map(on), uo.Point{X: x})
		return [2]int{h, m}
	}
	require.Equal(t, [][2]int{{0, 0}, {1, 40}, {5, 20}}, [][2]int{at("Felucca", 0), at("Felucca", 1600), at("Trammel", 0)})
	s.Stop()
	s.Advance(23*hour + 5*time.Second)
	s.Start()
	require.Equal(t, [][2]int{{23, 1}, {0, 41}}, [][2]int{at("Felucca", 0), at("Felucca", 1600)})
}

func TestAClockBefore1997StillTellsAnHour(t *testing.T) {
	s := shardtest.Options{Start: time.Unix(300, 0)}.New(t)
	h, m := daylight.TimeAt(s.World().Map("Felucca"), uo.Point{})
	require.Equal(t, []int{1, 0}, []int{h, m})
}

func TestEachLevelOfADayIsSentOnce(t *testing.T) {
	s, anna := boot(t)
	require.Equal(t, 12, last(levels(anna)))
	s.Advance(4*hour - 5*time.Second)
	anna.Walk(uo.South, 3)
	require.Empty(t, levels(anna))
	s.Advance(2*hour + 5*time.Second)
	require.Equal(t, []int{11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0}, levels(anna))
	s.Advance(16 * hour)
	require.Empty(t, levels(anna))
	s.Advance(2 * hour)
	require.Equal(t, []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}, levels(anna))
}

func last(list []int) int { return list[len(list)-1] }

func TestATravellerIsSentTheLightOfTheNewPlaceOnce(t *testing.T) {
	s, anna := boot(t)
	levels(anna)
	put(anna, "Felucca", 4800, 100)
	require.Equal(t, []int{6}, levels(anna))
	put(anna, "Trammel", 4800, 100)
	require.Equal(t, []int{0}, levels(anna))
	put(anna, "Felucca", 5, 100)
	require.Equal(t, []int{12}, levels(anna))
	anna.Quit()
	require.Equal(t, []int{12}, levels(s.Join("Anna")))
}

func TestADungeonIsDarkAtAnyHourAndAfterACrash(t *testing.T) {
	s, anna := boot(t)
	addCave(t, s)
	s.Advance(12 * hour)
	levels(anna)
	anna.Walk(uo.East, 5)
	require.Equal(t, []int{26}, levels(anna))
	s.Crash()
	s.Start()
	anna = s.Join("Anna")
	require.Equal(t, []int{26}, levels(anna))
	anna.Walk(uo.West, 5)
	require.Equal(t, []int{0}, levels(anna))
}

func TestAMapsOwnLightReplacesTheSkys(t *testing.T) {
	s, anna := boot(t, "daylight.dungeon=20")
	addCave(t, s)
	levels(anna)
	s.World().Map("Felucca").SetLight(0)
	s.Advance(24 * hour)
	anna.Walk(uo.East, 2)
	s.World().Map("Felucca").SetLight(29)
	s.Advance(time.Second)
	require.Equal(t, []int{0, 20, 29}, levels(anna))
}

func TestNightSightIsLeftAlone(t *testing.T) {
	s, anna := boot(t)
	effects.Lay(anna.Mobile, effects.Effect{Source: "test.sight", Duration: 24 * hour, Bonus: effects.Bonus{Light: 30}})
	s.Advance(time.Second)
	sight := shardtest.Received[*packet.PersonalLight](anna)
	require.Equal(t, 30, sight[len(sight)-1].Level)
	s.Advance(23 * hour)
	require.Empty(t, shardtest.Received[*packet.PersonalLight](anna))
}

func TestNoTimerRunsForAnEmptyShard(t *testing.T) {
	s, anna := boot(t, "daylight.night=4")
	running := func() (n int) {
		for _, c := range s.World().Timers() {
			if c.Plugin == daylight.Name {
				n += c.Count
			}
		}
		return n
	}
	require.Equal(t, 1, running())
	anna.Quit()
	s.Advance(time.Minute)
	require.Zero(t, running())
	anna = s.Join("Anna")
	s.Advance(6 * hour)
	require.Equal(t, []int{4, 3, 2, 1, 0}, levels(anna))
}

func TestInstruments(t *testing.T) {
	s, anna := boot(t)
	read := func(kind string) string {
		anna.Journal()
		anna.Use(s.NewItem(kind, 1, anna.Near(0, 1)))
		return anna.Journal()
	}
	require.Regexp(t, `witching hour.*\n.*12:00 to be exact`, read("tool.clock"))
	require.Regexp(t, `Trammel: first quarter\nFelucca: new moon`, read("tool.spyglass"))
	s.Advance(13*hour + 25*time.Second)
	require.Regexp(t, `the afternoon\n.*1:05 to be exact`, read("tool.clock_left"))
	for want, at := range map[string]image.Point{
		"0° 0'S, 0° 0'E": {1323, 1624}, "0° 21'S, 12° 9'E": {1496, 1628}, "67° 19'N, 48° 30'W": {633, 858},
		"166° 27'N, 143° 5'W": {4408, 3826}, "1° 3'N, 2° 31'W": {5900, 3100}, "cannot take a bearing": {5445, 1153},
	} {
		put(anna, "Trammel", at.X, at.Y)
		require.Contains(t, read("tool.sextant"), want)
	}
	addCave(t, s)
	put(anna, "Felucca", 10, 100)
	require.Contains(t, read("tool.spyglass"), "cannot see the sky")
	for kind, want := range map[string]string{"tool.clock": "to be exact", "tool.sextant": "too far away"} {
		anna.Use(s.NewItem(kind, 1, anna.Near(0, 9)))
		require.Contains(t, anna.Journal(), want)
	}
	anna.Mobile.Die(nil)
	require.NotContains(t, read("tool.clock"), "exact")
}
