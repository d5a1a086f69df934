package designer

import (
	"cmp"
	"errors"
	"image"
	"slices"

	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// columns holds the pieces on each tile as far as they matter to what stands there, to which all floors are alike.
type columns map[image.Point][]tile

func (s stock) columnsOf(pieces []tile) columns {
	c := columns{}
	for _, t := range pieces {
		if s.classes[t.Graphic] == floor {
			t.Graphic = dirt
		}
		if t.Graphic != dirt || t.Z != groundFloor { // which is always there
			c[columnOf(t)] = append(c[columnOf(t)], t)
		}
	}
	for _, column := range c {
		slices.SortFunc(column, func(a, b tile) int { return cmp.Or(cmp.Compare(a.Z, b.Z), cmp.Compare(a.Graphic, b.Graphic)) })
	}
	return c
}

// around returns the pieces that bear or hinder something at an offset.
func (c columns) around(at uo.Point) []tile {
	ceiling := groundFloor + storey + (at.Z-groundFloor)/storey*storey
	return slices.DeleteFunc(slices.Clone(c[image.Pt(at.X, at.Y)]), func(t tile) bool { return int(t.Z) <= at.Z-storey || int(t.Z) >= ceiling })
}

// contents returns a new list of the items that lie in the house.
func (p *plot) contents() []*world.Item {
	house := p.Item()
	all := slices.Collect(house.Map().Items(house.Position(), p.radius()))
	return slices.DeleteFunc(all, func(it *world.Item) bool { return it.Kind().Multi || !p.holds(it) })
}

func (p *plot) radius() int               { return max(-p.area.Min.X, -p.area.Min.Y, p.area.Max.X, p.area.Max.Y) }
func (p *plot) holds(o world.Object) bool { return houses.At(o.Map(), o.Position()) == p.Item() }

func (p *plot) offsetOf(o world.Object) uo.Point {
	at, origin := o.Position(), p.Item().Position()
	return uo.Point{X: at.X - origin.X, Y: at.Y - origin.Y, Z: at.Z - origin.Z}
}

// survey comes before the house gets other pieces. The function that it returns comes after, and
// moves whatever they have left in a wall or in the air to the nearest free tile of the ground floor.
func (p *plot) survey(pieces []tile) (resettle func()) {
	st, on, items := stateOf(p.World()), p.Item().Map(), p.contents()
	before, after := st.columnsOf(p.built()), st.columnsOf(pieces)
	free := p.freeTiles(after)
	refuge := func(o world.Object) (to uo.Point, needed bool) {
		at := p.offsetOf(o)
		if o.Deleted() || !p.holds(o) || slices.Equal(before.around(at), after.around(at)) {
			return to, false
		}
		nearest := slices.MinFunc(free, func(a, b uo.Point) int { return a.Distance(at) - b.Distance(at) })
		return p.Item().Position().Add(nearest), true
	}
	return func() {
		for _, it := range items {
			if to, needed := refuge(it); needed {
				p.rehouse(it, world.Ground(on, to))
			}
		}
		for _, m := range slices.Collect(on.Mobiles(p.Item().Position(), p.radius())) {
			if to, needed := refuge(m); needed {
				_ = m.Teleport(on, to) // it fails only if a hook has deleted it
			}
		}
	}
}

// freeTiles returns the offsets of the ground floor that have nothing on them or, if there are none, that of a step.
func (p *plot) freeTiles(c columns) (free []uo.Point) {
	a := p.inner()
	for i := range a.Dx() * a.Dy() {
		if at := (uo.Point{X: a.Min.X + i%a.Dx(), Y: a.Min.Y + i/a.Dx(), Z: groundFloor}); len(c.around(at)) == 0 {
			free = append(free, at)
		}
	}
	if len(free) == 0 {
		return []uo.Point{{Y: a.Max.Y, Z: groundFloor}}
	}
	return free
}

// rehouse moves an item, which stays locked down if it is. An add-on cannot be moved, so the owner gets its deed, unless it is locked.
func (p *plot) rehouse(it *world.Item, to world.Place) {
	owner, deedTo := houses.OwnerOf(p.Item()), to
	if owner != nil {
		deedTo = world.CarriedBy(owner).Overfill()
	}
	if _, err := decorations.Fold(it, deedTo); errors.Is(err, decorations.ErrNoAddon) {
		_ = it.MoveTo(to) // it fails only if a hook has deleted it
	} else if err == nil && owner != nil {
		owner.Notify("An add-on was in the way of the new design, and you have its deed back.")
	}
}
