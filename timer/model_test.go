package timer_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/uokit/uokit/timer"
)

// A modelTimer is a timer as the documentation describes it.
type modelTimer struct {
	handle            timer.Handle
	due, at, interval time.Duration // at is the tick on which it fires
	left, fired       int
}

// A model follows a wheel with a plain list in start order.
type model struct {
	t       *rapid.T
	wheel   *timer.Wheel
	now     time.Duration
	live    []*modelTimer
	handles []timer.Handle
}

func roundUp(d time.Duration) time.Duration { return (d + timer.Tick - 1) / timer.Tick * timer.Tick }

// span draws times of every magnitude, and favours the edges of slots.
func (m *model) span(label string) time.Duration {
	unit := timer.Tick << rapid.SampledFrom([]int{0, 0, 6, 8, 8, 14, 16, 24, 31}).Draw(m.t, label+" unit")
	d := unit * time.Duration(rapid.IntRange(0, 4).Draw(m.t, label))
	return max(0, d+rapid.SampledFrom([]time.Duration{0, 1, -1, timer.Tick / 2, -timer.Tick}).Draw(m.t, label+" offset"))
}

func (m *model) first() *modelTimer {
	var first *modelTimer
	for _, mt := range m.live {
		if first == nil || mt.at < first.at {
			first = mt
		}
	}
	return first
}

func (m *model) remove(h timer.Handle) {
	m.live = slices.DeleteFunc(m.live, func(mt *modelTimer) bool { return mt.handle == h })
}

func (m *model) start() {
	spec := timer.Spec{Delay: m.span("delay"), Interval: m.span("interval"), Count: rapid.IntRange(1, 4).Draw(m.t, "count")}
	if len(m.live) > 0 && rapid.Bool().Draw(m.t, "share a tick") {
		spec.Delay = max(0, m.live[len(m.live)/2].due-m.now)
	}
	mt := &modelTimer{due: m.now + spec.Delay, left: 1}
	mt.at = roundUp(max(mt.due, m.now+1))
	if spec.Interval > 0 {
		mt.interval, mt.left = max(spec.Interval, time.Millisecond), spec.Count
	}
	mt.handle = m.wheel.Start(spec, func() { m.fired(mt) })
	m.live, m.handles = append(m.live, mt), append(m.handles, mt.handle)
}

func (m *model) cancel() {
	if len(m.handles) > 0 {
		h := m.handles[rapid.IntRange(0, len(m.handles)-1).Draw(m.t, "victim")]
		h.Stop()
		m.remove(h)
	}
}

func (m *model) fired(mt *modelTimer) {
	require.Same(m.t, m.first(), mt, "out of order")
	require.LessOrEqual(m.t, mt.at, m.now, "early")
	require.Equal(m.t, m.now, m.wheel.Elapsed())
	require.Equal(m.t, mt.fired, mt.handle.Index())

	m.remove(mt.handle)
	mt.fired++
	if mt.left--; mt.left > 0 {
		mt.due += mt.interval
		mt.at = max(mt.at, roundUp(mt.due))
		m.live = append(m.live, mt)
	}
	require.Equal(m.t, mt.left > 0, mt.handle.Running())

	switch rapid.IntRange(0, 5).Draw(m.t, "callback") {
	case 1:
		m.start()
	case 2:
		m.cancel()
	case 3:
		mt.handle.Stop()
		m.remove(mt.handle)
	}
}

func (m *model) check(t *rapid.T) {
	require.Equal(t, len(m.live), m.wheel.Len())
	d, ok := m.wheel.Sleep()
	require.Equal(t, len(m.live) > 0, ok)
	if ok {
		require.Positive(t, d)
		require.LessOrEqual(t, m.now+d, m.first().at, "late")
	}
	for _, mt := range m.live {
		require.Equal(t, mt.due, mt.handle.Next())
		require.Equal(t, mt.left, mt.handle.Remaining())
		require.Equal(t, mt.fired, mt.handle.Index())
	}
}

func TestAWheelMatchesAPlainList(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		origin := rapid.SampledFrom([]time.Duration{0, -time.Hour, math.MaxInt64 - time.Second}).Draw(t, "origin")
		m := &model{t: t, wheel: timer.New(origin, timer.Config{})}
		advance := func(d time.Duration) {
			m.now += d
			m.wheel.Advance(origin + m.now)
		}
		t.Repeat(map[string]func(*rapid.T){
			"":        m.check,
			"start":   func(*rapid.T) { m.start(); m.start() },
			"cancel":  func(*rapid.T) { m.cancel() },
			"advance": func(*rapid.T) { advance(m.span("step")) },
			"sleep": func(*rapid.T) {
				d, _ := m.wheel.Sleep()
				advance(d)
			},
		})
	})
}
