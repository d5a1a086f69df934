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

	lanes = 8 // the lists in a slot

	noWork tick = math.MaxInt64
)

// A list holds timers, oldest first.
type list struct{ head, tail nodeID }

// A slot holds the timers of a span of ticks. They lie far apart in memory, and
// to walk one list is to wait for each in turn. So a slot deals its ticks out to
// several lists, which are walked side by side.
type slot struct {
	lanes [lanes]list
	count uint32
}

func laneOf(t tick) uint { return uint(t) % lanes }

// rings sorts timers by tick. A slot of level 0 spans one tick, and a slot of
// each level above spans 256 of the level below.
//
// A ring is twice as long as a slot above it: it has room for the present slot
// of that level and for the next. So a crowded slot can be handed down a little
// at a time before its turn, where a plain wheel would move it all in one tick.
//
// Of two timers with the same tick, the older is never on the lower level,
// because a new timer takes the lowest level that has room for its tick. Moving
// timers from the tail of a list to the head of one on the very next level thus
// keeps them in start order.
type rings struct {
	pool
	cursor   tick
	occupied [levels * ringWords]uint64
	slots    [levels * ringSize]slot
	cancels  cancels
}

func slotIndex(level int, t tick) uint {
	return uint(level)*ringSize + uint(t>>(level*levelBits&63))%ringSize
}

// insert appends a node to the list for its tick.
func (r *rings) insert(id nodeID, n *node) {
	t := max(n.tick(), r.cursor)
	level := 0
	for then, now := t>>levelBits, r.cursor>>levelBits; then-now > 1; then, now = then>>levelBits, now>>levelBits {
		level++
	}
	l := r.enter(n, slotIndex(level, t), laneOf(t))
	n.prev, n.next = l.tail, 0
	if l.tail == 0 {
		l.head = id
	} else {
		r.node(l.tail).next = id
	}
	l.tail = id
}

// prepend puts a node first in its list on the given level.
func (r *rings) prepend(id nodeID, n *node, level int) {
	t := n.tick()
	l := r.enter(n, slotIndex(level, t), laneOf(t))
	n.prev, n.next = 0, l.head
	if l.head == 0 {
		l.tail = id
	} else {
		r.node(l.head).prev = id
	}
	l.head = id
}

// enter counts a node into slot i. The caller links it into the list.
func (r *rings) enter(n *node, i, lane uint) *list {
	n.setPlace(i, lane)
	r.occupied[i/64] |= 1 << (i % 64)
	s := &r.slots[i]
	s.count++
	return &s.lanes[lane]
}

func (r *rings) unlink(n *node) {
	i := n.slot()
	s := &r.slots[i]
	if n.prev == 0 {
		s.lanes[n.lane()].head = n.next
	} else {
		r.node(n.prev).next = n.next
	}
	if n.next == 0 {
		s.lanes[n.lane()].tail = n.prev
	} else {
		r.node(n.next).prev = n.prev
	}
	if s.count--; s.count == 0 {
		r.occupied[i/64] &^= 1 << (i % 64)
	}
}

// firstDue returns the oldest timer of the present tick, if any.
func (r *rings) firstDue() nodeID {
	r.settle()
	return r.slots[slotIndex(0, r.cursor)].lanes[laneOf(r.cursor)].head
}

// earliest returns the first tick of a level's earliest occupied slot.
func (r *rings) earliest(level int) (start tick, ok bool) {
	shift := level * levelBits
	present := uint64(r.cursor >> shift)
	// The last step comes round to the part of the first word that was skipped.
	for at := present; at < present+ringSize; at = at | 63 + 1 {
		if word := r.occupied[level*ringWords+int(at/64%ringWords)] >> (at % 64); word != 0 {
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
	r.settle()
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
		for share := (tick(s.count) + ticks - 1) / ticks; share > 0; share -= batch {
			r.handDown(s, level, int(min(share, batch)))
		}
	}
}

// handDown moves count timers, at most a batch, from the tails of a slot's lists
// to the level below. It finds them all first, in a loop so short that the
// processor fetches from every list at once.
func (r *rings) handDown(s *slot, level, count int) {
	var ids [batch]nodeID
	lists := s.lanes
	for found, lane := 0, uint(0); found < count; lane = (lane + 1) % lanes {
		if id := lists[lane].tail; id != 0 {
			ids[found], lists[lane].tail = id, r.node(id).prev
			found++
		}
	}
	for _, id := range ids[:count] {
		n := r.node(id)
		r.unlink(n)
		r.prepend(id, n, level-1)
	}
}
