package packet

import "github.com/uokit/uokit/net/uo"

// party begins a sub-command of 0xBF/06.
func (c *Codec) party(action byte) {
	c.extended(0x06)
	c.Tag8(action)
}

// partySpeech begins a private or a public party message, and reports which.
func (c *Codec) partySpeech(private bool) bool {
	const toOne, toAll = 3, 4
	c.extended(0x06)
	private = private || c.peek(1) == toOne
	c.Tag8(toAll - bit[uint8](private, 1))
	return private
}

// PartyMembers lists the party. With fewer than two there is none.
//
// From the server: 0xBF/06/01.
type PartyMembers struct {
	Members []uo.Serial // the leader first
}

func (p *PartyMembers) layout(c *Codec) {
	c.party(0x01)
	c.serials(&p.Members)
}

// PartyRemoved tells who left the party.
//
// From the server: 0xBF/06/02.
type PartyRemoved struct {
	Removed uo.Serial
	Members []uo.Serial // those who remain
}

func (p *PartyRemoved) layout(c *Codec) {
	c.party(0x02)
	n := Count8(c, &p.Members, 4)
	Uint32(c, &p.Removed)
	for i := range n {
		Uint32(c, &p.Members[i])
	}
}

// PartyMessage is a line of party chat.
//
// From the server: 0xBF/06/03, 0xBF/06/04.
type PartyMessage struct {
	Private bool
	From    uo.Serial
	Text    string
}

func (p *PartyMessage) layout(c *Codec) {
	set(c, &p.Private, c.partySpeech(p.Private))
	Uint32(c, &p.From)
	c.Text(&p.Text, serverUTF16)
}

// PartyInvitation is answered by [PartyAccept] or [PartyDecline].
//
// From the server: 0xBF/06/07.
type PartyInvitation struct {
	Leader uo.Serial
}

func (p *PartyInvitation) layout(c *Codec) {
	c.party(0x07)
	Uint32(c, &p.Leader)
}

// PartyAdd invites a player.
//
// From the client: 0xBF/06/01.
type PartyAdd struct {
	Serial uo.Serial // 0 asks for a cursor
}

func (p *PartyAdd) layout(c *Codec) {
	c.party(0x01)
	Uint32(c, &p.Serial)
}

// PartyRemove expels a member, or leaves the party.
//
// From the client: 0xBF/06/02.
type PartyRemove struct {
	Serial uo.Serial
}

func (p *PartyRemove) layout(c *Codec) {
	c.party(0x02)
	Uint32(c, &p.Serial)
}

// PartySay speaks to the party.
//
// From the client: 0xBF/06/03, 0xBF/06/04.
type PartySay struct {
	Private bool
	To      uo.Serial // only with Private
	Text    string
}

func (p *PartySay) layout(c *Codec) {
	if set(c, &p.Private, c.partySpeech(p.Private)); p.Private {
		Uint32(c, &p.To)
	}
	c.Text(&p.Text, UTF16BE|Terminated)
}

// PartyLoot says whether the party may loot the player's corpse.
//
// From the client: 0xBF/06/06.
type PartyLoot struct {
	Allowed bool
}

func (p *PartyLoot) layout(c *Codec) {
	c.party(0x06)
	c.Bool(&p.Allowed)
}

// PartyAccept joins a party.
//
// From the client: 0xBF/06/08.
type PartyAccept struct {
	Leader uo.Serial
}

func (p *PartyAccept) layout(c *Codec) {
	c.party(0x08)
	Uint32(c, &p.Leader)
}

// PartyDecline turns down a [PartyInvitation].
//
// From the client: 0xBF/06/09.
type PartyDecline struct {
	Leader uo.Serial
}

func (p *PartyDecline) layout(c *Codec) {
	c.party(0x09)
	Uint32(c, &p.Leader)
}

// PositionsSupported tells ClassicUO that it may ask where party and guild
// members are.
//
// From the server: 0xF0/00.
type PositionsSupported struct{}

func (*PositionsSupported) layout(c *Codec) { c.sub(0xF0, 0x00) }

// PartyPositionsRequest asks for [PartyPositions].
//
// From the client: 0xF0/00.
type PartyPositionsRequest struct{}

func (*PartyPositionsRequest) layout(c *Codec) { c.sub(0xF0, 0x00) }

// GuildPositionsRequest asks for [GuildPositions].
//
// From the client: 0xF0/01.
type GuildPositionsRequest struct {
	WithPositions bool
}

func (p *GuildPositionsRequest) layout(c *Codec) {
	c.sub(0xF0, 0x01)
	c.Bool(&p.WithPositions)
}

// A Position is where a member of a party or a guild is. One without a serial is
// left out.
type Position struct {
	Serial      uo.Serial
	X, Y        int
	Map         int
	PercentHits int // only for a guild
}

func (c *Codec) positions(list *[]Position, places, hits bool) {
	for i := 0; more(c, list, i, 4); i++ {
		p := &(*list)[i]
		if !c.decoding && p.Serial == 0 {
			continue
		}
		Uint32(c, &p.Serial)
		if places {
			c.xy(&p.X, &p.Y)
			Uint8(c, &p.Map)
		}
		if hits {
			Uint8(c, &p.PercentHits)
		}
	}
}

// PartyPositions answers [PartyPositionsRequest].
//
// From the server: 0xF0/01.
type PartyPositions struct {
	Members []Position
}

func (p *PartyPositions) layout(c *Codec) {
	c.sub(0xF0, 0x01)
	c.positions(&p.Members, true, false)
}

// GuildPositions answers [GuildPositionsRequest].
//
// From the server: 0xF0/02.
type GuildPositions struct {
	WithPositions bool // without it, only the serials are sent
	Members       []Position
}

func (p *GuildPositions) layout(c *Codec) {
	c.sub(0xF0, 0x02)
	c.Bool(&p.WithPositions)
	c.positions(&p.Members, p.WithPositions, p.WithPositions)
}
