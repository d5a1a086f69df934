package packet

import "github.com/uokit/uokit/net/uo"

// ItemFlags are the visible states of an item on the ground.
type ItemFlags uint8

// The item flags.
const (
	ItemMovable ItemFlags = 0x20 // whatever its weight in the client's files
	ItemHidden  ItemFlags = 0x80
)

// A GroundKind says how the client draws a [GroundItem].
type GroundKind uint8

// The kinds. Before 7.0.0.0 all but a multi are plain.
const (
	GroundPlain GroundKind = iota
	GroundMobile
	GroundMulti
	GroundDamageable
)

// GroundItem shows an item or a multi on the ground. The first form is from
// 7.0.0.0. The second has 14 bits for the graphic and for Y, and 15 for X.
//
// From the server: 0xF3, 0x1A.
type GroundItem struct {
	Serial        uo.Serial
	Kind          GroundKind
	Graphic       uo.Graphic // or the number of a multi
	GraphicOffset uint8      // added to Graphic
	Amount        int
	At            uo.Point
	Direction     uo.Direction // of a corpse, or the shape of a light
	Hue           uo.Hue
	Flags         ItemFlags
}

func (p *GroundItem) layout(c *Codec) {
	if !c.either(c.version >= uo.SinceStygianAbyss, 0xF3, 0x1A) {
		p.packed(c)
		return
	}
	p.fixed(c)
}

// fixed is 0xF3 after its id.
func (p *GroundItem) fixed(c *Codec) {
	c.Filler("\x00\x01")
	Uint8(c, &p.Kind)
	Uint32(c, &p.Serial)
	Uint16(c, &p.Graphic)
	Uint8(c, &p.GraphicOffset)
	Uint16(c, &p.Amount)
	again := p.Amount
	Uint16(c, &again)
	c.Point(&p.At)
	Uint8(c, &p.Direction)
	Uint16(c, &p.Hue)
	Uint8(c, &p.Flags)
	c.Pad(bit(c.version >= uo.SinceHighSeas, 2))
}

// packed is 0x1A after its header. The top bits of some fields say which others
// follow.
func (p *GroundItem) packed(c *Codec) {
	const top32, top, second = uo.Serial(1 << 31), 1 << 15, 1 << 14
	serial := p.Serial&^top32 | bit(p.Amount > 0, top32)
	graphic := int(p.Graphic)%second | bit(p.Kind == GroundMulti, second) | bit(p.GraphicOffset != 0, top)
	x := int(clamp(p.At.X, 0, top-1)) | bit(p.Direction != 0, top)
	y := int(clamp(p.At.Y, 0, second-1)) | bit(p.Hue != 0, top) | bit(p.Flags != 0, second)
	Uint32(c, &serial)
	Uint16(c, &graphic)
	if graphic&top != 0 {
		Uint8(c, &p.GraphicOffset)
	}
	if serial&top32 != 0 {
		Uint16(c, &p.Amount)
	}
	c.xy(&x, &y)
	if x&top != 0 {
		Uint8(c, &p.Direction)
	}
	Int8(c, &p.At.Z)
	if y&top != 0 {
		Uint16(c, &p.Hue)
	}
	if y&second != 0 {
		Uint8(c, &p.Flags)
	}
	if c.decoding {
		p.Serial, p.Graphic = serial&^top32, uo.Graphic(graphic%second)
		p.Kind = bit(graphic&second != 0, GroundMulti)
		p.At.X, p.At.Y = x%top, y%second
	}
}

// GroundItems shows several items at once to a client from 7.0.9.0.
//
// From the server: 0xF7.
type GroundItems struct {
	Items []GroundItem
}

func (p *GroundItems) layout(c *Codec) {
	c.Begin(0xF7)
	c.since(uo.SinceHighSeas)
	for i := range Count16(c, &p.Items, 24) {
		c.Tag8(0xF3)
		p.Items[i].fixed(c)
	}
}

// The gumps of [OpenContainer] that are not plain containers.
const (
	SpellbookGump uint16 = 0xFFFF
	// ShopGump goes with a vendor's serial. It crashes a client that has not
	// seen that vendor wear both uo.LayerVendorStock and uo.LayerVendorResale.
	ShopGump uint16 = 0x30
)

// OpenContainer opens a container's window. The client empties the container, so
// [ContainerContents] must follow.
//
// From the server: 0x24.
type OpenContainer struct {
	Serial uo.Serial
	Gump   uint16
}

func (p *OpenContainer) layout(c *Codec) {
	c.Begin(0x24)
	Uint32(c, &p.Serial)
	Uint16(c, &p.Gump)
	if c.version >= uo.SinceHighSeas {
		kind := bit(p.Gump != ShopGump, 0x7D)
		Uint16(c, &kind)
	}
}

// ContainerItem shows an item in a container that the client knows.
//
// From the server: 0x25.
type ContainerItem struct {
	Serial        uo.Serial
	Graphic       uo.Graphic
	GraphicOffset uint8 // added to Graphic
	Amount        int
	X, Y          int
	Slot          uint8 // in a grid, from 6.0.1.7
	Container     uo.Serial
	Hue           uo.Hue
}

func (p *ContainerItem) layout(c *Codec) {
	c.Begin(0x25)
	p.fields(c)
}

func (p *ContainerItem) fields(c *Codec) {
	Uint32(c, &p.Serial)
	Uint16(c, &p.Graphic)
	Uint8(c, &p.GraphicOffset)
	Uint16(c, &p.Amount)
	c.xy(&p.X, &p.Y)
	if c.version >= uo.SinceGridSlots {
		Uint8(c, &p.Slot)
	}
	Uint32(c, &p.Container)
	Uint16(c, &p.Hue)
}

// ContainerContents replaces what is in the container of its first item.
//
// From the server: 0x3C.
type ContainerContents struct {
	Items []ContainerItem
}

func (p *ContainerContents) layout(c *Codec) {
	c.Begin(0x3C)
	for i := range Count16(c, &p.Items, 19) {
		p.Items[i].fields(c)
	}
}

// WornItem shows an item on a mobile.
//
// From the server: 0x2E.
type WornItem struct {
	Serial  uo.Serial
	Graphic uo.Graphic
	Layer   uo.Layer
	Wearer  uo.Serial
	Hue     uo.Hue
}

func (p *WornItem) layout(c *Codec) {
	c.Begin(0x2E)
	Uint32(c, &p.Serial)
	Uint16(c, &p.Graphic)
	c.Pad(1)
	Uint8(c, &p.Layer)
	Uint32(c, &p.Wearer)
	Uint16(c, &p.Hue)
}
