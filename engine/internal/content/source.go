package content

import (
	"errors"
	"hash/maphash"
	"io/fs"
	"path"
	"strings"

	"github.com/uokit/uokit/timer"
)

// A source is the files of one plugin, or the owner's. A later source wins over an earlier one.
type source struct {
	plugin timer.Tag
	owners bool
	yields bool // its IDs and aliases give way to anyone else's
	files  []file
	sum    uint64 // of their names and their bytes
}

type file struct {
	name string // as mistakes give it
	data []byte
}

// A reading gathers the files of a source.
type reading struct {
	source
	fsys       fs.FS
	label      string
	seen, size int
	mistakes   *mistakes
}

// readSource reads the TOML files at any depth, in the order of their names. A folder that is not there has none.
func readSource(fsys fs.FS, label string, m *mistakes) *source {
	r := &reading{fsys: fsys, label: label, mistakes: m}
	if fsys != nil {
		r.folder(".", 0)
	}
	var h maphash.Hash
	h.SetSeed(cache.seed)
	for _, f := range r.files {
		maphash.WriteComparable(&h, f.name)
		maphash.WriteComparable(&h, maphash.Bytes(cache.seed, f.data))
	}
	r.sum = h.Sum64()
	return &r.source
}

func (r *reading) refuse(name, format string, args ...any) {
	r.mistakes.add(path.Join(r.label, name), 0, format, args...)
}

func (r *reading) fail(name string, err error) {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	r.refuse(name, "%v", err)
}

// folder reports whether to go on. It follows links, whose circles the limit on depth ends.
func (r *reading) folder(dir string, depth int) bool {
	if depth > maxFolders {
		r.refuse(dir, "folders are more than %d deep", maxFolders)
		return false
	}
	entries, err := fs.ReadDir(r.fsys, dir)
	if err != nil && (depth > 0 || !errors.Is(err, fs.ErrNotExist)) {
		r.fail(dir, err)
	}
	for _, e := range entries {
		if strings.HasPrefix(e.Name(), ".") { // as editors, git and macOS leave them
			continue
		}
		if r.seen++; r.seen > maxFiles {
			r.refuse(".", "it has more than %d files", maxFiles)
			return false
		}
		if !r.entry(path.Join(dir, e.Name()), depth) {
			return false
		}
	}
	return true
}

func (r *reading) entry(name string, depth int) bool {
	lower := strings.ToLower(name)
	info, err := fs.Stat(r.fsys, name)
	switch {
	case err == nil && info.IsDir():
		return r.folder(name, depth+1)
	case strings.HasSuffix(lower, ".toml.txt"):
		r.refuse(name, "an editor has added .txt to its name: take that off, or move the file away")
	case !strings.HasSuffix(lower, ".toml"):
	case err != nil:
		r.fail(name, err)
	case !info.Mode().IsRegular():
		r.refuse(name, "it is no plain file")
	case info.Size() > maxFileSize:
		r.refuse(name, "it is larger than %d MiB: split it", maxFileSize>>20)
	case r.size+int(info.Size()) > maxFolderSize:
		r.refuse(".", "its files are larger than %d MiB in all", maxFolderSize>>20)
		return false
	default:
		data, err := fs.ReadFile(r.fsys, name)
		if err != nil {
			r.fail(name, err)
		}
		r.files, r.size = append(r.files, file{path.Join(r.label, name), data}), r.size+len(data)
	}
	return true
}
