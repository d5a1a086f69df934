package importer

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/importer/internal/format"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/world"
)

func (p *plan) addDecorations(f file) {
	var (
		last *format.Look
		d    design
	)
	for _, given := range f.Decorations {
		if last == nil || *last != given.Look { // most share the one before's
			last, d = &given.Look, designOf(p.names, given.Look)
		}
		for _, name := range f.mapsOf(given.Spot) {
			p.addDecoration(f, given, d, name)
		}
	}
}

func (p *plan) addDecoration(f file, given format.Decoration, d design, mapName string) {
	on, why := p.locate(mapName, given.At)
	if d.kind == nil && why == "" {
		why = p.lacks(decorations.StaticKind, decorations.Name)
	}
	if d.leads && why == "" {
		_, why = p.locate(cmp.Or(d.ToMap, mapName), *d.To)
	}
	// A sign is the same one whether it comes from a file of signs or of decorations.
	identity := fmt.Sprintf("%s|%d", strings.TrimPrefix(fold(given.Type), "localized"), uint16(given.Graphic))
	if p.decide(f, given.Record, markOf("decoration", on, given.At, identity), why) != isNew {
		return
	}
	at := f.at(given.Line)
	if d.kind == nil {
		p.tally.keep(given.Sort, "the decoration "+d.unknown, at)
	}
	for _, text := range d.lost {
		p.tally.note(Ignored, text, at)
	}
	p.addItem(at, func() (*world.Item, error) { return d.build(world.Ground(on, given.At)) })
}

// A design is how a decoration is made in a world.
type design struct {
	format.Look
	kind    *world.ItemKind // nil for a placeholder
	unknown string          // why there is no kind
	lost    []string        // what the kind cannot take

	amount int
	facing *fixtures.Facing // of a door
	light  bool
	toMap  *world.Map
	leads  bool
}

func designOf(n *names, look format.Look) design {
	d := design{Look: look, amount: 1}
	id, why := n.item(look.Type, look.Graphic)
	if id == decorations.StaticKind && look.Label != 0 && n.w.ItemKind(fixtures.SignKind) != nil {
		id = fixtures.SignKind
	}
	if d.kind, d.unknown = n.w.ItemKind(id), why; d.kind == nil {
		return d
	}
	takes := func(given, can bool, key string) bool {
		if given && !can {
			d.lost = append(d.lost, fmt.Sprintf("%q of a decoration of the kind %s", key, id))
		}
		return given && can
	}
	if takes(look.Amount > 1, d.kind.Stackable && look.Amount <= world.MaxAmount, "Amount") {
		d.amount = look.Amount
	}
	_, door := world.TraitIn[fixtures.Door](d.kind.Traits)
	facing, named := facingOf(look, d.kind)
	if takes(look.Facing != "", door && named, "Facing"); door {
		d.facing = &facing
	}
	_, d.light = world.TraitIn[decorations.Light](d.kind.Traits)
	takes(look.Unlit, d.light, "Unlit")
	takes(look.Label != 0, id == fixtures.SignKind, "LabelNumber")
	_, teleports := world.TraitIn[fixtures.Teleporter](d.kind.Traits)
	d.toMap = findMap(n.w, look.ToMap)
	d.leads = takes(look.To != nil, teleports && (look.ToMap == "" || d.toMap != nil), "PointDest")
	takes(look.ToMap != "", d.leads, "MapDestination")
	if id == "healing.ankh" {
		d.lost = append(d.lost, "the second tile of an ankh")
	}
	return d
}

// facingOf goes by the name or, if that is none of the eight, by the graphic.
func facingOf(look format.Look, door *world.ItemKind) (f fixtures.Facing, named bool) {
	for f = range fixtures.NorthCW + 1 {
		if strings.EqualFold(f.String(), look.Facing) {
			return f, true
		}
	}
	if n := int(look.Graphic) - int(door.Graphic); n >= 0 && n/2 <= int(fixtures.NorthCW) {
		return fixtures.Facing(n / 2), false
	}
	return fixtures.WestCW, false
}

// build may return an item with its error.
func (d design) build(at world.Place) (it *world.Item, err error) {
	w := at.Map().World()
	switch {
	case d.kind == nil:
		return newStandIn(d.Look, at)
	case d.kind.ID == fixtures.SignKind && d.Label != 0:
		it, err = fixtures.NewSign(w, d.Graphic, fmt.Sprintf("#%d", d.Label), at)
	case d.kind.ID == fixtures.SignKind:
		it, err = fixtures.NewSign(w, d.Graphic, d.Name, at)
	case d.facing != nil:
		it, err = fixtures.NewDoor(w, d.kind.ID, *d.facing, at)
	default:
		it, err = w.NewItem(d.kind.ID, d.amount, at)
	}
	if err != nil {
		return nil, err
	}
	if d.light {
		decorations.FixLight(it, !d.Unlit)
	}
	if d.facing == nil { // a door's follows from its facing
		it.SetGraphic(cmp.Or(d.Graphic, it.Graphic()))
	}
	if d.Name != "" && d.kind.ID != fixtures.SignKind {
		it.SetName(d.Name)
	}
	it.SetHue(cmp.Or(d.Hue, it.Hue()))
	it.SetMovable(false)
	if d.leads {
		err = fixtures.SetDestination(it, travel.Spot{Map: d.toMap, At: *d.To})
	}
	return it, err
}
