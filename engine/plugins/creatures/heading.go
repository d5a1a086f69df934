package creatures

import "github.com/uokit/uokit/net/uo"

// HeadFor is like [Mind.Approach] for a point of the creature's map, and reports whether it is there or beside it.
func (mind *Mind) HeadFor(goal uo.Point) bool {
	if arrived(mind.mobile, mind.mobile.Position(), goal, 1) {
		return true
	}
	mind.haste = mind.pace
	mind.travel(goal, 1, 0)
	return false
}
