package packet

import "github.com/uokit/uokit/net/uo"

// Lift picks up an item, or part of a stack. The client takes it from view at
// once, and needs no answer but a [LiftRefused].
//
// From the client: 0x07.
type Lift struct {
	Serial uo.Serial
	Amount int
}

func (p *Lift) layout(c *Codec) {
	c.Begin(0x07)
	Uint32(c, &p.Serial)
	Uint16(c, &p.Amount)
}

// A LiftRefusal is the reason why an item stays where it was.
type LiftRefusal uint8

// The reasons to refuse a lift.
const (
	LiftImpossible LiftRefusal = iota
	LiftTooFar
	LiftOutOfSight
	LiftNotYours
	LiftAlreadyHolding
	LiftNoMessage
)

// String returns the reason in words.
func (r LiftRefusal) String() string {
	return reason(uint8(r), "cannot be lifted", "too far away", "out of sight", "not yours", "already holding an item", "no reason given")
}

// LiftRefused makes the client put back the item that it holds.
//
// From the server: 0x27.
type LiftRefused struct {
	Reason LiftRefusal
}

func (p *LiftRefused) layout(c *Codec) {
	c.Begin(0x27)
	Uint8(c, &p.Reason)
}

// Drop lets go of the lifted item. It stays out of the client's view until it is
// sent again.
//
// From the client: 0x08.
type Drop struct {
	Serial uo.Serial
	At     uo.Point  // an X and Y of -1 mean onto Target, at no chosen spot
	Slot   uint8     // in a grid, from 6.0.1.7
	Target uo.Serial // uo.NoSerial for the ground
}

func (p *Drop) layout(c *Codec) {
	c.Begin(0x08)
	Uint32(c, &p.Serial)
	Int16(c, &p.At.X)
	Int16(c, &p.At.Y)
	Int8(c, &p.At.Z)
	if c.version >= uo.SinceGridSlots {
		Uint8(c, &p.Slot)
	}
	Uint32(c, &p.Target)
}

// Equip puts the lifted item on a mobile.
//
// From the client: 0x13.
type Equip struct {
	Serial uo.Serial
	Layer  uo.Layer
	Wearer uo.Serial
}

func (p *Equip) layout(c *Codec) {
	c.Begin(0x13)
	Uint32(c, &p.Serial)
	Uint8(c, &p.Layer)
	Uint32(c, &p.Wearer)
}

// DropRefused clears the item that the client holds.
//
// From the server: 0x28.
type DropRefused struct {
	Serial uo.Serial
}

func (p *DropRefused) layout(c *Codec) {
	c.Begin(0x28)
	Uint32(c, &p.Serial)
}

// DropAccepted clears the item that the client holds. No client needs it.
//
// From the server: 0x29.
type DropAccepted struct{}

func (*DropAccepted) layout(c *Codec) { c.Begin(0x29) }

// DragEffect shows an item flying from one place or mobile to another.
//
// From the server: 0x23.
type DragEffect struct {
	Graphic uo.Graphic
	Hue     uo.Hue
	Amount  int
	Source  uo.Serial
	From    uo.Point
	Target  uo.Serial
	To      uo.Point
}

func (p *DragEffect) layout(c *Codec) {
	c.Begin(0x23)
	Uint16(c, &p.Graphic)
	c.Pad(1)
	Uint16(c, &p.Hue)
	Uint16(c, &p.Amount)
	Uint32(c, &p.Source)
	c.Point(&p.From)
	Uint32(c, &p.Target)
	c.Point(&p.To)
}

// EquipMacro asks to wear several items.
//
// From the client: 0xEC.
type EquipMacro struct {
	Items []uo.Serial
}

func (p *EquipMacro) layout(c *Codec) {
	c.Begin(0xEC)
	c.serials(&p.Items)
}

// UnequipMacro asks to take off what is on several layers.
//
// From the client: 0xED.
type UnequipMacro struct {
	Layers []uo.Layer
}

func (p *UnequipMacro) layout(c *Codec) {
	c.Begin(0xED)
	for i := range Count8(c, &p.Layers, 2) {
		Uint16(c, &p.Layers[i])
	}
}
