package archive

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"

	"github.com/uokit/uokit/serial/internal/memfs"
	"github.com/uokit/uokit/serial/store"
)

// Open opens a backup as a read-only store, having checked every byte of it. The
// path is as for [Backups.Restore]. An archive is unpacked in memory.
func (b *Backups) Open(ctx context.Context, path string) (*store.Store, error) {
	spare, err := b.spare(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("read %s: %w", path, err)
	}
	return store.Open(spare.Dir, store.Options{FS: spare.FS, Logger: b.opts.Logger, ReadOnly: true})
}

// spare returns the files of a backup, which may be damaged.
func (b *Backups) spare(ctx context.Context, path string) (store.Spare, error) {
	if _, err := b.disk.ReadDir(path); err == nil {
		return store.Spare{Name: path, FS: b.opts.FS, Dir: path}, ctx.Err()
	}
	files := unpacked{}
	err := b.disk.read(path, func(src *io.SectionReader) error {
		return eachSaveFile(&meter{ctx: ctx}, src, b.opts.MaxBytes, func(name string, r io.Reader) error {
			if files[name] != nil {
				return fs.ErrExist
			}
			data, err := io.ReadAll(r)
			files[name] = memfs.NewFile(name, data)
			return err
		})
	})
	return store.Spare{Name: path, FS: files, Dir: path}, err
}

// unpacked is the one folder of an archive's save, as a file system that can only be read.
type unpacked map[string]*memfs.File

func (u unpacked) OpenFile(name string, _ int) (store.File, error) {
	if f := u[filepath.Base(name)]; f != nil {
		return f, nil
	}
	return nil, fs.ErrNotExist
}

func (u unpacked) ReadDir(string) (entries []fs.DirEntry, err error) {
	for _, name := range slices.Sorted(maps.Keys(u)) {
		entries = append(entries, fs.FileInfoToDirEntry(u[name]))
	}
	return entries, nil
}

func (unpacked) Mkdir(string) error             { return errors.ErrUnsupported }
func (unpacked) Rename(_, _ string) error       { return errors.ErrUnsupported }
func (unpacked) Link(_, _ string) error         { return errors.ErrUnsupported }
func (unpacked) Remove(string) error            { return errors.ErrUnsupported }
func (unpacked) SyncDir(string) error           { return errors.ErrUnsupported }
func (unpacked) Lock(string) (io.Closer, error) { return nil, errors.ErrUnsupported }
