package archive_test

import (
	"context"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/serial/archive"
	"github.com/uokit/uokit/serial/internal/savetest"
	"github.com/uokit/uokit/serial/store/storetest"
)

func TestEachPeriodKeepsItsLastSave(t *testing.T) {
	t.Parallel()
	sh := newShard(t, archive.Options{KeepPoints: time.Hour})
	states := map[string]savetest.State{}
	for now := at("03-31 22:00"); !now.After(at("04-01 01:20")); now = archive.NextTime(now, 20*time.Minute) {
		states[now.Format("15:04")] = sh.play(now)
		sh.rollUp(now)
	}
	want := []struct {
		kind              archive.Kind
		path, time, state string
	}{
		{archive.Monthly, "monthly/2030-03.tar.zst", "03-01 00:00", "23:40"},
		{archive.Daily, "daily/2030-03-31.tar.zst", "03-31 00:00", "23:40"},
		{archive.Hourly, "hourly/2030-03-31-22.tar.zst", "03-31 22:00", "22:40"},
		{archive.Hourly, "hourly/2030-03-31-23.tar.zst", "03-31 23:00", "23:40"},
		{archive.Point, "points/2030-03-31-18-30-00Z", "04-01 00:00", "00:00"},
		{archive.Hourly, "hourly/2030-04-01-00.tar.zst", "04-01 00:00", "00:40"},
		{archive.Point, "points/2030-03-31-18-50-00Z", "04-01 00:20", "00:20"},
		{archive.Point, "points/2030-03-31-19-10-00Z", "04-01 00:40", "00:40"},
		{archive.Point, "points/2030-03-31-19-30-00Z", "04-01 01:00", "01:00"},
		{archive.Point, "points/2030-03-31-19-50-00Z", "04-01 01:20", "01:20"},
	}
	list := sh.list()
	require.Len(t, list, len(want))
	for i, w := range want {
		require.Equal(t, sh.path("backups/"+w.path), list[i].Path)
		require.Equal(t, w.kind, list[i].Kind)
		require.Equal(t, at(w.time), list[i].Time)
		require.Positive(t, list[i].Size)
		require.Equal(t, states[w.state], sh.content(list[i].Path), w.path)
	}
}

func TestAnIdleShardKeepsItsNewestPointAndAddsNothing(t *testing.T) {
	sh := newShard(t, archive.Options{})
	sh.play(at("03-01 12:00"))
	want := sh.play(at("03-01 12:05"))
	for _, now := range []string{"03-01 20:00", "03-05 00:00", "04-01 00:00", "09-01 00:00"} {
		sh.point(at(now))
		sh.rollUp(at(now))
	}
	var kinds []string
	for _, backup := range sh.list() {
		kinds = append(kinds, backup.Kind.String())
		require.Equal(t, want, sh.content(backup.Path))
	}
	require.ElementsMatch(t, []string{"point", "hourly", "daily", "monthly"}, kinds)
}

func TestTheHourThatComesTwiceHasOneArchive(t *testing.T) {
	zone, err := time.LoadLocation("America/New_York")
	require.NoError(t, err)
	sh, now := newShard(t, archive.Options{}), time.Date(2030, 11, 3, 5, 0, 0, 0, time.UTC).In(zone)
	for range 4 {
		sh.play(now)
		now = now.Add(30 * time.Minute)
		sh.rollUp(now)
	}
	require.Equal(t, []string{"2030-11-03-01.tar.zst"}, sh.names("backups/hourly"))
	require.Equal(t, sh.state, sh.content(sh.path("backups/hourly/2030-11-03-01.tar.zst")))
}

func TestADamagedPointIsPassedOver(t *testing.T) {
	sh := newShard(t, archive.Options{})
	want := sh.play(at("03-01 12:00"))
	sh.play(at("03-01 12:05"))
	sh.flip("backups/points/2030-03-01-06-35-00Z/00000003.changes")
	sh.rollUp(at("03-01 13:00"))
	require.Equal(t, want, sh.content(sh.path("backups/hourly/2030-03-01-12.tar.zst")))
	require.Equal(t, []string{"2030-03-01-06-30-00Z", "2030-03-01-06-35-00Z.damaged"}, sh.names("backups/points"))
}

func TestPointsOutliveADamagedArchive(t *testing.T) {
	for _, format := range formats() {
		sh, file := newShard(t, archive.Options{Format: format}), "backups/hourly/2030-03-01-12."+format.String()
		want := sh.play(at("03-01 12:00"))
		sh.play(at("03-01 13:00"))
		sh.rollUp(at("03-01 13:00"))
		content := savetest.ReadFile(t, sh.opts.FS, sh.path(file))
		content[len(content)/8] ^= 1
		sh.put(file, content)

		sh.rollUp(at("03-01 20:00"))
		require.Len(t, sh.names("backups/points"), 2)
		sh.rollUp(at("03-01 20:05"))
		require.Len(t, sh.names("backups/points"), 1)
		require.Equal(t, want, sh.content(sh.path(file)))
	}
}

func TestPruning(t *testing.T) {
	t.Parallel()
	sh := newShard(t, archive.Options{Format: archive.Tar})
	for _, now := range []string{"01-01 10:00", "02-01 10:00", "03-01 10:00", "04-01 10:00", "05-01 10:00"} {
		sh.play(at(now))
		sh.rollUp(at(now))
	}
	sh.put("backups/monthly/notes.txt", []byte("not ours"))
	require.Len(t, sh.list(), 3*4+1, "pruning is off by default")
	prune := func(keep archive.Keep, damaged ...string) *shard {
		sh.opts.Keep = keep
		pruned := sh.on(t, sh.memory().Crash())
		for _, name := range damaged {
			pruned.put("backups/monthly/"+name, []byte("ruined"))
		}
		pruned.rollUp(at("05-01 10:05"))
		return pruned
	}

	pruned := prune(archive.Keep{Hourly: 1, Monthly: 2})
	require.Equal(t, []string{"2030-04-01-10.tar"}, pruned.names("backups/hourly"))
	require.Len(t, pruned.names("backups/daily"), 4)
	require.Equal(t, []string{"2030-03.tar", "2030-04.tar", "notes.txt"}, pruned.names("backups/monthly"))

	pruned = prune(archive.Keep{Monthly: 1}, "2030-04.tar", "2030-03.tar")
	require.Equal(t, []string{"2030-02.tar", "2030-04.tar", "notes.txt"}, pruned.names("backups/monthly"))

	pruned = prune(archive.Keep{Monthly: 1}, "2030-04.tar", "2030-03.tar", "2030-02.tar", "2030-01.tar")
	require.Len(t, pruned.names("backups/monthly"), 5)

	sh.opts.Keep = archive.Keep{Hourly: 1}
	full := sh.on(t, sh.memory().Crash())
	full.memory().Inject(storetest.Fault{Ops: storetest.Write, Lasting: true})
	require.ErrorIs(t, full.RollUp(t.Context(), at("05-01 11:00")), storetest.ErrInjected)
	require.Len(t, full.names("backups/hourly"), 1, "a full disk does not stop pruning")
}

func TestPruningDoesNotUndoArchiving(t *testing.T) {
	sh := newShard(t, archive.Options{Format: archive.Tar, Keep: archive.Keep{Hourly: 1}})
	for _, now := range []string{"03-01 10:00", "03-01 11:00", "03-01 12:00"} {
		sh.play(at(now))
		sh.rollUp(at(now))
	}
	sh.memory().Inject(storetest.Fault{Ops: storetest.Write | storetest.Remove})
	sh.rollUp(at("03-01 12:05"))
	require.Zero(t, sh.memory().Heal())
}

func TestACancelledRollUpLeavesNothingHalfMade(t *testing.T) {
	sh := newShard(t, archive.Options{})
	point, _ := sh.point(at("03-01 12:00"))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	require.ErrorIs(t, sh.RollUp(ctx, at("03-02 12:00")), context.Canceled)
	require.Empty(t, sh.names("backups/hourly"))
	require.Equal(t, []string{filepath.Base(point.Path)}, sh.names("backups/points"))
}
