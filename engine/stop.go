package engine

import (
	"context"
	"errors"
	"fmt"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/world"
)

// ErrRestart is what [Shard.Run] returns after a clean stop that [Shard.Restart] asked for.
var ErrRestart = errors.New("the shard stopped in order to restart")

// Stop has the shard save and then stop cleanly, as it does when the context of
// [Shard.Run] ends. It does not wait, so content may call it. If the world cannot be
// saved, the shard tells staff and plays on.
func (s *Shard) Stop() { s.End(Ending{}) }

// Restart is like [Shard.Stop], but Run then returns [ErrRestart], and its caller
// should run a new shard. Package cli does. A stop wins over a restart.
func (s *Shard) Restart() { s.End(Ending{Restart: true}) }

// An Ending is a request to stop, for [Shard.End].
type Ending struct {
	Restart bool
	// Force stops the shard even if the world cannot be saved.
	Force bool
	// Then, if set, runs on the loop: with nil just before the shard stops, or with why it plays on.
	Then func(error)
}

// End is [Shard.Stop] or [Shard.Restart], for a caller that wants to know or to insist.
func (s *Shard) End(e Ending) {
	if !e.Restart {
		s.stops.Add(1)
	}
	undecided := &link.Of(s).Undecided
	undecided.Add(1)
	decide := func(err error) {
		if undecided.Add(-1); err == nil {
			s.ending.Store(true)
		} else {
			err = fmt.Errorf("the shard plays on, since the world cannot be saved: %w", err)
			if s.cfg.Logger.Error("a stop is refused", "error", err); !e.Restart {
				s.stops.Add(-1)
			}
		}
		if s.inbox.rouse(); e.Then != nil {
			e.Then(err)
		} else if err != nil {
			s.world.TellStaff(sentence(err.Error()))
		}
	}
	// These fail only for a shard that has stopped already.
	if e.Force {
		_ = s.Post(func(*world.World) { decide(nil) })
	} else {
		_ = s.SaveThen(decide)
	}
}

// outcome returns the result of a run that ended with err.
func (s *Shard) outcome(ctx context.Context, err error) error {
	if err == nil && ctx.Err() == nil && s.ending.Load() && s.stops.Load() == 0 {
		return ErrRestart
	}
	return err
}
