package engine

import (
	"context"
	"errors"
)

// ErrRestart is what [Shard.Run] returns after a clean stop that [Shard.Restart] asked for.
var ErrRestart = errors.New("the shard stopped in order to restart")

// An ending is what the shard has been asked to do besides running.
type ending = uint32

const (
	stopping ending = 1 << iota
	restarting
)

// Stop has the shard stop cleanly after this pass of its loop, as it does when the
// context of [Shard.Run] ends. It does not wait, so content may call it.
func (s *Shard) Stop() { s.end(stopping) }

// Restart is like [Shard.Stop], but Run then returns [ErrRestart], and its caller
// should run a new shard. Package cli does. A stop wins over a restart.
func (s *Shard) Restart() { s.end(restarting) }

func (s *Shard) end(how ending) {
	s.ending.Or(how)
	s.inbox.rouse()
}

// outcome returns the result of a run that ended with err.
func (s *Shard) outcome(ctx context.Context, err error) error {
	if err == nil && ctx.Err() == nil && s.ending.Load() == restarting {
		return ErrRestart
	}
	return err
}
