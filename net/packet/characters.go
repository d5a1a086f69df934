package packet

import (
	"net/netip"

	"github.com/uokit/uokit/net/uo"
)

// The flags of [CharacterList]. See also [uo.Expansion.CharacterListFlags].
const (
	ListLogoutHandshake uint32 = 0x0002
	ListOneCharacter    uint32 = 0x0004
	ListContextMenus    uint32 = 0x0008
	ListLimitSlots      uint32 = 0x0010
	ListTooltips        uint32 = 0x0020
	ListSixthSlot       uint32 = 0x0040
	ListSamurai         uint32 = 0x0080
	ListSeventhSlot     uint32 = 0x1000
)

// CharacterList answers [GameLogin].
//
// From the server: 0xA9.
type CharacterList struct {
	Names  []string // one for each slot, empty if that is unused; 1, 5, 6 or 7 in all
	Cities []City   // without one, no character can be created
	Flags  uint32
}

func (p *CharacterList) layout(c *Codec) {
	c.Begin(0xA9)
	c.slots(&p.Names)
	for i := range Count8(c, &p.Cities, 63) {
		p.Cities[i].layout(c)
	}
	Uint32(c, &p.Flags)
	if c.version >= uo.SinceCityLocations {
		c.tail("\xFF\xFF")
	}
}

func (c *Codec) slots(names *[]string) {
	for i := range Count8(c, names, 60) {
		c.name(&(*names)[i])
		c.Pad(30)
	}
}

// A City is a place where a new character can start.
type City struct {
	Index          int
	Town, Building string

	// From 7.0.13.0:
	At          uo.Point
	Map         int
	Description uo.Cliloc
}

func (p *City) layout(c *Codec) {
	Uint8(c, &p.Index)
	long := c.version >= uo.SinceCityLocations
	size := 31 + bit(long, 1)
	c.FixedText(&p.Town, size, serverLatin1)
	c.FixedText(&p.Building, size, serverLatin1)
	if long {
		Int32(c, &p.At.X)
		Int32(c, &p.At.Y)
		Int32(c, &p.At.Z)
		Int32(c, &p.Map)
		Uint32(c, &p.Description)
		c.Pad(4)
	}
}

// CharacterListUpdate answers a [DeleteCharacter] that succeeded.
//
// From the server: 0x86.
type CharacterListUpdate struct {
	Names []string // as in CharacterList
}

func (p *CharacterListUpdate) layout(c *Codec) {
	c.Begin(0x86)
	c.slots(&p.Names)
}

// ClientFlags tell which maps a client has.
type ClientFlags uint32

// The client flags.
const (
	HasFelucca ClientFlags = 1 << iota
	HasTrammel
	HasIlshenar
	HasMalas
	HasTokuno
	HasTerMur
	Is3DClient ClientFlags = 0x100
)

// marker opens several requests, and means nothing.
const marker = "\xED\xED\xED\xED"

// CreateCharacter makes a character and plays it. The first form, from 7.0.16.0,
// has the fourth skill.
//
// From the client: 0xF8, 0x00.
type CreateCharacter struct {
	Name               string
	Flags              ClientFlags
	Profession         uint8   // its number in the client's Prof.txt; any other means none
	Race               uo.Race // a gargoyle from 7.0.0.0
	Female             bool
	Str, Dex, Int      int
	Skills             [4]StartingSkill
	Appearance         Appearance
	City               int // the Index of a City
	Slot               int
	Addr               netip.Addr // as the client claims it
	ShirtHue, PantsHue uo.Hue
}

func (p *CreateCharacter) layout(c *Codec) {
	fourSkills := c.either(c.version >= uo.SinceFourSkills, 0xF8, 0x00)
	c.Filler(marker + "\xFF\xFF\xFF\xFF\x00")
	c.FixedText(&p.Name, 30, Latin1)
	c.Pad(2)
	Uint32(c, &p.Flags)
	c.Filler("\x00\x00\x00\x01\x00\x00\x00\x00")
	Uint8(c, &p.Profession)
	c.Pad(15)
	p.raceAndSex(c, fourSkills || c.version >= uo.SinceStygianAbyss)
	Uint8(c, &p.Str)
	Uint8(c, &p.Dex)
	Uint8(c, &p.Int)
	for i := range 3 + bit(fourSkills, 1) {
		Uint8(c, &p.Skills[i].Skill)
		Uint8(c, &p.Skills[i].Value)
	}
	p.Appearance.layout(c)
	c.Pad(1)
	Uint8(c, &p.City)
	Uint32(c, &p.Slot)
	c.ipv4(&p.Addr, false)
	Uint16(c, &p.ShirtHue)
	Uint16(c, &p.PantsHue)
}

// raceAndSex is one byte, with the sex in its low bit. Clients that know
// gargoyles number the races from 1.
func (p *CreateCharacter) raceAndSex(c *Codec, gargoyles bool) {
	first := bit(gargoyles, 1)
	code := (int(p.Race)+first)<<1 | bit(p.Female, 1)
	Uint8(c, &code)
	race := max(code>>1-first, 0)
	if race > int(uo.Elf)+first {
		c.Reject("no such race")
	}
	set(c, &p.Race, uo.Race(race))
	set(c, &p.Female, code&1 != 0)
}

// A StartingSkill is a skill that a player chose for a new character.
type StartingSkill struct {
	Skill uo.Skill
	Value int // in whole points
}

// An Appearance is the skin and hair that a player chose.
type Appearance struct {
	Skin     uo.Hue
	Hair     uo.Graphic
	HairHue  uo.Hue
	Beard    uo.Graphic
	BeardHue uo.Hue
}

func (p *Appearance) layout(c *Codec) {
	Uint16(c, &p.Skin)
	Uint16(c, &p.Hair)
	Uint16(c, &p.HairHue)
	Uint16(c, &p.Beard)
	Uint16(c, &p.BeardHue)
}

// PlayCharacter enters the world with a character of [CharacterList].
//
// From the client: 0x5D.
type PlayCharacter struct {
	Name  string
	Flags ClientFlags
	Slot  int
	Addr  netip.Addr // as the client claims it
}

func (p *PlayCharacter) layout(c *Codec) {
	c.Begin(0x5D)
	c.Filler(marker)
	c.FixedText(&p.Name, 30, Latin1)
	c.Pad(2)
	Uint32(c, &p.Flags)
	c.Pad(24)
	Uint32(c, &p.Slot)
	c.ipv4(&p.Addr, false)
}

// DeleteCharacter is answered by [CharacterListUpdate] or [DeleteRefused].
//
// From the client: 0x83.
type DeleteCharacter struct {
	Password string // ClassicUO sends none
	Slot     int
	Addr     netip.Addr // as the client claims it
}

func (p *DeleteCharacter) layout(c *Codec) {
	c.Begin(0x83)
	c.password(&p.Password)
	Uint32(c, &p.Slot)
	c.ipv4(&p.Addr, false)
}

// A DeleteRefusal is the reason why a character is not deleted.
type DeleteRefusal uint8

// The reasons to refuse a deletion.
const (
	DeleteBadPassword DeleteRefusal = iota
	DeleteNoCharacter
	DeleteBeingPlayed
	DeleteTooYoung
	DeleteQueuedForBackup
	DeleteBadRequest
)

// String returns the reason in words.
func (r DeleteRefusal) String() string {
	return reason(uint8(r), "bad password", "no such character", "the character is being played",
		"the character is too young", "the character is queued for backup", "bad request")
}

// DeleteRefused answers a [DeleteCharacter] that failed.
//
// From the server: 0x85.
type DeleteRefused struct {
	Reason DeleteRefusal
}

func (p *DeleteRefused) layout(c *Codec) {
	c.Begin(0x85)
	Uint8(c, &p.Reason)
}

// RaceChange lets the player choose an appearance for another race.
//
// From the server: 0xBF/2A.
type RaceChange struct {
	Female bool
	Race   uo.Race
}

func (p *RaceChange) layout(c *Codec) {
	c.extended(0x2A)
	c.Bool(&p.Female)
	c.race(&p.Race)
}

// RaceChangeReply answers [RaceChange].
//
// From the client: 0xBF/2A.
type RaceChangeReply struct {
	Cancelled  bool
	Appearance Appearance
}

func (p *RaceChangeReply) layout(c *Codec) {
	c.extended(0x2A)
	set(c, &p.Cancelled, c.Remaining() == 0)
	if !p.Cancelled {
		p.Appearance.layout(c)
	}
}
