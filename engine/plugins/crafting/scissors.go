package crafting

import (
	"errors"
	"fmt"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const snipSound uo.Sound = 0x248

// cuts is the trait of a kind that scissors make another of.
type cuts struct {
	Into   string `catalog:",bare" refers:"item"`
	Amount int    `default:"1" min:"1" max:"1000"` // from each one
}

func (c cuts) Check() error {
	if c.Into == "" {
		return errors.New("it needs the kind that it is cut into")
	}
	return nil
}

func (c cuts) lot(from int) goods.Lot { return goods.Lot{Kind: c.Into, Amount: c.Amount * from} }

// useScissors cuts a whole pile, or a tailor's work.
func useScissors(e *world.Use) {
	by, cut := e.By, act.Action{Name: "crafting.cut", With: e.Target.(*world.Item), Packed: true, Alters: true}
	act.Aim(by, cut, world.Aim{Prompt: "What will you cut?"}, func(t world.Target) error {
		pile := t.Item()
		var lot goods.Lot
		if c, ok := world.TraitOf[cuts](pile); ok {
			lot = c.lot(pile.Amount())
		} else if scrap, amount := stateOf(by.World()).salvage(pile, uo.Tailoring); scrap != nil {
			lot = goods.Lot{Kind: scrap.ID, Amount: amount}
		} else {
			return world.Denied("Scissors can not be used on that to produce anything.")
		}
		made, err := goods.Turn(by, pile, pile.Amount(), lot)
		if err == nil {
			by.PlaySound(snipSound)
			by.Tell(fmt.Sprintf("You cut it up: %d %s.", lot.Amount, made.Name()))
		}
		return err
	})
}
