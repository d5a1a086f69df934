package runebooks

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/magic"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/world"
)

// A runebook has the fields of [Contents].
//
//uokit:saved runebooks.book v1
type runebook struct {
	world.ItemPart
	title      string `save:"tooltip,access=gm"`
	runes      []magic.Rune
	chosen     int `save:"access=gm"` // the default rune's number, from 1
	charges    int `save:"tooltip,access=gm"`
	maxCharges int `save:"tooltip,access=gm"`
}

const recallScroll = "scroll.recall"

func (b *runebook) binding() binding {
	trait, _ := world.TraitOf[binding](b.Item())
	return trait
}

func (b *runebook) capacity() int { return cmp.Or(b.maxCharges, b.binding().Charges) }

func (b *runebook) chargesLine() string {
	return fmt.Sprintf("Charges: %d of %d", b.charges, b.capacity())
}

// editing is any change to the book. One that is locked down is changed only by those whom its house allows.
func (b *runebook) editing() act.Action {
	return act.Action{Name: "runebooks.edit", Target: b.Item(), Alters: true, Stealthy: true}
}

func (b *runebook) OnTooltip(t *world.Tooltip) {
	if b.title != "" {
		t.Text(b.title)
	}
	t.Text(b.chargesLine())
}

func (b *runebook) OnLabel(e *world.Label) {
	if b.title != "" {
		e.Text += ": " + b.title
	}
}

func (b *runebook) OnDestination(e *travel.Destination) {
	if b.chosen > 0 && b.chosen <= len(b.runes) {
		e.Spot = b.runes[b.chosen-1].Spot(b.World())
	}
}

func (b *runebook) OnReceive(e *world.Receive) {
	by, it := e.By, e.Item
	if r, isRune := magic.RuneOf(it); isRune {
		act.Do(by, b.editing(), func() error { return b.add(by, it, r) })
	} else if it.Is(recallScroll) {
		act.Do(by, b.editing(), func() error { return b.recharge(by, it) })
	} else {
		e.Deny("A runebook takes marked runes and scrolls of Recall.")
	}
}

// add uses up a rune. The first in a book becomes its default.
func (b *runebook) add(by *world.Mobile, stone *world.Item, r magic.Rune) error {
	switch {
	case r.Map == "":
		return world.Denied("This rune does not have a marked location.")
	case len(b.runes) >= b.binding().Runes:
		return world.Denied("This runebook is full.")
	}
	b.addToRunes(r)
	if len(b.runes) == 1 {
		b.setChosen(1)
	}
	stone.Delete()
	by.PlaySound(0x42)
	by.Tell("You add the rune for " + r.String() + ".")
	return nil
}

// recharge takes as many scrolls of a pile as the book has room for. The rest goes back.
func (b *runebook) recharge(by *world.Mobile, scrolls *world.Item) error {
	taken := min(scrolls.Amount(), b.capacity()-b.charges)
	if taken < 1 {
		return world.Denied("This book already has the maximum amount of charges.")
	}
	if err := scrolls.SetAmount(scrolls.Amount() - taken); err != nil {
		return err
	}
	b.setCharges(b.charges + taken)
	by.PlaySound(0x249)
	by.Tell(fmt.Sprintf("The book now has %d of %d charges.", b.charges, b.capacity()))
	return nil
}

func (b *runebook) checkCharge() error {
	if b.charges < 1 {
		return world.Denied("There are no charges left on that item.")
	}
	return nil
}

// An entry is a rune and its index, as a gump has shown them.
type entry struct {
	magic.Rune
	index int
}

// find returns where an entry is now, since a gump may be answered after the book has changed.
func (b *runebook) find(e entry) (int, error) {
	if e.index < len(b.runes) && b.runes[e.index] == e.Rune {
		return e.index, nil
	}
	if i := slices.Index(b.runes, e.Rune); i >= 0 {
		return i, nil
	}
	return 0, world.Denied("That rune is no longer in the book.")
}

func (b *runebook) remove(by *world.Mobile, e entry) error {
	i, err := b.find(e)
	if err != nil {
		return err
	}
	stone, err := goods.Make(by, magic.RuneKind, 1)
	if err != nil {
		return err
	}
	magic.SetRune(stone, e.Rune)
	b.removeFromRunesAt(i)
	if b.chosen == i+1 {
		b.setChosen(0)
	} else if b.chosen > i {
		b.setChosen(b.chosen - 1)
	}
	by.Tell("You have removed the rune.")
	return nil
}

func (b *runebook) choose(by *world.Mobile, e entry) error {
	i, err := b.find(e)
	if err == nil {
		b.setChosen(i + 1)
		by.Tell("New default location set.")
	}
	return err
}

// cast begins a spell from the caster's own book or, with a charge, as from a scroll.
func (b *runebook) cast(by *world.Mobile, e entry, spell string, charge func() error) error {
	if _, err := b.find(e); err != nil {
		return err
	}
	return magic.Travel(by, magic.Trip{Spell: spell, Item: b.Item(), To: e.Spot(b.World()), Charge: charge})
}

func (b *runebook) recallByCharge(by *world.Mobile, e entry) error {
	if err := b.checkCharge(); err != nil {
		return err
	}
	return b.cast(by, e, "recall", func() error {
		err := b.checkCharge() // another reader may have had the last
		if err == nil {
			b.setCharges(b.charges - 1)
		}
		return err
	})
}
