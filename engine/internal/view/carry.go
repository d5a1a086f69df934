package view

import (
	"slices"
	"time"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer"
)

type carriage = link.Carriage[*world.Item, *world.Mobile, world.Place]

// mostPassengers is how many things glide with a ship. With more, the packet would not fit its length.
const mostPassengers = 4000

// Carry implements link.Display. The eyes of all who ride have moved in the same step as the
// things around them, so each viewer is told of both at once.
func (v *View) Carry(c carriage) {
	ship := &c.Items[0]
	was, now := formerSighting(ship), v.itemSighting(ship.Of)
	for _, rider := range c.Mobiles { // who may stand beyond its tiles
		was.radius = max(was.radius, rider.Was.Point().Distance(was.at))
	}
	for _, cargo := range c.Items {
		was.radius = max(was.radius, cargo.Was.Point().Distance(was.at))
	}
	now.radius = max(now.radius, was.radius)
	v.gliding = false
	for _, client := range slices.Clone(v.around(was, now)) {
		if client.Connected() {
			v.viewerOf(client).showCarriage(c)
		}
	}
	for _, cargo := range c.Items {
		v.checkOpeners(cargo.Of)
	}
	for _, rider := range c.Mobiles {
		v.checkSnoopers(rider.Of)
	}
}

func (vw *Viewer) showCarriage(c carriage) {
	v, m, ship := vw.view, vw.mobile, &c.Items[0]
	was, now := vw.eye, vw.eye
	rides := slices.ContainsFunc(c.Mobiles, func(rider mobileChange) bool { return rider.Of == m })
	if rides {
		now.on, now.at = m.Map(), m.Position()
	}
	glides := c.Pace > 0 && vw.Version() >= uo.SinceHighSeas && len(c.Items)+len(c.Mobiles) <= mostPassengers &&
		was.sees(formerSighting(ship)) && now.sees(v.itemSighting(ship.Of))
	switch {
	case glides:
		vw.glide(c, was, now)
	case rides && now.on != was.on:
		vw.changeMap()
	case rides:
		// Steps on their way are still taken, so the walker is not put back.
		vw.sendPlace()
	}
	for i := range c.Items {
		it := c.Items[i].Of
		switch saw, sees := was.sees(formerSighting(&c.Items[i])), now.sees(v.itemSighting(it)); {
		case !saw && !sees, glides && saw && sees && it.Amount() == 1, vw.defers(it, c.Items[i].Was):
		case !sees:
			vw.sendRemove(it.Serial())
		case saw && c.Pace > 0: // also a pile that glides, whose size ClassicUO forgets
			v.present(it).SendTo(vw.Wire)
		default:
			vw.showItem(it)
		}
	}
	for i := range c.Mobiles {
		other := c.Mobiles[i].Of
		switch saw, sees := was.sees(formerSighting(&c.Mobiles[i])), now.sees(v.mobileSighting(other)); {
		case other == m, !other.InWorld(), !saw && !sees, glides && saw && sees:
		case !sees:
			vw.sendRemove(other.Serial())
		default:
			vw.showMobile(other)
		}
	}
	if rides {
		vw.look()
		vw.closeUnreachable()
	}
}

// glide sends the step of a ship with all on it that the viewer saw and still sees.
func (vw *Viewer) glide(c carriage, was, now sighting) {
	v, ship := vw.view, c.Items[0]
	p := &v.boat
	*p = packet.MoveBoat{
		Serial: ship.Of.Serial(), At: ship.Of.Position(), Aboard: p.Aboard[:0], Speed: boatSpeed(c.Pace),
		Moving: ship.Was.Point().Toward(ship.Of.Position()),
		Facing: uo.Direction(ship.Of.Graphic() % 4 * 2), // the client's ships come in fours, from north clockwise
	}
	for i := range c.Mobiles {
		if m := c.Mobiles[i].Of; m == vw.mobile || was.sees(formerSighting(&c.Mobiles[i])) && now.sees(v.mobileSighting(m)) {
			p.Aboard = append(p.Aboard, packet.Passenger{Serial: m.Serial(), At: m.Position()})
		}
	}
	for i := 1; i < len(c.Items); i++ {
		if it := c.Items[i].Of; was.sees(formerSighting(&c.Items[i])) && now.sees(v.itemSighting(it)) {
			p.Aboard = append(p.Aboard, packet.Passenger{Serial: it.Serial(), At: it.Position()})
		}
	}
	if sent := &v.glide.packet; !v.gliding || !slices.Equal(sent.Aboard, p.Aboard) { // most viewers see the same
		shared := *p
		shared.Aboard = append(sent.Aboard[:0], p.Aboard...)
		load(&v.glide, shared)
		v.gliding = true
	}
	v.glide.SendTo(vw.Wire)
	if was != now {
		vw.restoreWeather()
		vw.drift.glided = v.world.Now()
		vw.watchDrift()
	}
}

// drift follows a player who walks on a ship that glides. ClassicUO then shows one of the two
// moves over the other, so it is told where it is once the ship has stopped.
type drift struct {
	glided, stepped world.Time // the latest of each; zero for never
	timer           timer.Handle
}

// driftTime is longer than a client takes to show a step or a glide.
const driftTime = time.Second

func (vw *Viewer) watchDrift() {
	if d := &vw.drift; d.glided != 0 && d.stepped != 0 && d.glided.Sub(d.stepped).Abs() < driftTime && !d.timer.Running() {
		d.timer = world.After(vw.client, driftTime, vw.endDrift)
	}
}

func (vw *Viewer) endDrift() {
	if d := &vw.drift; vw.view.world.Now().Sub(d.glided) < driftTime {
		d.timer = world.After(vw.client, driftTime, vw.endDrift)
		return
	}
	link.Of(vw.view.world).Sync()
	vw.sendPlace()
}

// boatSpeed returns the client's number for the nearest of its three paces.
func boatSpeed(pace time.Duration) uint8 {
	switch {
	case pace < 375*time.Millisecond:
		return 4
	case pace < 750*time.Millisecond:
		return 3
	}
	return 2
}
