package store

import (
	"encoding/binary"
	"hash"
	"slices"

	"github.com/klauspost/compress/zstd"
)

const (
	blockHeader = 4 + 4 + 8 + 8 + 1
	blockTarget = 64 << 10 // a block ends with the entry that takes it to this size
	maxValue    = 1 << 30
	maxBlock    = maxValue + 2*blockTarget
	// maxRatio bounds how far a block expands, and so what a file of a given
	// size can make its reader allocate.
	maxRatio = 64
	// minCompressed spares a quiet store the memory of an encoder.
	minCompressed = 1 << 10

	flagZstd = 1 << 0
	flagEnd  = 1 << 1 // the last block of its run
)

// block locates a sorted group of entries in a data file.
type block struct {
	offset      int64
	first, last uint64 // the lowest and highest ID in it
	stored, raw uint32 // the payload's size in the file, and once decompressed
	seed        uint32 // the running checksum before it
	flags       uint8
}

// span returns the bytes that the block takes in its file.
func (b *block) span() int64 { return blockHeader + int64(b.stored) + sumSize }

func (b *block) putHeader(p []byte) {
	le := binary.LittleEndian
	le.PutUint32(p, b.stored)
	le.PutUint32(p[4:], b.raw)
	le.PutUint64(p[8:], b.first)
	le.PutUint64(p[16:], b.last)
	p[24] = b.flags
}

func parseBlock(p []byte, offset int64, seed uint32) (b block, ok bool) {
	le := binary.LittleEndian
	b = block{
		offset: offset, seed: seed,
		stored: le.Uint32(p), raw: le.Uint32(p[4:]), first: le.Uint64(p[8:]), last: le.Uint64(p[16:]), flags: p[24],
	}
	sized := b.raw == b.stored
	if b.flags&flagZstd != 0 {
		sized = b.stored < b.raw && int64(b.raw) <= maxRatio*int64(b.stored)
	}
	return b, sized && b.raw > 0 && b.raw <= maxBlock && b.first <= b.last && b.flags&^(flagZstd|flagEnd) == 0
}

// blockBuffer is the memory for one block, and the result of reading it.
type blockBuffer struct {
	stored, raw  []byte
	keys, values []byte
	err          error
}

// read fills the buffer with block b of file h.
func (buf *blockBuffer) read(h *handle, b *block, dec *zstd.Decoder) error {
	p := slices.Grow(buf.stored[:0], int(b.span()))[:b.span()]
	buf.stored = p
	if n, err := h.ReadAt(p, b.offset); n < len(p) {
		return h.readError(b.offset, err)
	}
	end := len(p) - sumSize
	if checksum(b.seed, p[:end]) != binary.LittleEndian.Uint32(p[end:]) {
		return damaged(h.path, b.offset, "the checksum of the block does not match")
	}
	p = p[blockHeader:end]
	if b.flags&flagZstd != 0 {
		// The decoder stops at the capacity, and is faster with a little to spare.
		const slack = 64
		buf.raw = slices.Grow(buf.raw[:0], int(b.raw)+slack)
		var err error
		if p, err = dec.DecodeAll(p, buf.raw); err != nil || len(p) != int(b.raw) {
			return damaged(h.path, b.offset, "the block does not decompress")
		}
	}
	size, n := binary.Uvarint(p)
	if n <= 0 || size == 0 || size > uint64(len(p)-n) {
		return damaged(h.path, b.offset, "the keys of the block are malformed")
	}
	buf.keys, buf.values = p[n:][:size], p[n:][size:]
	return nil
}

// runWriter appends runs to segments. Its buffers serve for one run after another.
type runWriter struct {
	level zstd.EncoderLevel
	enc   *zstd.Encoder // made when first needed

	seg          *segment
	digest       hash.Hash // if set, it is given each block before compression
	first, last  uint64
	keys, values []byte
	raw, out     []byte
}

func (w *runWriter) begin(seg *segment, digest hash.Hash) {
	w.seg, w.digest = seg, digest
	w.keys, w.values = w.keys[:0], w.values[:0]
}

// add appends an entry, which must sort after the one before.
func (w *runWriter) add(e *entry) error {
	if len(w.keys)+len(w.values) >= blockTarget {
		if err := w.flush(0); err != nil {
			return err
		}
	}
	if len(w.keys) == 0 {
		w.first, w.last = e.id, e.id
	}
	var length uint64
	if e.put {
		length = uint64(len(e.value)) + 1
	}
	w.keys = binary.AppendUvarint(w.keys, e.id-w.last)
	w.keys = binary.AppendUvarint(w.keys, e.slot)
	w.keys = binary.AppendUvarint(w.keys, length)
	w.values = append(w.values, e.value...)
	w.last = e.id
	return nil
}

// end finishes the run and syncs the file.
func (w *runWriter) end() error {
	if len(w.keys) > 0 {
		if err := w.flush(flagEnd); err != nil {
			return err
		}
	}
	if cap(w.raw) > 4*blockTarget {
		w.values, w.raw, w.out = nil, nil, nil
	}
	return w.seg.file.Sync()
}

func (w *runWriter) flush(flags uint8) error {
	w.raw = binary.AppendUvarint(w.raw[:0], uint64(len(w.keys)))
	w.raw = append(append(w.raw, w.keys...), w.values...)
	w.keys, w.values = w.keys[:0], w.values[:0]
	if w.digest != nil {
		w.digest.Write(binary.LittleEndian.AppendUint64(w.out[:0], w.first))
		w.digest.Write(w.raw)
	}

	out := slices.Grow(w.out[:0], blockHeader)[:blockHeader]
	if len(w.raw) >= minCompressed {
		var err error
		if out, err = w.compress(out); err != nil {
			return err
		}
	}
	if stored := len(out) - blockHeader; stored > 0 && stored < len(w.raw) {
		flags |= flagZstd
	} else {
		out = append(out[:blockHeader], w.raw...)
	}
	b := block{
		offset: w.seg.size, first: w.first, last: w.last, seed: w.seg.sum, flags: flags,
		stored: uint32(len(out) - blockHeader), raw: uint32(len(w.raw)),
	}
	b.putHeader(out)
	sum := checksum(b.seed, out)
	w.out = binary.LittleEndian.AppendUint32(out, sum)
	if _, err := w.seg.file.WriteAt(w.out, b.offset); err != nil {
		return err
	}
	w.seg.grow(b, sum)
	return nil
}

// compress appends w.raw to the block header in out, as zstd frames.
func (w *runWriter) compress(out []byte) ([]byte, error) {
	if w.enc == nil {
		enc, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(w.level), zstd.WithEncoderConcurrency(1),
			zstd.WithWindowSize(2*blockTarget), zstd.WithEncoderCRC(false), zstd.WithLowerEncoderMem(true))
		if err != nil {
			return nil, err
		}
		w.enc = enc
	}
	out = w.enc.EncodeAll(w.raw, out)
	if short := len(w.raw)/maxRatio + 1 - (len(out) - blockHeader); short > 0 {
		const skippableFrame = 0x184D2A50
		out = binary.LittleEndian.AppendUint32(out, skippableFrame)
		out = binary.LittleEndian.AppendUint32(out, uint32(short))
		out = append(out, make([]byte, short)...)
	}
	return out, nil
}
