package firewall

import "time"

// A roster counts addresses, and forgets them in the order that they first came.
// The zero value is empty.
type roster struct {
	counts map[number]int
	queue  []arrival // one for each key of counts
}

type arrival struct {
	who number
	at  time.Duration
}

// count adds one for an address, and returns its total.
func (r *roster) count(who number, now time.Duration) int {
	if r.counts == nil {
		r.counts = map[number]int{}
	}
	n := r.counts[who] + 1
	if r.counts[who] = n; n == 1 {
		r.queue = append(r.queue, arrival{who, now})
	}
	return n
}

func (r *roster) forgetOldest() {
	delete(r.counts, r.queue[0].who)
	r.queue = r.queue[1:]
}

// forgetUpTo forgets those that first came at or before a time.
func (r *roster) forgetUpTo(t time.Duration) {
	if n := len(r.queue); n > 0 && r.queue[n-1].at <= t {
		*r = roster{} // which gives back the memory that a flood took
	}
	for len(r.queue) > 0 && r.queue[0].at <= t {
		r.forgetOldest()
	}
}
