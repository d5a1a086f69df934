package login

import (
	"time"

	"github.com/uokit/uokit/engine/world"
)

// A tally holds many keys to a quota. Each use is a debt of time, which time pays off.
type tally[K comparable] struct {
	cost, most time.Duration // of one use, and of a whole quota; zero for no limit
	paidOff    map[K]world.Time
}

const (
	// mostKeys bounds the memory of a tally.
	mostKeys = 1 << 16
	// sample is how many keys are compared to find one to forget.
	sample = 16
)

func newTally[K comparable](q Quota) tally[K] {
	t := tally[K]{paidOff: map[K]world.Time{}}
	if q.Count > 0 {
		t.cost = q.Period / time.Duration(q.Count)
		t.most = t.cost * time.Duration(q.Count)
	}
	return t
}

func (t *tally[K]) debt(key K, now world.Time) time.Duration { return max(t.paidOff[key].Sub(now), 0) }

// spent reports whether the key has no use left.
func (t *tally[K]) spent(key K, now world.Time) bool { return t.debt(key, now)+t.cost > t.most }

// charge counts one use. A debt never grows beyond the whole quota.
func (t *tally[K]) charge(key K, now world.Time) {
	if t.cost == 0 {
		return
	}
	if _, known := t.paidOff[key]; !known {
		t.makeRoom(now)
	}
	t.paidOff[key] = now.Add(min(t.debt(key, now)+t.cost, t.most))
}

// refund takes back one use.
func (t *tally[K]) refund(key K, now world.Time) {
	if left := t.debt(key, now) - t.cost; left > 0 {
		t.paidOff[key] = now.Add(left)
	} else {
		delete(t.paidOff, key)
	}
}

// makeRoom looks at a few keys at random and forgets the one that owes least, if
// that is nothing or the tally is full. So a flood of new keys displaces itself,
// and not those that owe more.
func (t *tally[K]) makeRoom(now world.Time) {
	var least K
	var earliest world.Time
	seen := 0
	for key, at := range t.paidOff {
		if seen == 0 || at < earliest {
			least, earliest = key, at
		}
		if seen++; seen == sample {
			break
		}
	}
	if earliest <= now || len(t.paidOff) >= mostKeys {
		delete(t.paidOff, least)
	}
}
