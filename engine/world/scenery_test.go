package world_test

import (
	"image"
	"maps"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func TestAMapTellsItsLandAndItsScenery(t *testing.T) {
	at := uo.Point{X: 100, Y: 100, Z: 3}
	sand, post := clientfiles.LandTile{Name: "sand", Flags: clientfiles.NoHouse}, clientfiles.ItemTile{Name: "post", Height: 9}
	files := shardtest.ClientFiles{
		Land: map[uo.Point]clientfiles.LandID{at: 22}, LandTiles: map[clientfiles.LandID]clientfiles.LandTile{22: sand},
		Statics: map[uo.Point]uo.Graphic{at: 9}, ItemTiles: map[uo.Graphic]clientfiles.ItemTile{9: post},
		Multis: map[uo.Graphic][]clientfiles.MultiTile{5: {{Graphic: 9, Offset: uo.Point{Z: 20}}}},
	}
	s := shardtest.Options{Set: []string{files.Setting(t)}}.New(t, engine.Plugin{Name: "huts", Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{ID: "hut", Graphic: 5, Multi: true}, world.ItemKind{ID: "post", Graphic: 9})
		return nil
	}})
	on := s.World().Map("Felucca")
	require.Same(t, s.World(), on.World())
	s.NewItem("hut", 1, world.Ground(on, at))
	s.NewItem("post", 1, world.Ground(on, at))

	land, ok := on.Land(at.X, at.Y)
	require.True(t, ok)
	require.Equal(t, world.Land{Land: clientfiles.Land{ID: 22, Z: 3}, LandTile: sand}, land)
	require.Equal(t, []world.Scenery{{Graphic: 9, Z: 3, ItemTile: post}, {Graphic: 9, Z: 23, ItemTile: post}}, on.Scenery(at.X, at.Y))
	require.Empty(t, on.Scenery(-1, 0))
	require.Equal(t, map[uo.Point]uo.Graphic{at: 9}, maps.Collect(on.Statics(image.Rect(-5, 99, 101, 1<<20))))
	require.Empty(t, maps.Collect(on.Statics(image.Rect(0, 0, 100, 200))))

	flat := shardtest.New(t).World().Map("Felucca")
	_, ok = flat.Land(at.X, at.Y)
	require.False(t, ok)
	require.Empty(t, flat.Scenery(at.X, at.Y))
}
