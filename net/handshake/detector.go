package handshake

import (
	"encoding/binary"
	"errors"
	"math"

	"github.com/uokit/uokit/net/crypt"
	"github.com/uokit/uokit/net/uo"
)

const (
	seedSize       = 4
	seedPacketID   = 0xEF
	seedPacketSize = 21
	loginID        = 0x80
	loginSize      = 62
	gameLoginSize  = 65

	// The polls of shard lists, which ask for a line of text and for binary figures.
	textPoll, compactPoll = "\xF1\x00\x04\xFF", "\xF1\x00\x04\xFE"
	pollEnd               = seedSize + len(textPoll)
)

var (
	errNoLogin = errors.New("the first packet is neither 0x80 nor 0x91, in the clear or in any cipher")
	errNoKeys  = errors.New("no version's keys make a name and a password of packet 0x80")
)

// A Detector finds the [Opening] of one connection. The zero value is ready. It
// remembers its work, so bytes that trickle in cost little more than the same at once.
type Detector struct {
	begun Opening // what the first few bytes promise, once there are enough
}

// Detect looks at all that the client has sent so far, which it neither changes
// nor keeps. The role is [Unknown] until the whole of the first packet has
// arrived, which takes at most 83 bytes. How they were split makes no difference.
//
// An error means that no client begins like this, whatever follows. The opening
// then has only the Seed and the Version, for a log. The error quotes no bytes.
func (d *Detector) Detect(received []byte) (Opening, error) {
	if d.begun.Role == Unknown {
		o, ok := begin(received)
		if !ok {
			return Opening{Seed: o.Seed, Version: o.Version}, errNoLogin
		}
		d.begun = o
	}
	o := d.begun
	switch size := len(received) - o.Size; {
	case o.Role == Status, o.Role == Game && size >= gameLoginSize:
		return o, nil
	case o.Role == Login && size >= loginSize:
		var ok bool
		if o.LoginKeys, ok = crypt.DetectLogin(o.Version, o.Seed, received[o.Size:]); !ok {
			return Opening{Seed: o.Seed, Version: o.Version}, errNoKeys
		}
		return o, nil
	}
	return Opening{}, nil
}

// begin returns the zero Opening if it needs more bytes, and false if no client
// begins like this. More bytes never change its verdict.
func begin(b []byte) (o Opening, ok bool) {
	if len(b) >= pollEnd && (string(b[seedSize:pollEnd]) == textPoll || string(b[seedSize:pollEnd]) == compactPoll) {
		return Opening{Role: Status, Seed: binary.BigEndian.Uint32(b), Size: seedSize}, true
	}
	// Every other handshake is longer than this, so waiting for it delays no client.
	if len(b) < seedSize+1+seedSize || b[0] == seedPacketID && len(b) <= seedPacketSize {
		return Opening{}, true
	}
	o = Opening{Role: Login, Seed: binary.BigEndian.Uint32(b), Size: seedSize}
	if v := announcedVersion(b); v != 0 {
		o.Seed, o.Size, o.Version = binary.BigEndian.Uint32(b[1:]), seedPacketSize, v
	} else if o.GameCipher, ok = crypt.DetectGame(o.Seed, b[seedSize:]); ok {
		o.Role = Game
		return o, true
	}
	// The first byte of the key stream is the same for every version.
	id := []byte{b[o.Size]}
	crypt.Login(o.Version, o.Seed).XORKeyStream(id, id)
	return o, b[o.Size] == loginID || id[0] == loginID
}

// announcedVersion returns the version if b begins with packet 0xEF, and zero if
// it begins with a bare seed. That may start with 0xEF too, but then a name, a
// key or ciphertext stands where the packet has four small numbers.
func announcedVersion(b []byte) uo.Version {
	if b[0] != seedPacketID {
		return 0
	}
	var parts [4]uint16
	for i := range parts {
		part := binary.BigEndian.Uint32(b[1+seedSize+4*i:])
		if part > math.MaxUint16 {
			return 0
		}
		parts[i] = uint16(part)
	}
	return uo.NewVersion(parts[0], parts[1], parts[2], parts[3])
}
