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
	if level = clamp(level, 0, 30); level != m.climate.light {
		m.climate.light = level
		m.announce(&packet.WorldLight{Level: level})
	}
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
