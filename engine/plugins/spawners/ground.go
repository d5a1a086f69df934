package spawners

import (
	"image"

	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/internal/random"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A ground is where an item's spawn may appear. It serves for one batch, as it remembers the terrain.
type ground struct {
	source *world.Item
	areas  []world.Area
	// walks has one for each way of moving. It is nil where the source says nothing of where to
	// appear: for a region, which may be in pieces, for an area elsewhere, and on flat land.
	walks    map[gait]*walk
	explored int // tiles, by all walks
}

type gait struct{ swims, only bool }

// tries is how many tiles are looked at for one spawn.
const tries = 20

func bounds(on *world.Map) image.Rectangle {
	return image.Rect(0, 0, on.Spec().Width, on.Spec().Height)
}

func groundOf(source *world.Item, spec Spec) *ground {
	g, at := &ground{source: source}, source.Position()
	switch {
	case spec.Region != "":
		if r := source.Map().Region(spec.Region); r != nil {
			g.areas = r.Spec().Areas
		}
	case spec.Area != world.Area{}:
		g.areas = []world.Area{spec.Area}
	default:
		g.areas = []world.Area{{Rectangle: image.Rect(at.X, at.Y, at.X+1, at.Y+1).Inset(-spec.Range)}}
	}
	// A spawner that names one tile means that tile, be it a table.
	if _, known := source.Map().Land(at.X, at.Y); known && spec.Region == "" && holds(g.areas[0], at) && g.areas[0].Size() != image.Pt(1, 1) {
		g.walks = map[gait]*walk{}
	}
	return g
}

func holds(a world.Area, p uo.Point) bool {
	return image.Pt(p.X, p.Y).In(a.Rectangle) && (a.MinZ == a.MaxZ || a.MinZ <= p.Z && p.Z < a.MaxZ)
}

// walkOf returns the walk of a kind of creature. It returns nil if any tile will do.
func (g *ground) walkOf(kind *world.MobileKind) *walk {
	how := gait{kind.Swims, kind.SwimsOnly}
	k, ok := g.walks[how]
	if !ok && g.walks != nil {
		k = newWalk(g.source, kind, g.areas[0].Rectangle)
		g.walks[how] = k
	}
	return k
}

// pick returns a point at random that a kind of creature could walk to from the source, at
// the height that settle makes of it. None is in a house or on a ship, unless the source is
// too. It prefers one where no mobile stands.
func (g *ground) pick(kind *world.MobileKind, settle func(floor uo.Point, stands bool) (uo.Point, bool)) (best uo.Point, found bool) {
	on, budget := g.source.Map(), mostExplored
	k := g.walkOf(kind)
	defer func() { g.explored += mostExplored - budget }()
	for try := 0; try < tries || !found && k != nil && try < 2*tries; try++ {
		area, near, ok := g.tile()
		if !ok {
			break
		}
		if try >= tries { // little of the ground is in reach, as in a small room
			near = random.One(on.World(), k.reached)
		}
		floor, stands := on.StandingPointFor(kind, near)
		switch {
		case k != nil && stands:
			floor, stands = k.reach(near, &budget)
		case !stands:
			floor = near
		}
		at, ok := settle(floor, stands)
		if !ok || k != nil && !stands || !holds(area, at) || shelter(on, at) != shelter(on, g.source.Position()) {
			continue
		}
		best, found = at, true
		if vacant(on, at) {
			break
		}
	}
	return best, found
}

// shelter returns the house, with its courtyard, or else the multi that a point is in.
func shelter(on *world.Map, at uo.Point) *world.Item {
	if house := houses.At(on, at); house != nil {
		return house
	}
	return on.MultiAt(at)
}

// tile returns any of the ground's tiles with the same chance, at the height of the source or the nearest that its area allows.
func (g *ground) tile() (world.Area, uo.Point, bool) {
	edges, tiles := bounds(g.source.Map()), 0
	for _, a := range g.areas {
		size := a.Intersect(edges).Size()
		tiles += size.X * size.Y
	}
	if tiles == 0 {
		return world.Area{}, uo.Point{}, false
	}
	for i, n := 0, g.source.World().Rand().IntN(tiles); ; i++ {
		a := g.areas[i]
		r := a.Intersect(edges)
		if n >= r.Dx()*r.Dy() {
			n -= r.Dx() * r.Dy()
			continue
		}
		at := uo.Point{X: r.Min.X + n%r.Dx(), Y: r.Min.Y + n/r.Dx(), Z: g.source.Position().Z}
		if a.MinZ != a.MaxZ {
			at.Z = min(max(at.Z, a.MinZ), a.MaxZ-1)
		}
		return a, at, true
	}
}

func vacant(on *world.Map, at uo.Point) bool {
	for range on.Mobiles(at, 0) {
		return false
	}
	return true
}

// newCreature returns nil if there is no room, or if a hook has done away with the creature or its source.
func (g *ground) newCreature(id string) *world.Mobile {
	w, on := g.source.World(), g.source.Map()
	kind := w.MobileKind(id)
	if kind == nil || on == nil {
		return nil
	}
	at, ok := g.pick(kind, func(floor uo.Point, stands bool) (uo.Point, bool) { return floor, stands })
	if !ok {
		return nil
	}
	m, err := w.NewMobile(id, on, at)
	if err != nil {
		return nil
	}
	if g.source.Deleted() || world.Attach(m, &brood{source: world.RefTo(g.source)}) != nil {
		m.Delete()
		return nil
	}
	return m
}

// newItem fails as newCreature does.
func (g *ground) newItem(id string) *world.Item {
	w, on := g.source.World(), g.source.Map()
	person := new(world.MobileKind) // who could come and pick it up
	at, ok := g.pick(person, func(floor uo.Point, _ bool) (uo.Point, bool) { return on.RestingPoint(floor, w.ItemKind(id).Graphic) })
	if !ok {
		return nil
	}
	it, err := w.NewItem(id, 1, world.Ground(on, at))
	if err != nil {
		return nil
	}
	if g.source.Deleted() || world.Attach(it, &yield{source: world.RefTo(g.source)}) != nil {
		it.Delete()
		return nil
	}
	return it
}
