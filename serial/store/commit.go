package store

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/uokit/uokit/serial/internal/savedir"
)

// maxFiles bounds the open files of a store whose compactions keep failing.
const maxFiles = 64

// Commit applies a batch as one step, and returns once it is durable. It does
// not change the batch. An empty batch stores only its Clock.
//
// After an error the store is as it was and stays usable, so the batch can be
// committed again. Until a later commit succeeds, a crash may leave the store
// with or without the failed one. The exception is a [*DamageError], for a file
// that has left the folder: see [Store.Replace].
func (s *Store) Commit(b *Batch) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	if err := s.writable(); err != nil {
		return err
	}
	if err := s.commit(b); err != nil {
		return fmt.Errorf("commit to %s: %w", s.dir, err)
	}
	s.compactIfDue()
	return nil
}

func (s *Store) commit(b *Batch) error {
	if b.err != nil {
		return b.err
	}
	if err := s.checkNames(); err != nil {
		return err
	}
	if err := s.tidy(); err != nil {
		return err
	}
	st := s.state
	st.clock = b.Clock
	var err error
	if b.count > 0 {
		err = s.appendRun(&st, b)
	}
	if err == nil {
		err = s.publish(st)
	}
	if err != nil {
		releaseAll(st.files[len(s.state.files):])
		s.untidy = true
		_ = s.tidy() // frees the space now if it can; the next commit insists
	}
	return err
}

// appendRun writes the batch to the log, durably, and updates st to match.
func (s *Store) appendRun(st *state, b *Batch) error {
	st.files = slices.Clone(st.files)
	// Short logs let backups link to most of the log instead of copying it.
	last := st.lastLog()
	if last == nil || last.number == s.sealed || last.weight >= s.logLimit()/4 && len(st.files) < maxFiles {
		log, err := s.createSegment(savedir.Log, s.takeNumber())
		if err != nil {
			return err
		}
		st.files = append(st.files, log)
	}
	digest := sha256.New()
	digest.Write(st.fingerprint[:])
	s.writer.begin(st.lastLog(), digest)
	if err := b.each(s.writer.add); err != nil {
		return err
	}
	if err := s.writer.end(); err != nil {
		return err
	}
	st.revision++
	st.fingerprint = [16]byte(digest.Sum(nil))
	return nil
}

func (s *Store) takeNumber() uint64 {
	s.next++
	return s.next - 1
}

// createSegment makes a data file whose name is durable, as it must be before a
// head lists it.
func (s *Store) createSegment(kind savedir.Kind, number uint64) (segment, error) {
	seg := segment{kind: kind, number: number}
	var err error
	if seg.file, err = s.createFile(seg.name()); err != nil {
		return segment{}, err
	}
	if _, err = seg.file.WriteAt(seg.header(), 0); err == nil {
		err = s.opts.FS.SyncDir(s.dir)
	}
	if err != nil {
		seg.file.release()
		return segment{}, err
	}
	return seg.start(), nil
}

// createFile makes a new file. It never writes into a leftover of that name,
// whose cached pages may be lying and to which a backup may be linked.
func (s *Store) createFile(name string) (*handle, error) {
	fsys, path := s.opts.FS, s.path(name)
	h, err := openHandle(fsys, path, createNew)
	if !errors.Is(err, fs.ErrExist) {
		return h, err
	}
	if err := fsys.Remove(path); err != nil {
		return nil, err
	}
	return openHandle(fsys, path, createNew)
}

// publish makes st the store's state by replacing the head. This is the one
// step at which a commit or a compaction takes effect.
func (s *Store) publish(st state) error {
	st.next = max(st.next, s.next)
	h, err := s.createFile(savedir.NextHead)
	if err != nil {
		return err
	}
	if _, err = h.WriteAt(st.encode(), 0); err == nil {
		err = h.Sync()
	}
	if err := errors.Join(err, h.Close()); err != nil {
		return err
	}
	s.doubtful = true
	if err := s.opts.FS.Rename(h.path, s.path(savedir.Head)); err != nil {
		return err
	}
	if err := s.opts.FS.SyncDir(s.dir); err != nil {
		return err
	}
	s.doubtful = false
	s.mu.Lock()
	s.state = st
	s.mu.Unlock()
	return nil
}

// tidy undoes what a failure or a crash left in the folder. Nothing that was
// written before a failed sync is ever relied on: it is cut off here, and the
// retry writes it anew.
func (s *Store) tidy() error {
	if !s.untidy {
		return nil
	}
	if s.doubtful { // the head on disk may list what is about to go
		if err := s.publish(s.state); err != nil {
			return err
		}
	}
	if log := s.state.lastLog(); log != nil {
		if err := log.file.Truncate(log.size); err != nil {
			return err
		}
		if err := log.file.Sync(); err != nil {
			return err
		}
	}
	if err := s.sweep(); err != nil {
		return err
	}
	s.untidy = false
	return nil
}

func (s *Store) tryTidy() {
	if err := s.tidy(); err != nil {
		s.opts.Logger.Warn("cannot tidy the save folder; the next commit tries again", "dir", s.dir, "error", err)
	}
}

// sweep removes the data files that the state does not list.
func (s *Store) sweep() error {
	entries, err := s.opts.FS.ReadDir(s.dir)
	if err != nil {
		return err
	}
	mustSync := false
	for _, e := range entries {
		kind, number, ok := savedir.ParseDataName(e.Name())
		if !ok || number == s.building || s.state.lists(number) {
			continue
		}
		// A log past the head's last number counts as its tail, so it must go
		// for good before another commit is written. The rest only take space.
		isTail := kind == savedir.Log && number >= s.state.next
		if err := s.opts.FS.Remove(s.path(e.Name())); err != nil && isTail {
			return err
		} else if err != nil {
			s.opts.Logger.Warn("cannot remove an unused file yet", "error", err)
		}
		mustSync = mustSync || isTail
	}
	if mustSync {
		return s.opts.FS.SyncDir(s.dir)
	}
	return nil
}
