package view

import (
	"image"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/world"
)

// look moves the viewer's eye to where its character is. It removes what has
// gone out of sight, and shows what has come into it.
func (vw *Viewer) look() {
	m, was := vw.mobile, vw.eye
	vw.eye = sighting{on: m.Map(), at: m.Position(), rank: m.Access()}
	if vw.eye == was {
		return
	}
	vw.scan(was, vw.eye, false)
	vw.scan(vw.eye, was, true)
}

// blank takes away all that depends on the viewer's rank, which also reaches into
// windows and onto layers. That is rare enough not to work out the difference.
func (vw *Viewer) blank() {
	for len(vw.open) > 0 {
		vw.close(vw.open[0])
	}
	for it := range vw.mobile.Equipment() {
		if it.Hidden() && vw.eye.rank >= link.Of(vw.view.world).ItemVeil(it) {
			vw.sendRemove(it.Serial())
		}
	}
	vw.scan(vw.eye, sighting{}, false)
	vw.eye = sighting{}
}

// scan shows or removes all that one eye sees and another does not.
func (vw *Viewer) scan(eye, other sighting, show bool) {
	if eye.on == nil {
		return
	}
	v, ctl := vw.view, link.Of(vw.view.world)
	var covered image.Rectangle
	if other.on == eye.on {
		covered = other.area()
	}
	for _, strip := range subtract(eye.area(), covered) {
		v.mobiles = ctl.AppendMobiles(v.mobiles, eye.on, strip)
		v.items = ctl.AppendItems(v.items, eye.on, strip)
	}
	// A multi is seen from beyond the strips, and never waits.
	v.multis = ctl.AppendMultis(v.multis[:0], eye.on, eye.area())
	for _, it := range v.multis {
		vw.reveal(it, eye, other, show)
	}
	clear(v.multis)
	mobiles, items, budget := v.mobiles, v.items, mostAtOnce
	for ; len(mobiles) > 0 && budget > 0 && !vw.Congested(); mobiles, budget = mobiles[1:], budget-mobileCost {
		switch m, s := mobiles[0], v.mobileSighting(mobiles[0]); {
		case m == vw.mobile, !eye.sees(s), other.sees(s):
		case show:
			vw.showMobile(m)
		default:
			vw.sendRemove(m.Serial())
		}
	}
	for ; len(items) > 0 && budget > 0 && !vw.Congested(); items, budget = items[1:], budget-1 {
		if !items[0].Kind().Multi {
			vw.reveal(items[0], eye, other, show)
		}
	}
	if len(mobiles)+len(items) > 0 {
		vw.postpone(glance{mobiles, items, eye.rank}, show)
		v.mobiles, v.items = nil, nil // which the backlog has now
	}
	clear(v.mobiles)
	clear(v.items)
	v.mobiles, v.items = v.mobiles[:0], v.items[:0]
}

// reveal shows or removes an item on the ground, if one eye sees it and another does not.
func (vw *Viewer) reveal(it *world.Item, eye, other sighting, show bool) {
	switch s := vw.view.itemSighting(it); {
	case !eye.sees(s), other.sees(s):
	case show:
		vw.showItem(it)
	default:
		vw.sendRemove(it.Serial())
	}
}

// subtract returns what is left of r without cut, as rectangles that may be empty.
func subtract(r, cut image.Rectangle) [4]image.Rectangle {
	if cut = cut.Intersect(r); cut.Empty() {
		return [4]image.Rectangle{r}
	}
	return [4]image.Rectangle{
		image.Rect(r.Min.X, r.Min.Y, r.Max.X, cut.Min.Y),
		image.Rect(r.Min.X, cut.Max.Y, r.Max.X, r.Max.Y),
		image.Rect(r.Min.X, cut.Min.Y, cut.Min.X, cut.Max.Y),
		image.Rect(cut.Max.X, cut.Min.Y, r.Max.X, cut.Max.Y),
	}
}
