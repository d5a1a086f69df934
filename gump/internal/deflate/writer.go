package deflate

import "encoding/binary"

// A writer packs bits, lowest first.
type writer struct {
	out     []byte
	pending uint64
	count   uint
}

// put writes at most 32 bits.
func (w *writer) put(value, size uint) {
	w.pending |= uint64(value) << (w.count & 63)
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

// block writes raw in the given codes, and the end of the block.
func (w *writer) block(raw []byte, repeats []repeat, literals, distances *code) {
	at := 0
	for i := range repeats {
		r := &repeats[i]
		for _, b := range raw[at:r.at] {
			w.put(literals.words[b].alone())
		}
		w.put(literals.words[firstLength+uint(r.length.symbol)].with(r.length))
		w.put(distances.words[r.distance.symbol].with(r.distance))
		at = int(r.end)
	}
	for _, b := range raw[at:] {
		w.put(literals.words[b].alone())
	}
	w.put(literals.words[endOfBlock].alone())
}
