package uo

// Notoriety is how one mobile stands to another. It colours names and outlines.
type Notoriety uint8

// The notorieties.
const (
	Innocent Notoriety = iota + 1
	Ally
	Attackable
	Criminal
	Enemy
	Murderer
	Invulnerable
)

// A Race is a people that players can belong to.
type Race uint8

// The races. The status packet numbers them from 1.
const (
	Human Race = iota
	Elf
	Gargoyle
)

// Body returns the body of a living man or woman of the race.
func (r Race) Body(female bool) Body {
	body := Body(0x190)
	switch r {
	case Elf:
		body = 0x25D
	case Gargoyle:
		body = 0x29A
	}
	if female {
		body++
	}
	return body
}

// A Stat is strength, dexterity or intelligence.
type Stat uint8

// The stats.
const (
	Str Stat = iota
	Dex
	Int
)

// A Vital is hit points, mana or stamina.
type Vital uint8

// The vitals, in the order of their packets 0xA1 to 0xA3.
const (
	Hits Vital = iota
	Mana
	Stamina
)

// A Lock is the way a player wants a skill or a stat to change.
type Lock uint8

// The locks.
const (
	LockUp Lock = iota
	LockDown
	Locked
)
