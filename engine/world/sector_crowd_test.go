package world_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func TestACrowdedSectorAnswersAsAnyOther(t *testing.T) {
	const boulder, plain uo.Graphic = 0x1363, 0x108A
	files := shardtest.ClientFiles{ItemTiles: map[uo.Graphic]clientfiles.ItemTile{boulder: {Flags: clientfiles.Impassable, Height: 10}}}
	s := shardtest.Options{Set: []string{files.Setting(t)}}.New(t, pockets())
	r := rand.New(rand.NewPCG(5, 6))
	point := func() uo.Point { return uo.Point{X: 1600 + r.IntN(18), Y: 1600 + r.IntN(18)} }
	for _, size := range []int{300, 2000, 600, 50, 1500} {
		land, all := s.World().Map("Felucca"), slices.Collect(s.World().Items())
		for ; len(all) > size; all = all[1:] {
			all[0].Delete()
		}
		for len(all) < size {
			all = append(all, s.NewItem("ring", 1, world.Ground(land, point())))
		}
		for range 300 {
			switch it := all[r.IntN(size)]; r.IntN(4) {
			case 0:
				it.SetGraphic([...]uo.Graphic{boulder, plain}[r.IntN(2)])
			case 1:
				it.SetHidden(!it.Hidden())
			case 2:
				it.SetMovable(!it.Movable())
			default:
				require.NoError(t, it.MoveTo(world.Ground(land, point())))
			}
			at, within := point(), r.IntN(4)
			near := slices.DeleteFunc(slices.Clone(all), func(it *world.Item) bool { return it.Position().Distance(at) > within })
			require.True(t, sameSet(near, slices.Collect(land.Items(at, within))))
			_, free := land.StandingPoint(at)
			require.Equal(t, !free, slices.ContainsFunc(near, func(it *world.Item) bool {
				return it.Position() == at && it.Graphic() == boulder && !it.Hidden()
			}))
		}
		require.NoError(t, s.World().Check())
		s.Restart()
	}
}

func TestAPileDecaysOverSeveralTicks(t *testing.T) {
	s := shardtest.New(t, pockets())
	w, most, inTick := s.World(), 0, map[world.Time]int{}
	world.On(w, func(*world.Decay) { inTick[w.Now()]++; most = max(most, inTick[w.Now()]) })
	for i := range 5000 {
		s.NewItem("ring", 1, world.Ground(w.Map("Felucca"), uo.Point{X: i % 3 * 16}))
	}
	s.Advance(time.Hour + 2*time.Second)
	require.Zero(t, w.Counts().Items)
	require.Equal(t, 1000, most)
}

func TestEveryItemIsFoundWhileTheirTableGrows(t *testing.T) {
	s := shardtest.New(t, pockets())
	w, r := s.World(), rand.New(rand.NewPCG(7, 8))
	var live []*world.Item
	for range 20_000 {
		it, err := w.NewItem("ring", 1, world.Ground(w.Map("Felucca"), uo.Point{X: r.IntN(1000)}))
		require.NoError(t, err)
		if live = append(live, it); r.IntN(3) == 0 {
			i := r.IntN(len(live))
			live[i].Delete()
			require.Nil(t, w.Item(live[i].Serial()))
			live = slices.Delete(live, i, i+1)
		}
	}
	require.True(t, sameSet(live, slices.Collect(w.Items())))
}
