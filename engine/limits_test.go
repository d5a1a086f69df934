package engine_test

import (
	"context"
	"fmt"
	"io"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// anyAttempts keeps the firewall out of the way of the limits behind it.
const anyAttempts = "firewall.attempts=0"

func askToLogIn(t *testing.T, s *rig.Shard, ip, account, password string) *rawConn {
	c := dialRaw(t, s, ip)
	c.send(&packet.Seed{Seed: 1, Version: uo.Latest}, &packet.AccountLogin{Account: account, Password: password})
	return c
}

// verdict reads the answer to a login, and hangs up.
func (c *rawConn) verdict() string {
	defer func() { _ = c.conn.Close(); synctest.Wait() }()
	p := c.next()
	if refused, ok := p.(*packet.LoginRefused); ok {
		return refused.Reason.String()
	}
	require.IsType(c.t, &packet.ShardList{}, p)
	return "in"
}

// guess tries a password some times, and counts the answers.
func guess(t *testing.T, s *rig.Shard, ip, account, password string, times int) map[string]int {
	verdicts := map[string]int{}
	for range times {
		verdicts[askToLogIn(t, s, ip, account, password).verdict()]++
	}
	return verdicts
}

func TestFailedPasswordsAreLimitedByAddress(t *testing.T) {
	configured(t, []string{anyAttempts, "limits.failures_by_account=0"}, func(t *testing.T, s *rig.Shard) {
		const ip = "[2001:db8::1]"
		s.Join("Anna")
		require.Equal(t, map[string]int{"bad password": 9}, guess(t, s, ip, "Anna", "guess", 9))
		require.Equal(t, map[string]int{"in": 20}, guess(t, s, ip, "Own", rig.Password, 20), "success costs nothing, and buys nothing")
		require.Equal(t, map[string]int{"bad password": 1, "account blocked": 4}, guess(t, s, ip, "Anna", "guess", 5))
		require.Equal(t, "account blocked", askToLogIn(t, s, "[2001:db8::2]", "Anna", rig.Password).verdict())
		require.Equal(t, "in", askToLogIn(t, s, "192.0.2.1", "Anna", rig.Password).verdict())
		time.Sleep(3 * time.Minute)
		require.Equal(t, map[string]int{"bad password": 3, "account blocked": 2}, guess(t, s, ip, "Anna", "guess", 5))
		require.Equal(t, map[string]int{"bad password": 30}, guess(t, s, "127.0.0.1", "Anna", "guess", 30))
	})
}

func TestGuessesOnTheGameConnectionCountToo(t *testing.T) {
	configured(t, []string{anyAttempts, "firewall.exempt="}, func(t *testing.T, s *rig.Shard) {
		key := relayOf(t, s, "Anna").Key
		for range 10 {
			require.Nil(t, redeem(t, s, "127.0.0.1", key, "Anna", "guess"))
		}
		require.Nil(t, redeem(t, s, "127.0.0.1", key, "Anna", rig.Password))
		require.Equal(t, "account blocked", askToLogIn(t, s, "127.0.0.1", "Anna", rig.Password).verdict())
	})
}

func TestStrangersWhoGuessCannotLockTheOwnerOut(t *testing.T) {
	onDisk(t, func(t *testing.T, d *disk) {
		s := d.run(anyAttempts)
		for _, ip := range []string{"192.0.2.1", "192.0.2.2", "192.0.2.3", "192.0.2.4", "192.0.2.1", "192.0.2.5"} {
			require.Equal(t, "in", askToLogIn(t, s, ip, "Anna", rig.Password).verdict())
		}
		require.NoError(t, s.Stop())

		s = d.run(anyAttempts)
		stranger := func(i int) string { return fmt.Sprint("198.51.100.", i) }
		require.Equal(t, map[string]int{"bad password": 10}, guess(t, s, stranger(0), "anna", "guess", 10))
		for i := 1; i < 90; i++ {
			require.Equal(t, map[string]int{"bad password": 1, "account blocked": 1}, guess(t, s, stranger(i), "ANNA", "guess", 2))
		}
		s.JoinAs(dialerAt(s, "203.0.113.1"), "Anna") // from an address that is new to her, and has not failed

		require.Equal(t, "bad password", askToLogIn(t, s, stranger(90), "Anna", "guess").verdict())
		require.Equal(t, "account blocked", askToLogIn(t, s, stranger(91), "Anna", "guess").verdict(), "a hundred have failed")
		require.Equal(t, "account blocked", askToLogIn(t, s, "192.0.2.2", "Anna", rig.Password).verdict(), "it is not among her last four")
		require.Equal(t, map[string]int{"bad password": 2}, guess(t, s, "192.0.2.1", "Anna", "typo", 2))
		s.JoinAs(dialerAt(s, "192.0.2.1"), "Anna")
		time.Sleep(time.Minute)
		require.Equal(t, "in", askToLogIn(t, s, "192.0.2.2", "Anna", rig.Password).verdict())
	})
}

func TestAnAddressMakesFewAccounts(t *testing.T) {
	configured(t, []string{anyAttempts, "limits.account_period=5m"}, func(t *testing.T, s *rig.Shard) {
		names := 0
		register := func(ip string) (made int) {
			for range 7 {
				if names++; askToLogIn(t, s, ip, fmt.Sprint("name", names), rig.Password).verdict() == "in" {
					made++
				}
			}
			return made
		}
		require.Equal(t, 5, register("192.0.2.1"))
		require.Equal(t, "in", askToLogIn(t, s, "192.0.2.1", "name1", rig.Password).verdict())
		require.Equal(t, 5, register("192.0.2.2"))
		require.Equal(t, 7, register("127.0.0.1"))
		time.Sleep(time.Minute)
		require.Equal(t, 1, register("192.0.2.1"))
		s.With(func(w *world.World) { require.Equal(t, 18, w.Counts().Accounts) })
	})
}

// slowForum accepts everyone once open is closed, and ignores its context.
func slowForum(open <-chan struct{}) engine.Plugin {
	return plugin("forum", func(s *engine.Setup) {
		s.CheckPasswords(func(context.Context, engine.Credentials) (bool, error) { <-open; return true, nil })
	})
}

func TestChecksInFlightAreBoundedInAllAndByAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		open := make(chan struct{})
		s := rig.Run(t, engine.Config{Overrides: []string{anyAttempts, "limits.hashes=2", "limits.hash_queue=10"}}, slowForum(open))
		var waiting []*rawConn
		wait := func(ip string, logins int) {
			for range logins {
				waiting = append(waiting, askToLogIn(t, s, ip, fmt.Sprint("name", len(waiting)), "x"))
			}
			synctest.Wait()
		}
		wait("192.0.2.1", 10)
		require.Equal(t, "account blocked", askToLogIn(t, s, "192.0.2.1", "Anna", "x").verdict())
		wait("127.0.0.1", 2)
		require.Equal(t, "communication error", askToLogIn(t, s, "127.0.0.1", "Anna", "x").verdict())
		close(open)
		for _, c := range waiting {
			require.Equal(t, "in", c.verdict())
		}
		require.Equal(t, "in", askToLogIn(t, s, "192.0.2.1", "Anna", "x").verdict())
	})
}

// holdOut sends a little each second, and returns how long it takes the shard to hang up.
func (c *rawConn) holdOut(little []byte) time.Duration {
	began, closed := time.Now(), make(chan struct{})
	go func() { _, _ = io.Copy(io.Discard, c.conn); close(closed) }()
	for time.Since(began) < time.Hour {
		_, _ = c.conn.Write(little) // it fails once the shard has hung up
		select {
		case <-closed:
			return time.Since(began).Round(time.Second)
		case <-time.After(time.Second):
		}
	}
	return time.Hour
}

func TestTricklingAndPingingHoldNoSlotBeforeTheCharacterList(t *testing.T) {
	ping := []byte{0x73, 0}
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		require.Equal(t, 10*time.Second, dialRaw(t, s, "127.0.0.1").holdOut([]byte{0x80}))
		require.Equal(t, 5*time.Minute, toShardList(t, s, "Anna").holdOut(ping))
	})
	synctest.Test(t, func(t *testing.T) {
		open := make(chan struct{})
		defer close(open)
		s := rig.Run(t, engine.Config{}, slowForum(open))
		require.Equal(t, 61*time.Second, askToLogIn(t, s, "127.0.0.1", "Anna", "x").holdOut(ping))
	})
}
