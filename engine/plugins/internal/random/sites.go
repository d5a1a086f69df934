package random

import (
	"cmp"
	"errors"
	"image"
	"slices"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// tries bounds the points that one search looks at.
const tries = 40

// A Fit says whether a point will do. It returns the point with its height, or another that it has found from there.
type Fit func(on *world.Map, p uo.Point) (uo.Point, bool)

// Grounds are where something can be hidden.
type Grounds struct {
	Facets []uo.Facet        `help:"It is on the finder's map if that is of one of these, and otherwise on the first that the shard has."`
	Areas  []image.Rectangle `help:"The rectangles that it is picked from."`
}

// Check says what is wrong with the grounds.
func (g Grounds) Check() error {
	if len(g.Facets) == 0 || len(g.Areas) == 0 || slices.ContainsFunc(g.Areas, image.Rectangle.Empty) {
		return errors.New("its sites need facets, and areas that are not empty")
	}
	return nil
}

// Pick returns a place that fits, for a finder on a map. It returns false if a few tries find none.
func (g Grounds) Pick(from *world.Map, fit Fit) (world.Place, bool) {
	on := g.mapFor(from)
	if on == nil {
		return world.Place{}, false
	}
	return Within(on, g.Areas, fit)
}

func (g Grounds) mapFor(from *world.Map) *world.Map {
	if slices.Contains(g.Facets, from.Spec().Facet) {
		return cmp.Or(from.Source(), from) // a copy may not last
	}
	for _, facet := range g.Facets {
		for on := range from.World().Maps() {
			if on.Spec().Facet == facet {
				return on
			}
		}
	}
	return nil
}

// Within is [Grounds.Pick] for some areas of one map.
func Within(on *world.Map, areas []image.Rectangle, fit Fit) (world.Place, bool) {
	w := on.World()
	for range tries {
		r := Pick(w, areas, func(r image.Rectangle) int { return r.Dx() * r.Dy() })
		p := uo.Point{X: Between(w, r.Min.X, r.Max.X-1), Y: Between(w, r.Min.Y, r.Max.Y-1)}
		if !on.Contains(p) {
			continue
		}
		if p, ok := fit(on, p); ok {
			return world.Ground(on, p), true
		}
	}
	return world.Place{}, false
}

// Around returns the square of the tiles within some of a point.
func Around(p uo.Point, tiles int) image.Rectangle {
	return image.Rect(p.X-tiles, p.Y-tiles, p.X+tiles+1, p.Y+tiles+1)
}
