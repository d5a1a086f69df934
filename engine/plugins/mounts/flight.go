package mounts

import (
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// toggleFlyingSub is the sub-command of [packet.ToggleFlying].
const toggleFlyingSub = 0x32

// toggleFlying answers the button that a gargoyle has in place of a mount.
func toggleFlying(c *world.Client, _ *packet.ToggleFlying) {
	m := c.Mobile()
	act.Do(m, act.Action{Name: "mounts.fly"}, func() error {
		if refusal := flightRefusal(m); refusal != "" {
			return world.Denied(refusal)
		}
		gesture := packet.GestureTakeOff
		if m.Flying() {
			gesture = packet.GestureLand
		}
		m.Broadcast(&packet.PlayGesture{Serial: m.Serial(), Gesture: gesture})
		m.SetFlying(!m.Flying())
		return nil
	})
}

// flightRefusal says why a mobile can now neither take off nor land, or nothing if it can.
func flightRefusal(m *world.Mobile) string {
	switch {

	case m.Flying():
		if at, ok := m.Map().StandingPoint(m.Position()); !ok || at != m.Position() {
			return "You cannot land here."
		}
	case m.Race() != uo.Gargoyle || !m.World().Expansion().HasRace(uo.Gargoyle):
		return "You cannot fly."

	case !hasPersonsBody(m):
		return "You cannot fly in that form."
	case m.Worn(uo.LayerMount) != nil:
		return "Please dismount first."
	}
	return ""
}

// hasPersonsBody reports whether a mobile has a living body of any race, as it does in a disguise.
func hasPersonsBody(m *world.Mobile) bool {
	body := m.Looks().Body
	for race := range uo.Gargoyle + 1 {
		if body == race.Body(false) || body == race.Body(true) {
			return true
		}
	}
	return false
}
