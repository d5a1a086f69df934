package saving

import "time"

// Status says how far the disk is behind the world.
type Status struct {
	Commits uint64
	Lag     time.Duration // of the latest commit, from its oldest change until it was durable
	Pending bool          // a commit is under way, or has failed
	Since   time.Duration // the ticks at its oldest change
	Err     error
}

// Status returns the present one.
func (s *Saver) Status() Status {
	return Status{Commits: s.commits, Lag: s.lag.latest, Pending: s.stage != idle, Since: s.lag.oldest, Err: s.fault}
}

// A lag times commits. A change keeps no time, so a commit's oldest is taken to
// have come as early as it could have.
type lag struct {
	clean  time.Duration // when the journal was last empty
	oldest time.Duration
	latest time.Duration
}

func (l *lag) frozen(now time.Duration)  { l.oldest, l.clean = l.clean, now }
func (l *lag) durable(now time.Duration) { l.latest = max(now-l.oldest, 0) }
