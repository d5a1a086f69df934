package engine_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/cli"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

const (
	victimVariable = "TEST_VICTIM_SHARD"
	victimPeople   = 300
	groundGold     = 5000
)

// runVictim is the main of the process that gets killed. It prints each round of
// trade that is reported durable, and writes enough to keep compaction busy.
func runVictim() {
	go func() { // it must not outlive the test
		_, _ = io.Copy(io.Discard, os.Stdin)
		os.Exit(3)
	}()
	var shard *engine.Shard
	cli.Main(rig.Content(), engine.Plugin{
		Name: "victim",
		Configure: func(s *engine.Setup) error {
			shard = s.Shard()
			world.On(s.World(), func(e *world.Receive) {
				if to, ok := e.Target.(*world.Mobile); ok {
					e.Into = to.Backpack()
				}
			})
			return nil
		},
		Start: func(w *world.World) error {
			mk := openMarket(w, victimPeople)
			ballast := world.PartOf[*rig.Candle](w.Item(uo.FirstItemSerial))
			world.Every(w, 10*time.Millisecond, func() {
				round := mk.trade(victimPeople)
				ballast.SetMarks([]string{strings.Repeat(fmt.Sprint(round), 50000)[:50000]})
				_ = shard.SaveThen(func(err error) { fmt.Println("durable", round, err) })
			})
			return nil
		},
	})
}

// passGold plays a bot that moves gold about until its shard dies.
func passGold(ctx context.Context, addr, name string, r *rand.Rand, lifts *atomic.Int64) error {
	c, err := client.Dialer{Encrypted: r.IntN(2) == 0}.Login(ctx, addr, name, rig.Password)
	if err != nil {
		return nil //nolint:nilerr // the shard may have been killed already
	}
	if c.Characters()[0] == "" {
		err = c.Create(ctx, packet.CreateCharacter{Name: name})
	} else {
		err = c.Play(ctx, name)
	}
	var pack client.Item
	c.View(func(pic *client.Picture) { pack, _ = pic.Worn(pic.Self().Serial, uo.LayerBackpack) })
	for _ = c.Use(pack.Serial); err == nil; err = c.Sync(ctx) {
		var piles []client.Item
		var people []client.Mobile
		c.View(func(pic *client.Picture) {
			piles, people = append(pic.Ground(), pic.Contents(pack.Serial)...), append(pic.Mobiles(), pic.Self())
		})
		if len(piles) == 0 {
			continue
		}
		// A send fails only when the next Sync does too.
		pile := pick(r, piles)
		_ = c.Lift(pile.Serial, 1+r.IntN(2*pile.Amount))
		if c.Sync(ctx) == nil {
			lifts.Add(1)
		}
		if r.IntN(3) == 0 {
			_ = c.Drop(pile.Serial, rig.Near(r.IntN(3)-1, 1))
		} else {
			_ = c.DropOn(pile.Serial, pick(r, []uo.Serial{pick(r, people).Serial, pick(r, piles).Serial}))
		}
		time.Sleep(time.Millisecond)
	}
	if err := c.Close(); err != nil && !strings.Contains(err.Error(), "hung up") {
		return err
	}
	return nil
}

// killOnce runs a shard with bots, kills it, and returns the last round that it reported durable.
func killOnce(t *testing.T, dir string, r *rand.Rand, lifts *atomic.Int64) (durable int) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, os.Args[0], "--dir", dir, "--listen", "127.0.0.1:0",
		"--set", "login.hash_memory_kib=8", "--set", "backup.every=1s", "--set", "backup.keep_points=1m")
	cmd.Env = append(os.Environ(), victimVariable+"=1")
	must(cmd.StdinPipe())
	out := must(cmd.StdoutPipe())
	cmd.Stderr = cmd.Stdout
	require.NoError(t, cmd.Start())
	life := time.Duration(r.Int64N(int64(1500 * time.Millisecond)))
	kill := func() { time.AfterFunc(life, cancel) }
	if r.IntN(8) == 0 { // in the middle of the boot
		life /= 30
		kill()
	}

	var bots sync.WaitGroup
	faults := make([]error, 4)
	for lines := bufio.NewScanner(out); lines.Scan(); {
		line := lines.Text()
		require.NotRegexp(t, `ERROR|error:|panic|DATA RACE|without a Touch`, line)
		if match := regexp.MustCompile(`msg=listening addr=(\S+)`).FindStringSubmatch(line); match != nil {
			for i := range faults {
				own := rand.New(rand.NewPCG(r.Uint64(), 0))
				bots.Go(func() { faults[i] = passGold(t.Context(), match[1], fmt.Sprintf("Bot %c", 'A'+i), own, lifts) })
			}
			kill()
		}
		if strings.HasSuffix(line, "<nil>") {
			must(fmt.Sscanf(line, "durable %d", &durable))
		}
	}
	require.Error(t, cmd.Wait())
	require.ErrorIs(t, ctx.Err(), context.Canceled, "it ended by itself, or hung")
	bots.Wait()
	require.Equal(t, make([]error, len(faults)), faults)
	return durable
}

func TestAShardKilledAtAnyMomentLoadsWholeWithEveryDurableCommit(t *testing.T) {
	dir, r := t.TempDir(), rand.New(rand.NewPCG(5, 6))
	edit := func(dir string, fn func(*world.World)) {
		shard := must(engine.New(engine.Config{Dir: dir, Strict: true, Logger: slog.New(slog.DiscardHandler)}, rig.Content()))
		require.NoError(t, shard.Edit(func(w *world.World) error { fn(w); return nil }))
	}
	edit(dir, func(w *world.World) {
		must(w.NewItem("candle", 1, rig.Ground(w, 200, 0)))
		must(w.NewItem("gold", groundGold, rig.Ground(w, 0, 1)))
		openMarket(w, victimPeople)
	})
	var lifts atomic.Int64
	durable := 0
	for kill := uint64(0); kill < seeds() || lifts.Load() == 0 || durable == 0; kill++ {
		require.Less(t, kill, seeds()+20, "the shard never gets to play")
		durable = max(durable, killOnce(t, dir, r, &lifts))
		// A copy is checked, so that the next shard too must recover from the kill.
		copied := t.TempDir()
		require.NoError(t, os.CopyFS(filepath.Join(copied, "save"), os.DirFS(filepath.Join(dir, "save"))))
		edit(copied, func(w *world.World) {
			money, round := books(w)
			require.Equal(t, victimPeople*coinsEach+groundGold, money, "after kill %d", kill)
			require.GreaterOrEqual(t, round, durable, "after kill %d", kill)
		})
		require.NoError(t, os.RemoveAll(copied))
	}
	t.Logf("%d durable rounds of trade, and %d lifts by bots", durable, lifts.Load())
}
