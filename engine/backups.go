package engine

import (
	"context"
	"errors"
	"time"

	"github.com/uokit/uokit/engine/internal/saving"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/serial/archive"
)

// Backups steers a running shard's restore points and archives. Find it with
// world.Service[*engine.Backups], and use it from a plugin's Start on.
//
// The methods that take a context wait for the loop and the disk, so content calls
// them through [world.Await]. They fail for a shard that has no folder. Only the
// loop may call the others.
type Backups struct{ shard *Shard }

// Schedule returns the period of restore points, which is zero if they are off, and
// how long before each the players are warned.
func (b *Backups) Schedule() (every, warning time.Duration) { return b.shard.saver.Schedule() }

// SetSchedule takes the place of the settings backup.every and backup.warning until
// the shard stops. The period is zero, or from a second to a day, and the warning
// is zero or shorter than that.
func (b *Backups) SetSchedule(every, warning time.Duration) error {
	switch {
	case every != 0 && (every < time.Second || every > 24*time.Hour):
		return errors.New("the period of restore points is from 1s to 24h")
	case warning < 0 || warning > 0 && warning >= every:
		return errors.New("the warning must be shorter than the period")
	}
	b.shard.saver.SetSchedule(every, warning)
	return nil
}

// Archive commits, writes the save to a new archive in the folder of backups, and
// returns its path. The setting backup.keep_manual prunes such archives.
func (b *Backups) Archive(ctx context.Context) (path string, err error) {
	if err := b.shard.Save(ctx); err != nil {
		return "", err
	}
	err = b.with(ctx, func(ctx context.Context, f saving.Folder) (err error) {
		path, err = f.Archive(ctx)
		return err
	})
	return path, err
}

// Prune does now what follows each restore point: it archives the periods that have
// finished, and removes what the settings do not keep.
func (b *Backups) Prune(ctx context.Context) error {
	return b.with(ctx, func(ctx context.Context, f saving.Folder) error { return f.RollUp(ctx, f.Now) })
}

// List returns the restore points, the archives, and the saves
// that a restore has set aside, from oldest to newest.
func (b *Backups) List(ctx context.Context) (list []archive.Backup, err error) {
	err = b.with(ctx, func(_ context.Context, f saving.Folder) (err error) {
		list, err = f.List(f.Now.Location())
		return err
	})
	return list, err
}

func (b *Backups) with(ctx context.Context, work func(context.Context, saving.Folder) error) error {
	var now time.Time
	if err := b.shard.Do(ctx, func(w *world.World) error { now = w.WallTime(); return nil }); err != nil {
		return err
	}
	return b.shard.saver.WithFolder(ctx, now, work)
}
