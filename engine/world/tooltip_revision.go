package world

import (
	"unsafe"

	"github.com/uokit/uokit/net/packet"
)

// tooltips remembers the revisions of the tooltips that were shown last. A
// revision is a hash of the lines, so forgetting one costs only a rebuild, and no
// entity needs room for it. Clients ask for the lines of a revision that they lack.
type tooltips struct {
	known  *[1 << revisionBits]revision // nil until a client is shown something
	spare  *Tooltip                     // for its buffers
	packet packet.Tooltip
	inEra  bool
	asking int // how many tooltips are being built
}

const revisionBits = 14

// A revision of zero says that the object waits in the feed to have it announced.
type revision struct {
	of    ID
	value uint32
}

func (t *tooltips) slot(id ID) *revision {
	if t.known == nil {
		t.known = new([1 << revisionBits]revision)
	}
	return &t.known[uint64(id)*0x9E3779B97F4A7C15>>(64-revisionBits)]
}

func (t *tooltips) forget(id ID) {
	if t.known != nil && t.slot(id).of == id {
		*t.slot(id) = revision{}
	}
}

// hasTooltips reports whether clients are told to ask for tooltips in this era.
func (w *World) hasTooltips() bool { return w.tooltips.inEra }

// InvalidateTooltip has players shown the item's tooltip anew, after a change to
// something that a [Tooltip] hook reports.
func (it *Item) InvalidateTooltip() { it.kind.world.revise(it, it.id) }

// InvalidateTooltip is as [Item.InvalidateTooltip].
func (m *Mobile) InvalidateTooltip() { m.kind.world.revise(m, m.id) }

func (w *World) invalidateTooltip(e Entity) {
	if o, ok := e.(Object); ok {
		w.revise(o, o.ID())
	}
}

func (w *World) revise(o Object, id ID) {
	// A tooltip's hook that announced a change would be asked again, without end.
	if len(w.clients) == 0 || !w.hasTooltips() || w.tooltips.asking > 0 {
		w.tooltips.forget(id)
	} else if slot := w.tooltips.slot(id); *slot != (revision{of: id}) {
		*slot = revision{of: id}
		w.feed.next.revised = append(w.feed.next.revised, o)
	}
}

// buildTooltip asks the hooks. The next call overwrites the result.
func (w *World) buildTooltip(o Object, weighed bool) *Tooltip {
	t := w.tooltips.spare
	if w.tooltips.spare = nil; t == nil { // a hook may ask for another object's
		t = new(Tooltip)
	}
	t.Of, t.Name, t.Title, t.LocalName = o, shownName(o), "", 0
	t.lines, t.args, t.free, t.joining = append(t.lines[:0], tooltipLine{}), t.args[:0], 0, false
	switch o := o.(type) {
	case *Item:
		if weighed {
			t.addWeight(o)
		}
		t.addContents(o)
	case *Mobile:
		t.Title = o.title
	}
	busy := w.feed.busy // as in askQuietly, which would copy the tooltip twice
	w.feed.busy = true
	w.tooltips.asking++
	deliver(topicOf[Tooltip](w), o, t, TooltipHook.OnTooltip)
	w.tooltips.asking--
	w.feed.busy = busy
	t.writeName()
	w.tooltips.spare = t
	return t
}

func (t *Tooltip) revision() uint32 {
	sum := checksum(t.args)
	for _, l := range t.lines {
		sum = (sum ^ uint32(l.cliloc) ^ uint32(l.end)<<22) * 16777619
	}
	return max(sum>>6, 1) // clients compare 26 bits, and take zero for none
}

// revisionOf returns the revision of an object's tooltip, or zero in an era with none.
func (w *World) revisionOf(o Object) uint32 {
	if !w.hasTooltips() {
		return 0
	}
	id := o.ID()
	known := w.tooltips.slot(id)
	if known.of != id || known.value == 0 {
		*known = revision{id, w.buildTooltip(o, true).revision()}
	}
	return known.value
}

// showTooltip answers a client that asks for an object's lines.
func (c *Client) showTooltip(o Object) {
	// A client asks again for what it lacks.
	if c.ready() && !c.outlet.Congested() && (c.mobile.CanSee(o) || c.showsTooltipOf(o)) {
		c.writeTooltip(o)
	}
}

func (c *Client) writeTooltip(o Object) {
	w := c.home()
	t, p := w.buildTooltip(o, true), &w.tooltips.packet
	p.Serial, p.Revision, p.Lines = o.Serial(), t.revision(), p.Lines[:0]
	*w.tooltips.slot(o.ID()) = revision{o.ID(), p.Revision}
	args := unsafe.String(unsafe.SliceData(t.args), len(t.args)) // encoded before they can change
	for _, l := range t.lines {
		p.Lines = append(p.Lines, packet.TooltipLine{Cliloc: l.cliloc, Args: args[l.start:l.end]})
	}
	c.write(p)
}
