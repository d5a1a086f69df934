package view

import (
	"math"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/world"
)

// mostPairs is about how many pairs of a viewer and a mobile are reviewed between two passes. A crowd of 1,000 has a million.
const mostPairs = 4000

// The reviews are the mobiles whose colours or tooltips must be shown anew. A few have their turns
// at once, and the rest in the next passes, so that a change to a whole crowd does not hold the loop.
type reviews struct {
	queue   []*world.Mobile
	due     map[*world.Mobile]review
	changes uint64 // of colours, so far
	spent   int    // of mostPairs
}

type review struct {
	change  uint64 // the number of the latest change to its colours, or zero
	tooltip bool
}

func (r *reviews) add(m *world.Mobile, more review) {
	was, waiting := r.due[m]
	if !waiting {
		r.queue = append(r.queue, m)
	}
	r.due[m] = review{max(was.change, more.change), was.tooltip || more.tooltip}
}

// queueRegard notes a change of colours. A player's own turn asks about all who are in view, so others' turns pass that player by.
func (v *View) queueRegard(m *world.Mobile) {
	v.reviews.changes++
	v.reviews.add(m, review{change: v.reviews.changes})
	if c := m.Client(); c != nil {
		v.viewerOf(c).regarded = math.MaxUint64
	}
}

// takeTurns reviews as many as there is time for.
func (v *View) takeTurns() {
	for r := &v.reviews; len(r.queue) > 0 && r.spent < mostPairs; {
		if r.spent == 0 {
			link.Of(v.world).Post(v.resumeTurns)
		}
		m := pop(&r.queue)
		due := r.due[m]
		delete(r.due, m)
		r.spent += 1 + v.review(m, due)
	}
}

func (v *View) resumeTurns() {
	link.Of(v.world).Sync()
	v.reviews.spent = 0
	v.takeTurns()
}

// review returns how many pairs it has looked at.
func (v *View) review(m *world.Mobile, due review) (pairs int) {
	if c := m.Client(); c != nil && due.change != 0 {
		vw := v.viewerOf(c)
		vw.regarded = v.reviews.changes
		pairs = vw.regardAll()
	}
	where := v.mobileSighting(m)
	onlookers := v.around(where, sighting{})
	for _, c := range onlookers {
		vw := v.viewerOf(c)
		if vw.regarded < due.change && vw.eye.sees(where) {
			vw.regard(m)
		}
		if due.tooltip && (vw.mobile == m || vw.eye.sees(where)) {
			vw.showRevision(m)
		}
	}
	return pairs + len(onlookers)
}
