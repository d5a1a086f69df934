// Package designer has custom houses: foundations, and the client's designer to build on them.
//
// A foundation is a house of package houses whose deed also has the trait [Foundation]. Its
// owner works on a draft that no one else sees, and the house changes only when that is
// committed. [Build] does the same from code. The plugin's section of the settings is [designer].
package designer

import (
	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/world"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "designer"

type settings struct {
	PiecePrice int64 `help:"The gold that each piece of a design costs, and that taking it out returns." min:"0" max:"1000000"`
	Fee        int64 `help:"The gold that each commit costs besides, and that is never returned." min:"0" max:"1000000000"`
}

type state struct {
	settings
	listed clientfiles.Components // in the client's files
	stock
}

// Plugin returns the plugin. It needs [houses.Plugin].
func Plugin() engine.Plugin {
	return engine.Plugin{
		Name: Name, Needs: []string{houses.Name}, Dispensable: true, Parts: savedParts(),
		Configure: func(s *engine.Setup) error {
			st, w := &state{settings: settings{PiecePrice: 500}}, s.World()
			world.Provide(w, st)
			classic.Ship(s, Name)
			catalog.ItemKey[Foundation](s, "foundation", "Makes the deed of a house that of a foundation, which its owner designs.")
			catalog.Section[clientfiles.Components](s, "components", "What houses can be built with, besides what the client's files list.")
			world.On(w, layFoundation)
			world.On(w, offerDesigning)
			world.On(w, guardTravel)
			world.On(w, func(*catalog.Reloaded) { st.takeStock(w) })
			handlePackets(s)
			return engine.LoadSettings(s, &st.settings)
		},
		Start: func(w *world.World) (err error) {
			st := stateOf(w)
			if files, ok := world.Service[*clientfiles.Files](w); ok && files != nil {
				st.listed, err = files.Components(w.Expansion().FeatureFlags())
			}
			st.takeStock(w)
			return err
		},
	}
}

func stateOf(w *world.World) *state {
	st, _ := world.Service[*state](w)
	return st
}
