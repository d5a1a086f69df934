package importer

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/importer/internal/format"
	"github.com/uokit/uokit/engine/world"
)

// A placing is a decoration on one map.
type placing struct {
	*format.Decoration
	design *design
	file   *file
	on     *world.Map
	why    string // it is skipped
}

// mark is the same for a sign whether that comes from a file of signs or of decorations.
func (d *placing) mark() mark {
	return markOf("decoration", d.on, d.At, fmt.Sprintf("%s|%d", strings.TrimPrefix(fold(d.Type), "localized"), uint16(d.Graphic)))
}

func (p *plan) addDecorations(files []file) {
	var all []*placing
	designs := map[*format.Look]*design{}
	for i := range files {
		f := &files[i]
		for i := range f.Decorations {
			given := &f.Decorations[i]
			if designs[given.Look] == nil {
				designs[given.Look] = designOf(p.names, *given.Look)
			}
			for _, name := range f.mapsOf(given.Spot) {
				d := &placing{Decoration: given, design: designs[given.Look], file: f}
				d.on, d.why = p.admitDecoration(d, name)
				all = append(all, d)
			}
		}
	}
	p.claimDoorways(all)
	for _, d := range all {
		p.addDecoration(d)
	}
}

func (p *plan) admitDecoration(d *placing, mapName string) (on *world.Map, why string) {
	on, why = p.locate(mapName, d.At)
	if d.design.kind == nil && why == "" {
		why = p.lacks(decorations.StaticKind, decorations.Name)
	}
	if d.design.leads && why == "" {
		_, why = p.locate(cmp.Or(d.ToMap, mapName), *d.To)
	}
	if a := d.design.addon; a != nil {
		for _, piece := range a.pieces {
			_, off := p.locate(mapName, d.At.Add(piece.Offset))
			if why = cmp.Or(why, off); why == "" && piece.Kind != "" && p.w.ItemKind(piece.Kind) == nil {
				why = fmt.Sprintf("an add-on with a piece of the kind %s, which the shard lacks", piece.Kind)
			}
		}
	}
	return on, cmp.Or(why, d.design.unfit)
}

func (p *plan) addDecoration(d *placing) {
	if p.decide(*d.file, d.Record, d.mark(), d.why) != isNew {
		return
	}
	at := d.file.at(d.Line)
	if d.design.placeholder() {
		p.tally.keep(d.Sort, "the decoration "+d.design.unknown, at)
	}
	if kind := d.design.kind; kind != nil && kind.ID == fixtures.MoongateKind {
		p.landmarks[landmark{tileOf(d.on, d.At), kind.ID}] = true
	}
	for _, text := range d.design.lost {
		p.tally.note(Ignored, text, at)
	}
	p.addItems(at, func(made *batch) error { return d.design.build(world.Ground(d.on, d.At), made) })
}
