package schedule

import (
	"fmt"
	"time"
)

// A monthDay is a date that comes back each year.
type monthDay struct {
	month time.Month
	day   int
}

func (d monthDay) order() int     { return int(d.month)*32 + d.day }
func (d monthDay) String() string { return fmt.Sprintf("%d %s", d.day, d.month) }

// A span is the dates of a season, in no zone.
type span struct{ first, last monthDay }

func (s span) String() string { return s.first.String() + " to " + s.last.String() }

func (s span) set() bool { return s.first.day != 0 }

func (s span) has(d date) bool {
	first, last, day := s.first.order(), s.last.order(), monthDay{d.month, d.day}.order()
	if first <= last {
		return first <= day && day <= last
	}
	return first <= day || day <= last
}

// covers reports whether s has every date of another span.
func (s span) covers(other span) bool {
	for d := dateOf(time.Date(leapYear, time.January, 1, 0, 0, 0, 0, time.UTC)); d.year == leapYear; d = d.next() {
		if other.has(d) && !s.has(d) {
			return false
		}
	}
	return true
}
