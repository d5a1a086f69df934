package packet

import (
	"math"

	"github.com/uokit/uokit/net/uo"
)

// An Intent colours a target cursor.
type Intent uint8

// The intents.
const (
	IntentNeutral Intent = iota
	IntentHarmful
	IntentHelpful
	IntentCancel // withdraws the cursor, which the client still answers
)

// A Cursor is what a request for a target and its reply have in common.
type Cursor struct {
	Ground bool // the ground may be chosen or, in a reply, was
	ID     uint32
	Intent Intent
}

func (p *Cursor) layout(c *Codec) {
	c.Bool(&p.Ground)
	Uint32(c, &p.ID)
	Uint8(c, &p.Intent)
}

// TargetRequest gives the player a cursor.
//
// From the server: 0x6C.
type TargetRequest struct {
	Cursor
}

func (p *TargetRequest) layout(c *Codec) {
	c.Begin(0x6C)
	p.Cursor.layout(c)
	c.Pad(12)
}

// TargetReply answers [TargetRequest] and [PlaceMulti].
//
// From the client: 0x6C.
type TargetReply struct {
	Cursor
	Cancelled bool      // the fields below are then zero
	Serial    uo.Serial // 0 for land and statics
	// At is the tile. From 7.0.9.0 the Z of a static with the Surface flag takes
	// in its height.
	At      uo.Point
	Graphic uo.Graphic // 0 for land
}

func (p *TargetReply) layout(c *Codec) {
	c.Begin(0x6C)
	p.Cursor.layout(c)
	const nowhere = 0xFFFF
	serial, at, graphic := p.Serial, p.At, p.Graphic
	if p.Cancelled {
		serial, at, graphic = 0, uo.Point{X: nowhere, Y: nowhere}, 0
	}
	at.Z = int(clamp(at.Z, math.MinInt8, math.MaxInt8))
	Uint32(c, &serial)
	c.widePoint(&at)
	Uint16(c, &graphic)
	if !c.decoding {
		return
	}
	at.Z = int(int8(at.Z)) // clients differ in the high byte
	p.Cancelled = (serial == 0 || serial == uo.NoSerial) && at.X == nowhere && at.Y == nowhere
	if !p.Cancelled {
		p.Serial, p.At, p.Graphic = serial, at, graphic
	}
}

// PlaceMulti gives the player a cursor that shows a house or a boat.
//
// From the server: 0x99.
type PlaceMulti struct {
	Cursor
	Multi  uint16
	Offset uo.Point
	Hue    uo.Hue // from 7.0.9.0
}

func (p *PlaceMulti) layout(c *Codec) {
	c.Begin(0x99)
	p.Cursor.layout(c)
	c.Pad(11)
	Uint16(c, &p.Multi)
	Int16(c, &p.Offset.X)
	Int16(c, &p.Offset.Y)
	Int16(c, &p.Offset.Z)
	if c.version >= uo.SinceHighSeas {
		Uint16(c, &p.Hue)
		c.Pad(2)
	}
}
