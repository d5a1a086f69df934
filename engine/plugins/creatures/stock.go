package creatures

import (
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/net/uo"
)

// These are the skills and the drops that the stock creatures share.

func brawler(wrestling, tactics, resist int) skills.Innate {
	return skills.Innate{uo.Wrestling: wrestling, uo.Tactics: tactics, uo.ResistingSpells: resist}
}

func mage(wrestling, tactics, resist, magery, evaluation int) skills.Innate {
	innate := brawler(wrestling, tactics, resist)
	innate[uo.Magery], innate[uo.EvaluatingIntelligence] = magery, evaluation
	return innate
}

func poor() Drop       { return Gold(1, 25) }
func meagre() Drop     { return Gold(30, 75) }
func average() Drop    { return Gold(60, 150) }
func rich() Drop       { return Gold(260, 350) }
func filthyRich() Drop { return Gold(402, 650) }

func ribs(n int) Drop     { return oneOf(n, "food.raw_ribs") }
func hides(n int) Drop    { return oneOf(n, "supply.hide") }
func feathers(n int) Drop { return oneOf(n, "supply.feather") }
func gems(n int) Drop     { return oneOf(n, "gem.amber", "gem.ruby", "gem.emerald", "gem.diamond") }
func potion() Drop        { return oneOf(1, "potion.heal", "potion.cure", "potion.refresh") }
func lowScroll() Drop {
	return oneOf(1, "scroll.magic_arrow", "scroll.heal", "scroll.harm", "scroll.fireball")
}
func highScroll() Drop {
	return oneOf(1, "scroll.lightning", "scroll.greater_heal", "scroll.recall", "scroll.energy_bolt")
}

func oneOf(amount int, kinds ...string) Drop { return Drop{Kinds: kinds, MinAmount: amount} }
