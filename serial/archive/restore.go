package archive

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/uokit/uokit/serial/internal/savedir"
	"github.com/uokit/uokit/serial/store"
)

// Restored describes a finished restore.
type Restored struct {
	// From is the path that the archive or folder had when it was restored.
	From string
	// SetAside is the folder that now holds the previous save, or is empty if
	// there was none.
	SetAside string
}

// Restore replaces the save in saveDir with the one in source, which is an
// archive in any [Format], whatever its name, or a folder such as a restore
// point. It fails with [store.ErrLocked] while the store is open.
//
// The save is extracted, checked in full and given to [Options].Prove. Only then
// is the current one, sound or not, set aside among the backups under the time
// now. After an error or a crash, saveDir holds the old save or the new one, or
// else an unfinished restore that [store.Open] refuses and that the next Restore
// or [Backups.Recover] finishes.
func (b *Backups) Restore(ctx context.Context, source, saveDir string, now time.Time) (*Restored, error) {
	r := restore{Backups: b, meter: &meter{ctx: ctx, report: b.opts.Progress}, save: saveDir, now: now}
	err := savedir.MkdirAll(b.disk, saveDir)
	if err == nil {
		err = r.locked(func() error { return r.from(source) })
	}
	if err != nil {
		return nil, fmt.Errorf("restore %s: %w", source, err)
	}
	return r.result, nil
}

// Recover readies a save folder for [store.Open]. It finishes an interrupted
// restore. If an archive lies in the folder, it restores that as
// [Backups.Restore] does, and moves it to "restored" among the backups. Several
// archives, or a bad one, are an error that leaves the save untouched. So is
// a folder with no save though there are backups: see [ErrSaveLost].
//
// The result is nil if nothing was restored.
func (b *Backups) Recover(ctx context.Context, saveDir string, now time.Time) (*Restored, error) {
	r := restore{Backups: b, meter: &meter{ctx: ctx, report: b.opts.Progress}, save: saveDir, now: now}
	entries, err := b.disk.entries(saveDir)
	if err == nil && slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return !belongs(e.Name()) }) {
		err = r.locked(r.fromDropped)
	}
	if err == nil {
		err = b.checkLost(saveDir)
	}
	if err != nil {
		return nil, fmt.Errorf("recover %s: %w", saveDir, err)
	}
	return r.result, nil
}

// belongs reports whether a name is usual in a save folder.
func belongs(name string) bool {
	return savedir.IsSaveFile(name) || name == savedir.Lock || name == savedir.NextHead || savedir.IsClutter(name)
}

// mayBeArchive reports whether an entry of a save folder is a stray file.
func mayBeArchive(e fs.DirEntry) bool { return !belongs(e.Name()) && e.Type()&^fs.ModeSymlink == 0 }

// restore is one call of Restore or Recover. It works inside the save folder,
// which may be a mount point and so cannot be renamed:
//
//  1. The new save is written to savedir.Staging, and proven.
//  2. The old one is copied to the backups.
//  3. Staging is renamed to savedir.Incoming. This decides the restore.
//  4. The old files make way for the new. This step can be repeated.
//  5. Incoming is renamed back to Staging, and removed.
type restore struct {
	*Backups
	meter  *meter
	save   string
	now    time.Time
	result *Restored
}

func (r *restore) path(name string) string { return filepath.Join(r.save, name) }

// locked locks the save, settles any earlier restore, and calls fn.
func (r *restore) locked(fn func() error) (err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	lock, err := r.disk.Lock(r.path(savedir.Lock))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, lock.Close()) }()
	if err := r.settle(); err != nil {
		return err
	}
	return fn()
}

func (r *restore) fromDropped() error {
	dropped, err := r.dropped()
	switch {
	case err != nil || len(dropped) == 0:
		return err
	case len(dropped) > 1:
		return fmt.Errorf("the folder holds several archives (%s); leave only the one to restore", strings.Join(dropped, ", "))
	}
	err = r.from(r.path(dropped[0]))
	if err != nil {
		return fmt.Errorf("restore %s (to start without it, move it out of the folder): %w", dropped[0], err)
	}
	return nil
}

// dropped returns the names of the archives in the save folder. A file that only
// has the name of one counts too, or a failed upload would pass unnoticed.
func (r *restore) dropped() ([]string, error) {
	entries, err := r.disk.entries(r.save)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, e := range entries {
		if !mayBeArchive(e) {
			continue
		}
		isArchive := false
		switch strings.ToLower(filepath.Ext(e.Name())) {
		case ".zst", ".gz", ".tgz", ".zip", ".tar", ".7z", ".rar", ".xz", ".bz2":
			isArchive = true
		default:
			if _, err := r.disk.ReadDir(r.path(e.Name())); err == nil {
				continue // a link to a folder
			}
			err := r.disk.read(r.path(e.Name()), func(src *io.SectionReader) (err error) {
				_, isArchive, err = sniff(src)
				return err
			})
			if err != nil {
				return nil, err
			}
		}
		if isArchive {
			names = append(names, e.Name())
		}
	}
	return names, nil
}

// from restores one source.
func (r *restore) from(source string) error {
	return r.replace(source, func(dir string) error { return r.stage(source, dir) })
}

// replace has stage write a save to a folder, and puts that in the place of the current one.
func (r *restore) replace(source string, stage func(dir string) error) error {
	staging := r.path(savedir.Staging)
	err := r.disk.makeFolder(staging, func(string) (err error) {
		j := journal{Restored: Restored{From: source}}
		if err := stage(staging); err != nil {
			return err
		}
		if err := r.prove(staging); err != nil {
			return err
		}
		if err := r.meter.ctx.Err(); err != nil {
			return err
		}
		if j.SetAside, err = r.setAside(); err != nil {
			return err
		}
		if r.liesInSave(source) {
			j.dropped = filepath.Base(source)
		}
		return r.disk.createFrom(filepath.Join(staging, journalName), strings.NewReader(j.encode()))
	})
	if err == nil {
		err = r.disk.Rename(staging, r.path(savedir.Incoming))
	}
	if err != nil {
		_ = r.disk.removeAll(staging)
		return err
	}
	if err := r.settle(); err != nil {
		return err
	}
	r.meter.finish()
	return nil
}

// stage writes the save in source to dir.
func (r *restore) stage(source, dir string) error {
	if _, err := r.disk.ReadDir(source); err != nil {
		return r.disk.read(source, func(src *io.SectionReader) error {
			return r.disk.extract(r.meter, src, dir, r.opts.MaxBytes)
		})
	}
	s, err := r.open(source)
	if err != nil {
		return err
	}
	defer func() { _ = s.Close() }()
	img, err := s.Image()
	if err != nil {
		return err
	}
	defer img.Close()
	for _, f := range img.Files {
		r.meter.total += f.Content.Size()
	}
	return r.disk.copyImage(r.meter, img, dir, nil)
}

func (r *restore) prove(dir string) error {
	s, err := r.open(dir)
	if err != nil {
		return fmt.Errorf("the save in it does not load: %w", err)
	}
	defer func() { _ = s.Close() }()
	err = s.Scan(func(store.Key, []byte) error { return r.meter.ctx.Err() })
	if err == nil && r.opts.Prove != nil {
		err = r.opts.Prove(s)
	}
	if err != nil {
		return fmt.Errorf("the save in it does not load: %w", err)
	}
	return nil
}

// setAside copies the files of the current save, as they are, to the backups.
func (r *restore) setAside() (string, error) {
	names, err := r.saveFiles(r.save)
	if err != nil || len(names) == 0 {
		return "", err
	}
	aside, _, err := r.disk.publishStamped(r.folder(Replaced), r.now, func(dir string) error {
		for _, name := range names {
			// A link comes second, since the save may yet go on growing. It
			// serves when the file cannot be read, or the disk is nearly full.
			from, to := r.path(name), filepath.Join(dir, name)
			if err := r.disk.copy(from, to); err != nil && r.disk.Link(from, to) != nil {
				return err
			}
		}
		return nil
	})
	return aside, err
}

func (r *restore) saveFiles(dir string) ([]string, error) {
	entries, err := r.disk.ReadDir(dir)
	var names []string
	for _, e := range entries {
		if savedir.IsSaveFile(e.Name()) {
			names = append(names, e.Name())
		}
	}
	return names, err
}

// liesInSave reports whether source is a file in the save folder, by whatever path.
func (r *restore) liesInSave(source string) bool {
	twin := r.path(filepath.Base(source))
	a, b := r.disk.stat(source), r.disk.stat(twin)
	if a == nil || b == nil || a.IsDir() {
		return false
	}
	return filepath.Clean(source) == twin || os.SameFile(a, b)
}
