package timer

import (
	"math"
	"math/bits"
)

// A tick counts Ticks from the making of the wheel.
type tick int64

const (
	levelBits = 8
	levels    = 5 // enough for every tick that a Duration can name
	ringSize  = 2 << levelBits
	ringWords = ringSize / 64

	// batch is how many timers a slot hands down in one tick, unless it is too
	// full to meet its deadline that way.
	batch = 256

	noWork tick = math.MaxInt64
)

// A slot is a list of timers, oldest first.
type slot struct {
	head, tail nodeID
	count      uint32
}

// rings sorts timers by tick. A slot of level 0 spans one tick, and a slot of
// each level above spans 256 of the level below.
//
// A ring is twice as long as a slot above it: it has room for the present slot
// of that level and for the next. So a crowded slot can be handed down a little
// at a time before its turn, where a plain wheel would move it all in one tick.
//
// Of two timers with the same tick, the older is never on the lower level,
// because a new timer takes the lowest level that has room for its tick. Moving
// timers from the tail of a slot to the head of one on the very next level thus
// keeps them in start order.
type rings struct {
	pool
	cursor   tick
	occupied [levels][ringWords]uint64
	slots    [levels * ringSize]slot
}

func slotIndex(level int, t tick) int {
	return level*ringSize + int(t>>(level*levelBits))&(ringSize-1)
}

// insert appends a node to the slot for its tick.
func (r *rings) insert(id nodeID, n *node) {
	t := max(n.tick(), r.cursor)
	level := 0
	for shift := levelBits; t>>shift-r.cursor>>shift > 1; shift += levelBits {
		level++
	}
	s := r.enter(n, slotIndex(level, t))
	n.prev, n.next = s.tail, 0
	if s.tail == 0 {
		s.head = id
	} else {
		r.node(s.tail).next = id
	}
	s.tail = id
}

// prepend puts a node first in its slot on the given level.
func (r *rings) prepend(id nodeID, n *node, level int) {
	s := r.enter(n, slotIndex(level, n.tick()))
	n.prev, n.next = 0, s.head
	if s.head == 0 {
		s.tail = id
	} else {
		r.node(s.head).prev = id
	}
	s.head = id
}

// enter counts a node into slot i. The caller links it.
func (r *rings) enter(n *node, i int) *slot {
	n.setSlot(i)
	r.occupied[i/ringSize][i%ringSize/64] |= 1 << (i % 64)
	r.slots[i].count++
	return &r.slots[i]
}

func (r *rings) unlink(n *node) {
	i := n.slot()
	s := &r.slots[i]
	if n.prev == 0 {
		s.head = n.next
	} else {
		r.node(n.prev).next = n.next
	}
	if n.next == 0 {
		s.tail = n.prev
	} else {
		r.node(n.next).prev = n.prev
	}
	if s.count--; s.count == 0 {
		r.occupied[i/ringSize][i%ringSize/64] &^= 1 << (i % 64)
	}
}

// firstDue returns the oldest timer of the present tick, if any.
func (r *rings) firstDue() nodeID { return r.slots[slotIndex(0, r.cursor)].head }

// earliest returns the first tick of a level's earliest occupied slot.
func (r *rings) earliest(level int) (start tick, ok bool) {
	shift := level * levelBits
	present := uint64(r.cursor >> shift)
	// The last step comes round to the part of the first word that was skipped.
	for at := present; at < present+ringSize; at = at | 63 + 1 {
		if word := r.occupied[level][at/64%ringWords] >> (at % 64); word != 0 {
			return tick(at+uint64(bits.TrailingZeros64(word))) << shift, true
		}
	}
	return 0, false
}

// handover returns the first and last tick for emptying the slot that begins at
// start. It ends early enough to leave the level below its own full time, and
// begins as late as it can, so that an idle owner sleeps on.
func (r *rings) handover(level int, start tick) (first, last tick) {
	span := tick(1) << (level * levelBits)
	last = start - span>>levelBits
	batches := tick(r.slots[slotIndex(level, start)].count+batch-1) / batch
	return max(last-batches+1, start-span), last
}

// nextWork returns the next tick that fires or moves a timer, or noWork. That
// is the present tick only while some of its timers have yet to fire.
func (r *rings) nextWork() tick {
	next := noWork
	if t, ok := r.earliest(0); ok {
		next = t
	}
	for level := 1; level < levels && next > r.cursor+1; level++ {
		if start, ok := r.earliest(level); ok {
			first, _ := r.handover(level, start)
			next = min(next, max(first, r.cursor+1))
		}
	}
	return next
}

// turnTo moves to tick t, which nextWork returned, and hands down its share.
func (r *rings) turnTo(t tick) {
	r.cursor = t
	for level := levels - 1; level > 0; level-- {
		shift := level * levelBits
		start := (t>>shift + 1) << shift
		s := &r.slots[slotIndex(level, start)]
		if s.count == 0 {
			continue
		}
		first, last := r.handover(level, start)
		if t < first {
			continue
		}
		ticks := last - t + 1
		for range (tick(s.count) + ticks - 1) / ticks {
			id := s.tail
			n := r.node(id)
			r.unlink(n)
			r.prepend(id, n, level-1)
		}
	}
}
