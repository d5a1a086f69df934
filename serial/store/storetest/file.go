package storetest

import (
	"io"
	"io/fs"
	"path/filepath"
	"time"
)

// file is an open node.
type file struct {
	fs        *FS
	node      *node
	path      string
	writable  bool
	holdsLock bool
	closed    bool
}

func (h *file) do(op string, writes bool, fn func(n *node) error) error {
	return h.fs.do(op, h.path, func() error {
		switch {
		case h.closed:
			return fs.ErrClosed
		case writes && !h.writable:
			return fs.ErrPermission
		}
		return fn(h.node)
	})
}

func (h *file) ReadAt(p []byte, off int64) (count int, err error) {
	err = h.do("read", false, func(n *node) error {
		if off < 0 {
			return fs.ErrInvalid
		}
		count = copy(p, n.data[min(off, int64(len(n.data))):])
		return nil
	})
	if err == nil && count < len(p) {
		err = io.EOF
	}
	return count, err
}

func (h *file) WriteAt(p []byte, off int64) (count int, err error) {
	err = h.do("write", true, func(n *node) error {
		failed := h.fs.strikes(Write)
		if !failed {
			count = len(p)
		} else if h.fs.fault.Tear {
			count = len(p) / 2
		}
		if count > 0 {
			written := span{int(off), int(off) + count}
			n.data = resize(n.data, max(len(n.data), written.to))
			copy(n.data[off:], p[:count])
			n.dirty = append(n.dirty, written)
		}
		if failed {
			return ErrInjected
		}
		return nil
	})
	return count, err
}

func (h *file) Truncate(size int64) error {
	return h.do("truncate", true, func(n *node) error {
		return h.fs.attempt(Write, func() {
			n.dirty = append(n.dirty, span{min(len(n.data), int(size)), int(size)})
			n.data = resize(n.data, int(size))
		})
	})
}

func (h *file) Sync() error {
	return h.do("sync", true, func(n *node) error {
		err := h.fs.attempt(Sync, func() {
			n.disk = resize(n.disk, len(n.data))
			for _, s := range n.dirty {
				s.copy(n.disk, n.data)
			}
		})
		n.dirty = nil // as in Linux, also after a failure
		return err
	})
}

func (h *file) Stat() (info fs.FileInfo, err error) {
	err = h.do("stat", false, func(n *node) error {
		info = n.info(filepath.Base(h.path))
		return nil
	})
	return info, err
}

func (h *file) Close() error {
	return h.do("close", false, func(n *node) error {
		h.closed = true
		if h.holdsLock {
			n.locked = false
		}
		return nil
	})
}

// resize cuts p, or extends it with zeros.
func resize(p []byte, size int) []byte {
	if size <= len(p) {
		return p[:size]
	}
	return append(p, make([]byte, size-len(p))...)
}

// copy copies as much of the span as both slices have.
func (s span) copy(dst, src []byte) {
	if to := min(s.to, len(dst), len(src)); s.from < to {
		copy(dst[s.from:to], src[s.from:to])
	}
}

type fileInfo struct {
	name string
	size int64
	mode fs.FileMode
}

func (n *node) info(name string) fileInfo {
	if n.isDir() {
		return fileInfo{name: name, mode: fs.ModeDir | 0o750}
	}
	return fileInfo{name: name, size: int64(len(n.data)), mode: 0o640}
}

func (i fileInfo) Name() string       { return i.name }
func (i fileInfo) Size() int64        { return i.size }
func (i fileInfo) Mode() fs.FileMode  { return i.mode }
func (i fileInfo) ModTime() time.Time { return time.Time{} }
func (i fileInfo) IsDir() bool        { return i.mode.IsDir() }
func (i fileInfo) Sys() any           { return nil }
