package pace_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/uokit/uokit/engine/internal/pace"
	"github.com/uokit/uokit/net/uo"
)

const run = uo.North | uo.Running

// A deed is something that a walker let happen, and the time that it legally takes.
type deed struct{ at, cost time.Duration }

// A server drives a walker with a punctual timer.
type server struct {
	*pace.Walker
	now, alarm            time.Duration
	stance                pace.Stance
	sequence              uint8
	steps, turns, redraws []deed
	probes                int
	reports               []time.Duration
}

func newServer() *server { return &server{Walker: pace.New(0, limits, pace.Record{}), alarm: never} }

func (s *server) drain() {
	for {
		switch do, m, delay := s.Next(s.now, s.stance); {
		case do == pace.Redraw:
			s.redraws = append(s.redraws, deed{s.now, 500 * ms})
			s.reset()
		case do == pace.Take && m.Direction.Facing() == s.stance.Facing:
			s.steps = append(s.steps, deed{s.now, legal(m.Direction, s.stance.Mounted)})
		case do == pace.Take:
			s.turns, s.stance.Facing = append(s.turns, deed{s.now, 40 * ms}), m.Direction.Facing()
		default:
			if s.alarm = never; do == pace.Wait {
				s.alarm = s.now + delay
			}
			if s.Probe(s.now) {
				s.probes++
			}
			return
		}
	}
}

func (s *server) reset() {
	s.Reset()
	s.sequence = 0
}

func (s *server) send(d uo.Direction) (taken bool) {
	m := pace.Move{Direction: d, Sequence: s.sequence}
	s.sequence = max(s.sequence+1, 1)
	if taken = s.Offer(s.now, m, s.stance); !taken {
		s.reset()
	}
	s.drain()
	if _, ok := s.Report(); ok {
		s.reports = append(s.reports, s.now)
	}
	return taken
}

func (s *server) sleep(d time.Duration) {
	until := s.now + d
	for s.alarm <= until {
		s.now = s.alarm
		s.drain()
	}
	s.now = until
}

func (s *server) reconnect(with pace.Limits) {
	past := s.Record()
	if past.Clean(s.now) {
		past = pace.Record{}
	}
	s.Walker, s.alarm, s.sequence = pace.New(s.now, with, past), never, 0
}

// requireWithin checks every window that opens with one deed and closes with another.
func requireWithin(t *rapid.T, deeds []deed, credit time.Duration) {
	for i, first := range deeds {
		var spent time.Duration
		for _, last := range deeds[i:] {
			if passed := last.at - first.at; spent > passed+credit {
				t.Fatalf("%v spent in the %v from %v", spent, passed, first.at)
			}
			spent += last.cost
		}
	}
}

func TestNoSenderGainsGround(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		with := pace.Limits{Credit: time.Duration(rapid.IntRange(10, 500).Draw(t, "credit")) * ms, Soft: rapid.IntRange(6, 8).Draw(t, "soft")}
		with.Hard = rapid.IntRange(with.Soft, 12).Draw(t, "hard")
		s := newServer()
		s.reconnect(with)
		times := func(t *rapid.T, fn func()) {
			gap := time.Duration(rapid.SampledFrom([]int{0, 1, 30, 99, 190}).Draw(t, "gap")) * ms
			for range rapid.IntRange(1, 25).Draw(t, "times") {
				fn()
				s.sleep(gap)
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"step": func(t *rapid.T) {
				bits := uo.Direction(rapid.Byte().Draw(t, "bits")) &^ 7
				times(t, func() { s.send(s.stance.Facing | bits) })
			},
			"zigzag": func(t *rapid.T) {
				d := uo.Direction(rapid.Byte().Draw(t, "direction"))
				times(t, func() { d = d.Turn(1); s.send(d); s.send(d) })
			},
			"spin":      func(t *rapid.T) { times(t, func() { s.send(s.stance.Facing.Turn(1)) }) },
			"resync":    func(t *rapid.T) { times(t, func() { s.Resync(); s.drain() }) },
			"renumber":  func(t *rapid.T) { s.sequence = rapid.Byte().Draw(t, "sequence") },
			"refused":   func(*rapid.T) { s.reset() },
			"echo":      func(*rapid.T) { s.Echo(s.now) },
			"mount":     func(*rapid.T) { s.stance.Mounted = !s.stance.Mounted },
			"reconnect": func(*rapid.T) { s.reconnect(with) },
			"sleep":     func(t *rapid.T) { s.sleep(time.Duration(rapid.IntRange(0, 3000).Draw(t, "ms")) * ms) },
		})
		requireWithin(t, s.steps, with.Credit)
		requireWithin(t, s.turns, 400*ms)
		requireWithin(t, s.redraws, 2*time.Second)
		require.LessOrEqual(t, len(s.reports), 1+int(s.now/(5*time.Minute)))
	})
}

func TestTheQueueHoldsTheHardLimitAndDrainsAtTheLegalPace(t *testing.T) {
	s := newServer()
	for range 2 + limits.Hard {
		require.True(t, s.send(run))
	}
	s.sleep(time.Minute)
	require.Len(t, s.steps, 2+limits.Hard)
	for i, step := range s.steps {
		require.Equal(t, max(time.Duration(i)*200*ms-limits.Credit, 0), step.at)
	}
	for range 2 + limits.Hard {
		require.True(t, s.send(run))
	}
	require.False(t, s.send(run))
	s.sleep(time.Minute)
	require.Len(t, s.steps, 4+limits.Hard)
}

func TestAQueueAtTheSoftLimitIsEvidenceEvenAtTheLegalRate(t *testing.T) {
	for depth, reports := range map[int]int{limits.Soft - 1: 0, limits.Soft: 1} {
		s := newServer()
		s.sleep(time.Minute)
		for range 2 + depth {
			s.send(run)
		}
		for range 5 {
			s.sleep(200 * ms)
			s.send(run)
		}
		require.Len(t, s.reports, reports, "at a depth of %d", depth)
	}
}

func TestTheQuickestHonestTurnsNeverWait(t *testing.T) {
	s := newServer()
	for i := range 1000 {
		s.send(s.stance.Facing.Turn(1))
		require.Len(t, s.turns, i+1)
		if i >= window { // the first come in the burst after a stall
			s.sleep(45 * ms)
		}
	}
	require.Empty(t, s.reports)
}

// setOff takes two steps after a rest, and answers the probe that they bring.
func (s *server) setOff() {
	s.sleep(5 * time.Second)
	s.send(run)
	s.sleep(legal(run, s.stance.Mounted))
	s.send(run)
	s.Echo(s.now)
}

func TestAClientThatStepsAgainAsSoonAsItIsRefusedIsNotReported(t *testing.T) {
	s := newServer()
	for range 100 {
		s.setOff()
		for range 2 {
			s.reset()
			s.send(run)
		}
	}
	require.Equal(t, 100, s.probes)
	require.Empty(t, s.reports)
}

func TestARiderWhoHasNotHeardOfItsFallIsNotReported(t *testing.T) {
	s := newServer()
	for range 100 {
		s.stance.Mounted = true
		s.setOff()
		s.stance.Mounted = false
		for range window {
			s.sleep(100 * ms)
			s.send(run)
		}
	}
	require.GreaterOrEqual(t, s.probes, 100)
	require.Empty(t, s.reports)
}

func TestAFloodOfResyncsIsAnsweredOnceMore(t *testing.T) {
	s := newServer()
	for range 100 {
		s.Resync()
		s.drain()
	}
	require.True(t, s.send(run))
	require.Len(t, s.redraws, 5)
	s.sleep(time.Minute)
	require.Equal(t, []deed{{500 * ms, 500 * ms}}, s.redraws[5:])
	require.Empty(t, s.steps)
}

func TestProbesGoOneAtATimeToPlayersWhoMove(t *testing.T) {
	s := newServer()
	stride := func(steps int) {
		for range steps {
			s.sleep(200 * ms)
			s.send(run)
		}
	}
	stride(1)
	s.sleep(time.Minute)
	stride(1)
	s.Echo(s.now)
	require.Zero(t, s.probes, "single steps")
	stride(100)
	require.Equal(t, 1, s.probes, "with no answer")
	require.Zero(t, s.RoundTrip())
	for _, trip := range []time.Duration{0, 70 * ms, 50 * ms} {
		s.sleep(trip)
		s.Echo(s.now)
		s.Echo(s.now + ms)
		for before := s.probes; s.probes == before; {
			stride(1)
		}
	}
	require.Equal(t, 70*ms, s.RoundTrip())
}

func TestAMoveAllocatesNothing(t *testing.T) {
	w, now := pace.New(0, limits, pace.Record{}), time.Duration(0)
	require.Zero(t, testing.AllocsPerRun(10, func() {
		for range 100 {
			now += 150 * ms
			if !w.Offer(now, pace.Move{Direction: run}, pace.Stance{}) {
				w.Reset()
			}
			w.Next(now, pace.Stance{})
			w.Probe(now)
			w.Echo(now)
			w.RoundTrip()
			w.Report()
		}
	}))
}
