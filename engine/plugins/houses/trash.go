package houses

import (
	"slices"
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const trashDelay = 3 * time.Minute

//uokit:saved houses.trash v1
type trash struct {
	world.ItemPart
	emptying world.Timer `save:"fire=empty"`
}

func (t *trash) empty() {
	t.World().Because(nil, "houses.trash", func() {
		for _, it := range slices.Collect(t.Item().Contents()) {
			it.Delete()
		}
	})
}

// noteTrash gives all that is in a barrel its full time again, when anything arrives there.
func noteTrash(e *world.Placed) {
	for c := e.Item.Place().Container(); c != nil; c = c.Place().Container() {
		if t := world.PartOf[*trash](c); t != nil {
			t.startEmptying(trashDelay)
			if e.By != nil {
				e.By.Tell("The item will be deleted in three minutes.")
			}
		}
	}
}

// placeBarrel puts the house's one barrel where a co-owner stands.
func (h *house) placeBarrel(m *world.Mobile) {
	act.Do(m, h.managing(m, CoOwner), func() error {
		if h.nearDoor(m.Position(), 1) {
			return world.Denied("You cannot place a trash barrel near a door.")
		}
		if barrel := h.barrel.Get(); barrel != nil {
			m.Tell("The trash barrel now stands here.")
			return barrel.MoveTo(m.Feet())
		}
		barrel, err := h.World().NewItem(barrelKind, 1, m.Feet())
		if err == nil {
			h.setBarrel(barrel)
			m.Tell("You have a new trash barrel. What is put in it is destroyed after three minutes.")
		}
		return err
	})
}

func (h *house) removeBarrel(by *world.Mobile) error {
	barrel := h.barrel.Get()
	if barrel.Count() > 0 {
		return world.Denied("The trash barrel is not empty.")
	}
	barrel.Delete()
	by.Tell("The trash barrel is taken away.")
	return nil
}

func (h *house) nearDoor(p uo.Point, within int) bool {
	at := func(d Door) bool {
		door := h.site.offset(d.At)
		return door.Distance(p) <= within && door.SameFloor(p)
	}
	return slices.ContainsFunc(h.plan().Doors, func(d Door) bool { return at(d) || d.Double && at(d.twin()) })
}
