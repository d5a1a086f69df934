package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/plugins/chests"
	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/importer/internal/format"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A design is how a decoration is made in a world. With neither a kind nor an add-on it is a placeholder.
type design struct {
	format.Look
	kind    *world.ItemKind
	addon   *addon
	unknown string   // why it is a placeholder
	unfit   string   // why it must not be made at all
	lost    []string // what it cannot take

	amount int
	glow   *uint8
	facing *fixtures.Facing // of a door
	light  bool
	fills  bool
	stocks bool
	leads  bool // to its To, on toMap
	toMap  *world.Map
	terms  fixtures.Terms
}

func (d *design) placeholder() bool { return d.kind == nil && d.addon == nil }

func designOf(n *names, look format.Look) *design {
	d := &design{Look: look, amount: 1, addon: n.addon(look.Type)}
	if shape := slices.Index(strings.Fields(lightNames), fold(look.Light)); shape >= 0 {
		d.glow = new(uint8(shape))
	} else if look.Light != "" {
		d.lost = append(d.lost, fmt.Sprintf("the light %.40q", look.Light))
	}
	if d.addon != nil {
		d.suit(n.w, &world.ItemKind{ID: d.addon.deed}) // which takes nothing
		return d
	}
	id, why := n.item(look.Type, look.Graphic)
	if id == decorations.StaticKind && look.Label != 0 && n.w.ItemKind(fixtures.SignKind) != nil {
		id = fixtures.SignKind
	}
	if d.kind, d.unknown = n.w.ItemKind(id), why; d.kind != nil {
		d.suit(n.w, d.kind)
	}
	return d
}

// suit sorts the keys into those that a kind takes, and those that are lost.
func (d *design) suit(w *world.World, kind *world.ItemKind) {
	takes := func(given, can bool, key string) bool {
		if given && !can {
			d.lost = append(d.lost, fmt.Sprintf("%q of a decoration of the kind %s", key, kind.ID))
		}
		return given && can
	}
	if takes(d.Amount > 1, kind.Stackable && d.Amount <= world.MaxAmount, "Amount") {
		d.amount = d.Amount
	}
	_, door := world.TraitIn[fixtures.Door](kind.Traits)
	facing, named := facingOf(d.Look, kind)
	if takes(d.Facing != "", door && named, "Facing"); door {
		d.facing = &facing
	}
	_, d.light = world.TraitIn[decorations.Light](kind.Traits)
	takes(d.Unlit, d.light, "Unlit")
	takes(d.Label != 0, kind.ID == fixtures.SignKind, "LabelNumber")
	d.fills = takes(d.Liquid != "", goods.CanFill(w, kind, d.Liquid), "Content")
	d.stocks = takes(d.Shop != "", chests.CanStock(w, kind, d.Shop), "ContentType")
	_, teleports := world.TraitIn[fixtures.Teleporter](kind.Traits)
	d.toMap = findMap(w, d.ToMap)
	if d.leads = takes(d.To != nil, teleports, "PointDest"); d.leads {
		if d.terms, d.unfit = termsOf(d.Terms); d.ToMap != "" && d.toMap == nil {
			d.unfit = lacksMap(d.ToMap)
		}
	}
}

// build makes it at a place on the ground.
func (d *design) build(at world.Place, made *batch) (err error) {
	switch {
	case d.addon != nil:
		err = d.addon.build(at, d.Graphic, made)
	case d.kind != nil:
		err = made.keep(d.newItem(at))
	default:
		err = made.keep(newStandIn(d.Look, at))
	}
	if err != nil {
		return err
	}
	for _, it := range *made {
		if d.Name != "" && !it.Is(fixtures.SignKind) {
			it.SetName(d.Name)
		}
		if d.glow != nil {
			it.SetGlow(*d.glow)
		}
		it.SetHue(cmp.Or(d.Hue, it.Hue()))
		it.SetMovable(false)
	}
	return nil
}

// newItem may return an item with its error.
func (d *design) newItem(at world.Place) (*world.Item, error) {
	w := at.Map().World()
	switch {
	case d.kind.ID == fixtures.SignKind && d.Label != 0:
		return fixtures.NewSign(w, d.Graphic, fmt.Sprintf("#%d", d.Label), at)
	case d.kind.ID == fixtures.SignKind:
		return fixtures.NewSign(w, d.Graphic, d.Name, at)
	case d.facing != nil: // its graphic follows from that
		return hangDoor(d.kind, *d.facing, at)
	}
	it, err := w.NewItem(d.kind.ID, d.amount, at)
	if err != nil {
		return nil, err
	}
	if d.light {
		decorations.FixLight(it, !d.Unlit)
	}
	if d.fills {
		goods.Fill(it, d.Liquid)
	}
	it.SetGraphic(cmp.Or(d.Graphic, it.Graphic()))
	if d.stocks {
		err = chests.SetShop(it, d.Shop)
	}
	if d.leads && err == nil {
		err = lead(it, travel.Spot{Map: d.toMap, At: *d.To}, d.terms)
	}
	return it, err
}

// An addon is one form of a deed, which is placed as scenery that no one can take up.
type addon struct {
	deed, name string
	pieces     []decorations.Piece
}

// build gives the graphic, unless that is zero, to a plain piece that has no offset, as the old servers do.
func (a *addon) build(at world.Place, g uo.Graphic, made *batch) error {
	for _, p := range a.pieces {
		it, err := at.Map().World().NewItem(cmp.Or(p.Kind, decorations.StaticKind), 1, world.Ground(at.Map(), at.Point().Add(p.Offset)))
		if made.keep(it, err) != nil {
			return err
		}
		if it.SetGraphic(p.Graphic); p.Kind != "" {
			continue
		}
		if it.SetName(a.name); p.Offset == (uo.Point{}) && g != 0 {
			it.SetGraphic(g)
		}
	}
	return nil
}
