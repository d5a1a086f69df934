package packet

import "github.com/uokit/uokit/net/uo"

// WarMode asks for war or peace, or grants it.
//
// From both sides: 0x72.
type WarMode struct {
	On bool
}

func (p *WarMode) layout(c *Codec) {
	c.Begin(0x72)
	c.Bool(&p.On)
	c.Filler("\x00\x32\x00")
}

// Attack picks an opponent.
//
// From the client: 0x05.
type Attack struct {
	Target uo.Serial
}

func (p *Attack) layout(c *Codec) {
	c.Begin(0x05)
	Uint32(c, &p.Target)
}

// Opponent tells whom the player fights.
//
// From the server: 0xAA.
type Opponent struct {
	Serial uo.Serial // 0 for no one
}

func (p *Opponent) layout(c *Codec) {
	c.Begin(0xAA)
	Uint32(c, &p.Serial)
}

// Swing reports a blow.
//
// From the server: 0x2F.
type Swing struct {
	Attacker, Defender uo.Serial
}

func (p *Swing) layout(c *Codec) {
	c.Begin(0x2F)
	c.Pad(1)
	Uint32(c, &p.Attacker)
	Uint32(c, &p.Defender)
}

// sinceWideDamage is 5.0.1, from which every client frames 0x0B as damage.
const sinceWideDamage uo.Version = 5<<48 | 1<<16

// Damage shows a number over a mobile. The first form is from 5.0.1.
//
// From the server: 0x0B, 0xBF/22.
type Damage struct {
	Serial uo.Serial
	Amount int // at most 255 in the second form
}

func (p *Damage) layout(c *Codec) {
	if c.either(c.version >= sinceWideDamage, 0x0B, 0xBF) {
		Uint32(c, &p.Serial)
		Uint16(c, &p.Amount)
		return
	}
	c.Tag16(0x22)
	c.Filler("\x01")
	Uint32(c, &p.Serial)
	Uint8(c, &p.Amount)
}

// DeathScreen tells the player that they died.
//
// From the server: 0x2C.
type DeathScreen struct {
	Alive bool // the player was resurrected instead, and no screen shows
}

func (p *DeathScreen) layout(c *Codec) {
	c.Begin(0x2C)
	dead := !p.Alive
	c.choice8(&dead, 2, 1)
	set(c, &p.Alive, !dead)
}

// DeathChoice answers [DeathScreen]. A server can ignore it.
//
// From the client: 0x2C.
type DeathChoice struct {
	Choice uint8
}

func (p *DeathChoice) layout(c *Codec) {
	c.Begin(0x2C)
	Uint8(c, &p.Choice)
}

// MobileDied shows onlookers a mobile's fall, and takes it from their view.
//
// From the server: 0xAF.
type MobileDied struct {
	Serial, Corpse uo.Serial
	OtherFall      bool // the second of the two animations
}

func (p *MobileDied) layout(c *Codec) {
	c.Begin(0xAF)
	Uint32(c, &p.Serial)
	Uint32(c, &p.Corpse)
	c.bool32(&p.OtherFall)
}

// CorpseGraphic is the graphic of a corpse. The amount of that item is the body,
// and its direction the facing.
const CorpseGraphic uo.Graphic = 0x2006

// CorpseEquipment dresses a corpse in items that [ContainerContents] put in it.
//
// From the server: 0x89.
type CorpseEquipment struct {
	Corpse uo.Serial
	Items  []CorpseItem
}

func (p *CorpseEquipment) layout(c *Codec) {
	c.Begin(0x89)
	Uint32(c, &p.Corpse)
	for i := 0; more(c, &p.Items, i, 1); i++ {
		item := &p.Items[i]
		layer := int(item.Layer) + 1
		Uint8(c, &layer)
		set(c, &item.Layer, uo.Layer(layer-1))
		Uint32(c, &item.Serial)
	}
}

// A CorpseItem is an entry of [CorpseEquipment].
type CorpseItem struct {
	Layer  uo.Layer
	Serial uo.Serial
}

// Disarm readies the wrestling move. ClassicUO swaps it with [Stun].
//
// From the client: 0xBF/09.
type Disarm struct{}

func (*Disarm) layout(c *Codec) { c.extended(0x09) }

// Stun readies the wrestling move. ClassicUO swaps it with [Disarm].
//
// From the client: 0xBF/0A.
type Stun struct{}

func (*Stun) layout(c *Codec) { c.extended(0x0A) }

// SetWeaponAbility readies a special move.
//
// From the client: 0xD7/19.
type SetWeaponAbility struct {
	Player  uo.Serial
	Ability int // 0 for none
}

func (p *SetWeaponAbility) layout(c *Codec) {
	c.encoded(&p.Player, 0x19)
	c.value(&p.Ability)
	c.tail(encodedEnd)
}

// ClearWeaponAbility says that no special move is ready.
//
// From the server: 0xBF/21.
type ClearWeaponAbility struct{}

func (*ClearWeaponAbility) layout(c *Codec) { c.extended(0x21) }

// EquipLastWeapon asks to wield the previous weapon again.
//
// From the client: 0xD7/1E.
type EquipLastWeapon struct {
	Player uo.Serial
}

func (p *EquipLastWeapon) layout(c *Codec) {
	c.encoded(&p.Player, 0x1E)
	c.tail(encodedEnd)
}
