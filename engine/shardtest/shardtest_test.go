package shardtest_test

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func TestAWeekPassesAndARestartKeepsTheWorld(t *testing.T) {
	s := shardtest.New(t, rig.Content())
	anna := s.Join("Anna")
	candle, ticks := anna.Give("candle", 1), 0
	world.Every(candle, time.Minute, func() { ticks++; anna.Mobile.Tell("tick") })
	s.Advance(7 * 24 * time.Hour)
	require.Equal(t, 7*24*60, ticks)
	require.Equal(t, ticks, strings.Count(anna.Journal(), "tick"))
	require.Equal(t, time.Date(2025, 1, 8, 12, 0, 0, 0, time.UTC), s.World().WallTime().UTC())

	anna.Use(candle)
	s.Advance(9 * time.Minute)
	s.Stop()
	require.False(t, anna.Connected())
	s.Advance(time.Hour)
	s.Start()
	wax := world.PartOf[*rig.Candle](s.Item(candle))
	require.Equal(t, 10, wax.Wax(), "downtime does not burn it")
	s.Advance(61 * time.Second)
	require.Zero(t, wax.Wax())
	require.Same(t, s.Mobile(anna.Mobile), s.Join("Anna").Mobile)
}

func TestPlayersActThroughTheProtocol(t *testing.T) {
	s := shardtest.New(t, rig.Content())
	anna, bruno := s.Join("Anna"), s.Join("Bruno")
	sword, bag, wall := anna.Give("sword", 1), s.NewItem("bag", 1, anna.Near(1, 0)), anna.Near(-3, 0).Point()
	anna.Equip(sword)
	bruno.See(func(p *client.Picture) {
		_, worn := p.Worn(anna.Mobile.Serial(), uo.LayerOneHand)
		require.True(t, worn)
	})
	bruno.Drop(sword, bag)
	require.Same(t, anna.Mobile, sword.Carrier())
	anna.Drop(sword, bag)
	require.True(t, sword.Within(bag))

	world.On(s.World(), func(e *world.Walk) {
		if e.To == wall {
			e.Deny("A wall.")
		}
	})
	before := s.Now()
	require.Equal(t, 40, anna.Walk(uo.East|uo.Running, 40))
	require.Equal(t, 8*time.Second, s.Now().Sub(before))
	require.Equal(t, 2, bruno.Walk(uo.West, 5))

	bruno.Mobile.Account().SetBanned(true)
	require.False(t, bruno.Connected())
	require.Nil(t, bruno.Mobile.Client())
	_, err := s.TryJoin(shardtest.Login{Name: "Bruno"})
	require.Equal(t, &client.LoginError{Reason: packet.LoginBlocked}, err)
}

func TestAShardBootsFromACopyOfASave(t *testing.T) {
	dir := t.TempDir()
	shard, err := engine.New(engine.Config{Dir: dir})
	require.NoError(t, err)
	require.NoError(t, shard.Edit(func(w *world.World) error { _, err := w.NewAccount("old"); return err }))
	save := filepath.Join(dir, "save")
	before, err := os.ReadDir(save)
	require.NoError(t, err)
	for range 2 {
		s := shardtest.Options{Save: save}.New(t)
		s.World().Account("old").Delete()
		s.Stop()
	}
	after, err := os.ReadDir(save)
	require.NoError(t, err)
	require.Equal(t, fmt.Sprint(before), fmt.Sprint(after))
}

func TestTheCharactersOfARealSaveCanJoin(t *testing.T) {
	dir := t.TempDir()
	shard, err := engine.New(engine.Config{
		Dir: dir, Overrides: []string{"net.listen=127.0.0.1:0", "login.hash_memory_kib=8"}, Logger: slog.New(slog.DiscardHandler),
	})
	require.NoError(t, err)
	ended := make(chan error)
	go func() { ended <- shard.Run(t.Context()) }()
	select {
	case <-shard.Ready():
	case err := <-ended:
		t.Fatal(err)
	}
	for account, name := range map[string]string{"hood": "Robin", "one": "Twin", "two": "Twin"} {
		c, err := new(client.Dialer).Login(t.Context(), shard.Addrs()[0].String(), account, "unknown to the test")
		require.NoError(t, err)
		require.NoError(t, errors.Join(c.Create(t.Context(), packet.CreateCharacter{Name: name}), c.Close()))
	}
	shard.Stop()
	require.NoError(t, <-ended)

	s := shardtest.Options{Save: filepath.Join(dir, "save")}.New(t)
	for range 2 {
		require.Equal(t, "hood", s.Join("Robin").Mobile.Account().Name())
		s.Restart()
	}
	s.JoinAs(shardtest.Login{Name: "Twin", Account: "two"})
	require.Equal(t, 3, s.World().Counts().Mobiles)

	for want, save := range map[string]string{"has 2 characters named Twin": filepath.Join(dir, "save"), "holds no save": t.TempDir()} {
		d, ended := &doomed{TB: t}, make(chan struct{})
		go func() {
			defer close(ended)
			shardtest.Options{Save: save}.New(d).Join("Twin")
		}()
		<-ended
		require.Contains(t, strings.Join(d.failures, "\n"), want)
	}
}

// A doomed test collects the failures that would end a real one.
type doomed struct {
	testing.TB
	failures []string
}

func (d *doomed) Errorf(format string, args ...any) {
	d.failures = append(d.failures, fmt.Sprintf(format, args...))
}

func (d *doomed) Fatalf(format string, args ...any) {
	d.Errorf(format, args...)
	runtime.Goexit()
}

func TestWhatGoesWrongFailsTheTest(t *testing.T) {
	for want, script := range map[string]func(*shardtest.Shard, *shardtest.Player){
		"1 panics were contained": func(s *shardtest.Shard, _ *shardtest.Player) {
			world.After(s.World(), 0, func() { panic("boom") })
			s.Advance(time.Second)
		},
		"rig.candle": func(_ *shardtest.Shard, p *shardtest.Player) {
			wax := world.PartOf[*rig.Candle](p.Give("candle", 1)).WaxField()
			p.Say("Now.")
			*wax = 3
		},
		"the server broke the protocol": func(_ *shardtest.Shard, p *shardtest.Player) {
			p.Mobile.Client().Send(&packet.OpenContainer{Serial: p.Mobile.Serial(), Gump: packet.ShopGump})
			p.Journal()
		},
		`Anna has no gump open; the journal has "Not now."`: func(_ *shardtest.Shard, p *shardtest.Player) {
			p.Mobile.Tell("Not now.")
			p.Press("Okay")
		},
		`"Okay"`: func(_ *shardtest.Shard, p *shardtest.Player) {
			p.Mobile.Client().ShowGump(gump.Notice("a", "b"))
			p.Press("Yes")
		},
		"has no target cursor":  func(_ *shardtest.Shard, p *shardtest.Player) { p.Target(p.Mobile) },
		"has not been shown a":  func(_ *shardtest.Shard, p *shardtest.Player) { p.Answer("x") },
		"cannot choose":         func(_ *shardtest.Shard, p *shardtest.Player) { p.Choose(p.Mobile, 6103) },
		`did you mean "sword"`:  func(_ *shardtest.Shard, p *shardtest.Player) { p.Give("swort", 1) },
		"Anna is not connected": func(_ *shardtest.Shard, p *shardtest.Player) { p.Quit(); p.Say("x") },
		`needs plugin "something"`: func(s *shardtest.Shard, _ *shardtest.Player) {
			s.Stop()
			s.Start(engine.Plugin{Name: "p", Needs: []string{"something"}})
		},
	} {
		d, ended := &doomed{TB: t}, make(chan struct{})
		go func() {
			defer close(ended)
			s := shardtest.New(d, rig.Content())
			defer s.Stop()
			script(s, s.Join("Anna"))
		}()
		<-ended
		require.Contains(t, strings.Join(d.failures, "\n"), want)
	}
}

func BenchmarkBootLogInAndUseAnItem(b *testing.B) {
	for b.Loop() {
		s := shardtest.New(b, rig.Content())
		anna := s.Join("Anna")
		candle := anna.Give("candle", 1)
		anna.Use(candle)
		require.Same(b, anna.Mobile, world.PartOf[*rig.Candle](candle).Owner())
		s.Stop()
	}
}
