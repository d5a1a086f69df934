package packet

import (
	"math"
	"strconv"

	"github.com/uokit/uokit/net/uo"
)

// decimal is a number in digits. A space after it is skipped when read.
func decimal[T Integer](c *Codec, x *T) {
	if !c.decoding {
		var room [20]byte
		digits := strconv.AppendInt(room[:0], clamp(*x, 0, math.MaxUint32), 10)
		copy(c.next(len(digits)), digits)
		return
	}
	var n int64
	start := c.pos
	for ; '0' <= c.peek(1) && c.peek(1) <= '9' && n <= math.MaxUint32; c.pos++ {
		n = n*10 + int64(c.peek(1)-'0')
	}
	switch after := c.peek(1); {
	case c.pos == start || n > math.MaxUint32 || after != ' ' && after != 0:
		c.Reject("not a number")
	case after == ' ':
		c.pos++
	}
	store(c, x, n)
}

// OpenDoor asks to open the door that the player faces.
//
// From the client: 0x12/58.
type OpenDoor struct{}

func (*OpenDoor) layout(c *Codec) {
	c.sub(0x12, 0x58)
	c.tail("\x00")
}

// Emote asks for the player to make a gesture.
//
// From the client: 0x12/C7.
type Emote struct {
	Action string // "bow" or "salute"
}

func (p *Emote) layout(c *Codec) {
	c.sub(0x12, 0xC7)
	c.Text(&p.Action, Latin1|Terminated)
}

// InvokeVirtue calls on a virtue.
//
// From the client: 0x12/F4.
type InvokeVirtue struct {
	Virtue uint8 // from 1
}

func (p *InvokeVirtue) layout(c *Codec) {
	c.sub(0x12, 0xF4)
	decimal(c, &p.Virtue)
	c.tail("\x00")
}

// UseItemOn uses an item, such as a bandage, on a target, without a cursor.
//
// From the client: 0xBF/2C.
type UseItemOn struct {
	Item, Target uo.Serial
}

func (p *UseItemOn) layout(c *Codec) {
	c.extended(0x2C)
	Uint32(c, &p.Item)
	Uint32(c, &p.Target)
}

// Harvest uses a tool on the nearest source of a resource.
//
// From the client: 0xBF/30.
type Harvest struct {
	Tool     uo.Serial
	Resource uint16
}

func (p *Harvest) layout(c *Codec) {
	c.extended(0x30)
	Uint32(c, &p.Tool)
	Uint16(c, &p.Resource)
}

// encodedEnd closes a sub-command of 0xD7. Clients vary in it.
const encodedEnd = "\x0A"

// encoded begins a sub-command of 0xD7.
func (c *Codec) encoded(player *uo.Serial, command uint16) {
	c.Begin(0xD7)
	Uint32(c, player)
	c.Tag16(command)
}

// value is a number in a sub-command of 0xD7, after the byte that says so.
func (c *Codec) value(n *int) {
	if c.peek(1) != 0 {
		c.Reject("a value is not a number")
	}
	c.Pad(1)
	Int32(c, n)
}

// GuildButton is a press of the paperdoll's guild button.
//
// From the client: 0xD7/28.
type GuildButton struct {
	Player uo.Serial
}

func (p *GuildButton) layout(c *Codec) {
	c.encoded(&p.Player, 0x28)
	c.tail(encodedEnd)
}

// QuestButton is a press of the paperdoll's quest button.
//
// From the client: 0xD7/32.
type QuestButton struct {
	Player uo.Serial
}

func (p *QuestButton) layout(c *Codec) {
	c.encoded(&p.Player, 0x32)
	c.tail(encodedEnd)
}

// HelpButton is a press of the paperdoll's help button.
//
// From the client: 0x9B.
type HelpButton struct{}

func (*HelpButton) layout(c *Codec) {
	c.Begin(0x9B)
	c.Pad(257)
}
