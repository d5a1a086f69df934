package world

import (
	"image"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/terrain"
	"github.com/uokit/uokit/net/uo"
)

// land is what a map has from the client's files. Without them it is zero, and
// nothing blocks or bears: the shard does not know what any graphic is.
type land struct {
	terrain *terrain.Terrain
	files   *clientfiles.Map
}

// loadLand opens the files of a map, and fills in its size if that is left to the facet.
func (w *World) loadLand(spec *MapSpec) (land, error) {
	var l land
	size, f := image.Pt(spec.Width, spec.Height), w.opts.Files
	if f != nil {
		var err error
		if l.files, err = f.Map(int(spec.Facet), size); err != nil {
			return l, err
		}
		l.terrain, size = terrain.New(l.files, f.TileData()), l.files.Size()
	} else if size == (image.Point{}) {
		size = spec.Facet.Size()
	}
	spec.Width, spec.Height = size.X, size.Y
	return l, nil
}

// obstacles gives the terrain a map's ground items and multis.
type obstacles Map

// AppendObstacles leaves out what is hidden, since a client would walk through it.
func (o *obstacles) AppendObstacles(dst []terrain.Obstacle, x, y int) []terrain.Obstacle {
	m := (*Map)(o)
	if !m.Contains(uo.Point{X: x, Y: y}) {
		return dst
	}
	s := m.usedSector(x, y)
	if s == nil {
		return dst
	}
	dst = s.appendObstacles(dst, spot{x: int16(x), y: int16(y)})
	for _, it := range s.multis {
		if !it.Hidden() {
			dst = it.appendTiles(dst, x, y)
		}
	}
	return dst
}

// StandingPoint returns where on a tile a person could stand, at the height
// nearest to the one given. On flat land that is the point itself.
func (m *Map) StandingPoint(near uo.Point) (at uo.Point, ok bool) {
	return m.standingPoint(near, terrain.Walker{})
}

// StandingPointFor is [Map.StandingPoint] for a kind of creature, which may swim.
func (m *Map) StandingPointFor(k *MobileKind, near uo.Point) (at uo.Point, ok bool) {
	return m.standingPoint(near, k.walker())
}

func (k *MobileKind) walker() terrain.Walker {
	return terrain.Walker{Swims: k.Swims, SwimsOnly: k.SwimsOnly}
}

func (m *Map) standingPoint(near uo.Point, w terrain.Walker) (uo.Point, bool) {
	if m.land.terrain == nil || !m.Contains(near) {
		return near, m.Contains(near)
	}
	return m.land.terrain.Stand(near, w, (*obstacles)(m))
}

// RestingPoint returns where on a tile an item would come to rest if it were
// dropped by someone whose feet are at the height given, and whether it has room.
func (m *Map) RestingPoint(near uo.Point, g uo.Graphic) (at uo.Point, ok bool) {
	if m.land.terrain == nil || !m.Contains(near) {
		return near, m.Contains(near)
	}
	return m.land.terrain.Rest(near, g, (*obstacles)(m))
}

// InSight reports whether nothing blocks the line between two points. On flat land nothing does.
func (m *Map) InSight(from, to uo.Point) bool {
	return m.land.terrain == nil || m.land.terrain.InSight(from, to, (*obstacles)(m))
}

// eyeHeight is how far above its feet a mobile looks from, and is looked at.
const eyeHeight = 14

// InSight reports whether an object is on the mobile's map with nothing in the
// way. An item counts as being where its outermost container or its carrier is.
// Staff see through walls. For range and hiding, see [Mobile.CanSee].
func (m *Mobile) InSight(o Object) bool {
	it, _ := o.(*Item)
	switch {
	case o.Map() != m.on:
		return false
	case o == m, it != nil && it.kind.Multi: // whose position is inside its own walls
		return true
	case it != nil && it.Carrier() == nil:
		return m.sightToItem(it.outermost().Graphic(), it.Position())
	}
	return m.sightTo(o.Position(), eyeHeight)
}

// sightTo looks at a height above a point.
func (m *Mobile) sightTo(at uo.Point, height int) bool {
	eye := m.Position()
	eye.Z += eyeHeight
	at.Z += height
	return m.Access() > AccessPlayer || m.on.InSight(eye, at)
}

// sightToItem looks at the middle of an item that lies, or would lie, at a point.
func (m *Mobile) sightToItem(g uo.Graphic, at uo.Point) bool {
	height := 0
	if f := m.kind.world.opts.Files; f != nil {
		height = f.TileData().Item(g).Height
	}
	return m.sightTo(at, height/2+1)
}

// The client walks by rules of its own for these.
const (
	gameMasterBody uo.Body    = 0x3DB
	seaHorse       uo.Graphic = 0x3EB3
)

func (m *Mobile) walker() terrain.Walker {
	body := m.Body() // a guise gives no powers
	w := terrain.Walker{
		Ghost: m.dead && m.account != nil || body.IsGhost() || body == gameMasterBody, Flies: m.flying,
		Swims: m.kind.Swims, SwimsOnly: m.kind.SwimsOnly,
		CutsCorners: m.account == nil || m.Access() >= AccessGameMaster,
	}
	if mount := m.Worn(uo.LayerMount); mount != nil && mount.Graphic() == seaHorse {
		w.Swims, w.SwimsOnly = true, true
	}
	return w
}

// StepFor is [Mobile.StepFrom] for a kind of creature.
func (m *Map) StepFor(k *MobileKind, from uo.Point, d uo.Direction) (to uo.Point, ok bool) {
	return m.step(from, d, k.walker())
}

func (m *Map) step(from uo.Point, d uo.Direction, w terrain.Walker) (to uo.Point, ok bool) {
	if to, ok = from.Step(d), m.Contains(from); ok && m.land.terrain != nil {
		to, ok = m.land.terrain.Step(from, d.Facing(), w, (*obstacles)(m))
	}
	return to, ok && m.Contains(to)
}

// StepFrom returns where a step would take the mobile if it stood at a point of its
// map, and whether the terrain allows it. It asks no hook and allocates nothing, so
// a search for a path can call it for each tile.
func (m *Mobile) StepFrom(from uo.Point, d uo.Direction) (to uo.Point, ok bool) {
	if m.client.hovers() {
		return m.client.hover(from, d)
	}
	return m.on.step(from, d, m.walker())
}
