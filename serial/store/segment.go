package store

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"sync/atomic"

	"github.com/uokit/uokit/serial/internal/savedir"
)

const (
	segmentMagic  = "uokitdat"
	segmentHeader = 8 + 4 + 1 + 8
)

// handle is an open data file, shared by the states that list it.
type handle struct {
	File
	path string
	refs atomic.Int32
}

func openHandle(fsys FS, path string, flag int) (*handle, error) {
	f, err := fsys.OpenFile(path, flag)
	if err != nil {
		return nil, err
	}
	h := &handle{File: f, path: path}
	h.refs.Store(1)
	return h, nil
}

func (h *handle) release() {
	if h != nil && h.refs.Add(-1) == 0 {
		_ = h.Close() // whatever matters in it has been synced
	}
}

func releaseAll(files []segment) {
	for _, seg := range files {
		seg.file.release()
	}
}

// segment is the committed part of a data file: a header, then runs of blocks.
// A run is sorted by key. A snapshot has one, and a log one for each commit.
type segment struct {
	kind   savedir.Kind
	number uint64
	size   int64
	sum    uint32 // the running checksum at size

	file   *handle
	blocks []block
	weight int64 // roughly the bytes that its entries take in memory
}

func (seg *segment) name() string { return savedir.DataName(seg.kind, seg.number) }

func (seg *segment) header() []byte {
	p := binary.LittleEndian.AppendUint32([]byte(segmentMagic), formatVersion)
	return binary.LittleEndian.AppendUint64(append(p, byte(seg.kind)), seg.number)
}

// start returns the segment as it is before its first block.
func (seg *segment) start() segment {
	return segment{kind: seg.kind, number: seg.number, file: seg.file, size: segmentHeader, sum: checksum(0, seg.header())}
}

// grow accounts for a block at the segment's end.
func (seg *segment) grow(b block, sum uint32) {
	const cursorCost = 256
	seg.blocks = append(seg.blocks, b)
	seg.size += b.span()
	seg.sum = sum
	seg.weight += int64(b.raw) + cursorCost
}

// verify checks every committed byte against the head, and returns the segment
// with its blocks listed.
func (seg *segment) verify() (segment, error) {
	path := seg.file.path
	header := make([]byte, segmentHeader)
	if n, err := seg.file.ReadAt(header, 0); n < len(header) {
		return segment{}, seg.file.readError(int64(n), err)
	}
	if !bytes.Equal(header, seg.header()) {
		return segment{}, damaged(path, 0, "the header is not that of this file")
	}
	found := seg.start()
	if err := found.readTo(seg.size); err != nil {
		return segment{}, err
	}
	if found.sum != seg.sum {
		return segment{}, damaged(path, 0, "the file is sound, but belongs to another save than %s does", savedir.Head)
	}
	if n := len(found.blocks); n > 0 && found.blocks[n-1].flags&flagEnd == 0 {
		return segment{}, damaged(path, found.size, "the last commit has no end")
	}
	return found, nil
}

// readTo grows the segment by each sound block that lies before limit.
func (seg *segment) readTo(limit int64) error {
	left := limit - seg.size
	r := bufio.NewReaderSize(io.NewSectionReader(seg.file, seg.size, left), int(min(left, 128<<10)))
	var header [blockHeader]byte
	for seg.size < limit {
		at := seg.size
		if _, err := io.ReadFull(r, header[:]); err != nil {
			return seg.file.readError(at, err)
		}
		b, ok := parseBlock(header[:], at, seg.sum)
		if !ok || b.span() > limit-at {
			return damaged(seg.file.path, at, "the header of the block is malformed")
		}
		sum := checksum(seg.sum, header[:])
		for rest := int(b.stored); rest > 0; {
			p, err := r.Peek(min(rest, r.Size()))
			if err != nil {
				return seg.file.readError(at, err)
			}
			sum = checksum(sum, p)
			rest -= len(p)
			_, _ = r.Discard(len(p)) // cannot fail after Peek
		}
		if _, err := io.ReadFull(r, header[:sumSize]); err != nil {
			return seg.file.readError(at, err)
		}
		if sum != binary.LittleEndian.Uint32(header[:]) {
			return damaged(seg.file.path, at, "the checksum of the block does not match")
		}
		seg.grow(b, sum)
	}
	return nil
}

// readError turns an early end of the file into damage.
func (h *handle) readError(offset int64, err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return damaged(h.path, offset, "the file is cut short")
	}
	return err
}
