package ships

import (
	"cmp"
	"errors"
	"image"
	"time"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Class is the trait of a deed, and describes the ship that it launches. Its points are
// offsets from the multi's position, for a ship that faces north.
type Class struct {
	Name string // such as "small ship"
	// Multi is its number in the client's files, and a multiple of four. The next three face east, south and west.
	Multi uo.Graphic

	Hold, Tiller image.Point
	Plank        image.Point // to starboard; the other mirrors it
	Deck         uo.Point    // where one arrives by Recall, at the height of the deck

	// Pace is the time for one tile at full speed. The default is 250 ms.
	Pace time.Duration
}

var _ world.HookedTrait = Class{}

// Check implements [world.Trait].
func (c Class) Check() error {
	switch {
	case c.Name == "" || c.Multi%4 != 0:
		return errors.New("it needs a Name, and a Multi that is a multiple of four")
	case c.Plank.X < 1 || c.Deck.Z < 1:
		return errors.New("its Plank must be to the east, and its Deck above the water")
	case c.Pace != 0 && c.Pace < 100*time.Millisecond:
		return errors.New("its Pace must be at least 100ms")
	}
	return nil
}

// Hooks implements [world.HookedTrait].
func (Class) Hooks() []world.Hook {
	return []world.Hook{world.Handle(func(e *world.Use) {
		deed := e.Target.(*world.Item)
		aimLaunch(e.By, deed, deed.Kind().ID, "")
	})}
}

// classOf reports false if there is no such kind of deed.
func classOf(w *world.World, deed string) (Class, bool) {
	if k := w.ItemKind(deed); k != nil {
		return world.TraitIn[Class](k.Traits)
	}
	return Class{}, false
}

func (c Class) fast() time.Duration { return cmp.Or(c.Pace, 250*time.Millisecond) }
func (c Class) slow() time.Duration { return 2 * c.fast() }

// A pose is where a ship is, or would be.
type pose struct {
	Class
	on       *world.Map
	at       uo.Point
	quarters int // clockwise from north
}

func (p pose) graphic() uo.Graphic { return p.Multi + uo.Graphic(p.quarters) }
func (p pose) place() world.Place  { return world.Ground(p.on, p.at) }

// tile returns where an offset of the class is, at the height of the water.
func (p pose) tile(offset image.Point) uo.Point {
	for range p.quarters {
		offset = image.Pt(-offset.Y, offset.X)
	}
	return p.at.Add(uo.Point{X: offset.X, Y: offset.Y})
}

func (p pose) deckAt(offset image.Point) uo.Point { return p.tile(offset).Add(uo.Point{Z: p.Deck.Z}) }
func (p pose) middle() uo.Point                   { return p.deckAt(image.Pt(p.Deck.X, p.Deck.Y)) }

// A side is 1 for starboard and -1 for port.
type side int

const (
	starboard side = 1
	port      side = -1
)

// abeam returns the offset some tiles outwards from a plank.
func (p pose) abeam(s side, tiles int) image.Point {
	return image.Pt(int(s)*(p.Plank.X+tiles), p.Plank.Y)
}

// fittedTiles are those of the hold and the planks, which the multi leaves out.
func (p pose) fittedTiles() [3]uo.Point {
	return [...]uo.Point{p.tile(p.Hold), p.tile(p.abeam(port, 0)), p.tile(p.abeam(starboard, 0))}
}

func (p pose) tillerAt() uo.Point {
	at := p.tile(p.Tiller)
	if p.quarters == 0 { // his picture for north is drawn a tile aside
		at.X++
	}
	return at
}

func (p pose) tillerLook() uo.Graphic {
	return [...]uo.Graphic{0x3E4E, 0x3E55, 0x3E4B, 0x3E50}[p.quarters]
}
func (p pose) holdLook() uo.Graphic {
	return [...]uo.Graphic{0x3EAE, 0x3E65, 0x3EB9, 0x3E93}[p.quarters]
}

func (p pose) plankLook(s side, open bool) uo.Graphic {
	looks := [...]uo.Graphic{0x3EB2, 0x3E85, 0x3EB1, 0x3E8A}
	if open {
		looks = [...]uo.Graphic{0x3ED4, 0x3E84, 0x3ED5, 0x3E89}
	}
	return looks[(p.quarters+1-int(s))%4] // to port it is that to starboard of a ship that has turned round
}
