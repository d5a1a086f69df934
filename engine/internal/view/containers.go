package view

import (
	"slices"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

// mostOpen is how many windows are kept up to date for one client. A client does
// not say when it closes one, so beyond that the oldest is closed for it.
const mostOpen = 64

// Open implements link.Outlet.
func (vw *Viewer) Open(container *world.Item, window bool) {
	v, at := vw.view, container.Place()
	// A client ignores a window for a container that it does not know.
	switch outer := at.Container(); {
	case !window:
	case outer != nil && !vw.HasOpen(outer):
		vw.Open(outer, true)
	case at.Wearer() != nil && !public(at.Layer()):
		vw.showItem(container)
	}
	vw.forgetWithin(container) // a client empties it, and so loses the windows of those inside
	if len(vw.open) >= mostOpen {
		vw.close(vw.open[slices.IndexFunc(vw.open, func(it *world.Item) bool { return !container.Within(it) })])
	}
	vw.open, v.openers[container] = append(vw.open, container), append(v.openers[container], vw)
	if !window {
		vw.watched = append(vw.watched, container)
	}

	var contents packet.ContainerContents
	for it := range container.Contents() {
		if vw.eye.rank >= link.Of(v.world).ItemVeil(it) {
			contents.Items = append(contents.Items, containerItem(it))
		}
	}
	// An overfilled container shows the items that came last, and so lie on top.
	const mostInPacket = (packet.MaxLength - 5) / 20
	contents.Items = contents.Items[max(0, len(contents.Items)-mostInPacket):]
	if window {
		open := packet.OpenContainer{Serial: container.Serial()}
		if limits := container.Kind().Container; limits != nil {
			open.Gump = limits.Gump
		}
		vw.send(&open)
	}
	vw.send(&contents)
	for _, shown := range contents.Items {
		if it := v.world.Item(shown.Serial); it != nil {
			vw.showRevision(it)
		}
	}
}

// HasOpen implements link.Outlet.
func (vw *Viewer) HasOpen(container *world.Item) bool { return slices.Contains(vw.open, container) }

// forget stops the updates to a window.
func (vw *Viewer) forget(container *world.Item) {
	v := vw.view
	vw.open = slices.DeleteFunc(vw.open, func(it *world.Item) bool { return it == container })
	vw.watched = slices.DeleteFunc(vw.watched, func(it *world.Item) bool { return it == container })
	v.openers[container] = slices.DeleteFunc(v.openers[container], func(other *Viewer) bool { return other == vw })
	if len(v.openers[container]) == 0 {
		delete(v.openers, container)
	}
}

func (vw *Viewer) forgetWithin(container *world.Item) (forgotten []*world.Item) {
	for _, other := range slices.Clone(vw.open) {
		if other == container || other.Within(container) {
			vw.forget(other)
			forgotten = append(forgotten, other)
		}
	}
	return forgotten
}

// close shuts a window, and those of the containers inside it.
func (vw *Viewer) close(container *world.Item) {
	for _, it := range vw.forgetWithin(container) {
		vw.send(&packet.CloseWindow{Window: packet.WindowContainer, Serial: it.Serial()})
	}
}

// closeUnreachable closes the windows that the character can no longer look into.
func (vw *Viewer) closeUnreachable() {
	for i := len(vw.open) - 1; i >= 0; i = min(i, len(vw.open)) - 1 {
		vw.check(vw.open[i])
	}
}

// checkOpeners closes a container's window for those who can no longer look into it.
func (v *View) checkOpeners(container *world.Item) {
	for i := len(v.openers[container]) - 1; i >= 0; i = min(i, len(v.openers[container])) - 1 {
		v.openers[container][i].check(container)
	}
}

// checkSnoopers closes the windows that others have into a mobile's things, if it has slipped from them.
func (v *View) checkSnoopers(m *world.Mobile) {
	for it := range m.Equipment() {
		if it.Kind().Container != nil && slices.ContainsFunc(v.openers[it], func(vw *Viewer) bool { return vw.mobile != m }) {
			v.checkOpeners(it)
		}
	}
}

func (vw *Viewer) check(container *world.Item) {
	if !link.Of(vw.view.world).CanLookInto(vw.mobile, container) {
		vw.close(container)
	}
}

// closeAll closes the windows of an item that clients have been made to forget,
// and of all that is in it.
func (v *View) closeAll(it *world.Item) {
	if len(v.openers) == 0 {
		return
	}
	for _, vw := range slices.Clone(v.openers[it]) {
		vw.close(it)
	}
	for child := range it.Contents() {
		v.closeAll(child)
	}
}

// closePrivate follows a mobile's portrait, at which a client forgets what that
// wears on layers that are not shown, such as its bank box. One that is only watched,
// as in a trade, is shown again, since the window that it is drawn in stays open.
func (vw *Viewer) closePrivate(m *world.Mobile) {
	var again []*world.Item
	for i := len(vw.open) - 1; i >= 0; i = min(i, len(vw.open)) - 1 {
		switch it := vw.open[i]; {
		case it.Place().Wearer() != m, public(it.Place().Layer()):
		case slices.Contains(vw.watched, it):
			again = append(again, it)
		default:
			vw.close(it)
		}
	}
	for _, it := range again {
		vw.send(&packet.ContainerItem{Serial: it.Serial(), Graphic: it.Graphic(), Amount: 1, Container: m.Serial()})
		vw.Open(it, false)
	}
}
