package pace

import (
	"slices"
	"time"
)

const (
	probeEvery   = 2500 * time.Millisecond
	probeClosely = 500 * time.Millisecond // while the link is unknown or the player suspected
	strideGap    = time.Second            // a player is moving whose steps are no further apart
	stableSpread = 50 * time.Millisecond
)

// A link is what is known of a connection's round trip.
type link struct {
	samples  [8]time.Duration // the latest
	count    int              // of all that were ever taken
	spread   time.Duration    // from the least of the latest to the greatest
	quickest time.Duration    // of all samples and turnarounds
	bounded  bool             // quickest is set

	probed   time.Duration // when the latest probe went out
	awaiting bool

	strideEnds time.Duration
	moving     bool // a step has followed another since the last call of Probe
}

func (l *link) step(now time.Duration) {
	l.moving, l.strideEnds = now < l.strideEnds, now+strideGap
}

// bound notes that something went to the client and back in d.
func (l *link) bound(d time.Duration) {
	if !l.bounded || d < l.quickest {
		l.quickest, l.bounded = d, true
	}
}

func (l *link) recent() []time.Duration { return l.samples[:min(l.count, len(l.samples))] }

func (l *link) known() bool { return l.count >= len(l.samples) }

func (l *link) stable() bool { return l.known() && l.spread <= stableSpread }

// least returns a time that any round trip can be trusted to take: the more
// the samples differ, the further it is below the quickest.
func (l *link) least() time.Duration {
	if !l.known() {
		return 0
	}
	return max(l.quickest-l.spread, 0)
}

// Probe reports whether to send a probe now, which the caller must then do.
// Call it after [Walker.Next].
//
// A probe is never given up. Answers carry no number, so a late one would pass
// for a quick answer to the next.
func (w *Walker) Probe(now time.Duration) bool {
	l, interval := &w.link, probeEvery
	if !l.known() || w.record.evidence.weight(now) > 0 {
		interval = probeClosely
	}
	// Uneven intervals, so that a delay which swings in a rhythm is not always met in one phase.
	interval += time.Duration(l.count) * 618 * time.Millisecond % time.Second
	due := l.moving && !l.awaiting && (l.count == 0 || now-l.probed >= interval)
	if l.moving = false; due {
		l.probed, l.awaiting = now, true
	}
	return due
}

// Echo takes the answer to a probe. It ignores one that was not asked for.
func (w *Walker) Echo(now time.Duration) {
	l := &w.link
	if !l.awaiting {
		return
	}
	l.awaiting = false
	l.samples[l.count%len(l.samples)] = now - l.probed
	l.count++
	l.spread = slices.Max(l.recent()) - slices.Min(l.recent())
	l.bound(now - l.probed)
	w.watch.after(l.probed)
}

// RoundTrip returns the median of the latest probes, or zero before the first answer.
func (w *Walker) RoundTrip() time.Duration {
	sorted, n := w.link.samples, len(w.link.recent())
	if n == 0 {
		return 0
	}
	slices.Sort(sorted[:n])
	return sorted[(n-1)/2]
}
