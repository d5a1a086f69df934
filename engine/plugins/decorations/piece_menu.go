package decorations

import "github.com/uokit/uokit/engine/world"

// OnContextMenu is how a piece that has a use of its own is taken up.
func (p *piece) OnContextMenu(e *world.ContextMenu) {
	const remove = 1011403
	if it := p.Item(); !it.Is(plainPiece) && pieceOf(it) != nil && p.mayTakeUp(e.By) == nil {
		e.Add(world.ContextEntry{Label: remove, Range: world.ReachRange, Choose: func(by *world.Mobile) { TakeUp(by, it) }})
	}
}
