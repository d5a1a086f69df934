package daylight

import (
	"fmt"
	"image"
	"strconv"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// reading is the trait of an instrument. It says what a double click tells.
type reading uint8

// The readings.
const (
	showsTime     reading = iota // as a clock does
	showsPosition                // as a sextant does
	showsMoons                   // as a spyglass does
)

var (
	_ world.HookedTrait = showsTime
	_ world.FarTrait    = showsTime
)

// String returns the reading's name, such as "time".
func (r reading) String() string {
	if r > showsMoons {
		return strconv.Itoa(int(r))
	}
	return [...]string{"time", "position", "moons"}[r]
}

// Check implements [world.Trait].
func (r reading) Check() error {
	if r > showsMoons {
		return fmt.Errorf("%d is no reading", r)
	}
	return nil
}

// Hooks implements [world.HookedTrait].
func (r reading) Hooks() []world.Hook {
	return []world.Hook{world.Handle([...]func(*world.Use){readClock, readSextant, readMoons}[r])}
}

// UseRange implements [world.FarTrait]: a clock can be read across a room.
func (r reading) UseRange() int {
	if r == showsTime {
		return world.ViewRange
	}
	return 0
}

func readClock(e *world.Use) {
	hour, minute := TimeAt(e.By.Map(), e.By.Position())
	e.By.TellFrom(e.Target, InWords(hour))
	e.By.TellFrom(e.Target, fmt.Sprintf("%s to be exact", fmt.Sprintf("%d:%02d", (hour+11)%12+1, minute)))
}

// A sextant's circles are as long as the sides of Britannia. The Lost Lands lie beside
// that on the same map, and have an origin of their own.
var (
	britannia = image.Rect(0, 0, 5120, 4096)
	lostLands = image.Rect(5120, 2304, 6144, 4096)
)

func readSextant(e *world.Use) {
	if bearing, ok := Bearing(e.By.Map(), e.By.Position()); ok {
		e.By.TellFrom(e.By, bearing)
	} else {
		e.By.Tell("You cannot take a bearing here.")
	}
}

// angle words a distance along a circle, by the shorter way round.
func angle(tiles, circle int, before, after rune) string {
	side := after
	if tiles = wrap(tiles, circle); tiles > circle/2 {
		tiles, side = circle-tiles, before
	}
	arc := tiles * 360 * 60 / circle
	return fmt.Sprintf("%d° %d'%c", arc/60, arc%60, side)
}

func readMoons(e *world.Use) {
	m := e.By
	if InDungeon(m.Map(), m.Position()) {
		m.Tell("You cannot see the sky from here.")
		return
	}
	m.Tell("You peer into the heavens, seeking the moons...")
	m.Tell("Trammel: " + phase(m, uo.Trammel, 30))
	m.Tell("Felucca: " + phase(m, uo.Felucca, 10))
}

// phase names that of a moon, which keeps the time of its facet and changes after so many minutes.
func phase(to *world.Mobile, moon uo.Facet, lasts int) string {
	phases := [...]string{"new moon", "waxing crescent", "first quarter", "waxing gibbous", "full moon", "waning gibbous", "last quarter", "waning crescent"}
	return phases[wrap(minutes(to.World(), moon, to.Position())/lasts, len(phases))]
}

// Bearing returns what a sextant reads at a point, such as "12° 5'N, 40° 17'E". It returns false where none can be taken.
func Bearing(on *world.Map, p uo.Point) (string, bool) {
	at, origin := image.Pt(p.X, p.Y), image.Pt(1323, 1624) // Lord British's throne
	if f := on.Spec().Facet; (f == uo.Felucca || f == uo.Trammel) && !at.In(britannia) {
		if !at.In(lostLands) {
			return "", false
		}
		origin = image.Pt(5936, 3112)
	}
	from := at.Sub(origin)
	return angle(from.Y, britannia.Dy(), 'N', 'S') + ", " + angle(from.X, britannia.Dx(), 'W', 'E'), true
}
