package packet

import "github.com/uokit/uokit/net/uo"

// opaque is all of a packet after its header. For a fixed length it is cut or
// padded to fit.
func (c *Codec) opaque(data *[]byte) {
	switch {
	case c.decoding:
		c.Bytes(data, c.Remaining())
	case c.length == Variable:
		c.Bytes(data, len(*data))
	default:
		c.Bytes(data, c.length-1)
	}
}

// SystemInfo describes the player's computer. It can come during login.
//
// From the client: 0xA4.
type SystemInfo struct {
	Data []byte
}

func (p *SystemInfo) layout(c *Codec) {
	c.Begin(0xA4)
	c.opaque(&p.Data)
}

// HardwareInfo describes the player's computer. It can come during login.
//
// From the client: 0xD9.
type HardwareInfo struct {
	Data []byte
}

func (p *HardwareInfo) layout(c *Codec) {
	c.Begin(0xD9)
	c.opaque(&p.Data)
}

// Messenger belongs to a mail service that no longer exists.
//
// From the client: 0xBB.
type Messenger struct {
	Data []byte
}

func (p *Messenger) layout(c *Codec) {
	c.Begin(0xBB)
	c.opaque(&p.Data)
}

// ClientType tells whether the client is a 3D one.
//
// From the client: 0xE1.
type ClientType struct {
	Data []byte
}

func (p *ClientType) layout(c *Codec) {
	c.Begin(0xE1)
	c.opaque(&p.Data)
}

// CrashReport describes a crash of the client.
//
// From the client: 0xF4.
type CrashReport struct {
	Data []byte
}

func (p *CrashReport) layout(c *Codec) {
	c.Begin(0xF4)
	c.opaque(&p.Data)
}

// ConfigFile carries the client's settings.
//
// From the client: 0xD0.
type ConfigFile struct {
	Data []byte
}

func (p *ConfigFile) layout(c *Codec) {
	c.Begin(0xD0)
	c.opaque(&p.Data)
}

// Extended24 is sent now and then by the classic client, to no known end.
//
// From the client: 0xBF/24.
type Extended24 struct {
	Data []byte
}

func (p *Extended24) layout(c *Codec) {
	c.extended(0x24)
	c.opaque(&p.Data)
}

// AssistantVersion names the player's assistant program.
//
// From the client: 0xBE.
type AssistantVersion struct {
	Text string
}

func (p *AssistantVersion) layout(c *Codec) {
	c.Begin(0xBE)
	c.Text(&p.Text, Latin1|Terminated)
}

// OpenStore is a press of the store button.
//
// From the client: 0xFA.
type OpenStore struct{}

func (*OpenStore) layout(c *Codec) { c.Begin(0xFA) }

// ShowHouseContents says whether the player wants to see into public houses.
//
// From the client: 0xFB.
type ShowHouseContents struct {
	Show bool
}

func (p *ShowHouseContents) layout(c *Codec) {
	c.Begin(0xFB)
	c.Bool(&p.Show)
}

// TipRequest asks for the tip after or before one shown in a [Scroll].
//
// From the client: 0xA7.
type TipRequest struct {
	Number uint16
	Next   bool
}

func (p *TipRequest) layout(c *Codec) {
	c.Begin(0xA7)
	Uint16(c, &p.Number)
	c.Bool(&p.Next)
}

// HelpRequest asks for help about an object.
//
// From the client: 0xB6.
type HelpRequest struct {
	Serial   uo.Serial
	Language string
}

func (p *HelpRequest) layout(c *Codec) {
	c.Begin(0xB6)
	Uint32(c, &p.Serial)
	c.Pad(1)
	c.FixedText(&p.Language, 3, Latin1)
}
