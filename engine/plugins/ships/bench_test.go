//go:build unix

package ships_test

import (
	"fmt"
	"image"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/ships"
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

// Each ship has five players and five items on deck, and sails 40 tiles to and fro at full speed. The
// figure is the CPU time of the whole process, so it also counts the clients, which read each packet.
func BenchmarkSailing200(b *testing.B) {
	var seas []image.Rectangle
	for i := range 200 {
		seas = append(seas, image.Rect(0, 0, 7, 70).Add(image.Pt(100+i%50*50, 100+i/50*120)))
	}
	s := shardtest.Options{Set: []string{shardtest.Seaside(seas...).Setting(b)}}.New(b, standard.Plugin())
	var captains []*shardtest.Player
	for i, sea := range seas {
		at := uo.Point{X: sea.Min.X + 3, Y: sea.Max.Y - 10, Z: shardtest.SeaLevel + 3}
		for j := range 5 {
			p := s.Join(fmt.Sprintf("Sailor %c%c%c", 'a'+i/26, 'a'+i%26, 'a'+j))
			if j == 0 {
				_, err := ships.Launch(p.Mobile, smallShip, p.Mobile.Map(), at)
				require.NoError(b, err)
				captains = append(captains, p)
			}
			p.Teleport(world.Ground(p.Mobile.Map(), at.Add(uo.Point{Y: j - 2})))
			s.NewItem("tool.scissors", 1, p.Near(1, 0))
		}
		captains[i].Say("raise anchor")
	}
	var sailed int
	var took time.Duration
	for leg := 0; b.Loop(); leg++ {
		for _, p := range captains {
			p.Say([]string{"forward", "back"}[leg%2])
		}
		from, before := captains[0].Mobile.Position(), cpuTime(b)
		s.Advance(10 * time.Second)
		took += cpuTime(b) - before
		sailed += from.Distance(captains[0].Mobile.Position())
	}
	require.InDelta(b, 40, sailed/b.N, 2)
	b.ReportMetric(100*took.Seconds()/10/float64(b.N), "%core")
}
