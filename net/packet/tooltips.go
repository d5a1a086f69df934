package packet

import "github.com/uokit/uokit/net/uo"

// MaxTooltipArgs is the number of UTF-16 code units to which the arguments of a
// [TooltipLine] are cut. Longer ones corrupt the memory of the classic client.
const MaxTooltipArgs = 504

// sinceTooltipBatches is 5.0.9.0.
const sinceTooltipBatches uo.Version = 5<<48 | 9<<16

// TooltipRevision goes with a mobile or an item. The client asks for its
// [Tooltip] unless it has this revision.
//
// From the server: 0xDC.
type TooltipRevision struct {
	Serial   uo.Serial
	Revision uint32 // best not 0
}

func (p *TooltipRevision) layout(c *Codec) {
	c.Begin(0xDC)
	Uint32(c, &p.Serial)
	Uint32(c, &p.Revision)
}

// TooltipRequest asks for tooltips. The first form is from 5.0.9.0; the second
// holds exactly one serial.
//
// From the client: 0xD6, 0xBF/10.
type TooltipRequest struct {
	Serials []uo.Serial
}

func (p *TooltipRequest) layout(c *Codec) {
	if c.either(c.version >= sinceTooltipBatches, 0xD6, 0xBF) {
		for i := 0; more(c, &p.Serials, i, 0); i++ {
			Uint32(c, &p.Serials[i])
		}
		return
	}
	c.Tag16(0x10)
	if !more(c, &p.Serials, 0, 0) {
		c.fail(ErrShort, "no serial")
		return
	}
	Uint32(c, &p.Serials[0])
}

// Tooltip is the list of an object's properties.
//
// From the server: 0xD6.
type Tooltip struct {
	Serial   uo.Serial
	Revision uint32
	Lines    []TooltipLine // the first is the name; one without a cliloc is left out
}

func (p *Tooltip) layout(c *Codec) {
	c.Begin(0xD6)
	c.Filler("\x00\x01")
	Uint32(c, &p.Serial)
	c.Pad(2)
	Uint32(c, &p.Revision)
	for i := 0; more(c, &p.Lines, i, 4); i++ {
		if line := &p.Lines[i]; c.decoding || line.Cliloc != 0 {
			line.layout(c)
		}
	}
}

// A TooltipLine is an entry of [Tooltip].
type TooltipLine struct {
	Cliloc uo.Cliloc
	Args   string // separated by tabs
}

func (p *TooltipLine) layout(c *Codec) {
	Uint32(c, &p.Cliloc)
	const f = UTF16LE | Verbatim
	cut, size := f.fit(p.Args, 2*MaxTooltipArgs)
	Uint16(c, &size)
	c.text(&p.Args, cut, size, f)
}

// The numbers that stand in the place of a cliloc in an [ItemLabel].
const (
	labelEnd          uo.Cliloc = 0xFFFFFFFF
	labelCrafter      uo.Cliloc = 0xFFFFFFFD
	labelUnidentified uo.Cliloc = 0xFFFFFFFC
)

// ItemLabel describes a weapon or armour to a client without tooltips.
//
// From the server: 0xBF/10.
type ItemLabel struct {
	Serial       uo.Serial
	Name         uo.Cliloc
	Crafter      string
	Unidentified bool
	Attributes   []LabelAttribute
}

func (p *ItemLabel) layout(c *Codec) {
	c.extended(0x10)
	Uint32(c, &p.Serial)
	Uint32(c, &p.Name)
	// mark is one of those numbers, if the label has it.
	mark := func(number uo.Cliloc, has bool) bool {
		if has = has || uo.Cliloc(c.peek(4)) == number; has {
			Uint32(c, &number)
		}
		return has
	}
	if _, size := Latin1.fit(p.Crafter, 1); mark(labelCrafter, size > 0) {
		c.CountedText16(&p.Crafter, Latin1|Verbatim)
	}
	set(c, &p.Unidentified, mark(labelUnidentified, p.Unidentified))
	for i := 0; uo.Cliloc(c.peek(4)) != labelEnd && more(c, &p.Attributes, i, 0); i++ {
		if attribute := &p.Attributes[i]; attribute.Cliloc < labelUnidentified {
			attribute.layout(c)
		}
	}
	mark(labelEnd, true)
}

// A LabelAttribute is an entry of [ItemLabel].
type LabelAttribute struct {
	Cliloc  uo.Cliloc
	Charges int // -1 for none
}

func (p *LabelAttribute) layout(c *Codec) {
	Uint32(c, &p.Cliloc)
	Int16(c, &p.Charges)
}
