package creatures

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// patrol has a mobile watch as it goes east through a land with a creature in each 64 tiles, and then start again.
func patrol(tb testing.TB) (wl *wilds, step func()) {
	s := shardtest.New(tb, arms.Plugin(), combat.Plugin(), followers.Plugin(), goods.Plugin(), skills.Plugin(), Plugin())
	wl, on := wildsOf(s.World()), s.World().Map("Felucca")
	var all []*world.Mobile
	for i := range 64 * 16 {
		all = append(all, s.NewMobile("animal.rat", world.Ground(on, uo.Point{X: i % 64 * 8, Y: i / 64 * 8})))
	}
	walker, steps := s.NewMobile("animal.cat", world.Ground(on, uo.Point{Y: 64})), 0
	walker.SetStowed(true)
	wl.vigil.post(walker)
	return wl, func() {
		if steps++; steps%512 == 0 {
			for _, m := range all {
				wl.sleep(m)
			}
		}
		_ = walker.Teleport(on, uo.Point{X: steps % 512, Y: 64})
		wl.vigil.follow(walker)
	}
}

func TestWakingAllocatesNothingAndSeldomSearches(t *testing.T) {
	wl, step := patrol(t)
	searches := 0
	wl.vigil.dawn = func(on *world.Map, at uo.Point) { searches++; wl.wakeAround(on, at) }
	lap := func() {
		for range 512 {
			step()
		}
	}
	lap() // in which the pools grow
	require.Zero(t, testing.AllocsPerRun(20, lap))
	require.Equal(t, 22*34*5, searches, "each cell that it passes, once a lap")
	require.NotEmpty(t, wl.minds)

	for m := range wl.world.Mobiles() {
		m.Delete()
	}
	require.Empty(t, wl.minds)
	require.Empty(t, wl.vigil.posts)
	for _, g := range wl.vigil.grids {
		require.Equal(t, make([]int32, len(g.watchers)), g.watchers)
	}
}

func BenchmarkStepOfAPlayer(b *testing.B) {
	_, step := patrol(b)
	b.ReportAllocs()
	for b.Loop() {
		step()
	}
}
