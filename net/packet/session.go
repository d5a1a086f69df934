package packet

import "github.com/uokit/uokit/net/uo"

// VersionRequest asks for a [VersionReply].
//
// From the server: 0xBD.
type VersionRequest struct{}

func (*VersionRequest) layout(c *Codec) { c.Begin(0xBD) }

// VersionReply names the client's version. It also comes unasked.
//
// From the client: 0xBD.
type VersionReply struct {
	Text string // for uo.ParseVersion
}

func (p *VersionReply) layout(c *Codec) {
	c.Begin(0xBD)
	c.Text(&p.Text, Latin1|Terminated)
}

// EnterWorld gives the client its mobile. It comes before all else in the world.
//
// From the server: 0x1B.
type EnterWorld struct {
	Serial              uo.Serial
	Body                uo.Body
	At                  uo.Point
	Direction           uo.Direction
	MapWidth, MapHeight int
}

func (p *EnterWorld) layout(c *Codec) {
	c.Begin(0x1B)
	Uint32(c, &p.Serial)
	c.Pad(4)
	Uint16(c, &p.Body)
	c.widePoint(&p.At)
	Uint8(c, &p.Direction)
	c.Filler("\x00\xFF\xFF\xFF\xFF\x00\x00\x00\x00")
	Uint16(c, &p.MapWidth)
	Uint16(c, &p.MapHeight)
	c.Pad(6)
}

// LoginComplete ends the loading screen. It follows [EnterWorld].
//
// From the server: 0x55.
type LoginComplete struct{}

func (*LoginComplete) layout(c *Codec) { c.Begin(0x55) }

// Ping is sent by the client and echoed by the server.
//
// From both sides: 0x73.
type Ping struct {
	Sequence uint8
}

func (p *Ping) layout(c *Codec) {
	c.Begin(0x73)
	Uint8(c, &p.Sequence)
}

// ViewRange asks for a range, or sets it. The client forgets what lies beyond.
//
// From both sides: 0xC8.
type ViewRange struct {
	Tiles int
}

func (p *ViewRange) layout(c *Codec) {
	c.Begin(0xC8)
	Uint8(c, &p.Tiles)
}

// LogoutRequest asks to leave. Without [ListLogoutHandshake] a client just
// closes its socket.
//
// From the client: 0xD1.
type LogoutRequest struct{}

func (*LogoutRequest) layout(c *Codec) {
	c.Begin(0xD1)
	c.Pad(1)
}

// LogoutReply answers [LogoutRequest].
//
// From the server: 0xD1.
type LogoutReply struct {
	Allowed bool
}

func (p *LogoutReply) layout(c *Codec) {
	c.Begin(0xD1)
	c.Bool(&p.Allowed)
}

// Disconnect says that the client is leaving.
//
// From the client: 0x01.
type Disconnect struct{}

func (*Disconnect) layout(c *Codec) {
	c.Begin(0x01)
	c.Filler("\xFF\xFF\xFF\xFF")
}

// WindowSize tells the size of the game window, in ClassicUO's form.
//
// From the client: 0xBF/05.
type WindowSize struct {
	Width, Height uint32
}

func (p *WindowSize) layout(c *Codec) {
	c.extended(0x05)
	Uint32(c, &p.Width)
	Uint32(c, &p.Height)
}

// Language tells the client's language.
//
// From the client: 0xBF/0B.
type Language struct {
	Code string // such as ENU
}

func (p *Language) layout(c *Codec) {
	c.extended(0x0B)
	c.Text(&p.Code, Latin1|Terminated)
}

// ClientInfo carries flags that a server can ignore.
//
// From the client: 0xBF/0F.
type ClientInfo struct {
	Flags uint32
}

func (p *ClientInfo) layout(c *Codec) {
	c.extended(0x0F)
	c.Filler("\x0A")
	Uint32(c, &p.Flags)
}

// AssistantLimits forbids features of an assistant program.
//
// From the server: 0xF0/FE.
type AssistantLimits struct {
	Forbidden uint64 // a bit for each feature
}

func (p *AssistantLimits) layout(c *Codec) {
	c.sub(0xF0, 0xFE)
	c.uint64(&p.Forbidden)
}

// AssistantReady answers [AssistantLimits].
//
// From the client: 0xF0/FF.
type AssistantReady struct{}

func (*AssistantReady) layout(c *Codec) { c.sub(0xF0, 0xFF) }
