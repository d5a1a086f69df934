package store_test

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"runtime"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/serial/internal/savetest"
	"github.com/uokit/uokit/serial/store"
	"github.com/uokit/uokit/serial/store/storetest"
)

func onBothFileSystems(t *testing.T, test func(t *testing.T, fsys store.FS, dir string)) {
	t.Run("memory", func(t *testing.T) { test(t, new(storetest.FS), "save") })
	t.Run("disk", func(t *testing.T) { test(t, store.OSFS{}, filepath.Join(t.TempDir(), "save")) })
}

func TestLockAndClose(t *testing.T) {
	onBothFileSystems(t, func(t *testing.T, fsys store.FS, dir string) {
		s := savetest.Open(t, fsys, dir)
		_, err := store.Open(dir, savetest.Options(fsys))
		require.ErrorIs(t, err, store.ErrLocked)
		require.ErrorContains(t, err, dir)
		want := savetest.Empty().Advance(t, s, 1)

		require.NoError(t, s.Close())
		require.NoError(t, s.Close())
		_, _, getErr := s.Get(store.Key{})
		_, imageErr := s.Image()
		for _, err := range []error{getErr, imageErr, s.Scan(nil), s.Commit(new(store.Batch)), s.Compact()} {
			require.ErrorIs(t, err, store.ErrClosed)
		}

		s = savetest.Open(t, fsys, dir)
		require.Equal(t, want, savetest.Read(t, s))
		require.NoError(t, s.Close())
	})
}

func TestReadOnlyChangesNothing(t *testing.T) {
	fsys := smallSave(t, 1)
	savetest.WriteFile(t, fsys, "save/00000001.changes", []byte("left over"))
	require.NoError(t, fsys.Mkdir("empty"))
	fsys.Inject(storetest.Fault{Ops: storetest.AnyOp, Lasting: true})
	for _, dir := range []string{"absent", "empty"} {
		_, err := store.Open(dir, savetest.ReadOnly(fsys))
		require.ErrorIs(t, err, store.ErrNoStore)
	}
	s, err := store.Open("save", savetest.ReadOnly(fsys))
	require.NoError(t, err)
	require.Len(t, savetest.Read(t, s).Records, 5)
	require.ErrorIs(t, s.Commit(new(store.Batch)), store.ErrReadOnly)
	require.ErrorIs(t, s.Compact(), store.ErrReadOnly)
	require.NoError(t, s.Close())
	require.Zero(t, fsys.Heal())
}

func TestReadOnlyOutlastsTheWriter(t *testing.T) {
	for _, compact := range []bool{false, true} {
		onBothFileSystems(t, func(t *testing.T, fsys store.FS, dir string) {
			s := savetest.Open(t, fsys, dir)
			defer func() { require.NoError(t, s.Close()) }()
			first := savetest.Empty().Advance(t, s, 1)
			want := first
			interfere := sync.OnceFunc(func() {
				if last := first.Advance(t, s, 2, 3); compact {
					require.NoError(t, s.Compact())
					want = last
				}
			})
			reader, err := store.Open(dir, savetest.ReadOnly(savetest.Hooked{FS: fsys, Before: func(_, path string) error {
				if filepath.Ext(path) == ".changes" {
					interfere() // between reading the head and opening its files
				}
				return nil
			}}))
			require.NoError(t, err)
			savetest.Read(t, s).Advance(t, s, 4)
			require.NoError(t, s.Compact())
			require.Equal(t, want, savetest.Read(t, reader))
			require.NoError(t, reader.Close())
		})
	}
}

func copyImage(t savetest.T, img *store.Image) *storetest.FS {
	defer img.Close()
	fsys := new(storetest.FS)
	for _, f := range img.Files {
		content, err := io.ReadAll(f.Content)
		require.NoError(t, err)
		savetest.WriteFile(t, fsys, "copy/"+f.Name, content)
	}
	return fsys
}

func TestAnImageStaysAtItsCommit(t *testing.T) {
	onBothFileSystems(t, func(t *testing.T, fsys store.FS, dir string) {
		s := savetest.Open(t, fsys, dir)
		want := savetest.Empty().Advance(t, s, 1)
		require.NoError(t, s.Compact())
		want = want.Advance(t, s, 2)
		img, err := s.Image()
		require.NoError(t, err)
		require.Equal(t, filepath.Join(dir, "00000002.snap"), img.Files[0].Path)
		require.Empty(t, img.Files[1].Path, "the last log still grows")

		want.Advance(t, s, 3)
		require.NoError(t, s.Compact())
		require.NoError(t, s.Close())
		require.Equal(t, want, savetest.Load(t, copyImage(t, img), "copy"))
	})
}

func TestEverythingAtOnce(t *testing.T) {
	t.Parallel()
	fsys := new(storetest.FS)
	s, err := store.Open("save", store.Options{FS: fsys, CompactAfter: 3000})
	require.NoError(t, err)
	images := make(chan *store.Image, 20)
	var workers sync.WaitGroup
	for _, work := range []func() error{
		s.Compact,
		func() error { _, _, err := s.Get(store.Key{ID: 3}); return err },
		func() error { return s.Scan(func(store.Key, []byte) error { return nil }) },
		func() error {
			img, err := s.Image()
			images <- img
			return err
		},
	} {
		workers.Go(func() {
			for range cap(images) {
				assert.NoError(t, work())
				runtime.Gosched()
			}
		})
	}
	want := savetest.Empty()
	for n := range 60 {
		want = want.Advance(t, s, n+1)
		runtime.Gosched()
	}
	workers.Wait()
	require.NoError(t, s.Close())
	require.Equal(t, want, savetest.Load(t, fsys, "save"))
	for range cap(images) {
		got := savetest.Load(t, copyImage(t, <-images), "copy")
		require.Equal(t, stateAt(got.Revision), got)
	}
}

func TestLongRuns(t *testing.T) {
	t.Parallel()
	const count = 6000
	o := savetest.Options(new(storetest.FS))
	var done, total int64
	o.Progress = func(d, all int64) {
		require.Greater(t, d, done)
		done, total = d, all
	}
	s, err := store.Open("save", o)
	require.NoError(t, err)
	want := savetest.Empty()
	for round := range 2 {
		var b store.Batch
		for i := range count {
			// One ID has enough types to span blocks.
			k := store.Key{ID: min(uint64(i*7919%count*(round+1)), count/2), Type: uint32(i)}
			want.Records[k] = fmt.Sprintf("%200d", i+round)
			b.Put(k, []byte(want.Records[k]))
		}
		require.NoError(t, s.Commit(&b))
		want.Revision++
	}
	require.Equal(t, want, savetest.Read(t, s))
	require.Equal(t, total, done)
	for i := uint32(0); i < count; i += 997 {
		k := store.Key{ID: count / 2, Type: i}
		value, _, err := s.Get(k)
		require.NoError(t, err)
		require.Equal(t, want.Records[k], string(value))
	}

	done = 0
	stop := errors.New("stop")
	require.Same(t, stop, s.Scan(func(store.Key, []byte) error { return stop }))
}

func TestPutOnlyCopies(t *testing.T) {
	var b store.Batch
	value := make([]byte, 32)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for i := range 100_000 {
		b.Put(store.Key{ID: uint64(i)}, value)
	}
	runtime.ReadMemStats(&after)
	require.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(100_000*(32+20)*11/10), "regrowing would take a multiple")
	require.Zero(t, testing.AllocsPerRun(10, func() {
		b.Reset()
		for range 1000 {
			b.Put(store.Key{}, value)
		}
	}))
}

func TestAQuietStoreIsSmall(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	s := savetest.Open(t, new(storetest.FS), "save")
	savetest.Read(t, s).Advance(t, s, 1)
	runtime.ReadMemStats(&after)
	require.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(100<<10))
}
