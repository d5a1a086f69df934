// Package deflate writes short inputs as zlib streams of one block (RFC 1950 and
// 1951). On such an input, a general compressor spends most of its time on
// tables that are sized for a long one.
package deflate

import (
	"encoding/binary"
	"hash/adler32"
)

// MaxInput is the longest input that Append takes.
const MaxInput = 4096

// fewSymbols is how many it takes before codes of their own pay for their
// description and their time.
const fewSymbols = 100

// A Compressor holds tables, and no state between calls. The zero value is ready.
type Compressor struct {
	finder
	builder
	literals, distances code // a literal code also covers lengths and the end of the block
}

// Append appends the zlib stream of raw, which must be at most MaxInput long.
func (c *Compressor) Append(buf, raw []byte) []byte {
	repeats, symbols := c.find(raw)
	w := writer{out: append(buf, 0x78, 0x01)} // deflate, a window of 32 KiB
	if symbols < fewSymbols {
		w.put(0b011, 3) // the last block; fixed codes
		w.block(raw, repeats, &fixedLiterals, &fixedDistances)
	} else {
		c.fitCodes(raw, repeats)
		w.put(0b101, 3) // the last block; its own codes
		c.describeCodes(&w)
		w.block(raw, repeats, &c.literals, &c.distances)
	}
	return binary.BigEndian.AppendUint32(w.finish(), adler32.Checksum(raw))
}

// fitCodes builds the best codes for raw.
func (c *Compressor) fitCodes(raw []byte, repeats []repeat) {
	var literals [literalSymbols]uint16
	var distances [distanceSymbols]uint16
	at := 0
	for i := range repeats {
		r := &repeats[i]
		for _, b := range raw[at:r.at] {
			literals[b]++
		}
		literals[firstLength+uint(r.length.symbol)]++
		distances[r.distance.symbol]++
		at = int(r.end)
	}
	for _, b := range raw[at:] {
		literals[b]++
	}
	literals[endOfBlock]++
	c.build(&c.literals, literals[:], longestWord)
	c.build(&c.distances, distances[:], longestWord)
}

// describeCodes writes the sizes of the words of both codes, in a third code
// (section 3.2.7). It shortens runs of zeros, and not the rare runs of others.
func (c *Compressor) describeCodes(w *writer) {
	const fewZeros, manyZeros = 17, 18 // 3 to 10 of them, and 11 to 138
	var room [literalSymbols + distanceSymbols]number
	var counts [manyZeros + 1]uint16

	steps := room[:0]
	for _, words := range [...][]word{c.literals.words[:c.literals.end], c.distances.words[:c.distances.end]} {
		for i := 0; i < len(words); {
			zeros := 0
			for zeros < 138 && words[i+zeros].size == 0 { // the last is not zero
				zeros++
			}
			s := number{symbol: words[i].size}
			switch {
			case zeros >= 11:
				s, i = number{uint16(zeros - 11), manyZeros, 7}, i+zeros
			case zeros >= 3:
				s, i = number{uint16(zeros - 3), fewZeros, 3}, i+zeros
			default:
				i++
			}
			steps = append(steps, s)
			counts[s.symbol]++
		}
	}
	var sizes code
	c.build(&sizes, counts[:], 7)

	order := []uint8{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15}
	for len(order) > 4 && sizes.words[order[len(order)-1]].size == 0 {
		order = order[:len(order)-1]
	}
	w.put(uint(c.literals.end-firstLength), 5)
	w.put(uint(c.distances.end-1), 5)
	w.put(uint(len(order)-4), 4)
	for _, symbol := range order {
		w.put(uint(sizes.words[symbol].size), 3)
	}
	for _, s := range steps {
		w.put(sizes.words[s.symbol].with(s))
	}
}
