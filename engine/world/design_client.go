package world

import (
	"image"
	"slices"
	"time"

	"github.com/uokit/uokit/net/huffman"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

const (
	designPlanes  = 16
	tilesPerPlane = 750 // which fit packet.MaxPlaneSize even if they do not compress
	firstPlane    = 9   // of those that list each tile's X, Y and Z

	// draftRevision is set in the revision of a draft alone, so that no client keeps one for the real thing.
	draftRevision = 1 << 30
	// designPause is the least time between two designs for one client.
	designPause = 25 * time.Millisecond
)

// designs is what a client is owed and shown of designs.
type designs struct {
	wanted  []*Item
	resting bool
	drafted *Item
	draft   layout
}

// SetDraft has this client alone see a design in place of a multi's own, the next time
// that it is sent one: see [Client.ShowDesign]. A client has one draft at most, and the zero
// Design ends it. Meanwhile the character walks as in the client's designer: at one height,
// through everything, and not beyond the draft.
func (c *Client) SetDraft(multi *Item, d Design) {
	if !c.Connected() {
		return
	}
	c.designs.drafted, c.designs.draft = nil, layout{}
	if d.Len() > 0 {
		c.designs.drafted, c.designs.draft = multi, layoutOf(d)
		c.designs.draft.revision |= draftRevision
	}
}

// hover is a step of one who has a draft.
func (c *Client) hover(from uo.Point, d uo.Direction) (to uo.Point, ok bool) {
	to, at := from.Step(d), c.designs.drafted.at.point()
	return to, c.mobile.on.Contains(to) && image.Pt(to.X-at.X, to.Y-at.Y).In(c.designs.draft.bounds)
}

func (c *Client) hovers() bool {
	return c != nil && c.designs.drafted != nil && c.designs.drafted.Place().Map() == c.mobile.on
}

// layoutOf returns the design that the client is to see of an item, or nil.
func (c *Client) layoutOf(it *Item) *layout {
	if c.Version() < uo.SinceTooltips {
		return nil
	}
	if it == c.designs.drafted {
		return &c.designs.draft
	}
	return it.layout()
}

// ShowDesign sends the client the design of a multi that it can see, or its draft. Clients
// ask for a new design by themselves, so this is needed only for drafts and after them.
// A client is sent at most 40 designs a second, each as it is when its turn comes.
func (c *Client) ShowDesign(multi *Item) {
	if c.ready() && c.mobile.CanSee(multi) && c.layoutOf(multi) != nil && !slices.Contains(c.designs.wanted, multi) {
		c.designs.wanted = append(c.designs.wanted, multi)
		c.sendDesign()
	}
}

func (c *Client) sendDesign() {
	d := &c.designs
	if d.resting || len(d.wanted) == 0 || !c.ready() {
		return
	}
	d.resting = true
	After(c, designPause, func() {
		d.resting = false
		c.sendDesign()
	})
	if c.outlet.Congested() {
		return
	}
	it := d.wanted[0]
	d.wanted = slices.Delete(d.wanted, 0, 1)
	if l := c.layoutOf(it); l != nil && c.mobile.CanSee(it) {
		c.outlet.SendCompressed(l.encoded(it))
	}
}

// encoded returns the packet of a multi's design, which is the same for every client.
func (l *layout) encoded(it *Item) []byte {
	if l.block != nil {
		return l.block
	}
	p := packet.HouseDesign{Serial: it.Serial(), Revision: l.revision, TileCount: l.Len()}
	for tiles := range slices.Chunk([]byte(l.packed), tilesPerPlane*tileSize) {
		index := uint8(firstPlane+len(p.Planes)) % designPlanes
		p.Planes = append(p.Planes, packet.HousePlane{Mode: packet.PlaneXYZ, Index: index, Block: it.kind.world.feed.packer.Pack(nil, tiles)})
	}
	l.block = slices.Clone(huffman.Append(nil, p.Append(nil, uo.Latest))) // with no spare capacity
	return l.block
}

// showAfresh has clients forget the design that a multi had.
func (it *Item) showAfresh() {
	if on := it.Place().Map(); on != nil {
		for _, c := range on.appendClients(nil, around(it.at.point(), ViewRange+it.radius())) {
			c.ShowAnew(it)
		}
	}
}

// DesignRevision returns that of the design which a client is to see of an item, and false if there is none.
func (*controls) DesignRevision(c *Client, it *Item) (uint32, bool) {
	if l := c.layoutOf(it); l != nil {
		return l.revision, true
	}
	return 0, false
}
