package huffman

type symbol struct{ value, length uint16 }

// symbols gives the symbol whose code begins each string of maxBits bits.
var symbols = func() (table [1 << maxBits]symbol) {
	for value, c := range codes {
		spare := maxBits - c.length
		for rest := range uint16(1) << spare {
			table[c.bits<<spare|rest] = symbol{uint16(value), c.length}
		}
	}
	return table
}()

// A Decoder decompresses one stream of blocks, however it is split. The zero
// value is ready for the start of a stream.
type Decoder struct {
	acc uint64 // its high n bits are the start of a code, and the rest are zero
	n   uint
}

// Append decompresses the next bytes of the stream, appends every byte that
// they complete to dst and returns the result. It appends at most
// 4*len(src) + 1 bytes, which must not overlap src.
func (d *Decoder) Append(dst, src []byte) []byte {
	acc, n := d.acc, d.n
	for len(src) > 0 {
		for ; n <= 56 && len(src) > 0; src = src[1:] {
			acc |= uint64(src[0]) << ((56 - n) & 63)
			n += 8
		}
		for {
			s := symbols[acc>>(64-maxBits)]
			used := uint(s.length)
			if used > n {
				break
			}
			if s.value == terminator {
				used += (n - used) % 8 // the padding
			} else {
				dst = append(dst, byte(s.value))
			}
			acc <<= used & 63
			n -= used
		}
	}
	d.acc, d.n = acc, n
	return dst
}
