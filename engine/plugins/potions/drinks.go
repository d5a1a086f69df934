package potions

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/internal/random"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

type drink = func(Dose) error

// An effect is the trait of a potion. It has one of the numbers, or else a drink from Go code.
type effect struct {
	MinHeal, MaxHeal   int           `min:"0" max:"65535"`
	Cure               []float64     // its chances against each strength of poison, from the least
	Refresh            float64       `min:"0" max:"1"` // the share of stamina that it gives back
	Str, Dex           int           `min:"0" max:"1000"`
	Light              int           `min:"0" max:"30"` // by which its drinker sees
	Lasts              time.Duration // for Str, Dex and Light; default two minutes
	Poison             combat.Poison
	MinBlast, MaxBlast int `min:"0" max:"65535"` // it is thrown, and not drunk
	drink              drink
}

func (e effect) Check() error {
	set := slices.DeleteFunc([]bool{e.MaxHeal > 0, len(e.Cure) > 0, e.Refresh > 0, e.Str > 0, e.Dex > 0, e.Light > 0, e.Poison != 0, e.MaxBlast > 0}, func(set bool) bool { return !set })
	if e.Lasts < 0 {
		return errors.New("it cannot last less than no time")
	}
	if len(set) > 1 {
		return errors.New("it can do one thing only: set the others to 0")
	}
	return nil
}

func (e effect) Hooks() []world.Hook {
	return []world.Hook{world.Handle(func(use *world.Use) {
		by, pile := use.By, use.Target.(*world.Item)
		if e.MaxBlast > 0 {
			by.Explain(light(by, pile, e.MinBlast, e.MaxBlast))
			return
		}
		st := stateOf(by.World())
		by.Explain(st.drink(by, pile, st.drinkOf(e)))
	})}
}

func (st *state) drinkOf(e effect) drink {
	switch {
	case e.MaxHeal > 0:
		return st.heal(e.MinHeal, e.MaxHeal)
	case len(e.Cure) > 0:
		return cure(e.Cure...)
	case e.Refresh > 0:
		return refresh(e.Refresh)
	case e.Str > 0:
		return e.tonic(effects.Effect{Source: tonics + ".str", Group: tonics, Bonus: effects.Bonus{Str: e.Str}})
	case e.Dex > 0:
		return e.tonic(effects.Effect{Source: tonics + ".dex", Group: tonics, Bonus: effects.Bonus{Dex: e.Dex}})
	case e.Light > 0: // as the spell, whose icon it shares
		return e.tonic(effects.Effect{Source: "magic.night_sight", Icon: 0x3ED, Title: 1075643, Bonus: effects.Bonus{Light: e.Light}})
	case e.Poison != 0:
		return poison(e.Poison)
	}
	return e.drink
}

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
				m.Tell(fmt.Sprintf("You heal %d hit points.", combat.Heal(m, random.Between(m.World(), least, most))))
				return nil
			},
		})
	}
}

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

const tonics = "potions.tonic"

func (e effect) tonic(next effects.Effect) drink {
	next.Duration = cmp.Or(e.Lasts, 2*time.Minute)
	return func(d Dose) error {
		m := d.By
		if old, _ := effects.Find(m, next.Source); old.Str+old.Dex+old.Light >= next.Str+next.Dex+next.Light {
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

// PoisonIn returns the strength of a potion of poison, and zero for any other item or for nil.
func PoisonIn(it *world.Item) combat.Poison {
	e, _ := world.TraitOf[effect](it)
	return e.Poison
}
