package pastimes

import "github.com/uokit/uokit/engine/world"

// A piece keeps an item on its board. A clone has no board, and so does not last.
//
//uokit:saved pastimes.piece v1 worldloaded=resume
type piece struct {
	world.ItemPart
	board world.Ref[world.Item] `save:"noclone"`
	x, y  int                   // where it last stood
}

// guardBoards lets a piece be dropped only on its board, and nothing else be dropped there.
func guardBoards(e *world.Receive) {
	target, _ := e.Target.(*world.Item)
	if p := world.PartOf[*piece](e.Item); p != nil {
		if target != p.board.Get() {
			e.Deny("That piece belongs on its board.")
		}
	} else if _, isBoard := world.TraitOf[gameBoard](e.Target); isBoard {
		e.Deny("Only its own pieces go on the board.")
	}
}

func (p *piece) OnDrop(e *world.Drop) {
	if e.To.Container() != p.board.Get() {
		e.Deny("That piece belongs on its board.")
		return
	}
	e.By.PlaySound(0x127)
}

// OnPlaced also brings back a piece that was bounced to a backpack, as when its player walked away with it.
func (p *piece) OnPlaced(*world.Placed) { p.settle() }

func (p *piece) settle() {
	switch it, board := p.Item(), p.board.Get(); {
	case board == nil:
		it.Delete()
	case it.Place().Container() == board:
		p.setX(it.Place().Point().X)
		p.setY(it.Place().Point().Y)
	case it.Place().Holder() != nil:
	case it.MoveTo(world.InsideAt(board, p.x, p.y).Overfill()) != nil:
		it.Delete()
	}
}

// resume is for a piece that was on a cursor at a crash.
func (p *piece) resume() {
	if p.Item().Place().Container() != p.board.Get() {
		world.After(p, 0, p.settle)
	}
}
