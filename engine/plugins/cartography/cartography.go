// Package cartography has maps: those that are bought or drawn, the courses that players plot on them, and treasure maps.
//
// A map is a kind of item with the key "chart", and a treasure map one with the key "treasure". No list of sites
// is shipped: one is picked when a treasure map is decoded, and [Bury] sets one.
package cartography

import (
	"errors"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/crafting"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/harvest"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/plugins/traps"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "cartography"

const pinPacket = 0x56

// Plugin returns the plugin. It needs those of packages harvest, creatures, fixtures and traps.
func Plugin() engine.Plugin {
	needs := []string{harvest.Name, creatures.Name, fixtures.Name, traps.Name}
	return engine.Plugin{Name: Name, Needs: needs, Dispensable: true, Parts: savedParts(), Configure: func(s *engine.Setup) error {
		classic.Ship(s, Name)
		catalog.ItemKey[chart](s, "chart", "Makes it a map, and says what that shows.")
		catalog.ItemKey[treasure](s, "treasure", "Makes it a treasure map, and says what is dug up.")
		skills.HandleDefault(s, uo.Cartography, takePen)
		engine.HandlePacket(s, packet.ID{Code: pinPacket}, plot)
		world.On(s.World(), drawCrafted)
		world.On(s.World(), digWithTool)
		world.On(s.World(), stirGuardians)
		return nil
	}}
}

// takePen opens the trade, as a double click on the pen does.
func takePen(m *world.Mobile) time.Duration {
	pens := carried(m, func(it *world.Item) bool {
		trade, ok := world.TraitOf[crafting.Tool](it)
		return ok && trade == crafting.Tool(uo.Cartography)
	})
	if len(pens) == 0 {
		m.Tell("To draw a map, you need a mapmaker's pen and a blank map in your backpack.")
		return 0
	}
	m.Explain(m.Use(pens[0]))
	return time.Second
}

// carried returns the items of a sort that a mobile holds, or can reach in its backpack.
func carried(m *world.Mobile, is func(*world.Item) bool) (found []*world.Item) {
	for it := range m.Equipment() {
		if is(it) {
			found = append(found, it)
		}
	}
	if pack := m.Backpack(); pack != nil {
		for it := range pack.AllContents() {
			if is(it) && m.CanReach(it) == nil {
				found = append(found, it)
			}
		}
	}
	return found
}

func checkSingle(k *world.ItemKind) error {
	if k.Stackable {
		return errors.New("a map cannot stack")
	}
	return nil
}
