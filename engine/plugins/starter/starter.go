// Package starter gives each new character clothes, a backpack and gold.
//
// Its section of the settings is [starter], with the key gold.
package starter

import (
	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Name is the plugin's name, for another's Needs.
const Name = "starter"

type settings struct {
	Gold int `help:"The coins in a new character's backpack." min:"0" max:"60000"`
}

// Plugin returns the plugin. It needs [goods.Plugin].
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{goods.Name}, Configure: func(s *engine.Setup) error {
		set := settings{Gold: 1000}
		// It goes first, so that other plugins find a backpack to put their gifts in.
		world.OnPriority(s.World(), -1, func(e *world.CharacterCreated) {
			if err := equip(e, set.Gold); err != nil {
				e.Mobile.World().Logger().Error("a new character lacks some of its kit", "character", e.Name, "error", err)
			}
		})
		return engine.LoadSettings(s, &set)
	}}
}

type garment struct {
	kind string
	hue  uo.Hue
}

func equip(e *world.CharacterCreated, gold int) error {
	m, w := e.Mobile, e.Mobile.World()
	clothes := []garment{{"clothing.shirt", e.ShirtHue}, {"clothing.long_pants", e.PantsHue}, {"clothing.shoes", 0}}
	switch {
	case e.Race == uo.Gargoyle: // whose body the others do not fit
		clothes = []garment{{"clothing.robe", e.ShirtHue}}
	case e.Female:
		clothes[1].kind = "clothing.skirt"
	}
	for _, g := range append(clothes, garment{kind: goods.Backpack}) {
		it, err := w.NewItem(g.kind, 1, world.WornBy(m))
		if err != nil {
			return err
		}
		it.SetHue(g.hue)
	}
	if gold == 0 {
		return nil
	}
	_, err := w.NewItem(goods.Gold, gold, world.Inside(m.Backpack()).Overfill())
	return err
}
