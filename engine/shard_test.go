package engine_test

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"net"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func TestTwoShardsRunInOneProcessAndLeaveNoGoroutine(t *testing.T) {
	defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	var shards []*rig.Shard
	var clients []*client.Client
	for _, name := range []string{"Anna", "Bruno"} {
		s := rig.Run(t, engine.Config{Dir: t.TempDir(), Overrides: []string{"net.listen=127.0.0.1:0,127.0.0.1:0"}}, rig.Content())
		require.Len(t, s.Addrs(), 2, "the one on TCP, and the rig's")
		c, err := client.Dialer{Encrypted: true}.Login(ctx, s.Addrs()[0].String(), "same", name)
		require.NoError(t, err)
		require.NoError(t, errors.Join(c.Create(ctx, packet.CreateCharacter{Name: name}), c.Say("I am "+name), c.Sync(ctx)))
		shards, clients = append(shards, s), append(clients, c)
	}
	for i, s := range shards {
		require.NoError(t, s.Stop())
		<-clients[i].Done()
		clients[i].View(func(pic *client.Picture) {
			require.Len(t, pic.Journal, 2, "its own words, and the news of the stop")
			require.Empty(t, pic.Mobiles())
		})
		require.NoError(t, clients[i].Close())
		_, err := net.Dial("tcp", s.Addrs()[0].String())
		require.Error(t, err, "the listener is closed")
		require.ErrorIs(t, s.Post(func(*world.World) {}), engine.ErrStopped)
		require.ErrorContains(t, s.Run(ctx), "only once")
	}
}

func TestPluginsRunInOrderOfNeedAndStopInReverse(t *testing.T) {
	var calls []string
	p := func(name, tag string, needs []string, includes ...engine.Plugin) engine.Plugin {
		note := func(phase string) { calls = append(calls, phase+name+tag) }
		return engine.Plugin{
			Name: name, Needs: needs, Includes: includes,
			Configure: func(*engine.Setup) error { note(""); return nil },
			Start:     func(*world.World) error { note("+"); return nil },
			Stop:      func(*world.World) error { note("-"); return nil },
		}
	}
	bundle := p("bundle", "", nil, p("a", "", []string{"b"}), p("b", "", nil), p("inner", "", nil, p("c", "", nil)))
	synctest.Test(t, func(t *testing.T) {
		require.NoError(t, rig.Run(t, engine.Config{}, p("z", "", []string{"a"}), bundle.Without("c"), p("b", "'", nil)).Stop())
	})
	require.Equal(t, "[b' a z inner bundle +b' +a +z +inner +bundle -bundle -inner -z -a -b']", fmt.Sprint(calls))
}

func TestAPluginRunsAfterAnotherOnlyIfThatIsListed(t *testing.T) {
	var order []string
	p := func(name string, after ...string) engine.Plugin {
		return engine.Plugin{Name: name, After: after, Configure: func(*engine.Setup) error { order = append(order, name); return nil }}
	}
	_, err := engine.New(engine.Config{}, p("a", "absent", "b"), p("b"))
	require.NoError(t, err)
	require.Equal(t, []string{"b", "a"}, order)
	_, err = engine.New(engine.Config{}, p("a", "b"), p("b", "a"))
	require.ErrorContains(t, err, "circle")
}

func TestMistakesInPluginsAreNamed(t *testing.T) {
	item := func(k world.ItemKind) []engine.Plugin {
		return []engine.Plugin{rig.Content(), plugin("mine", func(s *engine.Setup) { s.Item(k) })}
	}
	mine := func(fn func(*engine.Setup)) []engine.Plugin { return []engine.Plugin{plugin("mine", fn)} }
	for want, plugins := range map[string][]engine.Plugin{
		`plugin "My Plugin": a name is`:                 {{Name: "My Plugin"}},
		`plugin "a" is listed twice`:                    {{Name: "a"}, {Name: "a"}},
		`"bnak", which is not listed; did you mean "ba`: {{Name: "a", Needs: []string{"bnak"}}, {Name: "bank"}},
		"in a circle: a, b, a":                          {{Name: "a", Needs: []string{"b"}}, {Name: "b", Needs: []string{"a"}}},
		`plugin a: it includes no plugin "b"`:           {engine.Plugin{Name: "a"}.Without("b")},
		"plugin again: part rig.":                       {rig.Content(), {Name: "again", Parts: rig.Content().Parts}},
		"plugin mine: Configure panicked":               mine(func(*engine.Setup) { panic("oops") }),
		"do that in Start":                              mine(func(s *engine.Setup) { _, _ = s.World().NewAccount("early") }),
		`city "Atlantis"`:                               mine(func(s *engine.Setup) { s.City(engine.City{Town: "Atlantis", Map: "Sea"}) }),
		`map "felucca": that name is registered`:        mine(func(s *engine.Setup) { s.Map(world.MapSpec{Name: "felucca", Width: 1, Height: 1}) }),
		"it has no Body":                                mine(func(s *engine.Setup) { s.Mobile(world.MobileKind{ID: "ghost"}) }),
		`plugin mine: item kind "GOLD": that ID`:        item(world.ItemKind{ID: "coin", Aliases: []string{"GOLD"}, Graphic: 1}),
		"an ID is made of":                              item(world.ItemKind{ID: "two words", Graphic: 1}),
		"it has no Graphic":                             item(world.ItemKind{ID: "x"}),
		"its Weight of NaN":                             item(world.ItemKind{ID: "x", Graphic: 1, Weight: math.NaN()}),
		"no item can be worn on layer":                  item(world.ItemKind{ID: "x", Graphic: 1, Layer: uo.LayerHair}),
		"for shops or spellbooks":                       item(world.ItemKind{ID: "x", Graphic: 1, Container: &world.Container{Gump: packet.ShopGump}}),
	} {
		_, err := engine.New(engine.Config{Logger: slog.New(slog.DiscardHandler)}, plugins...)
		require.ErrorContains(t, err, want)
	}
}

func TestAFailedStartStopsWhatHasStartedAndSavesNothing(t *testing.T) {
	dir, stopped := t.TempDir(), false
	first := engine.Plugin{
		Name:  "first",
		Start: func(w *world.World) error { _, err := w.NewAccount("half"); return err },
		Stop:  func(*world.World) error { stopped = true; return nil },
	}
	_, err := rig.TryRun(t, engine.Config{Dir: dir}, first, engine.Plugin{Name: "second", Start: func(*world.World) error { return errors.New("no luck") }})
	require.EqualError(t, err, "plugin second: no luck")
	require.True(t, stopped)
	rig.Run(t, engine.Config{Dir: dir}).With(func(w *world.World) { require.Nil(t, w.Account("half")) })
}

func TestDoAndPost(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		var order []int
		for i := range 3 {
			require.NoError(t, s.Post(func(*world.World) { order = append(order, i) }))
		}
		require.EqualError(t, s.Do(s.Context(), func(*world.World) error { return fmt.Errorf("%v", order) }), "[0 1 2]")
		require.ErrorContains(t, s.Do(s.Context(), func(*world.World) error { panic("oops") }), "panicked")
		s.With(func(*world.World) {
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			require.ErrorIs(t, s.Do(ctx, func(*world.World) error { return nil }), context.DeadlineExceeded)
		})
		require.EqualError(t, s.Stop(), "1 panics were contained; the log has their stacks")
	})
}

func TestTheLoopSleepsUntilATimerOrInputWakesIt(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		anna := s.Join("Anna")
		time.Sleep(time.Minute + 3*time.Millisecond)
		require.InDelta(t, 2, s.Stats().Rate, 1.5, "passes a second, with nothing to do")
		require.Zero(t, s.Stats().Load)

		began := time.Now()
		require.NoError(t, anna.Sync(s.Context()))
		require.Zero(t, time.Since(began), "a ping does not wait for a tick")

		s.With(func(w *world.World) {
			world.Every(w, 40*time.Millisecond, func() {
				before := w.Now()
				time.Sleep(10 * time.Millisecond) // stands for work
				if w.Now() != before {
					panic("the time changed within a pass")
				}
			})
		})
		time.Sleep(time.Minute)
		require.InDelta(t, 26, s.Stats().Rate, 3)
		require.InDelta(t, 0.25, s.Stats().Load, 0.02)
	})
}

func TestTimersAndStepsKeepPaceWhenTheTicksWrapOrTheCalendarJumps(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began, jump := time.Now(), new(atomic.Int64)
		s := rig.Run(t, engine.Config{Clock: engine.Clock{
			Ticks: func() time.Duration { return math.MaxInt64 - 5*time.Second + time.Since(began) },
			Wall:  func() time.Time { return time.Now().Add(time.Duration(jump.Load())) },
		}}, rig.Content())
		anna := s.Join("Anna")
		var fired []time.Duration
		s.With(func(w *world.World) {
			world.Repeat(w, 4*time.Second, 3, func() { fired = append(fired, time.Since(began)) })
		})
		for _, d := range []time.Duration{1000 * time.Hour, -1000 * time.Hour, 0} {
			jump.Store(int64(d))
			time.Sleep(5 * time.Second)
			require.NoError(t, anna.Walk(s.Context(), uo.South))
		}
		s.With(func(w *world.World) {
			require.Equal(t, []time.Duration{4 * time.Second, 8 * time.Second, 12 * time.Second}, fired)
			require.Equal(t, world.Time(15*time.Second), w.Now())
		})
	})
}
