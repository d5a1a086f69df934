package store

import (
	"errors"
	"fmt"
	"time"

	"github.com/klauspost/compress/zstd"

	"github.com/uokit/uokit/serial/internal/savedir"
)

const (
	minLogLimit  = 4 << 20
	compactRetry = time.Minute
	// passBudget bounds the log that one pass of a compaction merges, and with
	// it the pass's memory, however far behind compaction is.
	passBudget = 64 << 20
	// syncEvery keeps a snapshot's unwritten pages from piling up, which would
	// delay the sync of a commit.
	syncEvery = 8 << 20
)

// Compact folds everything committed so far into a new snapshot, and removes
// the files that it replaces. Commits go on meanwhile, and a failure loses
// nothing. The store also does this by itself: see [Options].
func (s *Store) Compact() error {
	s.compacting.Lock()
	defer s.compacting.Unlock()
	if err := s.writable(); err != nil {
		return err
	}
	st := s.latest()
	last := st.lastLog()
	for last != nil && st.lists(last.number) {
		if err := s.compactPass(); err != nil {
			return fmt.Errorf("compact %s: %w", s.dir, err)
		}
		st = s.latest()
	}
	return nil
}

// logLimit returns the weight of the logs at which a compaction is due.
func (s *Store) logLimit() int64 {
	if s.opts.CompactAfter > 0 {
		return s.opts.CompactAfter
	}
	if files := s.state.files; len(files) > 0 && files[0].kind == savedir.Snapshot {
		return max(minLogLimit, files[0].weight/4)
	}
	return minLogLimit
}

func logWeight(files []segment) (weight int64) {
	for _, seg := range files {
		if seg.kind == savedir.Log {
			weight += seg.weight
		}
	}
	return weight
}

// compactIfDue starts a background compaction. The caller holds s.writing.
func (s *Store) compactIfDue() {
	if s.started || s.opts.CompactAfter < 0 || logWeight(s.state.files) < s.logLimit() || time.Now().Before(s.retryAt) {
		return
	}
	s.started = true
	s.background.Go(func() {
		err := s.Compact()
		failed := err != nil && !errors.Is(err, ErrClosed)
		if failed {
			s.opts.Logger.Error("compaction failed; nothing is lost, and it will be tried again", "error", err)
		}
		s.writing.Lock()
		defer s.writing.Unlock()
		s.started = false
		if failed {
			s.retryAt = time.Now().Add(compactRetry)
		}
	})
}

// compactPass replaces the snapshot and one or more of the oldest logs.
func (s *Store) compactPass() error {
	inputs, number, err := s.beginPass()
	if err != nil {
		return err
	}
	snap, err := s.createSegment(savedir.Snapshot, number)
	if err == nil {
		err = s.writeSnapshot(&snap, inputs)
	}

	s.writing.Lock()
	if err == nil {
		st := s.state
		st.files = append([]segment{snap}, st.files[len(inputs):]...)
		// A failed commit's tail must go while its log is still the last.
		if err = s.tidy(); err == nil {
			err = s.publish(st)
		}
	}
	if err != nil {
		snap.file.release()
	}
	s.building, s.untidy = 0, true
	s.tryTidy()
	s.writing.Unlock()

	// Freeing a large file can take a while, and falls to its last Close, so
	// that comes after commits may go on. A file system that does not remove
	// open files gets its turn now.
	if err == nil {
		releaseAll(inputs)
		for _, seg := range inputs {
			_ = s.opts.FS.Remove(seg.file.path)
		}
	}
	return err
}

// beginPass chooses the files to merge and the new snapshot's number. The files
// stay open, since only a compaction or Close releases them.
func (s *Store) beginPass() (inputs []segment, number uint64, err error) {
	s.writing.Lock()
	defer s.writing.Unlock()
	if err := s.writable(); err != nil {
		return nil, 0, err
	}
	if err := s.tidy(); err != nil {
		return nil, 0, err
	}
	inputs = s.state.files
	if len(inputs) >= maxFiles {
		inputs = inputs[:len(inputs)-1] // sealing the last would add a file
	}
	for n := len(inputs); n > 1 && inputs[n-2].kind == savedir.Log && logWeight(inputs) > passBudget; n-- {
		inputs = inputs[:n-1]
	}
	if len(inputs) == len(s.state.files) {
		s.sealed = inputs[len(inputs)-1].number
	}
	s.building = s.takeNumber()
	return inputs, s.building, nil
}

func (s *Store) writeSnapshot(snap *segment, inputs []segment) error {
	w := runWriter{level: zstd.SpeedDefault}
	w.begin(snap, nil)
	var synced int64
	err := mergeAll().run(inputs, func(e *entry) error {
		if s.closed.Load() {
			return ErrClosed
		}
		if snap.size-synced >= syncEvery {
			synced = snap.size
			if err := snap.file.Sync(); err != nil {
				return err
			}
		}
		return w.add(e)
	})
	if err != nil {
		return err
	}
	return w.end()
}
