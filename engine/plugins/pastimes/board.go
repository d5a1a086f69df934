package pastimes

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/world"
)

// gameBoard is the trait of a container that holds the pieces of a game and nothing else. The players keep
// the rules. It has its pieces from when it is first opened on the ground until it is picked up, so
// they never fill a backpack.
type gameBoard []row

// A row is some like pieces, where a game begins.
type row struct {
	Kind  string      `refers:"item"`
	At    image.Point // of the first, in the board's window
	Count int         `min:"1" max:"100"` // default 1
	Step  image.Point // from each to the next
}

// Check implements [world.Trait].
func (b gameBoard) Check() error {
	if len(b) == 0 || slices.ContainsFunc(b, func(r row) bool { return r.Kind == "" }) {
		return errors.New("it needs rows of pieces that each have a Kind")
	}
	return nil
}

// CheckKind is for the catalogue.
func (b gameBoard) CheckKind(k *world.ItemKind) error {
	const most = 125
	count := 0
	for _, r := range b {
		count += max(r.Count, 1)
	}
	switch {
	case k.Container == nil:
		return errors.New("a board must be a container")
	case count > most:
		return fmt.Errorf("a board has at most %d pieces, and not %d", most, count)
	}
	return nil
}

// Hooks implements [world.HookedTrait].
func (b gameBoard) Hooks() []world.Hook {
	return []world.Hook{world.Handle(b.open), world.Handle(b.offerNewGame)}
}

func (b gameBoard) open(e *world.Open) {
	switch {
	case e.Container.Place().Map() == nil:
		e.Deny("Set the board down to play.")
	case len(gameOf(e.Container).all()) == 0:
		e.By.Explain(b.setUp(e.Container))
	}
}

func (b gameBoard) offerNewGame(e *world.ContextMenu) {
	const label = 6162 // the client's for this
	if by, it := e.By, e.Target.(*world.Item); it.Place().Map() != nil && gameOf(it) != nil {
		act.Offer(e, label, act.Action{Name: "pastimes.reset", Target: it, Then: func() error {
			announce(by, it, by.ShownName()+" sets up a new game.")
			return b.setUp(it)
		}})
	}
}

func (b gameBoard) setUp(board *world.Item) error {
	g, err := world.EnsurePart[*game](board)
	if err != nil {
		return err
	}
	g.clear()
	for _, r := range b {
		for i := range max(r.Count, 1) {
			at := r.At.Add(r.Step.Mul(i))
			it, err := board.World().NewItem(r.Kind, 1, world.InsideAt(board, at.X, at.Y).Overfill())
			if err != nil {
				return err
			}
			g.addToPieces(it)
			if err := world.Attach(it, &piece{board: world.RefTo(board), x: at.X, y: at.Y}); err != nil {
				return err
			}
		}
	}
	return nil
}

// A game is on a board that has its pieces. It lists them, since one may be on a player's cursor.
//
//uokit:saved pastimes.game v1
type game struct {
	world.ItemPart
	pieces []world.Ref[world.Item] `save:"noclone"`
}

func gameOf(board *world.Item) *game { return world.PartOf[*game](board) }

func (g *game) all() []*world.Item {
	if g == nil {
		return nil
	}
	return slices.Collect(g.allPieces())
}

func (g *game) clear() {
	for _, it := range g.all() {
		it.Delete()
	}
	g.clearPieces()
}

func (g *game) OnPlaced(*world.Placed) {
	if g.Item().Place().Map() == nil {
		g.clear()
		world.Detach(g)
	}
}

func (g *game) OnDeleted(*world.Deleted) { g.clear() }
