package view

import (
	"time"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// showWeather must follow the end of the login, before which a client ignores it.
func (vw *Viewer) showWeather() {
	vw.weather.Stop()
	weather, density := vw.mobile.Map().Weather()
	vw.send(&packet.SetWeather{Weather: weather, Density: density})
}

// restoreWeather goes with each packet that puts the player somewhere, on which a
// client clears its sky. It waits for a lull, since each showing prints a message.
func (vw *Viewer) restoreWeather() {
	const lull = 2 * time.Second
	vw.weather.Stop()
	if weather, _ := vw.mobile.Map().Weather(); weather != uo.NoWeather {
		vw.weather = world.After(vw.client, lull, vw.showWeather)
	}
}
