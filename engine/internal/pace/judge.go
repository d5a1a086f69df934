package pace

import "time"

const (
	// A client's clock may run fast by one part in drift, and its frames may bring
	// a move forward by the tolerance.
	drift     = 50
	tolerance = 60 * time.Millisecond

	pause = 600 * time.Millisecond // a step that is later than this says nothing of the rate

	enough = time.Second     // of evidence, for a report
	memory = 5 * time.Minute // in which that much fades
	quiet  = 5 * time.Minute // after a report
)

// A watch works out the earliest that an honest client could have sent each move.
//
// Neither a burst nor a standing queue shows a cheat. A stall bunches
// honest moves and leaves them queued, and a cheat that waits for its answers is
// slowed to the legal rate. But an honest client sends a move only after
//
//   - the move before it has taken its time,
//   - the move one window before it has been answered, and
//   - each probe has come whose echo it sent first.
//
// Lag of any kind can only make a move arrive later than that.
type watch struct {
	sent time.Duration // the earliest that the latest move was sent
	next time.Duration // and that the one after it can be

	answers           []time.Duration // when the moves of the latest window were answered
	arrived, answered int             // since the last reset

	riding int // moves that may have been sent before the client heard that it is on foot
}

func (w *watch) answer(now time.Duration) {
	w.answers[w.answered%len(w.answers)] = now
	w.answered++
}

// after notes that the next move follows something that the server sent at a reading.
func (w *watch) after(reading time.Duration) { w.next = max(w.next, reading) }

// restart allows for a client that moves again as soon as it is put back.
func (w *watch) restart() { w.next, w.arrived, w.answered = w.sent, 0, 0 }

// cost returns the least time that a client lets pass after a move.
func (w *watch) cost(m Move, s Stance) time.Duration {
	mounted := s.Mounted || w.riding > 0
	if w.riding = max(w.riding-1, 0); s.Mounted {
		w.riding = len(w.answers)
	}
	if m.turnsFrom(s.Facing) {
		return turnCost
	}
	return stepCost(m.Direction, mounted)
}

// A rate sums by how much steps are cut short. It finds a slight cheat whose
// turns and pauses lose what its steps gain, and which so never gets ahead of a
// watch. Only on a stable link does that show through the jitter.
type rate struct {
	arrived, cost time.Duration // of the latest move; the cost is zero unless that was a step
	surplus       time.Duration
}

// sample times the latest step by the arrival of the next move.
func (r *rate) sample(now time.Duration) {
	// A step that is cut short by more than the tolerance is in the burst after a stall. One
	// that is late counts in favour, since lag that comes at once can ebb by degrees.
	if short := r.cost - (now - r.arrived); r.cost > 0 && -pause < short && short <= tolerance {
		r.surplus = max(r.surplus+short-2*r.cost/drift, 0)
	}
}

// judge weighs a move that is about to join the queue.
func (w *Walker) judge(now time.Duration, m Move, s Stance) {
	watch, window := &w.watch, len(w.watch.answers)
	if opener := watch.arrived - window; opener >= 0 && opener < watch.answered {
		answered := watch.answers[opener%window]
		watch.after(answered)
		w.link.bound(now - answered)
	}
	watch.arrived++
	watch.sent = max(watch.sent, watch.next)

	early := watch.sent + w.link.least() - now
	if early > tolerance {
		watch.sent -= early // so that it counts once
	} else {
		early = 0
	}
	cost, depth := watch.cost(m, s), len(w.queue)+1
	watch.next = watch.sent + cost - cost/drift
	if depth >= w.limits.Soft {
		early = max(early, cost)
	}

	if w.link.stable() {
		w.rate.sample(now)
	}
	if w.rate.arrived, w.rate.cost = now, cost; m.turnsFrom(s.Facing) {
		w.rate.cost = 0
	}
	if w.rate.surplus >= enough { // the watch may have counted some of it already
		early, w.rate.surplus = max(early, w.rate.surplus-w.record.evidence.weight(now)), 0
	}

	if early > 0 && !s.Exempt {
		w.record.evidence.add(now, early, min(depth, w.limits.Hard))
	}
}

// A Report says that a player moves faster than lag can explain.
type Report struct {
	Ahead  time.Duration // how early the moves came in sum, less what has faded
	Queued int           // the deepest that the queue was at such a move
}

type evidence struct {
	found      Report
	at         time.Duration // of the latest find
	ripe       bool
	quietUntil time.Duration
}

func (e *evidence) weight(now time.Duration) time.Duration {
	return max(e.found.Ahead-(now-e.at)/(memory/enough), 0)
}

func (e *evidence) lapsed(now time.Duration) bool { return e.weight(now) == 0 && now >= e.quietUntil }

func (e *evidence) add(now, early time.Duration, depth int) {
	left := e.weight(now)
	if left > 0 {
		depth = max(depth, e.found.Queued)
	}
	e.found, e.at = Report{Ahead: left + early, Queued: depth}, now
	e.ripe = e.found.Ahead >= enough && now >= e.quietUntil
}

// Report returns a report if the latest [Walker.Offer] has given cause for one.
// That happens at most once in five minutes for a [Record].
func (w *Walker) Report() (Report, bool) {
	e := w.record.evidence
	if !e.ripe {
		return Report{}, false
	}
	w.record.evidence = evidence{quietUntil: e.at + quiet}
	return e.found, true
}
