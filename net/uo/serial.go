package uo

import "fmt"

// A Serial is the handle by which a client knows a mobile or an item. Zero
// means none. A shard issues a serial again long after its holder is gone, so
// it is no lasting identity.
type Serial uint32

// The ranges of serials.
const (
	FirstItemSerial Serial = 0x40000000 // mobiles are below it
	LastItemSerial  Serial = 0x7FFFFFFF
	// NoSerial stands for the system as a speaker, and for the ground as the
	// destination of a drop.
	NoSerial Serial = 0xFFFFFFFF
)

// IsMobile reports whether s is in the range of mobiles.
func (s Serial) IsMobile() bool { return 0 < s && s < FirstItemSerial }

// IsItem reports whether s is in the range of items.
func (s Serial) IsItem() bool { return FirstItemSerial <= s && s <= LastItemSerial }

// String returns the serial as 0x and eight hexadecimal digits.
func (s Serial) String() string { return fmt.Sprintf("0x%08X", uint32(s)) }
