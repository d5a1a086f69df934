package engine

import (
	"context"
	"time"

	"github.com/uokit/uokit/engine/internal/saving"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/serial/archive"
)

// Save commits all changes so far, and returns when they are on disk and the
// whole save has been read back. The shard saves by itself, so this is only for
// a caller that must know. After an error the shard keeps the changes and tries again. It waits for the loop, as
// [Shard.Do] does; content uses [Shard.SaveThen].
func (s *Shard) Save(ctx context.Context) error {
	durable := make(chan error, 1)
	if err := s.Post(func(*world.World) { s.saver.Request(func(err error) { durable <- err }) }); err != nil {
		return err
	}
	return s.inbox.await(ctx, durable)
}

// SaveThen is [Shard.Save] without the wait: done runs on the loop with the outcome.
func (s *Shard) SaveThen(done func(error)) error {
	return s.Post(func(*world.World) { s.saver.Request(done) })
}

// BackedUp follows each time for a restore point. Hear it with [world.On].
type BackedUp struct {
	Time  time.Time
	Path  string // the restore point's folder
	Added bool   // false if nothing had changed, so that Path is an earlier one
	Err   error  // why there is no restore point, or why archiving failed
}

func (s *Shard) savingConfig() saving.Config {
	set, b := s.cfg.Settings.Save, s.cfg.Settings.Backup
	return saving.Config{
		Dir: s.cfg.Dir, FS: s.cfg.FS, Logger: s.cfg.Logger, Ticks: s.cfg.Clock.Ticks, Wake: s.inbox.rouse,
		Interval: set.Interval, Audit: set.Audit, Rescue: set.Rescue, Strict: s.cfg.Strict,
		Backups: saving.Backups{
			Every: b.Every, Warning: b.Warning,
			Options: archive.Options{
				Format: b.Format, KeepPoints: b.KeepPoints,
				Keep: archive.Keep{Hourly: b.KeepHourly, Daily: b.KeepDaily, Monthly: b.KeepMonthly, Manual: b.KeepManual},
			},
			Done: func(o saving.Outcome) { world.Emit(s.world, BackedUp(o)) },
		},
	}
}
