package crafting

import (
	"errors"
	"fmt"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const ironIngot = "supply.iron_ingot"

// Ore is the trait of a kind of item that a miner smelts at a forge. Each gives two ingots.
type Ore struct {
	Ingot      string  // a kind of item
	Difficulty float64 // in points of Mining, at which half of all tries succeed
}

// Check implements [world.Trait].
func (o Ore) Check() error {
	if o.Ingot == "" {
		return errors.New("it names no ingot")
	}
	return nil
}

func metals() (kinds []world.ItemKind) {
	add := func(id string, graphic uo.Graphic, weight float64, hue uo.Hue, trait world.Trait) {
		k := kind(id, graphic, weight)
		k.Stackable, k.Hue, k.Traits = true, hue, []world.Trait{trait}
		kinds = append(kinds, k)
	}
	add("supply.iron_ore", 0x19B9, 12, 0, Ore{Ingot: ironIngot, Difficulty: 25})
	for i, metal := range []struct {
		name  string
		hue   uo.Hue
		skill float64
	}{
		{"dull_copper", 0x973, 65}, {"shadow_iron", 0x966, 70}, {"copper", 0x96D, 75}, {"bronze", 0x972, 80},
		{"gold", 0x8A5, 85}, {"agapite", 0x979, 90}, {"verite", 0x89F, 95}, {"valorite", 0x8AB, 99},
	} {
		id := "supply." + metal.name
		add(id+"_ore", 0x19B9, 12, metal.hue, Ore{Ingot: id + "_ingot", Difficulty: metal.skill})
		add(id+"_ingot", 0x1BF2, 0.1, metal.hue, Material{For: ironIngot, MinSkill: metal.skill, Bonus: 5 * (i + 1)})
	}
	return kinds
}

func (st *state) askForge(by *world.Mobile, pile *world.Item, ore Ore) {
	smelt := act.Action{Name: "crafting.smelt", Target: pile, Alters: true}
	act.Aim(by, smelt, world.Aim{Prompt: "At which forge will you smelt it?", Range: world.ReachRange, Ground: true}, func(t world.Target) error {
		return st.smelt(by, pile, ore, t)
	})
}

func (st *state) smelt(by *world.Mobile, pile *world.Item, ore Ore, at world.Target) error {
	chance, amount := st.SmeltChance(Smelting{By: by, Pile: pile, Ore: ore}), pile.Amount()
	switch {
	case !forge().picked(by, at):
		return world.Denied("That is not a forge.")
	case chance <= 0:
		return world.Denied("You have no idea how to smelt this ore.")
	}
	by.PlaySound(0x2B)
	if !skills.Try(by, uo.Mining, chance) {
		by.Tell("You burn away the impurities, and are left with less ore.")
		return pile.SetAmount(amount / 2)
	}
	if _, err := goods.Turn(by, pile, amount, goods.Lot{Kind: ore.Ingot, Amount: 2 * amount}); err != nil {
		return world.Denied("Your backpack cannot hold the ingots.")
	}
	by.Tell(fmt.Sprintf("You smelt the ore into %d ingots.", 2*amount))
	return nil
}
