package uo

import (
	"fmt"
	"strconv"
	"strings"
)

// A Version is a client's version: major, minor, revision and patch. Versions
// compare with < and >=. Zero means unknown, and is older than any other.
//
// Up to 5.0.6 the patch is written as a letter, where a is 0: 5.0.2b is 5.0.2.1.
type Version uint64

const (
	major    Version = 1 << 48
	minor    Version = 1 << 32
	revision Version = 1 << 16

	firstNumberedPatch = 5*major + 7*revision
)

// The versions from which the protocol differs.
const (
	SinceTwofish         = 2*major + 4*revision       // 2.0.4: the Twofish game cipher alone
	SinceTooltips        = 4 * major                  // 4.0.0a: tooltips, skill caps, status level 4
	SinceCompressedGumps = 5 * major                  // 5.0.0a: packets 0xDD and 0xD4, status level 5
	SinceBuffs           = 5*major + 2*revision + 1   // 5.0.2b: packet 0xDF
	SinceWideMenus       = 6 * major                  // 6.0.0.0: context menu format 2
	SinceGridSlots       = 6*major + 1*revision + 7   // 6.0.1.7: a grid slot in 0x08, 0x25 and 0x3C
	SinceSeedPacket      = 6*major + 5*revision       // 6.0.5.0: packet 0xEF
	SinceWideFeatures    = 6*major + 14*revision + 2  // 6.0.14.2: 32 bits in 0xB9
	SinceStygianAbyss    = 7 * major                  // 7.0.0.0: packets 0xF3, 0xE2 and 0x17; gargoyles
	SinceHighSeas        = 7*major + 9*revision       // 7.0.9.0: longer 0x24, 0x99, 0xBA and 0xF3
	SinceCityLocations   = 7*major + 13*revision      // 7.0.13.0: long cities in 0xA9; packet 0xF5
	SinceFourSkills      = 7*major + 16*revision      // 7.0.16.0: packet 0xF8
	SinceExtendedStatus  = 7*major + 30*revision      // 7.0.30.0: status level 6
	SinceEquipmentHues   = 7*major + 33*revision + 1  // 7.0.33.1: 0x78 always carries hues
	SinceTradeGold       = 7*major + 45*revision + 65 // 7.0.45.65: gold and platinum in trades
	SinceLoginQueue      = 7*major + 104*revision     // 7.0.104.0: packet 0xFD

	// Latest is the newest version whose protocol uokit knows.
	Latest = 7*major + 114*revision
)

// NewVersion returns the version a.b.c.d.
func NewVersion(a, b, c, d uint16) Version {
	return Version(a)*major | Version(b)*minor | Version(c)*revision | Version(d)
}

// Parts returns the major, minor, revision and patch numbers.
func (v Version) Parts() (a, b, c, d uint16) {
	return uint16(v / major), uint16(v / minor), uint16(v / revision), uint16(v)
}

// ParseVersion reads a version such as "7.0.102.3", "5.0.2b" or "2.0.0". It
// ignores whatever follows a space, where some clients name their edition.
func ParseVersion(text string) (Version, error) {
	number, _, _ := strings.Cut(strings.ToLower(strings.TrimSpace(text)), " ")
	fields := strings.SplitN(number, ".", 5)
	bad := func() (Version, error) {
		return 0, fmt.Errorf("%.40q is not a client version such as 7.0.102.3 or 5.0.2b", text)
	}
	if len(fields) != 3 && len(fields) != 4 {
		return bad()
	}
	var n [4]uint16
	if last := number[len(number)-1]; len(fields) == 3 && 'a' <= last && last <= 'z' {
		fields[2], n[3] = fields[2][:len(fields[2])-1], uint16(last-'a')
	}
	for i, field := range fields {
		value, err := strconv.ParseUint(field, 10, 16)
		if err != nil {
			return bad()
		}
		n[i] = uint16(value)
	}
	return NewVersion(n[0], n[1], n[2], n[3]), nil
}

// String returns the version as a client of that age writes it.
func (v Version) String() string {
	a, b, c, d := v.Parts()
	switch {
	case v >= firstNumberedPatch || d > 'z'-'a':
		return fmt.Sprintf("%d.%d.%d.%d", a, b, c, d)
	case d == 0:
		return fmt.Sprintf("%d.%d.%d", a, b, c)
	default:
		return fmt.Sprintf("%d.%d.%d%c", a, b, c, rune('a'+d))
	}
}

// MarshalText writes the version as [Version.String] does.
func (v Version) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads the version as [ParseVersion] does.
func (v *Version) UnmarshalText(text []byte) error {
	parsed, err := ParseVersion(string(text))
	if err == nil {
		*v = parsed
	}
	return err
}
