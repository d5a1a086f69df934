package schedule

import (
	"cmp"
	"time"
)

// horizon is how many days a search looks ahead: the 400 years after which
// dates and weekdays repeat.
const horizon = 146_097

// Next returns the first occurrence strictly after the given time, in the
// rule's zone. It returns false if the rule is malformed, or has none before
// its end or in the next 400 years.
func (r Rule) Next(after time.Time) (time.Time, bool) {
	if r.malformed() != nil {
		return time.Time{}, false
	}
	zone := cmp.Or(r.zone, r.season.zone, after.Location())
	if r.start.After(after) {
		after = r.start
	}
	next, ok := r.search(after.In(zone))
	if !ok || !r.end.IsZero() && !next.Before(r.end) {
		return time.Time{}, false
	}
	return next, true
}

// search walks the dates from after's, in after's zone.
func (r *Rule) search(after time.Time) (time.Time, bool) {
	zone := after.Location()
	if r.pattern == once {
		at := r.instant.In(zone)
		return at, at.After(after) && r.allows(dateOf(at))
	}
	origin, first := dateAt(0), dateOf(after).serial
	if !r.start.IsZero() {
		origin = dateOf(r.start.In(zone))
	}
	last := first + horizon
	if r.pattern == single {
		only := dateOf(time.Date(r.year, r.month, r.day, 0, 0, 0, 0, time.UTC)).serial
		first, last = max(first, only), only
	}
	if !r.end.IsZero() {
		last = min(last, dateOf(r.end.In(zone)).serial+1) // clocks may go back over midnight
	}
	for serial := first; serial <= last; serial++ {
		d := dateAt(serial)
		if !r.allows(d) || !r.fallsOn(d, origin) {
			continue
		}
		minute, step := int64(r.minute), int64(minutesPerDay)
		if r.pattern == hourly {
			step = 60 * r.period()
			minute = modulo(minute-(serial-origin.serial)*minutesPerDay, step)
		}
		for ; minute < minutesPerDay; minute += step {
			if at := firstShowing((serial*minutesPerDay+minute)*60, zone); at.After(after) {
				return at, true
			}
		}
	}
	return time.Time{}, false
}

func (r *Rule) period() int64 { return int64(max(r.every, 1)) }

// allows applies Months and During.
func (r *Rule) allows(d date) bool {
	return (r.months == 0 || r.months&(1<<d.month) != 0) && (!r.season.set() || r.season.has(d))
}

// fallsOn applies the pattern and Every, which counts from origin.
func (r *Rule) fallsOn(d, origin date) bool {
	kept := func(periods int64) bool { return periods%r.period() == 0 }
	onWeekday := r.days&(1<<d.weekday()) != 0
	switch r.pattern {
	case opening:
		return r.edge.has(d) && !r.edge.has(dateAt(d.serial-1))
	case closing:
		return !r.edge.has(d) && r.edge.has(dateAt(d.serial-1))
	case daily:
		return kept(d.serial - origin.serial)
	case weekly:
		return onWeekday && kept((d.sunday()-origin.sunday())/7)
	case monthly:
		return kept(d.monthsSince(origin)) && (r.day == d.day || r.day == -1-d.daysLeft())
	case ordinal:
		return onWeekday && kept(d.monthsSince(origin)) && (r.nth == 1+(d.day-1)/7 || r.nth == -1-d.daysLeft()/7)
	case yearly:
		return d.month == r.month && d.day == r.day && kept(int64(d.year-origin.year))
	}
	return true
}

// everFires reports whether the rule has an occurrence at all. One that has no
// zone may be given any, and the zone decides what lies between a start and an
// end, so it is tried at each offset that can make a difference.
func (r Rule) everFires() bool {
	from := r.start
	switch {
	case !from.IsZero(), r.pattern == once, r.pattern == single:
	case r.end.IsZero():
		from = time.Unix(0, 0)
	default:
		from = r.end.AddDate(-399, 0, 0)
	}
	step := 15 * time.Minute
	if r.start.IsZero() || r.end.IsZero() {
		step = 13 * time.Hour
	}
	for offset := -12 * time.Hour; offset <= 14*time.Hour; offset += step {
		_, ok := r.Next(from.In(time.FixedZone("", int(offset/time.Second))))
		if ok || r.zone != nil || r.season.zone != nil {
			return ok
		}
	}
	return false
}
