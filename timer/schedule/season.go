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
	span span
	zone *zone
	err  error
}

// Between returns the season from one date to another, with both. It crosses
// New Year if the second comes earlier in the year than the first.
func Between(firstMonth time.Month, firstDay int, lastMonth time.Month, lastDay int) Season {
	return Season{
		span: span{monthDay{firstMonth, firstDay}, monthDay{lastMonth, lastDay}},
		err:  cmp.Or(Yearly(firstMonth, firstDay).err, Yearly(lastMonth, lastDay).err),
	}
}

// In returns the season in a zone, as [Rule.In] does. A season has one zone, so
// another is a mistake.
func (s Season) In(zone string) Season {
	loaded, err := loadZone(zone)
	if err == nil && s.zone != nil && s.zone != loaded {
		err = fmt.Errorf("schedule: the season cannot be in both %s and %s: name one zone", s.zone.name, loaded.name)
	}
	s.zone, s.err = loaded, cmp.Or(s.err, err)
	return s
}

// Err says why the season is malformed.
func (s Season) Err() error {
	if s.err == nil && !s.span.set() {
		return errors.New("schedule: the season is empty")
	}
	return s.err
}

// Contains reports whether t is within the season. A season with no zone uses
// t's, and a malformed one contains nothing.
func (s Season) Contains(t time.Time) bool {
	return s.Err() == nil && s.span.has(dateOf(t.In(s.zone.or(t.Location()))))
}

// Opening returns the rule that fires as the season's first day begins.
func (s Season) Opening() Rule {
	return Rule{pattern: opening, edge: s.span, zone: s.zone, err: s.Err()}
}

// Closing returns the rule that fires as the day after the season begins.
func (s Season) Closing() Rule {
	return Rule{pattern: closing, edge: s.span, zone: s.zone, err: s.Err()}
}
