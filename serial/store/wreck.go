package store

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"math"
	"math/bits"
	"slices"

	"github.com/uokit/uokit/serial/internal/memfs"
	"github.com/uokit/uokit/serial/internal/savedir"
)

// A wreck is a data file in memory, with the blocks of it that are sound.
type wreck struct {
	segment        // its size and sum are the head's, or else as found
	data    []byte // may be shorter than size
	gaps    []gap
	mended  []Fault
}

// A gap is a stretch of a file that holds no sound block.
type gap struct {
	from, to  int64
	seed, sum uint32 // the running checksum before it, and after it
}

// newWreck finds the sound blocks of a file. A listed size of zero means that no head tells it.
func newWreck(listed segment, data []byte) *wreck {
	w := &wreck{segment: listed, data: data}
	headless := listed.size == 0
	if headless {
		w.size = max(int64(len(data)), segmentHeader)
	}
	start := w.start()
	if len(data) >= segmentHeader && !bytes.Equal(data[:segmentHeader], w.header()) {
		w.mended = append(w.mended, Fault{Size: segmentHeader}) // the file's name says as much
	}
	at, sum := start.size, start.sum
	for at < w.size {
		b, next, ok := blockAt(data, at, sum)
		if !ok && b.stored > 0 && w.follows(at+b.span(), next) { // only its own checksum is damaged
			binary.LittleEndian.PutUint32(data[at+b.span()-sumSize:], next)
			w.mended, ok = append(w.mended, Fault{Offset: at + b.span() - sumSize, Size: sumSize}), true
		}
		if ok {
			w.blocks, at, sum = append(w.blocks, b), at+b.span(), next
			continue
		}
		g := w.skip(at, sum)
		w.gaps, at, sum = append(w.gaps, g), g.to, g.sum
	}
	switch {
	case headless && len(data) < segmentHeader && w.kind == savedir.Snapshot:
		w.gaps = []gap{{from: at, to: at}}
	case headless:
		w.sum = sum
	case sum != w.sum: // it is another save's
		w.blocks, w.mended, w.data = nil, nil, nil
		w.gaps = []gap{{start.size, w.size, start.sum, w.sum}}
	}
	return w
}

// blockAt parses the block at an offset, and returns the running checksum after it. If
// that is not the stored one, ok is false. The block is zero if there can be none.
func blockAt(data []byte, at int64, seed uint32) (b block, sum uint32, ok bool) {
	if at+blockHeader > int64(len(data)) {
		return block{}, 0, false
	}
	if b, ok = parseBlock(data[at:], at, seed); !ok || b.span() > int64(len(data))-at {
		return block{}, 0, false
	}
	end := at + b.span() - sumSize
	sum = checksum(seed, data[at:end])
	return b, sum, sum == binary.LittleEndian.Uint32(data[end:])
}

// follows reports whether what comes at an offset bears out a running checksum.
func (w *wreck) follows(at int64, sum uint32) bool {
	_, _, ok := blockAt(w.data, at, sum)
	return ok || at == w.size && sum == w.sum
}

// skip looks for the next sound block. Each is seeded by the four bytes before it.
func (w *wreck) skip(from int64, seed uint32) gap {
	for at := from + blockHeader; at < int64(len(w.data)); at++ {
		if sum := binary.LittleEndian.Uint32(w.data[at-sumSize:]); w.follows(at, sum) {
			return gap{from, at, seed, sum}
		}
	}
	return gap{from, w.size, seed, w.sum}
}

func (w *wreck) broken() bool { return len(w.gaps) > 0 }

// finished reports whether the file ends with the end of a run.
func (w *wreck) finished() bool {
	n := len(w.blocks)
	return n > 0 && w.blocks[n-1].flags&flagEnd != 0 && w.blocks[n-1].offset+w.blocks[n-1].span() == w.size
}

// patch fills gaps from a copy of the file whose blocks lead from the checksum before
// a gap to the one after it. If the copy is trusted, it may also end within a gap.
func (w *wreck) patch(copied []byte, spare string, trusted bool) {
	var left []gap
	for _, g := range w.gaps {
		var found []block
		at, sum := g.from, g.seed
		for at < g.to {
			b, next, ok := blockAt(copied, at, sum)
			if !ok {
				break
			}
			found, at, sum = append(found, b), at+b.span(), next
		}
		whole := at == g.to && sum == g.sum
		if len(found) > 0 && (whole || trusted && at < g.to && at == int64(len(copied))) {
			w.adopt(copied[g.from:at], found, Fault{Offset: g.from, Size: at - g.from, Spare: spare})
			if g.from, g.seed = at, sum; whole {
				continue
			}
		}
		left = append(left, g)
	}
	w.gaps = left
}

// correct closes each gap that is one block with one wrong byte. Wider damage passes for
// that once in 17 million for each byte of the block. So a long block needs a second
// witness: that it decompresses, or that the change is of a single bit.
func (w *wreck) correct() {
	const short = 2 << 10
	w.gaps = slices.DeleteFunc(w.gaps, func(g gap) bool {
		if g.to > int64(len(w.data)) {
			return false
		}
		p, at, _ := correct(w.data[g.from:g.to], g.seed)
		b, _, ok := blockAt(p, 0, g.seed)
		if !ok || b.span() != g.to-g.from || !readable(p, b) {
			return false
		}
		if len(p) > short && b.flags&flagZstd == 0 && bits.OnesCount8(p[at]^w.data[g.from+int64(at)]) > 1 {
			return false
		}
		b.offset = g.from
		w.adopt(p, []block{b}, Fault{Offset: g.from + int64(at), Size: 1})
		return true
	})
}

// readable reports whether p, which is one block, holds entries that make sense.
func readable(p []byte, b block) bool {
	alone := &wreck{segment: segment{blocks: []block{b}}, data: p}
	return mergeAll().run([]segment{alone.runs()}, func(*entry) error { return nil }) == nil
}

// adopt takes the bytes of some blocks that follow each other.
func (w *wreck) adopt(p []byte, blocks []block, mended Fault) {
	from := blocks[0].offset
	w.data = append(w.data, make([]byte, max(0, from+int64(len(p)-len(w.data))))...)
	copy(w.data[from:], p)
	w.blocks, w.mended = slices.Insert(w.blocks, w.after(from), blocks...), append(w.mended, mended)
}

// after returns the index of the first sound block from an offset on.
func (w *wreck) after(offset int64) int {
	i, _ := slices.BinarySearchFunc(w.blocks, offset, func(b block, at int64) int { return cmp.Compare(b.offset, at) })
	return i
}

// faults returns what was mended and what is lost, in the order of the file.
func (w *wreck) faults() (all []Fault) {
	for _, f := range w.mended {
		f.Mended = true
		all = append(all, f)
	}
	for _, g := range w.gaps {
		f := Fault{Offset: g.from, Size: g.to - g.from, Last: math.MaxUint64}
		after := w.after(g.from)
		if w.kind == savedir.Log {
			if b, _, _ := blockAt(w.data, g.from, g.seed); b.stored > 0 && b.span() == f.Size {
				f.First, f.Last = b.first, b.last
			}
		} else {
			if after > 0 {
				f.First = w.blocks[after-1].last
			}
			if after < len(w.blocks) {
				f.Last = w.blocks[after].first
			}
		}
		all = append(all, f)
	}
	for i := range all {
		all[i].File, all[i].Snapshot = w.name(), w.kind == savedir.Snapshot
	}
	slices.SortFunc(all, func(a, b Fault) int { return cmp.Compare(a.Offset, b.Offset) })
	return all
}

// runs returns the sound blocks for a merger. A gap ends a run, since it may have held its end.
func (w *wreck) runs() segment {
	seg := segment{file: &handle{File: memfs.NewFile(w.name(), w.data), path: w.name()}, blocks: slices.Clone(w.blocks)}
	for i := range seg.blocks {
		b := &seg.blocks[i]
		if i+1 == len(seg.blocks) || seg.blocks[i+1].offset != b.offset+b.span() {
			b.flags |= flagEnd
		}
	}
	return seg
}
