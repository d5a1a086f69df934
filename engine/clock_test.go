package engine_test

import (
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/firewall"
	"github.com/uokit/uokit/timer/schedule"
)

const year = 365 * 24 * time.Hour

// A host has a clock that can be wrong, and a shard that counts a daily payday.
type host struct {
	*disk
	*rig.Shard
	wrong   atomic.Int64
	paydays atomic.Int32
}

func (h *host) boot() {
	cfg := h.config("shard.time_zone=UTC", "backup.every=0s", "save.audit=0", "save.interval=1m")
	cfg.Clock.Wall = func() time.Time { return time.Now().Add(time.Duration(h.wrong.Load())) }
	h.Shard = rig.Run(h.t, cfg, rig.Content(), engine.Plugin{Name: "pay", Start: func(w *world.World) error {
		_, err := world.ScheduleCatchingUp(w, "pay", schedule.Daily().At(6, 0), func() { h.paydays.Add(1) })
		return err
	}})
}

// set makes the clock wrong by so much: under the running shard, or between two runs.
func (h *host) set(wrong time.Duration, reboot bool) {
	if reboot {
		require.NoError(h.t, h.Stop())
		defer h.boot()
	}
	h.wrong.Store(int64(wrong))
}

func eachWrongClock(t *testing.T, errors []time.Duration, test func(t *testing.T, h *host, wrong time.Duration, reboot bool)) {
	for _, wrong := range errors {
		for name, reboot := range map[string]bool{"running": false, "rebooted": true} {
			t.Run(wrong.String()+" "+name, func(t *testing.T) {
				t.Parallel()
				onDisk(t, func(t *testing.T, d *disk) {
					h := &host{disk: d}
					h.boot()
					test(t, h, wrong, reboot)
				})
			})
		}
	}
}

func TestWhatWasTimedUnderAWrongClockLastsAsLongAsWasMeant(t *testing.T) {
	eachWrongClock(t, []time.Duration{year, 2 * time.Hour, -20 * year}, func(t *testing.T, h *host, wrong time.Duration, reboot bool) {
		var early, late *world.Item
		rules := func(w *world.World) *engine.Firewall { f, _ := world.Service[*engine.Firewall](w); return f }
		light := func(w *world.World, d time.Duration) *world.Item {
			it := h.Item(w, "candle", 1, rig.Ground(w, 0, 0))
			it.SetMovable(false)
			world.PartOf[*rig.Candle](it).StartExpiry(w.WallTime().Add(d))
			return it
		}
		h.With(func(w *world.World) { early = light(w, 2*year) })
		due := time.Now().Add(2 * year)
		time.Sleep(time.Hour)

		h.set(wrong, reboot)
		h.With(func(w *world.World) {
			late = light(w, 5*time.Hour)
			require.NoError(t, rules(w).Add(firewall.Rule{Range: must(firewall.ParseRange("192.0.2.1")), Expires: w.WallTime().Add(5 * time.Hour)}))
		})
		ends := time.Now().Add(5 * time.Hour)
		time.Sleep(time.Hour)

		h.set(0, reboot)
		time.Sleep(time.Until(ends) - 3*time.Minute)
		h.With(func(w *world.World) {
			require.False(t, world.PartOf[*rig.Candle](w.Item(late.Serial())).Spoilt())
			require.Len(t, rules(w).Rules(), 1)
			require.WithinDuration(t, ends, rules(w).Rules()[0].Expires, 2*time.Minute)
		})
		time.Sleep(6 * time.Minute)
		h.With(func(w *world.World) {
			require.True(t, world.PartOf[*rig.Candle](w.Item(late.Serial())).Spoilt())
			require.Empty(t, rules(w).Rules())
			require.WithinDuration(t, due, world.PartOf[*rig.Candle](w.Item(early.Serial())).Expiry().Due(), 0, "this was set by the right clock")
		})
	})
}

func TestTheCalendarNeitherWaitsForAWrongClockNorPaysTwice(t *testing.T) {
	eachWrongClock(t, []time.Duration{year, 2 * time.Hour, -20 * year}, func(t *testing.T, h *host, wrong time.Duration, reboot bool) {
		time.Sleep(28*time.Hour + 30*time.Minute) // to 04:30
		h.set(wrong, reboot)
		time.Sleep(10 * time.Minute)
		during := h.paydays.Load() // a clock that goes ahead passes 06:00
		h.set(0, reboot)
		time.Sleep(10 * time.Minute)
		require.Equal(t, during, h.paydays.Load())

		time.Sleep(2 * 24 * time.Hour)
		want := during + 2
		if wrong == 2*time.Hour {
			want-- // that day's has been paid early
		}
		require.Equal(t, want, h.paydays.Load())
	})
}
