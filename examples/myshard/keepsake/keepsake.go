// Package keepsake is a sample plugin, to change or to delete. It gives each new
// character a lucky stone, which remembers how often it has been rubbed.
package keepsake

import (
	"fmt"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/starter"
	"github.com/uokit/uokit/engine/world"
)

//go:generate go tool github.com/uokit/uokit/gen

// Stone is the ID of the kind. Saves hold it, so it must not change.
const Stone = "keepsake.stone"

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{
		Name:      "keepsake",
		After:     []string{starter.Name}, // which gives out the backpack
		Parts:     savedParts(),           // generated
		Configure: configure,
	}
}

func configure(s *engine.Setup) error {
	s.Item(world.ItemKind{
		ID: Stone, Name: "lucky stone", Graphic: 0x1363, Weight: 1,
		Parts: func() []world.Part { return []world.Part{&Luck{}} },
	})

	w := s.World()
	world.On(w, func(e *world.CharacterCreated) {
		if _, err := w.NewItem(Stone, 1, world.CarriedBy(e.Mobile)); err != nil {
			w.Logger().Warn("a new character got no stone", "error", err)
		}
	})
	return nil
}

// Luck is the saved state of one stone. After changing its fields, run
// go generate ./... and, if it says so, raise the version below.
//
//uokit:saved keepsake.luck v1
type Luck struct {
	world.ItemPart
	rubs int `save:"tooltip,access=gm"`
}

// OnUse answers a double click.
func (l *Luck) OnUse(e *world.Use) {
	l.setRubs(l.rubs + 1) // generated: it records the change for the next commit
	e.By.Tell("You rub the stone, and feel lucky.")
}

// OnTooltip adds a line to the stone's tooltip.
func (l *Luck) OnTooltip(t *world.Tooltip) {
	t.Text(fmt.Sprintf("Times rubbed: %d", l.rubs))
}
