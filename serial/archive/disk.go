package archive

import (
	"bufio"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/uokit/uokit/serial/internal/savedir"
	"github.com/uokit/uokit/serial/store"
)

// unfinished ends the name of whatever is being made or removed.
const unfinished = ".tmp"

const bufferSize = 32 << 10

// disk adds durable, whole-file operations to a file system.
type disk struct{ store.FS }

// entries lists a folder. An absent one is empty.
func (d disk) entries(dir string) ([]fs.DirEntry, error) {
	entries, err := d.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return entries, err
}

func (d disk) folderSize(dir string) (size int64, err error) {
	entries, err := d.ReadDir(dir)
	for _, e := range entries {
		info, err := e.Info()
		if err != nil {
			return 0, err
		}
		size += info.Size()
	}
	return size, err
}

// read calls fn with the content of a file.
func (d disk) read(path string, fn func(*io.SectionReader) error) error {
	f, err := d.OpenFile(path, os.O_RDONLY)
	if err != nil {
		return err
	}
	defer func() { _ = f.Close() }()
	info, err := f.Stat()
	if err != nil {
		return err
	}
	return fn(io.NewSectionReader(f, 0, info.Size()))
}

// create makes a new file and syncs its content. It leaves none if it fails.
func (d disk) create(path string, fill func(io.Writer) error) error {
	f, err := d.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL)
	if err != nil {
		return err
	}
	w := bufio.NewWriterSize(io.NewOffsetWriter(f, 0), bufferSize)
	if err = fill(w); err == nil {
		err = w.Flush()
	}
	if err == nil {
		err = f.Sync()
	}
	if err = errors.Join(err, f.Close()); err != nil {
		_ = d.Remove(path)
	}
	return err
}

func (d disk) createFrom(path string, r io.Reader) error {
	return d.create(path, func(w io.Writer) error {
		_, err := io.Copy(w, r)
		return err
	})
}

func (d disk) copy(from, to string) error {
	return d.read(from, func(r *io.SectionReader) error { return d.createFrom(to, r) })
}

// copyImage writes the files of a store to dir. Those that twins names become links to those files.
func (d disk) copyImage(m *meter, img *store.Image, dir string, twins map[string]string) error {
	for _, f := range img.Files {
		if err := d.linkOrCopy(twins[f.Name], filepath.Join(dir, f.Name), m.watch(f.Content)); err != nil {
			return err
		}
	}
	return nil
}

// stat returns nil for a file that cannot be opened.
func (d disk) stat(path string) fs.FileInfo {
	f, err := d.OpenFile(path, os.O_RDONLY)
	if err != nil {
		return nil
	}
	defer func() { _ = f.Close() }()
	info, _ := f.Stat()
	return info
}

// linkOrCopy makes to a link to from, if that is not empty and links work, and
// otherwise a new file with the same content.
func (d disk) linkOrCopy(from, to string, content io.Reader) error {
	if from != "" {
		if d.Link(from, to) == nil {
			return nil
		}
		// Over a network, a link can be made and yet be reported as failed.
		if err := d.removeAll(to); err != nil {
			return err
		}
	}
	return d.createFrom(to, content)
}

// removeAll removes a file, or a folder of files, if it exists. It goes no
// deeper, since nothing that this package makes does.
func (d disk) removeAll(path string) error {
	err := d.Remove(path)
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	entries, listErr := d.ReadDir(path)
	if listErr != nil {
		return err
	}
	for _, e := range entries {
		if err := d.Remove(filepath.Join(path, e.Name())); err != nil {
			return err
		}
	}
	return d.Remove(path)
}

// sweep makes the names in dir durable, and then removes what an interrupted
// run left there. In the other order, a power cut could bring back the proper
// name of a folder that has been emptied.
func (d disk) sweep(dir string) error {
	entries, err := d.entries(dir)
	if err != nil || len(entries) == 0 {
		return err
	}
	if err := d.SyncDir(dir); err != nil {
		return err
	}
	for _, e := range entries {
		if strings.HasSuffix(e.Name(), unfinished) {
			if err := d.removeAll(filepath.Join(dir, e.Name())); err != nil {
				return err
			}
		}
	}
	return nil
}

// publish has build make a file or folder under a temporary name, and then
// renames it, so that path is complete or absent after a crash.
func (d disk) publish(path string, build func(temporary string) error) error {
	temporary := path + unfinished
	if err := d.Remove(temporary); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	err := build(temporary)
	if err == nil {
		err = d.Rename(temporary, path)
	}
	if err != nil {
		_ = d.removeAll(temporary)
		return err
	}
	return d.SyncDir(filepath.Dir(path))
}

// publishStamped makes a folder in parent, named for the first free second from
// now on, and has fill put the files in it.
func (d disk) publishStamped(parent string, now time.Time, fill func(dir string) error) (string, time.Time, error) {
	if err := savedir.MkdirAll(d, parent); err != nil {
		return "", now, err
	}
	if err := d.sweep(parent); err != nil {
		return "", now, err
	}
	entries, err := d.entries(parent)
	if err != nil {
		return "", now, err
	}
	for now = now.Truncate(time.Second); savedir.Has(entries, now.UTC().Format(stampLayout)); {
		now = now.Add(time.Second)
	}
	path := filepath.Join(parent, now.UTC().Format(stampLayout))
	return path, now, d.publish(path, func(dir string) error { return d.makeFolder(dir, fill) })
}

// makeFolder makes a folder, has fill put the files in it, and syncs it.
func (d disk) makeFolder(dir string, fill func(dir string) error) error {
	if err := d.Mkdir(dir); err != nil {
		return err
	}
	if err := fill(dir); err != nil {
		return err
	}
	return d.SyncDir(dir)
}
