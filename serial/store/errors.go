package store

import (
	"errors"
	"fmt"
)

// Errors to test for with [errors.Is].
var (
	// ErrLocked means that another process, or another Store in this one, has
	// the folder open for writing.
	ErrLocked = errors.New("the save is in use; stop the program that has it open")
	// ErrNoStore means that a read-only Open found an absent or empty folder.
	ErrNoStore = errors.New("there is no save in this folder")
	// ErrRestoring means that a restore into the folder has begun and not
	// finished. Package archive finishes it.
	ErrRestoring = errors.New("a restore is unfinished; start the shard or restore again to finish it")
	// ErrNewerFormat is the cause of a [DamageError] for a save that a later
	// release wrote.
	ErrNewerFormat = errors.New("written in a newer format")
	// ErrReadOnly is returned by Commit and Compact on a read-only store.
	ErrReadOnly = errors.New("the save is open read-only")
	// ErrClosed is returned by a Store after Close.
	ErrClosed = errors.New("the save is closed")
)

// DamageError reports a file that is missing, or is not what was committed.
// [Salvage] reads what is left of such a store.
type DamageError struct {
	File   string // the file's path
	Offset int64  // where the first piece that is wrong begins
	Err    error  // what is wrong
}

func (e *DamageError) Error() string {
	if errors.Is(e.Err, ErrNewerFormat) {
		return fmt.Sprintf("cannot read %s at offset %d: %v; run the release that wrote it, or restore an older backup",
			e.File, e.Offset, e.Err)
	}
	return fmt.Sprintf("damaged save: %s at offset %d: %v", e.File, e.Offset, e.Err)
}

// Unwrap returns e.Err.
func (e *DamageError) Unwrap() error { return e.Err }

func damaged(file string, offset int64, format string, args ...any) error {
	return &DamageError{File: file, Offset: offset, Err: fmt.Errorf(format, args...)}
}

func missing(file string) error { return damaged(file, 0, "the file is missing") }

// IsDamage reports whether err is a [*DamageError], other than that of a newer format.
func IsDamage(err error) bool {
	_, ok := errors.AsType[*DamageError](err)
	return ok && !errors.Is(err, ErrNewerFormat)
}
