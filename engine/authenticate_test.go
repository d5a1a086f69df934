package engine_test

import (
	"context"
	"errors"
	"log/slog"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/firewall"
)

func authenticate(s *rig.Shard, ip, account, password string) (engine.Proof, error) {
	return s.Authenticate(context.Background(), engine.Credentials{Account: account, Password: password, From: netip.MustParseAddr(ip)})
}

func TestAuthenticateMakesNoAccountAndTellsNothing(t *testing.T) {
	veto := plugin("veto", func(s *engine.Setup) {
		world.On(s.World(), func(e *world.Login) {
			if e.From.String() == "192.0.2.9" {
				e.Deny("not from there")
			}
		})
	})
	configured(t, nil, func(t *testing.T, s *rig.Shard) {
		s.Join("Anna")
		s.Join("Bruno")
		s.With(func(w *world.World) { w.Account("Bruno").SetBanned(true) })
		for _, try := range [][3]string{
			{"192.0.2.1", "Nobody", rig.Password}, {"192.0.2.1", "Anna", "guess"}, {"192.0.2.1", "Anna", ""},
			{"192.0.2.1", "", "guess"}, {"192.0.2.1", "Bruno", rig.Password}, {"192.0.2.9", "Anna", rig.Password},
		} {
			proof, err := authenticate(s, try[0], try[1], try[2])
			require.Equal(t, engine.ErrLoginRefused, err, try)
			require.Nil(t, proof.Account())
		}
		_, err := s.Authenticate(t.Context(), engine.Credentials{Account: "Anna", Password: rig.Password})
		require.ErrorContains(t, err, "no address")
		proof, err := authenticate(s, "::ffff:192.0.2.1", "ANNA", rig.Password)
		require.NoError(t, err)
		s.With(func(w *world.World) {
			require.Equal(t, 2, w.Counts().Accounts)
			require.Same(t, w.Account("Anna"), proof.Account())
			require.Equal(t, "192.0.2.1", proof.Account().Addresses()[0].String())
		})
	}, veto)
}

func TestARankThatIsTooLowIsAGuessAndNoLogin(t *testing.T) {
	configured(t, []string{"limits.failures_by_address=1"}, func(t *testing.T, s *rig.Shard) {
		s.Join("Anna")
		var last time.Time
		s.With(func(w *world.World) {
			last = w.Account("Anna").LastLogin()
			world.On(w, func(*world.Login) { t.Error("it was announced as a login") })
		})
		time.Sleep(time.Minute)
		anna := engine.Credentials{Account: "Anna", Password: rig.Password, From: netip.MustParseAddr("192.0.2.9")}
		for _, want := range []error{engine.ErrLoginRefused, engine.ErrTooManyLogins} {
			_, err := s.AuthenticateRank(t.Context(), anna, world.AccessCounselor)
			require.Equal(t, want, err)
		}
		s.With(func(w *world.World) {
			require.Equal(t, last, w.Account("Anna").LastLogin())
			require.NotContains(t, w.Account("Anna").Addresses(), anna.From)
		})
		require.Contains(t, s.Log.String(), "it needs the rank counselor")
	})
}

func TestAProofLapses(t *testing.T) {
	onLoop := func(fn func(*world.World)) func(*rig.Shard) { return func(s *rig.Shard) { s.With(fn) } }
	for name, change := range map[string]func(*rig.Shard){
		"banned":   onLoop(func(w *world.World) { w.Account("Anna").SetBanned(true) }),
		"deleted":  onLoop(func(w *world.World) { w.Account("Anna").Delete() }),
		"password": func(s *rig.Shard) { require.NoError(s.T, s.SetPassword(context.Background(), "Anna", "another")) },
		"blocked": onLoop(func(w *world.World) {
			f, _ := world.Service[*engine.Firewall](w)
			_ = f.Add(firewall.Rule{Range: firewall.Subscriber(netip.MustParseAddr("192.0.2.1"))})
		}),
	} {
		configured(t, nil, func(t *testing.T, s *rig.Shard) {
			s.Join("Anna")
			proof, err := authenticate(s, "192.0.2.1", "Anna", rig.Password)
			require.NoError(t, err)
			change(s)
			s.With(func(*world.World) { require.Nil(t, proof.Account(), name) })
			_, err = authenticate(s, "192.0.2.1", "Anna", rig.Password)
			require.ErrorIs(t, err, engine.ErrLoginRefused, name)
		})
	}
}

func TestAuthenticateSharesTheLimitOnGuessesAndExemptsNoOne(t *testing.T) {
	configured(t, []string{anyAttempts, "limits.failures_by_account=0"}, func(t *testing.T, s *rig.Shard) {
		s.Join("Anna")
		require.Equal(t, map[string]int{"bad password": 6}, guess(t, s, "192.0.2.1", "Anna", "guess", 6))
		for ip, left := range map[string]int{"192.0.2.1": 4, "127.0.0.1": 10} {
			for range left {
				_, err := authenticate(s, ip, "Anna", "guess")
				require.ErrorIs(t, err, engine.ErrLoginRefused)
			}
			_, err := authenticate(s, ip, "Anna", rig.Password)
			require.ErrorIs(t, err, engine.ErrTooManyLogins)
		}
		require.Equal(t, "account blocked", askToLogIn(t, s, "192.0.2.1", "Anna", rig.Password).verdict())
		time.Sleep(time.Minute)
		_, err := authenticate(s, "127.0.0.1", "Anna", rig.Password)
		require.NoError(t, err)
	})
}

func TestAuthenticateAsksAPluginsCheckAndWaitsInItsQueue(t *testing.T) {
	forum := plugin("forum", func(s *engine.Setup) {
		s.CheckPasswords(func(ctx context.Context, c engine.Credentials) (bool, error) {
			if c.Password == "slow" {
				<-ctx.Done()
				return false, errors.New("the forum is down")
			}
			return c.Password == "forum", nil
		})
	})
	configured(t, []string{"limits.hashes=1", "limits.hash_queue=0"}, func(t *testing.T, s *rig.Shard) {
		s.With(func(w *world.World) { _, _ = w.NewAccount("Anna") })
		_, err := authenticate(s, "192.0.2.1", "Anna", "forum")
		require.NoError(t, err)
		_, err = authenticate(s, "192.0.2.1", "Bruno", "forum")
		require.ErrorIs(t, err, engine.ErrLoginRefused)

		slow := make(chan error)
		go func() { _, err := authenticate(s, "192.0.2.1", "Anna", "slow"); slow <- err }()
		synctest.Wait()
		_, err = authenticate(s, "192.0.2.2", "Anna", "forum")
		require.ErrorIs(t, err, engine.ErrTooManyLogins)

		began := time.Now()
		require.NoError(t, s.Stop())
		require.ErrorIs(t, <-slow, engine.ErrStopped)
		require.Less(t, time.Since(began), 30*time.Second, "the stop ends the check")
	}, forum)
}

func TestAPluginHearsTheWholeLog(t *testing.T) {
	var mu sync.Mutex
	var lines []string
	watcher := plugin("watcher", func(s *engine.Setup) {
		s.WatchLog(func(r slog.Record) {
			words := []string{r.Message}
			for a := range r.Attrs {
				words = append(words, a.String())
			}
			mu.Lock()
			defer mu.Unlock()
			lines = append(lines, strings.Join(words, " "))
		})
	})
	configured(t, nil, func(t *testing.T, s *rig.Shard) {
		s.Join("Anna")
		s.With(func(w *world.World) { w.Logger().WithGroup("bell").With("size", 2).Info("rang", "times", 3) })
		require.NoError(t, s.Stop())
		require.Contains(t, lines, "rang plugin=engine bell=[size=2 times=3]")
		require.True(t, slices.ContainsFunc(lines, func(l string) bool { return strings.HasPrefix(l, "account created account=Anna") }))
		require.Contains(t, s.Log.String(), "msg=rang plugin=engine bell.size=2 bell.times=3")
	}, watcher)

	lines = nil
	shard, err := engine.New(engine.Config{Logger: slog.New(slog.DiscardHandler)}, watcher)
	require.NoError(t, err)
	require.NoError(t, shard.Edit(func(w *world.World) error {
		lines = nil
		w.Logger().Debug("unheard")
		w.Logger().Info("heard")
		require.Equal(t, []string{"heard plugin=engine"}, lines)
		return nil
	}))
}
