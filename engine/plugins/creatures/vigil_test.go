package creatures

import (
	"slices"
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
func patrol(tb testing.TB) (st *state, step func()) {
	s := shardtest.New(tb, arms.Plugin(), combat.Plugin(), followers.Plugin(), goods.Plugin(), skills.Plugin(), Plugin())
	st, on := stateOf(s.World()), s.World().Map("Felucca")
	var all []*world.Mobile
	for i := range 64 * 16 {
		all = append(all, s.NewMobile("animal.rat", world.Ground(on, uo.Point{X: i % 64 * 8, Y: i / 64 * 8})))
	}
	walker, steps := s.NewMobile("animal.cat", world.Ground(on, uo.Point{Y: 64})), 0
	walker.SetStowed(true)
	st.vigil.post(walker)
	return st, func() {
		if steps++; steps%512 == 0 {
			for _, m := range all {
				st.sleep(m)
			}
		}
		_ = walker.Teleport(on, uo.Point{X: steps % 512, Y: 64})
		st.vigil.follow(walker)
	}
}

func TestWakingAllocatesNothingAndSeldomSearches(t *testing.T) {
	st, step := patrol(t)
	searches := 0
	st.vigil.dawn = func(on *world.Map, at uo.Point) { searches++; st.wakeAround(on, at) }
	lap := func() {
		for range 512 {
			step()
		}
	}
	lap() // in which the pools grow
	require.Zero(t, testing.AllocsPerRun(20, lap))
	require.Equal(t, 22*34*5, searches, "each cell that it passes, once a lap")
	require.True(t, slices.ContainsFunc(slices.Collect(st.world.Mobiles()), func(m *world.Mobile) bool { return mindOf(m) != nil }))

	for m := range st.world.Mobiles() {
		m.Delete()
	}

	for _, g := range st.vigil.grids {
		require.Equal(t, []int32{0}, slices.Compact(slices.Concat(g.columns...)))
	}
}

func BenchmarkStepOfAPlayer(b *testing.B) {
	_, step := patrol(b)
	b.ReportAllocs()
	for b.Loop() {
		step()
	}
}
