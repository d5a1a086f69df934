package guards_test

import (
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/guards"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/murders"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// town guards ten tiles around the start, but for a pit in the east.
func town(w *world.World) error {
	region := func(r image.Rectangle, parent *world.Region, guarded bool) (*world.Region, error) {
		return w.Map("Felucca").AddRegion(world.RegionSpec{Areas: []world.Area{{Rectangle: r}}, Parent: parent, Hooks: []world.Hook{guards.Guarded(guarded)}})
	}
	outer, err := region(image.Rect(5435, 1143, 5456, 1164), nil, true)
	if err == nil {
		_, err = region(image.Rect(5448, 1150, 5456, 1156), outer, false)
	}
	return err
}

func TestGuardsComeForOutlawsInTown(t *testing.T) {
	s := shardtest.New(t, standard.Plugin(), engine.Plugin{Name: "town", Start: town})
	anna, bruno, carl := s.Join("Anna"), s.Join("Bruno"), s.Join("Carl")
	require.Contains(t, anna.Journal(), "You are now under the protection of the town guards.")
	anna.Walk(uo.East, 3)
	require.Equal(t, "You have left the protection of the town guards.", anna.Journal())
	law.Accuse(anna.Mobile)
	law.Accuse(bruno.Mobile)
	s.Advance(time.Second)
	require.False(t, bruno.Mobile.Dead(), "no one saw it")

	mobiles := s.World().Counts().Mobiles
	carl.Say("Guards!")
	carl.Say("Guards!")
	require.Equal(t, mobiles+1, s.World().Counts().Mobiles)
	s.Advance(time.Second)
	require.Equal(t, []bool{false, true, false}, []bool{anna.Mobile.Dead(), bruno.Mobile.Dead(), carl.Mobile.Dead()})
	s.Restart()
	s.Advance(time.Hour)
	require.Equal(t, mobiles, s.World().Counts().Mobiles)

	anna, carl = s.Join("Anna"), s.Join("Carl")
	s.NewMobile("townsfolk.banker", carl.Near(-3, 0))
	law.Accuse(carl.Mobile)
	s.Advance(time.Second)
	require.True(t, carl.Mobile.Dead(), "the banker saw it")
	murders.Set(anna.Mobile, murders.Counts{Long: 5})
	anna.Walk(uo.West, 1)
	s.Join("Dora").Say("gardes", 7)
	s.Advance(time.Second)
	require.True(t, anna.Mobile.Dead())
}
