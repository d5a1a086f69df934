package engine_test

import (
	"fmt"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"github.com/uokit/uokit/engine/plugins/guilds"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// BenchmarkGuildWar declares and ends a war between two guilds of 500, who are all connected and
// in view of each other. It gives the longest of all passes until each has been shown every
// colour. Run it with -benchtime 5x.
func BenchmarkGuildWar(b *testing.B) {
	const size = 500
	s := newStage(b, "firewall.attempts=0", "limits.accounts_by_address=0")
	defer s.stop()
	var reading sync.RWMutex // the clients share the machine, so they wait while the loop is timed
	clients, sides := s.muster(size, &reading)
	asked := 0
	s.with(func(w *world.World) { world.On(w, func(*world.Regard) { asked++ }) })

	var passes, totals []time.Duration
	change := func(to guilds.Stance, colour uo.Notoriety) {
		reading.Lock()
		longest, total := s.timePasses(func() { asked = 0; sides[0].SetStance(sides[1], to) }, func() bool { return asked >= 2*size*(2*size-1) })
		reading.Unlock()
		passes, totals = append(passes, longest), append(totals, total)
		for i, c := range clients {
			must(0, c.Sync(b.Context()))
			other := clients[len(clients)-1-i].Self().Serial
			c.View(func(p *client.Picture) {
				seen, _ := p.Mobile(other)
				require.Equal(b, colour, seen.Notoriety)
			})
		}
	}
	for b.Loop() {
		change(guilds.War, uo.Enemy)
		change(guilds.Peace, uo.Innocent)
	}
	slices.Sort(passes)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(passes[len(passes)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(passes[len(passes)-1].Seconds()*1000, "worst-ms")
	b.ReportMetric(slices.Max(totals).Seconds()*1000, "all-passes-ms")
}

// muster logs in two guilds, whose members take turns in the list and stand on 16 by 16 tiles.
func (s *stage) muster(size int, reading *sync.RWMutex) (clients []*client.Client, sides [2]*guilds.Guild) {
	s.with(func(w *world.World) {
		world.OnPriority(w, 1, func(e *world.CharacterCreated) {
			for _, it := range slices.Collect(e.Mobile.Equipment()) {
				it.Delete() // each client would keep a copy
			}
		})
	})
	dialer := client.Dialer{PingInterval: -1, OnFrame: func([]byte) {
		reading.RLock()
		defer reading.RUnlock()
	}}
	for i := range 2 * size {
		name := fmt.Sprintf("Pal%c%c%c", 'a'+i%26, 'a'+i/26%26, 'a'+i/676)
		c := must(dialer.Login(s.b.Context(), s.addr, name, "secret"))
		must(0, c.Create(s.b.Context(), packet.CreateCharacter{Name: name}))
		clients = append(clients, c)
		s.with(func(w *world.World) {
			m := w.Mobile(c.Self().Serial)
			if i < len(sides) {
				sides[i] = must(guilds.Found(m, name, fmt.Sprint(i)))
			} else {
				must(0, sides[i%2].Add(m, guilds.Member))
			}
			must(0, m.Teleport(w.Map("Felucca"), onFelucca(w, i%16, i/16%16, 0).Point()))
		})
	}
	for _, c := range clients {
		must(0, c.Sync(s.b.Context()))
	}
	return clients, sides
}

// timePasses gives the CPU time of the loop's own thread, in the longest pass and in all, from one that begins some work until it is done.
func (s *stage) timePasses(begin func(), done func() bool) (longest, total time.Duration) {
	require.NoError(s.b, s.Save(s.b.Context()))
	runtime.GC()
	cpuTime := func() time.Duration {
		var t unix.Timespec
		_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &t) // which Linux always has
		return time.Duration(t.Nano())
	}
	var last time.Duration
	var note func(*world.World)
	finished, ending := make(chan struct{}), false
	note = func(*world.World) {
		now := cpuTime()
		longest, total, last = max(longest, now-last), total+now-last, now
		if ending {
			runtime.UnlockOSThread()
			close(finished)
			return
		}
		ending = done()
		_ = s.Post(note) // the shard outlasts the measurement
	}
	s.with(func(*world.World) {
		runtime.LockOSThread()
		last = cpuTime()
		_ = s.Post(note)
		begin()
	})
	<-finished
	return longest, total
}
