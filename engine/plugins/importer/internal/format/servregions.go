package format

import (
	"strings"
	"time"

	"github.com/uokit/uokit/net/uo"
)

func (r *reader) facet(n *node) {
	r.record(sortServRegions, func() {
		on := r.word(r.need(n, "name"))
		for _, region := range n.all("region") {
			r.servRegion(region, on, 0)
		}
		r.outside(n)
	})
}

func (r *reader) servRegion(n *node, on string, parent int) {
	g := Region{Record: Record{Line: n.line, Sort: sortServRegions}, Map: on, ParentNumber: parent}
	r.part(&g.Record, func() {
		r.intact(n, "region")
		g.Name, g.Type, g.Priority = r.word(r.get(n, "name")), r.word(r.get(n, "type")), r.priority(n)
		g.Music, g.Go = r.word(r.get(r.get(n, "music"), "name")), r.goPoint(r.get(n, "go"), &g.Record)
		g.GuardsDisabled = r.flag(r.get(r.get(n, "guards"), "disabled"), false)
		g.NoLogoutDelay = !r.flag(r.get(r.get(n, "logoutDelay"), "active"), true)
		heights := r.get(n, "zrange")
		low, high := r.number(r.get(heights, "min"), Floor), r.number(r.get(heights, "max"), Ceiling)
		for _, rect := range n.all("rect") {
			g.Boxes = append(g.Boxes, Box{r.rect(rect), r.number(r.get(rect, "zmin"), low), r.number(r.get(rect, "zmax"), high)})
		}
	})
	for _, spawning := range n.all("spawning") {
		for _, object := range append(spawning.all("object"), spawning.all("group")...) {
			r.element(object, sortRegionSpawners, func(r *reader, n *node) { r.regionSpawner(n, g) })
		}
	}
	r.Regions = append(r.Regions, g)
	number := len(r.Regions)
	for _, inner := range n.all("region") {
		r.servRegion(inner, on, number)
	}
	r.Regions[number-1].leftovers(n, "a region")
}

const sortRegionEntries = "ServUO region spawner entries"

// regionSpawner puts a spawner in the middle of a region's first box.
func (r *reader) regionSpawner(n *node, g Region) {
	const minDelay, maxDelay = 2 * time.Minute, 5 * time.Minute
	s := Spawner{
		Record: Record{Line: n.line, Sort: sortRegionSpawners}, Spot: Spot{Map: g.Map}, Region: g.Name,
		GUID: r.word(r.get(n, "id")), Count: r.number(r.get(n, "amount"), 1),
		MinDelay: r.span(r.get(n, "minSpawnTime"), minDelay), MaxDelay: r.span(r.get(n, "maxSpawnTime"), maxDelay),
	}
	if strings.EqualFold(n.name, "group") {
		s.Group = r.word(r.need(n, "name"))
	} else {
		s.Entries = []Entry{{Record: Record{Line: n.line, Sort: sortRegionEntries}, Type: r.word(r.need(n, "type")), Weight: 1, Most: s.Count}}
	}
	switch {
	case g.Skip != "":
		s.Skip = "a spawner in a region that has a fault"
	case len(g.Boxes) == 0:
		s.Skip = "a spawner in a region with no area"
	default:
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

// spawnGroup reads a group of SpawnDefinitions.xml.
func (r *reader) spawnGroup(n *node) {
	const most = 200 // since each of its spawners repeats them
	g := Group{Name: r.word(r.need(n, "name"))}
	for _, object := range n.all("object") {
		e := Entry{Record: Record{Line: object.line, Sort: sortRegionEntries}, Type: r.word(r.need(object, "type"))}
		e.Weight = r.number(r.get(object, "weight"), 1)
		g.Entries = append(g.Entries, e)
	}
	if len(g.Entries) > most {
		r.fail(n.line, "a spawn group has over %d types", most)
	}
	var rest Record
	rest.leftovers(n, "a spawn group")
	r.Groups, r.Ignored = append(r.Groups, g), append(r.Ignored, rest.Ignored...)
}

// teleporterRegion reads the tiles of one element of TeleporterRegions.xml.
func (r *reader) teleporterRegion(n *node) {
	const sort = "ServUO region teleporters"
	for _, tile := range n.all("tiles") {
		r.element(tile, sort, func(r *reader, n *node) {
			spot := func(end string) Spot { return Spot{r.word(r.need(n, end+"map")), r.point(r.need(n, end))} }
			t := Teleporter{Record: Record{Line: n.line, Sort: sort}, From: spot("from"), To: spot("to")}
			t.leftovers(n, "a teleporter")
			r.Teleporters = append(r.Teleporters, t)
		})
	}
	r.outside(n)
}
