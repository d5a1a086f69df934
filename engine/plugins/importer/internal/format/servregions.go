package format

import (
	"image"

	"github.com/uokit/uokit/net/uo"
)

func (r *reader) facet(n *node) {
	on := r.word(r.need(n, "name"))
	for _, region := range n.all("region") {
		r.servRegion(region, on, 0)
	}
}

func (r *reader) servRegion(n *node, on string, parent int) {
	g := Region{
		Record: Record{Line: n.line, Sort: "ServUO regions"}, Map: on, ParentNumber: parent,
		Name: r.word(r.get(n, "name")), Type: r.word(r.get(n, "type")), Priority: r.priority(n),
		Music:          r.word(r.get(r.get(n, "music"), "name")),
		GuardsDisabled: r.flag(r.get(r.get(n, "guards"), "disabled"), false),
		NoLogoutDelay:  !r.flag(r.get(r.get(n, "logoutDelay"), "active"), true),
	}
	heights := r.get(n, "zrange")
	low, high := r.number(r.get(heights, "min"), Floor), r.number(r.get(heights, "max"), Ceiling)
	for _, rect := range n.all("rect") {
		g.Boxes = append(g.Boxes, Box{r.rect(rect), r.number(r.get(rect, "zmin"), low), r.number(r.get(rect, "zmax"), high)})
	}
	for _, spawning := range n.all("spawning") {
		for _, object := range spawning.all("object") {
			r.regionSpawner(object, g)
		}
	}
	r.Regions = append(r.Regions, g)
	number := len(r.Regions)
	for _, inner := range n.all("region") {
		r.servRegion(inner, on, number)
	}
	r.Regions[number-1].leftovers(n, "a region")
}

func (r *reader) rect(n *node) image.Rectangle {
	if r.get(n, "x1") != nil {
		return r.corners(n)
	}
	v := r.ints(n, "x", "y", "width", "height")
	return image.Rectangle{Min: image.Pt(v[0], v[1]), Max: image.Pt(v[0]+v[2], v[1]+v[3])}
}

// regionSpawner puts a spawner in the middle of a region's first box.
func (r *reader) regionSpawner(n *node, g Region) {
	s := Spawner{
		Record: Record{Line: n.line, Sort: "ServUO region spawners"}, Spot: Spot{Map: g.Map}, Region: g.Name,
		GUID: r.word(r.get(n, "id")), Count: r.number(r.get(n, "amount"), 1),
		MinDelay: r.span(r.get(n, "minSpawnTime"), usualMinDelay), MaxDelay: r.span(r.get(n, "maxSpawnTime"), usualMaxDelay),
	}
	s.Entries = []Entry{{Record: Record{Line: n.line, Sort: "ServUO region spawner entries"}, Type: r.word(r.need(n, "type")), Weight: 1, Most: s.Count}}
	if len(g.Boxes) == 0 {
		s.Skip = "a spawner in a region with no area"
	} else {
		first := g.Boxes[0]
		middle := first.Min.Add(first.Size().Div(2))
		s.At = uo.Point{X: middle.X, Y: middle.Y, Z: min(max(0, first.MinZ), first.MaxZ-1)}
		if g.Name == "" {
			s.Box = &first
		}
		if g.Name == "" && len(g.Boxes) > 1 {
			s.ignore(n.line, "all but the first box of a nameless region, for its spawner")
		}
	}
	s.leftovers(n, "a region's spawner")
	r.Spawners = append(r.Spawners, s)
}
