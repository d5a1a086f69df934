package decorations

import (
	"slices"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

const plainPiece = "decoration.addon_piece"

// A piece ties an item to the rest of its add-on. A clone is tied to nothing, so it yields no deed.
//
//uokit:saved decorations.piece v1
type piece struct {
	world.ItemPart
	deed  string                  `save:"intern,noclone"`
	items []world.Ref[world.Item] `save:"noclone"` // itself too
}

// pieceOf returns nil also for a piece whose kind of deed no plugin registers.
func pieceOf(it *world.Item) *piece {
	if p := world.PartOf[*piece](it); p != nil && !it.Deleted() && p.deedKind() != nil {
		return p
	}
	return nil
}

func (p *piece) deedKind() *world.ItemKind { return p.World().ItemKind(p.deed) }

func (p *piece) whole() []*world.Item { return slices.Collect(p.allItems()) }

func (p *piece) mayTakeUp(m *world.Mobile) error {
	e := Arrange{By: m, Map: p.Item().Map()}
	for _, it := range p.whole() {
		e.At = append(e.At, it.Position())
	}
	return e.ask()
}

func (p *piece) OnUse(e *world.Use) {
	if p.Item().Is(plainPiece) {
		TakeUp(e.By, p.Item())
	}
}

// OnContextMenu is how a piece that has a use of its own is taken up.
func (p *piece) OnContextMenu(e *world.ContextMenu) {
	const remove = 1011403
	if it := p.Item(); !it.Is(plainPiece) && pieceOf(it) != nil && p.mayTakeUp(e.By) == nil {
		e.Add(world.ContextEntry{Label: remove, Range: world.ReachRange, Choose: func(by *world.Mobile) { TakeUp(by, it) }})
	}
}

func (p *piece) OnDeleted(*world.Deleted) {
	for _, it := range p.whole() {
		it.Delete()
	}
}

// TakeUp asks a player whether to turn the add-on that an item is a piece of back into
// its deed, and on a yes does so. If they may not, they are told why.
func TakeUp(by *world.Mobile, it *world.Item) {
	p := pieceOf(it)
	if p == nil {
		by.Tell("That cannot be taken up.")
		return
	}
	takeUp := act.Action{Name: "decorations.take_up", Target: it, Check: func() error { return p.mayTakeUp(by) }}
	if !act.Allow(by, takeUp) {
		return
	}
	by.Client().ShowGump(gump.Confirm("Take up", "Do you want to turn the "+it.Name()+" back into a deed?", func(yes bool) {
		if yes {
			act.Do(by, takeUp, func() error {
				_, err := Fold(it, world.CarriedBy(by))
				return err
			})
		}
	}), world.Tie{To: it})
}

// Fold turns the add-on that an item is a piece of back into its deed, without asking
// anyone. What its pieces hold goes where the deed does. It fails with [ErrNoAddon] or as
// [world.World.NewItem] does, and the add-on then stays, with whatever has found no room.
func Fold(it *world.Item, to world.Place) (deed *world.Item, err error) {
	p := pieceOf(it)
	if p == nil {
		return nil, ErrNoAddon
	}
	if slices.ContainsFunc(p.whole(), (*world.Item).Sealed) {
		return nil, world.Denied("That is locked.")
	}
	for _, each := range p.whole() {
		for held := range each.Contents() {
			if err := held.MoveTo(to); err != nil && !held.Deleted() {
				return nil, err
			}
		}
	}
	if deed, err = it.World().NewItem(p.deed, 1, to); err != nil {
		return nil, err
	}
	if it.Hue() != it.Kind().Hue {
		deed.SetHue(it.Hue())
	}
	it.Delete()
	return deed, nil
}
