package spawners_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/champions"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/spawners"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
)

func barnyard() engine.Plugin {
	return engine.Plugin{Name: "barnyard", Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{ID: "trough", Graphic: 0x0B41, Immovable: true, Traits: []world.Trait{spawners.Altar{
			Track: champions.Glade, Boss: "animal.bull", Crowd: 4, Range: 5,
			Waves: []spawners.Wave{{Kinds: []string{"animal.chicken", "no.such"}, Kills: 3}, {Kinds: []string{"animal.pig"}, Kills: 2}},
		}}})
		return nil
	}}
}

func horde(s *shardtest.Shard) []*world.Mobile {
	return slices.Collect(moor(s).Map().Mobiles(moor(s).Point(), 30))
}

func requireHorde(t *testing.T, s *shardtest.Shard, kind string, n int) {
	t.Helper()
	require.Len(t, horde(s), n)
	for _, m := range horde(s) {
		require.Equal(t, kind, m.Kind().ID)
	}
}

func slay(t *testing.T, s *shardtest.Shard, by *world.Mobile, n int) {
	for range n {
		if len(horde(s)) == 0 {
			s.Advance(11 * time.Second)
		}
		require.NoError(t, combat.Hurt(combat.Wound{By: by, Victim: horde(s)[0], Amount: 60000}))
	}
}

func TestAnAltarGoesThroughItsWavesAcrossARestart(t *testing.T) {
	s := start(t, barnyard())
	idle := s.World().Counts().Timers
	altar := s.NewItem("trough", 1, moor(s))
	require.Equal(t, idle, s.World().Counts().Timers, "one that is left alone has no timer")
	anna := s.Join("Anna").Mobile
	slay(t, s, nil, 3)
	slay(t, s, anna, 2)
	s.Advance(11 * time.Second)
	requireHorde(t, s, "animal.chicken", 4)
	slay(t, s, anna, 2)
	requireHorde(t, s, "animal.pig", 3)

	s.Restart()
	anna, altar = s.Join("Anna").Mobile, s.Item(altar)
	require.Equal(t, []string{"Wave 2 of 2", "Slain: 1 of 2"}, world.TooltipOf(altar).Lines(nil)[1:])
	slay(t, s, anna, 1)
	requireHorde(t, s, "animal.bull", 1)
	slay(t, s, anna, 1)
	require.Equal(t, 3*1+2*2+3, champions.Points(anna, champions.Glade))
	s.Advance(9 * time.Minute)
	require.Empty(t, horde(s))
	s.Advance(2 * time.Minute)
	requireHorde(t, s, "animal.chicken", 4)
	altar.Delete()
	require.Empty(t, horde(s))
}

func TestAnAltarThatIsLeftAloneFallsBack(t *testing.T) {
	s := start(t, barnyard())
	anna := s.Join("Anna").Mobile
	s.NewItem("trough", 1, moor(s))
	champions.Award(anna, champions.Glade, 1) // which starts the timer by which points waste away
	s.Advance(time.Hour)
	idle := s.World().Counts()
	slay(t, s, anna, 5)
	s.Advance(9 * time.Minute)
	require.NoError(t, combat.Hurt(combat.Wound{By: anna, Victim: horde(s)[0], Amount: 1}))
	s.Advance(9 * time.Minute)
	requireHorde(t, s, "animal.bull", 1)
	s.Advance(2 * time.Minute)
	requireHorde(t, s, "animal.pig", 4)
	slay(t, s, anna, 1)
	s.Advance(11 * time.Minute)
	requireHorde(t, s, "animal.pig", 4)
	s.Advance(10 * time.Minute)
	requireHorde(t, s, "animal.chicken", 4)
	require.Equal(t, idle, s.World().Counts())
}

func TestTheStockAltarsEndInTheirChampionsAndATitle(t *testing.T) {
	for id, want := range map[string][2]string{
		"altar.vermin_horde":  {"champion.barracoon", "Vermin Horde"},
		"altar.unholy_terror": {"champion.neira", "Unholy Terror"},
	} {
		t.Run(id, func(t *testing.T) {
			s := start(t)
			anna := s.Join("Anna").Mobile
			altar, _ := world.TraitOf[spawners.Altar](s.NewItem(id, 1, moor(s)))
			for _, wave := range altar.Waves {
				for _, kind := range wave.Kinds {
					require.NotNil(t, s.World().MobileKind(kind), kind)
				}
			}
			slay(t, s, anna, 256+128+64+32)
			requireHorde(t, s, want[0], 1)
			slay(t, s, anna, 1)
			require.Equal(t, 256+2*128+3*64+4*32+5, champions.Points(anna, altar.Track))
			require.Contains(t, champions.Title(anna), want[1])
		})
	}
}
