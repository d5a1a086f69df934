package archive

import (
	"archive/tar"
	"bufio"
	"compress/bzip2"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zip"
	"github.com/klauspost/compress/zstd"

	"github.com/uokit/uokit/serial/internal/savedir"
)

// ErrBadArchive is matched by the error for a file that is not an archive, is
// corrupt, does not hold exactly one save, or has an entry that is refused. A
// sound archive of a damaged save gives a [store.DamageError] instead.
var ErrBadArchive = errors.New("unusable archive")

func badArchive(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrBadArchive, fmt.Sprintf(format, args...))
}

// unpackIt is the cure for an archive that may be sound, and that this package cannot read.
const unpackIt = "unpack it, and restore the folder that holds the file head"

const (
	maxEntries = 10_000
	maxName    = 4096
	maxWindow  = 2 << 30 // the most that the zstd tool writes; only the part that is used takes memory
)

// walker reads one archive within the limits.
type walker struct {
	src      *io.SectionReader
	visit    func(name string, r io.Reader) error
	maxBytes int64
	left     int64 // of maxBytes
	entries  int
	// blameless is an error that is not the archive's fault: the disk's, or visit's own.
	blameless error
}

// walk calls visit with each regular file in an archive, by its cleaned name,
// and reads the archive to its end.
func walk(src *io.SectionReader, maxBytes int64, visit func(name string, r io.Reader) error) error {
	w := &walker{src: src, visit: visit, maxBytes: maxBytes, left: maxBytes}
	err := w.run()
	switch {
	case w.blameless != nil:
		return w.blameless
	case err == nil || errors.Is(err, ErrBadArchive):
		return err
	case errors.Is(err, zstd.ErrWindowSizeExceeded) || errors.Is(err, zstd.ErrDecoderSizeExceeded):
		return badArchive("its zstd window is larger than %d bytes; %s", int64(maxWindow), unpackIt)
	case errors.Is(err, zstd.ErrUnknownDictionary):
		return badArchive("it was compressed with a dictionary; %s", unpackIt)
	}
	return fmt.Errorf("%w: it is cut short or corrupt: %w", ErrBadArchive, err)
}

// ReadAt reads the archive's file.
func (w *walker) ReadAt(p []byte, off int64) (int, error) {
	n, err := w.src.ReadAt(p, off)
	if err != nil && !errors.Is(err, io.EOF) {
		w.blameless = err
	}
	return n, err
}

func sniff(r io.ReaderAt) (format Format, ok bool, err error) {
	start := make([]byte, sniffSize)
	n, err := r.ReadAt(start, 0)
	if err != nil && !errors.Is(err, io.EOF) {
		return 0, false, err
	}
	format, ok = formatByContent(start[:n])
	return format, ok, nil
}

func (w *walker) run() error {
	format, ok, err := sniff(w)
	if err != nil {
		return err
	}
	if !ok {
		return badArchive("it is not a tar.zst, tar.gz, zip or tar file; if it is an archive of another sort, %s", unpackIt)
	}
	var r io.Reader = bufio.NewReaderSize(io.NewSectionReader(w, 0, w.src.Size()), bufferSize)
	switch format {
	case Zip:
		return w.zip()
	case TarZstd:
		zr, err := zstd.NewReader(r, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow), zstd.WithDecoderMaxMemory(maxWindow))
		if err != nil {
			return err
		}
		defer zr.Close()
		r = zr
	case TarGzip:
		if r, err = gzip.NewReader(r); err != nil {
			return err
		}
	}
	// Headers and padding can expand too, so the stream has a limit of its own.
	return w.tar(&io.LimitedReader{R: r, N: w.maxBytes})
}

func (w *walker) tar(stream *io.LimitedReader) error {
	err := w.tarEntries(tar.NewReader(stream))
	if err == nil {
		_, err = io.Copy(io.Discard, stream) // the compressor's checksum is at the very end
	}
	if stream.N <= 0 {
		return w.tooLarge()
	}
	return err
}

func (w *walker) tarEntries(tr *tar.Reader) error {
	for {
		h, err := tr.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		mode := fs.ModeIrregular
		switch h.Typeflag {
		case tar.TypeReg, tar.TypeGNUSparse:
			mode = 0
		case tar.TypeDir:
			mode = fs.ModeDir
		case tar.TypeXGlobalHeader: // a comment, whose name means nothing
			h.Name, mode = ".", fs.ModeDir
		}
		if err := w.entry(h.Name, mode, uint64(h.Size), tr); err != nil {
			return err
		}
	}
}

func (w *walker) zip() error {
	zr, err := zip.NewReader(w, w.src.Size())
	if err != nil {
		return err
	}
	const encrypted, methodBzip2 = 1 << 0, 12
	zr.RegisterDecompressor(methodBzip2, func(r io.Reader) io.ReadCloser { return io.NopCloser(bzip2.NewReader(r)) })
	zr.RegisterDecompressor(zstd.ZipMethodWinZip, zstd.ZipDecompressor())
	for _, f := range zr.File {
		if f.Flags&encrypted != 0 {
			return badArchive("it is protected by a password; %s", unpackIt)
		}
		r, err := f.Open() // it fails on reading more than the stated size
		if errors.Is(err, zip.ErrAlgorithm) {
			return badArchive("it is compressed by method %d, which is not deflate, bzip2 or zstd; %s", f.Method, unpackIt)
		} else if err != nil {
			return err
		}
		mode := f.Mode().Type()
		if strings.HasSuffix(f.Name, `\`) {
			mode |= fs.ModeDir
		}
		if err := errors.Join(w.entry(f.Name, mode, f.UncompressedSize64, r), r.Close()); err != nil {
			return err
		}
	}
	return nil
}

func (w *walker) tooLarge() error {
	return badArchive("it expands past the limit of %d bytes", w.maxBytes)
}

func (w *walker) entry(name string, mode fs.FileMode, size uint64, r io.Reader) error {
	name = strings.ReplaceAll(name, `\`, "/") // as some Windows tools write it
	w.entries++
	switch {
	case w.entries > maxEntries:
		return badArchive("it has more than %d entries", maxEntries)
	case len(name) > maxName:
		return badArchive("an entry's name is longer than %d bytes", maxName)
	case escapes(name):
		return badArchive("the entry %q leads out of the folder", name)
	case mode == fs.ModeDir:
		return nil
	case mode != 0:
		return badArchive("the entry %q is a link or a special file", name)
	case size > uint64(max(w.left, 0)):
		return w.tooLarge()
	}
	w.left -= int64(size)
	content := &errorTrap{r: r}
	if err := w.visit(path.Clean(name), content); err != nil {
		if content.err == nil {
			w.blameless = err
		}
		return err
	}
	_, err := io.Copy(io.Discard, content)
	return err
}

// escapes reports whether a name could lead out of a folder on any system.
func escapes(name string) bool {
	drive := len(name) >= 2 && name[1] == ':'
	return drive || strings.HasPrefix(name, "/") || slices.Contains(strings.Split(name, "/"), "..")
}

// errorTrap remembers that its reader failed.
type errorTrap struct {
	r   io.Reader
	err error
}

func (t *errorTrap) Read(p []byte) (int, error) {
	n, err := t.r.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		t.err = err
	}
	return n, err
}

// extract writes the save in an archive to dir.
func (d disk) extract(m *meter, src *io.SectionReader, dir string, maxBytes int64) error {
	return eachSaveFile(m, src, maxBytes, func(name string, r io.Reader) error { return d.createFrom(filepath.Join(dir, name), r) })
}

// eachSaveFile gives create the files of the save in an archive. It gives none until the
// whole archive has passed, and then only under the names that a save has.
func eachSaveFile(m *meter, src *io.SectionReader, maxBytes int64, create func(name string, r io.Reader) error) error {
	m.total = 2 * src.Size()
	root, err := findSave(m.watch(src), maxBytes)
	if err != nil {
		return err
	}
	return walk(m.watch(src), maxBytes, func(name string, r io.Reader) error {
		base := path.Base(name)
		if path.Dir(name) != root || !savedir.IsSaveFile(base) {
			return nil
		}
		err := create(base, r)
		if errors.Is(err, fs.ErrExist) {
			return badArchive("it holds %q twice", name)
		}
		return err
	})
}

// findSave returns the folder of the save that lies least deep in an archive.
func findSave(src *io.SectionReader, maxBytes int64) (string, error) {
	var roots []string
	least := maxName
	err := walk(src, maxBytes, func(name string, _ io.Reader) error {
		if depth := strings.Count(name, "/"); path.Base(name) == savedir.Head && depth <= least {
			if depth < least {
				least, roots = depth, nil
			}
			roots = append(roots, path.Dir(name))
		}
		return nil
	})
	roots = slices.Compact(roots)
	switch {
	case err != nil:
		return "", err
	case len(roots) == 0:
		return "", badArchive("it holds no save, for no file in it is named %q", savedir.Head)
	case len(roots) > 1:
		return "", badArchive("it holds several saves, such as %q and %q; unpack it and restore one", roots[0], roots[1])
	}
	return roots[0], nil
}
