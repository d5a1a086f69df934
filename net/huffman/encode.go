package huffman

import (
	"encoding/binary"
	"slices"
)

// Append compresses packet as one block, appends it to dst and returns the
// result. It uses the spare capacity of dst as scratch space, so packet must not
// lie there, and allocates only if that is under 11*len(packet)/8 + 10 bytes.
func Append(dst, packet []byte) []byte {
	// Every store writes eight bytes, of which only the complete ones are kept.
	dst = slices.Grow(dst, maxBits*len(packet)/8+10)
	out, at := dst[:cap(dst)], uint(len(dst))

	var acc uint64 // its low n bits are not yet kept
	var n uint
	for ; len(packet) >= 4; packet = packet[4:] {
		a, b, c, d := codes[packet[0]], codes[packet[1]], codes[packet[2]], codes[packet[3]]
		front := uint64(a.bits)<<(b.length&63) | uint64(b.bits)
		back := uint64(c.bits)<<(d.length&63) | uint64(d.bits)
		backLength := uint(c.length + d.length)
		length := uint(a.length+b.length) + backLength

		acc = acc<<(length&63) | front<<(backLength&63) | back
		n += length
		binary.BigEndian.PutUint64(out[at:], acc<<(-n&63))
		at, n = at+n/8, n%8
	}
	for _, b := range packet {
		acc = acc<<(codes[b].length&63) | uint64(codes[b].bits)
		n += uint(codes[b].length)
	}
	end := codes[terminator]
	acc = acc<<(end.length&63) | uint64(end.bits)
	n += uint(end.length)
	binary.BigEndian.PutUint64(out[at:], acc<<(-n&63))
	return out[:at+(n+7)/8]
}
