package produce

import (
	"errors"
	"fmt"
	"slices"

	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/renown"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const (
	headKind            = "remains.head"
	bones    uo.Graphic = 0x0ECA
	// What it does to karma to cut up a person, and one whom it is a crime to rob.
	butcherKarma, criminalKarma = -20, -70
)

// Carves is the trait of a kind of mobile whose corpse a blade takes something from, such as meat and hides.
// On a kind of item, such as a fish, it is the one lot that a blade makes of each.
type Carves []goods.Lot

// Check implements [world.Trait].
func (c Carves) Check() error {
	if slices.ContainsFunc(c, func(lot goods.Lot) bool { return lot.Kind == "" || lot.Amount < 1 }) {
		return errors.New("each lot needs a kind and an amount")
	}
	return nil
}

// CheckKind checks the trait on a kind of item.
func (c Carves) CheckKind(*world.ItemKind) error {
	if len(c) != 1 {
		return errors.New("an item is carved into one kind")
	}
	return nil
}

func (c Carves) cutUp(by *world.Mobile, tool, pile *world.Item) error {
	return act.Begin(by, act.Action{Name: carve, Tool: tool, Target: pile, Alters: true, Then: func() error {
		amount := c[0].Amount * pile.Amount()
		made, err := goods.Turn(by, pile, pile.Amount(), goods.Lot{Kind: c[0].Kind, Amount: amount})
		if err == nil {
			by.Tell(fmt.Sprintf("You cut it up: %d %s.", amount, made.Name()))
		}
		return err
	}})
}

// A carcass is on a corpse for as long as there is something to carve from it.
//
//uokit:saved produce.carcass v1
type carcass struct {
	world.ItemPart
	person string // the name on the head, if it was a person
	woolly bool
}

// leaveCarcass passes over a follower, as loot does: a pet that is raised again would give without end.
func leaveCarcass(e *combat.Died) {
	m := e.Mobile
	if e.Corpse == nil || followers.Master(m) != nil {
		return
	}
	person := ""
	if carves, _ := world.TraitOf[Carves](m); len(carves) == 0 && !woolly(m) {
		if m.Account() == nil && !m.Humanoid() {
			return
		}
		person = m.Name()
	}
	_ = world.Attach(e.Corpse, &carcass{person: person, woolly: woolly(m)}) // unless a hook has deleted it
}

func carveCorpse(by *world.Mobile, tool, corpse *world.Item) error {
	return act.Begin(by, act.Action{Name: carve, Tool: tool, Target: corpse, Then: func() error {
		c, verdict := world.PartOf[*carcass](corpse), law.Taking(by, corpse)
		switch {
		case verdict == law.Forbidden:
			return world.Denied("You have no right to carve that corpse.")
		case c == nil:
			return world.Denied("You see nothing useful to carve from the corpse.")
		}
		person, lots := c.person, c.lots()
		world.Detach(c)
		karma := butcherKarma
		if verdict == law.Criminal {
			karma = criminalKarma
			defer law.Accuse(by)
		}
		if person == "" {
			return butcher(by, corpse, lots)
		}
		renown.AwardKarma(by, karma)
		return dismember(by, corpse, person)
	}})
}

func (c *carcass) lots() []goods.Lot {
	kind := combat.KindOfCorpse(c.Item())
	if kind == nil {
		return nil
	}
	lots, _ := world.TraitIn[Carves](kind.Traits)
	if fleece, ok := world.TraitIn[Fleece](kind.Traits); ok && c.woolly {
		return append(slices.Clone(lots), fleece.lot())
	}
	return lots
}

func butcher(by *world.Mobile, corpse *world.Item, lots []goods.Lot) error {
	by.Tell("You carve the corpse. What you cut is now in it.")
	for _, lot := range lots {
		if _, err := goods.Put(by.World(), lot, world.Inside(corpse).Overfill()); err != nil {
			return err
		}
	}
	return nil
}

// dismember leaves the parts of a body on the ground, and its bones with all that it held.
func dismember(by *world.Mobile, corpse *world.Item, name string) error {
	by.Tell("You cut the body to pieces.")
	corpse.SetGraphic(bones)
	corpse.SetHue(0)
	for _, kind := range catalog.Match(by.World(), "#body_part") {
		part, err := by.World().NewItem(kind, 1, corpse.Place())
		if err != nil {
			return err
		}
		if part.Is(headKind) {
			part.SetName("the head of " + name)
		}
	}
	return nil
}
