package store

import (
	"bytes"
	"io"
	"log/slog"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"
)

// Options are the settings of a [Store]. The zero value works.
type Options struct {
	// FS is the file system. The default is [OSFS].
	FS FS
	// Logger is told of a dropped tail and of failed background work. The
	// default is [slog.Default].
	Logger *slog.Logger
	// ReadOnly opens an existing store without locking it or changing anything
	// on disk. It works while another process writes to the store.
	ReadOnly bool
	// Progress, if set, is called during each Scan, on its goroutine, with the
	// bytes read so far and in all.
	Progress func(done, total int64)
	// CompactAfter is the size of the log, in bytes before compression, at which
	// a commit starts a compaction. The default is a quarter of the snapshot's
	// size, and at least 4 MiB. If it is negative, only Compact compacts.
	CompactAfter int64
}

func (o Options) withDefaults() Options {
	if o.FS == nil {
		o.FS = OSFS{}
	}
	if o.Logger == nil {
		o.Logger = slog.Default()
	}
	return o
}

// Store is an open folder of records. It is safe for concurrent use.
type Store struct {
	dir  string
	opts Options

	closed     atomic.Bool
	background sync.WaitGroup

	// The mutexes are taken in the order in which they are declared.

	compacting sync.Mutex // held throughout a compaction

	writing  sync.Mutex // held to change the folder; it guards the fields below
	lock     io.Closer  // nil if read-only
	writer   runWriter
	next     uint64    // the number for the next data file
	sealed   uint64    // a log that a compaction has taken, and that must not grow
	building uint64    // the snapshot that a compaction is writing
	untidy   bool      // the folder may hold more than the state lists
	doubtful bool      // the head on disk may not be the state's
	started  bool      // a background compaction is under way
	retryAt  time.Time // none starts before this

	mu    sync.Mutex
	state state // replaced under both writing and mu, so either is enough to read it
}

// view returns the latest state. Its files stay open until it is released.
func (s *Store) view() (state, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed.Load() {
		return state{}, ErrClosed
	}
	for _, seg := range s.state.files {
		seg.file.refs.Add(1)
	}
	return s.state, nil
}

// Scan calls fn once for every record of the latest commit, in ascending order
// of ID and then Type. The bytes are valid during the call. An error from fn
// ends the scan and is returned as it is. Commits may go on meanwhile, also from
// fn, and the scan does not see them.
func (s *Store) Scan(fn func(Key, []byte) error) error {
	st, err := s.view()
	if err != nil {
		return err
	}
	defer st.release()
	m := mergeAll()
	m.parallel, m.progress = true, s.opts.Progress
	return m.run(st.files, func(e *entry) error { return fn(e.key(), e.value) })
}

// Get returns a copy of one record. It reads from disk, a block for each commit
// in the log that may hold the key, so it is for rare use.
func (s *Store) Get(k Key) (value []byte, ok bool, err error) {
	st, err := s.view()
	if err != nil {
		return nil, false, err
	}
	defer st.release()
	m := merger{from: k.ID, to: k.ID}
	err = m.run(st.files, func(e *entry) error {
		if e.key() == k {
			value, ok = bytes.Clone(e.value), true
		}
		return nil
	})
	if err != nil {
		return nil, false, err
	}
	return value, ok, nil
}

func (s *Store) latest() state {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.state
}

// Clock returns the Clock of the latest commit's batch, or 0 in a new store.
func (s *Store) Clock() int64 { return s.latest().clock }

// Revision counts the commits that held any put or deletion. It survives
// compaction, backup and restore, so after a restore a number can come again
// with other content.
func (s *Store) Revision() uint64 { return s.latest().revision }

// Fingerprint identifies the changes that led to the current Revision. Stores
// with equal fingerprints hold equal records.
func (s *Store) Fingerprint() [16]byte { return s.latest().fingerprint }

// Close waits for a commit in progress, abandons a compaction, and unlocks the
// folder. A scan or an [Image] that has begun stays valid. A second Close does
// nothing.
func (s *Store) Close() error {
	s.writing.Lock()
	again := s.closed.Swap(true)
	s.writing.Unlock()
	if again {
		return nil
	}
	s.background.Wait()
	s.compacting.Lock()
	defer s.compacting.Unlock()
	st := s.latest()
	st.release()
	if s.lock == nil {
		return nil
	}
	return s.lock.Close()
}

func (s *Store) path(name string) string { return filepath.Join(s.dir, name) }

// writable returns why the store cannot be changed, if it cannot.
func (s *Store) writable() error {
	switch {
	case s.closed.Load():
		return ErrClosed
	case s.opts.ReadOnly:
		return ErrReadOnly
	}
	return nil
}
