package play

import (
	"errors"

	"github.com/uokit/uokit/engine/internal/view"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func lift(vw *view.Viewer, p *packet.Lift) {
	m := vw.Mobile()
	vw.SetCursor(p.Serial)
	err := world.ErrGone
	if it := m.World().Item(p.Serial); it != nil {
		err = m.Lift(it, p.Amount)
	}
	if err == nil {
		return
	}
	// What is hidden and what does not exist get one answer, so that none can be told from the other.
	why := packet.LiftImpossible
	switch {
	case errors.Is(err, world.ErrTooFar):
		why = packet.LiftTooFar
	case errors.Is(err, world.ErrOutOfSight):
		why = packet.LiftOutOfSight
	case errors.Is(err, world.ErrNotYours):
		why = packet.LiftNotYours
	case errors.Is(err, world.ErrHandsFull):
		why = packet.LiftAlreadyHolding
	case errors.As(err, new(*world.DeniedError)):
		why = packet.LiftNoMessage
		m.Explain(err)
	}
	vw.RefuseLift(p.Serial, why)
	m.Bounce() // the refusal empties the client's cursor, whatever was on it
}

// letsGo reports whether the item that a client lets go of is the one held. If not, that is bounced.
func letsGo(vw *view.Viewer, item uo.Serial) bool {
	vw.SetCursor(0)
	m := vw.Mobile()
	if held := m.Held(); held != nil && held.Serial() == item {
		return true
	}
	m.Bounce()
	return false
}

func drop(vw *view.Viewer, p *packet.Drop) {
	m := vw.Mobile()
	if !letsGo(vw, p.Serial) {
		return
	}
	target := m.World().Object(p.Target)
	container, _ := target.(*world.Item)
	var err error
	switch {
	case p.Target == uo.NoSerial:
		err = m.Drop(world.Ground(m.Map(), p.At))
	case container != nil && container.Kind().Container != nil && p.At.X >= 0 && p.At.Y >= 0:
		err = m.Drop(world.InsideAt(container, p.At.X, p.At.Y))
	default:
		err = m.DropOn(target)
	}
	if m.Explain(err); errors.Is(err, world.ErrBlocked) {
		m.Tell("There is no room for it there.")
	}
}

func equip(vw *view.Viewer, p *packet.Equip) {
	if m := vw.Mobile(); letsGo(vw, p.Serial) {
		m.Explain(m.Equip(m.World().Mobile(p.Wearer)))
	}
}

// mostLayers bounds the work of one macro.
const mostLayers = int(uo.LayerBank)

func equipMacro(vw *view.Viewer, p *packet.EquipMacro) {
	m := vw.Mobile()
	for _, serial := range p.Items[:min(len(p.Items), mostLayers)] {
		it := m.World().Item(serial)
		if it != nil && it.Within(m.Backpack()) && m.Lift(it, it.Amount()) == nil {
			m.Explain(m.Equip(m))
		}
	}
}

func unequipMacro(vw *view.Viewer, p *packet.UnequipMacro) {
	m := vw.Mobile()
	for _, layer := range p.Layers[:min(len(p.Layers), mostLayers)] {
		if it := m.Worn(layer); it != nil {
			err := m.Lift(it, it.Amount())
			if err == nil {
				err = m.DropOn(m)
			}
			m.Explain(err)
		}
	}
}
