package schedule

import (
	"cmp"
	"errors"
	"fmt"
	"time"
)

// A Season is a run of whole days that comes back each year. The zero Season is
// malformed.
type Season struct {
	first, last monthDay
	zone        *time.Location
	err         error
}

type monthDay struct {
	month time.Month
	day   int
}

func (d monthDay) order() int     { return int(d.month)*32 + d.day }
func (d monthDay) String() string { return fmt.Sprintf("%d %s", d.day, d.month) }

// Between returns the season from one date to another, with both. It crosses
// New Year if the second comes earlier in the year than the first.
func Between(firstMonth time.Month, firstDay int, lastMonth time.Month, lastDay int) Season {
	return Season{
		first: monthDay{firstMonth, firstDay},
		last:  monthDay{lastMonth, lastDay},
		err:   cmp.Or(Yearly(firstMonth, firstDay).err, Yearly(lastMonth, lastDay).err),
	}
}

// In returns the season in a zone, as [Rule.In] does.
func (s Season) In(zone string) Season {
	loaded, err := loadZone(zone)
	s.zone, s.err = loaded, cmp.Or(s.err, err)
	return s
}

// Err says why the season is malformed.
func (s Season) Err() error {
	if s.err == nil && !s.set() {
		return errors.New("schedule: the season is empty")
	}
	return s.err
}

// Contains reports whether t is within the season. A season with no zone uses
// t's, and a malformed one contains nothing.
func (s Season) Contains(t time.Time) bool {
	return s.Err() == nil && s.has(dateOf(t.In(cmp.Or(s.zone, t.Location()))))
}

// Opening returns the rule that fires as the season's first day begins.
func (s Season) Opening() Rule { return Rule{pattern: opening, edge: s, zone: s.zone, err: s.Err()} }

// Closing returns the rule that fires as the day after the season begins.
func (s Season) Closing() Rule { return Rule{pattern: closing, edge: s, zone: s.zone, err: s.Err()} }

// String describes the season in English, for people to read.
func (s Season) String() string {
	if err := s.Err(); err != nil {
		return "malformed (" + err.Error() + ")"
	}
	if s.zone != nil {
		return s.dates() + " (" + s.zone.String() + ")"
	}
	return s.dates()
}

func (s Season) dates() string { return s.first.String() + " to " + s.last.String() }

func (s Season) set() bool { return s.first.day != 0 }

func (s Season) has(d date) bool {
	first, last, day := s.first.order(), s.last.order(), monthDay{d.month, d.day}.order()
	if first <= last {
		return first <= day && day <= last
	}
	return first <= day || day <= last
}
