package daylight

import (
	"image"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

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
