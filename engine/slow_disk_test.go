package engine_test

import (
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/serial/store"
)

// A slowDisk can take a minute over one rename, which every commit ends with.
type slowDisk struct {
	store.FS
	stick atomic.Bool
}

func (d *slowDisk) Rename(oldName, newName string) error {
	if d.stick.Swap(false) {
		time.Sleep(time.Minute)
	}
	return d.FS.Rename(oldName, newName)
}

func TestALongSaveFreezesNothingAndTakesNoTimeFromATimer(t *testing.T) {
	onDisk(t, func(t *testing.T, d *disk) {
		cfg, slow := d.config("save.interval=1h", "backup.every=0s"), &slowDisk{FS: d.fs}
		cfg.FS = slow
		s := rig.Run(t, cfg, rig.Content())
		anna := s.Join("Anna")
		require.NoError(t, s.Save(s.Context()))

		began, done := time.Now(), make(chan error, 1)
		var fired []time.Duration
		slow.stick.Store(true)
		s.With(func(w *world.World) {
			s.Item(w, "gold", 1, rig.Ground(w, 0, 0))
			world.Repeat(w, 20*time.Second, 4, func() { fired = append(fired, time.Since(began).Round(time.Second)) })
			require.NoError(t, s.SaveThen(func(err error) { done <- err }))
		})
		time.Sleep(30 * time.Second)
		require.NoError(t, anna.Walk(s.Context(), uo.South))
		require.Empty(t, done, "the step was answered during the save")
		require.NoError(t, <-done)
		require.Equal(t, time.Minute, time.Since(began).Round(time.Second))

		time.Sleep(30 * time.Second)
		s.With(func(*world.World) {
			require.Equal(t, []time.Duration{20 * time.Second, 40 * time.Second, 60 * time.Second, 80 * time.Second}, fired)
		})
	})
}
