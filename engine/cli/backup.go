package cli

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/uokit/uokit/engine/internal/saving"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/serial/archive"
	"github.com/uokit/uokit/serial/store"
)

// A backupJob is what a subcommand needs in order to work on the backups.
type backupJob struct {
	*archive.Backups
	options archive.Options
	world   *world.World // empty, with the program's plugins
	now     time.Time
	end     func() // of its progress bar
}

func (c *call) backups(doing string) (b backupJob, err error) {
	shard, w, err := c.configure()
	if err != nil {
		return b, err
	}
	b.options = archive.Options{FS: c.Config.FS, Logger: c.logger(), Format: shard.Settings().Backup.Format, Prove: saving.Prove}
	b.options.Progress, b.end = c.progress(doing)
	b.Backups, b.world, b.now = archive.New(saving.BackupDir(c.Config.Dir), b.options), w, w.WallTime()
	return b, nil
}

func backUpSave(ctx context.Context, c *call) error {
	b, err := c.backups("archiving")
	if err != nil {
		return err
	}
	file := c.operand()
	err = c.withSave("reading", func(st *store.Store) (err error) {
		if file == "" {
			file, err = b.AddArchive(ctx, st, b.now)
			return err
		}
		if info, err := os.Stat(file); err == nil && info.IsDir() {
			file = filepath.Join(file, archive.ManualName(b.now, b.options.Format))
		}
		return archive.WriteFile(ctx, st, file, b.now, b.options)
	})
	if b.end(); err == nil {
		c.printf("Wrote %s\n", file)
	}
	return err
}

func restoreSave(ctx context.Context, c *call) error {
	b, err := c.backups("restoring")
	if err != nil {
		return err
	}
	restored, err := b.Restore(ctx, c.operand(), saving.SaveDir(c.Config.Dir), b.now)
	if b.end(); err != nil {
		return err
	}
	if c.printf("Restored %s\n", restored.From); restored.SetAside != "" {
		c.printf("The save that it replaced is in %s\n", restored.SetAside)
	}
	return nil
}

func newSave(_ context.Context, c *call) error {
	b, err := c.backups("")
	if err != nil {
		return err
	}
	kept, err := b.StartAfresh(saving.SaveDir(c.Config.Dir), b.now)
	for _, path := range kept {
		c.printf("Kept the earlier world's backups as %s\n", path)
	}
	if err == nil {
		c.printf("Made an empty save.\n")
	}
	return err
}

// checkBackups opens each backup, and returns what is wrong with each.
func (c *call) checkBackups(ctx context.Context, folder *archive.Backups, all []archive.Backup) (states []string) {
	report, end := c.progress("checking the backups")
	defer end()
	now := time.Now()
	if c.Config.Clock.Wall != nil {
		now = c.Config.Clock.Wall()
	}
	for i, b := range all {
		state := "sound"
		if st, err := folder.Open(ctx, b.Path); ctx.Err() != nil {
			state = "not checked"
		} else if err != nil {
			state = "DAMAGED: " + plainText(firstCause(err))
		} else if _ = st.Close(); b.Time.After(now.Add(24 * time.Hour)) { // which no zone explains
			state = "sound, but dated in the future"
		}
		if states = append(states, state); report != nil {
			report(int64(i+1), int64(len(all)))
		}
	}
	return states
}

// firstCause leaves the advice and the repeated paths out of a backup's fault.
func firstCause(err error) string {
	if damage, ok := errors.AsType[*store.DamageError](err); ok {
		return filepath.Base(damage.File) + ": " + damage.Err.Error()
	}
	return cmp.Or(errors.Unwrap(err), err).Error()
}
