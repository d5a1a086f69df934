// Package disguise has two guises that lie one over the other: a kit that changes a name and
// hair for two hours, and a mask that gives an orc's body for as long as it is worn. Neither
// touches the character underneath. To play with them, list disguise.Plugin() in a shard's main.
package disguise

import (
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const source = "disguise.kit"

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: "disguise", Includes: []engine.Plugin{act.Plugin(), effects.Plugin()}, Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{
			ID: "disguise.kit", Name: "disguise kit", Graphic: 0x0E05, Weight: 1, Hooks: []world.Hook{world.Handle(useKit)},
		}, world.ItemKind{
			ID: "disguise.mask", Name: "orc mask", Graphic: 0x141B, Weight: 2, Layer: uo.LayerHead,
			Traits: []world.Trait{effects.Worn{Guise: world.Guise{Name: "an orc", Body: 0x11}}},
		})
		return nil
	}}
}

// useKit puts the disguise on, or washes it off.
func useKit(e *world.Use) {
	by := e.By
	by.Explain(act.Begin(by, act.Action{
		Name: "disguise.apply", Tool: e.Target.(*world.Item), Takes: 5 * time.Second, Stealthy: true,
		Then: func() error {
			if effects.Has(by, source) {
				effects.Lift(by, source)
				return nil
			}
			effects.Lay(by, effects.Effect{
				Source: source, Duration: 2 * time.Hour, OutlastsDeath: true,
				Guise: world.Guise{Name: "a stranger", Hair: &world.Hair{Graphic: 0x2044, Hue: 0x455}, Beard: &world.Hair{}},
			})
			return nil
		},
	}))
}
