package potions

import (
	"errors"
	"fmt"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/crafting"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
)

// capacity is the trait of a kind of keg: how many doses it holds.
type capacity int

func (c capacity) Check() error {
	if c < 1 || c > world.MaxAmount {
		return fmt.Errorf("it must hold from 1 to %d doses", world.MaxAmount)
	}
	return nil
}

func (capacity) CheckKind(k *world.ItemKind) error {
	if k.Container == nil {
		return errors.New("a keg must be a container")
	}
	return nil
}

func (capacity) Parts() []world.Part { return []world.Part{new(keg)} }

// doseKind is that of the hidden pile in a keg. Only contents can make an item heavier than its kind.
const doseKind = "potion.keg_dose"

// A keg is a container that never opens, and holds one pile of doses.
//
//uokit:saved potions.keg v1
type keg struct {
	world.ItemPart
	potion string `save:"intern,tooltip"` // the kind that its doses are of
}

// ErrNoKeg says that an item is none.
var ErrNoKeg = errors.New("that is no potion keg")

// InKeg returns the potions that a keg holds, and false for any other item.
func InKeg(it *world.Item) (lot goods.Lot, ok bool) {
	k := world.PartOf[*keg](it)
	if k != nil && k.doses() > 0 {
		lot = goods.Lot{Kind: k.potion, Amount: k.doses()}
	}
	return lot, k != nil
}

// FillKeg replaces what a keg holds, and asks no one. It fails with [ErrNoKeg], [world.ErrUnknownKind] or [world.ErrBadAmount].
func FillKeg(it *world.Item, lot goods.Lot) error {
	k, kind := world.PartOf[*keg](it), it.World().ItemKind(lot.Kind)
	switch {
	case k == nil:
		return ErrNoKeg
	case lot.Amount == 0:
		return k.hold(lot)
	case kind == nil:
		return fmt.Errorf("%q: %w", lot.Kind, world.ErrUnknownKind)
	case lot.Amount < 0 || lot.Amount > k.capacity():
		return world.ErrBadAmount
	}
	return k.hold(goods.Lot{Kind: kind.ID, Amount: lot.Amount})
}

func (k *keg) capacity() int {
	c, _ := world.TraitOf[capacity](k.Item())
	return int(c)
}

func (k *keg) pile() *world.Item {
	for it := range k.Item().Contents() {
		if it.Is(doseKind) {
			return it
		}
	}
	return nil
}

func (k *keg) doses() int {
	if pile := k.pile(); pile != nil {
		return pile.Amount()
	}
	return 0
}

func (k *keg) hold(lot goods.Lot) error {
	k.setPotion(lot.Kind)
	k.InvalidateTooltip()
	if pile := k.pile(); pile != nil {
		return pile.SetAmount(lot.Amount)
	}
	if lot.Amount == 0 {
		return nil
	}
	pile, err := k.World().NewItem(doseKind, lot.Amount, world.Inside(k.Item()).Overfill())
	if err == nil {
		pile.SetHidden(true)
	}
	return err
}

func (k *keg) describe() string {
	if kind := k.World().ItemKind(k.potion); kind != nil && k.doses() > 0 {
		return fmt.Sprintf("%s: %d of %d", kind.Name, k.doses(), k.capacity())
	}
	return "empty"
}

func (k *keg) OnTooltip(t *world.Tooltip) { t.Text(k.describe()) }
func (k *keg) OnLabel(e *world.Label)     { e.Text += " (" + k.describe() + ")" }
func (*keg) OnOpen(e *world.Open)         { e.Deny("") }

func (k *keg) pouring() act.Action {
	return act.Action{Name: "potions.pour", Target: k.Item(), Alters: true}
}

func (k *keg) OnUse(e *world.Use) {
	by := e.By
	act.Do(by, k.pouring(), func() error { return k.pourOut(by) })
	e.Deny("") // which keeps it shut
}

func (k *keg) pourOut(by *world.Mobile) error {
	left := k.doses() - 1
	switch {
	case left < 0 || k.World().ItemKind(k.potion) == nil:
		return world.Denied("The keg is empty.")
	case goods.Count(by.Backpack(), bottle) == 0:
		return world.Denied("You need an empty bottle.")
	}
	if _, err := goods.Make(by, k.potion, 1); err != nil {
		return err
	}
	by.PlaySound(pourSound)
	by.Tell("You pour some of the keg's contents into an empty bottle.")
	if left == 0 {
		by.Tell("The keg is now empty.")
	}
	return errors.Join(goods.Take(by.Backpack(), goods.Lot{Kind: bottle, Amount: 1}), k.hold(goods.Lot{Kind: k.potion, Amount: left}))
}

const pourSound = 0x240

// OnReceive takes as many potions of a pile as there is room for. The rest goes back.
func (k *keg) OnReceive(e *world.Receive) {
	by, pile := e.By, e.Item
	e.Into = nil
	act.Do(by, k.pouring(), func() error { return k.pourIn(by, pile, pile.Amount()) })
}

// takes checks that the keg has room for a potion of a pile.
func (k *keg) takes(pile *world.Item) error {
	_, isPotion := world.TraitOf[effect](pile)
	switch {
	case !isPotion:
		return world.Denied("The keg is not designed to hold that type of object.")
	case k.doses() > 0 && !pile.Is(k.potion):
		return world.Denied("You decide that it would be a bad idea to mix different types of potions.")
	case k.doses() >= k.capacity():
		return world.Denied("The keg will not hold any more!")
	}
	return nil
}

func (k *keg) pourIn(by *world.Mobile, pile *world.Item, most int) error {
	if err := k.takes(pile); err != nil {
		return err
	}
	kind, poured := pile.Kind().ID, min(most, k.capacity()-k.doses())
	if _, err := goods.Turn(by, pile, poured, goods.Lot{Kind: bottle, Amount: poured}); err != nil {
		return err
	}
	by.PlaySound(pourSound)
	by.Tell("You pour what fits into the keg, and keep the empty glass.")
	return k.hold(goods.Lot{Kind: kind, Amount: k.doses() + poured})
}

// decant pours what an alchemist has made into a keg in the backpack that has that potion already.
func decant(e *crafting.Crafted) {
	if _, isPotion := world.TraitOf[effect](e.Item); !isPotion || !e.Item.Within(e.By.Backpack()) {
		return
	}
	for it := range e.By.Backpack().AllContents() {
		if k := world.PartOf[*keg](it); k != nil && k.doses() > 0 && k.takes(e.Item) == nil {
			e.By.Explain(k.pourIn(e.By, e.Item, e.Recipe.Amount))
			return
		}
	}
}
