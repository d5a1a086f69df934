// Package deflate writes short inputs as zlib streams with the fixed codes of
// RFC 1951. On such an input, a general compressor spends most of its time
// building codes of its own, which then save little.
package deflate

import (
	"encoding/binary"
	"hash/adler32"
	"math/bits"
)

// MaxInput is the longest input that Append takes.
const MaxInput = 1024

const (
	minMatch   = 4
	maxMatch   = 257 // 258 has a code of its own, and is not worth the case
	hashBits   = 9
	endOfBlock = 256
)

// A Compressor holds the table for finding repeats. The zero value is ready.
type Compressor struct {
	latest [1 << hashBits]uint16 // the last place with each hash, plus one
}

// Append appends the zlib stream of raw, which must be at most MaxInput long.
func (c *Compressor) Append(buf, raw []byte) []byte {
	clear(c.latest[:])
	w := writer{out: append(buf, 0x78, 0x01)} // deflate, a window of 32 KiB
	w.put(0b011, 3)                           // the last block; fixed codes
	for at := 0; at < len(raw); {
		length, distance := c.repeat(raw, at)
		if length < minMatch {
			w.symbol(uint(raw[at]))
			at++
			continue
		}
		w.match(uint(length), uint(distance))
		at += length
	}
	w.symbol(endOfBlock)
	return binary.BigEndian.AppendUint32(w.finish(), adler32.Checksum(raw))
}

// repeat records a place, and returns the repeat that starts there, if any.
func (c *Compressor) repeat(raw []byte, at int) (length, distance int) {
	if at+minMatch > len(raw) {
		return 0, 0
	}
	hash := binary.LittleEndian.Uint32(raw[at:]) * 0x9E3779B1 >> (32 - hashBits)
	from := int(c.latest[hash]) - 1
	if c.latest[hash] = uint16(at + 1); from < 0 {
		return 0, 0
	}
	return common(raw[from:], raw[at:min(at+maxMatch, len(raw))]), at - from
}

// common returns the length of the prefix that b shares with a, which is longer.
func common(a, b []byte) (n int) {
	for ; n+8 <= len(b); n += 8 {
		if diff := binary.LittleEndian.Uint64(a[n:]) ^ binary.LittleEndian.Uint64(b[n:]); diff != 0 {
			return n + bits.TrailingZeros64(diff)/8
		}
	}
	for n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

// A writer packs bits, lowest first.
type writer struct {
	out     []byte
	pending uint64
	count   uint
}

func (w *writer) put(value, size uint) {
	w.pending |= uint64(value) << w.count
	if w.count += size; w.count >= 32 {
		w.out = binary.LittleEndian.AppendUint32(w.out, uint32(w.pending))
		w.pending >>= 32
		w.count -= 32
	}
}

func (w *writer) finish() []byte {
	for done := uint(0); done < w.count; done += 8 {
		w.out = append(w.out, byte(w.pending>>done))
	}
	return w.out
}

// code writes a Huffman code, which goes highest bit first.
func (w *writer) code(code, size uint) { w.put(uint(bits.Reverse16(uint16(code))>>(16-size)), size) }

// symbol writes a literal, the end of the block or a length (section 3.2.6).
func (w *writer) symbol(s uint) {
	switch {
	case s < 144:
		w.code(0x30+s, 8)
	case s < 256:
		w.code(0x190+s-144, 9)
	case s < 280:
		w.code(s-256, 7)
	default:
		w.code(0xC0+s-280, 8)
	}
}

// match writes a repeat. Its length and distance are each a code for their top
// bits, and then the other bits as they are (section 3.2.5).
func (w *writer) match(length, distance uint) {
	length -= 3
	extra := uint(max(bits.Len(length)-3, 0))
	w.symbol(257 + 4*extra + length>>extra)
	w.put(length&(1<<extra-1), extra)

	distance--
	extra = uint(max(bits.Len(distance)-2, 0))
	w.code(2*extra+distance>>extra, 5)
	w.put(distance&(1<<extra-1), extra)
}
