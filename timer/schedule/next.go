package schedule

import "time"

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
	zone := r.zone.or(after.Location())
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
	// The times come round once in each cycle, and the first cycle begins with origin.
	cycle := int64(minutesPerDay)
	if r.pattern == hourly {
		cycle = 60 * r.period()
	}
	minutes := r.times.within(cycle)
	for d := dateAt(first); d.serial <= last; d = d.next() {
		if !r.allows(d) || !r.fallsOn(d, origin) {
			continue
		}
		for begins := -modulo((d.serial-origin.serial)*minutesPerDay, cycle); begins < minutesPerDay; begins += cycle {
			if begins <= -minutesPerDay {
				continue // its times fell on an earlier day
			}
			for m := range minutes.all() {
				minute := begins + int64(m)
				if minute < 0 || minute >= minutesPerDay {
					continue
				}
				if at := firstShowing((d.serial*minutesPerDay+minute)*60, zone); at.After(after) {
					return at, true
				}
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
		return r.edge.has(d) && !r.edge.has(d.previous())
	case closing:
		return !r.edge.has(d) && r.edge.has(d.previous())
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
	if r.zone != nil {
		return r.firesAfter(from)
	}
	bounded, step := !r.start.IsZero() && !r.end.IsZero(), 13*time.Hour
	if bounded {
		step = 15 * time.Minute
	}
	var searched date
	for offset := -12 * time.Hour; offset <= 14*time.Hour; offset += step {
		local := from.In(time.FixedZone("", int(offset/time.Second)))
		if bounded && dateOf(local) == searched {
			// The periods count from the same date as before, so only the ends can differ.
			if r.firesNearItsEnds(local.Location()) {
				return true
			}
			continue
		}
		if r.firesAfter(local) {
			return true
		}
		searched = dateOf(local)
	}
	return false
}

func (r Rule) firesAfter(t time.Time) bool {
	_, ok := r.Next(t)
	return ok
}

// firesNearItsEnds reports whether the rule fires soon after its start, or soon before its end.
func (r Rule) firesNearItsEnds(zone *time.Location) bool {
	const near = 48 * time.Hour
	early := r
	if soon := r.start.Add(near); soon.Before(r.end) {
		early.end = soon
	}
	return early.firesAfter(r.start.In(zone)) || r.firesAfter(r.end.Add(-near).In(zone))
}
