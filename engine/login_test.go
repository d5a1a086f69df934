package engine_test

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// configured is rig.Test with settings.
func configured(t *testing.T, overrides []string, fn func(*testing.T, *rig.Shard), plugins ...engine.Plugin) {
	synctest.Test(t, func(t *testing.T) {
		fn(t, rig.Run(t, engine.Config{Overrides: overrides}, append(plugins, rig.Content())...))
	})
}

func plugin(name string, configure func(*engine.Setup)) engine.Plugin {
	return engine.Plugin{Name: name, Configure: func(s *engine.Setup) error { configure(s); return nil }}
}

// everyClient has a version on each side of every change to the login.
func everyClient(t *testing.T) (dialers []client.Dialer) {
	for _, text := range []string{
		"2.0.0", "2.0.3", "4.0.11c", "5.0.0a", "5.0.9.1", "6.0.1.6", "6.0.1.7", "6.0.5.0", "6.0.14.2",
		"7.0.0.0", "7.0.9.0", "7.0.13.0", "7.0.16.0", "7.0.33.1", "7.0.114.0",
	} {
		v, err := uo.ParseVersion(text)
		require.NoError(t, err)
		dialers = append(dialers, client.Dialer{Version: v}, client.Dialer{Version: v, Encrypted: true})
	}
	return dialers
}

func refusal(t *testing.T, err error) packet.LoginRefusal {
	t.Helper()
	var refused *client.LoginError
	require.ErrorAs(t, err, &refused)
	return refused.Reason
}

func TestEveryClientLogsInAndPlaysBesideEveryOther(t *testing.T) {
	configured(t, []string{"shard.expansion=uor"}, func(t *testing.T, s *rig.Shard) {
		var players []*rig.Player
		for i, d := range everyClient(t) {
			p := s.JoinAs(d, fmt.Sprintf("Player %c%c", 'a'+i/26, 'a'+i%26))
			s.With(func(w *world.World) {
				require.Equal(t, d.Version, p.Mobile.Client().Version())
				s.Item(w, "gold", 9, world.CarriedBy(p.Mobile))
			})
			players = append(players, p)
		}
		for _, p := range players {
			var pack, gold client.Item
			p.See(func(pic *client.Picture) { pack, _ = pic.Worn(pic.Self().Serial, uo.LayerBackpack) })
			require.NoError(t, p.Use(pack.Serial))
			p.See(func(pic *client.Picture) { gold = pic.Contents(pack.Serial)[0] })
			require.NoError(t, errors.Join(p.Walk(s.Context(), uo.South), p.Lift(gold.Serial, 4), p.Drop(gold.Serial, rig.Near(1, 1)), p.AskSkills()))
		}
		for _, p := range players {
			p.See(func(pic *client.Picture) {
				require.Equal(t, rig.Near(0, 1), pic.Self().At)
				require.Len(t, pic.Mobiles(), len(players)-1)
				require.Len(t, pic.Ground(), len(players))
				require.Equal(t, 4, pic.Ground()[0].Amount)
				require.NotEmpty(t, pic.Skills)
			})
		}
	})
}

func TestEveryClientIsToldOfAWrongPassword(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		s.Join("Anna")
		for _, d := range everyClient(t) {
			_, err := s.Login(d, "anna", "Secret")
			require.Equal(t, packet.LoginBadPassword, refusal(t, err), d.Version)
		}
		require.NotContains(t, s.Log.String(), "ecret")
	})
}

type trickle struct {
	net.Conn
	size int
}

func (c trickle) Write(p []byte) (int, error) {
	for i := 0; i < len(p); i += c.size {
		if _, err := c.Conn.Write(p[i:min(i+c.size, len(p))]); err != nil {
			return i, err
		}
		time.Sleep(time.Millisecond)
	}
	return len(p), nil
}

func TestLoginSucceedsHoweverTheBytesAreSplit(t *testing.T) {
	configured(t, []string{"login.oldest_client=2.0.0"}, func(t *testing.T, s *rig.Shard) {
		for i, d := range everyClient(t) {
			d.Dial = func(ctx context.Context, addr string) (net.Conn, error) {
				c, err := s.Dial(ctx, addr)
				return trickle{c, []int{1, 3, 4, 21, 50}[i%5]}, err
			}
			p := s.JoinAs(d, "Anna")
			require.NoError(t, p.Sync(s.Context()))
			p.Quit()
		}
	})
}

func TestNoOneBecomesStaffByComingFirstOrFromLoopback(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		p := s.Join("admin")
		s.With(func(*world.World) {
			require.True(t, p.Mobile.Client().Addr().Addr().IsLoopback())
			require.Equal(t, world.AccessPlayer, p.Mobile.Access())
		})
	})
}

func TestAClosedShardLetsInOnlyItsAccounts(t *testing.T) {
	configured(t, []string{"login.closed=true"}, func(t *testing.T, s *rig.Shard) {
		s.With(func(w *world.World) {
			_, err := w.NewAccount("Anna")
			require.NoError(t, err)
		})
		for _, name := range []string{"Anna", "Bruno"} {
			_, err := s.Login(client.Dialer{}, name, rig.Password)
			require.Equal(t, packet.LoginBadPassword, refusal(t, err))
		}
		require.ErrorContains(t, s.SetPassword(s.Context(), "Bruno", "x"), "no account")
		require.ErrorContains(t, s.SetPassword(s.Context(), "Anna", ""), "1 to 30")
		require.NoError(t, s.SetPassword(s.Context(), "Anna", rig.Password))
		s.Join("Anna")
	})
}

func TestAnAccountWithNoPasswordCannotBeClaimed(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		s.With(func(w *world.World) {
			a, err := w.NewAccount("owner")
			require.NoError(t, err)
			a.SetAccess(world.AccessOwner)
		})
		for _, password := range []string{"", "mine"} {
			_, err := s.Login(client.Dialer{}, "owner", password)
			refusal(t, err)
		}
	})
}

func TestOfTwoFirstLoginsAtOnceOnlyOnePasswordHolds(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		var wg sync.WaitGroup
		errs := make([]error, 8)
		ctx := s.Context()
		for i := range errs {
			wg.Go(func() {
				var c *client.Client
				if c, errs[i] = (client.Dialer{Dial: s.Dial}).Login(ctx, rig.Addr, "Anna", fmt.Sprint("password", i)); errs[i] == nil {
					errs[i] = c.Close()
				}
			})
		}
		wg.Wait()
		in := 0
		for _, err := range errs {
			if err == nil {
				in++
			} else {
				require.Equal(t, packet.LoginBadPassword, refusal(t, err))
			}
		}
		require.Equal(t, 1, in)
	})
}

func TestAForumCanCheckPasswordsWithoutHoldingUpTheGame(t *testing.T) {
	forum := plugin("forum", func(s *engine.Setup) {
		s.CheckPasswords(func(ctx context.Context, c engine.Credentials) (bool, error) {
			switch c.Account {
			case "slow":
				<-ctx.Done()
				return true, ctx.Err()
			case "cursed":
				panic("no database")
			}
			return c.Password == rig.Password && c.From == netip.MustParseAddr("127.0.0.1"), nil
		})
	})
	configured(t, []string{"login.closed=true"}, func(t *testing.T, s *rig.Shard) {
		anna, ctx := s.Join("Anna"), s.Context()
		slow := make(chan error)
		go func() { _, err := (client.Dialer{Dial: s.Dial}).Login(ctx, rig.Addr, "slow", "x"); slow <- err }()
		synctest.Wait()
		began := time.Now()
		require.NoError(t, anna.Walk(ctx, uo.South))
		s.Join("Bruno")
		require.Zero(t, time.Since(began))
		require.Equal(t, packet.LoginBadCommunication, refusal(t, <-slow))

		_, err := s.Login(client.Dialer{}, "Anna", "guess")
		require.Equal(t, packet.LoginBadPassword, refusal(t, err))
		_, err = s.Login(client.Dialer{}, "cursed", "x")
		require.Equal(t, packet.LoginBadCommunication, refusal(t, err))
		require.Contains(t, s.Log.String(), "no database")
	}, forum)
}

// The hash is real work, so this test has the real clock. It asserts an order, not a time.
func TestHashingLeavesTheLoopFree(t *testing.T) {
	s := rig.Run(t, engine.Config{Overrides: []string{"login.hash_memory_kib=32768", "login.hash_passes=2"}})
	wire := dialRaw(t, s, "127.0.0.1")
	wire.send(&packet.Seed{Seed: 1, Version: uo.Latest}, &packet.AccountLogin{Account: "Anna", Password: "x"}, &packet.Ping{Sequence: 9})
	require.Equal(t, &packet.Ping{Sequence: 9}, wire.next(), "a ping sent after the login is answered before it")
	require.IsType(t, &packet.ShardList{}, wire.next())
}

func TestBansAndLoginHooksKeepAnAccountOut(t *testing.T) {
	lockdown := plugin("lockdown", func(s *engine.Setup) {
		world.On(s.World(), func(e *world.Login) {
			if e.Account.Name() == "Bruno" {
				e.Deny("not today")
			}
		})
	})
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		anna := s.Join("Anna")
		choosing, err := s.Login(client.Dialer{}, "Carla", rig.Password)
		require.NoError(t, err)
		s.With(func(w *world.World) {
			w.Account("Anna").SetBanned(true)
			w.Account("Carla").SetBanned(true)
		})
		<-anna.Done()
		require.Equal(t, packet.LoginBlocked, refusal(t, choosing.Create(s.Context(), packet.CreateCharacter{Name: "Carla"})))
		for _, name := range []string{"Anna", "Bruno"} {
			_, err := s.Login(client.Dialer{}, name, rig.Password)
			require.Equal(t, packet.LoginBlocked, refusal(t, err))
		}
		require.Contains(t, s.Log.String(), "not today")
	}, lockdown)
}

func TestSilentConnectionsAreClosed(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		began := time.Now()
		stranger := dialRaw(t, s, "127.0.0.1")
		require.Nil(t, stranger.next())
		require.Equal(t, 10*time.Second, time.Since(began).Round(time.Second))

		choosing, err := s.Login(client.Dialer{}, "Anna", rig.Password) // pings once a minute, as a real client does
		require.NoError(t, err)
		mute := s.JoinAs(client.Dialer{PingInterval: -1}, "Bruno")
		began = time.Now()
		<-mute.Done()
		require.Equal(t, 5*time.Minute, time.Since(began).Round(time.Second))
		time.Sleep(20 * time.Minute)
		require.NoError(t, choosing.Create(s.Context(), packet.CreateCharacter{Name: "Anna"}))
	})
}
