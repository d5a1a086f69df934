package magic

import (
	"cmp"
	"strings"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A marking is the place that a rune leads to.
//
//uokit:saved magic.marking v1
type marking struct {
	world.ItemPart
	mapName string   `save:"intern,tooltip,access=gm"` // the name of a map; empty until it is marked
	at      uo.Point `save:"access=gm"`
	label   string   `save:"tooltip,access=gm"`
}

const labelLength = 40

// RuneKind is the ID of the stock rune.
const RuneKind = "magic.rune"

// A Rune is what a rune has been marked with. The zero value is a blank one.
type Rune struct {
	Map   string // the name of a map
	At    uo.Point
	Label string
}

// RuneOf returns what is on a rune, and false for any other item.
func RuneOf(it *world.Item) (r Rune, ok bool) {
	m := world.PartOf[*marking](it)
	if m == nil {
		return r, false
	}
	return m.rune(), true
}

// SetRune marks a rune, and asks no one. It does nothing to any other item.
func SetRune(it *world.Item, r Rune) {
	if m := world.PartOf[*marking](it); m != nil {
		m.setMapName(r.Map)
		m.setAt(r.At)
		m.setLabel(r.Label)
	}
}

// Spot returns where it leads. That has no Map if it is blank, or if the world lacks its map.
func (r Rune) Spot(w *world.World) travel.Spot { return travel.Spot{Map: w.Map(r.Map), At: r.At} }

// String returns its label and its map, such as "Britain (Felucca)".
func (r Rune) String() string { return cmp.Or(r.Label, "an unknown place") + " (" + r.Map + ")" }

func runeFor(by *world.Mobile) Rune {
	r := Rune{Map: by.Map().String(), At: by.Position()}
	if by.Region() != nil {
		r.Label = by.Region().String()
	}
	return r
}

func (r *marking) rune() Rune { return Rune{Map: r.mapName, At: r.at, Label: r.label} }

func (r *marking) OnDestination(e *travel.Destination) {
	e.Spot = r.rune().Spot(r.World())
}

func (r *marking) OnTooltip(t *world.Tooltip) {
	if r.mapName != "" {
		t.Text("for " + r.rune().String())
	}
}

func (r *marking) OnUse(e *world.Use) {
	by, rename := e.By, act.Action{Name: "magic.label", Target: r.Item(), Packed: true, Stealthy: true, WhileFrozen: true}
	switch {
	case !act.Allow(by, rename):
	case r.mapName == "":
		by.Tell("That rune is not yet marked.")
	default:
		by.Client().Prompt("What will you call this place?", func(text string, err error) {
			if label := []rune(strings.TrimSpace(text)); err == nil {
				act.Do(by, rename, func() error { r.setLabel(string(label[:min(len(label), labelLength)])); return nil })
			}
		})
	}
}
