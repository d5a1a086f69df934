package archive

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"
)

// Misdated reports whether the backup's time, or the end of its period, is still to
// come, so that the clock was wrong when it was made, or is wrong now.
func (b Backup) Misdated(now time.Time) bool { return b.end().Sub(now) > time.Minute }

// splitMisdated keeps the order of both lists.
func splitMisdated(all []Backup, now time.Time) (dated, misdated []Backup) {
	for _, b := range all {
		if b.Misdated(now) {
			misdated = append(misdated, b)
		} else {
			dated = append(dated, b)
		}
	}
	return dated, misdated
}

// end returns the backup's time, or the end of its period.
func (b Backup) end() time.Time {
	switch b.Kind {
	case Hourly:
		return b.Time.Add(time.Hour)
	case Daily:
		return b.Time.AddDate(0, 0, 1)
	case Monthly:
		return b.Time.AddDate(0, 1, 0)
	}
	return b.Time
}

// holds returns about when the save in a backup was current.
func (b Backup) holds() time.Time {
	if b.Kind == Point || b.Kind == Manual || strings.HasSuffix(periodName(b), displaced) {
		return b.Time
	}
	return b.end().Add(-time.Duration(b.Kind)) // just before it, and a shorter period first
}

// A progress is how far a store had come. It orders backups where their dates cannot.
type progress struct {
	clock    int64
	revision uint64
}

func (p progress) after(q progress) bool {
	return cmp.Or(cmp.Compare(p.clock, q.clock), cmp.Compare(p.revision, q.revision)) > 0
}

// progressOf reports false for a backup that does not open.
func (b *Backups) progressOf(ctx context.Context, backup Backup) (progress, bool) {
	s, err := b.Open(ctx, backup.Path)
	if err != nil {
		return progress{}, false
	}
	defer func() { _ = s.Close() }()
	return progress{s.Clock(), s.Revision()}, true
}

// firstSound returns the first of some backups that opens.
func (b *Backups) firstSound(ctx context.Context, backups []Backup) (Backup, progress, bool) {
	for _, backup := range backups {
		if p, ok := b.progressOf(ctx, backup); ok {
			return backup, p, true
		}
	}
	return Backup{}, progress{}, false
}

// newestFirst lists the backups other than replaced saves. The misdated ones come
// before the rest only if the store had come further in them.
func (b *Backups) newestFirst(ctx context.Context, now time.Time) ([]Backup, error) {
	all, err := b.List(now.Location())
	all = slices.DeleteFunc(all, func(b Backup) bool { return b.Kind == Replaced })
	slices.SortStableFunc(all, func(x, y Backup) int { return y.holds().Compare(x.holds()) })
	dated, misdated := splitMisdated(all, now)
	if _, p, ok := b.firstSound(ctx, misdated); ok {
		if _, q, _ := b.firstSound(ctx, dated); p.after(q) {
			return append(misdated, dated...), err
		}
	}
	return append(dated, misdated...), err
}

// Latest returns the newest backup that is sound, and false if there is none. It
// passes over replaced saves, and is not misled by a clock that was ahead.
func (b *Backups) Latest(ctx context.Context, now time.Time) (latest Backup, ok bool, err error) {
	all, err := b.newestFirst(ctx, now)
	latest, _, ok = b.firstSound(ctx, all)
	return latest, ok, cmp.Or(err, ctx.Err())
}

// madeBefore returns those misdated backups that were made before one that is about to be pruned for its age.
func (b *Backups) madeBefore(ctx context.Context, misdated []Backup, old Backup) []Backup {
	if len(misdated) == 0 {
		return nil
	}
	limit, ok := b.progressOf(ctx, old)
	n := slices.IndexFunc(misdated, func(backup Backup) bool {
		p, _ := b.progressOf(ctx, backup)
		return !ok || ctx.Err() != nil || p.after(limit)
	})
	if n < 0 {
		return misdated
	}
	return misdated[:n]
}
