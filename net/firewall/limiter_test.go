package firewall_test

import (
	"math/rand/v2"
	"net/netip"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/firewall"
)

// A door is a limiter on a clock that the test moves.
type door struct {
	*firewall.Limiter
	now time.Time
}

func newDoor(limits firewall.Limits) *door {
	d := &door{now: time.Unix(1e9, 0)}
	limits.Now = func() time.Time { return d.now }
	d.Limiter = firewall.NewLimiter(limits)
	return d
}

func (d *door) wait(t time.Duration) { d.now = d.now.Add(t) }

// knock opens and closes connections, and returns how many were let in.
func (d *door) knock(addr netip.Addr, times int) (in int) {
	for range times {
		if release, err := d.Admit(addr); err == nil {
			in++
			release()
		}
	}
	return in
}

func TestTenAttemptsInTenSecondsThenTwoMinutesOut(t *testing.T) {
	d, addr := newDoor(firewall.Limits{}), ip("192.0.2.1")
	require.Equal(t, 10, d.knock(addr, 10))
	d.wait(10 * time.Second)
	require.Equal(t, 10, d.knock(addr, 10))
	d.wait(10*time.Second - 1)
	_, err := d.Admit(addr)
	require.ErrorIs(t, err, firewall.ErrTooOften)
	require.Equal(t, 1, d.knock(addr.Next(), 1))
	d.wait(2*time.Minute - 1)
	require.Zero(t, d.knock(ip("::ffff:192.0.2.1"), 100))
	require.Zero(t, testing.AllocsPerRun(10, func() { d.knock(addr, 1) }))
	d.wait(1)
	require.Equal(t, 10, d.knock(addr, 100))

	d.wait(-24 * time.Hour)
	require.Zero(t, d.knock(addr, 1))
	d.wait(2 * time.Minute)
	require.Equal(t, 1, d.knock(addr, 1), "a clock that goes back does not lengthen the penalty")
}

func TestLimitsCanBeTurnedOff(t *testing.T) {
	d, addr := newDoor(firewall.Limits{Attempts: -1, Open: -1}), ip("192.0.2.1")
	for range 100 {
		_, err := d.Admit(addr)
		require.NoError(t, err)
	}
	d = newDoor(firewall.Limits{Attempts: 2, Window: time.Second, Penalty: -1})
	require.Equal(t, 2, d.knock(addr, 9))
	d.wait(time.Second)
	require.Equal(t, 2, d.knock(addr, 9))
}

func TestOpenConnectionsAreCountedBySubscriber(t *testing.T) {
	d := newDoor(firewall.Limits{Open: 2})
	release, err := d.Admit(ip("2001:db8::1"))
	require.NoError(t, err)
	_, err = d.Admit(ip("2001:db8::2"))
	require.NoError(t, err)
	d.wait(time.Hour)
	_, err = d.Admit(ip("2001:db8::ffff:0:0:3"))
	require.ErrorIs(t, err, firewall.ErrTooMany)
	require.Equal(t, 1, d.knock(ip("2001:db8:0:1::1"), 1))

	release()
	release()
	_, err = d.Admit(ip("2001:db8::4"))
	require.NoError(t, err)
	require.Zero(t, d.knock(ip("2001:db8::5"), 1), "a second release frees nothing")
}

func heap() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestAFloodOfAddressesTakesBoundedMemoryAndFreesNoOffender(t *testing.T) {
	d, offender := newDoor(firewall.Limits{Attempts: 2, Tracked: 500}), ip("192.0.2.1")
	require.Equal(t, 2, d.knock(offender, 3))
	r, before := rand.New(rand.NewPCG(1, 2)), heap()
	for i := range 100_000 {
		// Some offend too, until there is no room for more who do.
		require.Equal(t, min(1+i%4, 2), d.knock(randomAddr(r, false), 1+i%4))
		d.wait(time.Millisecond)
	}
	require.Less(t, heap()-before, int64(500<<10))
	require.Zero(t, d.knock(offender, 1))
}

func TestConcurrentCallersShareOneCount(t *testing.T) {
	d, addr := newDoor(firewall.Limits{Attempts: 500}), ip("192.0.2.1")
	var rules firewall.Rules
	var in atomic.Int64
	var wg sync.WaitGroup
	for i := range 8 {
		wg.Go(func() {
			own := netip.AddrFrom4([4]byte{10, 0, 0, byte(i)})
			for range 200 {
				in.Add(int64(d.knock(addr, 1)))
				rules.Add(firewall.Rule{Range: firewall.Subscriber(own)})
				if _, ok := rules.Match(own, d.now); !ok || !rules.Remove(firewall.Subscriber(own)) {
					t.Error("a rule was lost")
				}
			}
		})
	}
	wg.Wait()
	require.EqualValues(t, 500, in.Load())
}

// BenchmarkLimiter floods a limiter with new addresses, and reports the memory that it then holds.
func BenchmarkLimiter(b *testing.B) {
	r, before := rand.New(rand.NewPCG(1, 2)), heap()
	d := newDoor(firewall.Limits{})
	for range 1 << 16 {
		d.knock(randomAddr(r, false), 11)
	}
	for b.Loop() {
		d.knock(randomAddr(r, false), 1)
	}
	b.ReportMetric(float64(heap()-before)/1e6, "MB")
	runtime.KeepAlive(d)
}
