package houses

import (
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/world"
)

// Public reports whether a house, which may be nil, is open to all who are not banned. A new one is private.
func Public(house *world.Item) bool {
	h := houseOf(house)
	return h != nil && h.public
}

// SetPublic makes a house public and unlocks it, or makes it private and locks it. It asks no one.
func SetPublic(house *world.Item, public bool) {
	if h := houseOf(house); h != nil {
		h.setPublic(public)
	}
}

func (h *house) republished(_, _ bool) {
	h.resetLocks()
	h.refreshSign()
}

func (h *house) resetLocks() {
	for it := range h.allLocks() {
		fixtures.SetLocked(it, !h.public)
	}
}

func (h *house) togglePublic(by *world.Mobile) {
	if !h.public {
		h.setPublic(true)
		by.Tell("The house is now public, and its doors are unlocked.")
	} else if err := h.mayChange(by, MakePrivate); err != nil {
		by.Explain(err)
	} else {
		h.setPublic(false)
		by.Tell("The house is now private, and its doors are locked.")
	}
}
