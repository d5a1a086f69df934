package engine_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
)

// A chore asks the plugins of [dawdlers] to take some time each.
type chore struct{ times map[string]time.Duration }

// An errand is what the first of them asks of the second, in the middle of its own time.
type errand chore

func dawdlers() []engine.Plugin {
	return []engine.Plugin{
		{Name: "outer", Configure: func(s *engine.Setup) error {
			w := s.World()
			world.On(w, func(e *chore) {
				time.Sleep(e.times["outer"] / 2)
				world.Emit(w, errand(*e))
				time.Sleep(e.times["outer"] / 2)
			})
			return nil
		}},
		{Name: "inner", Configure: func(s *engine.Setup) error {
			world.On(s.World(), func(e *errand) { time.Sleep(e.times["inner"]) })
			return nil
		}},
	}
}

func dawdle(s *rig.Shard, engine, outer, inner time.Duration) {
	require.NoError(s.T, s.Post(func(w *world.World) {
		time.Sleep(engine)
		world.Emit(w, chore{map[string]time.Duration{"outer": outer, "inner": inner}})
	}))
}

func TestEachPluginIsChargedForItsOwnTimeAlone(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		const ms = time.Millisecond
		s.Stats() // which begins the timing, with the next pass
		synctest.Wait()
		dawdle(s, 5*ms, 20*ms, 70*ms)
		dawdle(s, 0, 10*ms, 0)
		time.Sleep(time.Second)
		st := s.Stats()
		require.Equal(t, []engine.PluginStats{{Name: "engine", Busy: 5 * ms}, {Name: "outer", Busy: 30 * ms}, {Name: "inner", Busy: 70 * ms}}, st.Plugins[:3])
		require.Equal(t, 105*ms, st.Busy)
		require.Equal(t, time.Second, st.Uptime)
		require.Zero(t, st.Stalls)
		require.NotContains(t, s.Log.String(), "stall")
	}, dawdlers()...)
}

func TestAStallIsLoggedWhileItLastsAndNamesThePlugin(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		time.Sleep(1200 * time.Millisecond) // so that the alarm is set by an earlier pass
		dawdle(s, 0, 0, time.Minute)
		time.Sleep(499 * time.Millisecond)
		require.NotContains(t, s.Log.String(), "stall")
		time.Sleep(2 * time.Millisecond)
		require.Contains(t, s.Log.String(), `level=WARN msg="the loop is stalled" plugin=inner for=500ms`)
		time.Sleep(time.Minute)
		require.Contains(t, s.Log.String(), `msg="the loop runs again after a stall" for=1m0s`+"\n")
		require.Equal(t, 1, strings.Count(s.Log.String(), "is stalled"))

		// From now on the plugins are timed. The alarm finds a bystander, and the line at the end corrects it.
		dawdle(s, 480*time.Millisecond, 100*time.Millisecond, 0)
		time.Sleep(time.Second)
		require.Contains(t, s.Log.String(), `plugin=outer for=500ms`)
		require.Contains(t, s.Log.String(), `for=580ms plugin=engine share=480ms`)
		require.EqualValues(t, 2, s.Stats().Stalls)
	}, dawdlers()...)
}

func TestAPassShowsWhileItLasts(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		dawdle(s, 0, 0, 25*time.Second)
		time.Sleep(20 * time.Second)
		during := s.Stats()
		require.Equal(t, engine.PluginStats{Name: "inner", Busy: 20 * time.Second}, during.Unfinished)
		require.InDelta(t, 1, during.Load, 0.05)
		time.Sleep(6 * time.Second)
		synctest.Wait()
		require.Zero(t, s.Stats().Unfinished)
		require.Equal(t, 25*time.Second, s.Stats().Busy-during.Busy)
	}, dawdlers()...)
}

func TestTheStallLinesCanBeTurnedOff(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := rig.Run(t, engine.Config{Overrides: []string{"shard.stall=0s"}}, dawdlers()...)
		dawdle(s, 0, 0, time.Minute)
		time.Sleep(2 * time.Minute)
		require.NotContains(t, s.Log.String(), "stall")
		require.Zero(t, s.Stats().Stalls)
	})
}

func TestStatsCountPlayersAndTraffic(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		anna := s.Join("Anna")
		time.Sleep(10 * time.Second)
		before := s.Stats()
		require.Equal(t, []int{1, 1, 1, 1}, []int{before.Players, before.Connections, before.Mobiles, before.Accounts})
		require.NoError(t, anna.Sync(s.Context())) // a ping of two bytes, and its answer
		synctest.Wait()
		after := s.Stats()
		require.Equal(t, []uint64{2, 1, 1}, []uint64{after.BytesIn - before.BytesIn, after.PacketsIn - before.PacketsIn, after.Writes - before.Writes})
		require.InDelta(t, 3, after.BytesOut-before.BytesOut, 1)
	})
}
