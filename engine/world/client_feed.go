package world

import (
	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/net/packet"
)

type (
	itemChange   = link.Change[*Item, Place]
	mobileChange = link.Change[*Mobile, Place]
	display      = link.Display[*Item, *Mobile, Object, Place]
	carriage     = link.Carriage[*Item, *Mobile, Place]
	outlet       = link.Outlet[*Item, *Mobile]
)

// The feed gathers changes, so that a client is told once of an entity that
// changes several times in one action.
type feed struct {
	display       display
	next, showing batch
	busy          bool
	broadcast     link.Broadcast
	frame, gump   []byte
	packer        packet.Packer // of designs
}

type batch struct {
	mobiles []mobileChange
	items   []itemChange
	revised []Object // whose tooltips have changed
}

// markItem and markMobile come before a change that clients may need to hear of.
func (w *World) markItem(it *Item) {
	w.tooltips.forget(it.id)
	if len(w.clients) > 0 && !it.pending && !it.gone() {
		it.pending = true
		w.feed.next.items = append(w.feed.next.items, it.asShown())
	}
}

// asShown returns what clients know of an item that is about to change.
func (it *Item) asShown() itemChange {
	return itemChange{Of: it, Was: it.Place(), WasVeil: uint8(it.veil()), WasRadius: it.radius()}
}

func (w *World) markMobile(m *Mobile, what link.What) {
	w.activity++
	if len(w.clients) == 0 || what == 0 || m.gone() {
		return
	}
	if m.pending == 0 {
		c := mobileChange{Of: m, WasVeil: uint8(m.veil())}
		if m.present {
			c.Was = m.Feet()
		}
		w.feed.next.mobiles = append(w.feed.next.mobiles, c)
	}
	m.pending |= what
}

// sync tells clients of all changes so far. It comes before anything else is
// sent to them, so that they hear of events in the order that these happened.
func (w *World) sync() {
	f := &w.feed
	// Showing asks hooks, and one that changes the world must not hold the loop.
	for rounds := 0; !f.busy && rounds < 4 && len(f.next.mobiles)+len(f.next.items)+len(f.next.revised) > 0; rounds++ {
		f.next, f.showing = f.showing, f.next
		b := &f.showing
		for i := range b.mobiles {
			c := &b.mobiles[i]
			c.What, c.Of.pending = c.Of.pending, 0
		}
		for _, c := range b.items {
			c.Of.pending = false
		}
		for _, o := range b.revised {
			w.tooltips.forget(o.ID())
		}
		f.busy = true
		w.contain(0, "the view", func() { f.display.Show(b.mobiles, b.items, b.revised) })
		f.busy = false
		clear(b.mobiles)
		clear(b.items)
		clear(b.revised)
		b.mobiles, b.items, b.revised = b.mobiles[:0], b.items[:0], b.revised[:0]
	}
}

// askQuietly is EmitTo for what the view asks while it walks its lists, so that
// even a hook that changes the world cannot set it off.
func askQuietly[E, H any](of Entity, event E, method func(H, *E)) E {
	f := &of.home().feed
	busy := f.busy
	f.busy = true
	event = EmitTo(of, event, method)
	f.busy = busy
	return event
}
