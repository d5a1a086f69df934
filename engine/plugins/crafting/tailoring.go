package crafting

import (
	"fmt"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const cloth = "supply.cloth"

func addTailoring(s *engine.Setup) {
	s.EditItem("tool.scissors", func(k *world.ItemKind) { k.Hooks = append(k.Hooks, world.Handle(askCloth)) })
	AddTrade(s, Trade{Skill: uo.Tailoring, Sound: 0x248, Floor: 0.5}, "tool.sewing_kit")
	add := func(material, category, prefix string, lines ...line) {
		Add(s, page(uo.Tailoring, 25, material, category, prefix, lines...)...)
	}
	add(cloth, "Clothes", "clothing.",
		line{"doublet", 0, 8}, line{"tunic", 0, 12}, line{"plain_dress", 12.4, 10}, line{"shirt", 20.7, 8},
		line{"fancy_shirt", 24.8, 8}, line{"cloak", 41.4, 14}, line{"robe", 53.9, 16},
	)
	add(cloth, "Legwear", "clothing.", line{"kilt", 20.7, 8}, line{"long_pants", 24.8, 8}, line{"skirt", 29, 10})
	add(cloth, "Hats", "clothing.", line{"bandana", 0, 2}, line{"straw_hat", 6.2, 10}, line{"cap", 6.2, 11}, line{"floppy_hat", 6.2, 11}, line{"wizard_hat", 7.2, 15})
	add("supply.hide", "Footwear", "clothing.", line{"sandals", 12.4, 4}, line{"shoes", 16.5, 6}, line{"boots", 33.1, 8}, line{"thigh_boots", 41.4, 10})
	add("supply.hide", "Leather", "armour.leather_",
		line{"cap", 6.2, 2}, line{"gloves", 51.8, 3}, line{"gorget", 53.9, 4}, line{"arms", 53.9, 4}, line{"legs", 66.3, 10}, line{"chest", 70.5, 12},
	)
	add("supply.hide", "Studded", "armour.studded_",
		line{"gorget", 78.8, 6}, line{"gloves", 82.9, 8}, line{"arms", 87.1, 10}, line{"legs", 91.2, 12}, line{"chest", 94, 14},
	)
}

// askCloth has scissors cut a pile of cloth into as many bandages.
func askCloth(e *world.Use) {
	by, cut := e.By, act.Action{Name: "crafting.cut", With: e.Target.(*world.Item), Packed: true}
	act.Aim(by, cut, world.Aim{Prompt: "What will you cut?"}, func(t world.Target) error {
		pile := t.Item()
		if pile == nil || !pile.Is(cloth) {
			return world.Denied("Scissors cut cloth.")
		}
		amount := pile.Amount()
		_, err := goods.Turn(by, pile, amount, goods.Lot{Kind: "supply.bandage", Amount: amount})
		if err == nil {
			by.PlaySound(0x248)
			by.Tell(fmt.Sprintf("You cut the cloth into %d bandages.", amount))
		}
		return err
	})
}
