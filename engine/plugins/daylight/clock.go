package daylight

import (
	"time"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const (
	clockTick     = 5 * time.Second // which is a minute in Britannia
	firstMidnight = 873072000       // 1 September 1997, UTC, in Unix time
	minutesADay   = 24 * 60

	tilesAMinute  = 16  // eastwards
	minutesAFacet = 320 // by which each is ahead of the one before it
)

// TimeAt returns the hour, from 0 to 23, and the minute at a place. A day lasts two real
// hours. It is later in the east, and each facet has its own time. It needs no plugin.
func TimeAt(on *world.Map, at uo.Point) (hour, minute int) {
	sinceMidnight := wrap(minutes(on.World(), on.Spec().Facet, at), minutesADay)
	return sinceMidnight / 60, sinceMidnight % 60
}

// minutes counts those since the first midnight.
func minutes(w *world.World, f uo.Facet, at uo.Point) int {
	seconds := w.WallTime().Unix() - firstMidnight
	return int(seconds/int64(clockTick/time.Second)) + int(f)*minutesAFacet + at.X/tilesAMinute
}

// wrap is a remainder that is never negative, since a host's clock may be set to 1970.
func wrap(n, period int) int { return (n%period + period) % period }

// InWords returns the sentence in which a townsman tells an hour from 0 to 23, such as "It's around noon".
func InWords(hour int) string {
	switch {
	case hour < 1:
		return "'Tis the witching hour. 12 Midnight."
	case hour < 4:
		return "It's the middle of the night"
	case hour < 8:
		return "It's early in the morning"
	case hour < 12:
		return "It's late in the morning"
	case hour < 13:
		return "It's around noon"
	case hour < 16:
		return "It's the afternoon"
	case hour < 20:
		return "It's early in the evening"
	}
	return "It's late at night"
}
