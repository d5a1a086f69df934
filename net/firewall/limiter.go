package firewall

import (
	"cmp"
	"errors"
	"net/netip"
	"sync"
	"time"
)

// The reasons for which a [Limiter] refuses a connection.
var (
	ErrTooOften = errors.New("too many connection attempts from the address")
	ErrTooMany  = errors.New("too many open connections from the address")
)

// Limits are the settings of a [Limiter]. A zero field gets its default.
type Limits struct {
	// Attempts is how many connections an address may try within Window of its
	// first. One more shuts it out for Penalty. The defaults are 10, 10 seconds
	// and 2 minutes. Negative Attempts is no limit, and with a negative Penalty an
	// address is shut out only for the rest of its window.
	Attempts        int
	Window, Penalty time.Duration
	// Open is how many connections an address may hold. The default is 20, and
	// a negative one is no limit.
	Open int
	// Tracked is how many addresses are counted at once, and also how many are
	// shut out at once. The default is 65,536.
	Tracked int
	// Now is the clock, of which only steps forward count. The default is time.Now.
	Now func() time.Time
}

// A Limiter bounds the connections of each [Subscriber].
//
// Its memory is bounded by Limits.Tracked and the connections that are open.
// When more addresses come, the oldest count of attempts is forgotten. An address
// that is shut out is never let in early to make room: if there is none for one
// more, that one is refused only for as long as its count lasts.
type Limiter struct {
	limits Limits

	mu               sync.Mutex
	reading          time.Time
	elapsed          time.Duration
	counted, shutOut roster
	open             map[number]int
}

// NewLimiter returns a limiter that has seen no one.
func NewLimiter(limits Limits) *Limiter {
	limits.Attempts = cmp.Or(limits.Attempts, 10)
	limits.Window = cmp.Or(max(limits.Window, 0), 10*time.Second)
	limits.Penalty = cmp.Or(limits.Penalty, 2*time.Minute)
	limits.Open = cmp.Or(limits.Open, 20)
	limits.Tracked = cmp.Or(max(limits.Tracked, 0), 1<<16)
	if limits.Now == nil {
		limits.Now = time.Now
	}
	return &Limiter{limits: limits, reading: limits.Now(), open: map[number]int{}}
}

// Admit counts an attempt from addr. It returns [ErrTooOften], [ErrTooMany], or
// a function to call when the connection has closed. A second call of that does
// nothing. Attempts do not lengthen a penalty.
func (l *Limiter) Admit(addr netip.Addr) (release func(), err error) {
	who := numberOf(Subscriber(addr).first)
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.limits.Attempts > 0 && !l.attempt(who) {
		return nil, ErrTooOften
	}
	if l.limits.Open > 0 && l.open[who] >= l.limits.Open {
		return nil, ErrTooMany
	}
	l.open[who]++
	return l.releaser(who), nil
}

func (l *Limiter) releaser(who number) func() {
	released := false
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		if released {
			return
		}
		released = true
		if l.open[who]--; l.open[who] == 0 {
			delete(l.open, who)
		}
	}
}

func (l *Limiter) attempt(who number) (allowed bool) {
	reading := l.limits.Now()
	l.elapsed += max(reading.Sub(l.reading), 0)
	l.reading = reading
	l.counted.forgetUpTo(l.elapsed - l.limits.Window)
	l.shutOut.forgetUpTo(l.elapsed - max(l.limits.Penalty, 0))

	if l.shutOut.counts[who] > 0 {
		return false
	}
	if l.counted.counts[who] == 0 && len(l.counted.queue) == l.limits.Tracked {
		l.counted.forgetOldest()
	}
	if l.counted.count(who, l.elapsed) <= l.limits.Attempts {
		return true
	}
	if len(l.shutOut.queue) < l.limits.Tracked {
		l.shutOut.count(who, l.elapsed)
	}
	return false
}
