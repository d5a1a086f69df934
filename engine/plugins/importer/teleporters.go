package importer

import (
	"cmp"
	"image"
	"slices"

	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/importer/internal/format"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/world"
)

// A pad is a teleporter on one map.
type pad struct {
	format.Teleporter
	file   file
	on, to *world.Map
	why    string // it is skipped
}

func (t *pad) mark() mark { return markOf("teleporter", t.on, t.From.At, "") }

// addTeleporters lets the last of those on one spot count, as the old servers do.
func (p *plan) addTeleporters(files []file) {
	type tile struct {
		on *world.Map
		image.Point
	}
	var pads []*pad
	for _, f := range files {
		for _, t := range f.Teleporters {
			for _, name := range f.mapsOf(t.From) {
				on, here := p.locate(name, t.From.At)
				to, there := p.locate(cmp.Or(t.To.Map, name), t.To.At)
				pads = append(pads, &pad{t, f, on, to, cmp.Or(here, there, p.lacks(fixtures.TeleporterKind, fixtures.Name))})
			}
		}
	}
	const sameFloor = 12
	winners, beaten := map[tile][]*pad{}, map[*pad]*pad{}
	for _, t := range slices.Backward(pads) {
		at := tile{t.on, image.Pt(t.From.At.X, t.From.At.Y)}
		near := func(later *pad) bool {
			return max(later.From.At.Z-t.From.At.Z, t.From.At.Z-later.From.At.Z) <= sameFloor
		}
		if i := slices.IndexFunc(winners[at], near); i >= 0 && t.why == "" {
			beaten[t] = winners[at][i]
		} else if t.why == "" {
			winners[at] = append(winners[at], t)
		}
	}
	for _, t := range pads {
		switch later := beaten[t]; {
		case later == nil:
			p.addTeleporter(t)
		case later.to == t.to && later.To.At == t.To.At:
			p.tally.row(t.Sort).Repeated++
		default:
			p.tally.skip(t.Sort, "a teleporter that a later one on its spot replaces", t.file.at(t.Line))
		}
	}
	for t := range beaten { // so that its file alone, in a later run, does not put it beside the other
		if !p.ledger.old[t.mark()] {
			p.ledger.fresh[t.mark()] = true
		}
	}
}

func (p *plan) addTeleporter(t *pad) {
	if t.why != "" { // whatever else is on its spot
		p.tally.skip(t.Sort, t.why, t.file.at(t.Line))
	} else if p.decide(t.file, t.Record, t.mark(), "") == isNew {
		p.addItem(t.file.at(t.Line), func() (*world.Item, error) {
			it, err := p.w.NewItem(fixtures.TeleporterKind, 1, world.Ground(t.on, t.From.At))
			if err != nil {
				return nil, err
			}
			it.SetGraphic(t.Graphic)
			return it, fixtures.SetDestination(it, travel.Spot{Map: t.to, At: t.To.At})
		})
	}
}
