package schedule

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // for hosts that have no zone data
)

// A zone is a time zone with the name that loads it.
type zone struct {
	name     string
	location *time.Location
}

// or returns the zone's location, or another if the zone is nil.
func (z *zone) or(other *time.Location) *time.Location {
	if z == nil {
		return other
	}
	return z.location
}

// zones holds one zone for each name that has loaded, so that rules in the same
// zone are ==. An entry never changes.
var zones = struct {
	sync.Mutex
	byName map[string]*zone
}{byName: map[string]*zone{}}

func loadZone(typed string) (*zone, error) {
	zones.Lock()
	defer zones.Unlock()
	clean := path.Clean(typed)
	for _, name := range []string{spellZone(clean), clean} {
		if z := zones.byName[name]; z != nil {
			return z, nil
		}
		if location, err := time.LoadLocation(name); err == nil {
			zones.byName[name] = &zone{name, location}
			return zones.byName[name], nil
		}
	}
	return nil, fmt.Errorf(`schedule: unknown time zone %.60q: use an IANA name, such as "America/New_York" or "UTC"`, typed)
}

var zoneWord = regexp.MustCompile(`[A-Za-z]+`)

// irregular lists the words of IANA's names that are not a capital and then small letters.
var irregular = strings.Fields(`au es of BajaNorte BajaSur ComodRivadavia DeNoronha DumontDUrville EasterIsland McMurdo
	ACT CDT CET CHAT CST EDT EET EST GB GMT HST IN LHI MDT MET MST NSW NZ PDT PRC PST ROC ROK SU UCT US UTC WET`)

// spellZone gives a zone's name the letter case that IANA does. Package time
// can neither list the names nor ignore their case.
func spellZone(name string) string {
	return zoneWord.ReplaceAllStringFunc(name, func(word string) string {
		if i := slices.IndexFunc(irregular, func(w string) bool { return strings.EqualFold(w, word) }); i >= 0 {
			return irregular[i]
		}
		return strings.ToUpper(word[:1]) + strings.ToLower(word[1:])
	})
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
