package saving

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/serial/archive"
	"github.com/uokit/uokit/timer"
)

// Backups says when restore points are made, and what becomes of them.
type Backups struct {
	Every   time.Duration // none unless positive
	Warning time.Duration
	Options archive.Options // its FS, Logger and Prove are filled in
	Done    func(Outcome)   // on the loop
}

// An Outcome is how one time for a restore point went.
type Outcome struct {
	Time  time.Time
	Path  string
	Added bool
	Err   error
}

// The backer makes one backup at a time, off the loop.
type backer struct {
	folder  *archive.Backups
	next    time.Time
	alarm   timer.Handle
	warned  bool
	busy    bool // from asking for its commit to its outcome
	stopped bool

	cancel  context.CancelFunc
	outcome chan Outcome // nil unless its goroutine is running
}

// recoverSave finishes a restore that was cut short, or restores an archive that lies in the save folder.
func (s *Saver) recoverSave() error {
	s.backer.folder = archive.New(BackupDir(s.cfg.Dir), s.archiveOptions())
	_, err := s.backer.folder.Recover(context.Background(), SaveDir(s.cfg.Dir), s.world.WallTime())
	if errors.Is(err, archive.ErrSaveLost) {
		return fmt.Errorf("%s: %w\n%s\n%s", s.cfg.Dir, archive.ErrSaveLost, RestoreAdvice(s.backer.folder, s.world.WallTime()), AfreshAdvice)
	}
	return err
}

func (s *Saver) archiveOptions() archive.Options {
	o := s.cfg.Backups.Options
	o.FS, o.Logger, o.Prove = s.cfg.FS, s.cfg.Logger, Prove
	return o
}

// planBackup does what is due, and looks again in time for what comes next. It
// looks each minute at least, since the calendar can jump.
func (s *Saver) planBackup() {
	b, cfg, now := &s.backer, s.cfg.Backups, s.world.WallTime()
	if !b.next.IsZero() && !now.Before(b.next) {
		s.backUp(now)
	}
	if next := archive.NextTime(now, cfg.Every); !next.Equal(b.next) {
		b.next, b.warned = next, false
	}
	wait := b.next.Sub(now)
	if cfg.Warning > 0 && !b.warned {
		if b.warned = wait <= cfg.Warning; b.warned {
			s.world.TellAll(fmt.Sprintf("The world will be backed up in %v.", wait.Round(time.Second)))
		} else {
			wait -= cfg.Warning
		}
	}
	b.alarm = world.After(s.world, min(wait, time.Minute), s.planBackup)
}

func (s *Saver) backUp(now time.Time) {
	b := &s.backer
	if b.busy {
		s.cfg.Logger.Warn("a restore point is skipped, since the last backup has not finished")
		return
	}
	b.busy = true
	s.Request(func(err error) {
		if b.stopped {
			return
		}
		if err != nil {
			s.reportBackup(Outcome{Time: now, Err: err})
			return
		}
		s.startBacker(func(ctx context.Context) Outcome {
			point, added, err := b.folder.AddPoint(ctx, s.store, now)
			// Rolling up may free the space that the point lacked.
			if rollErr := b.folder.RollUp(ctx, now); !errors.Is(err, archive.ErrNoRoom) {
				err = errors.Join(err, rollErr)
			}
			return Outcome{now, point.Path, added, err}
		})
	})
}

// freeRoom has backups yield the room that a failed commit may have lacked.
func (s *Saver) freeRoom() {
	if b, now := &s.backer, s.world.WallTime(); b.outcome == nil && !b.stopped {
		s.startBacker(func(ctx context.Context) Outcome {
			_ = b.folder.RollUp(ctx, now) // staff hear of the commit, and of the next backup
			return Outcome{}
		})
	}
}

// startBacker runs work off the loop, after any that is under way.
func (s *Saver) startBacker(work func(context.Context) Outcome) {
	b, outcome := &s.backer, make(chan Outcome, 1)
	earlier, cancelEarlier := b.outcome, b.cancel
	ctx, cancel := context.WithCancel(context.Background())
	b.cancel, b.outcome = cancel, outcome
	go func() {
		if earlier != nil { // which only frees room, as this does too
			cancelEarlier()
			<-earlier
		}
		outcome <- work(ctx)
		s.cfg.Wake()
	}()
}

func (s *Saver) collectBackup() {
	select {
	case o := <-s.backer.outcome:
		s.backer.cancel()
		if s.backer.outcome = nil; !o.Time.IsZero() {
			s.reportBackup(o)
		}
	default:
	}
}

func (s *Saver) reportBackup(o Outcome) {
	if s.backer.busy = false; o.Err != nil {
		s.cfg.Logger.Error("a backup failed", "error", o.Err)
		s.world.TellStaff("A backup failed: " + o.Err.Error())
	}
	s.cfg.Backups.Done(o)
}

// stop abandons the backup in progress. A later one takes up what it left.
func (b *backer) stop() {
	if b.stopped = true; b.outcome != nil {
		b.cancel()
		<-b.outcome
		b.outcome = nil
	}
}
