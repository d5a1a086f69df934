package view

import (
	"net/netip"
	"slices"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer"
)

// A Viewer is one client in the world, and what it has been shown.
type Viewer struct {
	link.Wire
	view    *View
	client  *world.Client
	mobile  *world.Mobile
	eye     sighting // as the client was last told
	open    []*world.Item
	watched []*world.Item              // those of open that have no window of their own
	regards map[uo.Serial]uo.Notoriety // of those in view who stand otherwise to it than to all
	steps   steps
	drift   drift
	backlog backlog
	weather timer.Handle // that brings it back
	cursor  uo.Serial    // what the client believes it is dragging
	halted  bool         // the client is told that it is frozen, whatever its character is

	regarded uint64 // the latest change of colours that it has been shown, or will be in its own turn
}

// Enter gives a character that has no client to one, and shows it the world.
func (v *View) Enter(m *world.Mobile, wire link.Wire, addr netip.AddrPort, features uint32) *Viewer {
	vw := &Viewer{Wire: wire, view: v, mobile: m}
	vw.startSteps()
	vw.client = link.Of(v.world).Attach(m, vw, addr)
	spec := m.Map().Spec()
	vw.send(&packet.EnterWorld{
		Serial: m.Serial(), Body: m.Looks().Body, At: m.Position(), Direction: m.Direction().Facing(),
		MapWidth: spec.Width, MapHeight: spec.Height,
	})
	vw.showMap()
	vw.send(&packet.Features{Flags: features})
	vw.send(&packet.ViewRange{Tiles: world.ViewRange})
	vw.send(&packet.PersonalLight{Serial: m.Serial()})
	vw.redraw()
	vw.send(&packet.WarMode{On: m.WarMode()})
	vw.showLocks()
	vw.send(&packet.LoginComplete{})
	vw.showWeather()
	vw.ShowStatus(m)
	link.Of(v.world).ShowBuffs(vw.client)
	return vw
}

// Leave ends the viewer. Its character stays where it is.
func (vw *Viewer) Leave() {
	v := vw.view
	for _, container := range slices.Clone(vw.open) {
		vw.forget(container)
	}
	link.Of(v.world).Detach(vw.client)
	vw.endSteps()
	if v.world.Counts().Clients == 0 {
		for m := range v.regenerating {
			v.unwatch(m)
		}
	}
}

// Client returns the viewer as content knows it.
func (vw *Viewer) Client() *world.Client { return vw.client }

// Mobile returns the character that the viewer plays.
func (vw *Viewer) Mobile() *world.Mobile { return vw.mobile }

func (vw *Viewer) redraw() {
	vw.placeSelf()
	vw.showMobile(vw.mobile)
	vw.eye = sighting{}
	vw.look()
}

func (vw *Viewer) send(p packet.Packet) {
	v := vw.view
	if v.frame = p.Append(v.frame[:0], vw.Version()); len(v.frame) > 0 {
		vw.Send(v.frame)
	}
}

func (vw *Viewer) sendRemove(s uo.Serial) {
	vw.forgetRegard(s)
	load(&vw.view.remove, packet.Remove{Serial: s}).SendTo(vw.Wire)
}

func (vw *Viewer) showMap() {
	on := vw.mobile.Map()
	vw.send(&packet.SetMap{Map: int(on.Spec().Facet)})
	vw.showDiffs(on)
	vw.send(&packet.SetSeason{Season: on.Spec().Season})
	vw.send(&packet.WorldLight{Level: link.Of(vw.view.world).Light(vw.client)})
}

// showDiffs has the client patch its map as the shard has.
func (vw *Viewer) showDiffs(on *world.Map) {
	if land, statics := link.Of(vw.view.world).Diffs(on); land+statics > 0 {
		diffs := packet.MapDiffs{Maps: make([]packet.MapDiff, int(on.Spec().Facet)+1)}
		// ClassicUO reads the count of land first.
		diffs.Maps[on.Spec().Facet] = packet.MapDiff{Statics: land, Land: statics}
		vw.send(&diffs)
	}
}

// showSelf tells the client of changes to its own character.
func (vw *Viewer) showSelf(what link.What) {
	m := vw.mobile
	switch {
	case m.Map() != vw.eye.on:
		vw.changeMap()
	case what&(link.Moved|link.Looks) != 0, what&link.Stepped != 0 && !vw.acknowledge():
		vw.placeSelf()
	}
	if what&link.Sight != 0 {
		vw.blank()
	}
	if what&(link.Relocate|link.Sight) != 0 {
		vw.look()
		vw.closeUnreachable()
	}
	if what&(link.Hair|link.Sight) != 0 {
		vw.showMobile(m)
	} else if what&link.Flags != 0 {
		vw.showFlags()
	}
	if what&link.Poison != 0 {
		vw.showPoison(m)
	}
	if what&link.WarMode != 0 {
		vw.send(&packet.WarMode{On: m.WarMode()})
	}
	if what&link.Locks != 0 {
		vw.showLocks()
	}
	if what&(link.Stats|link.Name) != 0 {
		vw.ShowStatus(m)
	} else {
		vw.showVitals(what)
	}
}

func (vw *Viewer) changeMap() {
	m, spec := vw.mobile, vw.mobile.Map().Spec()
	if vw.eye.on != nil && vw.eye.on.Spec().Facet != spec.Facet {
		clear(vw.regards)
		vw.eye = sighting{} // on another facet the client forgets all by itself
	}
	vw.showMap()
	vw.placeSelf()
	vw.showWeather()
	vw.send(&packet.MapChanged{At: m.Position(), MapWidth: spec.Width, MapHeight: spec.Height})
	vw.showMobile(m)
}
