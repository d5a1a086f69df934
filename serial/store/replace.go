package store

import (
	"crypto/sha256"
	"fmt"

	"github.com/klauspost/compress/zstd"

	"github.com/uokit/uokit/serial/internal/savedir"
)

// Replace is like [Store.Commit], but the batch's puts become all that the store
// holds. It writes them to a new file and reads none of the old ones, so it mends a
// store whose files, or whose whole folder, have been damaged or removed.
func (s *Store) Replace(b *Batch) error {
	s.compacting.Lock()
	defer s.compacting.Unlock()
	s.writing.Lock()
	defer s.writing.Unlock()
	if err := s.writable(); err != nil {
		return err
	}
	if err := s.replace(b); err != nil {
		return fmt.Errorf("write %s anew: %w", s.dir, err)
	}
	return nil
}

func (s *Store) replace(b *Batch) error {
	if b.err != nil {
		return b.err
	}
	if err := s.remakeFolder(); err != nil {
		return err
	}
	// The head reserves the number first, or a crash would leave it looking older than the snapshot.
	number := s.takeNumber()
	if err := s.publish(s.state); err != nil {
		return err
	}
	old := s.state
	snap, err := s.createSegment(savedir.Snapshot, number)
	if err == nil {
		st := state{revision: old.revision + 1, clock: b.Clock}
		if st.fingerprint, err = writeWhole(&snap, b, old.fingerprint); err == nil {
			st.files = []segment{snap}
			err = s.publish(st)
		}
	}
	if err == nil {
		old.release()
	} else if snap.file.release(); !s.doubtful {
		_ = s.opts.FS.Remove(s.path(savedir.DataName(savedir.Snapshot, number))) // since tidy can fail on a damaged log
	}
	s.untidy = true
	s.tryTidy()
	return err
}

func (s *Store) remakeFolder() error {
	if err := savedir.MkdirAll(s.opts.FS, s.dir); err != nil {
		return err
	}
	entries, err := s.opts.FS.ReadDir(s.dir)
	if err != nil {
		return err
	}
	return s.keepLock(entries)
}

// writeWhole writes a batch's puts as a snapshot, and returns the fingerprint that follows.
func writeWhole(snap *segment, b *Batch, fingerprint [16]byte) ([16]byte, error) {
	w, digest := runWriter{level: zstd.SpeedDefault}, sha256.New()
	digest.Write(fingerprint[:])
	digest.Write(snap.header()) // so that it differs from a commit of the same batch
	w.begin(snap, digest)
	err := b.each(func(e *entry) error {
		if !e.put {
			return nil
		}
		return w.add(e)
	})
	if err == nil {
		err = w.end()
	}
	return [16]byte(digest.Sum(nil)), err
}
