package view

import (
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// steps follows the client's numbering of its steps.
type steps struct {
	counting bool // the client has started again from 0 since the last reset
	stale    int  // steps dropped since that reset
	awaited  bool // the step in hand has had no answer
	sequence uint8
}

// stepWindow is how many steps a client sends ahead of their answers.
const stepWindow = 5

// Step takes a step that the client asks for, and answers it.
func (vw *Viewer) Step(d uo.Direction, sequence uint8) error {
	s := &vw.steps
	if !s.counting && sequence != 0 {
		// It was sent before the client heard of a reset. To refuse it would
		// reset the client again, under the steps that it has sent since.
		if s.stale++; s.stale > stepWindow {
			vw.refuseStep(sequence)
		}
		return nil
	}
	*s = steps{counting: true, awaited: true, sequence: sequence}
	err := vw.mobile.Walk(d)
	if s.awaited {
		vw.refuseStep(sequence)
	}
	return err
}

// acknowledge answers the step in hand, if there is one. That must come before
// what the step brings into view, since a client measures its range from there.
func (vw *Viewer) acknowledge() bool {
	if !vw.steps.awaited {
		return false
	}
	vw.steps.awaited = false
	vw.view.ack = packet.StepAccepted{Sequence: vw.steps.sequence, Notoriety: vw.mobile.Notoriety()}
	vw.send(&vw.view.ack)
	return true
}

func (vw *Viewer) refuseStep(sequence uint8) {
	vw.steps = steps{}
	vw.send(&packet.StepRefused{Sequence: sequence, At: vw.mobile.Position(), Direction: vw.mobile.Direction().Facing()})
}

func (vw *Viewer) placeSelf() {
	vw.steps = steps{}
	m := describe(vw.mobile)
	vw.send(&packet.PlacePlayer{Serial: m.Serial, Body: m.Body, Hue: m.Hue, Flags: m.Flags, At: m.At, Direction: m.Direction.Facing()})
}
