package crypt

import (
	"bytes"
	"crypto/md5"
	"crypto/subtle"
	"encoding/binary"

	"golang.org/x/crypto/twofish" //nolint:staticcheck // the protocol dictates the cipher
)

// twofishStream XORs with a table that it encrypts again whenever it is used up.
type twofishStream struct {
	cipher *twofish.Cipher
	used   int
	table  [256]byte
}

func newTwofish(seed uint32) *twofishStream {
	s := new(twofishStream)
	key := bytes.Repeat(binary.BigEndian.AppendUint32(nil, seed), 4)
	s.cipher, _ = twofish.NewCipher(key) // fails only for a bad key length
	for i := range s.table {
		s.table[i] = byte(i)
	}
	s.refresh()
	return s
}

func (s *twofishStream) refresh() {
	for i := 0; i < len(s.table); i += twofish.BlockSize {
		s.cipher.Encrypt(s.table[i:], s.table[i:])
	}
	s.used = 0
}

func (s *twofishStream) XORKeyStream(dst, src []byte) {
	checkRoom(dst, src)
	for len(src) > 0 {
		if s.used == len(s.table) {
			s.refresh()
		}
		n := subtle.XORBytes(dst, src, s.table[s.used:])
		s.used += n
		dst, src = dst[n:], src[n:]
	}
}

// digestStream XORs with a repeating MD5 digest.
type digestStream struct {
	at    uint
	twice [2 * md5.Size]byte // so that a whole digest can be read from any offset
}

// newDigest returns the server's stream that goes with an unused client stream.
func newDigest(client *twofishStream) *digestStream {
	s := new(digestStream)
	sum := md5.Sum(client.table[:])
	copy(s.twice[:], sum[:])
	copy(s.twice[md5.Size:], sum[:])
	return s
}

func (s *digestStream) XORKeyStream(dst, src []byte) {
	checkRoom(dst, src)
	le, n, first := binary.LittleEndian, uint(len(src)), s.at
	s.at += n
	key := func(at uint) uint64 { return le.Uint64(s.twice[(first+at)%md5.Size:]) }

	// The last word overlaps the one before it, which saves a loop over the bytes that
	// are left. It is read first, since dst may be src.
	switch {
	case n >= 8:
		last := le.Uint64(src[n-8:]) ^ key(n-8)
		for at := uint(0); at < n-8; at += 8 {
			le.PutUint64(dst[at:at+8], le.Uint64(src[at:at+8])^key(at))
		}
		le.PutUint64(dst[n-8:], last)
	case n >= 4:
		head, last := le.Uint32(src)^uint32(key(0)), le.Uint32(src[n-4:])^uint32(key(n-4))
		le.PutUint32(dst, head)
		le.PutUint32(dst[n-4:], last)
	case n > 0:
		dst[0], dst[n/2], dst[n-1] = src[0]^byte(key(0)), src[n/2]^byte(key(n/2)), src[n-1]^byte(key(n-1))
	}
}
