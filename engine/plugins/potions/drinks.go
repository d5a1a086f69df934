package potions

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

type drink = func(Dose) error

// family returns a maker of the potions that share a category, a colour and a reagent.
func family(category string, graphic uo.Graphic, reagent string) func(name string, skill float64, amount int, d drink) Potion {
	return func(name string, skill float64, amount int, d drink) Potion {
		return Potion{ID: "potion." + name, Graphic: graphic, Drink: d, Reagent: goods.Lot{Kind: "reagent." + reagent, Amount: amount}, MinSkill: skill, Category: category}
	}
}

func (cb *cabinet) stock() []Potion {
	yellow, orange, red := family("Remedies", 0x0F0C, "ginseng"), family("Remedies", 0x0F07, "garlic"), family("Remedies", 0x0F0B, "black_pearl")
	blue, white, green := family("Tonics", 0x0F08, "blood_moss"), family("Tonics", 0x0F09, "mandrake_root"), family("Poisons", 0x0F0A, "nightshade")
	// After the name: the least skill, and the amount of the reagent.
	return []Potion{
		yellow("lesser_heal", -25, 1, cb.heal(3, 10)),
		yellow("heal", 15, 3, cb.heal(6, 20)),
		yellow("greater_heal", 55, 7, cb.heal(9, 30)),
		orange("lesser_cure", -10, 1, cure(0.75, 0.5, 0.15)),
		orange("cure", 25, 3, cure(1, 0.75, 0.5, 0.15)),
		orange("greater_cure", 65, 6, cure(1, 1, 1, 0.75, 0.25)),
		red("refresh", -25, 1, refresh(0.25)),
		red("total_refresh", 25, 5, refresh(1)),
		blue("agility", 15, 1, tonic(uo.Dex, 10)),
		blue("greater_agility", 35, 3, tonic(uo.Dex, 20)),
		white("strength", 25, 2, tonic(uo.Str, 10)),
		white("greater_strength", 45, 5, tonic(uo.Str, 20)),
		green("lesser_poison", -5, 1, poison(combat.PoisonLesser)),
		green("poison", 15, 2, poison(combat.PoisonRegular)),
		green("greater_poison", 55, 4, poison(combat.PoisonGreater)),
		green("deadly_poison", 90, 8, poison(combat.PoisonDeadly)),
	}
}

func roll(w *world.World, least, most int) int { return least + w.Rand().IntN(most-least+1) }

func (cb *cabinet) heal(least, most int) drink {
	return func(d Dose) error {
		m := d.By
		switch {
		case m.Vital(uo.Hits) == m.MaxVital(uo.Hits):
			return world.Denied("You are not hurt.")
		case m.Poisoned():
			return world.Denied("The poison must be cured first.")
		case cb.healed[m]:
			return world.Denied("You must wait before you drink another healing potion.")
		}
		if err := combat.Help(m, m); err != nil {
			return err
		}
		cb.healed[m] = true
		world.After(m.World(), cb.HealDelay, func() { delete(cb.healed, m) }) // the world's, as the mobile may be deleted
		m.Tell(fmt.Sprintf("You heal %d hit points.", combat.Heal(m, roll(m.World(), least, most))))
		return nil
	}
}

// cure takes its chances against each strength of poison, from the least.
func cure(chances ...float64) drink {
	return func(d Dose) error {
		m := d.By
		strength := int(combat.PoisonOf(m))
		if strength == 0 {
			return world.Denied("You are not poisoned.")
		}
		if err := combat.Help(m, m); err != nil {
			return err
		}
		if strength > len(chances) || m.World().Rand().Float64() >= chances[strength-1] {
			m.Tell("The potion is too weak for the poison.")
			return nil
		}
		combat.Cure(m)
		m.ShowEffect(world.Effect{Graphic: 0x373A})
		m.Tell("You have been cured of all poisons.")
		return nil
	}
}

func refresh(share float64) drink {
	return func(d Dose) error {
		m := d.By
		now, most := m.Vital(uo.Stamina), m.MaxVital(uo.Stamina)
		if now == most {
			return world.Denied("You are not tired.")
		}
		if err := combat.Help(m, m); err != nil {
			return err
		}
		m.SetVital(uo.Stamina, now+max(int(share*float64(most)), 1))
		return nil
	}
}

func tonic(stat uo.Stat, amount int) drink {
	const source = "potions.tonic"
	return func(d Dose) error {
		m := d.By
		if skills.Boosted(m, source, stat) >= amount {
			return world.Denied("You are under such an effect already.")
		}
		if err := combat.Help(m, m); err != nil {
			return err
		}
		skills.SetBoost(m, skills.Boost{Source: source, Stat: stat, Amount: amount, Duration: 2 * time.Minute})
		m.ShowEffect(world.Effect{Graphic: 0x375A})
		return nil
	}
}

func poison(strength combat.Poison) drink {
	return func(d Dose) error { return combat.Envenom(d.By, d.By, strength) }
}
