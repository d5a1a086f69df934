package houses

import (
	"slices"

	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/world"
)

// keyring is on a house, and lists the keys that it gave out last.
//
//uokit:saved houses.keyring v1
type keyring struct {
	world.ItemPart
	keys []world.Ref[world.Item] `save:"noclone"`
}

// recallKeys deletes the keys that the house gave out, so that there are never more than two.
func (h *house) recallKeys() {
	if ring := world.PartOf[*keyring](h.Item()); ring != nil {
		keys := slices.Collect(ring.allKeys())
		world.Detach(ring)
		for _, key := range keys {
			key.Delete()
		}
	}
}

// changeLocks locks the house anew, and gives someone, if not nil, a key and a spare in their bank box.
func (h *house) changeLocks(keeper *world.Mobile) {
	doors := slices.Collect(h.allLocks())
	fixtures.Rekey(doors...)
	h.resetLocks()
	h.recallKeys()
	ring := new(keyring)
	if keeper == nil || len(doors) == 0 || world.Attach(h.Item(), ring) != nil {
		return
	}
	for _, at := range []world.Place{world.CarriedBy(keeper), world.Inside(keeper.Bank())} {
		if key, err := fixtures.NewKey(doors[0], at.Overfill()); err == nil {
			key.SetName("house key")
			ring.addToKeys(key)
		}
	}
	keeper.Notify("You have new keys to " + h.title() + ": one in your backpack, and one in your bank box.")
}
