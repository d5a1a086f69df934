package archive_test

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"io/fs"
	"log/slog"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/uokit/uokit/serial/archive"
	"github.com/uokit/uokit/serial/internal/savetest"
	"github.com/uokit/uokit/serial/store"
	"github.com/uokit/uokit/serial/store/storetest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func formats() []archive.Format {
	return []archive.Format{archive.TarZstd, archive.TarGzip, archive.Zip, archive.Tar}
}

// at parses a time in 2030, in a zone whose hours do not begin with those of UTC.
func at(text string) time.Time {
	t, err := time.ParseInLocation("2006 01-02 15:04", "2030 "+text, time.FixedZone("", 5*3600+1800))
	check(err)
	return t
}

// shard is a save and its backups.
type shard struct {
	*archive.Backups
	t     *testing.T
	opts  archive.Options
	root  string
	save  string
	store *store.Store // nil while closed
	state savetest.State
}

// shardAt takes up the folder at root, and leaves its store closed.
func shardAt(t *testing.T, root string, o archive.Options) *shard {
	o.Logger = slog.New(slog.DiscardHandler)
	sh := &shard{t: t, opts: o, root: root, save: filepath.Join(root, "save")}
	sh.Backups = archive.New(sh.path("backups"), o)
	t.Cleanup(sh.close)
	return sh
}

// newShard returns an open shard with a snapshot and a log: in memory, or in a
// temporary folder if o.FS is the real file system.
func newShard(t *testing.T, o archive.Options) *shard {
	root := "shard"
	switch o.FS.(type) {
	case nil:
		o.FS = new(storetest.FS)
	case store.OSFS:
		root = t.TempDir()
	}
	sh := shardAt(t, root, o)
	sh.open()
	sh.commit(1, 2)
	require.NoError(t, sh.store.Compact())
	sh.commit(3)
	return sh
}

// on returns the same shard, closed, on another file system.
func (sh *shard) on(t *testing.T, fsys store.FS) *shard {
	o := sh.opts
	o.FS = fsys
	return shardAt(t, sh.root, o)
}

func (sh *shard) memory() *storetest.FS { return sh.opts.FS.(*storetest.FS) }

func (sh *shard) path(name string) string { return filepath.Join(sh.root, name) }

func (sh *shard) names(dir string) []string { return savetest.Names(sh.t, sh.opts.FS, sh.path(dir)) }

func (sh *shard) files(dir string) map[string][]byte {
	return savetest.Files(sh.t, sh.opts.FS, sh.path(dir))
}

func (sh *shard) put(name string, content []byte) {
	savetest.WriteFile(sh.t, sh.opts.FS, sh.path(name), content)
}

func (sh *shard) flip(name string) { savetest.Flip(sh.t, sh.opts.FS, sh.path(name)) }

func (sh *shard) load(dir string) savetest.State { return savetest.Load(sh.t, sh.opts.FS, dir) }

func (sh *shard) open() {
	sh.store = savetest.Open(sh.t, sh.opts.FS, sh.save)
	sh.state = savetest.Read(sh.t, sh.store)
}

func (sh *shard) close() {
	if sh.store != nil {
		require.NoError(sh.t, sh.store.Close())
		sh.store = nil
	}
}

func (sh *shard) commit(steps ...int) { sh.state = sh.state.Advance(sh.t, sh.store, steps...) }

func (sh *shard) point(now time.Time) (archive.Backup, bool) {
	point, added, err := sh.AddPoint(sh.t.Context(), sh.store, now)
	require.NoError(sh.t, err)
	return point, added
}

// play changes the world, makes a restore point, and returns its state.
func (sh *shard) play(now time.Time) savetest.State {
	sh.commit(int(sh.state.Revision) + 1)
	sh.point(now)
	return sh.state
}

func (sh *shard) rollUp(now time.Time) { require.NoError(sh.t, sh.RollUp(sh.t.Context(), now)) }

func (sh *shard) list() []archive.Backup {
	list, err := sh.List(at("01-01 00:00").Location())
	require.NoError(sh.t, err)
	return list
}

// pack returns an archive of the open store.
func (sh *shard) pack(format archive.Format) []byte {
	path, o := sh.path("packed"), sh.opts
	o.Format = format
	require.NoError(sh.t, archive.WriteFile(sh.t.Context(), sh.store, path, at("01-01 00:00"), o))
	return savetest.ReadFile(sh.t, o.FS, path)
}

// content returns the state in a backup.
func (sh *shard) content(path string) savetest.State {
	if _, err := sh.opts.FS.ReadDir(path); err == nil {
		return sh.load(path)
	}
	st, err := unpack(sh.t, savetest.ReadFile(sh.t, sh.opts.FS, path))
	require.NoError(sh.t, err)
	return st
}

// unpack restores an archive into a new shard, and returns its state.
func unpack(t *testing.T, content []byte) (savetest.State, error) {
	sh := shardAt(t, "new", archive.Options{FS: new(storetest.FS), MaxBytes: 1 << 20})
	sh.put("backup", content)
	if _, err := sh.Restore(t.Context(), sh.path("backup"), sh.save, at("01-01 00:00")); err != nil {
		return savetest.State{}, err
	}
	return sh.load(sh.save), nil
}

// entry is a member of an archive that a test makes.
type entry struct {
	name    string
	mode    fs.FileMode
	content []byte
}

func under(prefix string, files map[string][]byte, more ...entry) []entry {
	for name, content := range files {
		more = append(more, entry{name: prefix + name, content: content})
	}
	return more
}

func makeTar(entries []entry) []byte {
	var buf bytes.Buffer
	w := tar.NewWriter(&buf)
	for _, e := range entries {
		flags := map[fs.FileMode]byte{
			0: tar.TypeReg, fs.ModeDir: tar.TypeDir, fs.ModeSymlink: tar.TypeSymlink,
			fs.ModeNamedPipe: tar.TypeFifo, fs.ModeSocket: tar.TypeLink, // a hard link has no mode of its own
		}
		check(w.WriteHeader(&tar.Header{Name: e.name, Typeflag: flags[e.mode], Size: int64(len(e.content))}))
		_, err := w.Write(e.content)
		check(err)
	}
	check(w.Close())
	return buf.Bytes()
}

func makeZip(entries []entry) []byte {
	var buf bytes.Buffer
	w := zip.NewWriter(&buf)
	for _, e := range entries {
		header := &zip.FileHeader{Name: e.name}
		if len(e.content) > 1000 {
			header.Method = zip.Deflate
		}
		header.SetMode(e.mode)
		f, err := w.CreateHeader(header)
		check(err)
		_, err = f.Write(e.content)
		check(err)
	}
	check(w.Close())
	return buf.Bytes()
}
