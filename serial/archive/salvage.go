package archive

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/uokit/uokit/serial/internal/savedir"
	"github.com/uokit/uokit/serial/store"
)

// ErrSaveLost is returned by [Backups.Recover] for a save folder that is empty or absent
// though there are backups. Restore one of them, or call [Backups.StartAfresh].
var ErrSaveLost = errors.New("there are backups but no save")

// Salvage replaces a damaged save with the most that it and the backups still hold,
// as [store.Salvage] reads them. Rebuild turns those remains into the new save's
// records. The rest is as for [Backups.Restore], so the damaged save is kept.
func (b *Backups) Salvage(ctx context.Context, saveDir string, now time.Time, rebuild func(*store.Remains) (*store.Batch, error)) (*Restored, error) {
	r := restore{Backups: b, meter: &meter{ctx: ctx}, save: saveDir, now: now}
	err := savedir.MkdirAll(b.disk, saveDir)
	if err == nil {
		err = r.locked(func() error {
			return r.replace(saveDir, func(dir string) error { return r.stageSalvage(dir, rebuild) })
		})
	}
	return r.result, err
}

func (r *restore) stageSalvage(dir string, rebuild func(*store.Remains) (*store.Batch, error)) error {
	backups, err := r.newestFirst(r.meter.ctx, r.now)
	if err != nil {
		return err
	}
	o := store.Options{FS: r.opts.FS, Logger: r.opts.Logger}
	remains, err := store.Salvage(r.save, func(yield func(store.Spare) bool) {
		for _, backup := range backups {
			if spare, err := r.spare(r.meter.ctx, backup.Path); err == nil && !yield(spare) {
				return
			}
		}
	}, o)
	if err = errors.Join(err, r.meter.ctx.Err()); err != nil {
		return err
	}
	batch, err := rebuild(remains)
	if err != nil {
		return err
	}
	s, err := store.Open(dir, o)
	if err != nil {
		return err
	}
	return errors.Join(s.Replace(batch), s.Close())
}

// checkLost fails if a new save would take the place of one that has backups.
func (b *Backups) checkLost(saveDir string) error {
	if found, err := b.hasSave(saveDir); found || err != nil {
		return err
	}
	backups, err := b.List(time.UTC)
	if len(backups) > 0 {
		return ErrSaveLost
	}
	return err
}

func (b *Backups) hasSave(saveDir string) (bool, error) {
	entries, err := b.disk.entries(saveDir)
	for _, e := range entries {
		if savedir.IsSaveFile(e.Name()) || e.Name() == savedir.Incoming {
			return true, nil
		}
	}
	return false, err
}

// StartAfresh makes an empty save in a folder that has none. It first renames the
// folders of restore points and archives, and returns their new paths, so that the new
// save's backups neither mix with them nor push them out.
func (b *Backups) StartAfresh(saveDir string, now time.Time) (kept []string, err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if found, err := b.hasSave(saveDir); err != nil {
		return nil, err
	} else if found {
		return nil, fmt.Errorf("%s holds a save; to start afresh, move that folder away first", saveDir)
	}
	entries, err := b.disk.entries(b.dir)
	if err != nil {
		return nil, err
	}
	for _, e := range entries {
		path := filepath.Join(b.dir, e.Name())
		_, manual := parseArchiveName(e.Name(), manualLayout, time.UTC)
		if manual || slices.Contains([]string{b.folder(Point), b.folder(Hourly), b.folder(Daily), b.folder(Monthly)}, path) {
			to := filepath.Join(b.dir, "before-"+now.UTC().Format(stampLayout)+"-"+e.Name())
			if err := errors.Join(b.disk.Rename(path, to), b.disk.SyncDir(b.dir)); err != nil {
				return kept, err
			}
			kept = append(kept, to)
		}
	}
	s, err := store.Open(saveDir, store.Options{FS: b.opts.FS, Logger: b.opts.Logger})
	if err != nil {
		return kept, err
	}
	return kept, s.Close()
}
