package decorations

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/uo"
)

// Addon is the trait of a deed that unfolds into furniture of one or more tiles.
// The furniture has the deed's hue, and can be turned back into the deed.
type Addon struct {
	Name string // of the furniture
	// Forms are the ways in which it can stand. If several fit a spot, the player picks one.
	Forms []Form
}

// A Form is one way in which an [Addon] can stand.
type Form struct {
	Name   string // such as "Facing south"; needed if there are several
	Pieces []Piece
	// Aliases are what other servers call it, such as "LargeBedEastAddon".
	Aliases []string
	// Wall, if it is not zero, is the offset of a tile that must have a wall for it to
	// hang on. Without the client's files any tile will do.
	Wall image.Point
}

// A Piece is one item of a [Form].
type Piece struct {
	Offset  uo.Point   // from where the player points
	Graphic uo.Graphic // default its Kind's
	// Kind is for a piece that does something, such as a ballot box. A double click is then
	// that kind's to answer, and the piece's context menu offers [TakeUp].
	Kind string `refers:"item"`
}

// Check implements [world.Trait].
func (a Addon) Check() error {
	if a.Name == "" || len(a.Forms) == 0 {
		return errors.New("it needs a Name and a Form")
	}
	for i, f := range a.Forms {
		blank := slices.ContainsFunc(f.Pieces, func(p Piece) bool { return p.Graphic == 0 && p.Kind == "" })
		if blank || len(f.Pieces) == 0 || f.Name == "" && len(a.Forms) > 1 {
			return fmt.Errorf("form %d needs Pieces that each have a Graphic or a Kind and, as one of several, a Name", i)
		}
	}
	return nil
}

// Parts implements [world.StatefulTrait].
func (Addon) Parts() []world.Part { return []world.Part{new(addonDeed)} }

// Arrange comes before a mobile places an add-on, takes one up or dyes it. It goes
// to the regions of its pieces: see [world.EmitAt].
type Arrange struct {
	world.Veto
	By      *world.Mobile
	Map     *world.Map
	At      []uo.Point // of each piece
	Placing bool       // it is not there yet
}

func (e Arrange) ask() error { return world.EmitAt(e.Map, e, e.At...).Err() }

// ErrNoAddon says that an item is no piece of an add-on, or that a kind is no deed for one.
var ErrNoAddon = errors.New("that is no add-on")

// Build makes the add-on of a kind of deed, in one of its forms, at a place on the
// ground. It asks no one and uses up no deed. It makes every piece or none, and fails
// with [ErrNoAddon] or as [world.World.NewItem] does.
func Build(w *world.World, deed string, form int, at world.Place) (pieces []*world.Item, err error) {
	var a Addon
	if k := w.ItemKind(deed); k != nil {
		a, _ = world.TraitIn[Addon](k.Traits)
	}
	if form < 0 || form >= len(a.Forms) {
		return nil, fmt.Errorf("form %d of %q: %w", form, deed, ErrNoAddon)
	}
	defer func() {
		if err != nil {
			for _, it := range pieces {
				it.Delete()
			}
			pieces = nil
		}
	}()
	var all []world.Ref[world.Item]
	for _, p := range a.Forms[form].Pieces {
		it, err := p.make(w, a.Name, world.Ground(at.Map(), at.Point().Add(p.Offset)))
		if err != nil {
			return pieces, err
		}
		pieces, all = append(pieces, it), append(all, world.RefTo(it))
	}
	for _, it := range pieces {
		if err := world.Attach(it, &piece{deed: deed, items: slices.Clone(all)}); err != nil {
			return pieces, err
		}
	}
	return pieces, nil
}

func (p Piece) make(w *world.World, name string, at world.Place) (*world.Item, error) {
	kind := p.Kind
	if kind == "" {
		kind = plainPiece
	}
	it, err := w.NewItem(kind, 1, at)
	if err != nil {
		return nil, err
	}
	if p.Kind == "" {
		it.SetName(name)
	}
	it.SetGraphic(p.Graphic)
	it.SetMovable(false)
	return it, nil
}

//uokit:saved decorations.addon_deed v1
type addonDeed struct{ world.ItemPart }

func (d *addonDeed) addon() Addon {
	a, _ := world.TraitOf[Addon](d.Item())
	return a
}

func (d *addonDeed) placing() act.Action {
	return act.Action{Name: "decorations.place", Target: d.Item(), Packed: true, Range: placingRange}
}

func (d *addonDeed) OnUse(e *world.Use) {
	m := e.By
	aim := world.Aim{Prompt: "Where do you want to place the " + d.addon().Name + "?", Ground: true, Range: placingRange}
	act.Ask(m, d.placing(), aim, func(t world.Target) error {
		at, _ := t.Map.StandingPoint(t.At)
		return d.offer(m, world.Ground(t.Map, at))
	})
}

const placingRange = 12

// offer places the one form that fits, or lets the player pick among those that do.
func (d *addonDeed) offer(m *world.Mobile, at world.Place) error {
	a, why := d.addon(), ErrNoAddon
	var fitting []int
	for i, f := range a.Forms {
		if err := f.fit(m, at); err != nil {
			why = err
		} else {
			fitting = append(fitting, i)
		}
	}
	place := func(form int) error {
		action := d.placing()
		action.At = at
		action.Check = func() error { return a.Forms[form].fit(m, at) }
		action.Then = func() error { return d.unfold(m, form, at) }
		return act.Begin(m, action)
	}
	switch len(fitting) {
	case 0:
		return why
	case 1:
		return place(fitting[0])
	}
	var rows []gump.Widget
	for _, i := range fitting {
		rows = append(rows, option(a.Forms[i].Name, a.Forms[i].Pieces[0].picture(m.World()), d.Item().Hue(), func() { m.Explain(place(i)) }))
	}
	m.Client().ShowGump(gump.Dialog("Place the "+a.Name, gump.Table(nil, rows...), gump.Button("Cancel", nil)), act.Tie(m, d.placing()))
	return nil
}

func (p Piece) picture(w *world.World) uo.Graphic {
	if k := w.ItemKind(p.Kind); p.Graphic == 0 && k != nil {
		return k.Graphic
	}
	return p.Graphic
}

func (d *addonDeed) unfold(m *world.Mobile, form int, at world.Place) error {
	deed := d.Item()

	pieces, err := Build(m.World(), deed.Kind().ID, form, at)
	if err != nil {
		return err
	}
	for _, it := range pieces {
		if deed.Hue() != 0 {
			it.SetHue(deed.Hue())
		}
	}
	return deed.SetAmount(deed.Amount() - 1)
}
