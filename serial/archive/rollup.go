package archive

import (
	"context"
	"errors"
	"fmt"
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
func (b *Backups) RollUp(ctx context.Context, now time.Time) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	r := rollUp{Backups: b, meter: &meter{ctx: ctx}, now: now}
	err := errors.Join(r.archive(Hourly), r.archive(Daily), r.archive(Monthly))
	if err == nil {
		err = r.thin()
	}
	// Pruning goes ahead after a failure, which may have been a full disk.
	keep := b.opts.Keep
	err = errors.Join(err, r.prune(Hourly, keep.Hourly), r.prune(Daily, keep.Daily), r.prune(Monthly, keep.Monthly), r.pruneManual(keep.Manual))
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
		if p.finished && p.archive == "" {
			if err := r.archivePeriod(p); err != nil {
				return err
			}
		}
	}
	return nil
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
			return errors.Join(writeFile(r.meter, s, path, point.Time, r.opts), s.Close())
		}
		_, damaged := errors.AsType[*store.DamageError](err)
		if !damaged && !errors.Is(err, store.ErrNoStore) || errors.Is(err, store.ErrNewerFormat) {
			return err
		}
		r.opts.Logger.Error("setting a damaged restore point aside", "error", err)
		if err := r.disk.Rename(point.Path, point.Path+".damaged"); err != nil {
			return err
		}
	}
	return nil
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
		for _, point := range doomed {
			if err := r.disk.Rename(point.Path, point.Path+unfinished); err != nil {
				return err
			}
		}
	}
	return r.disk.sweep(r.folder(Point))
}

func (r rollUp) prune(k Kind, keep int) error {
	if keep <= 0 {
		return nil
	}
	periods, archives, err := r.survey(k)
	if err != nil {
		return err
	}
	// An archive whose points remain would only be made again.
	doomed := slices.DeleteFunc(slices.Clone(archives[:max(0, len(archives)-keep)]), func(a Backup) bool {
		return slices.ContainsFunc(periods, func(p period) bool { return p.name == periodName(a) })
	})
	return r.remove(doomed, archives)
}

func (r rollUp) pruneManual(keep int) error {
	if keep <= 0 {
		return nil
	}
	archives, err := r.list(Manual, r.now.Location())
	if err != nil {
		return err
	}
	return r.remove(archives[:max(0, len(archives)-keep)], archives)
}

// remove removes some of the archives of one kind, but never the newest that is sound, and none if none is.
func (r rollUp) remove(doomed, archives []Backup) error {
	if len(doomed) == 0 {
		return nil
	}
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
