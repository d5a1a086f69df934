package client

import (
	"slices"

	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// maxPendingSteps is how far a client walks ahead of the server's answers.
const maxPendingSteps = 5

type walker struct {
	pending  []*step
	sequence uint8 // of the next step
	lost     bool  // it asked where it is, and waits to be told
	keys     [6]uint32
}

type step struct {
	sequence           uint8
	to                 uo.Point
	direction          uo.Direction
	answered, accepted bool
}

// PendingSteps returns the number of steps that await an answer.
func (p *Picture) PendingSteps() int { return len(p.walker.pending) }

// NextStep returns the packet for a step or a turn, which counts once it is
// passed to [Picture.Sent]. It returns false if a real client would stand still:
// outside the world, with five steps pending, or while it waits to be told where
// it is. Like a real client, it does not run unless it knows of a stamina above 1.
func (p *Picture) NextStep(d uo.Direction) (packet.Step, bool) {
	w := &p.walker
	if p.self == nil || w.lost || len(w.pending) >= maxPendingSteps {
		return packet.Step{}, false
	}
	if p.Status.Stamina <= 1 {
		d = d.Facing()
	}
	next := packet.Step{Direction: d, Sequence: w.sequence}
	if i := slices.IndexFunc(w.keys[:], func(key uint32) bool { return key != 0 }); i >= 0 {
		next.Key = w.keys[i]
	}
	return next, true
}

func (p *Picture) stepSent(sent *packet.Step) {
	w := &p.walker
	to, facing := p.self.At, p.self.Direction
	if n := len(w.pending); n > 0 {
		to, facing = w.pending[n-1].to, w.pending[n-1].direction
	}
	if facing.Facing() == sent.Direction.Facing() {
		to = to.Step(facing)
	}
	w.pending = append(w.pending, &step{sequence: sent.Sequence, to: to, direction: sent.Direction})
	w.sequence = max(sent.Sequence+1, 1)
	w.swapKey(sent.Key, 0)
}

func (w *walker) swapKey(old, fresh uint32) {
	if i := slices.Index(w.keys[:], old); i >= 0 {
		w.keys[i] = fresh
	}
}

func (p *Picture) applyWalking(received packet.Packet) {
	switch r := received.(type) {
	case *packet.StepAccepted:
		p.self.Notoriety = r.Notoriety
		p.stepAccepted(r.Sequence)
	case *packet.StepRefused:
		p.StepsRefused++
		p.place(r.At, r.Direction)
	case *packet.PlacePlayer:
		if r.Serial == p.self.Serial {
			p.updateMobile(packet.Mobile{Serial: r.Serial, Body: r.Body, Hue: r.Hue, Flags: r.Flags, Notoriety: p.self.Notoriety})
			p.place(r.At, r.Direction)
		}
	case *packet.MoveBoat:
		p.moveBoat(r)
	case *packet.ForceStep:
		if next, ok := p.NextStep(r.Direction); ok {
			p.replies = append(p.replies, &next)
		}
	case *packet.StepKeys:
		p.walker.keys = r.Keys
	case *packet.AddStepKey:
		p.walker.swapKey(0, r.Key)
	}
}

func (p *Picture) stepAccepted(sequence uint8) {
	w := &p.walker
	if len(w.pending) == 0 || w.pending[0].sequence != sequence {
		if !w.lost {
			w.lost = true
			p.Resyncs++
			p.replies = append(p.replies, &packet.Resync{})
		}
		return
	}
	done := w.pending[0]
	w.pending = slices.Delete(w.pending, 0, 1)
	done.answered, done.accepted = true, true
	p.self.At, p.self.Direction = done.to, done.direction
	p.forgetDistant()
}

// place puts the player where the server says, and starts walking afresh.
func (p *Picture) place(at uo.Point, d uo.Direction) {
	for _, dropped := range p.walker.pending {
		dropped.answered = true
	}
	p.walker = walker{keys: p.walker.keys}
	p.self.At, p.self.Direction = at, d
	p.forgetDistant()
}

// moveBoat moves a ship and all that is listed on it. As in ClassicUO, a player who is starts walking afresh.
func (p *Picture) moveBoat(r *packet.MoveBoat) {
	ship := p.items[r.Serial]
	if ship == nil {
		return
	}
	ship.At = r.At
	aboard := false
	for _, rider := range r.Aboard {
		if m := p.mobiles[rider.Serial]; m != nil {
			m.At, aboard = rider.At, aboard || m == p.self
		} else if item := p.items[rider.Serial]; item != nil {
			item.At = rider.At
		}
	}
	if aboard {
		p.place(p.self.At, p.self.Direction)
	}
}
