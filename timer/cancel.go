package timer

import "slices"

// cancels holds the timers that were cancelled but are still in their lists. In
// a large wheel, unlinking one is mostly waiting for memory, first for its node
// and then for its neighbours. Done for many together, the waits overlap.
type cancels struct {
	refs  [64]ref // some may be stale, or the same
	count int
	read  uint32 // keeps the compiler from dropping reads that only fetch
}

func (c *cancels) holds(timer ref) bool { return slices.Contains(c.refs[:c.count], timer) }

// cancel notes a timer, for the next settle to remove.
func (r *rings) cancel(timer ref) {
	c := &r.cancels
	c.refs[c.count] = timer
	if c.count++; c.count == len(c.refs) {
		r.unlinkCancelled()
	}
}

// settle must come before any look at a list or at the live timers as a whole.
func (r *rings) settle() {
	if r.cancels.count > 0 {
		r.unlinkCancelled()
	}
}

func (r *rings) unlinkCancelled() {
	refs := r.cancels.refs[:r.cancels.count]
	var read uint32
	for _, t := range refs {
		read += r.node(t.id).gen
	}
	for _, t := range refs {
		n := r.node(t.id)
		read += r.node(n.prev).gen + r.node(n.next).gen // node 0 is there to be read
	}
	r.cancels.count, r.cancels.read = 0, read

	for _, t := range refs {
		if n := r.node(t.id); n.gen == t.gen {
			r.unlink(n)
			r.release(t.id, n)
		}
	}
}
