package engine_test

import (
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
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
