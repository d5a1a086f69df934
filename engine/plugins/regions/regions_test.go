package regions_test

import (
	"image"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/guards"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/regions"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func add(t *testing.T, on *world.Map, id string, size int, spec regions.Spec) {
	spec.Name, spec.Areas = id, []world.Area{{Rectangle: image.Rect(0, 0, size, size)}}
	_, err := regions.Add(on, id, spec)
	require.NoError(t, err)
}

func TestTheRulesOutlastARestart(t *testing.T) {
	s := shardtest.New(t, standard.Plugin())
	on, inInn := s.World().Map("Felucca"), uo.Point{X: 5, Y: 5}
	add(t, on, "town", 100, regions.Spec{Guarded: new(true), NoHousing: true, NoTravel: true})
	add(t, on, "inn", 10, regions.Spec{Parent: "town", Inn: true})
	cat := s.NewMobile("animal.cat", world.Ground(on, inInn))
	s.Restart()
	on = s.World().Map("Felucca")
	require.True(t, guards.IsGuarded(s.Mobile(cat)))

	anna, bruno := s.Join("Anna"), s.Join("Bruno")
	for at, allowed := range map[uo.Point]bool{inInn: false, {X: 100, Y: 100}: true} {
		require.Equal(t, allowed, travel.Check(anna.Mobile, travel.Arrive, travel.Spot{Map: on, At: at}) == nil)
		require.Equal(t, allowed, law.At(on, at).Housing == law.On)
	}
	anna.Teleport(world.Ground(on, inInn))
	bruno.Teleport(world.Ground(on, inInn))
	require.NoError(t, combat.Attack(bruno.Mobile, s.Mobile(cat)))
	anna.Quit()
	bruno.Quit()
	require.False(t, anna.Mobile.InWorld())
	require.True(t, bruno.Mobile.InWorld(), "an inn is no way out of a fight")
}

func TestRegionsAreRemovedWithThoseInsideAndWaitForTheirMaps(t *testing.T) {
	isle := engine.Plugin{Name: "isle", Configure: func(s *engine.Setup) error {
		s.Map(world.MapSpec{Name: "Isle"})
		return nil
	}}
	s := shardtest.New(t, regions.Plugin(), isle)
	on := s.World().Map("Felucca")
	add(t, s.World().Map("Isle"), "beach", 9, regions.Spec{})
	add(t, on, "town", 100, regions.Spec{})
	add(t, on, "inn", 10, regions.Spec{Parent: "town"})
	_, err := regions.Add(on, "inn", regions.Spec{})
	require.ErrorIs(t, err, regions.ErrExists)
	_, err = regions.Add(on, "hut", regions.Spec{Parent: "beach"})
	require.ErrorIs(t, err, regions.ErrNoParent)

	s.Stop()
	s.Start(regions.Plugin())
	require.Nil(t, regions.Find(s.World(), "beach"))
	regions.Remove(s.World(), "town")
	require.Nil(t, s.World().Map("Felucca").RegionAt(uo.Point{}))
	s.Stop()
	s.Start(regions.Plugin(), isle)
	require.Nil(t, regions.Find(s.World(), "inn"))
	require.NotNil(t, regions.Find(s.World(), "beach"))
}
