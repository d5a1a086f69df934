package crafting

import (
	"errors"
	"fmt"

	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const (
	ingotsAnOre          = 2
	smeltSound  uo.Sound = 0x2B
)

// Ore is the trait of a kind of item that a miner smelts at a forge. Each gives two ingots.
type Ore struct {
	Ingot      string  `refers:"item"` // a kind of item
	Difficulty float64 // in points of Mining, at which half of all tries succeed
}

// Check implements [world.Trait].
func (o Ore) Check() error {
	if o.Ingot == "" {
		return errors.New("it names no ingot")
	}
	return nil
}

func (st *state) askForge(by *world.Mobile, pile *world.Item, ore Ore) {
	smelt := act.Action{Name: "crafting.smelt", Target: pile, Alters: true}
	act.Aim(by, smelt, world.Aim{Prompt: "At which forge will you smelt it?", Range: world.ReachRange, Ground: true}, func(t world.Target) error {
		return st.smelt(by, pile, ore, t)
	})
}

func (st *state) smelt(by *world.Mobile, pile *world.Item, ore Ore, at world.Target) error {
	forge, _ := catalog.Get[Station](st.world, "forge")
	chance, amount := st.SmeltChance(Smelting{By: by, Pile: pile, Ore: ore}), pile.Amount()
	switch {
	case !forge.Picked(by, at):
		return world.Denied("That is not a forge.")
	case chance <= 0:
		return world.Denied("You have no idea how to smelt this ore.")
	}
	by.PlaySound(smeltSound)
	if !skills.Try(by, uo.Mining, chance) {
		by.Tell("You burn away the impurities, and are left with less ore.")
		return pile.SetAmount(amount / 2)
	}
	if _, err := goods.Turn(by, pile, amount, goods.Lot{Kind: ore.Ingot, Amount: ingotsAnOre * amount}); err != nil {
		return world.Denied("Your backpack cannot hold the ingots.")
	}
	by.Tell(fmt.Sprintf("You smelt the ore into %d ingots.", ingotsAnOre*amount))
	return nil
}
