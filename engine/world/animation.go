package world

import (
	"cmp"
	"time"

	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// An Effect is an animated graphic that clients draw for a moment. For anything
// that it cannot express, broadcast one of package packet's effects.
type Effect struct {
	Graphic  uo.Graphic
	Hue      uo.Hue
	Duration time.Duration // of one that stays in place; default half a second
	Speed    int           // of one that flies; default 7
	Explodes bool          // at the end of its flight
}

func (e Effect) packet(kind packet.EffectKind, from, to uo.Point) *packet.HuedEffect {
	const frame = 50 * time.Millisecond
	p := &packet.HuedEffect{Hue: max(e.Hue, 1) - 1} // effects count hues from 0
	p.Effect = packet.Effect{
		Kind: kind, Graphic: e.Graphic, From: from, To: to, Explodes: e.Explodes,
		Speed: clamp(cmp.Or(e.Speed, 7), 1, 255), FixedDirection: kind != packet.EffectMoving,
	}
	if kind != packet.EffectMoving {
		p.Duration = clamp(int(cmp.Or(e.Duration, time.Second/2)/frame), 1, 255)
	}
	return p
}

// ShowEffect shows an effect at a point to the players who have it in view.
func (m *Map) ShowEffect(at uo.Point, e Effect) {
	m.Broadcast(at, e.packet(packet.EffectAtPlace, at, at))
}

// PlaySound plays a sound for the players who have a point in view.
func (m *Map) PlaySound(at uo.Point, sound uo.Sound) {
	m.Broadcast(at, &packet.PlaySound{Sound: sound, At: at})
}

// ShowEffect shows an effect that follows the mobile to the players who can see it.
func (m *Mobile) ShowEffect(e Effect) {
	p := e.packet(packet.EffectOnSource, m.Position(), m.Position())
	p.Source = m.Serial()
	m.Broadcast(p)
}

// ShootEffect shows an effect flying from the mobile to a target, to the players who can see both.
func (m *Mobile) ShootEffect(target Object, e Effect) {
	p := e.packet(packet.EffectMoving, m.Position(), target.Position())
	p.Source, p.Target = m.Serial(), target.Serial()
	near := m.on.appendClients(m.home().scratch.clients.take(), around(m.Position(), ViewRange))
	for _, c := range near {
		if c.mobile.CanSee(m) && c.mobile.CanSee(target) { // which may ask hooks, so this is no broadcast
			c.Send(p)
		}
	}
	m.home().scratch.clients.give(near)
}

// PlaySound plays a sound where the mobile is, for the players who can see it.
func (m *Mobile) PlaySound(sound uo.Sound) {
	m.Broadcast(&packet.PlaySound{Sound: sound, At: m.Position()})
}

// Animate plays one of the actions of the mobile's body, such as 32 for a human's bow.
func (m *Mobile) Animate(action uint16, frames int) {
	m.Broadcast(&packet.Animate{Serial: m.Serial(), Action: action, Frames: frames, Repeats: 1})
}
