package store

import (
	"encoding/binary"
	"math"
)

// cursor walks the entries of one run.
type cursor struct {
	entry

	file         *handle
	blocks       []block // not yet begun
	block        *block
	keys, values []byte // what is left of block
	buf          *blockBuffer
	// ahead holds the reads in flight, for the first of blocks onward.
	ahead []chan *blockBuffer
	depth int // how many reads to keep in flight
}

// advance moves to the next entry, and reports whether there is one.
func (c *cursor) advance(m *merger) (bool, error) {
	started, id := c.block != nil, c.id
	if len(c.keys) == 0 {
		if started && (len(c.values) > 0 || c.id != c.block.last) {
			return false, c.malformed()
		}
		if len(c.blocks) == 0 {
			c.buf, c.values, c.value = nil, nil, nil
			return false, nil
		}
		if err := c.nextBlock(m); err != nil {
			return false, err
		}
		id = c.block.first
	}

	var fields [3]uint64
	keys := c.keys
	for i := range fields {
		v, n := binary.Uvarint(keys)
		if n <= 0 {
			return false, c.malformed()
		}
		fields[i], keys = v, keys[n:]
	}
	id += fields[0]
	slot, put := fields[1], fields[2] > 0
	length := max(fields[2], 1) - 1
	ordered := !started || id > c.id || id == c.id && slot > c.slot
	inRange := id >= c.block.first && id <= c.block.last && slot <= math.MaxUint32+1
	if !ordered || !inRange || put && slot == slotAll || length > uint64(len(c.values)) {
		return false, c.malformed()
	}
	c.id, c.slot, c.put = id, slot, put
	c.keys, c.value, c.values = keys, c.values[:length:length], c.values[length:]
	return true, nil
}

func (c *cursor) malformed() error {
	return damaged(c.file.path, c.block.offset, "the entries of the block are malformed")
}

func (c *cursor) nextBlock(m *merger) error {
	spare := c.buf
	if c.depth == 0 {
		if spare == nil {
			c.buf = new(blockBuffer)
		}
		c.buf.err = c.buf.read(c.file, &c.blocks[0], m.dec)
	} else {
		for len(c.ahead) < min(c.depth, len(c.blocks)) {
			c.readAhead(m, spare)
			spare = nil
		}
		c.buf, c.ahead = <-c.ahead[0], c.ahead[1:]
	}
	if c.buf.err != nil {
		return c.buf.err
	}
	c.block, c.blocks = &c.blocks[0], c.blocks[1:]
	c.keys, c.values = c.buf.keys, c.buf.values
	m.report(c.block.span())
	return nil
}

// readAhead starts to read the next block that is not yet in flight.
func (c *cursor) readAhead(m *merger, buf *blockBuffer) {
	if buf == nil {
		buf = new(blockBuffer)
	}
	file, b, done := c.file, &c.blocks[len(c.ahead)], make(chan *blockBuffer, 1)
	c.ahead = append(c.ahead, done)
	m.readers.Go(func() {
		buf.err = buf.read(file, b, m.dec)
		done <- buf
	})
}

// before orders cursors by key, and the newest first among equals.
func (c *cursor) before(d *cursor) bool {
	if c.id != d.id {
		return c.id < d.id
	}
	if c.slot != d.slot {
		return c.slot < d.slot
	}
	return c.age > d.age
}
