// Package crowd bounds the work that a plugin does on the mobiles of an area.
package crowd

import (
	"iter"
	"slices"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Nearest returns the mobiles that pass a test, from the middle outwards. It stops testing when it has the most that are wanted.
func Nearest(all iter.Seq[*world.Mobile], middle uo.Point, most int, pass func(*world.Mobile) bool) (found []*world.Mobile) {
	outwards := func(a, b *world.Mobile) int { return middle.Distance(a.Position()) - middle.Distance(b.Position()) }
	for _, m := range slices.SortedStableFunc(all, outwards) {
		if len(found) < most && pass(m) {
			found = append(found, m)
		}
	}
	return found
}
