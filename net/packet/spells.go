package packet

import (
	"math/bits"

	"github.com/uokit/uokit/net/uo"
)

// A Spell is the number of a spell.
type Spell uint16

// The first spell of each book.
const (
	FirstMagerySpell       Spell = 1
	FirstNecromancySpell   Spell = 101
	FirstChivalrySpell     Spell = 201
	FirstBushidoSpell      Spell = 401
	FirstNinjitsuSpell     Spell = 501
	FirstSpellweavingSpell Spell = 601
	FirstMysticismSpell    Spell = 678
)

// CastSpell casts a spell. The first form is from 6.0.14.2.
//
// From the client: 0xBF/1C, 0x12/56, 0x12/27.
type CastSpell struct {
	Spell Spell
	Book  uo.Serial // 0 if the player named none
}

func (p *CastSpell) layout(c *Codec) {
	if !c.either(c.version >= uo.SinceWideFeatures, 0xBF, 0x12) {
		p.asText(c)
		return
	}
	const withBook, withoutBook = 1, 2
	c.Tag16(0x1C)
	kind := withoutBook - bit(p.Book != 0, 1)
	if Uint16(c, &kind); kind == withBook {
		Uint32(c, &p.Book)
	}
	Uint16(c, &p.Spell)
}

func (p *CastSpell) asText(c *Codec) {
	const fromBook, fromMacro = 0x27, 0x56
	if p.Book != 0 || c.peek(1) == fromBook {
		c.Tag8(fromBook)
		decimal(c, &p.Spell)
		c.tail(" ")
		if !c.decoding || c.peek(1) != 0 {
			decimal(c, &p.Book)
		}
	} else {
		c.Tag8(fromMacro)
		decimal(c, &p.Spell)
	}
	c.tail("\x00")
}

// CastSpellOn casts a spell on a target, without a cursor.
//
// From the client: 0xBF/2D.
type CastSpellOn struct {
	Spell  Spell
	Target uo.Serial
}

func (p *CastSpellOn) layout(c *Codec) {
	c.extended(0x2D)
	Uint16(c, &p.Spell)
	Uint32(c, &p.Target)
}

// A School is a kind of spellbook.
type School uint8

// The schools.
const (
	SchoolMagery School = iota + 1
	SchoolNecromancy
	SchoolChivalry
	SchoolNinjitsu
	SchoolBushido
	SchoolSpellweaving
	SchoolMysticism
)

// OpenSpellbook asks to open the player's book of a school.
//
// From the client: 0x12/43.
type OpenSpellbook struct {
	School School
}

func (p *OpenSpellbook) layout(c *Codec) {
	c.sub(0x12, 0x43)
	// ClassicUO sends no digits but one byte, in a numbering of its own.
	bare := [...]School{SchoolMagery, SchoolNecromancy, SchoolChivalry, 0, SchoolBushido, SchoolNinjitsu, SchoolSpellweaving, SchoolMysticism}
	if n := c.peek(1); c.decoding && n < '0' {
		if int(n) < len(bare) {
			p.School = bare[n]
		}
		return
	}
	decimal(c, &p.School)
	c.tail("\x00")
}

// Spellbook lists the spells in a book. It follows an [OpenContainer] with
// [SpellbookGump].
//
// From the server: 0xBF/1B.
type Spellbook struct {
	Serial  uo.Serial
	Graphic uo.Graphic
	First   Spell
	Spells  uint64 // bit n stands for spell First+n
}

func (p *Spellbook) layout(c *Codec) {
	c.extended(0x1B)
	c.Filler("\x00\x01")
	Uint32(c, &p.Serial)
	Uint16(c, &p.Graphic)
	Uint16(c, &p.First)
	littleEndian := bits.ReverseBytes64(p.Spells)
	c.uint64(&littleEndian)
	set(c, &p.Spells, bits.ReverseBytes64(littleEndian))
}

// SpellIcon lights the icon of a spell or a move that is in force.
//
// From the server: 0xBF/25.
type SpellIcon struct {
	Spell Spell
	On    bool
}

func (p *SpellIcon) layout(c *Codec) {
	c.extended(0x25)
	Uint16(c, &p.Spell)
	c.Bool(&p.On)
}
