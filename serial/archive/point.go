package archive

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/uokit/uokit/serial/store"
)

// AddPoint makes a restore point of the store's latest commit, while commits go
// on. After a crash the point is complete or absent.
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
	if len(points) > 0 {
		newest := points[len(points)-1]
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
	point.Kind = Point
	point.Path, point.Time, err = b.disk.publishStamped(b.folder(Point), now, func(dir string) error {
		return b.disk.copyImage(&meter{ctx: ctx}, img, dir)
	})
	return point, true, err
}

// points returns the restore points, oldest first, with their names durable. It
// leaves out those from a clock that was well ahead, which would otherwise pass
// for the newest until their day came.
func (b *Backups) points(now time.Time) ([]Backup, error) {
	if err := b.disk.sweep(b.folder(Point)); err != nil {
		return nil, err
	}
	points, err := b.list(Point, now.Location())
	return slices.DeleteFunc(points, func(p Backup) bool { return p.Time.Sub(now) > time.Minute }), err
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
