// Package fishing has what comes out of the water: fish, rare catches, sea monsters and sunken chests.
//
// Fish are the resource "fish" of package harvest, and a pole is its tool. What a cast may bring up in place of
// a fish is a record of the section [catch]. The section of the settings is [fishing].
package fishing

import (
	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/harvest"
	"github.com/uokit/uokit/engine/plugins/internal/listed"
	"github.com/uokit/uokit/engine/world"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "fishing"

// resource is the name by which package harvest knows fish.
const resource = "fish"

type settings struct {
	OpenSides int `help:"In how many of the eight directions the sea must stretch from a spot for that to be deep water. With 8 it takes a ship." min:"0" max:"8"`
}

func settingsOf(w *world.World) *settings { return listed.State[*settings](w, Name) }

// Plugin returns the plugin. It needs [harvest.Plugin] and [creatures.Plugin].
func Plugin() engine.Plugin {
	needs := []string{harvest.Name, creatures.Name}
	return engine.Plugin{Name: Name, Needs: needs, Dispensable: true, Parts: savedParts(), Configure: func(s *engine.Setup) error {
		const afterOthers = 100
		set := &settings{OpenSides: 3}
		world.Provide(s.World(), set)
		classic.Ship(s, Name)
		catalog.Section[catch](s, "catch", "What a cast may bring up in place of a fish.")
		catalog.ItemKey[magicFish](s, "magic_fish", "What swallowing it gives.")
		catalog.ItemKey[net](s, "net", "The creatures that it calls up from deep water.")
		catalog.ItemKey[bottle](s, "bottled", "The kinds of message, of which it holds one.")
		catalog.ItemKey[sos](s, "sos", "Makes it tell of a wreck, and says what is fished up there.")
		world.OnPriority(s.World(), afterOthers, bite)
		return engine.LoadSettings(s, set)
	}}
}
