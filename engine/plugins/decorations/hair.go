package decorations

import (
	"errors"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/uo"
)

// hairDye is the trait of a kind that is used up to colour one's hair and beard: the colours that it offers.
type hairDye []hairColour

type hairColour struct {
	Name string
	Hue  uo.Hue
}

func (d hairDye) Check() error {
	if len(d) == 0 {
		return errors.New("it needs a colour")
	}
	return nil
}

func (d hairDye) Hooks() []world.Hook { return []world.Hook{world.Handle(d.use)} }

func (d hairDye) use(e *world.Use) {
	by, it := e.By, e.Target.(*world.Item)
	dye := act.Action{Name: "decorations.dye_hair", Tool: it, Spends: it, Check: func() error {
		if by.Hair().Graphic == 0 && by.Beard().Graphic == 0 {
			return world.Denied("You have no hair to dye.")
		}
		return nil
	}}
	if !act.Allow(by, dye) {
		return
	}
	var buttons []gump.Widget
	for _, c := range d {
		buttons = append(buttons, gump.Button(c.Name, func(*gump.Reply) {
			act.Do(by, dye, func() error {
				by.SetHair(world.Hair{Graphic: by.Hair().Graphic, Hue: c.Hue})
				by.SetBeard(world.Hair{Graphic: by.Beard().Graphic, Hue: c.Hue})
				by.PlaySound(0x4E)
				return nil
			})
		}))
	}
	by.Client().ShowGump(gump.Dialog("Hair dye", buttons...), world.Tie{To: it})
}
