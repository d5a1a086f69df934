// Package daylight has Britannia's clock, day and night, the dark of dungeons, and the
// instruments that read the sky: clocks, sextants and spyglasses.
//
// The hour follows the calendar, so it needs no saved state and passes while the shard is
// down. On a map that has been given a light with [world.Map.SetLight], that light replaces
// the sky's. Its section of the settings is [daylight].
package daylight

import (
	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/world"
)

// Name is the plugin's name, for another's Needs.
const Name = "daylight"

type settings struct {
	Night   int `min:"0" max:"30" help:"How dark the night is, from 0 for none to 30 for black."`
	Dungeon int `min:"0" max:"30" help:"How dark a dungeon is, at any hour."`
}

// Plugin returns the plugin, which includes that of package act.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{act.Name}, Includes: []engine.Plugin{act.Plugin()}, Configure: func(s *engine.Setup) error {
		st := &state{w: s.World(), settings: settings{Night: 12, Dungeon: 26}}
		// This goes first, so that other hooks have the last word.
		const first = -1
		world.OnPriority(st.w, first, st.light)
		world.On(st.w, st.connected)
		world.On(st.w, moved)
		world.On(st.w, func(e *world.Carried) { e.Mobile.Client().RefreshLight() })
		classic.Ship(s, Name)
		catalog.ItemKey[reading](s, "shows", "Makes it a clock, a sextant or a spyglass.")
		return engine.LoadSettings(s, &st.settings)
	}}
}
