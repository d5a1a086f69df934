package importer

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/importer/internal/format"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A tile is a column of one map.
type tile struct {
	on *world.Map
	image.Point
}

func tileOf(on *world.Map, at uo.Point) tile { return tile{on, image.Pt(at.X, at.Y)} }

// A pad is a teleporter on one map.
type pad struct {
	format.Teleporter
	file   file
	on, to *world.Map
	terms  fixtures.Terms
	why    string // it is skipped
}

func (t *pad) mark() mark { return markOf("teleporter", t.on, t.From.At, "") }

// addTeleporters lets the last of those on one spot count, as the old servers do.
func (p *plan) addTeleporters(files []file) {
	var pads []*pad
	for _, f := range files {
		for _, t := range f.Teleporters {
			terms, why := termsOf(t.Terms)
			for _, name := range f.mapsOf(t.From) {
				on, here := p.locate(name, t.From.At)
				to, there := p.locate(cmp.Or(t.To.Map, name), t.To.At)
				pads = append(pads, &pad{t, f, on, to, terms, cmp.Or(here, there, why, p.lacks(fixtures.TeleporterKind, fixtures.Name))})
			}
		}
	}
	const sameFloor = 12
	winners, beaten := map[tile][]*pad{}, map[*pad]*pad{}
	for _, t := range slices.Backward(pads) {
		at := tileOf(t.on, t.From.At)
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
			return it, lead(it, travel.Spot{Map: t.to, At: t.To.At}, t.terms)
		})
	}
}

func lead(it *world.Item, to travel.Spot, terms fixtures.Terms) error {
	return errors.Join(fixtures.SetDestination(it, to), fixtures.SetTerms(it, terms))
}

// termsOf also returns why a teleporter must be skipped, if it would take those whom it should not.
func termsOf(t format.Terms) (terms fixtures.Terms, why string) {
	terms = fixtures.Terms{
		Word: t.Word, Range: t.Range, Least: t.Least, Refusal: t.Refusal, Creatures: t.Creatures, Delay: t.Delay, Sound: t.Sound, Sparkles: t.Sparkles,
	}
	if t.Least > 0 {
		skill := slices.Index(strings.Fields(skillNames), fold(t.Skill))
		if skill < 0 {
			return terms, fmt.Sprintf("a teleporter that asks for the skill %.40q", t.Skill)
		}
		terms.Skill = uo.Skill(skill)
	}
	return terms, ""
}
