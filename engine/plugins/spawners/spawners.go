// Package spawners keeps the world stocked. A spawner is a hidden item that makes
// creatures and items, and replaces those that are gone. An [Altar] makes waves of
// creatures, and then their champion.
//
// Make a spawner with [New], or add an item of [SpawnerKind] and double-click it as a game
// master. One that is full has no timer. The section of the settings is [spawners].
package spawners

import (
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/internal/stock"
	"github.com/uokit/uokit/engine/world"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "spawners"

// SpawnerKind is the ID of the kind of every spawner.
const SpawnerKind = "spawners.spawner"

type settings struct {
	Access     world.Access  `help:"The least rank that may edit a spawner. Only game masters and above can see one."`
	AltarDecay time.Duration `help:"How long a champion's altar is left alone before it falls back a wave." min:"1s"`
	AltarRest  time.Duration `help:"How long after its champion's death an altar begins again." min:"1s"`
}

func settingsOf(w *world.World) *settings {
	set, _ := world.Service[*settings](w)
	return set
}

// Plugin returns the plugin. It needs [creatures.Plugin], and awards the titles of
// package champions where that is listed.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{creatures.Name}, Parts: savedParts(), Configure: func(s *engine.Setup) error {
		set := &settings{Access: world.AccessGameMaster, AltarDecay: 10 * time.Minute, AltarRest: 10 * time.Minute}
		world.Provide(s.World(), set)
		sl := &slips{known: map[string]bool{}}
		world.Provide(s.World(), sl)
		world.On(s.World(), func(*catalog.Reloaded) { sl.retry(s.World()) })
		classic.Ship(s, Name)
		catalog.ItemKey[Altar](s, "altar", "Makes it the heart of a champion's spawn.")
		stock.Part[*spawner](s, SpawnerKind)
		return engine.LoadSettings(s, set)
	}}
}
