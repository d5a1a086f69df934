package schedule_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/uokit/uokit/timer/schedule"
)

// face returns what a clock in t's zone shows, as a time in UTC.
func face(t time.Time) time.Time {
	_, offset := t.Zone()
	return t.UTC().Add(time.Duration(offset) * time.Second)
}

// watch is the reference. It looks at a clock once a minute, and fires when the
// clock has passed a minute that it never reached before and that matches.
func watch(from, to time.Time, matches func(shown time.Time) bool) (fired []int64) {
	reached := face(from)
	for now := from.Add(-3 * time.Hour); now.Before(to); now = now.Add(time.Minute) {
		hit := false
		for shown := face(now); reached.Before(shown); {
			reached = reached.Add(time.Minute)
			hit = hit || matches(reached)
		}
		if hit && now.After(from) {
			fired = append(fired, now.Unix())
		}
	}
	return fired
}

// count says how many times a new period begins after one date, up to another.
func count(from, to time.Time, begins func(time.Time) bool) (n int) {
	for d := from.AddDate(0, 0, 1); !d.After(to); d = d.AddDate(0, 0, 1) {
		if begins(d) {
			n++
		}
	}
	return n
}

// drawSeason returns a season near a date, and the dates in it, found by
// walking a leap year.
func drawSeason(t *rapid.T, near time.Time) (schedule.Season, func(time.Time) bool) {
	d := time.Date(2024, near.Month(), near.Day()+rapid.IntRange(-20, 5).Draw(t, "opens"), 0, 0, 0, 0, time.UTC)
	first, last, dates := d, d, map[string]bool{}
	for range rapid.OneOf(rapid.IntRange(1, 30), rapid.IntRange(300, 360)).Draw(t, "lasts") {
		d = time.Date(2024, d.Month(), d.Day(), 0, 0, 0, 0, time.UTC)
		dates[d.Format("0102")], last, d = true, d, d.AddDate(0, 0, 1)
	}
	return schedule.Between(first.Month(), first.Day(), last.Month(), last.Day()), func(d time.Time) bool { return dates[d.Format("0102")] }
}

type clock struct{ hour, minute int }

// drawRule returns a rule that is likely to fire near a date, and the same rule
// as a test of a clock's face. Periods count from the date origin.
func drawRule(t *rapid.T, pattern string, near, origin time.Time) (schedule.Rule, func(time.Time) bool) {
	times := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) clock {
		return clock{
			rapid.OneOf(rapid.IntRange(1, 2), rapid.IntRange(0, 23)).Draw(t, "hour"),
			rapid.SampledFrom([]int{0, 15, 30, 45, 59}).Draw(t, "minute"),
		}
	}), 1, 3).Draw(t, "times")
	atTimes := func(r schedule.Rule) schedule.Rule {
		for _, c := range times {
			r = r.At(c.hour, c.minute)
		}
		return r
	}
	every := rapid.SampledFrom([]int{1, 1, 2, 3, 5}).Draw(t, "every")
	kept := func(d time.Time, begins func(time.Time) bool) bool { return count(origin, d, begins)%every == 0 }
	newMonth := func(d time.Time) bool { return d.Day() == 1 }
	// rank counts the steps of some days that fit in d's month, back or forth.
	rank := func(d time.Time, days int) (n int) {
		for e := d; e.Month() == d.Month(); e = e.AddDate(0, 0, days) {
			n++
		}
		return n
	}
	back := rapid.SampledFrom([]int{-1, 1}).Draw(t, "direction")

	var rule schedule.Rule
	var on func(time.Time) bool
	switch pattern {
	case "date":
		rule, on = schedule.On(near.Date()), func(d time.Time) bool { return d.Truncate(24 * time.Hour).Equal(near) }
	case "hourly":
		return atTimes(schedule.Hourly().Every(every)), func(d time.Time) bool {
			return slices.ContainsFunc(times, func(c clock) bool {
				return d.Minute() == c.minute && (int(d.Sub(origin).Hours())-c.hour)%every == 0
			})
		}
	case "daily":
		rule, on = schedule.Daily().Every(every), func(d time.Time) bool { return kept(d, func(time.Time) bool { return true }) }
	case "weekly":
		days := rapid.SliceOfN(rapid.SampledFrom([]time.Weekday{0, 1, 2, 3, 4, 5, 6}), 1, 4).Draw(t, "days")
		rule, on = schedule.Weekly(days...).Every(every), func(d time.Time) bool {
			return slices.Contains(days, d.Weekday()) && kept(d, func(d time.Time) bool { return d.Weekday() == time.Sunday })
		}
	case "monthly":
		n := rank(near, back)
		rule, on = schedule.Monthly(-back*n).Every(every), func(d time.Time) bool { return rank(d, back) == n && kept(d, newMonth) }
	case "ordinal":
		n := rank(near, 7*back)
		rule, on = schedule.Nth(-back*n, near.Weekday()).Every(every), func(d time.Time) bool {
			return d.Weekday() == near.Weekday() && rank(d, 7*back) == n && kept(d, newMonth)
		}
	case "yearly":
		rule, on = schedule.Yearly(near.Month(), near.Day()).Every(every), func(d time.Time) bool {
			return d.Format("0102") == near.Format("0102") && kept(d, func(d time.Time) bool { return d.YearDay() == 1 })
		}
	case "opening":
		season, in := drawSeason(t, near)
		rule, on = season.Opening(), func(d time.Time) bool { return in(d) && !in(d.AddDate(0, 0, -1)) }
	case "closing":
		season, in := drawSeason(t, near)
		rule, on = season.Closing(), func(d time.Time) bool { return !in(d) && in(d.AddDate(0, 0, -1)) }
	}
	return atTimes(rule), func(d time.Time) bool { return slices.Contains(times, clock{d.Hour(), d.Minute()}) && on(d) }
}

func TestEveryPatternAgreesWithAClockWatcher(t *testing.T) {
	// Days on which each zone's clocks change, and the ends of years and months.
	for name, days := range map[string][]string{
		newYork:               {"2025-03-09", "2025-11-02", "2024-02-29", "2040-12-31"},
		"Australia/Lord_Howe": {"2025-04-06", "2025-10-05", "2025-12-31"},
		"Asia/Kathmandu":      {"1986-01-01", "2025-01-31", "2028-02-29"},
	} {
		zone, err := time.LoadLocation(name)
		require.NoError(t, err)
		for _, pattern := range []string{"date", "hourly", "daily", "weekly", "monthly", "ordinal", "yearly", "opening", "closing"} {
			t.Run(name+"/"+pattern, func(t *testing.T) {
				fired := 0
				rapid.Check(t, func(t *rapid.T) {
					fired += compare(t, pattern, zone, at(rapid.SampledFrom(days).Draw(t, "near")+" 00:00 Z"))
				})
				require.Positive(t, fired)
			})
		}
	}
}

// compare checks one rule around a date, and returns how often it fired.
func compare(t *rapid.T, pattern string, zone *time.Location, near time.Time) int {
	minutes := func(label string, least, most int) time.Duration {
		return time.Duration(rapid.IntRange(least, most).Draw(t, label)) * 15 * time.Minute
	}
	from, to := near.Add(-minutes("from", -40, 400)).In(zone), near.Add(minutes("to", 100, 800))
	start := from.Add(-minutes("start", 0, 4000))
	rule, matches := drawRule(t, pattern, near, face(start).Truncate(24*time.Hour))
	rule = rule.In(zone.String()).After(start).Until(to)

	allowed := func(time.Time) bool { return true }
	switch rapid.IntRange(0, 3).Draw(t, "filter") {
	case 2:
		rule, allowed = rule.Months(near.Month(), time.July), func(d time.Time) bool { return d.Month() == near.Month() }
	case 3:
		var season schedule.Season
		season, allowed = drawSeason(t, near)
		rule = rule.During(season)
		require.Equal(t, allowed(face(from)), season.In(zone.String()).Contains(from.UTC()))
	}

	want := watch(from, to, func(d time.Time) bool { return matches(d) && allowed(d) })
	var got []int64
	for next, ok := rule.Next(from.UTC()); ok; next, ok = rule.Next(next) {
		got = append(got, next.Unix())
	}
	require.Equal(t, want, got, rule)
	if len(want) > 0 {
		require.NoError(t, rule.Err())
	}
	return len(got)
}
