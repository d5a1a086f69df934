package travel

import "github.com/uokit/uokit/engine/world"

// CanRescue checks that a mobile which is stuck could be moved to a spot. It is like [Can],
// but no magic is used, so it also works where the law forbids magic of travel.
func CanRescue(by *world.Mobile, to Spot) error {
	if !Admits(to, by) {
		return errMurderer
	}
	if err := world.EmitAt(by.Map(), Attempt{By: by, How: Leave, Spot: Here(by)}, by.Position()).Err(); err != nil {
		return err
	}
	return world.EmitAt(to.Map, Attempt{By: by, How: Arrive, Spot: to}, to.At).Err()
}
