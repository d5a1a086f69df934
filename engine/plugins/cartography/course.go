package cartography

import (
	"image"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

// plotting is the memo of a map whose window is open for changes.
type plotting struct{}

// showCourse replaces the pins in a player's window, and ends the plotting.
func showCourse(to *world.Mobile, it *world.Item, pins []image.Point) {
	to.Client().Send(&packet.MapPin{Serial: it.Serial(), Action: packet.PinClear})
	for _, pin := range pins {
		to.Client().Send(&packet.MapPin{Serial: it.Serial(), Action: packet.PinAdd, X: pin.X, Y: pin.Y})
	}
	setPlotting(to, it, false)
}

func setPlotting(by *world.Mobile, it *world.Item, on bool) {
	answer := packet.MapPin{Serial: it.Serial(), Action: packet.PinSetEditing}
	if on {
		answer.Number = 1
		world.EnsureMemo[plotting](it)
	} else {
		world.DropMemo[plotting](it)
	}
	by.Client().Send(&answer)
}

// plot answers what a player does in the window of a map. The client has done it already, so a refusal shows the course anew.
func plot(c *world.Client, p *packet.MapPin) {
	by, it := c.Mobile(), c.Mobile().World().Item(p.Serial)
	if it == nil || !by.CanSee(it) {
		return
	}
	d := world.PartOf[*drawing](it)
	err := act.Begin(by, act.Action{Name: "cartography.plot", Target: it, Alters: true, Stealthy: true, Then: func() error {
		if d == nil {
			return world.Denied("You cannot plot a course on that.")
		}
		return d.change(by, *p)
	}})
	if err == nil {
		return
	}
	by.Explain(err)
	if d != nil && act.Can(by, reading(it)) == nil {
		showCourse(by, it, d.pins)
	} else {
		c.Send(&packet.MapPin{Serial: p.Serial, Action: packet.PinSetEditing})
	}
}

func (d *drawing) change(by *world.Mobile, p packet.MapPin) error {
	pin := image.Pt(min(max(p.X, 0), d.size.X-1), min(max(p.Y, 0), d.size.Y-1))
	adds, exists := p.Action == packet.PinAdd || p.Action == packet.PinInsert, p.Number < len(d.pins)
	switch {
	case p.Action == packet.PinToggleEditing:
		setPlotting(by, d.Item(), world.MemoOf[plotting](d.Item()) == nil)
	case adds && len(d.pins) >= mostPins:
		return world.Denied("The map has no room for more pins.")
	case p.Action == packet.PinInsert && exists:
		d.insertInPins(p.Number, pin)
	case adds:
		d.addToPins(pin)
	case p.Action == packet.PinMove && exists:
		d.setPinsAt(p.Number, pin)
	case p.Action == packet.PinRemove && exists:
		d.removeFromPinsAt(p.Number)
	case p.Action == packet.PinClear:
		d.clearPins()
	}
	return nil
}
