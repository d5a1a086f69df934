package packet

import "github.com/uokit/uokit/net/uo"

// MoveBoat moves a boat and all on it smoothly, for a client from 7.0.9.0.
//
// From the server: 0xF6.
type MoveBoat struct {
	Serial         uo.Serial
	Speed          uint8
	Moving, Facing uo.Direction
	At             uo.Point
	Aboard         []Passenger
}

func (p *MoveBoat) layout(c *Codec) {
	c.Begin(0xF6)
	c.since(uo.SinceHighSeas)
	Uint32(c, &p.Serial)
	Uint8(c, &p.Speed)
	Uint8(c, &p.Moving)
	Uint8(c, &p.Facing)
	c.widePoint(&p.At)
	for i := range Count16(c, &p.Aboard, 10) {
		p.Aboard[i].layout(c)
	}
}

// A Passenger is a mobile or an item in [MoveBoat].
type Passenger struct {
	Serial uo.Serial
	At     uo.Point
}

func (p *Passenger) layout(c *Codec) {
	Uint32(c, &p.Serial)
	c.widePoint(&p.At)
}

// SteerBoat steers with the mouse.
//
// From the client: 0xBF/33.
type SteerBoat struct {
	Serial         uo.Serial
	Moving, Facing uo.Direction
	Speed          uint8 // 0 stops
}

func (p *SteerBoat) layout(c *Codec) {
	c.extended(0x33)
	Uint32(c, &p.Serial)
	Uint8(c, &p.Moving)
	Uint8(c, &p.Facing)
	Uint8(c, &p.Speed)
}
