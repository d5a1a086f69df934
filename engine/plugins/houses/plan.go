package houses

import (
	"errors"
	"image"
	"iter"
	"slices"

	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// House is the trait of a deed, and describes what it builds. Its points and
// rectangles are offsets from the multi's position.
type House struct {
	Name  string     // such as "small stone house"
	Multi uo.Graphic // its number in the client's files
	Price int64      // of the deed, in gold, for whoever sells it

	Footprint []image.Rectangle // the ground that it covers, steps included
	Cursor    image.Point       // the tile that the player points at to place it
	// Sign must hang outside the Footprint. Whoever is put out of the house lands beneath it.
	Sign  uo.Point
	Doors []Door

	// Lockdowns is how many items it can keep. Each of its Secures takes 125 of them.
	Lockdowns, Secures int
}

// A Door is a door of a [House].
type Door struct {
	Kind   string `refers:"item"` // with the trait [fixtures.Door]
	At     uo.Point
	Facing fixtures.Facing // one that is Locked must swing outwards
	Locked bool            // with the house's key
	Double bool            // a second leaf hangs on the next tile, across from the hinge
}

var _ world.StatefulTrait = House{}

// Check implements [world.Trait].
func (h House) Check() error {
	switch {
	case h.Name == "" || h.Multi == 0 || h.Price < 0 || h.Lockdowns < 0 || h.Secures < 0:
		return errors.New("it needs a Name and a Multi, and no number can be negative")
	case len(h.Footprint) == 0 || slices.ContainsFunc(h.Footprint, image.Rectangle.Empty):
		return errors.New("it needs a Footprint with no empty rectangle")
	case covers(h.Footprint, h.Sign):
		return errors.New("its Sign must be outside its Footprint")
	case slices.ContainsFunc(h.Doors, func(d Door) bool { return d.Kind == "" || d.Facing > fixtures.NorthCW || !covers(h.Footprint, d.At) }):
		return errors.New("each of its Doors needs a Kind, a Facing and a place in its Footprint")
	}
	return nil
}

// ListPrice is for [money.PriceOf].
func (h House) ListPrice() int64 { return h.Price }

// Parts implements [world.StatefulTrait].
func (House) Parts() []world.Part { return []world.Part{new(deed)} }

// planOf returns the zero House if the kind is no deed.
func planOf(w *world.World, deed string) (plan House) {
	if k := w.ItemKind(deed); k != nil {
		plan, _ = world.TraitIn[House](k.Traits)
	}
	return plan
}

// twin returns the second leaf of a double door.
func (d Door) twin() Door {
	across := [...]uo.Direction{uo.East, uo.West, uo.East, uo.West, uo.North, uo.South, uo.North, uo.South}
	d.At, d.Facing = d.At.Step(across[d.Facing]), d.Facing^1
	return d
}

// A site is where a house stands, or would.
type site struct {
	on    *world.Map
	at    uo.Point
	areas []image.Rectangle
	exit  uo.Point // beneath the sign
}

func (h House) siteAt(ground world.Place) site {
	s := site{on: ground.Map(), at: ground.Point()}
	for _, r := range h.Footprint {
		s.areas = append(s.areas, r.Add(image.Pt(s.at.X, s.at.Y)))
	}
	s.exit = s.offset(uo.Point{X: h.Sign.X, Y: h.Sign.Y})
	return s
}

func (s site) offset(by uo.Point) uo.Point {
	return s.at.Add(by)
}

// depth is how far beneath a house a point still counts as in it. Caves lie lower.
const depth = 16

func (s site) contains(on *world.Map, p uo.Point) bool {
	return on == s.on && p.Z > s.at.Z-depth && covers(s.areas, p)
}

func (s site) holds(o world.Object) bool { return s.contains(o.Map(), o.Position()) }

// grown returns the site with each area widened on both sides.
func (s site) grown(dx, dy int) site {
	s.areas = slices.Clone(s.areas)
	for i, r := range s.areas {
		s.areas[i] = image.Rect(r.Min.X-dx, r.Min.Y-dy, r.Max.X+dx, r.Max.Y+dy)
	}
	return s
}

// tiles yields each of the site's tiles once, at its height.
func (s site) tiles() iter.Seq[uo.Point] {
	return func(yield func(uo.Point) bool) {
		b := bounds(s.areas)
		for i := range b.Dx() * b.Dy() {
			if p := (uo.Point{X: b.Min.X + i%b.Dx(), Y: b.Min.Y + i/b.Dx(), Z: s.at.Z}); covers(s.areas, p) && !yield(p) {
				return
			}
		}
	}
}

// radius is how far the site reaches from its position.
func (s site) radius() int {
	b := bounds(s.areas).Sub(image.Pt(s.at.X, s.at.Y))
	return max(-b.Min.X, -b.Min.Y, b.Max.X, b.Max.Y)
}

// items returns a new list of what lies on the site, but for multis.
func (s site) items() []*world.Item {
	return slices.DeleteFunc(slices.Collect(s.on.Items(s.at, s.radius())), func(it *world.Item) bool { return it.Kind().Multi || !s.holds(it) })
}

// mobiles returns a new list of those on the site, with the characters that have logged out there.
func (s site) mobiles() []*world.Mobile {
	sleepers := slices.DeleteFunc(s.on.Absent(s.at, s.radius()), (*world.Mobile).Stowed)
	return slices.DeleteFunc(slices.AppendSeq(sleepers, s.on.Mobiles(s.at, s.radius())), func(m *world.Mobile) bool { return !s.holds(m) })
}

func covers(areas []image.Rectangle, p uo.Point) bool {
	return slices.ContainsFunc(areas, image.Pt(p.X, p.Y).In)
}

func bounds(areas []image.Rectangle) (all image.Rectangle) {
	for _, r := range areas {
		all = all.Union(r)
	}
	return all
}
