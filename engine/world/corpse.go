package world

import (
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// Remains asks how to draw an item on the ground whose graphic is a corpse's,
// 0x2006. It goes to the item. A hook fills it in, and must not change the world.
type Remains struct {
	Item   *Item
	Body   uo.Body
	Facing uo.Direction
	Worn   []*Item // those of its contents that it is dressed in
	Hair   Hair
	Beard  Hair
}

// RemainsHook is a part that answers [Remains].
type RemainsHook interface{ OnRemains(*Remains) }

func (it *Item) remains() (r Remains, ok bool) {
	if it.Graphic() != packet.CorpseGraphic {
		return r, false
	}
	return askQuietly(it, Remains{Item: it}, RemainsHook.OnRemains), true
}
