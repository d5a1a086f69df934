package archive

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/uokit/uokit/serial/internal/savedir"
	"github.com/uokit/uokit/serial/store"
)

// AddPoint makes a restore point of the store's latest commit, while commits go
// on. After a crash the point is complete or absent. It shares no file with the
// store, and those that have not changed with the point before.
//
// If the newest restore point is sound and no record has changed since, AddPoint
// returns that one, and added is false.
func (b *Backups) AddPoint(ctx context.Context, s *store.Store, now time.Time) (point Backup, added bool, err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if point, added, err = b.addPoint(ctx, s, now); err == nil {
		point.Size, err = b.disk.folderSize(point.Path)
	}
	if err != nil {
		return Backup{}, false, fmt.Errorf("make a restore point in %s: %w", b.dir, err)
	}
	return point, added, nil
}

func (b *Backups) addPoint(ctx context.Context, s *store.Store, now time.Time) (point Backup, added bool, err error) {
	points, err := b.points(now)
	if err != nil {
		return Backup{}, false, err
	}
	var newest Backup
	if len(points) > 0 {
		newest = points[len(points)-1]
		if b.matches(newest, s) {
			return newest, false, nil
		}
		if newest.Time.After(now) {
			now = newest.Time
		}
	}
	img, err := s.Image()
	if err != nil {
		return Backup{}, false, err
	}
	defer img.Close()
	twins := map[string]string{}
	var size, fresh int64
	for _, f := range img.Files {
		size += f.Content.Size()
		if twin := filepath.Join(newest.Path, f.Name); len(points) > 0 && b.isTwin(twin, f) {
			twins[f.Name] = twin
		} else {
			fresh += f.Content.Size()
		}
	}
	if err := b.admit(ctx, now, fresh, size); err != nil {
		return Backup{}, false, err
	}
	point.Kind = Point
	point.Path, point.Time, err = b.disk.publishStamped(b.folder(Point), now, func(dir string) error {
		return b.disk.copyImage(&meter{ctx: ctx}, img, dir, twins)
	})
	return point, true, err
}

// admit readies the folder for a backup of some size.
func (b *Backups) admit(ctx context.Context, now time.Time, size, save int64) error {
	if err := savedir.MkdirAll(b.disk, b.dir); err != nil {
		return err
	}
	return rollUp{Backups: b, meter: &meter{ctx: ctx}, now: now}.makeRoom(size, save)
}

// isTwin reports whether a file of an earlier point has the content of the store's,
// and is not that very file, whose damage it would share.
func (b *Backups) isTwin(path string, f store.ImageFile) bool {
	info := b.disk.stat(path)
	if info == nil || info.Size() != f.Content.Size() || f.Path != "" && os.SameFile(info, b.disk.stat(f.Path)) {
		return false
	}
	ours, theirs := sha256.New(), sha256.New()
	err := b.disk.read(path, func(r *io.SectionReader) error {
		_, err := io.Copy(theirs, r)
		_, ourErr := io.Copy(ours, io.NewSectionReader(f.Content, 0, f.Content.Size()))
		return errors.Join(err, ourErr)
	})
	return err == nil && bytes.Equal(ours.Sum(nil), theirs.Sum(nil))
}

// AddArchive writes the store's latest commit to a [Manual] archive, and returns its path.
func (b *Backups) AddArchive(ctx context.Context, s *store.Store, now time.Time) (string, error) {
	img, err := s.Image()
	if err != nil {
		return "", err
	}
	var size int64
	for _, f := range img.Files {
		size += f.Content.Size()
	}
	img.Close()
	if err := savedir.MkdirAll(b.disk, b.dir); err != nil {
		return "", err
	}
	// It removes nothing to make room, since a shard in another process may be at work on the folder.
	if short := b.shortfall(size, size); short > 0 {
		return "", noRoom(short)
	}
	path := filepath.Join(b.dir, ManualName(now, b.opts.Format))
	return path, WriteFile(ctx, s, path, now, b.opts)
}

// points returns the restore points, oldest first, with their names durable. It
// leaves out those from a clock that was well ahead, which would otherwise pass
// for the newest until their day came.
func (b *Backups) points(now time.Time) ([]Backup, error) {
	if err := b.disk.sweep(b.folder(Point)); err != nil {
		return nil, err
	}
	points, err := b.list(Point, now.Location())
	points, _ = splitMisdated(points, now)
	return points, err
}

// matches reports whether a point is sound and has the records of s.
func (b *Backups) matches(point Backup, s *store.Store) bool {
	copied, err := b.open(point.Path)
	if err != nil {
		b.opts.Logger.Warn("the newest restore point is unusable", "error", err)
		return false
	}
	defer func() { _ = copied.Close() }()
	return copied.Fingerprint() == s.Fingerprint()
}
