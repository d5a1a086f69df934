package view

import (
	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

// announced sets a revision that is announced apart from the one in a tooltip itself.
const announced = 0x40000000

// showRevision follows the showing of an object. The client asks for its tooltip
// unless it has that revision. The hooks that this runs cannot set off the view.
func (vw *Viewer) showRevision(o world.Object) {
	v := vw.view
	revision := link.Of(v.world).Revision(o)
	if revision == 0 {
		return
	}
	if p := (packet.TooltipRevision{Serial: o.Serial(), Revision: revision | announced}); p != v.revision.packet {
		load(&v.revision, p)
	}
	v.revision.SendTo(vw.Wire)
}

// revise tells those who know an object that its tooltip has changed.
func (v *View) revise(o world.Object) {
	switch o := o.(type) {
	case *world.Mobile:
		v.reviews.add(o, review{tooltip: true})
	case *world.Item:
		// Onlookers learn of a backpack's when they open the paperdoll, and not of each coin.
		wearer := o.Place().Wearer()
		private := wearer != nil && o.Kind().Container != nil
		v.audience(o, o.Place(), v.itemSighting(o), func(vw *Viewer) {
			if (!private || vw.mobile == wearer) && !vw.defers(o, world.Place{}) {
				vw.showRevision(o)
			}
		})
	}
}
