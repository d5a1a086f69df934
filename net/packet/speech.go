package packet

import "github.com/uokit/uokit/net/uo"

// What most text is sent with.
const (
	DefaultFont uint16  = 3
	SystemHue   uo.Hue  = 0x3B2
	SystemBody  uo.Body = 0xFFFF // with uo.NoSerial as the speaker
)

// speechType is a speech type with the bits that announce keywords. It reports
// whether those are set.
func (c *Codec) speechType(t *uo.SpeechType, keywords bool) bool {
	const mask uo.SpeechType = 0xC0
	wire := *t&^mask | bit(keywords, mask)
	Uint8(c, &wire)
	set(c, t, wire&^mask)
	return wire&mask != 0
}

// Say is the player's speech.
//
// From the client: 0xAD.
type Say struct {
	Type     uo.SpeechType
	Hue      uo.Hue
	Font     uint16
	Language string
	Keywords []uo.Keyword
	Text     string
}

func (p *Say) layout(c *Codec) {
	c.Begin(0xAD)
	hasKeywords := c.speechType(&p.Type, len(p.Keywords) > 0)
	Uint16(c, &p.Hue)
	Uint16(c, &p.Font)
	c.language(&p.Language)
	if hasKeywords {
		c.keywords(&p.Keywords)
		c.Text(&p.Text, UTF8|Terminated)
	} else {
		c.Text(&p.Text, UTF16BE|Terminated)
	}
}

// keywords is a count and that many keywords, of 12 bits each, padded to a byte.
func (c *Codec) keywords(list *[]uo.Keyword) {
	const most = 0xFFF
	n := min(len(*list), most)
	if c.decoding {
		n = int(c.peek(2) >> 4)
	}
	b := c.next((3*(n+1) + 1) / 2)
	// Number i, where the count is number 0, lies in the two bytes from 3i/2.
	shift := func(i int) int { return bit(i%2 == 0, 4) }
	if c.decoding {
		if b != nil && n > 0 {
			*list = make([]uo.Keyword, n)
			for i := 1; i <= n; i++ {
				(*list)[i-1] = (uo.Keyword(b[3*i/2])<<8 | uo.Keyword(b[3*i/2+1])) >> shift(i) & most
			}
		}
		return
	}
	clear(b)
	for i := range n + 1 {
		number := uo.Keyword(n)
		if i > 0 {
			number = (*list)[i-1] & most
		}
		number <<= shift(i)
		b[3*i/2] |= byte(number >> 8)
		b[3*i/2+1] |= byte(number)
	}
}

// SayLatin1 is the player's speech from the oldest clients.
//
// From the client: 0x03.
type SayLatin1 struct {
	Type uo.SpeechType
	Hue  uo.Hue
	Font uint16
	Text string
}

func (p *SayLatin1) layout(c *Codec) {
	c.Begin(0x03)
	c.speechType(&p.Type, false)
	Uint16(c, &p.Hue)
	Uint16(c, &p.Font)
	c.Text(&p.Text, Latin1|Terminated)
}

// A Voice says who speaks a message, and how it looks.
type Voice struct {
	Serial uo.Serial // uo.NoSerial for the system
	Body   uo.Body
	Type   uo.SpeechType
	Hue    uo.Hue
	Font   uint16
	Name   string
}

func (p *Voice) layout(c *Codec) {
	Uint32(c, &p.Serial)
	Uint16(c, &p.Body)
	Uint8(c, &p.Type)
	Uint16(c, &p.Hue)
	Uint16(c, &p.Font)
}

// Message shows text over a mobile or an item, or from the system.
//
// From the server: 0xAE.
type Message struct {
	Voice
	Language string
	Text     string
}

func (p *Message) layout(c *Codec) {
	c.Begin(0xAE)
	p.Voice.layout(c)
	c.FixedText(&p.Language, 4, serverLatin1)
	c.name(&p.Name)
	c.Text(&p.Text, serverUTF16)
}

// MessageLatin1 is a [Message] in 8-bit text and the old fonts.
//
// From the server: 0x1C.
type MessageLatin1 struct {
	Voice
	Text string
}

func (p *MessageLatin1) layout(c *Codec) {
	c.Begin(0x1C)
	p.Voice.layout(c)
	c.name(&p.Name)
	c.Text(&p.Text, serverLatin1)
}

// ClilocMessage is a [Message] in the client's own language.
//
// From the server: 0xC1.
type ClilocMessage struct {
	Voice
	Cliloc uo.Cliloc
	Args   string // separated by tabs; #1234 inserts that cliloc
}

func (p *ClilocMessage) layout(c *Codec) {
	c.Begin(0xC1)
	p.Voice.layout(c)
	Uint32(c, &p.Cliloc)
	c.name(&p.Name)
	c.Text(&p.Args, UTF16LE|Terminated|Verbatim)
}

// AffixFlags say how an [AffixMessage] is put together.
type AffixFlags uint8

// The affix flags.
const (
	AffixPrepend AffixFlags = 1 << iota
	AffixSystem
)

// AffixMessage is a [ClilocMessage] with plain text after or before it.
//
// From the server: 0xCC.
type AffixMessage struct {
	Voice
	Cliloc uo.Cliloc
	Flags  AffixFlags
	Affix  string
	Args   string // as in ClilocMessage
}

func (p *AffixMessage) layout(c *Codec) {
	c.Begin(0xCC)
	p.Voice.layout(c)
	Uint32(c, &p.Cliloc)
	Uint8(c, &p.Flags)
	c.name(&p.Name)
	c.Text(&p.Affix, serverLatin1)
	c.Text(&p.Args, serverUTF16)
}

// Prompt makes the player's next line a [PromptReply].
//
// From the server: 0xC2.
type Prompt struct {
	Serial uo.Serial
	ID     uint32
}

func (p *Prompt) layout(c *Codec) {
	c.Begin(0xC2)
	Uint32(c, &p.Serial)
	Uint32(c, &p.ID)
	c.tail("\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00")
}

// PromptReply answers [Prompt].
//
// From the client: 0xC2.
type PromptReply struct {
	Serial   uo.Serial
	ID       uint32
	Answered bool // false if the player cancelled
	Language string
	Text     string
}

func (p *PromptReply) layout(c *Codec) {
	c.Begin(0xC2)
	Uint32(c, &p.Serial)
	Uint32(c, &p.ID)
	c.bool32(&p.Answered)
	c.language(&p.Language)
	c.Text(&p.Text, UTF16LE)
}

// PromptLatin1 makes the player's next line a [PromptLatin1Reply].
//
// From the server: 0x9A.
type PromptLatin1 struct {
	Serial uo.Serial
	ID     uint32
}

func (p *PromptLatin1) layout(c *Codec) {
	c.Begin(0x9A)
	Uint32(c, &p.Serial)
	Uint32(c, &p.ID)
	c.tail("\x00\x00\x00\x00\x00")
}

// PromptLatin1Reply answers [PromptLatin1].
//
// From the client: 0x9A.
type PromptLatin1Reply struct {
	Serial   uo.Serial
	ID       uint32
	Answered bool // false if the player cancelled
	Text     string
}

func (p *PromptLatin1Reply) layout(c *Codec) {
	c.Begin(0x9A)
	Uint32(c, &p.Serial)
	Uint32(c, &p.ID)
	c.bool32(&p.Answered)
	c.Text(&p.Text, Latin1|Terminated)
}
