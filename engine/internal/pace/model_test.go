package pace_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/uokit/uokit/engine/internal/pace"
	"github.com/uokit/uokit/net/uo"
)

const (
	ms     = time.Millisecond
	never  = time.Duration(math.MaxInt64)
	tick   = 8 * ms // of the server's timers
	window = 5
)

var limits = pace.Limits{Credit: 200 * ms, Soft: 6, Hard: 10}

// legal is the table of speeds, kept apart from the package's own.
func legal(d uo.Direction, mounted bool) time.Duration {
	switch {
	case mounted && d.IsRunning():
		return 100 * ms
	case mounted || d.IsRunning():
		return 200 * ms
	}
	return 400 * ms
}

type dice struct{ *rand.Rand }

func (d dice) between(low, high time.Duration) time.Duration {
	return low + time.Duration(d.Int64N(int64(high-low)+1))
}

func (d dice) oneIn(n int) bool { return d.IntN(n) == 0 }

type stall struct{ from, to time.Duration }

// stalls lists in order the times at which something stands still.
type stalls []stall

func (d dice) stalls(apart, total time.Duration) (list stalls) {
	for at := d.between(0, 2*apart); at < total; at += d.between(ms, 2*apart) {
		from := at
		at += d.between(50*ms, 2*time.Second)
		list = append(list, stall{from, at})
	}
	return list
}

// past returns the first moment from t on that is in no stall. It forgets the stalls before t.
func (s *stalls) past(t time.Duration) time.Duration {
	for len(*s) > 0 && (*s)[0].to <= t {
		*s = (*s)[1:]
	}
	if len(*s) > 0 && (*s)[0].from <= t {
		return (*s)[0].to
	}
	return t
}

type kind uint8

const (
	moveKind kind = iota // or its acknowledgement
	probeKind
	placeKind // a refusal or a teleport
	mountKind
	dismountKind
)

type message struct {
	at   time.Duration
	kind kind
	move pace.Move
}

// A wire is one direction of a connection. It keeps the order of its messages.
type wire struct {
	delay, jitter time.Duration
	spacing       time.Duration // at which a backlog comes out
	bloat         time.Duration // of a buffer that fills at once, and empties over ten times as long
	stalls        stalls
	flying        []message
}

func (w *wire) send(d dice, now time.Duration, k kind, m pace.Move) {
	if w.bloat > 0 {
		now += w.bloat - now/10%w.bloat
	}
	at := w.stalls.past(now+w.delay) + d.between(0, w.jitter)
	if n := len(w.flying); n > 0 {
		at = max(at, w.flying[n-1].at+w.spacing)
	}
	w.flying = append(w.flying, message{at, k, m})
}

func (w *wire) due() time.Duration {
	if len(w.flying) == 0 {
		return never
	}
	return w.flying[0].at
}

func (w *wire) receive() message {
	m := w.flying[0]
	w.flying = slices.Delete(w.flying, 0, 1)
	return m
}

// A player is a client, and the hand on its mouse.
type player struct {
	speed     float64 // of its clock
	heedless  bool    // it does not wait for answers
	turnDelay time.Duration
	frame     time.Duration // by which a move can be late
	turnOdds  int           // one move in so many is a turn
	pauseOdds int           // and is followed by a pause, unless this is zero

	heading  uo.Direction
	mounted  bool
	sequence uint8
	pending  int
	ready    time.Duration
}

func (p *player) due() time.Duration {
	if p.pending >= window && !p.heedless {
		return never
	}
	return p.ready
}

func (p *player) move(d dice, now time.Duration) pace.Move {
	if p.heading.IsRunning() && d.oneIn(100) || !p.heading.IsRunning() && d.oneIn(10) {
		p.heading ^= uo.Running
	}
	rest := legal(p.heading, p.mounted)
	if d.oneIn(p.turnOdds) {
		p.heading, rest = p.heading.Turn(1+d.IntN(7)), p.turnDelay
	}
	p.ready = now + time.Duration(float64(rest)/p.speed) + d.between(0, p.frame)
	if p.pauseOdds > 0 && d.oneIn(p.pauseOdds) {
		p.ready += d.between(0, 5*time.Second)
	}
	m := pace.Move{Direction: p.heading, Sequence: p.sequence}
	p.sequence = max(p.sequence+1, 1)
	p.pending++
	return m
}

// An outcome is what became of one player.
type outcome struct {
	steps, refusals int
	reports         []time.Duration
	gain            time.Duration   // the most that it was ahead of the legal pace, over any window
	held            []time.Duration // for each step that was queued
}

// A session is a player, its connection and the server's side of it.
type session struct {
	dice
	player
	up, down wire
	loop     stalls // of the server

	walker   *pace.Walker
	stance   pace.Stance
	arrivals [256]time.Duration // by sequence
	alarm    time.Duration
	meddling time.Duration // when the world next teleports, mounts or dismounts the player
	paidAt   time.Duration
	outcome
}

func (s *session) play(total time.Duration) outcome {
	s.walker, s.alarm = pace.New(0, limits, pace.Record{}), never
	for now := time.Duration(0); now < total; {
		server := max(now, min(s.up.due(), s.alarm, s.meddling))
		if client := max(now, min(s.down.due(), s.due())); client < server {
			now = client
			s.runClient(now)
		} else if resumes := s.loop.past(server); client < resumes {
			now = client
			s.runClient(now)
		} else {
			now = resumes
			s.runServer(now)
		}
	}
	return s.outcome
}

func (s *session) runClient(now time.Duration) {
	if s.down.due() > now {
		s.up.send(s.dice, now, moveKind, s.move(s.dice, now))
		return
	}
	switch m := s.down.receive(); m.kind {
	case moveKind:
		s.pending--
	case probeKind:
		s.up.send(s.dice, now, probeKind, pace.Move{})
	case placeKind:
		s.heading, s.sequence, s.pending, s.ready = m.move.Direction|s.heading&uo.Running, 0, 0, now
	case mountKind, dismountKind:
		s.mounted = m.kind == mountKind
	}
}

func (s *session) runServer(now time.Duration) {
	switch {
	case s.meddling <= now:
		s.meddle(now)
	case s.alarm <= now:
		s.drain(now)
	default:
		m := s.up.receive()
		if m.kind == probeKind {
			s.walker.Echo(now)
			return
		}
		s.arrivals[m.move.Sequence] = now
		if !s.walker.Offer(now, m.move, s.stance) {
			s.refusals++
			s.place(now)
		}
		s.drain(now)
		if _, ok := s.walker.Report(); ok {
			s.reports = append(s.reports, now)
		}
	}
}

func (s *session) meddle(now time.Duration) {
	s.meddling = now + s.between(15*time.Second, 2*time.Minute)
	if s.oneIn(3) {
		s.place(now)
	} else if s.stance.Mounted = !s.stance.Mounted; s.stance.Mounted {
		s.down.send(s.dice, now, mountKind, pace.Move{})
	} else {
		s.down.send(s.dice, now, dismountKind, pace.Move{})
	}
}

func (s *session) place(now time.Duration) {
	s.walker.Reset()
	s.down.send(s.dice, now, placeKind, pace.Move{Direction: s.stance.Facing})
}

func (s *session) drain(now time.Duration) {
	do, m, delay := s.walker.Next(now, s.stance)
	for ; do == pace.Take; do, m, delay = s.walker.Next(now, s.stance) {
		if m.Direction.Facing() == s.stance.Facing {
			s.steps++
			s.gain = max(s.gain, s.paidAt-now)
			s.paidAt = max(s.paidAt, now) + legal(m.Direction, s.stance.Mounted)
			if held := now - s.arrivals[m.Sequence]; held > 0 {
				s.held = append(s.held, held)
			}
		}
		s.stance.Facing = m.Direction.Facing()
		s.down.send(s.dice, now, moveKind, m)
	}
	if s.alarm = never; do == pace.Wait {
		s.alarm = (now + delay + tick - 1) / tick * tick
	}
	if s.walker.Probe(now) {
		s.down.send(s.dice, now, probeKind, pace.Move{})
	}
}
