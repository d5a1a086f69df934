package view

import (
	"slices"
	"time"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const (
	// mostAtOnce is how many items one look shows at once, and how many of all backlogs are sent in one pass.
	mostAtOnce = 2000
	mobileCost = 4 // in items
	// mostLooks bounds the looks that wait for one client in each direction.
	mostLooks = 8
	// mostChanges bounds the changes that wait. A client that is further behind is not reading.
	mostChanges = 1 << 20
	// breather is how long a congested client is left alone.
	breather = 50 * time.Millisecond
)

// A backlog is what a viewer has yet to be told of. It holds objects and no packets, and
// each is told of as it is when its turn comes. So news may overtake a backlog.
type backlog struct {
	entering, leaving []glance
	changed           []*world.Item
	waiting           bool // among the view's laggards, or for a timer
}

// A glance is things that came into sight or left it, and the rank of the eye that had them in range.
type glance struct {
	mobiles []*world.Mobile
	items   []*world.Item
	rank    world.Access
}

func (b *backlog) empty() bool { return len(b.entering)+len(b.leaving)+len(b.changed) == 0 }

// postpone puts a glance in the backlog, and keeps that from growing with each step past a pile.
func (vw *Viewer) postpone(g glance, show bool) {
	b := &vw.backlog
	switch {
	case !show: // a client drops by itself what is out of range
		b.leaving = append(slices.Delete(b.leaving, 0, max(0, len(b.leaving)+1-mostLooks)), g)
	case len(b.entering) < mostLooks:
		b.entering = append(b.entering, g)
	default:
		ctl, eye := link.Of(vw.view.world), vw.eye
		b.entering = []glance{{ctl.AppendMobiles(nil, eye.on, eye.area()), ctl.AppendItems(nil, eye.on, eye.area()), eye.rank}}
	}
	vw.queue()
}

// defers reports whether news of an item has been put in the backlog, as the client is congested.
// What is worn never waits, since a client must not know of two items on one layer.
func (vw *Viewer) defers(it *world.Item, was world.Place) bool {
	b := &vw.backlog
	if !vw.Congested() || len(b.changed) >= mostChanges || was.Wearer() != nil || it.Place().Wearer() != nil {
		return false
	}
	if n := len(b.changed); n == 0 || b.changed[n-1] != it {
		b.changed = append(b.changed, it)
	}
	vw.queue()
	return true
}

func (vw *Viewer) queue() {
	if v := vw.view; !vw.backlog.waiting {
		if len(v.laggards) == 0 {
			link.Of(v.world).Post(v.catchUp)
		}
		vw.backlog.waiting, v.laggards = true, append(v.laggards, vw)
	}
}

// catchUp sends some of the backlogs, each in its turn.
func (v *View) catchUp() {
	ctl := link.Of(v.world)
	ctl.Sync()
	turns, budget := v.laggards, mostAtOnce
	v.laggards = nil
	var served []*Viewer
	for _, vw := range turns {
		vw.backlog.waiting = false
		if budget <= 0 {
			vw.queue()
			continue
		}
		for budget > 0 && vw.client.Connected() && !vw.backlog.empty() && !vw.Congested() {
			budget -= vw.tellNext()
		}
		served = append(served, vw)
	}
	for _, vw := range served {
		switch {
		case vw.backlog.empty() || !vw.client.Connected():
			vw.backlog = backlog{}
		case vw.Congested():
			vw.backlog.waiting = true
			world.After(vw.client, breather, func() { vw.backlog.waiting = false; vw.queue() })
		default:
			vw.queue()
		}
	}
}

// tellNext takes one thing from the backlog, and returns what it cost.
func (vw *Viewer) tellNext() int {
	b := &vw.backlog
	if len(b.changed) > 0 {
		vw.tellChange(pop(&b.changed))
		return 1
	}
	list, show := &b.entering, true
	if len(*list) == 0 {
		list, show = &b.leaving, false
	}
	v, g := vw.view, &(*list)[0]
	switch {
	case len(g.mobiles) > 0:
		m := pop(&g.mobiles)
		switch sees := vw.eye.sees(v.mobileSighting(m)); {
		case m == vw.mobile:
		case show && sees:
			vw.showMobile(m)
		case !show && !sees && g.rank >= link.Of(v.world).MobileVeil(m):
			vw.sendRemove(m.Serial())
		}
		return mobileCost
	case len(g.items) == 0:
		pop(list)
	case !show:
		if it := pop(&g.items); g.rank >= link.Of(v.world).ItemVeil(it) && !vw.knows(it) {
			vw.remove(it.Serial())
		}
	default:
		// With no revision, so that the client asks only for the tooltips that are pointed at.
		if it := pop(&g.items); !it.Kind().Multi && vw.eye.sees(v.itemSighting(it)) {
			v.present(it).SendTo(vw.Wire)
			vw.dressCorpse(it)
		}
	}
	return 1
}

func (vw *Viewer) tellChange(it *world.Item) {
	switch {
	case !vw.knows(it):
		vw.remove(it.Serial())
	case it.Place().Container() != nil && vw.HasOpen(it): // whose window the client would close
		vw.showRevision(it)
	default:
		vw.showItem(it)
	}
}

// remove takes an item from the client, unless that has lifted it meanwhile.
func (vw *Viewer) remove(item uo.Serial) {
	if item != vw.cursor {
		vw.sendRemove(item)
	}
}

// knows reports whether the viewer is shown an item where that is now.
func (vw *Viewer) knows(it *world.Item) (known bool) {
	v := vw.view
	if where := v.itemSighting(it); where.on != nil {
		return vw.eye.sees(where)
	}
	v.audience(it, it.Place(), v.itemSighting(it), func(other *Viewer) { known = known || other == vw })
	return known
}

// pop takes the first of a list.
func pop[T any](list *[]T) (first T) {
	first, (*list)[0] = (*list)[0], first
	*list = (*list)[1:]
	return first
}
