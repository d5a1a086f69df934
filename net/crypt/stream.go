package crypt

import "crypto/cipher"

// checkRoom keeps the promise of [cipher.Stream] to panic for a short dst.
func checkRoom(dst, src []byte) {
	if len(dst) < len(src) {
		panic("crypt: output smaller than input")
	}
}

// clearStream changes nothing.
type clearStream struct{}

func (clearStream) XORKeyStream(dst, src []byte) {
	checkRoom(dst, src)
	copy(dst, src)
}

// chain applies two streams, one after the other.
type chain struct{ first, second cipher.Stream }

func (c chain) XORKeyStream(dst, src []byte) {
	c.first.XORKeyStream(dst, src)
	c.second.XORKeyStream(dst, dst[:len(src)])
}
