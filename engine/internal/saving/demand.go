package saving

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/uokit/uokit/serial/archive"
	"github.com/uokit/uokit/serial/store"
)

// Schedule returns the period of restore points and its warning, or zero for either that is off.
func (s *Saver) Schedule() (every, warning time.Duration) {
	return max(s.cfg.Backups.Every, 0), max(s.cfg.Backups.Warning, 0)
}

// SetSchedule changes when restore points are made, before or after [Saver.Start].
func (s *Saver) SetSchedule(every, warning time.Duration) {
	s.cfg.Backups.Every, s.cfg.Backups.Warning = every, warning
	s.backer.alarm.Stop()
	if s.backer.next = (time.Time{}); s.store != nil && every > 0 {
		s.planBackup()
	}
}

// A lease lends the store to one goroutine at a time, until it is ended.
type lease struct {
	turn sync.Mutex // held during the work

	mu     sync.Mutex
	cancel context.CancelFunc // of the latest work
	ended  bool
}

// end stops the work in progress, and waits for it.
func (l *lease) end() {
	l.mu.Lock()
	if l.ended = true; l.cancel != nil {
		l.cancel()
	}
	l.mu.Unlock()
	l.turn.Lock()
	defer l.turn.Unlock()
}

func (l *lease) run(ctx context.Context, work func(context.Context) error) error {
	l.turn.Lock()
	defer l.turn.Unlock()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	l.mu.Lock()
	if l.cancel = cancel; l.ended {
		cancel()
	}
	l.mu.Unlock()
	if err := ctx.Err(); err != nil {
		return err
	}
	return work(ctx)
}

// A Folder is the backups of an open save, at some time.
type Folder struct {
	*archive.Backups
	Now time.Time

	store *store.Store
}

// WithFolder runs work on the caller's goroutine, which must not be the loop.
// [Saver.Close] cancels the work and waits for it.
func (s *Saver) WithFolder(ctx context.Context, now time.Time, work func(context.Context, Folder) error) error {
	if s.store == nil {
		return errors.New("the shard has no folder, and so no backups")
	}
	return s.lease.run(ctx, func(ctx context.Context) error {
		return work(ctx, Folder{s.backer.folder, now, s.store})
	})
}

// Archive writes the latest commit to a file of its own.
func (f Folder) Archive(ctx context.Context) (path string, err error) {
	return f.AddArchive(ctx, f.store, f.Now)
}
