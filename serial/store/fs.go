package store

import (
	"io"
	"io/fs"
	"os"
)

// FS is the file system under a store. [OSFS] is the real one, and package
// storetest has one in memory. Names are paths as in package os, and so are the
// errors: they match [fs.ErrNotExist] and [fs.ErrExist] where those apply. An FS
// must be safe for concurrent use.
//
// Neither FS nor [File] will gain a method: a new ability would be an optional interface.
type FS interface {
	// OpenFile opens a file. The flag is os.O_RDONLY, os.O_RDWR, or
	// os.O_RDWR|os.O_CREATE|os.O_EXCL.
	OpenFile(name string, flag int) (File, error)
	// ReadDir lists a folder, sorted by name.
	ReadDir(name string) ([]fs.DirEntry, error)
	// Mkdir makes one folder.
	Mkdir(name string) error
	// Rename renames a file or folder within its folder, in one step. It
	// replaces a file that has the new name.
	Rename(oldName, newName string) error
	// Link gives a file a second name. It may always fail: callers then copy.
	Link(oldName, newName string) error
	// Remove removes a file or an empty folder. It may refuse an open file.
	Remove(name string) error
	// SyncDir makes the names in a folder durable.
	SyncDir(name string) error
	// Lock locks the named file, creating it if need be, until the result is
	// closed or the process ends. If the lock is taken, it returns an error that
	// matches [ErrLocked] at once.
	Lock(name string) (io.Closer, error)
}

// SpaceTeller is an [FS] that knows how much room it has. Backups then leave room for saving.
type SpaceTeller interface {
	// FreeSpace returns the bytes that can still be written in a folder.
	FreeSpace(dir string) (uint64, error)
}

// File is an open file of an [FS]. Its methods are those of [os.File].
type File interface {
	io.ReaderAt
	io.WriterAt
	io.Closer
	Stat() (fs.FileInfo, error)
	Truncate(size int64) error
	Sync() error
}

// OSFS is the operating system's [FS]. What it creates is closed to users
// outside the owner's group.
type OSFS struct{}

var (
	_ FS          = OSFS{}
	_ SpaceTeller = OSFS{}
)

const (
	fileMode = 0o640
	dirMode  = 0o750

	createNew = os.O_RDWR | os.O_CREATE | os.O_EXCL
)

// OpenFile implements [FS].
func (OSFS) OpenFile(name string, flag int) (File, error) {
	f, err := openFile(name, flag)
	if err != nil {
		return nil, err
	}
	return f, nil
}

// ReadDir implements [FS].
func (OSFS) ReadDir(name string) ([]fs.DirEntry, error) { return os.ReadDir(name) }

// Mkdir implements [FS].
func (OSFS) Mkdir(name string) error { return os.Mkdir(name, dirMode) }

// Rename implements [FS].
func (OSFS) Rename(oldName, newName string) error { return rename(oldName, newName) }

// Link implements [FS].
func (OSFS) Link(oldName, newName string) error { return os.Link(oldName, newName) }

// Remove implements [FS].
func (OSFS) Remove(name string) error { return os.Remove(name) }

// SyncDir implements [FS].
func (OSFS) SyncDir(name string) error { return syncDir(name) }

// FreeSpace implements [SpaceTeller].
func (OSFS) FreeSpace(dir string) (uint64, error) { return freeSpace(dir) }

// Lock implements [FS].
func (OSFS) Lock(name string) (io.Closer, error) {
	f, err := os.OpenFile(name, os.O_RDWR|os.O_CREATE, fileMode)
	if err != nil {
		return nil, err
	}
	if err := lock(f); err != nil {
		_ = f.Close()
		return nil, &fs.PathError{Op: "lock", Path: name, Err: err}
	}
	return heldLock{f}, nil
}

type heldLock struct{ file *os.File }

// Close unlocks first, because closing alone may release the lock late: on
// Windows at the system's leisure, on Unix once a forked child has exec'd.
func (l heldLock) Close() error {
	_ = unlock(l.file)
	return l.file.Close()
}
