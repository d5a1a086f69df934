package ships

import (
	"image"
	"slices"

	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A ship is the part of the multi. One with no deed, such as a clone, is mere scenery.
//
//uokit:saved ships.ship v1 worldloaded=enlist
type ship struct {
	world.ItemPart
	deed     string                  `save:"intern,noclone"`
	name     string                  `save:"changed=renamed,access=gm"`
	owner    world.Ref[world.Mobile] `save:"noclone,access=gm"` // who last used it with a key
	anchored bool                    `save:"access=gm"`
	berth    uo.Point                // where someone last stood on land beside it
	decay    world.Timer             `save:"noclone,fire=abandon"`

	tillerman, hold world.Ref[world.Item] `save:"noclone"`
	port, starboard world.Ref[world.Item] `save:"noclone"`

	course   []image.Point
	waypoint int // the index of the next

	way way `save:"-"`
}

func shipOf(it *world.Item) *ship {
	if it == nil || it.Deleted() {
		return nil
	}
	if s := world.PartOf[*ship](it); s != nil && s.deed != "" {
		return s
	}
	return nil
}

// fittedTo returns the ship of which an item is the tiller man, the hold or a plank.
func fittedTo(it *world.Item) *ship {
	if f := world.PartOf[*fitting](it); f != nil {
		return shipOf(f.ship.Get())
	}
	return nil
}

// A fitting ties an item to its ship, which ends with it.
//
//uokit:saved ships.fitting v1
type fitting struct {
	world.ItemPart
	ship world.Ref[world.Item] `save:"noclone"`
}

func (f *fitting) OnDeleted(*world.Deleted) {
	if it := f.ship.Get(); it != nil {
		it.Delete()
	}
}

// OnEvacuate leaves it to the ship, which ends with a map.
func (f *fitting) OnEvacuate(e *world.Evacuate) { e.Saved = false }

// pose reports false for a ship whose kind of deed is gone. That one cannot move.
func (s *ship) pose() (pose, bool) {
	it := s.Item()
	class, ok := classOf(s.World(), s.deed)
	class.Multi = it.Graphic() &^ 3 // whatever its kind says by now
	return pose{class, it.Map(), it.Position(), int(it.Graphic() % 4)}, ok
}

func (s *ship) enlist() {
	if s.deed != "" {
		stateOf(s.World()).fleet[s] = struct{}{}
		if !s.decay.Running() {
			s.renew()
		}
		if len(s.fittings()) < fittingCount { // one was deleted while the plugin was left out
			world.After(s, 0, s.Item().Delete)
		}
	}
}

func (s *ship) renamed(_, _ string) {
	if it := s.tillerman.Get(); it != nil {
		it.InvalidateTooltip()
	}
}

const fittingCount = 4

// fittings leaves out any that is gone.
func (s *ship) fittings() (all []*world.Item) {
	for _, ref := range [fittingCount]world.Ref[world.Item]{s.tillerman, s.hold, s.port, s.starboard} {
		if it := ref.Get(); it != nil {
			all = append(all, it)
		}
	}
	return all
}

// fit gives a new ship its fittings.
func (s *ship) fit() error {
	for _, f := range []struct {
		kind string
		set  func(*world.Item)
	}{{tillermanKind, s.setTillerman}, {holdKind, s.setHold}, {plankKind, s.setPort}, {plankKind, s.setStarboard}} {
		it, err := s.World().NewItem(f.kind, 1, s.Item().Place())
		if err != nil {
			return err
		}
		f.set(it)
		if err := world.Attach(it, &fitting{ship: world.RefTo(s.Item())}); err != nil {
			return err
		}
	}
	fixtures.Rekey(s.port.Get(), s.starboard.Get())
	s.trim()
	return nil
}

// trim puts each fitting in its place, with the look for the way that the ship faces.
func (s *ship) trim() {
	p, ok := s.pose()
	put := func(it *world.Item, at uo.Point, look uo.Graphic) {
		if to := world.Ground(p.on, at); ok && it != nil {
			it.SetGraphic(look)
			if it.Place() != to {
				_ = it.MoveTo(to) // off the map it stays behind, until the ship's next move
			}
		}
	}
	put(s.tillerman.Get(), p.tillerAt(), p.tillerLook())
	put(s.hold.Get(), p.tile(p.Hold), p.holdLook())
	for side, it := range s.planks {
		put(it, p.tile(p.abeam(side, 0)), p.plankLook(side, plankOf(it).open))
	}
}

func (s *ship) planks(yield func(side, *world.Item) bool) {
	if it := s.port.Get(); it != nil && !yield(port, it) {
		return
	}
	if it := s.starboard.Get(); it != nil {
		yield(starboard, it)
	}
}

// OnPlaced also follows a ship that staff have moved. That one is set on the water, since at any other height it cannot sail.
func (s *ship) OnPlaced(e *world.Placed) {
	if e.From.Map() == nil {
		return
	}
	s.trim()
	if it := s.Item(); e.Why != sailing {
		on, at := it.Map(), it.Position()
		if z, ok := waterAt(on, at); ok && z != at.Z {
			_ = it.MoveTo(world.Ground(on, uo.Point{X: at.X, Y: at.Y, Z: z})) // fails only if a hook has deleted it
		}
	}
}

// bears reports whether a point is at a height to be on the ship.
func (s *ship) bears(p uo.Point) bool {
	const mast = 32
	above := p.Z - s.Item().Position().Z
	return 0 <= above && above < mast
}

// load returns who and what is aboard, also those who are logged out, but not the fittings.
func (s *ship) load(p pose) []world.Object {
	all := make([]world.Object, 0, 16)
	hull, fitted := stateOf(s.World()).shapeOf(p), p.fittedTiles()
	if hull == nil {
		return nil
	}
	add := func(o world.Object) {
		at := o.Position()
		over := len(hull.At(at.X-p.at.X, at.Y-p.at.Y)) > 0 || slices.Contains(fitted[:], uo.Point{X: at.X, Y: at.Y, Z: p.at.Z})
		if over && s.bears(at) && p.rides(o) {
			all = append(all, o)
		}
	}
	b := hull.Bounds()
	radius := max(-b.Min.X, -b.Min.Y, b.Max.X, b.Max.Y)
	for m := range p.on.Mobiles(p.at, radius) {
		add(m)
	}
	for _, m := range p.on.Absent(p.at, radius) {
		add(m)
	}
	for it := range p.on.Items(p.at, radius) {
		add(it)
	}
	return all
}

// rides tells what is aboard from what the ship has only come over, such as a serpent, flotsam or a spawner.
func (p pose) rides(o world.Object) bool {
	z := o.Position().Z
	switch o := o.(type) {
	case *world.Mobile:
		return z > p.at.Z || o.Account() != nil
	case *world.Item:
		return z > p.at.Z && !o.Kind().Multi && (o.Movable() || !o.Hidden() || z == p.middle().Z)
	}
	return false
}

// crew returns the players who are aboard and connected.
func (s *ship) crew() (crew []*world.Mobile) {
	p, _ := s.pose()
	for _, o := range s.load(p) {
		if isPlayed(o) {
			crew = append(crew, o.(*world.Mobile))
		}
	}
	return crew
}

// report has the tiller man speak to the crew.
func (s *ship) report(line string) {
	for _, m := range s.crew() {
		s.answer(m, line)
	}
}

func (s *ship) answer(to *world.Mobile, line string) {
	if it := s.tillerman.Get(); it != nil {
		to.TellFrom(it, line)
	}
}
