package chests

import (
	"cmp"

	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/vendors"
	"github.com/uokit/uokit/engine/world"
)

// A hoard is the state of one chest. It is saved along with the items that it makes, so no crash parts the two.
//
//uokit:saved chests.hoard v1
type hoard struct {
	world.ItemPart
	shop string     `save:"allow=mayStock,intern,access=gm"` // in place of its kind's filling
	due  world.Time // from when the next player to come resets it
	owed bool       // it has been reset, and not yet filled
}

func (h *hoard) mayStock(shop string) (string, bool) {
	_, known := fillingFor(h.World(), shop)
	return shop, known || shop == ""
}

func (h *hoard) OnUse(*world.Use)          { h.approach() }
func (h *hoard) OnReceive(*world.Receive)  { h.approach() }
func (h *hoard) OnTamper(*fixtures.Tamper) { h.approach() }

// OnCreated locks a dungeon's chest from the start. A town's waits for its shopkeeper.
func (h *hoard) OnCreated(*world.Created) {
	if _, known := h.filling(); known {
		h.approach()
	}
}

func (h *hoard) filling() (f filling, known bool) {
	c, isChest := world.TraitOf[chest](h.Item())
	f, known = fillingFor(h.World(), cmp.Or(h.shop, c.Filling))
	return f, known && isChest
}

// approach brings the chest up to date for a player who has come to it. While its
// treasure waits it is put off, so that it never locks itself in the face of one who has just picked it.
func (h *hoard) approach() {
	w := h.World()
	f, known := h.filling()
	if !known {
		h.setShop(nearestShopkeeper(h.Item()))
		if f, known = h.filling(); !known {
			return
		}
	}
	if w.Now() >= h.due {
		h.setOwed(true)
		f.reset(h.Item())
	}
	if h.owed {
		h.setDue(w.Now().Add(f.wait(w)))
	}
}

func (h *hoard) fill() {
	if f, known := h.filling(); known && h.owed {
		h.setOwed(false)
		h.setDue(h.World().Now().Add(f.wait(h.World())))
		f.fill(h.Item())
	}
}

// nearestShopkeeper returns the ID of the kind of the shopkeeper or guildmaster whose chest an item is, or nothing.
func nearestShopkeeper(it *world.Item) (kind string) {
	const farthest = 20
	if it.Place().Map() == nil {
		return ""
	}
	at, best := it.Position(), farthest+1
	for m := range it.Map().Mobiles(at, farthest) {
		_, keepsShop := world.TraitOf[vendors.Shop](m)
		if !keepsShop && !m.Kind().HasTag("guildmaster") || at.Distance(m.Position()) >= best {
			continue
		}
		if _, known := fillingFor(it.World(), m.Kind().ID); known {
			kind, best = m.Kind().ID, at.Distance(m.Position())
		}
	}
	return kind
}
