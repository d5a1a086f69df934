// Package ships lets players launch the classic ships, sail them by spoken orders or with the
// mouse, and dock them again.
//
// A new ship is the [world.ItemKind] of its deed, with the trait [Class]. Ships need the
// client's files, which say where there is water. The plugin's section of the settings is [ships].
package ships

import (
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/internal/listed"
	"github.com/uokit/uokit/engine/plugins/internal/stock"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "ships"

const (
	hullKind      = "ship.hull"
	tillermanKind = "ship.tillerman"
	holdKind      = "ship.hold"
	plankKind     = "ship.plank"
	modelKind     = "ship.model"
	helmKind      = "ship.helm"
)

type settings struct {
	Decay time.Duration `help:"How long a ship lies unused until it is docked in its owner's bank box. Zero means for ever." min:"0s"`
}

type state struct {
	settings
	files  *clientfiles.Files // nil if the shard has none
	fleet  map[*ship]struct{}
	orders []order
}

func stateOf(w *world.World) *state { return listed.State[*state](w, Name) }

// Plugin returns the plugin. It needs [houses.Plugin], for its moving crates.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{fixtures.Name, houses.Name}, Dispensable: true, Parts: savedParts(), Configure: configure}
}

func configure(s *engine.Setup) error {
	w := s.World()
	st := &state{settings: settings{Decay: 9 * 24 * time.Hour}, fleet: map[*ship]struct{}{}, orders: orders()}
	st.files, _ = world.Service[*clientfiles.Files](w)
	world.Provide(w, st)
	classic.Ship(s, Name)
	catalog.ItemKey[Class](s, "ship", "Makes it the deed of a ship.")
	stock.Part[*ship](s, hullKind)
	stock.Part[*model](s, modelKind)
	stock.Part[*helm](s, helmKind)
	stock.Part[*tillerman](s, tillermanKind)
	stock.Part[*hold](s, holdKind)
	stock.Part[*plank](s, plankKind)
	for _, kind := range []string{tillermanKind, plankKind} {
		s.EditItem(kind, func(k *world.ItemKind) { k.Traits = append(k.Traits, hailed{}) })
	}
	const beforeGarbling = -200
	world.OnPriority(w, beforeGarbling, noteWail)
	world.On(w, st.guardPlanks)
	world.On(w, st.stepAshore)
	world.On(w, guardTravel)
	world.On(w, passPillar)
	world.On(w, st.aimKey)
	world.On(w, func(e *world.Moved) { leaveHelm(e.Mobile) })
	world.On(w, func(e *world.Death) { leaveHelm(e.Mobile) })
	world.On(w, func(e *world.Disconnected) { leaveHelm(e.Mobile) })
	engine.HandlePacket(s, packet.ID{Code: 0xBF, Sub: 0x33}, steer)
	return engine.LoadSettings(s, &st.settings)
}

// hailRange is from how many tiles one can use a tiller man or a plank.
const hailRange = 8

// hailed is the trait of those two.
type hailed struct{}

func (hailed) Check() error  { return nil }
func (hailed) UseRange() int { return hailRange }

// At returns the ship whose deck, hold or plank is at a point, or nil.
func At(on *world.Map, p uo.Point) *world.Item {
	if s := at(on, p); s != nil {
		return s.Item()
	}
	return nil
}

func at(on *world.Map, p uo.Point) *ship {
	if s := shipOf(on.MultiAt(p)); s != nil {
		return s
	}
	for it := range on.Items(p, 0) {
		if s := fittedTo(it); s != nil && s.bears(p) {
			return s
		}
	}
	return nil
}

// carries reports whether a mobile is aboard the ship, which may be nil.
func (s *ship) carries(m *world.Mobile) bool { return s != nil && at(m.Map(), m.Position()) == s }

// opensTo reports whether a mobile carries a key to the ship, or needs none.
func (s *ship) opensTo(m *world.Mobile) bool {
	return m.Access() >= world.AccessGameMaster || s.hasKey(m)
}

func (s *ship) hasKey(m *world.Mobile) bool { return fixtures.HasKey(m.Backpack(), s.port.Get()) }
