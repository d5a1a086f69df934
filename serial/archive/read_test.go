package archive_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/serial/archive"
	"github.com/uokit/uokit/serial/internal/savetest"
	"github.com/uokit/uokit/serial/store"
	"github.com/uokit/uokit/serial/store/storetest"
)

func TestArchivesThatPeopleMake(t *testing.T) {
	sh := newShard(t, archive.Options{})
	files := sh.files("save")
	for name, entries := range map[string][]entry{
		"bare":        under("", files, entry{name: "lock"}),
		"dot":         under("./", files, entry{name: "./", mode: fs.ModeDir}),
		"deep":        under("home/uo/shard/save/", files),
		"backslashes": under(`save\`, files),
		"macOS": under("save/", files, entry{name: "__MACOSX/save/._head"}, entry{name: "save/._head"},
			entry{name: ".DS_Store"}, entry{name: "save/.DS_Store"}),
		"whole shard": under("save/", files, entry{name: "backups/points/1/head"}, entry{name: "backups/points/2/head"}),
	} {
		for _, content := range [][]byte{makeTar(entries), makeZip(entries)} {
			got, err := unpack(t, content)
			require.NoError(t, err, name)
			require.Equal(t, sh.state, got, name)
		}
	}
}

func TestRefusedArchives(t *testing.T) {
	t.Parallel()
	sh := newShard(t, archive.Options{MaxBytes: 6 << 20})
	sh.close()
	files := sh.files("save")
	requireRefused := func(content []byte, message string) {
		sh.put("bad", content)
		_, err := sh.restore(sh.path("bad"))
		require.ErrorIs(t, err, archive.ErrBadArchive)
		require.ErrorContains(t, err, message)
		require.Equal(t, files, sh.files("save"))
		require.Equal(t, []string{"bad", "save"}, sh.names("."))
	}
	for _, test := range []struct {
		message string
		extra   entry
	}{
		{"leads out", entry{name: "../head"}},
		{"leads out", entry{name: "save/../../x"}},
		{"leads out", entry{name: `..\x`}},
		{"leads out", entry{name: "/x"}},
		{"leads out", entry{name: `C:\x`}},
		{"leads out", entry{name: "../", mode: fs.ModeDir}},
		{"a link", entry{name: "save/x", mode: fs.ModeSymlink}},
		{"a link", entry{name: "save/x", mode: fs.ModeSocket}},
		{"special file", entry{name: "save/x", mode: fs.ModeNamedPipe}},
		{"twice", entry{name: "save/head"}},
		{"several saves", entry{name: "other/head"}},
		{"longer than", entry{name: strings.Repeat("x", 5000)}},
		{"expands past", entry{name: "x", content: make([]byte, 6<<20)}},
	} {
		entries := under("save/", files, test.extra)
		requireRefused(makeTar(entries), test.message)
		requireRefused(makeZip(entries), test.message)
	}
	requireRefused(makeZip(nil), "no save")
	requireRefused(makeZip(slices.Repeat([]entry{{name: "x"}}, 10_001)), "more than 10000 entries")
	requireRefused([]byte("plain text"), "not a tar.zst")

	var padded bytes.Buffer
	zw := gzip.NewWriter(&padded)
	_, err := zw.Write(append(makeTar(under("", files)), make([]byte, 6<<20)...))
	require.NoError(t, errors.Join(err, zw.Close()))
	requireRefused(padded.Bytes(), "expands past")
}

// requireWholeOrRefused checks that an archive gives exactly want, or an error
// that blames the archive.
func requireWholeOrRefused(t *testing.T, content []byte, want savetest.State) {
	got, err := unpack(t, content)
	if err == nil {
		require.Equal(t, want, got)
	} else if _, damaged := errors.AsType[*store.DamageError](err); !damaged {
		require.ErrorIs(t, err, archive.ErrBadArchive)
	}
}

// tinyArchives returns a one-record save in each format, and its state.
func tinyArchives(tb testing.TB) (archives [][]byte, want savetest.State) {
	fsys := new(storetest.FS)
	s := savetest.Open(tb, fsys, "save")
	var b store.Batch
	b.Put(store.Key{ID: 1}, []byte("lantern"))
	require.NoError(tb, s.Commit(&b))
	for _, format := range formats() {
		require.NoError(tb, archive.WriteFile(tb.Context(), s, "a", at("03-01 12:00"), archive.Options{FS: fsys, Format: format}))
		archives = append(archives, savetest.ReadFile(tb, fsys, "a"))
	}
	return archives, savetest.Read(tb, s)
}

func TestNoChangeOrTruncationRestoresAnotherWorld(t *testing.T) {
	t.Parallel()
	archives, want := tinyArchives(t)
	for _, content := range archives {
		for at := range content {
			if len(content) > 1000 && content[at] == 0 && at%128 != 0 {
				continue // most of a plain tar is padding
			}
			changed := bytes.Clone(content)
			changed[at] ^= 1 << (at % 8)
			requireWholeOrRefused(t, changed, want)
			requireWholeOrRefused(t, content[:at], want)
		}
	}
}

func FuzzRestore(f *testing.F) {
	archives, want := tinyArchives(f)
	for _, content := range archives {
		f.Add(content)
	}
	f.Fuzz(func(t *testing.T, content []byte) { requireWholeOrRefused(t, content, want) })
}

// FuzzJournal finishes a restore whose journal holds anything.
func FuzzJournal(f *testing.F) {
	f.Add([]byte("from\x00aside\x00"))
	f.Add([]byte("from\x00aside\x00head"))
	f.Add([]byte("from\x00aside\x00../precious"))
	f.Add([]byte{})
	f.Fuzz(func(t *testing.T, journal []byte) {
		sh := newShard(t, archive.Options{})
		sh.close()
		for name, content := range sh.files("save") {
			sh.put("save/restore.new/"+name, content)
		}
		sh.put("save/restore.new/journal", journal)
		sh.put("precious", nil)
		if _, err := sh.boot(); err != nil {
			require.ErrorContains(t, err, "journal")
		} else {
			require.Equal(t, sh.state, sh.load(sh.save))
		}
		require.Contains(t, sh.names("."), "precious")
	})
}

func TestArchivesMadeWithUnusualOptions(t *testing.T) {
	bzipped, err := os.ReadFile("testdata/bzip2.zip") // of an empty save
	require.NoError(t, err)
	got, err := unpack(t, bzipped)
	require.NoError(t, err)
	require.EqualValues(t, 42, got.Clock)

	// A frame of one raw block, which asks for a window as zstd --long does.
	sh := newShard(t, archive.Options{})
	tarred := makeTar(under("save/", sh.files("save")))
	long := func(windowLog byte) []byte {
		block := binary.LittleEndian.AppendUint32(nil, uint32(len(tarred))<<3|1)[:3]
		return slices.Concat([]byte{0x28, 0xB5, 0x2F, 0xFD, 0, (windowLog - 10) << 3}, block, tarred)
	}
	got, err = unpack(t, long(28))
	require.NoError(t, err)
	require.Equal(t, sh.state, got)

	zipped := func(header zip.FileHeader) []byte {
		var buf bytes.Buffer
		w := zip.NewWriter(&buf)
		header.Name = "save/head"
		_, err := w.CreateRaw(&header)
		require.NoError(t, errors.Join(err, w.Close()))
		return buf.Bytes()
	}
	for cause, content := range map[string][]byte{
		"window": long(32), "password": zipped(zip.FileHeader{Flags: 1}), "method 14": zipped(zip.FileHeader{Method: 14}),
	} {
		_, err := unpack(t, content)
		require.ErrorContains(t, err, cause)
		require.ErrorContains(t, err, "unpack it")
		require.NotContains(t, err.Error(), "corrupt")
	}
}
