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

// A passenger is a thing that has moved with a multi, or the multi itself. It is an item or a mobile.
type passenger struct {
	item     *world.Item
	mobile   *world.Mobile
	serial   uo.Serial
	was, now sighting
	pile     bool
}

// A voyage is the move in hand, as far as it is the same for every viewer.
type voyage struct {
	passengers []passenger // the multi first
	pace       time.Duration
	aboard     []packet.Passenger
	glide      cast[packet.MoveBoat]
	loaded     bool // glide is of this move
}

// Carry implements link.Display. The eyes of all who ride have moved in the same step as the
// things around them, so each viewer is told of both at once.
func (v *View) Carry(c carriage) {
	all := v.voyage.passengers[:0]
	for i := range c.Items {
		it := c.Items[i].Of
		all = append(all, passenger{item: it, serial: it.Serial(), was: formerSighting(&c.Items[i]), now: v.itemSighting(it), pile: it.Amount() > 1})
	}
	for i := range c.Mobiles {
		if m := c.Mobiles[i].Of; m.InWorld() {
			all = append(all, passenger{mobile: m, serial: m.Serial(), was: formerSighting(&c.Mobiles[i]), now: v.mobileSighting(m)})
		}
	}
	v.voyage.passengers, v.voyage.pace, v.voyage.loaded = all, c.Pace, false
	was, now := all[0].was, all[0].now
	for i := range all { // which may be beyond its tiles
		was.radius = max(was.radius, all[i].was.at.Distance(was.at))
	}
	now.radius = max(now.radius, was.radius)
	for _, client := range slices.Clone(v.around(was, now)) {
		if client.Connected() {
			v.viewerOf(client).showVoyage()
		}
	}
	for i := 0; i < len(all) && len(v.openers) > 0; i++ {
		if p := &all[i]; p.item != nil {
			v.checkOpeners(p.item)
		} else {
			v.checkSnoopers(p.mobile)
		}
	}
	clear(all)
}

func (vw *Viewer) showVoyage() {
	v, m, all := vw.view, vw.mobile, vw.view.voyage.passengers
	was, now := vw.eye, vw.eye
	now.on, now.at = m.Map(), m.Position()
	rides := slices.ContainsFunc(all, func(p passenger) bool { return p.mobile == m })
	glides := v.voyage.pace > 0 && vw.Version() >= uo.SinceHighSeas && len(all) <= mostPassengers && was.sees(all[0].was) && now.sees(all[0].now)
	switch {
	case glides:
		vw.glide(was, now)
	case rides && now.on != was.on:
		vw.changeMap()
	case rides:
		// Steps on their way are still taken, so the walker is not put back.
		vw.sendPlace()
	}
	for i := range all {
		p := &all[i]
		switch saw, sees := was.sees(p.was), now.sees(p.now); {
		case p.mobile == m, !saw && !sees, glides && saw && sees && !p.pile, p.item != nil && vw.defers(p.item, world.Place{}):
		case !sees:
			vw.sendRemove(p.serial)
		case p.mobile != nil:
			vw.showMobile(p.mobile)
		case saw && v.voyage.pace > 0 && vw.canDraw(p.item): // also a pile that glides, whose size ClassicUO forgets
			v.present(p.item).SendTo(vw.Wire)
		default:
			vw.showItem(p.item)
		}
	}
	if rides {
		vw.look()
		vw.closeUnreachable()
	}
}

// glide sends the step of a ship with all on it that the viewer saw and still sees.
func (vw *Viewer) glide(was, now sighting) {
	vo := &vw.view.voyage
	vo.aboard = vo.aboard[:0]
	for i := 1; i < len(vo.passengers); i++ {
		if p := &vo.passengers[i]; p.mobile == vw.mobile || was.sees(p.was) && now.sees(p.now) {
			vo.aboard = append(vo.aboard, packet.Passenger{Serial: p.serial, At: p.now.at})
		}
	}
	if sent := vo.glide.packet.Aboard; !vo.loaded || !slices.Equal(sent, vo.aboard) { // most viewers see the same
		ship := &vo.passengers[0]
		load(&vo.glide, packet.MoveBoat{
			Serial: ship.serial, At: ship.now.at, Aboard: append(sent[:0], vo.aboard...), Speed: boatSpeed(vo.pace),
			Moving: ship.was.at.Toward(ship.now.at),
			Facing: uo.Direction(ship.item.Graphic() % 4 * 2), // the client's ships come in fours, from north clockwise
		})
		vo.loaded = true
	}
	vo.glide.SendTo(vw.Wire)
	if was != now {
		vw.restoreWeather()
		vw.drift.glided = vw.view.world.Now()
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
