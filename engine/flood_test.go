package engine_test

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A flood is a shard on a real socket, and connections to it from all over 127.0.0.0/8.
type flood struct {
	*rig.Shard
	addr    string
	dialled atomic.Int64
}

// dial connects from the nth address of 127.group.0.0/16.
func (f *flood) dial(ctx context.Context, group byte, n int) (*net.TCPConn, error) {
	f.dialled.Add(1)
	from := netip.AddrFrom4([4]byte{127, group, byte(n >> 8), byte(n)})
	return new(net.Dialer).DialTCP(ctx, "tcp", netip.AddrPortFrom(from, 0), netip.MustParseAddrPort(f.addr))
}

// visit runs fn on a connection, which is closed when ctx ends. It reports whether fn saw what it came for.
func (f *flood) visit(ctx context.Context, group byte, n int, fn func(*net.TCPConn) bool) bool {
	c, err := f.dial(ctx, group, n)
	if err != nil {
		return false
	}
	defer func() { _ = c.Close() }()
	defer context.AfterFunc(ctx, func() { _ = c.Close() })()
	return fn(c) && ctx.Err() == nil
}

func (f *flood) openAndClose(ctx context.Context, n int) bool {
	return f.visit(ctx, 2, n%2*(n%8192), func(c *net.TCPConn) bool { // every other one is from the same address
		return c.SetLinger(n%3-1) == nil // and every third is reset
	})
}

func (f *flood) trickle(ctx context.Context, n int) bool {
	return f.visit(ctx, 3, n, func(c *net.TCPConn) bool {
		for _, b := range loginBytes("Slow", "x") {
			if _, err := c.Write([]byte{b}); err != nil {
				return true
			}
			_ = c.SetReadDeadline(time.Now().Add(200 * time.Millisecond))
			if _, err := c.Read(make([]byte, 1)); errors.Is(err, io.EOF) {
				return true
			}
		}
		return false
	})
}

func (f *flood) sendGarbage(ctx context.Context, n int) bool {
	return f.visit(ctx, 4, n%1024, func(c *net.TCPConn) bool {
		_, _ = c.Write(randomScript(uint64(n), 1+n%20_000))
		_ = c.CloseWrite()
		_, err := io.Copy(io.Discard, c)
		return err == nil
	})
}

func loginBytes(account, password string) []byte {
	return encode(uo.Latest, &packet.Seed{Seed: 1, Version: uo.Latest}, &packet.AccountLogin{Account: account, Password: password})
}

func (f *flood) guessPasswords(ctx context.Context, n int) bool {
	return f.visit(ctx, 5, n%2*(n%256), func(c *net.TCPConn) bool { // the address that comes back is soon refused
		_, _ = c.Write(loginBytes("bot0", fmt.Sprint("guess", n)))
		answer, _ := io.ReadAll(c)
		return string(answer) == string([]byte{0x82, byte(packet.LoginBlocked)})
	})
}

// neverRead enters the world, and asks for long answers until it is dropped.
func (f *flood) neverRead(ctx context.Context, n int) bool {
	var relay packet.Relay
	relayed := f.visit(ctx, 6, n%4, func(c *net.TCPConn) bool {
		_, _ = c.Write(loginBytes("Deaf", "x"))
		if _, err := c.Read(make([]byte, 1)); err != nil {
			return false
		}
		_, _ = c.Write(encode(uo.Latest, &packet.SelectShard{}))
		answers, _ := io.ReadAll(c)
		return relay.Decode(answers[max(len(answers)-packet.Length(0x8C, uo.Latest), 0):], uo.Latest) == nil
	})
	return relayed && f.visit(ctx, 6, n%4, func(c *net.TCPConn) bool {
		_, err := c.Write(encode(uo.Latest, bytesOf(binary.BigEndian.AppendUint32(nil, relay.Key)),
			&packet.GameLogin{Key: relay.Key, Account: "Deaf", Password: "x"}, &packet.PlayCharacter{}))
		for ; err == nil; time.Sleep(10 * time.Millisecond) {
			_, err = c.Write(encode(uo.Latest, &packet.HelpButton{}))
		}
		return strings.Contains(f.Log.String(), "the client is not reading its output")
	})
}

func (f *flood) join(t *testing.T, account string, n int) *client.Client {
	d := client.Dialer{Encrypted: n%2 == 0, Dial: func(ctx context.Context, _ string) (net.Conn, error) { return f.dial(ctx, 1, n) }}
	c, err := d.Login(t.Context(), f.addr, account, "x")
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, c.Close()) })
	if c.Characters()[0] == "" {
		require.NoError(t, c.Create(t.Context(), packet.CreateCharacter{Name: "Bot"}))
	} else {
		require.NoError(t, c.Play(t.Context(), "Bot"))
	}
	return c
}

// playOn walks to and fro and handles its shirt, until ctx ends or it is dropped.
func playOn(ctx context.Context, c *client.Client, rounds *atomic.Int64) {
	var shirt client.Item
	c.View(func(pic *client.Picture) { shirt, _ = pic.Worn(pic.Self().Serial, uo.LayerShirt) })
	for i := 0; ctx.Err() == nil && c.Err() == nil; i++ {
		if errors.Join(
			c.Walk(ctx, []uo.Direction{uo.North, uo.South}[i/3%2]), c.Lift(shirt.Serial, 1), c.Equip(shirt.Serial, uo.LayerShirt), c.Sync(ctx),
		) == nil {
			rounds.Add(1)
		}
		time.Sleep(400 * time.Millisecond)
	}
}

// floodContent starts characters in groups of ten, and gives a long answer to a call for help.
func floodContent() engine.Plugin {
	return plugin("flood", func(s *engine.Setup) {
		made := 0
		world.On(s.World(), func(e *world.CreateCharacter) { e.At.X, made = 100+made/10*50, made+1 })
		engine.HandlePacket(s, packet.ID{Code: 0x9B}, func(c *world.Client, _ *packet.HelpButton) {
			for range 16 {
				c.Mobile().Tell(strings.Repeat("界", 4000))
			}
		})
	})
}

func TestBotsPlayOnThroughAFlood(t *testing.T) {
	if runtime.GOOS == "darwin" {
		t.Skip("loopback has only one address")
	}
	for _, backend := range []string{"portable", "io_uring"} {
		t.Run(backend, func(t *testing.T) {
			s, err := rig.TryRun(t, engine.Config{Overrides: []string{
				"net.listen=127.0.0.1:0", "net.backend=" + backend, "net.handshake_timeout=3s", "net.max_output_kib=256",
				"firewall.exempt=", "firewall.window=1s", "firewall.penalty=1s", // so that the flood keeps getting in
			}}, rig.Content(), floodContent())
			if err != nil && backend == "io_uring" {
				t.Skip(err)
			}
			require.NoError(t, err)
			weather(t, &flood{Shard: s, addr: s.Addrs()[0].String()})
		})
	}
}

func liveHeap() (stats runtime.MemStats) {
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats
}

// weather lasts until all that it looks for has happened, however long that takes.
func weather(t *testing.T, f *flood) {
	ctx, stop := context.WithCancel(t.Context())
	var wg sync.WaitGroup
	defer wg.Wait()
	defer stop()

	require.NoError(t, f.join(t, "Deaf", 999).Logout(ctx))
	bots, rounds := make([]*client.Client, 200), make([]atomic.Int64, 200)
	for i := range bots {
		bots[i] = f.join(t, fmt.Sprint("bot", i), i)
	}
	for i := range bots {
		wg.Go(func() { playOn(ctx, bots[i], &rounds[i]) })
	}
	nuisances := []func(context.Context, int) bool{f.openAndClose, f.trickle, f.sendGarbage, f.guessPasswords, f.neverRead}
	results, visits := make([]atomic.Int64, len(nuisances)), make([]atomic.Int64, len(nuisances))
	for i, nuisance := range nuisances {
		for range []int{2, 100, 1, 1, 1}[i] {
			wg.Go(func() {
				for ctx.Err() == nil {
					if nuisance(ctx, int(visits[i].Add(1))) {
						results[i].Add(1)
					}
				}
			})
		}
	}
	await := func(counters []atomic.Int64, fresh bool) {
		goals := make([]int64, len(counters))
		for i := range goals {
			if fresh {
				goals[i] = counters[i].Load()
			}
		}
		for i, deadline := 0, time.Now().Add(5*time.Minute); i < len(counters); {
			if counters[i].Load() > goals[i] {
				i++
				continue
			}
			for _, bot := range bots {
				require.NoError(t, bot.Err())
			}
			require.True(t, time.Now().Before(deadline), "counter %d of %d stands still", i, len(counters))
			time.Sleep(20 * time.Millisecond)
		}
	}

	length := time.Second
	if *long {
		length = time.Minute
	}
	await(results, false)
	early := liveHeap()
	time.Sleep(length)
	await(rounds, true)
	late := liveHeap()
	stop()
	wg.Wait()

	for _, bot := range bots {
		require.NoError(t, bot.Sync(t.Context()))
	}
	require.NoError(t, f.join(t, "bot0", 0).Sync(t.Context()), "the account that was guessed at lets its owner in")
	noise := 0
	for line := range strings.Lines(f.Log.String()) {
		if !strings.Contains(line, "account=bot") && !strings.Contains(line, "account=Deaf") || strings.Contains(line, "refused") {
			noise++
		}
	}
	t.Logf("%d connections, %d log lines for them; heap %d KB in %d objects, then %d KB in %d",
		f.dialled.Load(), noise, early.HeapAlloc/1000, early.HeapObjects, late.HeapAlloc/1000, late.HeapObjects)
	// The transport's two pools may fill, to 16 MiB each. A leak would show in the objects first.
	require.Less(t, late.HeapAlloc, early.HeapAlloc+40<<20)
	require.Less(t, late.HeapObjects, early.HeapObjects+15_000)
	require.Less(t, noise, 1000)
}
