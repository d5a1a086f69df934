package goods

import (
	"strings"

	"github.com/uokit/uokit/engine/world"
)

// VesselOf returns a pitcher or the like in a container, at any depth, that has some of a liquid. It may be nil.
func VesselOf(container *world.Item, liquid string) *world.Item {
	if container == nil {
		return nil
	}
	for it := range container.AllContents() {
		if _, isVessel := world.TraitOf[vessel](it); isVessel && strings.EqualFold(contentsOf(it).liquid, liquid) {
			return it
		}
	}
	return nil
}

// TakeDraught uses up one draught of a liquid from a vessel in a container. If there is none, the error is [ErrTooFew].
func TakeDraught(container *world.Item, liquid string) error {
	it := VesselOf(container, liquid)
	if it == nil {
		return ErrTooFew
	}
	c := contentsOf(it)
	c.draughts--
	return setContents(it, c)
}
