package store_test

import (
	"errors"
	"log/slog"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/serial/internal/savetest"
	"github.com/uokit/uokit/serial/store"
	"github.com/uokit/uokit/serial/store/storetest"
)

// eagerStore compacts after every commit, and calls hook before each snapshot.
func eagerStore(t *testing.T, fsys store.FS, logger *slog.Logger, hook func() error) *store.Store {
	s, err := store.Open("save", store.Options{CompactAfter: 1, Logger: logger, FS: savetest.Hooked{FS: fsys, Before: func(op, path string) error {
		if op == "create" && filepath.Ext(path) == ".snap" {
			return hook()
		}
		return nil
	}}})
	require.NoError(t, err)
	return s
}

func TestCommitsGoOnDuringACompaction(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		fsys, proceed := new(storetest.FS), make(chan struct{})
		s := eagerStore(t, fsys, nil, func() error { <-proceed; return nil })
		want := savetest.Empty().Advance(t, s, 1)
		synctest.Wait()
		want = want.Advance(t, s, 2)
		require.Equal(t, want, savetest.Load(t, fsys.PowerCut(0), "save"))
		close(proceed)
		synctest.Wait()
		require.Equal(t, []string{"00000002.snap", "00000003.changes", "head", "lock"}, savetest.Names(t, fsys, "save"))
		require.Equal(t, want, savetest.Load(t, fsys.PowerCut(0), "save"))
		require.NoError(t, s.Close())
	})
}

func TestCloseAbandonsACompaction(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		fsys := new(storetest.FS)
		s := eagerStore(t, fsys, nil, func() error { time.Sleep(time.Second); return nil })
		want := savetest.Empty().Advance(t, s, 1)
		synctest.Wait()
		require.NoError(t, s.Close())
		require.Equal(t, []string{"00000001.changes", "head", "lock"}, savetest.Names(t, fsys, "save"))
		require.Equal(t, want, savetest.Load(t, fsys, "save"))
	})
}

func TestAFailedCompactionIsRetriedLater(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var lines strings.Builder
		var broken atomic.Bool
		broken.Store(true)
		fsys, want := new(storetest.FS), savetest.Empty()
		s := eagerStore(t, fsys, slog.New(slog.NewTextHandler(&lines, nil)), func() error {
			if broken.Load() {
				return errors.New("no room")
			}
			return nil
		})
		for n := range 200 {
			want = want.Advance(t, s, n)
			time.Sleep(31 * time.Second)
		}
		synctest.Wait()
		require.Equal(t, 100, strings.Count(lines.String(), "compaction failed"))
		require.LessOrEqual(t, len(savetest.Names(t, fsys, "save")), 64+2)
		require.Equal(t, want, savetest.Load(t, fsys, "save"))

		broken.Store(false)
		want = want.Advance(t, s, 200)
		synctest.Wait()
		require.Len(t, savetest.Names(t, fsys, "save"), 3)
		require.Equal(t, want, savetest.Load(t, fsys, "save"))
		require.NoError(t, s.Close())
	})
}

func TestAFileThatCannotBeRemovedGoesLater(t *testing.T) {
	fsys := new(storetest.FS)
	s := savetest.Open(t, fsys, "save")
	want := savetest.Empty().Advance(t, s, 1)
	fsys.Inject(storetest.Fault{Ops: storetest.Remove, Lasting: true})
	require.NoError(t, s.Compact())
	want = want.Advance(t, s, 2)
	require.Positive(t, fsys.Heal())
	require.NoError(t, s.Compact())
	require.Equal(t, []string{"00000004.snap", "head", "lock"}, savetest.Names(t, fsys, "save"))
	require.Equal(t, want, savetest.Load(t, fsys, "save"))
}

func TestABacklogIsCompactedInPasses(t *testing.T) {
	t.Parallel()
	fsys, passes := new(storetest.FS), 0
	s := savetest.Open(t, savetest.Hooked{FS: fsys, Before: func(op, path string) error {
		if op == "create" && filepath.Ext(path) == ".snap" {
			passes++
		}
		return nil
	}}, "save")
	var b store.Batch
	b.Put(store.Key{}, make([]byte, 4<<20))
	for range 17 {
		require.NoError(t, s.Commit(&b))
	}
	require.NoError(t, s.Compact())
	require.Equal(t, 2, passes)
	value, _, err := s.Get(store.Key{})
	require.NoError(t, err)
	require.Len(t, value, 4<<20)
}
