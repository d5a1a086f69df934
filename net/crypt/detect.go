package crypt

import (
	"math"

	"github.com/uokit/uokit/net/uo"
)

// Packet 0x80 is its id, a name, a password and one more byte.
const (
	loginID    = 0x80
	fieldSize  = 30
	loginSize  = 1 + 2*fieldSize + 1
	impossible = math.MaxInt32 / 2 // as a count of flaws
)

// unannounced lists the last revision of each line of clients that send a bare
// seed, newest first.
var unannounced = [...]struct{ major, minor, revision uint16 }{
	{6, 0, 4}, {5, 0, 9}, {4, 0, 11}, {3, 0, 8}, {2, 0, 9}, {1, 26, 4},
}

// DetectLogin finds the cipher of a login connection from its seed and the
// first 62 or more bytes after it, which it leaves unchanged. It returns the
// version to pass to [Login], or zero if the client does not encrypt. ok is
// false if the bytes are not packet 0x80 either way.
//
// announced is the version from packet 0xEF. If it is zero, the keys of every
// version from 1.26.0 to 6.0.4 are tried, and the patch number of the result is
// unknown. Wrong keys can yield something very like a login, so the best-formed
// result wins. That is always the right one for a name and password of up to 30
// printable ASCII characters.
func DetectLogin(announced uo.Version, seed uint32, first []byte) (keys uo.Version, ok bool) {
	if len(first) < loginSize {
		return 0, false
	}
	first = first[:loginSize]
	fewest := loginFlaws(first)
	try := func(v uo.Version) {
		if fewest == 0 {
			return
		}
		var packet [loginSize]byte
		s := newLogin(v, seed)
		s.XORKeyStream(packet[:], first)
		if flaws := loginFlaws(packet[:]); flaws < fewest {
			keys, fewest = v, flaws
		}
	}
	if announced != 0 {
		try(announced)
	} else {
		for _, line := range unannounced {
			for revision := range line.revision + 1 {
				try(uo.NewVersion(line.major, line.minor, revision, 0))
			}
		}
	}
	return keys, fewest < impossible
}

// loginFlaws scores how unlike a login a packet is.
func loginFlaws(packet []byte) int {
	if packet[0] != loginID {
		return impossible
	}
	name, password := packet[1:][:fieldSize], packet[1+fieldSize:][:fieldSize]
	return min(fieldFlaws(name)+fieldFlaws(password), impossible)
}

// fieldFlaws scores how unlike printable text padded with zeros a field is. A
// field that does not end in zero must be text throughout.
func fieldFlaws(field []byte) int {
	// A letter beyond ASCII is merely unusual.
	const unusual, wrong = 1, 4

	flaws, ended := 0, false
	for _, b := range field {
		switch {
		case b == 0:
			ended = true
		case ended || b < ' ' || 0x7F <= b && b < 0xA0:
			if field[fieldSize-1] != 0 {
				return impossible
			}
			flaws += wrong
		case b > 0x7F:
			flaws += unusual
		}
	}
	return flaws
}
