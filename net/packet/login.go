package packet

import (
	"net/netip"
	"strconv"
	"time"

	"github.com/uokit/uokit/net/uo"
)

// Seed opens a login connection from 6.0.5.0. Older clients, and all game
// connections, open with four bare bytes, which are no packet.
//
// From the client: 0xEF.
type Seed struct {
	Seed    uint32
	Version uo.Version
}

func (p *Seed) layout(c *Codec) {
	c.Begin(0xEF)
	Uint32(c, &p.Seed)
	major, minor, revision, patch := p.Version.Parts()
	Uint32(c, &major)
	Uint32(c, &minor)
	Uint32(c, &revision)
	Uint32(c, &patch)
	set(c, &p.Version, uo.NewVersion(major, minor, revision, patch))
}

// AccountLogin asks for the list of shards.
//
// From the client: 0x80.
type AccountLogin struct {
	Account  string
	Password string // each byte as one Latin-1 character
}

func (p *AccountLogin) layout(c *Codec) {
	c.Begin(0x80)
	c.FixedText(&p.Account, 30, Latin1)
	c.password(&p.Password)
	c.Filler("\xFF")
}

func (c *Codec) password(s *string) { c.FixedText(s, 30, Latin1|Verbatim) }

// A LoginRefusal is the reason why an account is turned away.
type LoginRefusal uint8

// The reasons to refuse a login.
const (
	LoginInvalid          LoginRefusal = 0
	LoginInUse            LoginRefusal = 1
	LoginBlocked          LoginRefusal = 2
	LoginBadPassword      LoginRefusal = 3
	LoginIdle             LoginRefusal = 254
	LoginBadCommunication LoginRefusal = 255
)

// String returns the reason in words.
func (r LoginRefusal) String() string {
	switch r {
	case LoginIdle:
		return "idle for too long"
	case LoginBadCommunication:
		return "communication error"
	}
	return reason(uint8(r), "invalid account", "account in use", "account blocked", "bad password")
}

// reason returns the nth of words, or the number if that has none.
func reason(n uint8, words ...string) string {
	if int(n) < len(words) && words[n] != "" {
		return words[n]
	}
	return "reason " + strconv.Itoa(int(n))
}

// LoginRefused answers [AccountLogin] or [GameLogin].
//
// From the server: 0x82.
type LoginRefused struct {
	Reason LoginRefusal
}

func (p *LoginRefused) layout(c *Codec) {
	c.Begin(0x82)
	Uint8(c, &p.Reason)
}

// ShardList answers [AccountLogin].
//
// From the server: 0xA8.
type ShardList struct {
	Shards []Shard
}

func (p *ShardList) layout(c *Codec) {
	c.Begin(0xA8)
	c.Filler("\x5D")
	for i := range Count16(c, &p.Shards, 40) {
		p.Shards[i].layout(c)
	}
}

// A Shard is an entry of [ShardList].
type Shard struct {
	Index       uint16 // ClassicUO answers with its low byte only
	Name        string
	PercentFull int
	TimeZone    int
	Addr        netip.Addr // which the client merely pings
}

func (p *Shard) layout(c *Codec) {
	Uint16(c, &p.Index)
	c.FixedText(&p.Name, 32, serverLatin1)
	Uint8(c, &p.PercentFull)
	Int8(c, &p.TimeZone)
	c.ipv4(&p.Addr, true)
}

// SelectShard picks an entry of [ShardList].
//
// From the client: 0xA0.
type SelectShard struct {
	Index uint16
}

func (p *SelectShard) layout(c *Codec) {
	c.Begin(0xA0)
	Uint16(c, &p.Index)
}

// Relay sends the client to the game server. Nothing may follow it on that
// connection.
//
// From the server: 0x8C.
type Relay struct {
	// Addr is written as 0.0.0.0 unless it is IPv4. ClassicUO takes that to
	// mean the host and port that it logged in at.
	Addr netip.AddrPort
	Key  uint32
}

func (p *Relay) layout(c *Codec) {
	c.Begin(0x8C)
	addr, port := p.Addr.Addr(), p.Addr.Port()
	c.ipv4(&addr, false)
	Uint16(c, &port)
	set(c, &p.Addr, netip.AddrPortFrom(addr, port))
	Uint32(c, &p.Key)
}

// GameLogin is the first packet of a game connection.
//
// From the client: 0x91.
type GameLogin struct {
	Key      uint32 // from Relay
	Account  string
	Password string // each byte as one Latin-1 character
}

func (p *GameLogin) layout(c *Codec) {
	c.Begin(0x91)
	Uint32(c, &p.Key)
	c.FixedText(&p.Account, 30, Latin1)
	c.password(&p.Password)
}

// The flags of [Features] that no expansion sets.
const (
	FeatureSixthSlot    uint32 = 0x0020
	FeatureSeventhSlot  uint32 = 0x1000
	FeatureTrialAccount uint32 = 0x4000
	FeatureLiveAccount  uint32 = 0x8000 // needed with either slot
)

// Features switches on parts of the client. See [uo.Expansion.FeatureFlags].
//
// From the server: 0xB9.
type Features struct {
	Flags uint32 // the low 16 bits before 6.0.14.2
}

func (p *Features) layout(c *Codec) {
	c.Begin(0xB9)
	if c.version >= uo.SinceWideFeatures {
		Uint32(c, &p.Flags)
		return
	}
	low := uint16(p.Flags)
	Uint16(c, &low)
	set(c, &p.Flags, uint32(low))
}

// A Notice is a message that the client shows around login.
type Notice uint8

// The notices.
const (
	NoticeNoCharacter     Notice = 1
	NoticeCharacterExists Notice = 2
	NoticeAnotherInWorld  Notice = 5
	NoticeSyncError       Notice = 6
	NoticeIdle            Notice = 7
)

// String returns the notice in words.
func (n Notice) String() string {
	return reason(uint8(n), "", "no such character", "the character already exists", "", "",
		"another character is in the world", "synchronisation error", "idle for too long")
}

// LoginNotice refuses a character, or warns an idle player.
//
// From the server: 0x53.
type LoginNotice struct {
	Notice Notice
}

func (p *LoginNotice) layout(c *Codec) {
	c.Begin(0x53)
	Uint8(c, &p.Notice)
}

// LoginQueue tells a client from 7.0.104.0 how long it must wait.
//
// From the server: 0xFD.
type LoginQueue struct {
	Wait time.Duration // rounded up to tens of seconds
}

func (p *LoginQueue) layout(c *Codec) {
	c.Begin(0xFD)
	c.since(uo.SinceLoginQueue)
	const unit = 10 * time.Second
	n := units(p.Wait, unit)
	Uint8(c, &n)
	set(c, &p.Wait, time.Duration(n)*unit)
}
