package archive

import (
	"archive/tar"
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"path"
	"path/filepath"
	"time"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zip"
	"github.com/klauspost/compress/zstd"

	"github.com/uokit/uokit/serial/internal/savedir"
	"github.com/uokit/uokit/serial/store"
)

const (
	// topFolder holds the files of an archive. It is not "save", so that
	// unpacking one in a shard's folder overwrites nothing.
	topFolder = "uokit-save"
	// sumsName is an archive's last entry, in the format of sha256sum.
	sumsName = "SHA256SUMS"
	// entryMode keeps the password hashes in a save from other users.
	entryMode = 0o640
)

// WriteFile writes an archive of the store's latest commit to a file, while
// commits go on. The file's extension picks the format if it names one, and
// o.Format otherwise. The entries are dated now.
//
// The file appears, or replaces an older one, only once it has been read back
// and is durable. It may not be in a save folder, where the next boot would
// restore it.
func WriteFile(ctx context.Context, s *store.Store, file string, now time.Time, o Options) error {
	o = o.withDefaults()
	err := checkTarget(o.FS, file)
	if err == nil {
		err = writeFile(&meter{ctx: ctx, report: o.Progress}, s, file, now, o)
	}
	if err != nil {
		return fmt.Errorf("write %s: %w", file, err)
	}
	return nil
}

func checkTarget(fsys store.FS, file string) error {
	entries, err := fsys.ReadDir(filepath.Dir(file))
	if err != nil {
		return err
	}
	if savedir.Has(entries, savedir.Head) && savedir.Has(entries, savedir.Lock) {
		return errors.New("that is a save folder, where the next boot would restore the archive; choose another")
	}
	for _, e := range entries {
		if e.Name() == filepath.Base(file) && !e.Type().IsRegular() {
			return errors.New("that name is taken by a folder, a link or a device; choose another")
		}
	}
	return nil
}

func writeFile(m *meter, s *store.Store, file string, date time.Time, o Options) error {
	format, ok := formatByName(file)
	if !ok {
		format = o.Format
	}
	img, err := s.Image()
	if err != nil {
		return err
	}
	defer img.Close()
	for _, f := range img.Files {
		m.total += 2 * f.Content.Size() // to write, and about as much to read back
	}
	d := disk{o.FS}
	err = d.publish(file, func(temporary string) error {
		// Readers pass over some bytes of each format, so compare the file too.
		written, read := crc32.NewIEEE(), crc32.NewIEEE()
		err := d.create(temporary, func(w io.Writer) error { return pack(m, io.MultiWriter(w, written), format, img, date) })
		if err != nil {
			return err
		}
		err = d.read(temporary, func(src *io.SectionReader) error {
			_, err := io.Copy(read, src)
			return err
		})
		if err != nil {
			return err
		}
		if read.Sum32() != written.Sum32() {
			return badArchive("it does not read back as it was written")
		}
		return d.verify(m, temporary, o.MaxBytes)
	})
	if err == nil {
		m.finish()
	}
	return err
}

// pack writes the image and its checksums to w.
func pack(m *meter, w io.Writer, format Format, img *store.Image, date time.Time) error {
	p, err := newPacker(w, format, date)
	if err != nil {
		return err
	}
	var sums []byte
	for _, f := range img.Files {
		hash := sha256.New()
		if err := p.add(f.Name, f.Content.Size(), io.TeeReader(m.watch(f.Content), hash)); err != nil {
			return err
		}
		sums = appendSum(sums, f.Name, hash.Sum(nil))
	}
	if err := p.add(sumsName, int64(len(sums)), bytes.NewReader(sums)); err != nil {
		return err
	}
	for _, layer := range p.layers {
		if err := layer.Close(); err != nil {
			return err
		}
	}
	return nil
}

func appendSum(sums []byte, name string, sum []byte) []byte {
	return fmt.Appendf(sums, "%x  %s\n", sum, name)
}

// packer writes entries in some format. None of its layers has goroutines, so
// it can be dropped after an error.
type packer struct {
	begin  func(name string, size int64) (io.Writer, error)
	layers []io.Closer // in the order in which to close them
}

func newPacker(w io.Writer, format Format, date time.Time) (packer, error) {
	var layers []io.Closer
	switch format {
	case Zip:
		zw := zip.NewWriter(w)
		return packer{layers: []io.Closer{zw}, begin: func(name string, _ int64) (io.Writer, error) {
			header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: date}
			header.SetMode(entryMode)
			return zw.CreateHeader(header)
		}}, nil
	case TarZstd:
		zw, err := zstd.NewWriter(w, zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(1<<20))
		if err != nil {
			return packer{}, err
		}
		w, layers = zw, []io.Closer{zw}
	case TarGzip:
		zw := gzip.NewWriter(w)
		zw.ModTime = date
		w, layers = zw, []io.Closer{zw}
	case Tar:
	default:
		return packer{}, unknownFormat(format.String())
	}
	tw := tar.NewWriter(w)
	return packer{layers: append([]io.Closer{tw}, layers...), begin: func(name string, size int64) (io.Writer, error) {
		return tw, tw.WriteHeader(&tar.Header{Typeflag: tar.TypeReg, Name: name, Size: size, Mode: entryMode, ModTime: date})
	}}, nil
}

func (p packer) add(name string, size int64, r io.Reader) error {
	w, err := p.begin(path.Join(topFolder, name), size)
	if err != nil {
		return err
	}
	_, err = io.CopyN(w, r, size)
	return err
}

// verify reads an archive that this package wrote, and holds it to its checksums.
func (d disk) verify(m *meter, file string, maxBytes int64) error {
	const maxSums = 1 << 20
	var want, got []byte
	err := d.read(file, func(src *io.SectionReader) error {
		return walk(m.watch(src), maxBytes, func(name string, r io.Reader) (err error) {
			if name = path.Base(name); name == sumsName {
				want, err = io.ReadAll(io.LimitReader(r, maxSums))
				return err
			}
			hash := sha256.New()
			_, err = io.Copy(hash, r)
			got = appendSum(got, name, hash.Sum(nil))
			return err
		})
	})
	if err == nil && (len(want) == 0 || !bytes.Equal(got, want)) {
		return badArchive("its files do not match its %s", sumsName)
	}
	return err
}
