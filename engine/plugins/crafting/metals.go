package crafting

import (
	"errors"
	"fmt"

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

func (ws *workshop) askForge(by *world.Mobile, pile *world.Item, ore Ore) {
	by.Client().Target(world.Aim{Prompt: "At which forge will you smelt it?", Range: world.ReachRange, Ground: true}, func(t world.Target, err error) {
		if err == nil {
			by.Tell(ws.smelt(by, pile, ore, t))
		}
	}, world.Tie{To: pile})
}

// smelt returns what to tell the miner.
func (ws *workshop) smelt(by *world.Mobile, pile *world.Item, ore Ore, at world.Target) string {
	chance, amount := ws.SmeltChance(Smelting{By: by, Pile: pile, Ore: ore}), pile.Amount()
	switch {
	case by.Dead():
		return "You are dead, and cannot do that."
	case !forge().picked(by, at):
		return "That is not a forge."
	case !pile.Movable() || !pile.Within(by.Backpack()) && pile.Place().Map() == nil:
		return "The ore must be in your backpack, or loose on the ground."
	case chance <= 0:
		return "You have no idea how to smelt this ore."
	}
	skills.Disturb(by)
	by.PlaySound(0x2B)
	if !skills.Try(by, uo.Mining, chance) {
		_ = pile.SetAmount(amount / 2) // any pile can shrink
		return "You burn away the impurities, and are left with less ore."
	}
	if _, err := goods.Turn(by, pile, amount, goods.Lot{Kind: ore.Ingot, Amount: 2 * amount}); err != nil {
		return "Your backpack cannot hold the ingots."
	}
	return fmt.Sprintf("You smelt the ore into %d ingots.", 2*amount)
}
