//go:build unix

package creatures_test

import (
	"fmt"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// simulate reports the CPU time of the whole process, the players' clients too, as a share of the time that passes.
func simulate(b *testing.B, s *shardtest.Shard, eachSecond func()) {
	s.Advance(10 * time.Second)
	before := cpuTime(b)
	for b.Loop() {
		eachSecond()
		s.Advance(time.Second)
	}
	b.ReportMetric(100*(cpuTime(b)-before).Seconds()/float64(b.N), "%core")
}

func BenchmarkAsleep50000(b *testing.B) {
	s := shardtest.New(b, standard.Plugin())
	on := s.Join("Anna").Mobile.Map()
	for i := range 50000 {
		s.NewMobile("monster.orc", world.Ground(on, uo.Point{X: 100 + i%250*10, Y: 100 + i/250*10}))
	}
	simulate(b, s, func() {})
	require.Zero(b, awake(s))
}

// Each of 50 players watches 20 duels. Every second a third of the duels are pulled apart, so that they chase as well as strike.
func BenchmarkFighting2000(b *testing.B) {
	s := shardtest.Options{Set: []string{shardtest.ClientFiles{}.Setting(b)}}.New(b, standard.Plugin())
	type duellist struct {
		*world.Mobile
		corner uo.Point
	}
	var all []duellist
	for i := range 50 {
		p := s.Join(fmt.Sprintf("Watcher %c%c", 'a'+i/26, 'a'+i%26))
		p.Teleport(world.Ground(p.Mobile.Map(), uo.Point{X: 500 + 100*i, Y: 500}))
		for j := range 20 {
			orc, ettin := s.NewMobile("monster.orc", p.Near(j%2*12-12, j-10)), s.NewMobile("monster.ettin", p.Near(j%2*12-2, j-10))
			require.NoError(b, combat.Attack(orc, ettin))
			all = append(all, duellist{orc, orc.Position()}, duellist{ettin, ettin.Position()})
		}
	}
	second := 0
	simulate(b, s, func() {
		second++
		for i, d := range all {
			if d.SetVital(uo.Hits, 1000); (i/2+second)%3 == 0 {
				require.NoError(b, d.Teleport(d.Map(), d.corner))
			}
		}
	})
	for _, d := range all {
		require.NotNil(b, combat.Opponent(d.Mobile))
	}
}
