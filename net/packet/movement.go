package packet

import "github.com/uokit/uokit/net/uo"

// Step asks to walk, or to turn if the mobile faces another way. It is answered
// by [StepAccepted] or [StepRefused].
//
// From the client: 0x02.
type Step struct {
	Direction uo.Direction
	Sequence  uint8  // starts at 0, and wraps from 255 to 1
	Key       uint32 // 0 unless StepKeys were sent
}

func (p *Step) layout(c *Codec) {
	c.Begin(0x02)
	Uint8(c, &p.Direction)
	Uint8(c, &p.Sequence)
	Uint32(c, &p.Key)
}

// StepAccepted answers a [Step]. If the client does not wait for that sequence,
// it sends [Resync] and stops walking.
//
// From the server: 0x22.
type StepAccepted struct {
	Sequence  uint8
	Notoriety uo.Notoriety // the player's own
}

func (p *StepAccepted) layout(c *Codec) {
	c.Begin(0x22)
	Uint8(c, &p.Sequence)
	Uint8(c, &p.Notoriety)
}

// StepRefused puts the player back, drops the client's pending steps, and resets
// its sequence.
//
// From the server: 0x21.
type StepRefused struct {
	Sequence  uint8
	At        uo.Point
	Direction uo.Direction
}

func (p *StepRefused) layout(c *Codec) {
	c.Begin(0x21)
	Uint8(c, &p.Sequence)
	c.xy(&p.At.X, &p.At.Y)
	Uint8(c, &p.Direction)
	Int8(c, &p.At.Z)
}

// Resync asks where the player is. The client does not walk until it gets
// [PlacePlayer] or [StepRefused].
//
// From the client: 0x22.
type Resync struct{}

func (*Resync) layout(c *Codec) {
	c.Begin(0x22)
	c.Pad(2)
}

// PlacePlayer sets the place and look of the client's own mobile, drops its
// pending steps, and resets its sequence.
//
// From the server: 0x20.
type PlacePlayer struct {
	Serial    uo.Serial
	Body      uo.Body
	Hue       uo.Hue
	Flags     MobileFlags
	At        uo.Point
	Direction uo.Direction
}

func (p *PlacePlayer) layout(c *Codec) {
	c.Begin(0x20)
	Uint32(c, &p.Serial)
	Uint16(c, &p.Body)
	c.Pad(1)
	Uint16(c, &p.Hue)
	c.mobileFlags(&p.Flags)
	c.xy(&p.At.X, &p.At.Y)
	c.Pad(2)
	Uint8(c, &p.Direction)
	Int8(c, &p.At.Z)
}

// ForceStep makes the client attempt a [Step].
//
// From the server: 0x97.
type ForceStep struct {
	Direction uo.Direction
}

func (p *ForceStep) layout(c *Codec) {
	c.Begin(0x97)
	Uint8(c, &p.Direction)
}

// Pathfind makes the client walk to a place.
//
// From the server: 0x38.
type Pathfind struct {
	To uo.Point
}

func (p *Pathfind) layout(c *Codec) {
	c.Begin(0x38)
	c.widePoint(&p.To)
}

// StepKeys gives the client keys, of which each [Step] spends one.
//
// From the server: 0xBF/01.
type StepKeys struct {
	Keys [6]uint32
}

func (p *StepKeys) layout(c *Codec) {
	c.extended(0x01)
	for i := range p.Keys {
		Uint32(c, &p.Keys[i])
	}
}

// AddStepKey replaces a spent key of [StepKeys].
//
// From the server: 0xBF/02.
type AddStepKey struct {
	Key uint32
}

func (p *AddStepKey) layout(c *Codec) {
	c.extended(0x02)
	Uint32(c, &p.Key)
}

// A Pace limits or raises the speed of the client's steps.
type Pace uint8

// The paces.
const (
	PaceNormal  Pace = iota
	PaceMounted      // as fast as on a mount
	PaceWalk         // no running
	PaceMountedWalk
)

// SetPace changes how fast the player moves.
//
// From the server: 0xBF/26.
type SetPace struct {
	Pace Pace
}

func (p *SetPace) layout(c *Codec) {
	c.extended(0x26)
	Uint8(c, &p.Pace)
}

// ToggleFlying asks for a gargoyle to take off or land.
//
// From the client: 0xBF/32.
type ToggleFlying struct{}

func (*ToggleFlying) layout(c *Codec) {
	c.extended(0x32)
	c.Filler("\x00\x01\x00\x00\x00\x00")
}
