package archive

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/uokit/uokit/serial/internal/savedir"
	"github.com/uokit/uokit/serial/store"
)

// RollUp archives the last restore point of each finished hour, day and month
// that has no archive yet, removes old restore points, and prunes. Periods are
// those of now's zone. Call it after each [Backups.AddPoint]: it is cheap when
// there is nothing to do, and takes up whatever an earlier call left undone.
//
// A restore point that turns out to be damaged gets the extension ".damaged",
// and the one before it is archived instead.
//
// Where the file system is a [store.SpaceTeller], backups leave free twice the size of
// the save and 16 MiB. For that the oldest hourly archives and restore points go early,
// but never the newest of either. If that is not enough, the error matches [ErrNoRoom].
func (b *Backups) RollUp(ctx context.Context, now time.Time) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	r := rollUp{Backups: b, meter: &meter{ctx: ctx}, now: now}
	littered := r.removeLitter()
	err := errors.Join(r.archive(Hourly), r.archive(Daily), r.archive(Monthly))
	if err == nil {
		err = r.thin()
	}
	// Pruning goes ahead after a failure, which may have been a full disk.
	keep := b.opts.Keep
	err = errors.Join(err, r.prune(Hourly, keep.Hourly), r.prune(Daily, keep.Daily), r.prune(Monthly, keep.Monthly), r.prune(Manual, keep.Manual), littered)
	if roomErr := r.spareRoom(); !errors.Is(err, ErrNoRoom) {
		err = errors.Join(err, roomErr)
	}
	if err != nil {
		return fmt.Errorf("roll up %s: %w", b.dir, err)
	}
	return nil
}

// rollUp is one run of RollUp. Each step works from what is on disk, so none
// needs a journal.
type rollUp struct {
	*Backups
	meter *meter
	now   time.Time
}

// period is an hour, day or month that has restore points.
type period struct {
	kind     Kind
	name     string
	points   []Backup // oldest first
	finished bool
	archive  string // its path, if there is one
}

func periodName(archive Backup) string {
	name, _, _ := strings.Cut(filepath.Base(archive.Path), ".")
	return name
}

// survey returns the periods and the archives of one kind, oldest first.
func (r rollUp) survey(k Kind) ([]period, []Backup, error) {
	points, err := r.points(r.now)
	if err != nil {
		return nil, nil, err
	}
	if err := r.disk.sweep(r.folder(k)); err != nil {
		return nil, nil, err
	}
	archives, err := r.list(k, r.now.Location())
	if err != nil {
		return nil, nil, err
	}
	var periods []period
	for _, point := range points {
		name := point.Time.Format(k.periodLayout())
		if len(periods) == 0 || periods[len(periods)-1].name != name {
			p := period{kind: k, name: name, finished: name < r.now.Format(k.periodLayout())}
			if i := slices.IndexFunc(archives, func(a Backup) bool { return periodName(a) == name }); i >= 0 {
				p.archive = archives[i].Path
			}
			periods = append(periods, p)
		}
		p := &periods[len(periods)-1]
		p.points = append(p.points, point)
	}
	return periods, archives, nil
}

func (r rollUp) archive(k Kind) error {
	periods, _, err := r.survey(k)
	if err != nil {
		return err
	}
	for _, p := range periods {
		switch {
		case p.finished && p.archive == "":
			err = r.archivePeriod(p)
		case !p.finished && p.archive != "":
			err = r.displace(p.archive)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// displace renames an archive that a wrong clock made for a period that is only now under way.
func (r rollUp) displace(archive string) error {
	dir, name := filepath.Split(archive)
	entries, err := r.disk.entries(dir)
	if err != nil {
		return err
	}
	for savedir.Has(entries, name) {
		name = strings.Replace(name, ".", displaced+".", 1)
	}
	return r.disk.Rename(archive, filepath.Join(dir, name))
}

// archivePeriod archives the period's last sound restore point, if it has one.
// An archive that the period has already is replaced.
func (r rollUp) archivePeriod(p period) error {
	path := p.archive
	if path == "" {
		path = filepath.Join(r.folder(p.kind), p.name+"."+r.opts.Format.String())
	}
	if err := savedir.MkdirAll(r.disk, r.folder(p.kind)); err != nil {
		return err
	}
	for _, point := range slices.Backward(p.points) {
		s, err := r.open(point.Path)
		if err == nil {
			return errors.Join(r.write(s, point, path), s.Close())
		}
		if _, gone := r.disk.ReadDir(point.Path); errors.Is(gone, fs.ErrNotExist) {
			continue // it has yielded its room
		}
		if !store.IsDamage(err) && !errors.Is(err, store.ErrNoStore) {
			return err
		}
		r.opts.Logger.Error("setting a damaged restore point aside", "error", err)
		if err := r.disk.Rename(point.Path, point.Path+damagedSuffix); err != nil {
			return err
		}
	}
	return nil
}

// write archives a point that is open.
func (r rollUp) write(s *store.Store, point Backup, path string) error {
	size, err := r.disk.folderSize(point.Path)
	if err == nil {
		err = r.makeRoom(size, size)
	}
	if err != nil {
		return err
	}
	return writeFile(r.meter, s, path, point.Time, r.opts)
}

// thin removes the restore points of hours that are old and archived. The
// newest point stays, as the source for the day and month that are under way.
func (r rollUp) thin() error {
	hours, _, err := r.survey(Hourly)
	if err != nil {
		return err
	}
	for i, hour := range hours {
		doomed := hour.points
		if hour.archive == "" || r.now.Sub(doomed[len(doomed)-1].Time) < r.opts.KeepPoints {
			break
		}
		if i == len(hours)-1 {
			doomed = doomed[:len(doomed)-1]
		}
		if len(doomed) == 0 {
			break
		}
		if sound, err := r.sound(hour.archive); err != nil {
			return err
		} else if !sound {
			return r.archivePeriod(hour) // the points go next time
		}
		all, err := r.list(Point, r.now.Location())
		if err != nil {
			return err
		}
		_, misdated := splitMisdated(all, r.now)
		for _, point := range slices.Concat(doomed, r.madeBefore(r.meter.ctx, misdated, doomed[len(doomed)-1])) {
			if err := r.disk.Rename(point.Path, point.Path+unfinished); err != nil {
				return err
			}
		}
	}
	return r.disk.sweep(r.folder(Point))
}

func (r rollUp) prune(k Kind, keep int) (err error) {
	if keep <= 0 {
		return nil
	}
	var periods []period
	var all []Backup
	if k == Manual {
		all, err = r.list(k, r.now.Location())
	} else {
		periods, all, err = r.survey(k)
	}
	if err != nil {
		return err
	}
	archives, misdated := splitMisdated(all, r.now)
	doomed := withoutPoints(archives[:max(0, len(archives)-keep)], periods)
	if len(doomed) == 0 {
		return nil
	}
	return r.remove(slices.Concat(doomed, r.madeBefore(r.meter.ctx, misdated, doomed[len(doomed)-1])), archives)
}

// withoutPoints leaves out the archives whose restore points remain, since they would only be made again.
func withoutPoints(archives []Backup, periods []period) []Backup {
	return slices.DeleteFunc(slices.Clone(archives), func(a Backup) bool {
		return slices.ContainsFunc(periods, func(p period) bool { return p.name == periodName(a) })
	})
}

// discard removes one backup.
func (r rollUp) discard(b Backup) error {
	if b.Kind != Point {
		return r.disk.Remove(b.Path)
	}
	if err := r.disk.Rename(b.Path, b.Path+unfinished); err != nil {
		return err
	}
	return r.disk.sweep(r.folder(Point))
}

// remove removes some of the archives of one kind, but never the newest that is sound, and none if none is.
func (r rollUp) remove(doomed, archives []Backup) error {
	for _, newestSound := range slices.Backward(archives) {
		if sound, err := r.sound(newestSound.Path); err != nil {
			return err
		} else if !sound {
			continue
		}
		for _, a := range doomed {
			if a.Path != newestSound.Path {
				if err := r.disk.Remove(a.Path); err != nil {
					return err
				}
			}
		}
		break
	}
	return nil
}

// sound checks an archive. It returns an error only if it cannot tell.
func (r rollUp) sound(path string) (bool, error) {
	err := r.disk.verify(r.meter, path, r.opts.MaxBytes)
	if errors.Is(err, ErrBadArchive) {
		r.opts.Logger.Error("an archive is damaged", "file", path, "error", err)
		return false, nil
	}
	return err == nil, err
}
