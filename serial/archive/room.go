package archive

import (
	"errors"
	"fmt"
	"slices"

	"github.com/uokit/uokit/serial/store"
)

// ErrNoRoom is matched by the error for a backup that would take the room that saving needs.
var ErrNoRoom = errors.New("the disk is too full for a backup")

// reserve is the room that a save of some size needs in order to grow, and to be written anew.
func reserve(save int64) int64 { return 2*save + 16<<20 }

// shortfall returns how many bytes are lacking for a backup and the reserve.
func (b *Backups) shortfall(backup, save int64) int64 {
	disk, ok := b.opts.FS.(store.SpaceTeller)
	if !ok {
		return 0
	}
	free, err := disk.FreeSpace(b.dir)
	if err != nil { // writing will tell
		return 0
	}
	return backup + reserve(save) - int64(min(free, 1<<62))
}

// makeRoom removes the backups that are most easily spared until a new one of some size fits.
func (r rollUp) makeRoom(backup, save int64) error {
	if r.shortfall(backup, save) <= 0 {
		return nil
	}
	spared, err := r.expendable()
	if err != nil {
		return err
	}
	for _, old := range spared {
		r.opts.Logger.Warn("removing a backup early, since the disk is nearly full", "path", old.Path)
		if err := r.discard(old); err != nil {
			return err
		}
		if r.shortfall(backup, save) <= 0 {
			return nil
		}
	}
	return noRoom(r.shortfall(backup, save))
}

func noRoom(short int64) error {
	return fmt.Errorf("%w: free %d MiB more, since saving needs the rest", ErrNoRoom, short>>20+1)
}

// expendable lists the hourly archives and then the restore points, oldest first, and
// without the newest of each that is sound. Other archives never yield: whatever is
// filling the disk would soon have their room too.
func (r rollUp) expendable() ([]Backup, error) {
	hours, archives, err := r.survey(Hourly)
	if err != nil {
		return nil, err
	}
	points, err := r.points(r.now)
	archives, _ = splitMisdated(archives, r.now)
	return append(withoutPoints(r.allButNewest(archives), hours), r.allButNewest(points)...), err
}

// allButNewest returns the backups that come before the last sound one.
func (r rollUp) allButNewest(backups []Backup) []Backup {
	for i, b := range slices.Backward(backups) {
		if _, sound := r.progressOf(r.meter.ctx, b); sound {
			return backups[:i]
		}
	}
	return nil
}

// spareRoom gives saving its reserve back, if something else has taken it.
func (r rollUp) spareRoom() error {
	points, err := r.points(r.now)
	if err != nil || len(points) == 0 {
		return err
	}
	size, err := r.disk.folderSize(points[len(points)-1].Path)
	if err != nil {
		return err
	}
	return r.makeRoom(0, size)
}
