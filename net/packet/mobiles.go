package packet

import "github.com/uokit/uokit/net/uo"

// MobileFlags are the visible states of a mobile.
type MobileFlags uint16

// The mobile flags. Flying and Poisoned share a bit of the wire, so each
// reaches only the clients that read the bit that way.
const (
	MobileFrozen       MobileFlags = 0x01
	MobileFemale       MobileFlags = 0x02
	MobileFlying       MobileFlags = 0x04 // from 7.0.0.0
	MobileYellowBar    MobileFlags = 0x08
	MobileWalksThrough MobileFlags = 0x10 // other mobiles do not block it
	MobileWarMode      MobileFlags = 0x40
	MobileHidden       MobileFlags = 0x80
	MobilePoisoned     MobileFlags = 0x100 // before 7.0.0.0; later clients need HealthBars
)

func (c *Codec) mobileFlags(flags *MobileFlags) {
	const shared = MobileFlying
	meaning := MobileFlying
	if c.version < uo.SinceStygianAbyss {
		meaning = MobilePoisoned
	}
	wire := *flags&0xFF&^shared | bit(*flags&meaning != 0, shared)
	Uint8(c, &wire)
	set(c, flags, wire&^shared|bit(wire&shared != 0, meaning))
}

// A Mobile is how a mobile looks to one client.
type Mobile struct {
	Serial    uo.Serial
	Body      uo.Body
	At        uo.Point
	Direction uo.Direction
	Hue       uo.Hue
	Flags     MobileFlags
	Notoriety uo.Notoriety
}

func (p *Mobile) layout(c *Codec) {
	Uint32(c, &p.Serial)
	Uint16(c, &p.Body)
	c.Point(&p.At)
	Uint8(c, &p.Direction)
	Uint16(c, &p.Hue)
	c.mobileFlags(&p.Flags)
	Uint8(c, &p.Notoriety)
}

// MoveMobile updates a mobile that the client was shown. It does not move the
// player: see [PlacePlayer].
//
// From the server: 0x77.
type MoveMobile struct {
	Mobile
}

func (p *MoveMobile) layout(c *Codec) {
	c.Begin(0x77)
	p.Mobile.layout(c)
}

// ShowMobile shows a mobile, and replaces all that it wears but its backpack. It
// does not move the player: see [PlacePlayer].
//
// From the server: 0x78.
type ShowMobile struct {
	Mobile
	// Equipment takes in hair and beard. Two entries on one layer crash a
	// client. An entry without a serial is left out.
	Equipment []Equipment
}

func (p *ShowMobile) layout(c *Codec) {
	c.Begin(0x78)
	p.Mobile.layout(c)
	for i := 0; more(c, &p.Equipment, i, 4); i++ {
		if worn := &p.Equipment[i]; c.decoding || worn.Serial != 0 {
			worn.layout(c)
		}
	}
}

// Equipment is an entry of [ShowMobile].
type Equipment struct {
	Serial  uo.Serial
	Graphic uo.Graphic // 15 bits before 7.0.33.1
	Layer   uo.Layer
	Hue     uo.Hue
}

func (p *Equipment) layout(c *Codec) {
	Uint32(c, &p.Serial)
	hued := c.version >= uo.SinceEquipmentHues
	if hued {
		Uint16(c, &p.Graphic)
	} else {
		const hueFollows = 0x8000
		wire := p.Graphic&^hueFollows | bit[uo.Graphic](p.Hue != 0, hueFollows)
		Uint16(c, &wire)
		set(c, &p.Graphic, wire&^hueFollows)
		hued = wire&hueFollows != 0
	}
	Uint8(c, &p.Layer)
	if hued {
		Uint16(c, &p.Hue)
	}
}

// Remove takes a mobile or an item from the client's view.
//
// From the server: 0x1D.
type Remove struct {
	Serial uo.Serial
}

func (p *Remove) layout(c *Codec) {
	c.Begin(0x1D)
	Uint32(c, &p.Serial)
}

// Animate plays an animation, by its number in the files of the mobile's body.
//
// From the server: 0x6E.
type Animate struct {
	Serial          uo.Serial
	Action          uint16
	Frames, Repeats int
	Backwards, Loop bool
	Delay           int
}

func (p *Animate) layout(c *Codec) {
	c.Begin(0x6E)
	Uint32(c, &p.Serial)
	Uint16(c, &p.Action)
	Uint16(c, &p.Frames)
	Uint16(c, &p.Repeats)
	c.Bool(&p.Backwards)
	c.Bool(&p.Loop)
	Uint8(c, &p.Delay)
}

// A Gesture is an animation that the client finds for any body.
type Gesture uint16

// The gestures.
const (
	GestureAttack Gesture = iota
	GestureParry
	GestureBlock
	GestureDie
	GestureImpact
	GestureFidget
	GestureEat
	GestureEmote
	GestureAlert
	GestureTakeOff
	GestureLand
	GestureSpell
)

// PlayGesture animates a mobile for a client from 7.0.0.0.
//
// From the server: 0xE2.
type PlayGesture struct {
	Serial    uo.Serial
	Gesture   Gesture
	Action    uint16
	Variation uint8 // some servers send a delay here
}

func (p *PlayGesture) layout(c *Codec) {
	c.Begin(0xE2)
	c.since(uo.SinceStygianAbyss)
	Uint32(c, &p.Serial)
	Uint16(c, &p.Gesture)
	Uint16(c, &p.Action)
	Uint8(c, &p.Variation)
}

// AnimationRequest asks for the player to play an animation.
//
// From the client: 0xBF/0E.
type AnimationRequest struct {
	Action uint32
}

func (p *AnimationRequest) layout(c *Codec) {
	c.extended(0x0E)
	Uint32(c, &p.Action)
}

// Click is a single click, which asks for a label.
//
// From the client: 0x09.
type Click struct {
	Serial uo.Serial
}

func (p *Click) layout(c *Codec) {
	c.Begin(0x09)
	Uint32(c, &p.Serial)
}

// Use is a double click.
//
// From the client: 0x06.
type Use struct {
	Serial    uo.Serial
	Paperdoll bool // the player wants their own paperdoll, even when mounted
}

func (p *Use) layout(c *Codec) {
	c.Begin(0x06)
	const paperdoll uo.Serial = 1 << 31
	wire := p.Serial | bit(p.Paperdoll, paperdoll)
	Uint32(c, &wire)
	set(c, &p.Serial, wire&^paperdoll)
	set(c, &p.Paperdoll, wire&paperdoll != 0)
}

// Paperdoll opens a mobile's paperdoll.
//
// From the server: 0x88.
type Paperdoll struct {
	Serial           uo.Serial
	Title            string // the name included
	WarMode, MayLift bool
}

func (p *Paperdoll) layout(c *Codec) {
	c.Begin(0x88)
	Uint32(c, &p.Serial)
	c.FixedText(&p.Title, 60, serverLatin1)
	flags := bit(p.WarMode, 1) | bit(p.MayLift, 2)
	Uint8(c, &flags)
	set(c, &p.WarMode, flags&1 != 0)
	set(c, &p.MayLift, flags&2 != 0)
}

// NameRequest asks for a [MobileName].
//
// From the client: 0x98.
type NameRequest struct {
	Serial uo.Serial
}

func (p *NameRequest) layout(c *Codec) {
	c.Begin(0x98)
	Uint32(c, &p.Serial)
}

// MobileName answers [NameRequest].
//
// From the server: 0x98.
type MobileName struct {
	Serial uo.Serial
	Name   string
}

func (p *MobileName) layout(c *Codec) {
	c.Begin(0x98)
	Uint32(c, &p.Serial)
	c.name(&p.Name)
}

// Rename asks to rename a pet.
//
// From the client: 0x75.
type Rename struct {
	Serial uo.Serial
	Name   string
}

func (p *Rename) layout(c *Codec) {
	c.Begin(0x75)
	Uint32(c, &p.Serial)
	c.FixedText(&p.Name, 30, Latin1)
}

// ProfileRequest asks for a [Profile], or to change one.
//
// From the client: 0xB8.
type ProfileRequest struct {
	Edit   bool
	Serial uo.Serial
	Text   string // only with Edit
}

func (p *ProfileRequest) layout(c *Codec) {
	c.Begin(0xB8)
	c.Bool(&p.Edit)
	Uint32(c, &p.Serial)
	if p.Edit {
		c.Filler("\x00\x01")
		c.CountedText16(&p.Text, UTF16BE|MultiLine)
	}
}

// Profile opens a character's profile.
//
// From the server: 0xB8.
type Profile struct {
	Serial uo.Serial
	Header string
	Footer string
	Body   string // the part that its owner can edit
}

func (p *Profile) layout(c *Codec) {
	c.Begin(0xB8)
	Uint32(c, &p.Serial)
	c.Text(&p.Header, serverLatin1)
	c.Text(&p.Footer, serverUTF16)
	c.Text(&p.Body, serverUTF16)
}

// A Window is a kind of window that belongs to a mobile or an item.
type Window uint32

// The windows.
const (
	WindowPaperdoll Window = 1
	WindowStatus    Window = 2
	WindowProfile   Window = 8
	WindowContainer Window = 12
)

// CloseWindow closes a window of a mobile or an item.
//
// From the server: 0xBF/16.
type CloseWindow struct {
	Window Window
	Serial uo.Serial
}

func (p *CloseWindow) layout(c *Codec) {
	c.extended(0x16)
	Uint32(c, &p.Window)
	Uint32(c, &p.Serial)
}

// PetState tells whether a bonded pet is dead.
//
// From the server: 0xBF/19/00.
type PetState struct {
	Serial uo.Serial
	Dead   bool
}

func (p *PetState) layout(c *Codec) {
	c.extended(0x19)
	c.Tag8(0x00)
	Uint32(c, &p.Serial)
	c.Bool(&p.Dead)
}
