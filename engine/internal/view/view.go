// Package view tells each client exactly what it may see.
//
// It keeps no list of what a client knows. A client knows what its eye could see
// where that thing last was, and the world's feed says where that was. Only open
// containers are remembered, and a backlog where there is too much to tell at once.
package view

import (
	"image"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer"
)

type (
	mobileChange = link.Change[*world.Mobile, world.Place]
	itemChange   = link.Change[*world.Item, world.Place]
)

// A View serves all the clients of one world.
type View struct {
	world        *world.World
	openers      map[*world.Item][]*Viewer
	regenerating map[*world.Mobile]timer.Handle
	pacer        pacer
	laggards     []*Viewer // whose backlogs wait for the next pass
	reviews      reviews

	// The rest is reused from one packet to the next, so that a step allocates nothing.
	frame     []byte
	near      []*world.Client
	items     []*world.Item
	multis    []*world.Item
	mobiles   []*world.Mobile
	remove    cast[packet.Remove]
	move      cast[packet.MoveMobile]
	regard    cast[packet.MoveMobile]
	show      cast[packet.ShowMobile]
	ground    cast[packet.GroundItem]
	worn      cast[packet.WornItem]
	contained cast[packet.ContainerItem]
	hits      cast[packet.VitalUpdate]
	revision  cast[packet.TooltipRevision]
	ack       packet.StepAccepted
	voyage    voyage
}

// A cast is a packet on its way to several clients.
type cast[P any] struct {
	link.Broadcast
	packet P
}

// load begins a broadcast. The packet is not encoded until someone is sent it.
func load[P any, PP interface {
	*P
	packet.Packet
}](c *cast[P], p P) *link.Broadcast {
	c.packet = p
	c.Reset(PP(&c.packet))
	return &c.Broadcast
}

// New makes the view of a world, and has the world report its changes to it.
func New(w *world.World, pacing Pacing) *View {
	v := &View{world: w, openers: map[*world.Item][]*Viewer{}, regenerating: map[*world.Mobile]timer.Handle{}, pacer: newPacer(pacing)}
	v.reviews.due = map[*world.Mobile]review{}
	link.Of(w).SetDisplay(v)
	return v
}

// Show implements link.Display. Items are removed before any is shown, so that a
// client never knows of two on one layer.
func (v *View) Show(mobiles []mobileChange, items []itemChange, revised []world.Object) {
	for i := range mobiles {
		c := &mobiles[i]
		if client := c.Of.Client(); client != nil {
			v.viewerOf(client).showSelf(c.What)
		}
		v.showToOthers(c)
		if c.What&(link.Relocate|link.Flags|link.Sight) != 0 {
			v.checkSnoopers(c.Of)
		}
		if c.What&link.Regard != 0 {
			v.queueRegard(c.Of)
		}
	}
	for i := range items {
		v.removeItem(&items[i])
	}
	for i := range items {
		v.showItem(items[i].Of)
	}
	for _, o := range revised {
		v.revise(o)
	}
	v.takeTurns()
}

func (v *View) viewerOf(c *world.Client) *Viewer { return link.Of(v.world).Outlet(c).(*Viewer) }

// A sighting is a place on a map and a rank: where a thing is and the rank that
// it takes to see it, or where an eye is and the rank that it has. With no map
// it is nowhere.
type sighting struct {
	on     *world.Map
	at     uo.Point
	rank   world.Access
	radius int // of a multi
}

func (eye sighting) sees(thing sighting) bool {
	return thing.on == eye.on && eye.on != nil && eye.rank >= thing.rank && eye.at.Distance(thing.at) <= world.ViewRange+thing.radius
}

func (eye sighting) area() image.Rectangle {
	r := world.ViewRange + eye.radius
	return image.Rect(eye.at.X-r, eye.at.Y-r, eye.at.X+r+1, eye.at.Y+r+1)
}

func (v *View) mobileSighting(m *world.Mobile) sighting {
	if !m.InWorld() {
		return sighting{}
	}
	return sighting{on: m.Map(), at: m.Position(), rank: link.Of(v.world).MobileVeil(m)}
}

// itemSighting and formerSighting have no map for what is not on the ground.
func (v *View) itemSighting(it *world.Item) sighting {
	ctl, p := link.Of(v.world), it.Place()
	return sighting{p.Map(), p.Point(), ctl.ItemVeil(it), ctl.Radius(it)}
}

func formerSighting[T any](c *link.Change[T, world.Place]) sighting {
	return sighting{c.Was.Map(), c.Was.Point(), world.Access(c.WasVeil), c.WasRadius}
}

// around returns the clients that may have either place in range, each once. The
// next call overwrites the list, so no hook may run while it is in use.
func (v *View) around(a, b sighting) []*world.Client {
	ctl := link.Of(v.world)
	clear(v.near)
	v.near = v.near[:0]
	if a.on != nil && a.on == b.on && a.area().Overlaps(b.area()) {
		v.near = ctl.AppendClients(v.near, a.on, a.area().Union(b.area()))
		return v.near
	}
	for _, s := range [...]sighting{a, b} {
		if s.on != nil {
			v.near = ctl.AppendClients(v.near, s.on, s.area())
		}
	}
	return v.near
}
