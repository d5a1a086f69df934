package console

import (
	"net/http"
	"net/netip"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/uokit/uokit/engine"
)

func TestTheHistoryTurnsTotalsIntoRates(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, began := newHistory(), time.Now()
		h.start(func() engine.Stats {
			up := time.Since(began)
			n := uint64(up / time.Second)
			return engine.Stats{
				Uptime: up, Players: int(n % 10), Passes: 100 * n, Busy: up / 4, BytesIn: 10 * n, BytesOut: 500 * n, CommitLag: time.Duration(n%10) * time.Second,
				Plugins: []engine.PluginStats{{Name: "engine", Busy: up / 8}, {Name: "idle"}, {Name: "bells", Busy: up / 8}},
			}
		})
		time.Sleep(2*time.Hour + time.Millisecond)
		h.stop()
		for span, want := range map[string][2]int{"5m": {300, 0}, "1h": {360, 9}, "24h": {30, 9}} {
			points, _ := h.spans[span].points.since(0)
			require.Len(t, points, want[0])
			require.Equal(t, point{
				Time: began.Add(2 * time.Hour).UnixMilli(), Players: want[1], Lag: float64(want[1]), Load: 0.25, Pass: 0.0025, In: 10, Out: 500,
				Plugins: map[string]float64{"engine": 0.125, "bells": 0.125},
			}, points[len(points)-1], span)
		}
	})
}

func TestAStallIsChartedWhileItLasts(t *testing.T) {
	// One pass runs from the first second to the 26th: for 10 seconds in one plugin, and then in another.
	s := series{every: 1, points: newRing[point](30)}
	for second := range time.Duration(28) {
		st := engine.Stats{Uptime: second * time.Second, Passes: 1, Plugins: []engine.PluginStats{{Name: "first"}, {Name: "second"}}}
		switch held := (second - 1) * time.Second; {
		case second >= 26:
			st.Passes, st.Busy, st.Plugins[0].Busy, st.Plugins[1].Busy = uint64(second-24), 25*time.Second, 10*time.Second, 15*time.Second
		case second > 11:
			st.Unfinished = engine.PluginStats{Name: "second", Busy: held}
		case second > 1:
			st.Unfinished = engine.PluginStats{Name: "first", Busy: held}
		}
		s.read(time.Time{}, st)
	}
	points, _ := s.points.since(0)
	require.Len(t, points, 27)
	require.Zero(t, points[0].Load+points[26].Load)
	for i, p := range points[1:26] {
		require.Equal(t, []float64{1, float64(i + 1), 1}, []float64{p.Load, p.Pass, p.Plugins["first"] + p.Plugins["second"]}, i)
	}
	require.Equal(t, map[string]float64{"first": 1}, points[5].Plugins)
	require.Equal(t, map[string]float64{"second": 1}, points[20].Plugins)
}

func TestTheCacheKeepsWhatWasUsedLastWithinItsRoom(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const room = 4000
		c, size := cache[int]{room: room}, func(key int) int { return 1 + key*key*10 }
		var kept []int // from the latest used
		for _, key := range rapid.SliceOf(rapid.IntRange(0, 20)).Draw(t, "keys") {
			value := c.get(key)
			require.Equal(t, slices.Contains(kept, key), value != nil)
			if value == nil {
				c.put(key, make([]byte, size(key)))
			}
			kept = slices.Insert(slices.DeleteFunc(kept, func(k int) bool { return k == key }), 0, key)
			used := 0
			kept = slices.DeleteFunc(kept, func(k int) bool { used += size(k) + entryBytes; return used > room })
			require.Len(t, c.byKey, len(kept))
		}
	})
}

// Whatever a client writes in the header, what the proxy adds after it decides.
func FuzzForwardedFor(f *testing.F) {
	for _, seed := range []string{"", "10.0.0.1", "unknown, [::1]:80", ",,", "::ffff:10.0.0.1%eth0"} {
		f.Add(seed)
	}
	set := settings{Proxies: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}}
	f.Fuzz(func(t *testing.T, forged string) {
		from := func(peer string, header ...string) (netip.Addr, error) {
			return set.clientAddr(&http.Request{RemoteAddr: peer, Header: http.Header{"X-Forwarded-For": header}})
		}
		for _, r := range [][]string{{"192.0.2.1:9", forged}, {"10.0.0.2:9", forged + ", 192.0.2.1"}, {"10.0.0.2:9", forged, "192.0.2.1:77,10.0.0.3"}} {
			addr, err := from(r[0], r[1:]...)
			require.NoError(t, err)
			require.Equal(t, "192.0.2.1", addr.String())
		}
		addr, err := from("10.0.0.2:9", forged)
		require.Equal(t, err == nil, addr.IsValid())
	})
}
