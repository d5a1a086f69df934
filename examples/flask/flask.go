// Package flask has a healing flask, which slowly fills again.
package flask

import (
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/cliloc"
)

//go:generate go tool github.com/uokit/uokit/gen

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: "flask", Parts: savedParts(), Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{
			ID: "flask.healing", Name: "healing flask", Graphic: 0x0F0C, Weight: 1,
			Parts: func() []world.Part { return []world.Part{&tonic{sips: full}} },
		})
		return nil
	}}
}

const full = 2

//uokit:saved flask.tonic v1
type tonic struct {
	world.ItemPart
	sips int         `save:"tooltip,access=gm"`
	wait world.Timer `save:"fire=refill"`
}

func (t *tonic) OnUse(e *world.Use) {
	if t.sips <= 0 {
		e.Deny("The flask is empty.")
		return
	}
	combat.Heal(e.By, 10)
	t.setSips(t.sips - 1)
	t.startWait(time.Hour)
}

func (t *tonic) refill() { t.setSips(full) }

func (t *tonic) OnTooltip(tip *world.Tooltip) { tip.Text("Sips: ", cliloc.Int(t.sips)) }
