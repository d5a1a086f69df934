package importer

import (
	"slices"

	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/importer/internal/format"
	"github.com/uokit/uokit/engine/plugins/spawners"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// completeWorld adds what the old servers make by a command, and not from a file.
func (p *plan) completeWorld(files []file) {
	p.addFrameDoors()
	p.addMoongates()
	p.addAltars()
	lacking := func(sort string, has func(file) bool, advice string) {
		if !slices.ContainsFunc(files, has) {
			p.tally.note(Skipped, "the world's "+sort+", of which it has no file: "+advice, p.whole)
		}
	}
	lacking("teleporters", func(f file) bool {
		return slices.ContainsFunc(f.Teleporters, func(t format.Teleporter) bool { return t.From.Map != "" })
	}, "RunUO has them in its source, so import ServUO's teleporters.csv too")
	lacking("spawns", func(f file) bool {
		return f.Regions == nil && slices.ContainsFunc(f.Spawners, func(s format.Spawner) bool { return s.Map != "" })
	}, "RunUO comes with none, so import another server's Spawns too")
}

// generate counts a thing that no file has, and reports whether to make it.
func (p *plan) generate(sort string, m mark, there bool, why string) bool {
	if there {
		p.tally.row(sort).Repeated++
		return false
	}
	return p.decide(file{name: p.whole.File}, format.Record{Sort: sort}, m, why) == isNew
}

func (p *plan) addMoongates() {
	kind := p.w.ItemKind(fixtures.MoongateKind)
	if kind == nil {
		p.tally.note(Skipped, unlisted(fixtures.Name), p.whole)
		return
	}
	ring, _ := world.TraitIn[fixtures.Ring](kind.Traits)
	for _, stop := range ring.Stops {
		if spot, ok := stop.Spot(p.w); ok {
			p.addLandmark("public moongates", kind.ID, spot.Map, spot.At)
		}
	}
}

func (p *plan) addAltars() {
	for kind, altar := range catalog.ItemsWith[spawners.Altar](p.w) {
		for _, site := range altar.Sites {
			if on := p.w.Map(site.Map); on != nil {
				p.addLandmark("champion altars", kind, on, site.At)
			}
		}
	}
}

// addLandmark plans an item of a kind, unless its tile has or will have one.
func (p *plan) addLandmark(sort, kind string, on *world.Map, at uo.Point) {
	_, why := p.locate(on.String(), at)
	there := p.landmarks[landmark{tileOf(on, at), kind}]
	for it := range on.Items(at, 0) {
		there = there || it.Is(kind)
	}
	if p.generate(sort, markOf(sort, on, uo.Point{X: at.X, Y: at.Y}, ""), there, why) {
		p.addItem(p.whole, func() (*world.Item, error) { return p.w.NewItem(kind, 1, world.Ground(on, at)) })
	}
}

// A landmark is a kind on a tile.
type landmark struct {
	tile
	kind string
}
