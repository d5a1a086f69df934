package crafting

import (
	"fmt"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
)

const cloth, bandage = "supply.cloth", "supply.bandage"

// askCloth has scissors cut a pile of cloth into as many bandages.
func askCloth(e *world.Use) {
	by, cut := e.By, act.Action{Name: "crafting.cut", With: e.Target.(*world.Item), Packed: true}
	act.Aim(by, cut, world.Aim{Prompt: "What will you cut?"}, func(t world.Target) error {
		pile := t.Item()
		if pile == nil || !pile.Is(cloth) {
			return world.Denied("Scissors cut cloth.")
		}
		amount := pile.Amount()
		_, err := goods.Turn(by, pile, amount, goods.Lot{Kind: bandage, Amount: amount})
		if err == nil {
			by.PlaySound(0x248)
			by.Tell(fmt.Sprintf("You cut the cloth into %d bandages.", amount))
		}
		return err
	})
}
