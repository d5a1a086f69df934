// Package memfs has a file in memory, for reading a save that is not on a disk.
package memfs

import (
	"bytes"
	"io/fs"
	"time"
)

// A File has the methods of a store's file, and is its own [fs.FileInfo]. The zero value is empty.
type File struct {
	name string
	data []byte
}

// NewFile returns a file that holds data.
func NewFile(name string, data []byte) *File { return &File{name, data} }

// ReadAt implements [io.ReaderAt].
func (f *File) ReadAt(p []byte, off int64) (int, error) {
	return bytes.NewReader(f.data).ReadAt(p, off)
}

// WriteAt implements [io.WriterAt].
func (f *File) WriteAt(p []byte, off int64) (int, error) {
	_ = f.Truncate(max(f.Size(), off+int64(len(p))))
	return copy(f.data[off:], p), nil
}

// Truncate changes the file's size.
func (f *File) Truncate(size int64) error {
	f.data = append(f.data, make([]byte, max(0, size-f.Size()))...)[:size]
	return nil
}

// Stat returns the file itself.
func (f *File) Stat() (fs.FileInfo, error) { return f, nil }

// Sync does nothing.
func (*File) Sync() error { return nil }

// Close does nothing.
func (*File) Close() error { return nil }

// Name implements [fs.FileInfo].
func (f *File) Name() string { return f.name }

// Size implements [fs.FileInfo].
func (f *File) Size() int64 { return int64(len(f.data)) }

// Mode implements [fs.FileInfo].
func (*File) Mode() fs.FileMode { return 0o400 }

// ModTime implements [fs.FileInfo].
func (*File) ModTime() time.Time { return time.Time{} }

// IsDir implements [fs.FileInfo].
func (*File) IsDir() bool { return false }

// Sys implements [fs.FileInfo].
func (*File) Sys() any { return nil }
