package houses

import (
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// CheckCrates returns a [*world.DeniedError] if a mobile has a moving crate that is not empty. Crates overfill
// a bank box, so ask before anything by which a player could fill them again and again.
func CheckCrates(owner *world.Mobile) error {
	if box := owner.Worn(uo.LayerBank); box != nil {
		for it := range box.Contents() {
			if it.Is(crateKind) && it.Count() > 0 {
				return world.Denied("The moving crate in the bank box must be emptied first.")
			}
		}
	}
	return nil
}

// Pack moves items into moving crates in someone's bank box, however full that is, and tells
// no one. It reports whether all went in, which none does if the owner is nil.
func Pack(owner *world.Mobile, items ...*world.Item) bool {
	mv, all := mover{owner: owner}, true
	for _, it := range items {
		all = mv.pack(it) && all
	}
	return all
}

// A mover packs things into crates in someone's bank box.
type mover struct {
	owner *world.Mobile
	crate *world.Item
}

// pack reports whether the item went into a crate.
func (mv *mover) pack(it *world.Item) bool {
	if mv.owner == nil || mv.owner.Deleted() {
		return false
	}
	if mv.crate == nil || !hasRoom(mv.crate) {
		mv.crate = crateWithRoom(mv.owner)
	}
	return mv.crate != nil && it.MoveTo(world.Inside(mv.crate).Overfill()) == nil
}

func hasRoom(crate *world.Item) bool {
	const perCrate = 125 // so that a client can be shown them
	return crate.Count() < perCrate
}

// crateWithRoom finds or makes one. It returns nil if the mobile can have no bank box.
func crateWithRoom(owner *world.Mobile) *world.Item {
	box := owner.Bank()
	if box == nil {
		return nil
	}
	for it := range box.Contents() {
		if it.Is(crateKind) && hasRoom(it) {
			return it
		}
	}
	crate, _ := owner.World().NewItem(crateKind, 1, world.Inside(box).Overfill())
	return crate
}

func openCrate(e *world.Use) {
	if crate := e.Target.(*world.Item); crate.Count() == 0 {
		crate.Delete()
		e.By.Tell("The empty crate is taken away.")
	}
}
