package timer_test

import (
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/timer"
)

const (
	day  = 24 * time.Hour
	year = 365 * day
)

func newWheel() *timer.Wheel { return timer.New(0, timer.Config{}) }

func nothing() {}

// runOut sleeps as the wheel asks until no timer is left, and counts the wakings.
func runOut(w *timer.Wheel) (wakings int) {
	for d, ok := w.Sleep(); ok; d, ok = w.Sleep() {
		w.Advance(w.Elapsed() + d)
		wakings++
	}
	return wakings
}

func TestDelaysFromAMillisecondToYearsFireOnceOnTime(t *testing.T) {
	delays := []time.Duration{time.Millisecond, time.Second, time.Hour, 3 * day, year, 20 * year, 280 * year}
	for d := timer.Tick; d < 140*year; d *= 2 {
		delays = append(delays, d-1, d, d+1)
	}
	for _, start := range []time.Duration{0, 3 * time.Millisecond, 255 * timer.Tick, 37*day + 1} {
		for _, delay := range delays {
			w := newWheel()
			w.Advance(start)
			var fired []time.Duration
			w.After(delay, func() { fired = append(fired, w.Elapsed()-start) })

			require.LessOrEqual(t, runOut(w), 5, "wakings for %v", delay)
			require.Len(t, fired, 1, "%v", delay)
			require.GreaterOrEqual(t, fired[0], delay)
			require.Less(t, fired[0], delay+timer.Tick)
		}
	}
}

func TestTimersKeepPaceWhenTheSourceWrapsOrGoesBack(t *testing.T) {
	now := math.MaxInt64 - 2500*time.Millisecond
	w := timer.New(now, timer.Config{})
	fired := 0
	w.Every(time.Second, func() { fired++ })
	step := func(d time.Duration) {
		now += d
		w.Advance(now)
	}

	for want := 1; want <= 5; want++ {
		step(time.Second)
		require.Equal(t, want, fired)
	}
	require.Negative(t, now)

	step(-49 * day)
	require.Equal(t, 5, fired)
	require.Equal(t, 5*time.Second, w.Elapsed())
	step(time.Second)
	require.Equal(t, 6, fired)
}

func TestTimesSaturate(t *testing.T) {
	w := newWheel()
	w.Advance(year)
	fired := 0
	far := w.After(math.MaxInt64, func() { t.Error("fired beyond the end of time") })
	w.Start(timer.Spec{Interval: math.MaxInt64}, func() { fired++ })
	require.Equal(t, time.Duration(math.MaxInt64), far.Next())

	now := year
	for range 4 {
		now += 200 * year
		w.Advance(now)
		d, ok := w.Sleep()
		require.True(t, ok)
		require.Positive(t, d)
	}
	require.Equal(t, time.Duration(math.MaxInt64), w.Elapsed())
	require.Equal(t, 1, fired)
	require.True(t, far.Running())
}

func TestRepeatsDoNotDriftAndAreReplayed(t *testing.T) {
	for interval, want := range map[time.Duration]int{
		-1: 7500, 0: 7500, 1: 60000, 3 * time.Millisecond: 20000, 10 * time.Millisecond: 6000, 1500 * time.Millisecond: 40,
	} {
		for _, step := range []time.Duration{5 * time.Millisecond, time.Minute} {
			w := newWheel()
			fired := 0
			w.Every(interval, func() { fired++ })
			for w.Elapsed() < time.Minute {
				w.Advance(w.Elapsed() + step)
			}
			require.Equal(t, want, fired, "every %v in steps of %v", interval, step)
		}
	}
}

func TestNoDelayMeansTheNextTick(t *testing.T) {
	w := newWheel()
	fired := 0
	var again func()
	again = func() {
		fired++
		w.After(0, again)
	}
	w.After(-time.Hour, again)

	w.Advance(timer.Tick - 1)
	require.Zero(t, fired)
	w.Advance(timer.Tick)
	require.Equal(t, 1, fired)
	w.Advance(day)
	require.Equal(t, 2, fired)
}

func TestACrowdedTickFiresInStartOrder(t *testing.T) {
	const due = 3 * time.Hour
	w := newWheel()
	started, fired := 0, 0
	start := func(n int) {
		for range n {
			position := started
			started++
			w.After(due-w.Elapsed(), func() {
				if position != fired || w.Elapsed() != due {
					t.Fatalf("timer %d fired in position %d at %v", position, fired, w.Elapsed())
				}
				fired++
			})
		}
	}
	// More than a slot can hand down in its usual batches, and latecomers at
	// every stage of the way down.
	start(70_000)
	for d, _ := w.Sleep(); fired == 0; d, _ = w.Sleep() {
		start(2)
		w.Advance(w.Elapsed() + d)
	}
	require.Equal(t, started, fired)
}

func TestAHandleDuringItsCallbacks(t *testing.T) {
	type view struct {
		running          bool
		index, remaining int
		next             time.Duration
	}
	w := newWheel()
	var h timer.Handle
	var views []view
	look := func() { views = append(views, view{h.Running(), h.Index(), h.Remaining(), h.Next()}) }

	look()
	h = w.Start(timer.Spec{Delay: time.Second, Interval: time.Minute, Count: 2}, look)
	look()
	w.Advance(time.Second)
	look()
	w.Advance(time.Hour)
	look()
	require.Equal(t, []view{
		{},
		{true, 0, 2, time.Second},
		{true, 0, 1, 61 * time.Second},
		{true, 1, 1, 61 * time.Second},
		{false, 1, 0, 0},
		{},
	}, views)
}

func TestManyCancelsInARow(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for cancels := range 200 {
		w := newWheel()
		var want, fired []int
		handles := make([]timer.Handle, 100)
		for i := range handles { // in order, ten to a tick
			handles[i] = w.After(time.Hour+time.Duration(i/10)*timer.Tick, func() { fired = append(fired, i) })
			want = append(want, i)
		}
		cancel := func() {
			for range cancels { // neighbours, and some twice
				victim := random.IntN(len(handles))
				handles[victim].Stop()
				want = slices.DeleteFunc(want, func(i int) bool { return i == victim })
			}
		}
		if cancels%2 == 0 {
			cancel()
		} else {
			w.After(time.Hour-timer.Tick, cancel)
		}
		w.Advance(day)
		require.Equal(t, want, append([]int{}, fired...))
		require.Zero(t, w.Len())
	}
}

func TestACancelShowsAtOnce(t *testing.T) {
	for name, gone := range map[string]func(*timer.Wheel, timer.Handle) bool{
		"Running":   func(_ *timer.Wheel, h timer.Handle) bool { return !h.Running() },
		"Remaining": func(_ *timer.Wheel, h timer.Handle) bool { return h.Remaining() == 0 },
		"Next":      func(_ *timer.Wheel, h timer.Handle) bool { return h.Next() == 0 },
		"Len":       func(w *timer.Wheel, _ timer.Handle) bool { return w.Len() == 0 },
		"Origins":   func(w *timer.Wheel, _ timer.Handle) bool { return len(w.Origins()) == 0 },
		"Sleep":     func(w *timer.Wheel, _ timer.Handle) bool { _, ok := w.Sleep(); return !ok },
	} {
		w := newWheel()
		h := w.After(time.Second, nothing)
		require.False(t, gone(w, h), name)
		h.Stop()
		require.True(t, gone(w, h), name)
	}
}

func TestACrowdedSpanOfTicksFiresInOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	w := newWheel()
	var lastDue time.Duration
	last, fired := -1, 0
	const timers = 20_000
	for i := range timers {
		due := time.Hour + time.Duration(random.IntN(30)*random.IntN(30))*timer.Tick // unevenly
		w.After(due, func() {
			if due != w.Elapsed() || due == lastDue && i < last {
				t.Fatalf("timer %d, due at %v, fired at %v after timer %d", i, due, w.Elapsed(), last)
			}
			lastDue, last = due, i
			fired++
		})
	}
	for d, ok := w.Sleep(); ok; d, ok = w.Sleep() {
		w.Advance(w.Elapsed() + d)
	}
	require.Equal(t, timers, fired)
}

func TestStaleAndZeroHandlesAreHarmless(t *testing.T) {
	w := newWheel()
	stale := w.After(time.Second, nothing)
	stale.Stop()
	require.Zero(t, w.Len()) // which frees its storage for the next
	heir := w.Every(time.Second, nothing)

	stale.Stop()
	timer.Handle{}.Stop()
	require.NotEqual(t, stale, heir)
	require.False(t, stale.Running())
	require.True(t, heir.Running())
	require.Equal(t, math.MaxInt, heir.Remaining())
	require.Equal(t, 1, w.Len())
}

func TestAPanicLeavesTheRestForTheNextAdvance(t *testing.T) {
	w := newWheel()
	var order []string
	w.Start(timer.Spec{Delay: time.Second, Interval: time.Hour}, func() { panic("oops") })
	w.After(time.Second, func() { order = append(order, "same tick") })
	w.After(time.Minute, func() { order = append(order, "later") })

	require.PanicsWithValue(t, "oops", func() { w.Advance(time.Minute) })
	d, ok := w.Sleep()
	require.True(t, ok)
	require.Zero(t, d)
	w.Advance(time.Minute)
	require.Equal(t, []string{"same tick", "later"}, order)
	require.Equal(t, 1, w.Len())
}

func TestANestedAdvanceDoesNothing(t *testing.T) {
	w := newWheel()
	w.After(time.Second, func() { w.Advance(time.Hour) })
	later := w.After(time.Minute, nothing)

	w.Advance(time.Second)
	require.Equal(t, time.Second, w.Elapsed())
	require.True(t, later.Running())
	w.Advance(time.Hour)
	require.Equal(t, time.Hour, w.Elapsed())
	require.False(t, later.Running())
}

func TestRunWrapsEachCallback(t *testing.T) {
	var caught []timer.Tag
	w := timer.New(0, timer.Config{Run: func(tag timer.Tag, fn func()) {
		defer func() {
			if recover() != nil {
				caught = append(caught, tag)
			}
		}()
		fn()
	}})
	w.Start(timer.Spec{Tag: 7, Interval: time.Second, Count: 2}, func() { panic("oops") })
	w.Start(timer.Spec{Tag: 8}, nothing)
	w.Advance(time.Minute)
	require.Equal(t, []timer.Tag{7, 7}, caught)
	require.Zero(t, w.Len())
}

func TestANilCallbackPanicsAtTheStart(t *testing.T) {
	require.Panics(t, func() { newWheel().After(0, nil) })
}

type lamp struct{}

func (*lamp) burnOut() {}

func TestOrigins(t *testing.T) {
	w := newWheel()
	require.Empty(t, w.Origins())
	w.After(day, nothing)
	w.After(day, nothing).Stop()
	w.Start(timer.Spec{Tag: 3}, nothing)
	w.After(day, new(lamp).burnOut)
	w.Every(day, new(lamp).burnOut)

	const pkg = "github.com/uokit/uokit/timer_test."
	require.Equal(t, []timer.Origin{
		{Func: pkg + "(*lamp).burnOut", Count: 2},
		{Func: pkg + "nothing", Count: 1},
		{Func: pkg + "nothing", Tag: 3, Count: 1},
	}, w.Origins())
}

func TestTheSteadyStateAllocatesNothing(t *testing.T) {
	w := timer.New(0, timer.Config{Run: func(_ timer.Tag, fn func()) { fn() }})
	w.Every(time.Second, nothing)
	require.Zero(t, testing.AllocsPerRun(100, func() {
		w.After(day, nothing).Stop()
		w.After(10*time.Second, nothing)
		w.Sleep()
		w.Advance(w.Elapsed() + time.Minute)
	}))
}

func TestATimerTakesAtMost52Bytes(t *testing.T) {
	const timers = 100_000
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	w := newWheel()
	for range timers {
		w.After(time.Hour, nothing)
	}
	runtime.ReadMemStats(&after)
	require.LessOrEqual(t, after.TotalAlloc-before.TotalAlloc, uint64(52*timers))
}
