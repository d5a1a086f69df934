package magic

import (
	"cmp"
	"strings"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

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

func (r *marking) mark(by *world.Mobile) {
	r.setMapName(by.Map().String())
	r.setAt(by.Position())
	r.setLabel("")
	if by.Region() != nil {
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
	by, rename := e.By, act.Action{Name: "magic.label", Target: r.Item(), Packed: true, Stealthy: true, WhileFrozen: true}
	switch {
	case !act.Allow(by, rename):
	case r.mapName == "":
		by.Tell("That rune is not yet marked.")
	default:
		by.Client().Prompt("What will you call this place?", func(text string, err error) {
			if label := []rune(strings.TrimSpace(text)); err == nil {
				act.Do(by, rename, func() error { r.setLabel(string(label[:min(len(label), labelLength)])); return nil })
			}
		})
	}
}
