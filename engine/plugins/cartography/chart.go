package cartography

import (
	"errors"
	"fmt"
	"image"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/crafting"
	"github.com/uokit/uokit/engine/plugins/internal/random"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

const (
	mostPins            = 50
	mostPixels          = 800
	unrolling  uo.Sound = 0x249
)

// A Sheet is what one map shows.
type Sheet struct {
	Facet uo.Facet
	Area  image.Rectangle // in tiles
	Size  image.Point     // in pixels
	Pins  []image.Point   // in pixels
}

// show opens a sheet in a player's window for an item, where it cannot be changed at first.
func (s Sheet) show(to *world.Mobile, it *world.Item) error {
	c := to.Client()
	if c.Version() < uo.SinceCityLocations && s.Facet > uo.Trammel {
		return world.Denied("Your client is too old to show this map.")
	}
	c.ShowAnew(it) // or ClassicUO would open a second window, and draw the pins in the first
	c.Send(&packet.MapDetails{
		Serial: it.Serial(), Map: int(s.Facet), Width: s.Size.X, Height: s.Size.Y,
		X1: s.Area.Min.X, Y1: s.Area.Min.Y, X2: s.Area.Max.X - 1, Y2: s.Area.Max.Y - 1,
	})
	showCourse(to, it, s.Pins)
	to.PlaySound(unrolling)
	return nil
}

// square returns the tiles within some of a point, moved so as to lie on the map of a facet.
func square(middle uo.Point, tiles int, on world.MapSpec) image.Rectangle {
	r := random.Around(middle, tiles)
	corner := image.Pt(max(min(r.Min.X, on.Width-r.Dx()), 0), max(min(r.Min.Y, on.Height-r.Dy()), 0))
	return r.Add(corner.Sub(r.Min)).Intersect(image.Rect(0, 0, on.Width, on.Height))
}

// chart is the trait of a kind of map. Its ranges run from a cartographer of no skill to one of 100 points.
type chart struct {
	Centre             *uo.Point `help:"A point of Britannia. By default it shows the land around its maker."`
	MinReach, MaxReach int       `min:"8" max:"8192" help:"How many tiles it shows to each side."`
	MinSize, MaxSize   int       `min:"50" max:"800" help:"Its width, in pixels."`
}

func (c chart) Check() error {
	if c.MinReach == 0 || c.MinSize == 0 {
		return errors.New("it needs a reach and a size")
	}
	return nil
}

func (chart) CheckKind(k *world.ItemKind) error { return checkSingle(k) }

func (c chart) Hooks() []world.Hook { return []world.Hook{world.Handle(c.open)} }

// britannia is the part of its facets that a chart with a Centre shows.
var britannia = world.MapSpec{Facet: uo.Felucca, Width: 5120, Height: 4096}

// sheet returns what a cartographer draws, with some points of skill.
func (c chart) sheet(by *world.Mobile, skill float64) Sheet {
	scale := func(least, most int) int { return least + int(float64(most-least)*min(skill, 100)/100) }
	on, middle := by.Map().Spec(), by.Position()
	if c.Centre != nil {
		on, middle = britannia, *c.Centre
	}
	area, width := square(middle, scale(c.MinReach, c.MaxReach), on), scale(c.MinSize, c.MaxSize)
	return Sheet{Facet: on.Facet, Area: area, Size: image.Pt(width, min(max(width*area.Dy()/area.Dx(), 1), mostPixels))}
}

// A drawing is on a map from when it is drawn, or first opened.
//
//uokit:saved cartography.drawing v1
type drawing struct {
	world.ItemPart
	facet uo.Facet
	area  image.Rectangle
	size  image.Point
	pins  []image.Point
}

// ErrNoChart says that an item is no map, or is a treasure map.
var ErrNoChart = errors.New("that is no map to draw on")

// Draw says what a map shows. It fails with [ErrNoChart], or if the sheet is empty, too large or has over 50 pins.
func Draw(it *world.Item, s Sheet) error {
	if _, ok := world.TraitOf[chart](it); !ok {
		return fmt.Errorf("%v: %w", it, ErrNoChart)
	}
	if s.Area.Empty() || min(s.Size.X, s.Size.Y) < 1 || max(s.Size.X, s.Size.Y) > mostPixels || len(s.Pins) > mostPins {
		return fmt.Errorf("%v: a sheet needs an area, sides of 1 to %d pixels, and at most %d pins", it, mostPixels, mostPins)
	}
	d, err := world.EnsurePart[*drawing](it)
	if err == nil {
		d.setFacet(s.Facet)
		d.setArea(s.Area)
		d.setSize(s.Size)
		d.setPins(s.Pins)
	}
	return err
}

// Course returns the tiles of the pins on a map, in their order, and false for any other item.
func Course(it *world.Item) (facet uo.Facet, tiles []image.Point, ok bool) {
	_, ok = world.TraitOf[chart](it)
	if d := world.PartOf[*drawing](it); d != nil && d.size.X > 0 && d.size.Y > 0 {
		facet = d.facet
		for _, pin := range d.pins {
			tiles = append(tiles, d.area.Min.Add(image.Pt(pin.X*d.area.Dx()/d.size.X, pin.Y*d.area.Dy()/d.size.Y)))
		}
	}
	return facet, tiles, ok
}

func drawCrafted(e *crafting.Crafted) {
	if c, ok := world.TraitOf[chart](e.Item); ok {
		e.By.Explain(Draw(e.Item, c.sheet(e.By, skills.Value(e.By, uo.Cartography))))
	}
}

func reading(it *world.Item) act.Action {
	return act.Action{Name: "cartography.read", Target: it, Stealthy: true}
}

func (c chart) open(e *world.Use) {
	by, it := e.By, e.Target.(*world.Item)
	act.Do(by, reading(it), func() error {
		if world.PartOf[*drawing](it) == nil {
			if err := Draw(it, c.sheet(by, 0)); err != nil {
				return err
			}
		}
		d := world.PartOf[*drawing](it)
		by.Tell("You unroll the map.")
		return Sheet{d.facet, d.area, d.size, d.pins}.show(by, it)
	})
}
