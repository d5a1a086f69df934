package storetest

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/uokit/uokit/serial/store"
)

// FS is a [store.FS] in memory. The zero value is empty and ready for use.
// Relative paths start at its root. It is safe for concurrent use.
type FS struct {
	mu       sync.Mutex
	root     *node
	fault    Fault
	failures int
}

var _ store.FS = (*FS)(nil)

var (
	errIsDir    = errors.New("is a directory")
	errNotDir   = errors.New("not a directory")
	errNotEmpty = errors.New("directory not empty")
)

// node is a file or a folder.
type node struct {
	// A folder has names, of which synced is the durable version and pending
	// the changes since.
	names, synced map[string]*node
	pending       []change

	// A file has data, of which disk is the durable version and dirty the
	// ranges that the next sync will write.
	data, disk []byte
	dirty      []span
	locked     bool
}

// change is one step in a folder: each name gets its node, or goes if that is nil.
type change map[string]*node

type span struct{ from, to int }

func newDir() *node { return &node{names: map[string]*node{}, synced: map[string]*node{}} }

func (n *node) isDir() bool { return n.names != nil }

func (c change) applyTo(names map[string]*node) {
	for name, n := range c {
		if n == nil {
			delete(names, name)
		} else {
			names[name] = n
		}
	}
}

func (n *node) change(c change) {
	c.applyTo(n.names)
	n.pending = append(n.pending, c)
}

// place is where a path leads. Its node is nil if the name is free.
type place struct {
	dir, node *node
	name      string
}

func (f *FS) find(path string) (place, error) {
	if f.root == nil {
		f.root = newDir()
	}
	p := place{node: f.root}
	for name := range strings.SplitSeq(filepath.ToSlash(filepath.Clean(path[len(filepath.VolumeName(path)):])), "/") {
		switch {
		case name == "" || name == ".":
		case p.node == nil:
			return place{}, fs.ErrNotExist
		case !p.node.isDir():
			return place{}, errNotDir
		default:
			p = place{dir: p.node, node: p.node.names[name], name: name}
		}
	}
	return p, nil
}

func (f *FS) findExisting(path string) (place, error) {
	p, err := f.find(path)
	if err == nil && p.node == nil {
		err = fs.ErrNotExist
	}
	return p, err
}

func (f *FS) findDir(path string) (*node, error) {
	p, err := f.findExisting(path)
	if err == nil && !p.node.isDir() {
		err = errNotDir
	}
	return p.node, err
}

// add gives n a name that must be free.
func (f *FS) add(path string, n *node) error {
	p, err := f.find(path)
	if err != nil {
		return err
	}
	if p.node != nil {
		return fs.ErrExist
	}
	return f.attempt(Create, func() { p.dir.change(change{p.name: n}) })
}

// do runs one operation under the mutex, and names it in its error.
func (f *FS) do(op, path string, fn func() error) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if err := fn(); err != nil {
		return &fs.PathError{Op: op, Path: path, Err: err}
	}
	return nil
}

// OpenFile implements [store.FS].
func (f *FS) OpenFile(name string, flag int) (store.File, error) {
	h := &file{fs: f, path: name, writable: flag&os.O_RDWR != 0}
	err := f.do("open", name, func() error {
		if flag&os.O_CREATE != 0 {
			h.node = new(node)
			return f.add(name, h.node)
		}
		p, err := f.findExisting(name)
		if err == nil && p.node.isDir() {
			return errIsDir
		}
		h.node = p.node
		return err
	})
	if err != nil {
		return nil, err
	}
	return h, nil
}

// ReadDir implements [store.FS].
func (f *FS) ReadDir(name string) (entries []fs.DirEntry, err error) {
	err = f.do("readdir", name, func() error {
		dir, err := f.findDir(name)
		if err != nil {
			return err
		}
		for _, name := range slices.Sorted(maps.Keys(dir.names)) {
			entries = append(entries, fs.FileInfoToDirEntry(dir.names[name].info(name)))
		}
		return nil
	})
	return entries, err
}

// Mkdir implements [store.FS].
func (f *FS) Mkdir(name string) error {
	return f.do("mkdir", name, func() error { return f.add(name, newDir()) })
}

// Link implements [store.FS].
func (f *FS) Link(oldName, newName string) error {
	return f.do("link", newName, func() error {
		p, err := f.findExisting(oldName)
		if err != nil {
			return err
		}
		if p.node.isDir() {
			return errIsDir
		}
		return f.add(newName, p.node)
	})
}

// Rename implements [store.FS].
func (f *FS) Rename(oldName, newName string) error {
	return f.do("rename", oldName, func() error {
		from, err := f.findExisting(oldName)
		if err != nil {
			return err
		}
		to, err := f.find(newName)
		switch {
		case err != nil:
			return err
		case from.dir != to.dir:
			return errors.ErrUnsupported
		case to.node != nil && (to.node.isDir() || from.node.isDir()):
			return fs.ErrExist
		}
		c := change{from.name: nil}
		c[to.name] = from.node
		return f.attempt(Rename, func() { to.dir.change(c) })
	})
}

// Remove implements [store.FS].
func (f *FS) Remove(name string) error {
	return f.do("remove", name, func() error {
		p, err := f.findExisting(name)
		if err != nil {
			return err
		}
		if len(p.node.names) > 0 || p.dir == nil {
			return errNotEmpty
		}
		return f.attempt(Remove, func() { p.dir.change(change{p.name: nil}) })
	})
}

// SyncDir implements [store.FS].
func (f *FS) SyncDir(name string) error {
	return f.do("sync", name, func() error {
		dir, err := f.findDir(name)
		if err != nil {
			return err
		}
		return f.attempt(Sync, func() { dir.synced, dir.pending = maps.Clone(dir.names), nil })
	})
}

// Lock implements [store.FS].
func (f *FS) Lock(name string) (io.Closer, error) {
	h := &file{fs: f, path: name, holdsLock: true}
	err := f.do("lock", name, func() error {
		p, err := f.find(name)
		if err != nil {
			return err
		}
		if h.node = p.node; h.node == nil {
			h.node = new(node)
			if err := f.add(name, h.node); err != nil {
				return err
			}
		}
		if h.node.locked {
			return store.ErrLocked
		}
		h.node.locked = true
		return nil
	})
	if err != nil {
		return nil, err
	}
	return h, nil
}
