package magic

import (
	"cmp"
	"strings"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/murders"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const blocked = "That place is blocked."

func travelSpells() []Spell {
	return []Spell{
		{
			ID: "teleport", Circle: 3, Mantra: "Rel Por", Reagents: []string{moss, mandrake}, Aim: Ground, Sound: 0x1FE, Graphic: 0x3728,
			Check: func(c *Casting) error {
				at, ok := c.footing(c.Target.At)
				if !ok {
					return world.Denied(blocked)
				}
				c.Target = world.Target{Map: c.Target.Map, At: at}
				return travel.Check(c.By, travel.Teleport, travel.Spot{Map: c.Target.Map, At: at})
			},
			Effect: func(c *Casting) { c.By.Explain(c.By.Teleport(c.Target.Map, c.Target.At)) },
		},
		{
			ID: "recall", Circle: 4, Mantra: "Kal Ort Por", Reagents: []string{pearl, moss, mandrake}, Aim: Item, Sound: 0x1FC,
			Check: func(c *Casting) error {
				_, err := landing(c)
				return err
			},
			Effect: func(c *Casting) {
				spot, err := landing(c)
				if err == nil {
					err = travel.Go(c.By, spot)
					c.By.PlaySound(0x1FC)
				}
				c.By.Explain(err)
			},
		},
		{
			ID: "mark", Circle: 6, Mantra: "Kal Por Ylem", Reagents: []string{pearl, moss, mandrake}, Aim: Item, Sound: 0x1FA,
			Check: func(c *Casting) error {
				if it := c.Target.Item(); world.PartOf[*marking](it) == nil || !it.Within(c.By.Backpack()) {
					return world.Denied("You can only mark a rune in your backpack.")
				}
				return travel.Check(c.By, travel.Mark, here(c.By))
			},
			Effect: func(c *Casting) { world.PartOf[*marking](c.Target.Item()).mark(c.By) },
		},
	}
}

func here(m *world.Mobile) travel.Spot { return travel.Spot{Map: m.Map(), At: m.Position()} }

// landing returns where a recall would lead, if the caster may go there.
func landing(c *Casting) (travel.Spot, error) {
	spot, ok := travel.DestinationOf(c.Target.Item())
	switch {
	case !ok:
		return spot, world.Denied("That leads nowhere.")
	case combat.IsCriminal(c.By):
		return spot, world.Denied("A criminal cannot escape so easily.")
	case spot.Map != c.By.Map() && spot.Map.Spec().Facet != uo.Felucca && c.By.Access() == world.AccessPlayer && murders.IsMurderer(c.By):
		return spot, world.Denied("Murderers cannot go there.")
	}
	at, ok := spot.Map.StandingPoint(spot.At)
	if !ok || !sameFloor(at, spot.At) || c.ether.walled(spot.Map, at) {
		return spot, world.Denied(blocked)
	}
	if err := travel.Check(c.By, travel.Leave, here(c.By)); err != nil {
		return spot, err
	}
	spot.At = at
	return spot, travel.Check(c.By, travel.Arrive, spot)
}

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

func runeKind() world.ItemKind {
	return world.ItemKind{
		ID: "magic.rune", Name: "recall rune", Graphic: 0x1F14, Weight: 1,
		Parts: func() []world.Part { return []world.Part{new(marking)} },
	}
}

func (r *marking) mark(by *world.Mobile) {
	r.setMapName(by.Map().String())
	r.setAt(by.Position())
	if r.setLabel(""); by.Region() != nil {
		r.setLabel(by.Region().String())
	}
}

func (r *marking) OnDestination(e *travel.Destination) {
	e.Spot = travel.Spot{Map: r.World().Map(r.mapName), At: r.at}
}

func (r *marking) OnTooltip(t *world.Tooltip) {
	if r.mapName != "" {
		t.Text("for " + cmp.Or(r.label, "an unknown place") + " (" + r.mapName + ")")
	}
}

func (r *marking) OnUse(e *world.Use) {
	by := e.By
	switch {
	case !r.Item().Within(by.Backpack()):
		by.Tell("The rune must be in your backpack.")
	case r.mapName == "":
		by.Tell("That rune is not yet marked.")
	default:
		by.Client().Prompt("What will you call this place?", func(text string, err error) {
			if label := []rune(strings.TrimSpace(text)); err == nil {
				r.setLabel(string(label[:min(len(label), labelLength)]))
			}
		}, world.Tie{To: r.Item(), Carried: true})
	}
}
