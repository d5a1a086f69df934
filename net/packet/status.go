package packet

import (
	"time"

	"github.com/uokit/uokit/net/uo"
)

// A Query is what [StatusRequest] asks for.
type Query uint8

// The queries.
const (
	QueryStatus Query = 4
	QuerySkills Query = 5
)

// StatusRequest asks for a [Status] or for [Skills].
//
// From the client: 0x34.
type StatusRequest struct {
	Query  Query
	Serial uo.Serial
}

func (p *StatusRequest) layout(c *Codec) {
	c.Begin(0x34)
	c.Filler(marker)
	Uint8(c, &p.Query)
	Uint32(c, &p.Serial)
}

// A StatusLevel says how many of the fields of a [Status] are sent.
type StatusLevel uint8

// The levels. Each takes in those before it.
const (
	StatusPublic         StatusLevel = 0 // for any mobile but the player
	StatusBasic          StatusLevel = 1
	StatusRenaissance    StatusLevel = 3
	StatusAgeOfShadows   StatusLevel = 4 // from 4.0.0a
	StatusMondainsLegacy StatusLevel = 5 // from 5.0.0a
	StatusExtended       StatusLevel = 6 // from 7.0.30.0
)

func highestStatusLevel(v uo.Version) StatusLevel {
	switch {
	case v >= uo.SinceExtendedStatus:
		return StatusExtended
	case v >= uo.SinceCompressedGumps:
		return StatusMondainsLegacy
	case v >= uo.SinceTooltips:
		return StatusAgeOfShadows
	}
	return StatusRenaissance
}

// Status fills a status bar. ClassicUO does not run until it knows of a stamina
// above 1.
//
// From the server: 0x11.
type Status struct {
	Serial        uo.Serial
	Name          string
	Hits, MaxHits int
	Renamable     bool
	Level         StatusLevel // lowered to the highest that the client knows

	// From StatusBasic:
	Female              bool
	Str, Dex, Int       int
	Stamina, MaxStamina int
	Mana, MaxMana       int
	Gold                int
	Armour              int // or physical resistance
	Weight              int

	// From StatusRenaissance:
	StatCap                 int
	Followers, MaxFollowers int

	// From StatusAgeOfShadows:
	Resist               uo.Resistances
	Luck                 int
	MinDamage, MaxDamage int
	Tithing              int

	// From StatusMondainsLegacy:
	MaxWeight int
	Race      uo.Race

	// From StatusExtended:
	Extended ExtendedStatus
}

func (p *Status) layout(c *Codec) {
	c.Begin(0x11)
	Uint32(c, &p.Serial)
	c.name(&p.Name)
	Uint16(c, &p.Hits)
	Uint16(c, &p.MaxHits)
	c.Bool(&p.Renamable)
	level := min(p.Level, highestStatusLevel(c.version))
	Uint8(c, &level)
	set(c, &p.Level, level)
	if level >= StatusBasic {
		c.Bool(&p.Female)
		Uint16(c, &p.Str)
		Uint16(c, &p.Dex)
		Uint16(c, &p.Int)
		Uint16(c, &p.Stamina)
		Uint16(c, &p.MaxStamina)
		Uint16(c, &p.Mana)
		Uint16(c, &p.MaxMana)
		Uint32(c, &p.Gold)
		Int16(c, &p.Armour)
		Uint16(c, &p.Weight)
	}
	if level >= StatusMondainsLegacy { // which comes before the older blocks
		Uint16(c, &p.MaxWeight)
		c.race(&p.Race)
	}
	if level >= StatusRenaissance {
		Uint16(c, &p.StatCap)
		Uint8(c, &p.Followers)
		Uint8(c, &p.MaxFollowers)
	}
	if level >= StatusAgeOfShadows {
		layoutResistances(c, &p.Resist)
		Uint16(c, &p.Luck)
		Uint16(c, &p.MinDamage)
		Uint16(c, &p.MaxDamage)
		Uint32(c, &p.Tithing)
	}
	if level >= StatusExtended {
		p.Extended.layout(c)
	}
}

func layoutResistances(c *Codec, p *uo.Resistances) {
	Int16(c, &p.Fire)
	Int16(c, &p.Cold)
	Int16(c, &p.Poison)
	Int16(c, &p.Energy)
}

// ExtendedStatus is the part of a [Status] that sums up worn properties.
type ExtendedStatus struct {
	MaxPhysicalResist               int
	MaxResist                       uo.Resistances
	DefenceChance, MaxDefenceChance int
	HitChance, SwingSpeed           int
	DamageIncrease                  int
	LowerReagentCost                int
	SpellDamage                     int
	CastRecovery, CastSpeed         int
	LowerManaCost                   int
}

func (p *ExtendedStatus) layout(c *Codec) {
	Int16(c, &p.MaxPhysicalResist)
	layoutResistances(c, &p.MaxResist)
	Int16(c, &p.DefenceChance)
	Int16(c, &p.MaxDefenceChance)
	Int16(c, &p.HitChance)
	Int16(c, &p.SwingSpeed)
	Int16(c, &p.DamageIncrease)
	Int16(c, &p.LowerReagentCost)
	Int16(c, &p.SpellDamage)
	Int16(c, &p.CastRecovery)
	Int16(c, &p.CastSpeed)
	Int16(c, &p.LowerManaCost)
}

// CloseStatus says that a status bar was closed, or closes it.
//
// From both sides: 0xBF/0C.
type CloseStatus struct {
	Serial uo.Serial
}

func (p *CloseStatus) layout(c *Codec) {
	c.extended(0x0C)
	Uint32(c, &p.Serial)
}

// A Gauge is how much a mobile has of a vital.
type Gauge struct {
	Max, Current int
}

func (p *Gauge) layout(c *Codec) {
	Uint16(c, &p.Max)
	Uint16(c, &p.Current)
}

// VitalUpdate changes a mobile's hit points, mana or stamina.
//
// From the server: 0xA1, 0xA2, 0xA3.
type VitalUpdate struct {
	Vital        uo.Vital
	Serial       uo.Serial
	Max, Current int
}

func (p *VitalUpdate) layout(c *Codec) {
	const firstID = 0xA1
	set(c, &p.Vital, uo.Vital(c.peek(1)-firstID))
	c.Begin(firstID + byte(min(p.Vital, uo.Stamina)))
	if p.Vital > uo.Stamina {
		c.Reject("no such vital")
	}
	Uint32(c, &p.Serial)
	Uint16(c, &p.Max)
	Uint16(c, &p.Current)
}

// Vitals changes a mobile's hit points, mana and stamina at once.
//
// From the server: 0x2D.
type Vitals struct {
	Serial              uo.Serial
	Hits, Mana, Stamina Gauge
}

func (p *Vitals) layout(c *Codec) {
	c.Begin(0x2D)
	Uint32(c, &p.Serial)
	p.Hits.layout(c)
	p.Mana.layout(c)
	p.Stamina.layout(c)
}

// A BarColor is a tint of a health bar.
type BarColor uint16

// The tints.
const (
	BarPoison BarColor = 1
	BarYellow BarColor = 2
)

// HealthBars tints a mobile's health bar for a client from 7.0.0.0. Older ones
// go by [MobileFlags]. The second form is only decoded.
//
// From the server: 0x17, 0x16.
type HealthBars struct {
	Serial uo.Serial
	Bars   []HealthBar
}

func (p *HealthBars) layout(c *Codec) {
	c.either(false, 0x16, 0x17)
	c.since(uo.SinceStygianAbyss)
	Uint32(c, &p.Serial)
	for i := range Count16(c, &p.Bars, 3) {
		p.Bars[i].layout(c)
	}
}

// A HealthBar is an entry of [HealthBars].
type HealthBar struct {
	Color BarColor
	Level int // 0 is off; for poison, its strength from 1
}

func (p *HealthBar) layout(c *Codec) {
	Uint16(c, &p.Color)
	Uint8(c, &p.Level)
}

// StatLocks tells which way the player's stats may change.
//
// From the server: 0xBF/19/02.
type StatLocks struct {
	Serial        uo.Serial
	Str, Dex, Int uo.Lock
}

func (p *StatLocks) layout(c *Codec) {
	c.extended(0x19)
	c.Tag8(0x02)
	Uint32(c, &p.Serial)
	c.Pad(1)
	locks := p.Str&3<<4 | p.Dex&3<<2 | p.Int&3
	Uint8(c, &locks)
	set(c, &p.Str, locks>>4&3)
	set(c, &p.Dex, locks>>2&3)
	set(c, &p.Int, locks&3)
}

// SetStatLock chooses which way a stat may change.
//
// From the client: 0xBF/1A.
type SetStatLock struct {
	Stat uo.Stat
	Lock uo.Lock
}

func (p *SetStatLock) layout(c *Codec) {
	c.extended(0x1A)
	Uint8(c, &p.Stat)
	Uint8(c, &p.Lock)
}

// Buff shows or removes a buff icon, for a client from 5.0.2b.
//
// From the server: 0xDF.
type Buff struct {
	Serial      uo.Serial
	Icon        uint16        // from 0x3E9
	Remove      bool          // the fields below are then not sent
	Duration    time.Duration // rounded up to seconds; 0 shows no countdown
	Title, Text uo.Cliloc
	Args        string // for both clilocs, separated by tabs
}

func (p *Buff) layout(c *Codec) {
	c.Begin(0xDF)
	c.since(uo.SinceBuffs)
	Uint32(c, &p.Serial)
	Uint16(c, &p.Icon)
	count := bit(!p.Remove, 1)
	Uint16(c, &count)
	if set(c, &p.Remove, count == 0); p.Remove {
		c.tail("\x00\x00\x00\x00")
		return
	}
	icon, seconds := p.Icon, units(p.Duration, time.Second)
	c.Pad(4)
	Uint16(c, &icon)
	c.Filler("\x00\x01\x00\x00\x00\x00")
	Uint16(c, &seconds)
	set(c, &p.Duration, time.Duration(seconds)*time.Second)
	c.Pad(3)
	Uint32(c, &p.Title)
	Uint32(c, &p.Text)
	c.Pad(4)
	if p.Args == "" && c.peek(2) == 0 {
		c.Pad(6)
		return
	}
	c.Filler("\x00\x01\x00\x00\t\x00")
	c.Text(&p.Args, UTF16LE|Terminated|Verbatim)
	c.Filler("\x00\x01\x00\x00")
}
