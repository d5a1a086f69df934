package deflate

import (
	"encoding/binary"
	"math/bits"
)

const (
	minRepeat = 7   // in a layout, a shorter one costs more than its digits would
	maxRepeat = 257 // 258 has a symbol of its own, and is not worth the case
	hashBits  = 10
)

// A repeat is a stretch of the input that also begins some distance before.
type repeat struct {
	at, end          uint16
	length, distance number
}

// A number is written as a symbol for its top bits, and then the other bits as
// they are (section 3.2.5).
type number struct {
	rest             uint16
	symbol, restSize uint8
}

// split makes a number of n, with 1<<precision symbols for each power of two.
func split(n, precision uint) number {
	size := uint(bits.Len(n>>precision|1)-1) & 15
	return number{uint16(n & (1<<size - 1)), uint8(size<<precision + n>>size), uint8(size)}
}

// A finder finds repeats.
type finder struct {
	latest  [1 << hashBits]uint16 // the last place with each hash
	repeats [MaxInput / minRepeat]repeat
}

// find returns the repeats of raw in order, which last until the next call, and
// their number plus that of the bytes between them.
func (f *finder) find(raw []byte) (repeats []repeat, symbols int) {
	clear(f.latest[:])
	found, symbols := 0, len(raw)
	for at, covered := 1, 0; at+8 <= len(raw); {
		start := head(raw, at)
		latest := &f.latest[start*0x9E3779B97F4A7C15>>(64-hashBits)]
		from := int(*latest)
		if *latest = uint16(at); head(raw, from) != start {
			at++
			continue
		}
		length := common(raw[from:], raw[at:min(at+maxRepeat, len(raw))])
		// The places within repeats are not in the table, so this may have begun earlier.
		for at > covered && from > 0 && length < maxRepeat && raw[at-1] == raw[from-1] {
			at, from, length = at-1, from-1, length+1
		}
		r := &f.repeats[found]
		r.at, r.end = uint16(at), uint16(at+length)
		r.length, r.distance = split(uint(length-3), 2), split(uint(at-from-1), 1)
		found++
		symbols -= length - 1
		at += length
		covered = at
	}
	return f.repeats[:found], symbols
}

// head returns minRepeat bytes, for which it reads eight.
func head(raw []byte, at int) uint64 {
	return binary.LittleEndian.Uint64(raw[at:at+8]) << (64 - 8*minRepeat)
}

// common returns the length of the prefix that b shares with a, which is longer.
func common(a, b []byte) (n int) {
	for ; n+8 <= len(b); n += 8 {
		if diff := binary.LittleEndian.Uint64(a[n:n+8]) ^ binary.LittleEndian.Uint64(b[n:n+8]); diff != 0 {
			return n + bits.TrailingZeros64(diff)/8
		}
	}
	for n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}
