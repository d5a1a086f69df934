// Package potions has potions, their kegs, and the trade of Alchemy that makes them.
//
// IDs are such as "potion.heal" and "potion.greater_explosion". A record has the key "potion", and [Add] declares
// one in Go, with its recipe. The numbers are the Renaissance era's. Its section of the
// settings is [potions].
package potions

import (
	"cmp"
	"strings"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/crafting"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/internal/listed"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "potions"

const bottle = "supply.bottle"

type settings struct {
	HealDelay time.Duration `help:"The time from one healing potion to the next." min:"0s" max:"1h"`
	FreeHand  bool          `help:"Whether it takes a free hand to drink."`
}

type state struct{ settings }

func stateOf(w *world.World) *state { return listed.State[*state](w, Name) }

// Plugin returns the plugin. It needs [combat.Plugin] and [crafting.Plugin].
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{combat.Name, crafting.Name}, Parts: savedParts(), Configure: func(s *engine.Setup) error {
		st := &state{settings{HealDelay: 10 * time.Second, FreeHand: true}}
		world.Provide(s.World(), st)
		classic.Ship(s, Name)
		catalog.ItemKey[effect](s, "potion", "What it does when it is drunk, or else thrown.")
		catalog.ItemKey[capacity](s, "keg", "Makes a container a potion keg, which holds so many doses.")
		const afterOthers = 100 // which may want the potion
		world.OnPriority(s.World(), afterOthers, decant)
		return engine.LoadSettings(s, &st.settings)
	}}
}

// A Potion declares a kind of item that is drunk, and its recipe.
type Potion struct {
	ID      string // such as "potion.greater_heal", which is named "greater heal potion"
	Graphic uo.Graphic
	// Drink is what it does. If that fails the potion is kept, and the drinker is told the reason of a [*world.DeniedError].
	Drink func(Dose) error

	// Reagent goes into it, along with a bottle. Without one it has no recipe.
	Reagent  goods.Lot
	MinSkill float64 // in points of Alchemy, that it takes to try; 50 more never fail
	Category string  // of the craft gump; default "Other"
}

// A Dose is one drinking of a potion.
type Dose struct {
	By   *world.Mobile
	Pile *world.Item // that it is about to be taken from
}

// Add declares potions. For the ID of an earlier one it replaces the Drink and any recipe.
func Add(s *engine.Setup, potions ...Potion) {
	stateOf(s.World()) // which panics if the plugin is not listed
	for _, p := range potions {
		does := effect{drink: p.Drink}
		if s.World().ItemKind(p.ID) != nil {
			s.EditItem(p.ID, func(k *world.ItemKind) { k.Traits = append(k.Traits, does) })
		} else {
			name := strings.ReplaceAll(p.ID[strings.LastIndex(p.ID, ".")+1:], "_", " ") + " potion"
			s.Item(world.ItemKind{ID: p.ID, Name: name, Graphic: p.Graphic, Weight: 1, Stackable: true, Tags: []string{"potion"}, Traits: []world.Trait{does}})
		}
		p.addRecipe(s)
	}
}

func (p Potion) addRecipe(s *engine.Setup) {
	if p.Reagent.Kind != "" {
		crafting.Add(s, crafting.Recipe{
			Skill: uo.Alchemy, Category: cmp.Or(p.Category, "Other"), Makes: p.ID, MinSkill: p.MinSkill, MaxSkill: p.MinSkill + 50,
			Needs: []goods.Lot{p.Reagent, {Kind: bottle, Amount: 1}},
		})
	}
}

func (st *state) drink(by *world.Mobile, pile *world.Item, effect drink) error {
	a := act.Action{Name: "potions.drink", Tool: pile, WhileFrozen: true}
	a.Check = func() error {
		if left := by.Worn(uo.LayerTwoHands); st.FreeHand && left != nil && (left.Kind().BothHands || by.Worn(uo.LayerOneHand) != nil) {
			return world.Denied("You need a free hand to drink.")
		}
		return nil
	}
	if effect != nil {
		a.Start = func() error { return effect(Dose{By: by, Pile: pile}) }
	}
	a.Then = func() error {
		if _, err := goods.Turn(by, pile, 1, goods.Lot{Kind: bottle, Amount: 1}); err != nil {
			return err
		}
		by.PlaySound(0x2D6)
		if by.Worn(uo.LayerMount) == nil {
			by.Animate(34, 5)
		}
		return nil
	}
	return act.Begin(by, a)
}
