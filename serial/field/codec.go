package field

import (
	"math/bits"
	"sync"

	"github.com/uokit/uokit/serial"
)

// Always is the number of a value that is always present, such as an element of a slice.
const Always = 1 << 30

// A Codec goes through a record. It encodes if W is set, and decodes if R is.
type Codec struct {
	W *serial.Writer
	R *serial.Reader

	// A field that is at its default, and has a number below next, needs nothing
	// done in either direction. Most are such, and cost the caller no call.
	next  int
	group group
}

// A group is the current seven fields of a struct, as [serial.Writer.Fields] has them.
type group struct {
	last int // the highest number that it has room for
	// In writing, this is where its first byte is. In reading it is that byte,
	// without the fields that have been read.
	head int
}

const (
	groupSize  = 7
	moreGroups = 1 << groupSize
)

func (g group) bit(n int) int { return 1 << ((n - g.last + groupSize - 1) & 7) }

// writes reports whether field n is to be written, and if so marks it as present.
// It differs from its default if set is true. The numbers of one struct must ascend.
func (c *Codec) writes(n int, set bool) bool {
	if !set && n != Always {
		return false
	}
	c.put(n)
	return true
}

// put marks a field as present.
func (c *Codec) put(n int) {
	if !c.mark(n) {
		c.putBeyond(n)
	}
}

// mark does so if the field is in the current group. It is small enough to be inlined.
func (c *Codec) mark(n int) bool {
	if n > c.group.last {
		return n == Always
	}
	c.W.Bytes()[c.group.head] |= byte(c.group.bit(n))
	return true
}

func (c *Codec) putBeyond(n int) {
	g, w := &c.group, c.W
	for ; n > g.last; g.last += groupSize {
		w.Bytes()[g.head] |= moreGroups
		g.head = len(w.Bytes())
		w.Uint8(0)
	}
	w.Bytes()[g.head] |= byte(g.bit(n))
}

// has reports whether the value of a field comes next.
func (c *Codec) has(n int) bool {
	if n == Always {
		return true
	}
	for n > c.group.last && n >= c.next {
		c.nextGroup()
	}
	if n != c.next {
		if n > c.next {
			c.unknown()
		}
		return false
	}
	c.enter(c.group.head & (c.group.head - 1))
	return true
}

// enter takes what is left of a group's first byte. Its top bit stands for the next group's first field.
func (c *Codec) enter(head int) {
	if c.group.head, c.next = head, Always; head != 0 {
		c.next = c.group.last - groupSize + 1 + bits.TrailingZeros(uint(head))
	}
}

func (c *Codec) nextGroup() {
	if c.group.head != moreGroups {
		c.unknown()
		return
	}
	c.group.last += groupSize
	c.enter(int(c.R.Uint8()))
}

// unknown fails at a field that is present and was not asked for.
func (c *Codec) unknown() {
	c.R.Unknown(c.next)
	c.enter(0)
}

// A Scope is what [Codec.Close] needs to go on with the outer struct.
type Scope struct {
	outer group // in writing, before the field was marked as present
	size  int   // of the record then
	n     int32
	head  byte
}

// Open begins a struct or an array, whose members follow.
func (c *Codec) Open(n int) Scope {
	if c.W == nil {
		var head uint8
		if c.has(n) {
			head = c.R.Uint8()
		}
		s := Scope{outer: c.group}
		c.group.last = groupSize
		c.enter(int(head))
		return s
	}
	s := Scope{outer: c.group, size: len(c.W.Bytes()), n: int32(n)}
	if n != Always {
		s.head = c.W.Bytes()[c.group.head]
		c.put(n)
	}
	c.group, c.next = group{groupSize, len(c.W.Bytes())}, Always
	c.W.Uint8(0)
	return s
}

// Close ends what Open began. A field with no member present is taken back.
func (c *Codec) Close(s Scope) {
	if c.W == nil {
		for c.next != Always {
			c.nextGroup()
		}
		c.group.last = s.outer.last
		c.enter(s.outer.head)
		return
	}
	empty := c.W.Bytes()[c.group.head] == 0
	switch c.group = s.outer; {
	case s.n == Always:
	case empty:
		c.W.Truncate(s.size)
		c.W.Bytes()[c.group.head] = s.head
	default:
		for ; int(s.n) > c.group.last; s.size++ { // pass the groups that Open began
			c.group = group{c.group.last + groupSize, s.size}
		}
	}
}

// Skip discards the value of a field that has been dropped.
func (c *Codec) Skip(f serial.Field) {
	if c.W == nil && c.has(f.Number) {
		c.R.Skip(f)
	}
}

// Converter returns what turns records of an older version into the form in
// which the code reads them. It makes its plan at the first record.
func Converter(stored, read *serial.Schema) serial.Converter {
	plan := sync.OnceValues(func() (serial.Converter, error) { return read.Converter(stored) })
	return func(record []byte) ([]byte, error) {
		convert, err := plan()
		if err != nil {
			return nil, err
		}
		return convert(record)
	}
}
