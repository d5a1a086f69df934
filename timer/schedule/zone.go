package schedule

import (
	"fmt"
	"time"
	_ "time/tzdata" // for hosts that have no zone data
)

func loadZone(name string) (*time.Location, error) {
	zone, err := time.LoadLocation(name)
	if err != nil || name == "" {
		return nil, fmt.Errorf(`schedule: unknown time zone %q: use an IANA name, such as "America/New_York" or "UTC"`, name)
	}
	return zone, nil
}

// firstShowing returns the first instant at which the zone's clocks show wall
// or a later time. Wall counts seconds from 1970 on the clock's face.
//
// time.Date does not promise which instant it picks around a change of offset,
// so this walks the spans of one offset, from before any could show wall.
func firstShowing(wall int64, zone *time.Location) time.Time {
	from := time.Unix(wall-secondsPerDay, 0).In(zone)
	for {
		_, offset := from.Zone()
		at := time.Unix(max(wall-int64(offset), from.Unix()), 0).In(zone)
		_, end := from.ZoneBounds()
		if end.IsZero() {
			return at
		}
		if !end.After(from) {
			// Beyond a zone's listed changes, ZoneBounds ends a leap year a day early.
			end = from.Add(time.Hour)
		}
		if at.Before(end) {
			return at
		}
		from = end
	}
}
