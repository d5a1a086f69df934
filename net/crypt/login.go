package crypt

import (
	"crypto/cipher"

	"github.com/uokit/uokit/net/uo"
)

// Login returns the stream for what a client of version v sends on a login
// connection after its seed. The same stream encrypts and decrypts. The patch
// number plays no part, and clients before 1.26 have other ciphers.
func Login(v uo.Version, seed uint32) cipher.Stream {
	s := newLogin(v, seed)
	return &s
}

type loginStream struct{ key1, key2, lo, hi uint32 }

func newLogin(v uo.Version, seed uint32) loginStream {
	major, minor, revision, _ := v.Parts()
	a, b, c := uint32(major), uint32(minor), uint32(revision)
	high, low := seed>>16, seed&0xFFFF
	return loginStream{
		key1: (a<<23 | b<<14 | c<<4) ^ (c*c)<<9 ^ b*b ^ (11*b)<<24 ^ (7*c)<<19 ^ 0x2C13A5FD,
		key2: (a<<22 | c<<13 | b<<3) ^ (3*c*c)<<10 ^ b*b ^ (13*b)<<23 ^ (7*c)<<18 ^ 0xA31D527F,
		lo:   (low^0xECA8)<<16 | (low ^ 0xAAAA),
		hi:   (high^0x5432)<<16 | (high ^ 0x4321),
	}
}

func (s *loginStream) XORKeyStream(dst, src []byte) {
	checkRoom(dst, src)
	lo, hi := s.lo, s.hi
	for i, b := range src {
		dst[i] = b ^ byte(lo)
		carry := lo << 31
		lo = (lo>>1 | hi<<31) ^ s.key2
		hi = (hi>>1 | carry) ^ s.key1
		hi = (hi>>1 | carry) ^ s.key1
	}
	s.lo, s.hi = lo, hi
}
