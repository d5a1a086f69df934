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
	key := (*[md5.Size]byte)(s.twice[s.at%md5.Size:])
	s.at += uint(len(src))

	word, other := binary.LittleEndian.Uint64(key[:]), binary.LittleEndian.Uint64(key[8:])
	for ; len(src) >= 8; dst, src = dst[8:], src[8:] {
		binary.LittleEndian.PutUint64(dst, binary.LittleEndian.Uint64(src)^word)
		word, other = other, word
	}
	for i, b := range src {
		dst[i] = b ^ byte(word)
		word >>= 8
	}
}
