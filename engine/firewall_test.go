package engine_test

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/firewall"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/timer"
)

// dialerAt is a client whose pipes seem to come from an address.
func dialerAt(s *rig.Shard, ip string) client.Dialer {
	return client.Dialer{Dial: func(context.Context, string) (net.Conn, error) { return s.DialFrom(ip) }}
}

// admitted opens a connection, and reports whether the shard leaves it open.
func admitted(t *testing.T, s *rig.Shard, ip string) bool {
	c := dialRaw(t, s, ip)
	synctest.Wait()
	_, err := c.conn.Write([]byte{0xEF})
	if err == nil { // a closed connection is still read for a while
		require.NoError(t, c.conn.SetReadDeadline(time.Now().Add(time.Microsecond)))
		_, err = c.conn.Read(make([]byte, 1))
	}
	return os.IsTimeout(err)
}

func firewallOf(w *world.World) *engine.Firewall {
	f, _ := world.Service[*engine.Firewall](w)
	return f
}

func addresses(text string) firewall.Range { return must(firewall.ParseRange(text)) }

func TestANewRuleDisconnectsThoseWhomItCovers(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		anna, bruno := s.JoinAs(dialerAt(s, "192.0.2.1"), "Anna"), s.JoinAs(dialerAt(s, "198.51.100.1"), "Bruno")
		choosing, err := s.Login(dialerAt(s, "192.0.2.2"), "Carla", rig.Password)
		require.NoError(t, err)
		s.With(func(w *world.World) {
			anna.Mobile.Tell("Farewell.")
			require.NoError(t, firewallOf(w).Add(firewall.Rule{Range: addresses("192.0.2.0/24"), By: "Greta", Reason: "spam"}))
		})
		synctest.Wait()
		require.ErrorIs(t, anna.Err(), client.ErrDisconnected)
		require.Error(t, choosing.Err())
		anna.View(func(pic *client.Picture) { require.True(t, pic.Heard("Farewell.")) })
		require.NoError(t, bruno.Sync(s.Context()))
		require.False(t, admitted(t, s, "192.0.2.3"))
		require.Contains(t, s.Log.String(), "range=192.0.2.0/24 by=Greta reason=spam")
		require.Contains(t, s.Log.String(), `character=Anna reason="the firewall blocks 192.0.2.0/24"`)

		s.With(func(w *world.World) {
			require.False(t, firewallOf(w).Remove(addresses("192.0.2.1")))
			require.True(t, firewallOf(w).Remove(addresses("192.0.2.0/24")))
			require.NoError(t, firewallOf(w).Add(firewall.Rule{Range: addresses("127.0.0.1")}))
			require.ErrorContains(t, firewallOf(w).Add(firewall.Rule{}), "needs a range")
			require.ErrorContains(t, firewallOf(w).Add(firewall.Rule{Range: addresses("::1"), Expires: w.WallTime()}), "expired already")
		})
		require.True(t, admitted(t, s, "192.0.2.3"))
		require.False(t, admitted(t, s, "127.0.0.1"), "no address is exempt from staff's rules")
	})
}

func TestRulesAreSavedAndExpireByTheCalendar(t *testing.T) {
	onDisk(t, func(t *testing.T, d *disk) {
		rules := []firewall.Rule{
			{Range: addresses("192.0.2.1"), Expires: time.Now().UTC().Add(time.Hour), Reason: "spam", By: "Greta"},
			{Range: addresses("2001:db8::5-2001:db8::9")},
		}
		d.visit(func(_ *rig.Shard, w *world.World) {
			for _, rule := range append([]firewall.Rule{{Range: rules[0].Range}, {Range: addresses("192.0.2.2")}}, rules...) {
				require.NoError(t, firewallOf(w).Add(rule))
			}
			firewallOf(w).Remove(addresses("192.0.2.2"))
		})
		before, _ := d.records()

		time.Sleep(59 * time.Minute)
		s := d.run("backup.every=0s", "save.interval=1m")
		s.With(func(w *world.World) { require.Equal(t, rules, firewallOf(w).Rules()) })
		require.False(t, admitted(t, s, "192.0.2.1") || admitted(t, s, "[2001:db8::7]"))
		time.Sleep(time.Minute + 2*timer.Tick)
		require.True(t, admitted(t, s, "192.0.2.1"))
		s.With(func(w *world.World) { require.Equal(t, rules[1:], firewallOf(w).Rules()) })
		time.Sleep(time.Hour)
		require.NoError(t, s.Stop())
		after, _ := d.records()
		require.Len(t, after, len(before)-2, "the row and its part have left the save")
	})
}

func TestBlockListsKeepOutAllButTheExempt(t *testing.T) {
	onDisk(t, func(t *testing.T, d *disk) {
		for name, text := range map[string]string{"a.txt": "127.0.0.0/8\r\n192.0.2.0/24\r\n", "empty.txt": "", "bad.txt": "::1\n10.*\n"} {
			require.NoError(t, os.WriteFile(filepath.Join(d.dir, name), []byte(text), 0o600))
		}
		s := d.run("firewall.block_lists=empty.txt," + filepath.Join(d.dir, "a.txt"))
		require.False(t, admitted(t, s, "192.0.2.9"))
		require.True(t, admitted(t, s, "198.51.100.9") && admitted(t, s, "127.0.0.1"))
		require.Contains(t, s.Log.String(), "a block list is empty")
		require.NoError(t, s.Stop())

		for list, want := range map[string]string{"bad.txt": `bad.txt:2: "10.*": wildcards are not supported: write 10.0.0.0/8`, "absent.txt": "absent.txt"} {
			_, err := rig.TryRun(t, d.config("firewall.block_lists="+list))
			require.ErrorContains(t, err, "firewall.block_lists")
			require.ErrorContains(t, err, want)
		}
		_, err := engine.New(d.config("firewall.exempt=10.1.*"))
		require.ErrorContains(t, err, "write 10.1.0.0/16")
	})
}

func TestAnAddressIsHeldToItsAttemptsAndConnections(t *testing.T) {
	count := func(t *testing.T, s *rig.Shard, ip string) (in int) {
		for range 30 {
			if admitted(t, s, ip) {
				in++
			}
		}
		return in
	}
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		require.Equal(t, 30, count(t, s, "127.0.0.1"))
		require.Equal(t, 30, count(t, s, "[::1]"))
		require.Equal(t, 10, count(t, s, "[2001:db8::1]"))
		time.Sleep(119 * time.Second)
		require.Zero(t, count(t, s, "[2001:db8::2]"))
		time.Sleep(time.Second)
		require.Equal(t, 10, count(t, s, "[2001:db8::3]"))
	})
	configured(t, []string{"firewall.exempt=", "firewall.attempts=0"}, func(t *testing.T, s *rig.Shard) {
		require.Equal(t, 20, count(t, s, "127.0.0.1"))
		time.Sleep(15 * time.Second) // they are closed for their silence, and linger
		require.Equal(t, 20, count(t, s, "127.0.0.1"))
	})
}

func TestAPluginMayRefuseAConnection(t *testing.T) {
	doorman := plugin("doorman", func(s *engine.Setup) {
		world.On(s.World(), func(e *world.Connect) {
			if e.From == netip.MustParseAddrPort("192.0.2.1:50000") {
				e.Deny("not from there")
			}
		})
	})
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		_, err := s.Login(dialerAt(s, "192.0.2.1"), "Anna", rig.Password)
		require.Error(t, err)
		require.Contains(t, s.Log.String(), "not from there")
		s.With(func(w *world.World) { require.Nil(t, w.Account("Anna")) })
		s.JoinAs(dialerAt(s, "192.0.2.2"), "Anna")
	}, doorman)
}

func TestAFloodDoesNotFillTheLog(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		for i := range 300 {
			_ = dialRaw(t, s, "192.0.2.1").conn.Close()
			_, err := s.Login(dialerAt(s, fmt.Sprintf("[2001:db8:%x::1]", i)), " ", "x")
			require.Equal(t, packet.LoginInvalid, refusal(t, err))
		}
		time.Sleep(time.Minute + time.Second)
		require.Less(t, strings.Count(s.Log.String(), "\n"), 70)

		for range 25 {
			admitted(t, s, "192.0.2.1")
		}
		_, err := s.Login(dialerAt(s, "192.0.2.2"), " ", "x")
		require.Error(t, err)
		require.Regexp(t, `msg="connection refused".* omitted=270\n`, s.Log.String())
		require.Regexp(t, `msg="login refused".* omitted=280\n`, s.Log.String())
	})
}

func TestOnePlayerCanBeTraced(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		anna, bruno := s.Join("Anna"), s.Join("Bruno")
		s.With(func(w *world.World) { anna.Mobile.Client().Trace(w.Logger().With("traced", "Anna")) })
		require.NoError(t, errors.Join(anna.Say("first"), anna.Sync(s.Context()), bruno.SetWarMode(true), bruno.Sync(s.Context())))
		s.With(func(*world.World) { anna.Mobile.Client().Trace(nil) })
		require.NoError(t, errors.Join(anna.Say("second"), anna.Sync(s.Context())))
		require.Regexp(t, "traced=Anna .*Say.*first", s.Log.String())
		require.NotRegexp(t, "second|packet=WarMode", s.Log.String())
	})
}
