package potions

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/goods"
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

func (st *state) stock() []Potion {
	yellow, orange, red := family("Remedies", 0x0F0C, "ginseng"), family("Remedies", 0x0F07, "garlic"), family("Remedies", 0x0F0B, "black_pearl")
	blue, white, green := family("Tonics", 0x0F08, "blood_moss"), family("Tonics", 0x0F09, "mandrake_root"), family("Poisons", 0x0F0A, "nightshade")
	// After the name: the least skill, and the amount of the reagent.
	return []Potion{
		yellow("lesser_heal", -25, 1, st.heal(3, 10)),
		yellow("heal", 15, 3, st.heal(6, 20)),
		yellow("greater_heal", 55, 7, st.heal(9, 30)),
		orange("lesser_cure", -10, 1, cure(0.75, 0.5, 0.15)),
		orange("cure", 25, 3, cure(1, 0.75, 0.5, 0.15)),
		orange("greater_cure", 65, 6, cure(1, 1, 1, 0.75, 0.25)),
		red("refresh", -25, 1, refresh(0.25)),
		red("total_refresh", 25, 5, refresh(1)),
		blue("agility", 15, 1, tonic("dex", effects.Bonus{Dex: 10})),
		blue("greater_agility", 35, 3, tonic("dex", effects.Bonus{Dex: 20})),
		white("strength", 25, 2, tonic("str", effects.Bonus{Str: 10})),
		white("greater_strength", 45, 5, tonic("str", effects.Bonus{Str: 20})),
		green("lesser_poison", -5, 1, poison(combat.PoisonLesser)),
		green("poison", 15, 2, poison(combat.PoisonRegular)),
		green("greater_poison", 55, 4, poison(combat.PoisonGreater)),
		green("deadly_poison", 90, 8, poison(combat.PoisonDeadly)),
	}
}

func roll(w *world.World, least, most int) int { return least + w.Rand().IntN(most-least+1) }

func (st *state) heal(least, most int) drink {
	return func(d Dose) error {
		m := d.By
		switch {
		case m.Vital(uo.Hits) == m.MaxVital(uo.Hits):
			return world.Denied("You are not hurt.")
		case m.Poisoned():
			return world.Denied("The poison must be cured first.")
		}
		return act.Begin(m, act.Action{
			Name: "potions.heal", WhileFrozen: true, Cooldown: st.HealDelay, Wait: "You must wait before you drink another healing potion.",
			Start: func() error { return combat.Help(m, m) },
			Then: func() error {
				m.Tell(fmt.Sprintf("You heal %d hit points.", combat.Heal(m, roll(m.World(), least, most))))
				return nil
			},
		})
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

func tonic(stat string, b effects.Bonus) drink {
	const group = "potions.tonic"
	next := effects.Effect{Source: group + "." + stat, Group: group, Duration: 2 * time.Minute, Bonus: b}
	return func(d Dose) error {
		m := d.By
		if old, _ := effects.Find(m, next.Source); old.Str+old.Dex >= b.Str+b.Dex {
			return world.Denied("You are under such an effect already.")
		}
		if err := combat.Help(m, m); err != nil {
			return err
		}
		effects.Lay(m, next)
		m.ShowEffect(world.Effect{Graphic: 0x375A})
		return nil
	}
}

func poison(strength combat.Poison) drink {
	return func(d Dose) error { return combat.Envenom(d.By, d.By, strength) }
}
