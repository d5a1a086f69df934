package packet

import (
	"errors"
	"fmt"

	"github.com/uokit/uokit/net/uo"
)

const (
	// Variable is the [Length] of a packet that states its own length, in the
	// two bytes after its id.
	Variable = -1

	// MaxLength is the length of the longest frame.
	MaxLength = 0xFFFF

	variableHeader = 3 // the id and the length
)

// ErrLength means that a frame's length is impossible, or is not the one that
// the frame declares. A stream has no delimiters, so it cannot be read further.
var ErrLength = errors.New("impossible length")

// Versions from which only a length differs.
const (
	sinceDamagePacket   uo.Version = 4<<48 | 7<<16     // 4.0.7a
	sinceLongClientType uo.Version = 5<<48 | 9<<16     // 5.0.9.0
	sinceKingdomReborn  uo.Version = 6<<48 | 1<<16 | 3 // 6.0.1.3
)

// latestLengths holds the length of each id for [uo.Latest].
var latestLengths = [256]int16{
	104, 5, 7, -1, 2, 5, 5, 7, 15, 5, 11, 7, -1, 3, -1, 61, // 0x00
	215, -1, -1, 10, 6, 9, -1, -1, -1, -1, -1, 37, -1, 5, 4, 8, // 0x10
	19, 8, 3, 26, 9, 21, 5, 2, 5, 1, 5, 2, 2, 17, 15, 10, // 0x20
	5, -1, 2, 2, 10, 653, -1, 8, 7, 9, -1, -1, -1, 2, 37, -1, // 0x30
	201, -1, -1, 553, 713, 5, -1, 11, 73, 93, 5, 9, -1, -1, 6, 2, // 0x40
	-1, -1, -1, 2, 12, 1, 11, 110, 106, -1, -1, 4, 2, 73, -1, 49, // 0x50
	5, 9, 15, 13, 1, 4, -1, 21, -1, -1, 3, 9, 19, 3, 14, -1, // 0x60
	28, -1, 5, 2, -1, 35, 16, 17, -1, 9, -1, 2, -1, 13, 2, -1, // 0x70
	62, -1, 2, 39, 69, 2, -1, -1, 66, -1, -1, -1, 11, -1, -1, -1, // 0x80
	19, 65, -1, 99, -1, 9, -1, 2, -1, 30, -1, 258, 309, 51, -1, -1, // 0x90
	3, 9, 9, 9, 149, -1, -1, 4, -1, -1, 5, -1, -1, -1, -1, 13, // 0xA0
	-1, -1, -1, -1, -1, 64, 9, -1, -1, 5, 10, 9, 3, -1, -1, -1, // 0xB0
	36, -1, -1, -1, 6, 203, 1, 49, 2, 6, 6, 7, -1, 1, -1, 78, // 0xC0
	-1, 2, 25, -1, -1, 9, -1, -1, -1, 268, -1, -1, 9, -1, -1, -1, // 0xD0
	-1, -1, 10, -1, -1, -1, 5, 12, 13, 75, 3, -1, -1, -1, 10, 21, // 0xE0
	-1, 9, 25, 26, -1, 21, -1, -1, 106, -1, 1, 2, -1, 2, -1, -1, // 0xF0
}

// Length returns the length of the packet with this id for a client of version
// v, the id included, or [Variable]. It is the same in both directions. An id
// that no packet uses counts as Variable.
func Length(id byte, v uo.Version) int {
	var (
		since  uo.Version
		before int
	)
	switch id {
	case 0x08:
		since, before = uo.SinceGridSlots, 14
	case 0x0B:
		since, before = sinceDamagePacket, 266
	case 0x16, 0x31:
		since, before = uo.SinceCompressedGumps, 1
	case 0x24:
		since, before = uo.SinceHighSeas, 7
	case 0x25:
		since, before = uo.SinceGridSlots, 20
	case 0x99:
		since, before = uo.SinceHighSeas, 26
	case 0xB9:
		since, before = uo.SinceWideFeatures, 3
	case 0xBA:
		since, before = uo.SinceHighSeas, 6
	case 0xD5, 0xFD:
		since, before = uo.SinceLoginQueue, Variable
	case 0xE1:
		since, before = sinceLongClientType, 9
	case 0xE3:
		since, before = sinceKingdomReborn, 77
	case 0xE6, 0xE7, 0xE8, 0xE9, 0xEA:
		since, before = sinceKingdomReborn, Variable
	case 0xEE:
		since, before = uo.SinceStygianAbyss, Variable
	case 0xF1, 0xF2:
		since, before = uo.SinceHighSeas, Variable
	case 0xF3:
		since, before = uo.SinceHighSeas, 24
	}
	if v < since {
		return before
	}
	return int(latestLengths[id])
}

// Split returns the length of the first frame in stream, which is stream[:n].
// It returns 0 while the frame is incomplete, and an error that wraps
// [ErrLength] if the frame declares less than its own header.
func Split(stream []byte, v uo.Version) (n int, err error) {
	if len(stream) == 0 {
		return 0, nil
	}
	if n = Length(stream[0], v); n == Variable {
		if len(stream) < variableHeader {
			return 0, nil
		}
		if n = int(stream[1])<<8 | int(stream[2]); n < variableHeader {
			return 0, fmt.Errorf("packet 0x%02X: declares %d bytes: %w", stream[0], n, ErrLength)
		}
	}
	if len(stream) < n {
		return 0, nil
	}
	return n, nil
}
