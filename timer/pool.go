package timer

import (
	"math"
	"time"
)

const (
	chunkSize = 1024

	endless      = 0       // as node.left
	postponedBit = 1 << 15 // of node.place
)

// A nodeID is a node's position in its pool. Zero means none.
type nodeID uint32

// A ref names a node for as long as it holds one timer.
type ref struct {
	id  nodeID
	gen uint32
}

// A node is one timer. Its fields are packed into 48 bytes, with those that place
// it in a list in the middle sixteen, which never straddle two cache lines.
type node struct {
	fn         func() // nil while the node is free
	due        time.Duration
	next, prev nodeID
	gen        uint32 // changes on release, which makes handles stale
	tag        Tag
	place      uint16 // the slot's index times lanes, plus the lane; and postponedBit
	interval   time.Duration
	fired      int32
	left       int32
}

func (n *node) slot() uint { return uint(n.place&^postponedBit) / lanes }
func (n *node) lane() uint { return uint(n.place) % lanes }

func (n *node) setPlace(slot, lane uint) { n.place = n.place&postponedBit | uint16(slot*lanes+lane) }

// setPostponed says whether the node, though due exactly on a tick, fires on
// the one after. The node must be in no slot.
func (n *node) setPostponed(postponed bool) {
	n.place = 0
	if postponed {
		n.place = postponedBit
	}
}

// tick returns the tick on which the node fires.
func (n *node) tick() tick {
	return tick((uint64(n.due) + uint64(Tick-1) + uint64(n.place/postponedBit)) / uint64(Tick))
}

// A pool stores nodes in chunks, so that growing it moves none.
type pool struct {
	chunks []*[chunkSize]node
	last   nodeID // the highest ever used
	free   nodeID // the head of a list through node.next
	live   int
}

func (p *pool) node(id nodeID) *node {
	chunk := p.chunks[id/chunkSize]
	if chunk == nil { // or the compiler checks by reading the chunk: one more cache miss
		panic("timer: nil chunk")
	}
	return &chunk[id%chunkSize]
}

func (p *pool) alloc() (nodeID, *node) {
	p.live++
	if id := p.free; id != 0 {
		n := p.node(id)
		p.free = n.next
		return id, n
	}
	p.last++
	if int(p.last/chunkSize) == len(p.chunks) {
		p.chunks = append(p.chunks, new([chunkSize]node))
	}
	return p.last, p.node(p.last)
}

func (p *pool) release(id nodeID, n *node) {
	p.live--
	n.fn = nil
	n.gen++
	// A node that has run out of generations retires, or old handles would revive.
	if n.gen != math.MaxUint32 {
		n.next, p.free = p.free, id
	}
}
