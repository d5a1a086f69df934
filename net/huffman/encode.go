package huffman

import (
	"encoding/binary"
	"slices"
)

const lengthMask = 0xF

// words holds each code in the high bits and its length in the low four, so one
// load serves for both. The lengths are litter at the bottom of a word of
// output, and the codes are litter at the top of a count of bits.
var words = func() (table [len(codes)]uint64) {
	for value, c := range codes {
		table[value] = uint64(c.bits)<<(64-c.length) | uint64(c.length)
	}
	return table
}()

// Append compresses packet as one block, appends it to dst and returns the
// result. It uses the spare capacity of dst as scratch space, so packet must not
// lie there, and allocates only if that is under 11*len(packet)/8 + 10 bytes.
func Append(dst, packet []byte) []byte {
	// Every store writes eight bytes, of which only the complete ones are kept.
	dst = slices.Grow(dst, maxBits*len(packet)/8+10)
	out, at := dst[:cap(dst)], uint64(len(dst))

	var acc, n uint64 // the high n bits of acc are not yet kept
	i := 0
	for ; i < len(packet)-3; i += 4 {
		a, b, c, d := words[packet[i]], words[packet[i+1]], words[packet[i+2]], words[packet[i+3]]
		acc |= a>>(n&63) | b>>((n+a)&63) | c>>((n+a+b)&63) | d>>((n+a+b+c)&63)
		n = (n + a + b + c + d) & 63
		binary.BigEndian.PutUint64(out[at:at+8], acc)
		acc = acc &^ lengthMask << (n &^ 7)
		at, n = at+n/8, n%8
	}
	for _, b := range packet[i:] {
		acc |= words[b] >> (n & 63)
		n += words[b]
	}
	acc |= words[terminator] >> (n & 63)
	n = (n + words[terminator]) & 63
	binary.BigEndian.PutUint64(out[at:at+8], acc)
	return out[:at+(n+7)/8]
}
