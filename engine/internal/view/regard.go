package view

import (
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// askRegard finds how a mobile stands to the viewer, and reports whether that has changed. Only
// an answer that differs from the mobile's usual notoriety is kept, so a step in a crowd asks nothing.
func (vw *Viewer) askRegard(m *world.Mobile) (changed bool) {
	was, n := vw.regards[m.Serial()], m.NotorietyTo(vw.mobile)
	if n == m.Notoriety() {
		vw.forgetRegard(m.Serial())
		return was != 0
	}
	if vw.regards == nil {
		vw.regards = map[uo.Serial]uo.Notoriety{}
	}
	vw.regards[m.Serial()] = n
	return n != was
}

func (vw *Viewer) forgetRegard(s uo.Serial) { delete(vw.regards, s) }

// showRegard shows a mobile that stands otherwise to this viewer than to all, and reports whether it does.
func (vw *Viewer) showRegard(m *world.Mobile) bool {
	if len(vw.regards) == 0 {
		return false
	}
	n, differs := vw.regards[m.Serial()]
	if differs {
		vw.showAs(m, n)
	}
	return differs
}

func (vw *Viewer) showAs(m *world.Mobile, n uo.Notoriety) {
	p := packet.MoveMobile{Mobile: describe(m)}
	p.Notoriety = n
	load(&vw.view.regard, p).SendTo(vw.Wire)
}

// regard shows a mobile anew, if it has come to stand otherwise to the viewer.
func (vw *Viewer) regard(m *world.Mobile) {
	if vw.askRegard(m) && !vw.showRegard(m) {
		vw.showAs(m, m.Notoriety())
	}
}

// regardAll does that for all who are in view, and returns how many those are.
func (vw *Viewer) regardAll() (asked int) {
	for m := range vw.mobile.Map().Mobiles(vw.mobile.Position(), world.ViewRange) {
		if m != vw.mobile && vw.mobile.CanSee(m) {
			vw.regard(m)
			asked++
		}
	}
	return asked
}
