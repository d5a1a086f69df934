package world

// Sealed reports whether a container is shut to all but game masters.
func (it *Item) Sealed() bool { return it.box != nil && it.box.sealed }

// SetSealed shuts a container, as a lock does, or opens it. Whatever the hooks of [Rummage]
// say, no player can then see or reach into it, and [Item.AllContents] passes over what it
// holds. It is not saved: the part that seals a container does so again when it is loaded.
func (it *Item) SetSealed(sealed bool) {
	if sealed == it.Sealed() || it.gone() {
		return
	}
	if it.box == nil {
		it.box = new(box)
	}
	it.kind.world.markItem(it) // which closes its windows
	it.box.sealed = sealed
}
