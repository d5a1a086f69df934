package world

import (
	"fmt"
	"slices"

	"github.com/uokit/uokit/net/uo"
)

// moveMulti moves a multi to a checked place, and then what stands or lies on it.
func (it *Item) moveMulti(to Place) error {
	from, next := it.Place(), to.Map()
	var riders []Object
	if on := from.Map(); on != nil {
		for _, m := range on.appendMobiles(nil, it.square(on)) {
			riders = append(riders, m)
		}
		for _, other := range on.appendItems(nil, it.square(on)) {
			if !other.kind.Multi {
				riders = append(riders, other)
			}
		}
	}
	riders = slices.DeleteFunc(riders, func(o Object) bool { return !it.bearsPoint(o.Position()) })
	a, b := from.Point(), to.Point()
	points := make([]uo.Point, len(riders))
	for i, o := range riders {
		p := o.Position()
		if points[i] = (uo.Point{X: p.X + b.X - a.X, Y: p.Y + b.Y - a.Y, Z: p.Z + b.Z - a.Z}); !next.Contains(points[i]) {
			return fmt.Errorf("%v, which is on it, would be off the map: %w", o, ErrBadPlace)
		}
	}
	it.relocate(to)
	// These fail only for a rider that a hook has deleted meanwhile.
	for i, o := range riders {
		switch o := o.(type) {
		case *Item:
			if o.Place().Map() == from.Map() {
				_ = o.MoveTo(Ground(next, points[i]))
			}
		case *Mobile:
			_ = o.Teleport(next, points[i])
		}
	}
	it.announceMove(from)
	return nil
}
