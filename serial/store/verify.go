package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/uokit/uokit/serial/internal/savedir"
)

// Verify checks that the folder would open at the latest commit. It reads every
// committed byte by its file's name, so it also finds a file that has been removed
// or replaced under the store. Commits go on meanwhile. A store that fails it can
// be written anew with [Store.Replace].
func (s *Store) Verify() error {
	files, err := s.reopen()
	defer releaseAll(files)
	for i := 0; err == nil && i < len(files); i++ {
		_, err = files[i].verify()
	}
	if err != nil {
		return fmt.Errorf("verify %s: %w", s.dir, err)
	}
	return nil
}

// reopen opens the files of the latest commit by their names, while nothing changes them.
func (s *Store) reopen() ([]segment, error) {
	s.writing.Lock()
	defer s.writing.Unlock()
	if err := s.writable(); err != nil {
		return nil, err
	}
	head, err := s.readHead()
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, missing(s.path(savedir.Head))
	case err != nil:
		return nil, err
	case !s.doubtful && !bytes.Equal(head, s.state.encode()):
		return nil, damaged(s.path(savedir.Head), 0, "the file is not the one that was committed")
	}
	files := slices.Clone(s.state.files)
	for i := range files {
		files[i].file = nil
	}
	return files, s.openFiles(files, os.O_RDONLY)
}

// checkNames fails if a file of the store has left the folder. Writing to its open
// handle would still succeed.
func (s *Store) checkNames() error {
	entries, err := s.opts.FS.ReadDir(s.dir)
	if errors.Is(err, fs.ErrNotExist) {
		return missing(s.path(savedir.Head))
	} else if err != nil {
		return err
	}
	for _, seg := range s.state.files {
		if !savedir.Has(entries, seg.name()) {
			return missing(seg.file.path)
		}
	}
	return s.keepLock(entries)
}

// keepLock locks the folder again if its lock has been removed.
func (s *Store) keepLock(entries []fs.DirEntry) error {
	if savedir.Has(entries, savedir.Lock) {
		return nil
	}
	lock, err := s.opts.FS.Lock(s.path(savedir.Lock))
	if err != nil {
		return err
	}
	_ = s.lock.Close() // it guards nothing now
	s.lock = lock
	return nil
}
