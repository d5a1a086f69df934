package decorations

import (
	"errors"
	"fmt"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/uo"
)

// Picker is the trait of a deed that is exchanged for one item, which the player picks by its picture.
type Picker struct {
	Kinds []string `catalog:",bare" refers:"item"` // one that no plugin registers is left out
}

// Check implements [world.Trait].
func (p Picker) Check() error {
	if len(p.Kinds) == 0 {
		return errors.New("it needs Kinds")
	}
	return nil
}

// Parts implements [world.StatefulTrait].
func (Picker) Parts() []world.Part { return []world.Part{new(voucher)} }

//uokit:saved decorations.voucher v1
type voucher struct{ world.ItemPart }

func (v *voucher) OnUse(e *world.Use) {
	m, deed := e.By, v.Item()
	redeem := act.Action{Name: "decorations.redeem", Target: deed, Packed: true, Stealthy: true}
	if !act.Allow(m, redeem) {
		return
	}
	picker, _ := world.TraitOf[Picker](deed)
	var rows []gump.Widget
	for _, id := range picker.Kinds {
		if k := m.World().ItemKind(id); k != nil {
			rows = append(rows, option(fmt.Sprintf("%d. %s", len(rows)+1, k.Name), k.Graphic, k.Hue, func() {
				act.Do(m, redeem, func() error {
					_, err := m.World().NewItem(id, 1, world.CarriedBy(m))
					if err == nil {
						err = deed.SetAmount(deed.Amount() - 1)
					}
					return err
				})
			}))
		}
	}
	list := gump.List[gump.Widget]{
		Title: "Choose one", Items: rows, PerPage: 5, Below: gump.Button("Cancel", nil),
		Row: func(_ int, row gump.Widget) gump.Widget { return row },
	}
	m.Client().ShowGump(list.Gump(), act.Tie(m, redeem))
}

// option is a row with a button and a picture.
func option(label string, g uo.Graphic, hue uo.Hue, choose func()) gump.Widget {
	return gump.Row(gump.Button(label, func(*gump.Reply) { choose() }), gump.Box(60, 64, gump.Item(g, hue)))
}
