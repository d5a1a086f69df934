package ships

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A model is a ship in dry dock.
//
//uokit:saved ships.model v1
type model struct {
	world.ItemPart
	deed string `save:"intern,access=gm"`
	name string `save:"tooltip,access=gm"`
}

func (m *model) OnUse(e *world.Use) { aimLaunch(e.By, m.Item(), m.deed, m.name) }

func (m *model) OnTooltip(t *world.Tooltip) {
	if m.name != "" {
		t.Text(m.name)
	}
}

// launchRange is how far from its owner a ship can be put in the water.
const launchRange = 12

// aimLaunch asks where the ship of a deed or a model is to go.
func aimLaunch(by *world.Mobile, paper *world.Item, deed, name string) {
	class, ok := classOf(by.World(), deed)
	if !ok {
		by.Tell("That ship cannot be launched here.")
		return
	}
	launching := act.Action{Name: "ships.launch", Target: paper, Packed: true, Check: func() error { return houses.CheckCrates(by) }}
	aim := world.Aim{Prompt: "Where do you wish to place the ship?", Range: launchRange, Multi: cmp.Or(class.Multi, world.MultiZero)}
	act.Aim(by, launching, aim, func(t world.Target) error {
		if law.At(t.Map, t.At).Travel == law.Off && t.Map.Source() == nil {
			return world.Denied("A ship cannot be placed in this area.")
		}
		it, err := Launch(by, deed, t.Map, t.At)
		if err != nil {
			return world.Denied("A ship needs open water, with nothing in the way.")
		}
		shipOf(it).setName(name)
		by.Tell("The ship is launched. One key is in your backpack, and one in your bank box.")
		return paper.SetAmount(paper.Amount() - 1)
	})
}

// ErrNoDeed says that a kind lacks the trait [Class].
var ErrNoDeed = errors.New("that is no deed to a ship")

// Launch gives an owner the ship of a kind of deed, with two keys. It lies at anchor on the water
// of a tile, and faces north. Launch asks no one and uses up no deed. It fails with [ErrNoDeed],
// with [world.ErrBlocked] if the ship has no room, or as [world.World.NewItem] does.
func Launch(owner *world.Mobile, deed string, on *world.Map, at uo.Point) (*world.Item, error) {
	w := owner.World()
	class, ok := classOf(w, deed)
	if !ok {
		return nil, fmt.Errorf("kind %q: %w", deed, ErrNoDeed)
	}
	at.Z, ok = waterAt(on, at)
	p := pose{Class: class, on: on, at: at}
	if !ok || !stateOf(w).floats(p, nil) {
		return nil, world.ErrBlocked
	}
	it, err := w.NewItem(hullKind, 1, p.place())
	if err != nil {
		return nil, err
	}
	it.SetGraphic(p.graphic())
	it.SetName(class.Name)
	s := world.PartOf[*ship](it)
	s.setDeed(deed)
	if err := s.fit(); err != nil {
		it.Delete()
		return nil, err
	}
	s.setOwner(owner)
	s.setAnchored(true)
	s.setBerth(at)
	s.noteBerth(owner)
	s.enlist()
	for _, to := range []world.Place{world.CarriedBy(owner), world.Inside(owner.Bank())} {
		if key, err := fixtures.NewKey(s.port.Get(), to.Overfill()); err == nil {
			key.SetName("ship key")
		}
	}
	return it, nil
}

// noteBerth remembers where a mobile stands, unless that is in a house. For one on another ship, it is the berth of that.
func (s *ship) noteBerth(m *world.Mobile) {
	on, p := m.Map(), m.Position()
	switch other := at(on, p); {
	case on != s.Item().Map():
	case other != nil:
		s.setBerth(other.berth)
	case on.MultiAt(p) == nil:
		s.setBerth(p)
	}
}
