package console_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/spawners"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump/inspect"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/firewall"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// BenchmarkLoopHold measures the longest pass of the loop during each request, in the world that
// [populate] makes. It opens 10,000 sockets, and takes some minutes.
func BenchmarkLoopHold(b *testing.B) {
	r := run(b, "save.interval=1h", "backup.every=0s", "net.idle_timeout=1h", "limits.failures_by_address=0")
	chest := populate(r)
	v := r.as("owner")
	get := func(path string) func() { return func() { require.Equal(b, 200, v.get(path).status, path) } }
	give := func(line string) func() { return func() { v.command(line) } }
	shared := func() { // which ends with a late reply
		from := read[struct{ Next int }](v, "pulse").Next
		if !strings.Contains(fmt.Sprint(v.command("account user7")), "Shares") {
			r.eventually("it ends", func() bool { time.Sleep(time.Second / 4); return read[struct{ Next int }](v, "pulse").Next > from })
		}
	}
	panel := adminGump(r)
	for _, request := range []struct {
		name string
		do   func()
	}{
		{"idle", func() { time.Sleep(time.Second) }},
		{"map close up", get("marks?map=Felucca&left=1000&top=1000&right=1200&bottom=1170")},
		{"map of 1024", get("marks?map=Felucca&right=1024&bottom=1024")},
		{"whole map", get("marks?map=Felucca&right=7168&bottom=4096")},
		{"players", get("players")},
		{"search accounts", get("accounts?q=nobody")},
		{"search characters", get("characters?q=nobody")},
		{"inspect by name", get("object?q=Anna")},
		{"search a container", get("parts?q=gold&of=" + chest)},
		{"firewall", get("firewall")},
		{"command account", shared},
		{"command block", give("block 192.0.2.0/24 1h confirm")},
		{"command clients", give("clients")},
		{"command deleteaccount", func() { v.command(fmt.Sprint("deleteaccount user", 10000+rand.IntN(90000), " confirm")) }},
		{"command firewall", give("firewall")},
		{"command remove", func() { require.True(b, v.command("remove", fullChest(r), "confirm").OK) }},
		{"gump accounts", panel("Accounts")},
		{"gump clients", panel("Clients")},
		{"gump firewall", panel("Firewall")},
	} {
		b.Run(request.name, func(b *testing.B) {
			var holds []time.Duration
			for b.Loop() {
				holds = append(holds, longestPass(r, request.do))
			}
			slices.Sort(holds)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(holds[0].Seconds()*1000, "least-ms")
			b.ReportMetric(holds[len(holds)/2].Seconds()*1000, "median-ms")
		})
	}
}

// longestPass has the loop read the clocks once a pass while fn runs. A pass counts for no more
// than the CPU time that the process had in it, so that other programs add nothing.
func longestPass(r *rig, fn func()) (longest time.Duration) {
	ctx, stop := context.WithCancel(context.Background())
	done, last, lastCPU := make(chan struct{}), time.Now(), cpuTime()
	var note func(*world.World)
	note = func(*world.World) {
		ending, now, cpu := ctx.Err() != nil, time.Now(), cpuTime()
		longest, last, lastCPU = max(longest, min(now.Sub(last), cpu-lastCPU)), now, cpu
		if ending {
			close(done)
		} else {
			_ = r.Post(note) // the shard outlasts the benchmark
		}
	}
	require.NoError(r.t, r.Post(note))
	fn()
	r.with(func(*world.World) {})
	stop()
	<-done
	return longest
}

func cpuTime() time.Duration {
	var t unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_PROCESS_CPUTIME_ID, &t) // which Linux always has
	return time.Duration(t.Nano())
}

// populate makes 100,000 accounts with a character each, of which 5,000 play and half share an address,
// 1,000,000 items, 50,000 creatures, 5,000 spawners and 10,000 rules. It returns a chest of 10,000 items.
func populate(r *rig) (chest string) {
	random := rand.New(rand.NewPCG(1, 1))
	anywhere := func() uo.Point { return uo.Point{X: random.IntN(4096), Y: random.IntN(4096)} }
	for i := range 100_000 {
		dialer := client.Dialer{PingInterval: -1, Dial: func(ctx context.Context, addr string) (net.Conn, error) {
			from := net.IPv4(127, byte(1+i>>16), byte(i>>8), byte(i))
			return (&net.Dialer{LocalAddr: &net.TCPAddr{IP: from}}).DialContext(ctx, "tcp", addr)
		}}
		name := fmt.Sprint("user", i)
		bot, err := dialer.Login(r.t.Context(), r.Addrs()[0].String(), name, password)
		require.NoError(r.t, err)
		require.NoError(r.t, bot.Create(r.t.Context(), packet.CreateCharacter{Name: "Bot"}))
		serial := bot.Self().Serial
		r.with(func(w *world.World) {
			w.Mobile(serial).SetName(fmt.Sprint("Bot ", random.IntN(1_000_000)))
			require.NoError(r.t, w.Mobile(serial).Teleport(w.Map("Felucca"), anywhere()))
		})
		if i%2 == 1 {
			_, err = r.Authenticate(r.t.Context(), engine.Credentials{Account: name, Password: password, From: netip.MustParseAddr("127.0.0.2")})
			require.NoError(r.t, err)
		}
		if i < 95_000 {
			require.NoError(r.t, bot.Close())
		} else {
			r.t.Cleanup(func() { _ = bot.Close() })
		}
	}
	anna, _ := r.play("player", "Anna")
	require.NoError(r.t, anna.Close())
	r.with(func(w *world.World) {
		felucca := w.Map("Felucca")
		for range 5000 {
			_, err := spawners.New(world.Ground(felucca, anywhere()), spawners.Spec{Count: 10, Range: 20, Entries: []spawners.Entry{{Kind: "animal.rabbit"}}})
			require.NoError(r.t, err)
		}
		for w.Counts().Items < 1_000_000 {
			_, err := w.NewItem(goods.GoldKind, 1, world.Ground(felucca, anywhere()))
			require.NoError(r.t, err)
		}
		rules, _ := world.Service[*engine.Firewall](w)
		for i := range 10_000 {
			require.NoError(r.t, rules.Add(firewall.Rule{Range: firewall.Subscriber(netip.AddrFrom4([4]byte{198, 18, byte(i >> 8), byte(i)}))}))
		}
		r.t.Logf("%+v", w.Counts())
	})
	return fullChest(r)
}

// fullChest makes one of 10,000 items, in passes that are short.
func fullChest(r *rig) string {
	var chest *world.Item
	r.with(func(w *world.World) { chest = r.item(w, goods.BackpackKind, 1, near(w, 0, 0)) })
	for range 100 {
		r.with(func(w *world.World) {
			for range 100 {
				r.item(w, goods.GoldKind, 1, world.InsideAt(chest, 50, 70).Overfill())
			}
		})
	}
	return idOf(chest.Serial())
}

// adminGump logs an administrator in, and returns functions that open a tab of their gump.
func adminGump(r *rig) func(tab string) func() {
	windows := make(chan *inspect.Window, 1)
	bot, err := client.Dialer{OnFrame: func(frame []byte) {
		p, _ := packet.DecodeFromServer(frame, uo.Latest) // the client reports any fault
		if g, ok := p.(*packet.CompressedGump); ok {
			plain, _ := g.Unpack()
			w, _ := inspect.Parse(plain)
			windows <- w
		}
	}}.Login(r.t.Context(), r.Addrs()[0].String(), "administrator", password)
	require.NoError(r.t, err)
	r.t.Cleanup(func() { _ = bot.Close() })
	require.NoError(r.t, bot.Create(r.t.Context(), packet.CreateCharacter{Name: "Ada"}))
	return func(tab string) func() {
		return func() {
			require.NoError(r.t, bot.Say("[admin"))
			reply, err := (<-windows).Press(tab)
			require.NoError(r.t, err)
			require.NoError(r.t, bot.Send(reply))
			<-windows
		}
	}
}
