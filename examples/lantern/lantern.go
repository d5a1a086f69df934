// Package lantern is a magic item: saved state with a timer, a tooltip and a
// migration. To play with it, list lantern.Plugin() in a shard's main.
package lantern

import (
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/cliloc"
)

//go:generate go tool github.com/uokit/uokit/gen

const (
	unlit, lit = 0x0A25, 0x0A22
	burnTime   = 10 * time.Minute
)

// Fuel makes an item burn for a while each time that it is used.
//
//uokit:saved lantern.fuel v2
type Fuel struct {
	world.ItemPart
	oil     time.Duration           `save:"allow=notBelowEmpty,tooltip,access=gm"`
	burn    world.Timer             `save:"fire=burnOut"` // downtime does not consume it
	lighter world.Ref[world.Mobile] `save:"tooltip"`      // Get returns nil once that mobile is deleted
}

// The first release counted charges, of ten minutes each.
func migrateFuelV1(old *fuelV1, next *fuelV2) { next.oil = time.Duration(old.charges) * burnTime }

func (*Fuel) notBelowEmpty(oil time.Duration) (time.Duration, bool) { return max(oil, 0), true }

// OnUse lights the lantern.
func (f *Fuel) OnUse(e *world.Use) {
	switch {
	case f.burn.Running():
		e.Deny("It is lit already.")
	case f.oil == 0:
		e.Deny("It has no oil left.")
	default:
		f.startBurn(min(f.oil, burnTime))
		f.setOil(f.oil - burnTime) // asks the hook, records the change and refreshes the tooltip
		f.setLighter(e.By)
		f.Item().SetGraphic(lit)
	}
}

func (f *Fuel) burnOut() {
	if m := f.lighter.Get(); m != nil {
		m.Tell("Your lantern goes out.")
	}
	f.setLighter(nil)
	f.Item().SetGraphic(unlit)
}

// OnTooltip shows what is left.
func (f *Fuel) OnTooltip(t *world.Tooltip) {
	t.Text("Minutes of oil: ", cliloc.Int(int(f.oil.Minutes())))
	if m := f.lighter.Get(); m != nil {
		t.Text("Lit by " + m.Name())
	}
}

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: "lantern", Parts: savedParts(), Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{ID: "lantern.brass", Name: "lantern", Graphic: unlit, Weight: 2, Parts: func() []world.Part {
			return []world.Part{&Fuel{oil: 15 * time.Minute}}
		}})
		return nil
	}}
}
