package houses

import "github.com/uokit/uokit/engine/world"

// A Change is something that an owner does to a house, and that affects those who trade or lodge in it.
type Change uint8

// The changes.
const (
	MakePrivate Change = iota
	Demolish
	Transfer
)

// ChangeHouse comes before an owner makes a [Change] from the sign. It may come twice,
// before and after a question, so a hook must not change the world. It goes to the house.
type ChangeHouse struct {
	world.Veto
	By     *world.Mobile
	House  *world.Item
	Change Change
}

// ChangeHouseHook is a part that answers [ChangeHouse].
type ChangeHouseHook interface{ OnChangeHouse(*ChangeHouse) }

// Vacating comes when an owner's time in a house is over, whatever the cause: it is
// demolished, decays, is deleted, transferred or inherited. All that was in the house is
// still in place, and [At] still finds it. It goes to the house.
type Vacating struct {
	House *world.Item
	// Owner is who has had it, and is nil if there was no one or that character is being deleted.
	// Heir is who has it from now on, and is nil if the house ends.
	Owner, Heir *world.Mobile
}

// VacatingHook is a part that answers [Vacating].
type VacatingHook interface{ OnVacating(*Vacating) }

// OwnerOf returns the owner of a house, or nil. The house may be nil.
func OwnerOf(house *world.Item) *world.Mobile {
	if h := houseOf(house); h != nil {
		return h.owner.Get()
	}
	return nil
}

func (h *house) mayChange(by *world.Mobile, c Change) error {
	return world.EmitTo(h.Item(), ChangeHouse{By: by, House: h.Item(), Change: c}, ChangeHouseHook.OnChangeHouse).Err()
}

func (h *house) announceVacating(owner, heir *world.Mobile) {
	if owner != nil && owner.Deleted() {
		owner = nil
	}
	world.EmitTo(h.Item(), Vacating{House: h.Item(), Owner: owner, Heir: heir}, VacatingHook.OnVacating)
}
