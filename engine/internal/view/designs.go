package view

import (
	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// canDraw is false for a multi with a design of its own, if the client is from before those. Its files lack the foundation too.
func (vw *Viewer) canDraw(it *world.Item) bool {
	return vw.Version() >= uo.SinceTooltips || it.Design().Len() == 0
}

// announceDesign follows the showing of a multi. The client asks for its design unless it has that revision.
func (vw *Viewer) announceDesign(it *world.Item) {
	if !it.Kind().Multi {
		return
	}
	if revision, ok := link.Of(vw.view.world).DesignRevision(vw.client, it); ok {
		vw.send(&packet.HouseRevision{Serial: it.Serial(), Revision: revision})
	}
}
