package view

import (
	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// firstHairSerial begins the serials that no item has. Each mobile has two of
// them, for its hair and its beard.
const firstHairSerial uo.Serial = 0x70000000

func describe(m *world.Mobile) packet.Mobile {
	looks := m.Looks()
	return packet.Mobile{
		Serial: m.Serial(), Body: looks.Body, At: m.Position(), Direction: m.Direction(), Hue: looks.Hue, Notoriety: m.Notoriety(),
		Flags: flag(m.Frozen(), packet.MobileFrozen) | flag(m.Female(), packet.MobileFemale) |
			flag(m.WarMode(), packet.MobileWarMode) | flag(m.Hidden(), packet.MobileHidden) | flag(m.Flying(), packet.MobileFlying) |
			flag(m.Poisoned(), packet.MobilePoisoned),
	}
}

func flag[F ~uint8 | ~uint16](set bool, f F) F {
	if set {
		return f
	}
	return 0
}

// public reports whether a layer shows on its wearer.
func public(layer uo.Layer) bool { return layer <= uo.LayerMount }

// portray begins a broadcast of a mobile with what it wears. It reports whether
// it left out hidden items.
func (v *View) portray(m *world.Mobile) (b *link.Broadcast, veiled bool) {
	worn := v.show.packet.Equipment[:0]
	for it := range m.Equipment() {
		switch layer := it.Place().Layer(); {
		case !public(layer):
		case it.Hidden():
			veiled = true
		default:
			worn = append(worn, packet.Equipment{Serial: it.Serial(), Graphic: it.Graphic(), Layer: layer, Hue: it.Hue()})
		}
	}
	looks := m.Looks()
	for i, hair := range [...]world.Hair{looks.Hair, looks.Beard} {
		if hair.Graphic != 0 {
			serial, layer := firstHairSerial+2*m.Serial()+uo.Serial(i), [...]uo.Layer{uo.LayerHair, uo.LayerBeard}[i]
			worn = append(worn, packet.Equipment{Serial: serial, Graphic: hair.Graphic, Layer: layer, Hue: hair.Hue})
		}
	}
	return load(&v.show, packet.ShowMobile{Mobile: describe(m), Equipment: worn}), veiled
}

func (vw *Viewer) showMobile(m *world.Mobile) {
	b, veiled := vw.view.portray(m)
	b.SendTo(vw.Wire)
	if vw.completePortrait(m, veiled); vw.halted && m == vw.mobile {
		vw.showFlags()
	}
}

// completePortrait adds what a broadcast portrait lacks.
func (vw *Viewer) completePortrait(m *world.Mobile, veiled bool) {
	vw.askRegard(m)
	vw.showRegard(m)
	vw.closePrivate(m)
	if vw.showRevision(m); veiled {
		vw.showVeiled(m)
	}
	if m.Poisoned() {
		vw.showPoison(m)
	}
	if m.Dead() && m.Account() == nil { // whose body does not say so
		vw.send(&packet.PetState{Serial: m.Serial(), Dead: true})
	}
}

func (vw *Viewer) showPoison(m *world.Mobile) {
	bar := packet.HealthBar{Color: packet.BarPoison}
	if m.Poisoned() {
		bar.Level = 1
	}
	vw.send(&packet.HealthBars{Serial: m.Serial(), Bars: []packet.HealthBar{bar}})
}

// showVeiled shows staff the hidden items that a mobile wears.
func (vw *Viewer) showVeiled(m *world.Mobile) {
	for it := range m.Equipment() {
		if it.Hidden() && public(it.Place().Layer()) && vw.mobile.Access() >= link.Of(vw.view.world).ItemVeil(it) {
			vw.showItem(it)
		}
	}
}

// showToOthers tells the onlookers of a change to a mobile.
func (v *View) showToOthers(c *mobileChange) {
	const outward = link.Relocate | link.Looks | link.Flags | link.Hair | link.Name | link.Sight | link.Hits
	m := c.Of
	if m.Deleted() {
		v.unwatch(m)
	}
	if c.What&outward == 0 {
		return
	}
	was, now := formerSighting(c), v.mobileSighting(m)
	var (
		remove  = load(&v.remove, packet.Remove{Serial: m.Serial()})
		move    = load(&v.move, packet.MoveMobile{Mobile: describe(m)})
		show    *link.Broadcast
		hits    *link.Broadcast
		veiled  bool
		watched bool
	)
	if c.What&link.Hits != 0 {
		hits = load(&v.hits, packet.VitalUpdate{Vital: uo.Hits, Serial: m.Serial(), Max: publicHits, Current: scaledHits(m)})
	}
	for _, client := range v.around(was, now) {
		vw := v.viewerOf(client)
		saw, sees := vw.eye.sees(was), vw.eye.sees(now)
		switch {
		case vw.mobile == m, !saw && !sees:
			continue
		case !sees:
			remove.SendTo(vw.Wire)
			vw.forgetRegard(m.Serial())
			continue
		case !saw, c.What&(link.Moved|link.Hair) != 0:
			if show == nil {
				show, veiled = v.portray(m)
			}
			show.SendTo(vw.Wire)
			vw.completePortrait(m, veiled)
		default:
			if c.What&link.Flags != 0 {
				vw.askRegard(m)
			}
			if c.What&(link.Stepped|link.Looks|link.Flags) != 0 && !vw.showRegard(m) {
				move.SendTo(vw.Wire)
			}
		}
		if c.What&link.Poison != 0 {
			vw.showPoison(m)
		}
		if c.What&link.Name != 0 {
			vw.send(vw.publicStatus(m))
		}
		if hits != nil {
			hits.SendTo(vw.Wire)
			watched = true
		}
	}
	if watched {
		v.watch(m)
	}
}
