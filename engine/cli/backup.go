package cli

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"time"

	"github.com/uokit/uokit/engine/internal/saving"
	"github.com/uokit/uokit/serial/archive"
	"github.com/uokit/uokit/serial/store"
)

// archiving returns the options and the time for work on backups, and the end of its progress bar.
func (c *call) archiving(doing string) (o archive.Options, now time.Time, end func(), err error) {
	shard, w, err := c.configure()
	if err != nil {
		return o, now, nil, err
	}
	o = archive.Options{FS: c.Config.FS, Logger: c.logger(), Format: shard.Settings().Backup.Format, Prove: saving.Prove}
	o.Progress, end = c.progress(doing)
	return o, w.WallTime(), end, nil
}

func backUpSave(ctx context.Context, c *call) error {
	o, now, end, err := c.archiving("archiving")
	if err != nil {
		return err
	}
	file := cmp.Or(c.operand(), saving.BackupDir(c.Config.Dir))
	err = c.withSave("reading", func(st *store.Store) error {
		if c.operand() == "" {
			if err := os.MkdirAll(file, 0o750); err != nil {
				return err
			}
		}
		if info, err := os.Stat(file); err == nil && info.IsDir() {
			file = filepath.Join(file, archive.ManualName(now, o.Format))
		}
		return archive.WriteFile(ctx, st, file, now, o)
	})
	if end(); err == nil {
		c.printf("Wrote %s\n", file)
	}
	return err
}

func restoreSave(ctx context.Context, c *call) error {
	o, now, end, err := c.archiving("restoring")
	if err != nil {
		return err
	}
	restored, err := archive.New(saving.BackupDir(c.Config.Dir), o).Restore(ctx, c.operand(), saving.SaveDir(c.Config.Dir), now)
	if end(); err != nil {
		return err
	}
	if c.printf("Restored %s\n", restored.From); restored.SetAside != "" {
		c.printf("The save that it replaced is in %s\n", restored.SetAside)
	}
	return nil
}
