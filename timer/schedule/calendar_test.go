package schedule_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/timer/schedule"
)

// A diary is a calendar that notes what fires.
type diary struct {
	schedule.Calendar
	t     *testing.T
	start time.Time
	fired []string
}

func newDiary(t *testing.T) *diary { return &diary{t: t, start: at("2025-01-01 00:00 +03:00")} }

func (d *diary) add(name string, rule schedule.Rule, then ...func()) *schedule.Event {
	e, err := d.Add(rule, d.start, func() {
		d.fired = append(d.fired, name)
		for _, fn := range then {
			fn()
		}
	})
	require.NoError(d.t, err)
	return e
}

func (d *diary) expect(since time.Duration, want ...string) {
	d.t.Helper()
	d.fired = nil
	d.Advance(d.start.Add(since).UTC())
	require.Equal(d.t, want, d.fired)
}

func TestEventsFireInOrderAndOnceAfterAStall(t *testing.T) {
	d := newDiary(t)
	d.expect(time.Hour)
	d.add("late", schedule.Daily().At(9, 0))
	early := d.add("early", schedule.Daily().At(8, 0))
	d.add("once", schedule.Once(d.start.Add(8*time.Hour)))
	d.expect(8*time.Hour - 1)
	d.expect(8*time.Hour, "early", "once")
	d.expect(240*time.Hour, "late", "early")

	next, _ := early.Next()
	require.Equal(t, "2025-01-11 08:00 +03:00", next.Format(stamp), "it keeps the zone it was added in")
	first, _ := d.Next()
	require.Equal(t, next, first)
	require.Zero(t, testing.AllocsPerRun(10, func() { d.Advance(d.start) }))
}

func TestAClockThatGoesBackRepeatsNothing(t *testing.T) {
	d := newDiary(t)
	d.add("bell", schedule.Hourly())
	d.expect(5*time.Hour, "bell")
	for hour := range 6 {
		d.expect(time.Duration(hour) * time.Hour)
	}
	d.expect(6*time.Hour, "bell")
}

func TestAFunctionMayAddAndCancel(t *testing.T) {
	d := newDiary(t)
	var self, other *schedule.Event
	self = d.add("self", schedule.Hourly(), func() {
		self.Stop()
		other.Stop()
		d.add("added", schedule.Once(d.start.Add(time.Minute)))
	})
	other = d.add("other", schedule.Hourly())
	d.expect(time.Hour, "self")
	d.expect(time.Hour, "added")
	d.expect(9 * time.Hour)
	self.Stop()
	_, ok := d.Next()
	require.False(t, ok)
}

func TestAPanicLosesNoEvent(t *testing.T) {
	d := newDiary(t)
	bad := d.add("bad", schedule.Hourly(), func() { panic("oops") })
	d.add("good", schedule.Hourly())
	require.Panics(t, func() { d.Advance(d.start.Add(time.Hour)) })
	d.expect(time.Hour, "good")
	next, _ := bad.Next()
	require.Equal(t, 2*time.Hour, next.Sub(d.start))
}

func TestAnEventThatIsPastHasEnded(t *testing.T) {
	d := newDiary(t)
	_, ok := d.add("past", schedule.On(2020, time.May, 1)).Next()
	require.False(t, ok)
	_, err := d.Add(schedule.Daily(), d.start, nil)
	require.Error(t, err)
}
