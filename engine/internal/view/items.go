package view

import (
	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func groundItem(it *world.Item) packet.GroundItem {
	p := packet.GroundItem{
		Kind:   flag(it.Kind().Multi, packet.GroundMulti),
		Serial: it.Serial(), Graphic: it.Graphic(), Amount: it.Amount(), At: it.Position(), Hue: it.Hue(),
		Direction: uo.Direction(it.Glow()),
		Flags:     flag(it.Movable(), packet.ItemMovable) | flag(it.Hidden(), packet.ItemHidden),
	}
	if r, ok := link.Of(it.World()).Remains(it); ok {
		p.Amount, p.Direction = int(r.Body), r.Facing.Facing()
	}
	return p
}

func wornItem(it *world.Item) packet.WornItem {
	at := it.Place()
	return packet.WornItem{Serial: it.Serial(), Graphic: it.Graphic(), Layer: at.Layer(), Wearer: at.Wearer().Serial(), Hue: it.Hue()}
}

func containerItem(it *world.Item) packet.ContainerItem {
	at := it.Place()
	return packet.ContainerItem{
		Serial: it.Serial(), Graphic: it.Graphic(), Amount: it.Amount(), Hue: it.Hue(),
		X: at.Point().X, Y: at.Point().Y, Container: at.Container().Serial(),
	}
}

// present begins a broadcast of an item as its place calls for. It returns nil for
// one that is held or deleted, which no one is shown.
func (v *View) present(it *world.Item) *link.Broadcast {
	switch at := it.Place(); {
	case at.Map() != nil:
		return load(&v.ground, groundItem(it))
	case at.Wearer() != nil:
		return load(&v.worn, wornItem(it))
	case at.Container() != nil:
		return load(&v.contained, containerItem(it))
	}
	return nil
}

// showItem shows one viewer an item that is on the ground, worn or in a container.
func (vw *Viewer) showItem(it *world.Item) {
	if vw.canDraw(it) {
		vw.view.present(it).SendTo(vw.Wire)
		vw.completeItem(it)
	}
}

// audience calls fn for each viewer who is shown an item in a place, given its
// sighting there. It does not check that windows are still in reach.
func (v *View) audience(it *world.Item, at world.Place, where sighting, fn func(*Viewer)) {
	wearer, veil := at.Wearer(), where.rank
	var openers []*Viewer
	switch {
	case at.Container() != nil:
		openers = v.openers[at.Container()]
	case wearer != nil && public(at.Layer()):
		where = v.mobileSighting(wearer)
	case wearer != nil:
		openers = v.openers[it]
	}
	for _, vw := range openers {
		if vw.eye.rank >= veil {
			fn(vw)
		}
	}
	for _, client := range v.around(where, sighting{}) {
		if vw := v.viewerOf(client); vw.eye.rank >= veil && (vw.mobile == wearer || vw.eye.sees(where)) {
			fn(vw)
		}
	}
}

// removeItem takes a changed item from those who knew it, unless they can simply be shown it again.
func (v *View) removeItem(c *itemChange) {
	it, now := c.Of, c.Of.Place()
	is := v.itemSighting(it)
	stayed := !it.Deleted() && c.Was.Map() == now.Map() && c.Was.Container() == now.Container() &&
		c.Was.Wearer() == now.Wearer() && c.Was.Layer() == now.Layer()
	remove := load(&v.remove, packet.Remove{Serial: it.Serial()})
	v.audience(it, c.Was, formerSighting(c), func(vw *Viewer) {
		if gone := !stayed || vw.eye.rank < is.rank || is.on != nil && !vw.eye.sees(is); gone && !vw.defers(it, c.Was) {
			remove.SendTo(vw.Wire)
		}
	})
	// In a container a client makes an item afresh each time that it is shown it.
	if !stayed || now.Container() != nil {
		v.closeAll(it)
	}
}

func (v *View) showItem(it *world.Item) {
	if container := it.Place().Container(); container != nil {
		v.checkOpeners(container)
	} else {
		v.checkOpeners(it)
	}
	if b := v.present(it); b != nil { // as the hooks of that check have left it
		v.audience(it, it.Place(), v.itemSighting(it), func(vw *Viewer) {
			if vw.canDraw(it) && !vw.defers(it, world.Place{}) {
				b.SendTo(vw.Wire)
				vw.completeItem(it)
			}
		})
	}
}

// SetCursor notes what the client has lifted, or with zero that it has let go.
func (vw *Viewer) SetCursor(item uo.Serial) { vw.cursor = item }

// ClearCursor implements link.Outlet. A client that has let go needs only to be
// shown the item again: a refusal might reach it when it has lifted the next.
func (vw *Viewer) ClearCursor(item uo.Serial) {
	if vw.cursor == item {
		vw.cursor = 0
		vw.send(&packet.LiftRefused{Reason: packet.LiftNoMessage})
		vw.sendRemove(item) // which the refusal has put back where it was lifted
	}
}

// ShowAnew implements link.Outlet.
func (vw *Viewer) ShowAnew(it *world.Item) {
	if vw.knows(it) {
		vw.sendRemove(it.Serial())
		vw.forgetWithin(it)
		vw.showItem(it)
	}
}

// RefuseLift takes an item off the client's cursor, and shows it again if the
// client should know it. Otherwise the client is told that it is not there.
func (vw *Viewer) RefuseLift(item uo.Serial, why packet.LiftRefusal) {
	v, ctl := vw.view, link.Of(vw.view.world)
	ctl.Sync()
	vw.cursor = 0
	vw.send(&packet.LiftRefused{Reason: why})
	it := v.world.Item(item)
	if it != nil && vw.mobile.CanSee(it) && vw.knows(it) {
		vw.showItem(it)
	} else if item.IsItem() && item < firstHairSerial {
		vw.sendRemove(item)
	}
	if it != nil {
		vw.forgetWithin(it) // the client dropped it, and all in it, as it lifted it
	}
}
