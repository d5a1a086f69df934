package deflate

import (
	"math/bits"
	"slices"
)

const (
	endOfBlock      = 256
	firstLength     = 257
	literalSymbols  = 288
	distanceSymbols = 32
	longestWord     = 15
)

// A word stands for a symbol. Its bits are in the order of the stream, lowest first.
type word struct {
	bits uint16
	size uint8 // 0 if the symbol is not used
}

func (w word) alone() (value, size uint) { return uint(w.bits), uint(w.size) }

// with returns w, which stands for the symbol of n, and then the rest of n.
func (w word) with(n number) (value, size uint) {
	return uint(w.bits) | uint(n.rest)<<(w.size&15), uint(w.size + n.restSize)
}

// A code is a Huffman code.
type code struct {
	words [literalSymbols]word
	end   int // the last symbol that is used, plus one
}

// The codes of section 3.2.6.
var (
	fixedLiterals  = fixedCode([][2]int{{144, 8}, {256, 9}, {280, 7}, {literalSymbols, 8}})
	fixedDistances = fixedCode([][2]int{{distanceSymbols, 5}})
)

// fixedCode makes a code from the end and the size of each span of symbols.
func fixedCode(spans [][2]int) (c code) {
	var used []uint16
	for _, span := range spans {
		for symbol := len(used); symbol < span[0]; symbol++ {
			c.words[symbol].size = uint8(span[1])
			used = append(used, uint16(symbol))
		}
	}
	c.assign(used)
	return c
}

// assign gives the used symbols, which are in order, the bits that follow from
// their sizes (section 3.2.2).
func (c *code) assign(used []uint16) {
	var counts, next [longestWord + 1]uint16
	for _, symbol := range used {
		counts[c.words[symbol].size]++
	}
	for size := 1; size < longestWord; size++ {
		next[size+1] = (next[size] + counts[size]) << 1
	}
	for _, symbol := range used {
		w := &c.words[symbol]
		w.bits = bits.Reverse16(next[w.size] << ((16 - w.size) & 15))
		next[w.size]++
	}
	c.end = int(used[len(used)-1]) + 1
}

// A builder holds room for making codes.
type builder struct {
	used   [literalSymbols]uint16
	leaves [literalSymbols]uint32 // a count above a symbol, so that they sort by count
	tree   [2 * literalSymbols]struct{ weight, parent, depth uint16 }
}

// build makes c a code for symbols that occur so many times, with no word longer
// than limit. It may change the counts.
func (b *builder) build(c *code, counts []uint16, limit uint16) {
	used, leaves := b.used[:0], b.leaves[:0]
	for symbol, count := range counts {
		if count > 0 {
			used, leaves = append(used, uint16(symbol)), append(leaves, uint32(count)<<16|uint32(symbol))
		}
	}
	if len(used) < 2 { // some readers refuse a code that has fewer words
		counts[slices.Index(counts, 0)] = 1
		b.build(c, counts, limit)
		return
	}
	slices.Sort(leaves)
	for i, leaf := range leaves {
		b.tree[i].weight = uint16(leaf >> 16)
	}
	for b.grow(len(leaves)) > limit {
		for i := range leaves { // flatter weights make a shallower tree
			b.tree[i].weight = (b.tree[i].weight + 1) / 2
		}
	}
	clear(c.words[:len(counts)])
	for i, leaf := range leaves {
		c.words[uint16(leaf)].size = uint8(b.tree[i].depth)
	}
	c.assign(used)
}

// grow joins the first nodes, which are in order of weight, into a Huffman tree,
// and returns its depth. The joints come out in order of weight too, so the
// lightest node is always the next leaf or the next joint.
func (b *builder) grow(leaves int) (depth uint16) {
	tree := b.tree[:2*leaves-1]
	leaf, joint := 0, leaves
	for parent := leaves; parent < len(tree); parent++ {
		var weight uint16
		for range 2 {
			child := joint
			if leaf < leaves && (joint == parent || tree[leaf].weight <= tree[joint].weight) {
				child = leaf
				leaf++
			} else {
				joint++
			}
			tree[child].parent = uint16(parent)
			weight += tree[child].weight
		}
		tree[parent].weight = weight
	}
	tree[len(tree)-1].depth = 0
	for i := len(tree) - 2; i >= 0; i-- {
		tree[i].depth = tree[tree[i].parent].depth + 1
	}
	return tree[0].depth // of the lightest leaf
}
