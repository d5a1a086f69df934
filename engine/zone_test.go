package engine_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/firewall"
	"github.com/uokit/uokit/timer"
)

func TestABanEndsAtTheSameInstantInAnyZone(t *testing.T) {
	onDisk(t, func(t *testing.T, d *disk) {
		runIn := func(name string) *rig.Shard {
			zone, cfg := must(time.LoadLocation(name)), d.config("shard.time_zone="+name)
			cfg.Clock.Wall = func() time.Time { return time.Now().In(zone) }
			return rig.Run(t, cfg, rig.Content())
		}
		s := runIn("Asia/Kathmandu")
		s.With(func(w *world.World) {
			require.NoError(t, firewallOf(w).Add(firewall.Rule{Range: addresses("192.0.2.1"), Expires: w.WallTime().Add(time.Hour)}))
		})
		require.NoError(t, s.Stop())

		time.Sleep(59 * time.Minute)
		s = runIn("America/New_York")
		require.False(t, admitted(t, s, "192.0.2.1"))
		time.Sleep(time.Minute + 2*timer.Tick)
		require.True(t, admitted(t, s, "192.0.2.1"))
	})
}
