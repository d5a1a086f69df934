package staff

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/plugins/internal/ui"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/uo"
)

// A place is a region that has a name, or a city in which characters start.
type place struct {
	name, within string // the second is a region's parent, or a building's town
	on           *world.Map
	at           uo.Point
	exact        bool // or else its height is a guess
}

func (p place) arrival() uo.Point {
	if p.exact {
		return p.at
	}
	return footing(p.on, p.at)
}

func placeOf(r *world.Region) (p place, ok bool) {
	spec := r.Spec()
	p = place{name: spec.Name, on: r.Map()}
	if spec.Parent != nil {
		p.within = spec.Parent.String()
	}
	switch {
	case spec.Go != nil && p.on.Contains(*spec.Go):
		p.at, p.exact = *spec.Go, true
	case len(spec.Areas) > 0:
		area := spec.Areas[0]
		box := area.Intersect(image.Rect(0, 0, p.on.Spec().Width, p.on.Spec().Height))
		middle := box.Min.Add(box.Max).Div(2)
		p.at = uo.Point{X: middle.X, Y: middle.Y, Z: min(max((area.MinZ+area.MaxZ)/2, -128), 127)}
	default:
		return p, false
	}
	return p, p.name != ""
}

// placesOn returns a map's regions and then its cities.
func (t *tools) placesOn(on *world.Map) (all []place) {
	for r := range on.Regions() {
		if p, ok := placeOf(r); ok {
			all = append(all, p)
		}
	}
	return append(all, t.citiesOn(on)...)
}

// citiesOn returns each under the name of its town, and under that of its building.
func (t *tools) citiesOn(on *world.Map) (all []place) {
	for _, city := range t.shard.Cities() {
		if city.Map == on.String() {
			all = append(all, place{city.Town, city.Building, on, city.At, true})
			if city.Building != "" {
				all = append(all, place{city.Building, city.Town, on, city.At, true})
			}
		}
	}
	return all
}

// placeNamed looks on each of some maps in turn, for a region and then for a city.
func (t *tools) placeNamed(name string, maps ...*world.Map) (place, bool) {
	for _, on := range maps {
		for r := range on.Regions() {
			if !strings.EqualFold(r.String(), name) {
				continue
			}
			if p, ok := placeOf(r); ok {
				return p, true
			}
		}
		for _, p := range t.citiesOn(on) {
			if strings.EqualFold(p.name, name) {
				return p, true
			}
		}
	}
	return place{}, false
}

// showPlaces is the menu of go, with the places of a map that have some text in their names.
func (t *tools) showPlaces(s screen, on *world.Map, searched string) {
	places := t.placesOn(on)
	all := make([]named[*place], len(places))
	for i := range places {
		all[i] = named[*place]{places[i].name, &places[i]}
	}
	sift(s.Call, all, searched, func(found []*place) {
		const mapsARow = 4
		text := gump.Entry(searched, 40)
		var above []gump.Widget
		for row := range slices.Chunk(slices.Collect(s.World.Maps()), mapsARow) {
			var tabs []gump.Widget
			for _, other := range row {
				tabs = append(tabs, gump.Button(other.String(), func(r *gump.Reply) { t.showPlaces(s, other, r.Text(text)) }))
			}
			above = append(above, gump.Row(tabs...))
		}
		search := gump.Row(gump.Label("Name"), gump.Box(200, 0, text), gump.Button("Search", func(r *gump.Reply) { t.showPlaces(s, on, r.Text(text)) }))
		list := gump.List[*place]{
			Title: fmt.Sprintf("Go: %s on %v", count(len(found), "place"), on), Items: found, Above: gump.Column(gump.Table(nil, above...), search),
		}
		list.Row = func(i int, p *place) gump.Widget {
			return gump.Row(append(ui.Labels(p.name, p.within, fmt.Sprintf("%d, %d", p.at.X, p.at.Y)), ui.Link("Go", func() {
				at := p.arrival()
				s.give("go", fmt.Sprint(at.X), fmt.Sprint(at.Y), fmt.Sprint(at.Z), on.String())
				s.show(list.Page(i, s.show))
			}))...)
		}
		s.show(list.Page(0, s.show))
	})
}
