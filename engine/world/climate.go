package world

import (
	"time"

	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer"
)

// climate is a map's light and weather. Neither is saved.
type climate struct {
	light   int
	lit     bool // SetLight has been called
	weather uo.Weather
	density int
	renewal timer.Handle
}

// weatherRenewal is how often weather is sent again, since a client ends it after six minutes.
const weatherRenewal = 5 * time.Minute

// Light returns the map's light, from 0 for day to 30 for black.
func (m *Map) Light() int { return m.climate.light }

// SetLight changes the light for all who are on the map or come to it. It is not saved.
func (m *Map) SetLight(level int) {
	m.climate.light, m.climate.lit = clamp(level, 0, darkest), true
	for c := range m.world.Clients() {
		if c.mobile.on == m {
			c.RefreshLight()
		}
	}
}

const darkest = 30

// Lighting asks how dark it is where a player stands. It goes to the character, when the
// player comes to a map and at [Client.RefreshLight]. A hook must not change the world.
type Lighting struct {
	Of    *Mobile
	Level int  // from 0 for day to 30 for black; at first the map's
	Fixed bool // the map's is from [Map.SetLight], so no cycle of day and night should replace it
}

// LightingHook is a part that answers [Lighting].
type LightingHook interface{ OnLighting(*Lighting) }

// RefreshLight asks [Lighting] again, and tells the client if the answer has changed.
func (c *Client) RefreshLight() {
	if c.Connected() && c.mobile.lighting() != int(c.light) && c.ready() {
		// The news that ready sends may have been of a new map, with its light.
		if was := int(c.light); c.relight() != was {
			c.write(&packet.WorldLight{Level: int(c.light)})
		}
	}
}

// relight returns the light that the client is about to be sent.
func (c *Client) relight() int {
	c.light = uint8(c.mobile.lighting())
	return int(c.light)
}

func (m *Mobile) lighting() int {
	asked := Lighting{Of: m, Level: m.on.climate.light, Fixed: m.on.climate.lit}
	return clamp(EmitTo(m, asked, LightingHook.OnLighting).Level, 0, darkest)
}

// Weather returns the map's weather, and how many drops or flakes are in the air.
func (m *Map) Weather() (kind uo.Weather, density int) { return m.climate.weather, m.climate.density }

// SetWeather changes the weather for all who are on the map or come to it. A
// client draws a density of up to 70. It is not saved.
func (m *Map) SetWeather(kind uo.Weather, density int) {
	if density = clamp(density, 0, 70); kind != m.climate.weather || density != m.climate.density {
		m.climate.weather, m.climate.density = kind, density
		p := &packet.SetWeather{Weather: kind, Density: density}
		m.announce(p)
		if m.climate.renewal.Stop(); kind != uo.NoWeather {
			m.climate.renewal = Every(m.world, weatherRenewal, func() { m.announce(p) })
		}
	}
}

func (m *Map) announce(p packet.Packet) {
	for c := range m.world.Clients() {
		if c.mobile.on == m {
			c.Send(p)
		}
	}
}
