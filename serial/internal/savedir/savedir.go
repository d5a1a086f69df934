// Package savedir holds what the store and its backups must agree on: the
// names in a save folder, and how a folder is made durable.
package savedir

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// The fixed names in a save folder.
const (
	Head     = "head"        // lists the files of the latest commit
	NextHead = "head.tmp"    // a head that is being written
	Lock     = "lock"        // locked by the one process that may write
	Staging  = "restore.tmp" // a folder: a restore that has not been decided
	Incoming = "restore.new" // a folder: a restore that must be finished
)

// Kind tells the two sorts of data file apart. The values are stored.
type Kind uint8

// The sorts of data file.
const (
	Snapshot Kind = 1
	Log      Kind = 2
)

// DataName returns the name of a data file.
func DataName(kind Kind, number uint64) string {
	if kind == Snapshot {
		return fmt.Sprintf("%08d.snap", number)
	}
	return fmt.Sprintf("%08d.changes", number)
}

// ParseDataName is the inverse of DataName.
func ParseDataName(name string) (kind Kind, number uint64, ok bool) {
	digits, _, _ := strings.Cut(name, ".")
	number, err := strconv.ParseUint(digits, 10, 64)
	if err != nil {
		return 0, 0, false
	}
	for _, kind := range [...]Kind{Snapshot, Log} {
		if name == DataName(kind, number) {
			return kind, number, true
		}
	}
	return 0, 0, false
}

// IsSaveFile reports whether a file of this name holds part of a save.
func IsSaveFile(name string) bool {
	_, _, data := ParseDataName(name)
	return data || name == Head
}

// IsClutter reports whether name is one that systems and tools leave in
// folders unasked.
func IsClutter(name string) bool {
	switch name {
	case "lost+found", "Thumbs.db", "desktop.ini", "__MACOSX":
		return true
	}
	return strings.HasPrefix(name, ".")
}

// Has reports whether a folder's entries include a name.
func Has(entries []fs.DirEntry, name string) bool {
	return slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == name })
}

// DirMaker is the part of a file system that MkdirAll needs.
type DirMaker interface {
	Mkdir(name string) error
	SyncDir(name string) error
}

// MkdirAll makes dir and its missing parents, durably.
func MkdirAll(fsys DirMaker, dir string) error {
	dir = filepath.Clean(dir)
	parent := filepath.Dir(dir)
	if parent == dir {
		return nil
	}
	err := fsys.Mkdir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		if err := MkdirAll(fsys, parent); err != nil {
			return err
		}
		err = fsys.Mkdir(dir)
	}
	if err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	if syncErr := fsys.SyncDir(parent); syncErr != nil && !errors.Is(syncErr, fs.ErrPermission) {
		return syncErr
	}
	// An attempt that was cut short may have left folders higher up unsynced.
	// Most belong to others, so a refusal there means nothing.
	for up := filepath.Dir(parent); up != parent; parent, up = up, filepath.Dir(up) {
		_ = fsys.SyncDir(up)
	}
	return nil
}
