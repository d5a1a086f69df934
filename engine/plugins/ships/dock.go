package ships

import (
	"slices"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/uo"
)

func (s *ship) docking(by *world.Mobile) act.Action {
	return act.Action{Name: "ships.dock", Target: s.tillerman.Get(), Range: hailRange, Check: func() error { return s.mayDock(by) }}
}

func (s *ship) askToDock(by *world.Mobile) {
	docking := s.docking(by)
	if !act.Allow(by, docking) {
		return
	}
	by.Client().ShowGump(gump.Confirm("Dry dock", "Do you wish to take the ship out of the water? You get a model of it, and its keys will fit no more.", func(yes bool) {
		if yes {
			act.Do(by, docking, func() error { return s.dock(by) })
		}
	}))
}

func (s *ship) mayDock(by *world.Mobile) error {
	switch {
	case !s.opensTo(by):
		return world.Denied("You must have a key to the ship to dock it.")
	case !s.anchored:
		return world.Denied("You must lower the anchor to dock the ship.")
	case s.hold.Get().Count() > 0:
		return world.Denied("Make sure your hold is empty, and try again!")
	}
	p, _ := s.pose()
	for _, o := range s.load(p) {
		switch o := o.(type) {
		case *world.Mobile:
			if o.InWorld() {
				return world.Denied("You cannot dock the ship with beings on board!")
			}
		case *world.Item:
			if !o.Hidden() {
				return world.Denied("You cannot dock the ship with a cluttered deck.")
			}
		}
	}
	return nil
}

// dock gives the model and removes the ship, or does neither.
func (s *ship) dock(by *world.Mobile) error {
	if err := s.makeModel(world.Inside(by.Backpack())); err != nil {
		return world.Denied("The model of the ship does not fit in your backpack.")
	}
	s.noteBerth(by)
	s.setOwner(by)
	s.Item().Delete()
	by.Tell("The ship is in dry dock, and its model is in your backpack.")
	return nil
}

func (s *ship) makeModel(at world.Place) error {
	it, err := s.World().NewItem(modelKind, 1, at)
	if err == nil {
		it.SetName("model of a " + s.Item().Name())
		m := world.PartOf[*model](it)
		m.setDeed(s.deed)
		m.setName(s.name)
	}
	return err
}

// use notes that someone has boarded or commanded the ship.
func (s *ship) use(by *world.Mobile) {
	if s.hasKey(by) {
		s.setOwner(by)
	}
	s.renew()
}

func (s *ship) renew() {
	if life := stateOf(s.World()).Decay; life > 0 {
		s.startDecay(life)
	}
}

// abandoned is the reason for which a ship ends that no one has used.
const abandoned world.Reason = "ships.decay"

func (s *ship) abandon() {
	if stateOf(s.World()).Decay == 0 || len(s.crew()) > 0 {
		s.renew()
		return
	}
	s.World().Because(nil, abandoned, s.Item().Delete)
}

// OnDeleted clears up after a ship, however it ends. Its owner gets its cargo, and its
// model too unless that has been given or staff have deleted it.
func (s *ship) OnDeleted(e *world.Deleted) {
	if s.deed == "" {
		return
	}
	delete(stateOf(s.World()).fleet, s)
	p, _ := s.pose()
	owner, shore := s.owner.Get(), s.shore(p.on)
	var cargo []*world.Item
	if hold := s.hold.Get(); hold != nil {
		cargo = slices.Collect(hold.Contents())
	}
	for _, o := range s.load(p) {
		switch o := o.(type) {
		case *world.Mobile:
			_ = o.Teleport(p.on, shore) // from a deleted map it is fetched anyway
		case *world.Item:
			cargo = append(cargo, o)
		}
	}
	packed := false
	for _, it := range cargo {
		if it.Movable() && houses.Pack(owner, it) {
			packed = true
		} else {
			_ = it.MoveTo(world.Ground(p.on, shore)) // fails only if a hook has deleted it
		}
	}
	if owner != nil {
		s.recallKeys(owner)
		if (e.Why == abandoned || e.Why == world.Evacuated) && s.makeModel(world.Inside(owner.Bank()).Overfill()) == nil {
			owner.Notify("Your ship has been docked for you. Its model is in your bank box.")
		}
		if packed {
			owner.Notify("What was on your ship is now in your bank box.")
		}
	}
	for _, it := range s.fittings() {
		it.Delete()
	}
}

// recallKeys deletes those that a mobile has, so that launching and docking do not pile them up.
func (s *ship) recallKeys(of *world.Mobile) {
	for _, box := range []*world.Item{of.Backpack(), of.Bank()} {
		if box == nil {
			continue
		}
		for _, it := range slices.Collect(box.AllContents()) {
			if s.fitsKey(it) {
				it.Delete()
			}
		}
	}
}

func (s *ship) fitsKey(it *world.Item) bool {
	return fixtures.Fits(it, s.port.Get()) || fixtures.Fits(it, s.starboard.Get())
}

// shore returns the nearest place to the berth where one can stand in the open.
func (s *ship) shore(on *world.Map) uo.Point {
	const farthest = 24
	for tiles := range farthest {
		for d := range uo.Direction(8) {
			p := s.berth
			for range tiles {
				p = p.Step(d)
			}
			if p, ok := landingAt(on, p); ok {
				return p
			}
		}
	}
	return s.berth
}

// landingAt returns where on a tile one can stand that is on no ship and in no house.
func landingAt(on *world.Map, near uo.Point) (uo.Point, bool) {
	p, ok := on.StandingPoint(near)
	return p, ok && on.MultiAt(p) == nil && houses.At(on, p) == nil && at(on, p) == nil
}
