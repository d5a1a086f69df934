package fakefiles

import (
	"image"

	"github.com/uokit/uokit/net/uo"
)

// The kinds of land in every folder.
const (
	Grass uint16 = 0
	Void  uint16 = 2    // not there at all
	Water uint16 = 0xA8 // Impassable, Wet and flat
	Rock  uint16 = 0xDC // Impassable
)

// The graphics in every folder.
const (
	Wall   uo.Graphic = 0x0080 // Impassable, NoShoot, 20 high
	Floor  uo.Graphic = 0x0519 // Surface, NoShoot, 0 high
	Door   uo.Graphic = 0x0675 // a door: Impassable, NoShoot, 20 high
	Stairs uo.Graphic = 0x0751 // Surface, Bridge, 5 high: stood on at 2
	Table  uo.Graphic = 0x0B34 // Surface, Impassable, 6 high
	Crate  uo.Graphic = 0x0E3C // Impassable, 3 high, 10 stones
)

// House is the multi in every folder. It has a Floor at z 7 on offsets -2 to 2,
// with a Wall round the edge at z 0 and 7, but for a doorway at (0, 2), where
// a placeholder marks the Door. Stairs at (0, 3, 2) and (0, 4, 0) lead to it:
// going north from the ground, a walker stands at z 2, 4 and 7.
const House = 0x64

// New returns a folder with the land, the graphics and the multi above, and
// no map.
func New() *Folder {
	return &Folder{
		Land: map[uint16]LandTile{
			Grass: {Texture: 3, Name: "grass"},
			Water: {Flags: Impassable | Wet, Name: "water"},
			Rock:  {Flags: Impassable, Texture: 4, Name: "rock"},
		},
		Items: map[uo.Graphic]ItemTile{
			Wall:   {Flags: IsWall | Impassable | NoShoot, Weight: 255, Height: 20, Name: "wall"},
			Floor:  {Flags: Surface | NoShoot, Weight: 255, Name: "floor"},
			Door:   {Flags: IsDoor | IsWall | Impassable | NoShoot, Weight: 255, Height: 20, Name: "door"},
			Stairs: {Flags: Surface | Bridge, Weight: 255, Height: 5, Name: "stairs"},
			Table:  {Flags: Surface | Impassable, Weight: 255, Height: 6, Name: "table"},
			Crate:  {Flags: Impassable, Weight: 10, Height: 3, Name: "crate"},
		},
		Multis: map[int][]Part{House: house()},
		Files:  map[string][]byte{},
		maps:   map[int]*Map{},
	}
}

// Standard returns what [New] does, with map 0 at 7168 by 4096 and the scene
// of [Map.AddScene] around (1000, 1000).
func Standard() *Folder {
	f := New()
	f.Map(0, image.Pt(7168, 4096)).AddScene(1000, 1000)
	return f
}

// AddScene builds these at offsets from a tile, on the ground at z 0:
//
//   - a hut: a Floor from -2 to 2 with a Wall round its edge, a gap at (0, 2)
//     and a Table at (-1, -1);
//   - Stairs at (5, 2, 0) and (5, 1, 5), which lead north to a Floor at z 10
//     on (5, 0) and (5, -1): a walker stands at z 2, 7 and 10;
//   - a pond: Water from (-8, -1) to (-6, 1).
func (m *Map) AddScene(x, y int) {
	at := func(dx, dy, z int) uo.Point { return uo.Point{X: x + dx, Y: y + dy, Z: z} }
	for _, p := range room(0) {
		m.AddStatic(at(p.Offset.X, p.Offset.Y, 0), p.Graphic)
	}
	m.AddStatic(at(-1, -1, 0), Table)
	m.AddStatic(at(5, 2, 0), Stairs)
	m.AddStatic(at(5, 1, 5), Stairs)
	m.AddStatic(at(5, 0, 10), Floor)
	m.AddStatic(at(5, -1, 10), Floor)
	for i := range 9 {
		m.SetLand(at(-8+i%3, -1+i/3, 0), Water)
	}
}

// room returns a walled floor of 5 by 5 tiles with a gap in its south side.
func room(z int) []Part {
	var parts []Part
	for i := range 25 {
		at := uo.Point{X: i%5 - 2, Y: i/5 - 2, Z: z}
		parts = append(parts, Part{Graphic: Floor, Offset: at})
		if at.Distance(uo.Point{}) == 2 && (at.X != 0 || at.Y != 2) {
			parts = append(parts, Part{Graphic: Wall, Offset: at})
		}
	}
	return parts
}

func house() []Part {
	parts := room(7)
	for _, p := range room(0) {
		if p.Graphic == Wall {
			parts = append(parts, p)
		}
	}
	return append(parts,
		Part{Graphic: Stairs, Offset: uo.Point{Y: 3, Z: 2}},
		Part{Graphic: Stairs, Offset: uo.Point{Y: 4}},
		Part{Graphic: Door, Offset: uo.Point{Y: 2, Z: 7}, Placeholder: true},
	)
}
