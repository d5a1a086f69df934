package spawners_test

import (
	"image"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/plugins/spawners"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func TestASpawnAppearsOnlyWhereItCouldWalk(t *testing.T) {
	const wall, counter, ceiling uo.Graphic = 0x0600, 0x0601, 0x0602
	inside := image.Rect(997, 997, 1004, 1004)
	for name, c := range map[string]struct {
		gap      bool
		at       uo.Point
		spec     spawners.Spec
		outdoors bool
	}{
		"with an area upstairs": {false, uo.Point{X: 1000, Y: 1000}, spawners.Spec{Area: world.Area{Rectangle: inside, MinZ: 20, MaxZ: 40}}, false},
		"in a closed room":      {false, uo.Point{X: 1000, Y: 1000}, spawners.Spec{Range: 40}, false},
		"on a counter":          {false, uo.Point{X: 1000, Y: 1002}, spawners.Spec{Range: 6}, false},
		"with a way out":        {true, uo.Point{X: 1000, Y: 1000}, spawners.Spec{Range: 10}, true},
		"with an area apart":    {false, uo.Point{X: 1000, Y: 1000}, spawners.Spec{Area: world.Area{Rectangle: image.Rect(1010, 1010, 1020, 1020)}}, true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			statics := map[uo.Point]uo.Graphic{}
			for i := range 81 {
				p := uo.Point{X: 996 + i%9, Y: 996 + i/9}
				switch statics[uo.Point{X: p.X, Y: p.Y, Z: 20}] = ceiling; {
				case c.gap && p.X == 1000 && p.Y == 996:
				case !image.Pt(p.X, p.Y).In(inside):
					statics[p] = wall
				case p.Y == 1002 && p.X > 997:
					statics[p] = counter
				}
			}
			files := shardtest.ClientFiles{Statics: statics, ItemTiles: map[uo.Graphic]clientfiles.ItemTile{
				wall: {Flags: clientfiles.Impassable, Height: 19}, counter: {Flags: clientfiles.Impassable, Height: 6}, ceiling: {Flags: clientfiles.Surface},
			}}
			s := shardtest.Options{Set: []string{files.Setting(t)}}.New(t, standard.Plugin())
			c.spec.Entries, c.spec.Count = entries{{Kind: "monster.orc"}, {Kind: "gem.ruby"}}, 30
			spawn := spawners.SpawnOf(place(t, world.Ground(s.World().Map("Felucca"), c.at), c.spec))
			require.Len(t, spawn, 30)
			outdoors := false
			for _, o := range spawn {
				require.Equal(t, c.spec.Area.MinZ == 20, o.Position().Z >= 20)
				outdoors = outdoors || !image.Pt(o.Position().X, o.Position().Y).In(inside)
			}
			require.Equal(t, c.outdoors, outdoors)
		})
	}
}
