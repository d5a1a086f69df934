package archive_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/serial/archive"
	"github.com/uokit/uokit/serial/internal/savetest"
	"github.com/uokit/uokit/serial/store"
	"github.com/uokit/uokit/serial/store/storetest"
)

// hours plays and rolls up once an hour, and returns the time of the next.
func (sh *shard) hours(now time.Time, n int) time.Time {
	for range n {
		sh.play(now)
		sh.rollUp(now)
		now = now.Add(time.Hour)
	}
	return now
}

func (sh *shard) latest(now time.Time) savetest.State {
	latest, ok, err := sh.Latest(sh.t.Context(), now)
	require.NoError(sh.t, err)
	require.True(sh.t, ok)
	return sh.content(latest.Path)
}

func inYear(names []string, year string) []string {
	return slices.DeleteFunc(names, func(name string) bool { return !strings.HasPrefix(name, year) })
}

func TestAWrongClockDoesNotMisleadPruning(t *testing.T) {
	for wrong, years := range map[string]int{"2031": 1, "2020": -10} {
		sh := newShard(t, archive.Options{Format: archive.Tar, KeepPoints: 2 * time.Hour, Keep: archive.Keep{Hourly: 6}})
		now := sh.hours(at("03-01 00:00"), 8)
		sh.hours(now.AddDate(years, 0, 0), 4)
		now = now.Add(4 * time.Hour)
		require.Equal(t, sh.state, sh.latest(now.AddDate(years, 0, 0)))
		if years > 0 {
			require.Equal(t, sh.state, sh.latest(now), "the misdated backup is the newest")
		} else {
			require.Len(t, inYear(sh.names("backups/hourly"), "2030"), 6, "the true ones look misdated, and stay")
		}

		now = sh.hours(now, 3)
		require.Equal(t, sh.state, sh.latest(now))
		now = sh.hours(now, 7)
		require.Len(t, inYear(sh.names("backups/hourly"), "2030"), 6)
		require.Empty(t, inYear(sh.names("backups/hourly"), wrong))
		require.Empty(t, inYear(sh.names("backups/points"), wrong))
		require.Equal(t, sh.state, sh.latest(now))
	}
}

func TestAnArchiveFromAWrongClockDoesNotPassForItsPeriod(t *testing.T) {
	sh := newShard(t, archive.Options{KeepPoints: time.Minute})
	early := sh.play(at("03-02 12:00"))
	sh.hours(at("03-03 12:00"), 1)
	sh.hours(at("03-02 15:00"), 1)
	want := sh.state
	sh.rollUp(at("03-03 00:00"))
	require.Equal(t, want, sh.content(sh.path("backups/daily/2030-03-02.tar.zst")))
	require.Equal(t, early, sh.content(sh.path("backups/daily/2030-03-02+.tar.zst")))
	require.True(t, slices.ContainsFunc(sh.list(), func(b archive.Backup) bool { return strings.Contains(b.Path, "02+") }))
}

func TestLitterIsRemovedOnceNoOneCanBeWritingIt(t *testing.T) {
	sh, now := newShard(t, archive.Options{}), at("03-20 12:00")
	half := func(made time.Time) string { return archive.ManualName(made, archive.Zip) + ".tmp" }
	for _, name := range []string{
		half(now.Add(-time.Minute)), half(now.Add(-2 * time.Hour)), half(now.AddDate(1, 0, 0)), "mine.tmp",
		"points/2030-03-01-00-00-00Z.damaged/head", "points/2030-03-19-00-00-00Z.damaged/head", "replaced/2030-03-01-00-00-00Z.tmp/head",
	} {
		sh.put("backups/"+name, []byte("half"))
	}
	sh.rollUp(now)
	require.Equal(t, []string{"mine.tmp", "points", "replaced", half(now.Add(-time.Minute))}, sh.names("backups"))
	require.Equal(t, []string{"2030-03-19-00-00-00Z.damaged"}, sh.names("backups/points"))
	require.Empty(t, sh.names("backups/replaced"))
}

// A smallDisk counts each name of a file against its size.
type smallDisk struct {
	*storetest.FS
	size *int64
}

func (d smallDisk) used(dir string) (bytes int64) {
	entries, _ := d.ReadDir(dir)
	for _, e := range entries {
		if info, _ := e.Info(); e.IsDir() {
			bytes += d.used(filepath.Join(dir, e.Name()))
		} else {
			bytes += info.Size()
		}
	}
	return bytes
}

func (d smallDisk) FreeSpace(string) (uint64, error) {
	return uint64(max(*d.size-d.used("shard"), 0)), nil
}

func TestBackupsLeaveRoomForSaving(t *testing.T) {
	const reserve, save = 16 << 20, 100 << 10
	disk := smallDisk{new(storetest.FS), new(int64(reserve + 15*save))}
	sh := newShard(t, archive.Options{FS: disk, Format: archive.Tar, KeepPoints: 2 * time.Hour})
	var big store.Batch
	big.Put(store.Key{ID: 99}, savetest.Noise(1, save))
	require.NoError(t, sh.store.Commit(&big))
	sh.state = savetest.Read(t, sh.store)

	now := at("03-01 12:00")
	for range 24 {
		now = sh.hours(now, 1)
		require.GreaterOrEqual(t, *disk.size-disk.used("shard"), int64(reserve+2*save))
	}
	require.Equal(t, sh.state, sh.latest(now))
	require.Contains(t, sh.names("backups/hourly"), "2030-03-02-10.tar", "the oldest have yielded")

	*disk.size = reserve // something else has filled it
	require.ErrorIs(t, sh.RollUp(t.Context(), now), archive.ErrNoRoom)
	require.Len(t, sh.names("backups/points"), 1)
	require.Len(t, sh.names("backups/daily"), 1)
	require.NotEmpty(t, sh.names("backups/hourly"))
	sh.commit(99)
	_, _, err := sh.AddPoint(t.Context(), sh.store, now)
	require.ErrorIs(t, err, archive.ErrNoRoom)
	_, err = sh.AddArchive(t.Context(), sh.store, now)
	require.ErrorIs(t, err, archive.ErrNoRoom)
}

func TestALostSaveIsRestoredOrBegunAfreshButNeverJustReplaced(t *testing.T) {
	sh := newShard(t, archive.Options{FS: store.OSFS{}})
	now := sh.hours(at("03-01 12:00"), 2)
	_, err := sh.AddArchive(t.Context(), sh.store, now)
	require.NoError(t, err)
	sh.close()
	_, err = sh.StartAfresh(sh.save, now)
	require.ErrorContains(t, err, "holds a save")

	require.NoError(t, os.RemoveAll(sh.save))
	_, err = sh.Recover(t.Context(), sh.save, now)
	require.ErrorIs(t, err, archive.ErrSaveLost)
	kept, err := sh.StartAfresh(sh.save, now)
	require.NoError(t, err)
	require.Len(t, kept, 3)
	require.Equal(t, sh.state, sh.content(kept[2]))
	require.Empty(t, sh.list())
	_, err = sh.Recover(t.Context(), sh.save, now)
	require.NoError(t, err)
	require.Equal(t, savetest.Empty(), sh.load(sh.save))
}

func TestSalvageReadsArchivesAndKeepsTheDamagedSave(t *testing.T) {
	sh, now := newShard(t, archive.Options{}), at("03-01 12:00")
	_, err := sh.AddArchive(t.Context(), sh.store, now)
	require.NoError(t, err)
	sh.commit(4)
	sh.close()
	sh.put("save/00000002.snap", []byte("ruined"))
	damaged := sh.files("save")
	restored, err := sh.Salvage(t.Context(), sh.save, now, func(r *store.Remains) (*store.Batch, error) { return &r.Records, nil })
	require.NoError(t, err)
	require.Equal(t, sh.state.Records, sh.load(sh.save).Records)
	require.Equal(t, damaged, savetest.Files(t, sh.opts.FS, restored.SetAside))
}
