package pace_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

var seed = flag.Uint64("seed", 1, "of the simulation")

const playTime = 10 * time.Minute

// newSession returns the nth honest player of a shard whose loop stalls about every two minutes.
func newSession(n int, stable bool) *session {
	d := dice{rand.New(rand.NewPCG(*seed, uint64(n)+1))}
	s := &session{dice: d, loop: dice{rand.New(rand.NewPCG(*seed, 0))}.stalls(2*time.Minute, playTime)}
	s.player = player{
		speed:     1 + (d.Float64()-0.5)/1000,
		turnDelay: []time.Duration{45 * ms, 80 * ms}[d.IntN(2)],
		frame:     []time.Duration{0, 4 * ms, 16 * ms}[d.IntN(3)],
		turnOdds:  []int{2, 8, 30}[d.IntN(3)],
		pauseOdds: []int{0, 20, 100}[d.IntN(3)],
	}
	s.mounted = d.oneIn(2)
	s.stance.Mounted, s.meddling = s.mounted, d.between(15*time.Second, 2*time.Minute)
	trip := d.between(20*ms, 400*ms)
	for _, w := range []*wire{&s.up, &s.down} {
		if w.delay, w.jitter = trip/2, d.between(0, 15*ms); !stable {
			w.jitter, w.spacing = d.between(0, 150*ms), d.between(0, 30*ms)
			w.stalls = d.stalls(d.between(5*time.Second, time.Minute), playTime)
			if d.oneIn(10) {
				w.bloat = d.between(100*ms, 500*ms)
			}
		}
	}
	return s
}

func TestSimulatedHonestPlayersAreLeftAlone(t *testing.T) {
	for _, group := range []struct {
		name        string
		first, size int
		stable      bool
		mostHeld    float64 // the share of the steps, which goes by how many stalls the seed brings
	}{
		{"stable links", 0, 300, true, 0.08},
		{"jitter and stalls", 300, 700, false, 0.15},
	} {
		t.Run(group.name, func(t *testing.T) {
			t.Parallel()
			var steps int
			var held []time.Duration
			var sum time.Duration
			for n := group.first; n < group.first+group.size; n++ {
				got := newSession(n, group.stable).play(playTime)
				require.Zero(t, got.refusals, "player %d", n)
				require.Empty(t, got.reports, "player %d", n)
				require.LessOrEqual(t, got.gain, limits.Credit, "player %d", n)
				steps, held = steps+got.steps, append(held, got.held...)
			}
			for _, d := range held {
				sum += d
			}
			slices.Sort(held)
			share := float64(len(held)) / float64(steps)
			t.Logf("%d players, %d steps, %.1f%% held; mean over all %v; of those held: median %v, 99th percentile %v",
				group.size, steps, 100*share, (sum / time.Duration(steps)).Round(ms/10),
				held[len(held)/2].Round(ms), held[len(held)*99/100].Round(ms))
			require.Less(t, share, group.mostHeld)
		})
	}
}

func TestSimulatedJitterWithinTheCreditHoldsNoStep(t *testing.T) {
	for n := range 30 {
		s := newSession(n, true)
		s.loop, s.meddling, s.up.jitter = nil, never, 150*ms
		require.Empty(t, s.play(playTime).held, "player %d", n)
	}
}

func TestSimulatedCheatsGainNothingAndAreReported(t *testing.T) {
	const size = 40 // on stable links, and as many on others
	for i, speed := range []float64{1.1, 1.5, 3} {
		for j, heedless := range []bool{false, true} {
			t.Run(fmt.Sprintf("speed=%v,window=%v", speed, !heedless), func(t *testing.T) {
				t.Parallel()
				var gain time.Duration
				var firsts []time.Duration
				var unstable int
				for n := range 2 * size {
					s := newSession(1000+(2*i+j)*2*size+n, n < size)
					// The speed is what the client achieves, so its frames lose it nothing.
					s.speed, s.heedless, s.frame = speed, heedless, 0
					got := s.play(playTime)
					gain = max(gain, got.gain)
					for k := 1; k < len(got.reports); k++ {
						require.GreaterOrEqual(t, got.reports[k]-got.reports[k-1], 5*time.Minute)
					}
					if n < size {
						require.NotEmpty(t, got.reports, "cheat %d: trip %v, %+v", n, 2*s.up.delay, s.player)
						firsts = append(firsts, got.reports[0])
					} else if len(got.reports) > 0 {
						unstable++
					}
				}
				slices.Sort(firsts)
				t.Logf("most gained %v; stable links: reported after %v (median), %v (last); other links: %d of %d reported",
					gain.Round(ms), firsts[size/2].Round(time.Second), firsts[size-1].Round(time.Second), unstable, size)
				require.LessOrEqual(t, gain, limits.Credit)
			})
		}
	}
}
