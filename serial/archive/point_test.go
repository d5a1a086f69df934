package archive_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/serial/archive"
	"github.com/uokit/uokit/serial/internal/savetest"
	"github.com/uokit/uokit/serial/store"
	"github.com/uokit/uokit/serial/store/storetest"
)

func TestPointsShareFilesWithEachOtherAndNeverWithTheStore(t *testing.T) {
	sh := newShard(t, archive.Options{FS: store.OSFS{}})
	want := sh.state
	point, added := sh.point(at("03-01 12:05"))
	require.True(t, added)
	require.Equal(t, sh.path("backups/points/2030-03-01-06-35-00Z"), point.Path)
	require.Equal(t, []archive.Backup{point}, sh.list())
	require.Positive(t, point.Size)

	const snap = "00000002.snap"
	shared := func(a, b string) bool {
		x, err := os.Stat(filepath.Join(a, snap))
		require.NoError(t, err)
		y, err := os.Stat(filepath.Join(b, snap))
		require.NoError(t, err)
		return os.SameFile(x, y)
	}
	next := func(step int, when string) string {
		sh.commit(step)
		p, _ := sh.point(at(when))
		require.Equal(t, sh.state, sh.load(p.Path))
		require.False(t, shared(sh.save, p.Path))
		return p.Path
	}
	second := next(4, "03-01 12:10")
	require.True(t, shared(point.Path, second))

	sh.flip("backups/points/" + filepath.Base(second) + "/" + snap)
	third := next(5, "03-01 12:15")
	require.False(t, shared(second, third), "a damaged file is not passed on")

	require.NoError(t, os.Remove(filepath.Join(third, snap)))
	require.NoError(t, os.Link(filepath.Join(sh.save, snap), filepath.Join(third, snap)))
	next(6, "03-01 12:20") // nor is a link to the store

	require.NoError(t, sh.store.Compact())
	require.Equal(t, want, sh.load(point.Path))
}

func TestAPointIsMadeWhileCommitsAndCompactionGoOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var sh *shard
		interfere := sync.OnceFunc(func() {
			sh.commit(4)
			require.NoError(t, sh.store.Compact())
		})
		sh = newShard(t, archive.Options{FS: savetest.Hooked{FS: new(storetest.FS), Before: func(op, path string) error {
			if op == "create" && strings.Contains(path, "points") {
				interfere()
			}
			return nil
		}}})
		want := sh.state
		point, _ := sh.point(at("03-01 12:05"))
		require.NotEqual(t, want, sh.state)
		require.Equal(t, want, sh.load(point.Path))
		sh.rollUp(at("03-01 13:00"))
		require.Equal(t, want, sh.content(sh.path("backups/hourly/2030-03-01-12.tar.zst")))
	})
}

func TestAnUnchangedWorldAddsNoPoint(t *testing.T) {
	sh := newShard(t, archive.Options{})
	first, _ := sh.point(at("03-01 12:00"))
	require.NoError(t, sh.store.Commit(&store.Batch{Clock: 1234}))
	require.NoError(t, sh.store.Compact())
	sh = sh.on(t, sh.memory().Crash())
	sh.open()
	same, added := sh.point(at("03-01 12:05"))
	require.False(t, added)
	require.Equal(t, first, same)

	sh.flip("backups/points/2030-03-01-06-30-00Z/00000002.snap")
	_, added = sh.point(at("03-01 12:10"))
	require.True(t, added, "a damaged point is no copy")
}

func TestARevisionThatComesAgainGetsItsOwnPoint(t *testing.T) {
	sh := newShard(t, archive.Options{})
	first, _ := sh.point(at("03-01 12:00"))
	before := sh.play(at("03-01 12:05"))
	sh.close()
	_, err := sh.Restore(t.Context(), first.Path, sh.save, at("03-01 12:06"))
	require.NoError(t, err)
	sh.open()
	sh.commit(40)
	require.Equal(t, before.Revision, sh.state.Revision)
	point, added := sh.point(at("03-01 12:10"))
	require.True(t, added)
	require.Equal(t, sh.state, sh.load(point.Path))
}

func TestPointsUnderAnUnreliableClock(t *testing.T) {
	sh, now := newShard(t, archive.Options{}), at("03-01 12:00")
	sh.play(now.AddDate(1, 0, 0))
	for i := range 3 { // all in one second
		want := sh.play(now)
		point, added := sh.point(now)
		require.False(t, added)
		require.Equal(t, time.Duration(i)*time.Second, point.Time.Sub(now))
		require.Equal(t, want, sh.load(point.Path))
	}
}

func TestADamagedStoreGetsNoPoint(t *testing.T) {
	sh := newShard(t, archive.Options{})
	f, err := sh.opts.FS.OpenFile(sh.path("save/00000002.snap"), os.O_RDWR)
	require.NoError(t, err)
	require.NoError(t, f.Truncate(30))
	_, _, err = sh.AddPoint(t.Context(), sh.store, at("03-01 12:00"))
	_, damaged := errors.AsType[*store.DamageError](err)
	require.True(t, damaged, err)
	require.Empty(t, sh.list())
}
