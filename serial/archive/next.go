package archive

import "time"

// NextTime returns the first time after t at which the clocks of t's zone show a
// multiple of every since midnight. The count starts again each midnight, so an
// interval of a day or more gives each midnight.
//
// When the clocks go back, a time that they show twice comes twice. When they
// go forward past one, it comes at the change. If every is not positive,
// NextTime returns the zero time.
func NextTime(t time.Time, every time.Duration) time.Time {
	if every <= 0 {
		return time.Time{}
	}
	t = t.Round(0)
	for {
		shown := sinceMidnight(t)
		next := t.Add(min(shown-shown%every+every, 24*time.Hour) - shown)
		_, change := t.ZoneBounds()
		if !change.After(t) || next.Before(change) {
			return next
		}
		_, before := t.Zone()
		_, after := change.Zone()
		jump := time.Duration(after-before) * time.Second
		if next.Sub(change) <= jump || sinceMidnight(change)%every == 0 {
			return change
		}
		t = change
	}
}

func sinceMidnight(t time.Time) time.Duration {
	hour, minute, second := t.Clock()
	return time.Duration((hour*60+minute)*60+second)*time.Second + time.Duration(t.Nanosecond())
}
