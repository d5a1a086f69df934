package schedule

import (
	"cmp"
	"errors"
	"fmt"
	"time"
)

// A Rule is a set of instants. Each method that returns a Rule returns a
// changed copy, and they may be called in any order. A second call of At adds a
// time. A second call of any other method may repeat or narrow the first, and is
// a mistake if it would undo it.
//
// Well-formed rules are == if they have the same text. The zero Rule is malformed.
type Rule struct {
	pattern pattern
	day     int    // of the month; from its end if negative
	nth     int    // which of the month's weekdays; from its end if negative
	year    int    // of a single date
	days    uint8  // a bit for each time.Weekday
	months  uint16 // a bit for each time.Month; zero is all
	month   time.Month
	instant time.Time
	edge    span // of the season whose opening or closing this is

	every      int   // zero is 1
	times      times // none is midnight
	season     span
	zone       *zone     // its own, or its season's
	start, end time.Time // in UTC, like instant, so that == compares instants
	err        error     // the first mistake
}

type pattern uint8

const (
	once pattern = iota + 1
	single
	opening
	closing
	hourly // this and those below have a period
	daily
	weekly
	monthly
	ordinal
	yearly
)

// Once fires at one instant.
func Once(at time.Time) Rule {
	return Rule{pattern: once, instant: at.UTC()}.need(!at.IsZero(), "Once needs a time")
}

// On fires once, on a date in the rule's zone.
func On(year int, month time.Month, day int) Rule {
	return Rule{pattern: single, year: year, month: month, day: day}.
		need(year >= 1 && year <= 9999 && exists(year, month, day), "there is no date %d-%02d-%02d", year, month, day)
}

// Hourly fires every hour. At gives the minute and, with Every, one of the
// hours: Hourly().Every(6).At(1, 30) is 01:30, 07:30, 13:30 and 19:30.
func Hourly() Rule { return Rule{pattern: hourly} }

// Daily fires every day.
func Daily() Rule { return Rule{pattern: daily} }

// Weekly fires on the given days, of which there must be at least one.
func Weekly(days ...time.Weekday) Rule {
	r := Rule{pattern: weekly}.need(len(days) > 0, "Weekly needs a day of the week")
	for _, day := range days {
		r = r.onWeekday(day)
	}
	return r
}

// Monthly fires on a day of the month, from 1 to 31. A negative day counts from
// the month's end: -1 is the last.
func Monthly(day int) Rule {
	return Rule{pattern: monthly, day: day}.need(day != 0 && day >= -31 && day <= 31, "no month has a day %d", day)
}

// Nth fires on the first to fifth such weekday of each month. A negative n
// counts from the month's end.
func Nth(n int, day time.Weekday) Rule {
	return Rule{pattern: ordinal, nth: n}.onWeekday(day).
		need(n != 0 && n >= -5 && n <= 5, "Nth takes 1 to 5 or -1 to -5, not %d", n)
}

// Last fires on the last such weekday of each month.
func Last(day time.Weekday) Rule { return Nth(-1, day) }

// Yearly fires on one date in each year that has it.
func Yearly(month time.Month, day int) Rule {
	return Rule{pattern: yearly, month: month, day: day}.
		need(exists(leapYear, month, day), "no year has a day %d in month %d", day, month)
}

// At adds a time of day, on a 24-hour clock: Daily().At(6, 0).At(18, 0) fires
// twice a day. A rule that is given no time fires at midnight.
func (r Rule) At(hour, minute int) Rule {
	if hour < 0 || hour >= 24 || minute < 0 || minute >= 60 {
		return r.need(false, "%02d:%02d is not a time of day", hour, minute)
	}
	r.times.add(hour*60 + minute)
	return r.need(r.pattern != once, "Once has its time already: use On for a date with At")
}

// In sets the zone by its IANA name, such as "Europe/Paris" or "UTC", in any
// letter case. A rule with no zone uses that of the time given to Next or to
// Calendar.Add. A rule has one zone, so another is a mistake.
func (r Rule) In(zone string) Rule {
	loaded, err := loadZone(zone)
	return r.fail(err).in(loaded)
}

func (r Rule) in(z *zone) Rule {
	if r.zone != nil && z != nil && r.zone != z {
		return r.need(false, "the rule cannot be in both %s and %s: name one zone, for the rule or for its season", r.zone.name, z.name)
	}
	r.zone = cmp.Or(r.zone, z)
	return r
}

// Every keeps one in n of the rule's hours, days, weeks, months or years:
// Weekly(time.Monday).Every(2) is every second week. Weeks begin on Sunday.
// A rule has one period, so another is a mistake.
//
// The count is from the date given to After, whose day, week, month or year is
// one that is kept. Without After it is from 1 January 1970, so a restart never
// shifts it.
func (r Rule) Every(n int) Rule {
	r = r.need(n >= 1 && n <= maxEvery, "Every takes 1 to %d, not %d", maxEvery, n).
		need(r.pattern >= hourly, "Every needs an hourly, daily, weekly, monthly or yearly rule").
		need(r.every == 0 || r.every == n, "Every(%d) follows Every(%d): call it once, with the whole period", n, r.every)
	if n > 1 {
		r.every = n
	}
	return r
}

const maxEvery = 100_000

// Months keeps the occurrences in the given months, of which there must be at
// least one. A second call may keep fewer of them, and cannot add any.
func (r Rule) Months(months ...time.Month) Rule {
	r = r.need(len(months) > 0, "Months needs a month")
	var kept uint16
	for _, month := range months {
		if month < time.January || month > time.December {
			return r.need(false, "there is no month %d", month)
		}
		kept |= 1 << month
	}
	r = r.need(r.months == 0 || kept&^r.months == 0, "the rule has its months already, and cannot gain one: give them all in one list")
	r.months = kept
	return r
}

// During keeps the occurrences within a season. A rule with no zone takes the
// season's; two different zones are a mistake. A second season must lie within
// the first.
func (r Rule) During(s Season) Rule {
	if err := s.Err(); err != nil {
		return r.fail(err)
	}
	r = r.need(!r.season.set() || r.season.covers(s.span),
		"the season %s is not within the rule's, %s: make a rule for each season", s.span, r.season)
	r.season = s.span
	return r.in(s.zone)
}

// After sets the start: the rule fires only after it. The zero time is no start.
// A second call may only move the start later.
func (r Rule) After(start time.Time) Rule {
	r = r.need(r.start.IsZero() || !start.IsZero() && !start.Before(r.start),
		"the rule has a start already, and a second can only be later")
	r.start = start.UTC()
	return r
}

// Until sets the end: the rule fires only before it. The zero time is no end.
// A second call may only move the end earlier.
func (r Rule) Until(end time.Time) Rule {
	r = r.need(r.end.IsZero() || !end.IsZero() && !end.After(r.end),
		"the rule has an end already, and a second can only be earlier")
	r.end = end.UTC()
	return r
}

// Err says why the rule is malformed or can never fire, such as Monthly(30) in
// February alone. A rule whose occurrences are all past is not an error.
func (r Rule) Err() error {
	if err := r.malformed(); err != nil {
		return err
	}
	if !r.everFires() {
		return fmt.Errorf("schedule: %q never fires", r)
	}
	return nil
}

func (r Rule) malformed() error {
	switch {
	case r.err != nil:
		return r.err
	case r.pattern == 0:
		return errors.New("schedule: the rule is empty")
	}
	return nil
}

func (r Rule) onWeekday(day time.Weekday) Rule {
	if day < time.Sunday || day > time.Saturday {
		return r.need(false, "there is no weekday %d", day)
	}
	r.days |= 1 << day
	return r
}

func (r Rule) need(ok bool, format string, args ...any) Rule {
	if ok {
		return r
	}
	return r.fail(fmt.Errorf("schedule: "+format, args...))
}

func (r Rule) fail(err error) Rule {
	if r.err == nil {
		r.err = err
	}
	return r
}
