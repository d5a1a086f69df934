package engine_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/serial/archive"
)

func TestAnArchiveIsMadeOnDemand(t *testing.T) {
	for _, dir := range []string{"", t.TempDir()} {
		s := rig.Run(t, engine.Config{Dir: dir})
		var backups *engine.Backups
		s.With(func(w *world.World) { backups, _ = world.Service[*engine.Backups](w) })
		path, err := backups.Archive(t.Context())
		if dir == "" {
			require.ErrorContains(t, err, "no folder")
			continue
		}
		require.NoError(t, err)
		info, err := os.Stat(path)
		require.NoError(t, err)
		require.Positive(t, info.Size())
		require.NoError(t, backups.Prune(t.Context()))
		require.NoError(t, s.Stop())
		require.ErrorIs(t, backups.Prune(t.Context()), engine.ErrStopped)
	}
}

func TestArchivesMadeOnDemandAreListedAndPruned(t *testing.T) {
	dir := t.TempDir()
	s := rig.Run(t, engine.Config{Dir: dir, Overrides: []string{"backup.every=0s", "backup.keep_manual=2"}})
	var backups *engine.Backups
	s.With(func(w *world.World) { backups, _ = world.Service[*engine.Backups](w) })
	listed := func() (paths []string) {
		list, err := backups.List(t.Context())
		require.NoError(t, err)
		for _, b := range list {
			require.Equal(t, archive.Manual, b.Kind)
			paths = append(paths, b.Path)
		}
		return paths
	}
	newest, err := backups.Archive(t.Context())
	require.NoError(t, err)
	content, err := os.ReadFile(newest)
	require.NoError(t, err)
	var others []string
	for _, name := range []string{"before-the-wipe", "save-1997-09-24-120000Z", "save-1998-10-01-120000Z"} {
		others = append(others, filepath.Join(dir, "backups", name+".tar.zst"))
		require.NoError(t, os.WriteFile(others[len(others)-1], content, 0o600))
	}
	require.Equal(t, []string{others[1], others[2], newest}, listed())

	require.NoError(t, backups.Prune(t.Context()))
	require.Equal(t, []string{others[2], newest}, listed())
	require.FileExists(t, others[0], "one that was given a name of its own stays")
}

func TestThePeriodOfRestorePointsCanChange(t *testing.T) {
	s := shardtest.New(t)
	backups, _ := world.Service[*engine.Backups](s.World())
	var times []string
	world.On(s.World(), func(e *engine.BackedUp) { times = append(times, e.Time.Format("15:04")) })
	require.Error(t, backups.SetSchedule(time.Minute, time.Minute))
	require.Error(t, backups.SetSchedule(25*time.Hour, 0))
	require.NoError(t, backups.SetSchedule(time.Minute, 0))
	require.NoError(t, backups.SetSchedule(7*time.Minute, 0))
	s.Advance(2 * time.Minute)
	s.Until(func() bool { return len(times) > 0 })
	require.NoError(t, backups.SetSchedule(0, 0))
	s.Advance(time.Hour)
	require.Equal(t, []string{"12:01"}, times, "103 periods after midnight")
}
