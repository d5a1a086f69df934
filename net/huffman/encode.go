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
	if room := maxBits*uint(len(packet))/8 + 10; uint(cap(dst)-len(dst)) < room {
		return Append(slices.Grow(dst, int(room)), packet) // so that the loop's registers need no saving
	}
	out, at := dst[:cap(dst)], uint64(len(dst))

	var acc, n uint64 // the high n bits of acc are not yet kept
	i := 0
	for ; i < len(packet)-4; i += 5 { // a word holds five codes and seven bits left over
		// Joined from the last to the first, codes take one shift each and do not
		// wait for those before them. Written out, it needs no spills.
		five := words[packet[i+4]]
		size := five
		w := words[packet[i+3]]
		five, size = five>>(w&63)|w, size+w
		w = words[packet[i+2]]
		five, size = five>>(w&63)|w, size+w
		w = words[packet[i+1]]
		five, size = five>>(w&63)|w, size+w
		w = words[packet[i]]
		five, size = five>>(w&63)|w, size+w

		acc |= five &^ lengthMask >> (n & 63)
		n = (n + size) & 63
		binary.BigEndian.PutUint64(out[at:at+8], acc)
		acc <<= n &^ 7
		at, n = at+n/8, n%8
	}
	for ; uint(i) < uint(len(packet)); i++ {
		w := words[packet[i]]
		acc |= w >> (n & 63)
		n += w
	}
	acc |= words[terminator] >> (n & 63)
	n = (n + words[terminator]) & 63
	binary.BigEndian.PutUint64(out[at:at+8], acc)
	return out[:at+(n+7)/8]
}
