package view

import (
	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/internal/pace"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer"
)

// steps are a client's moves on their way through the throttle.
type steps struct {
	walker  *pace.Walker
	account *world.Account // which a character loses when it is deleted
	alarm   timer.Handle
	wake    func() // Viewer.proceed, bound once

	awaited  bool // the step in hand has had no answer
	sequence uint8
}

func (vw *Viewer) startSteps() {
	a := vw.mobile.Account()
	vw.steps = steps{walker: vw.view.pacer.admit(a), account: a, wake: vw.proceed}
}

func (vw *Viewer) endSteps() { vw.view.pacer.release(vw.steps.account, vw.steps.walker) }

// Step takes a step that the client asks for, now or when it is due, and answers
// it then.
func (vw *Viewer) Step(d uo.Direction, sequence uint8) {
	s := &vw.steps
	if !s.walker.Offer(vw.view.pacer.now(), pace.Move{Direction: d, Sequence: sequence}, vw.stance()) {
		vw.refuseStep(sequence)
	}
	vw.proceed()
	if r, ok := s.walker.Report(); ok {
		vw.reportSpeeding(r)
	}
}

// Resync tells a client that has lost track where it is and what is around it.
// One that keeps asking has to wait.
func (vw *Viewer) Resync() {
	vw.steps.walker.Resync()
	vw.proceed()
}

// proceed does all that is due, and sets the alarm for the rest.
func (vw *Viewer) proceed() {
	s, v := &vw.steps, vw.view
	s.alarm.Stop()
	for vw.client.Connected() {
		link.Of(v.world).Sync() // news that puts the client back must empty the queue first
		now := v.pacer.now()
		do, move, delay := s.walker.Next(now, vw.stance())
		switch do {
		case pace.Take:
			vw.take(move)
			continue
		case pace.Redraw:
			vw.redraw()
			continue
		case pace.Wait:
			s.alarm = world.After(vw.client, delay, s.wake)
		}
		if s.walker.Probe(now) {
			vw.send(&packet.VersionRequest{})
		}
		return
	}
}

func (vw *Viewer) take(move pace.Move) {
	s := &vw.steps
	s.awaited, s.sequence = true, move.Sequence
	err := vw.mobile.Walk(move.Direction)
	if s.awaited {
		vw.refuseStep(move.Sequence)
	}
	vw.mobile.Explain(err)
	vw.drift.stepped = vw.view.world.Now()
	vw.watchDrift()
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

// reset goes with each packet that makes the client forget its pending steps.
func (s *steps) reset() {
	s.awaited = false
	s.walker.Reset()
}

func (vw *Viewer) refuseStep(sequence uint8) {
	vw.steps.reset()
	vw.restoreWeather()
	vw.send(&packet.StepRefused{Sequence: sequence, At: vw.mobile.Position(), Direction: vw.mobile.Direction().Facing()})
}

func (vw *Viewer) placeSelf() {
	vw.steps.reset()
	vw.sendPlace()
}

func (vw *Viewer) sendPlace() {
	vw.restoreWeather()
	m := vw.describeSelf()
	vw.send(&packet.PlacePlayer{Serial: m.Serial, Body: m.Body, Hue: m.Hue, Flags: m.Flags, At: m.At, Direction: m.Direction.Facing()})
}

// SetHalted implements link.Outlet.
func (vw *Viewer) SetHalted(on bool) {
	if vw.halted != on {
		vw.halted = on
		vw.showFlags()
	}
}

func (vw *Viewer) showFlags() { vw.send(&packet.MoveMobile{Mobile: vw.describeSelf()}) }

func (vw *Viewer) describeSelf() packet.Mobile {
	m := describe(vw.mobile)
	m.Flags |= flag(vw.halted, packet.MobileFrozen)
	return m
}
