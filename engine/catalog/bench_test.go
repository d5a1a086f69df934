package catalog_test

import (
	"context"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// manyKinds returns 5,000 records, half of them swords with recipes and half monsters with loot. Each edition has other numbers.
func manyKinds(edition int) string {
	var b strings.Builder
	for i := range 2500 {
		fmt.Fprintf(&b, `[item."many.sword_%[1]d"]
extends = "template.sword"
name = "sword %[1]d"
graphic = 0x13FF
weight = 6
hue = %[2]d
weapon = { damage = [5, 26], speed = 58, strength = 10, durability = 90 }
recipe = { trade = "smithing", skill = [44.1, 94.1], takes = { "supply.iron_ingot" = 8 } }
price = 33

[mobile."many.orc_%[1]d"]
extends = "template.monster"
name = "an orc %[1]d"
body = 0x11
hue = %[2]d
str = [96, 120]
skills = { wrestling = [50, 70], tactics = [55, 80] }
loot = ["meagre", { kinds = "many.sword_%[1]d", chance = 0.1 }]

`, i, edition)
	}
	return b.String()
}

// BenchmarkBoot reads files that the process has not seen.
func BenchmarkBoot(b *testing.B) {
	for name, text := range map[string]string{"stock": "", "5000": manyKinds(0)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, err := load(folder(text + "# " + strconv.FormatUint(rand.Uint64(), 10)))
				require.NoError(b, err)
			}
		})
	}
}

// BenchmarkShardtest starts and stops a shard on files that the process has seen.
func BenchmarkShardtest(b *testing.B) {
	for name, text := range map[string]string{"stock": "", "5000": manyKinds(0)} {
		b.Run(name, func(b *testing.B) {
			first := open(b, text)
			first.Stop()
			for b.Loop() {
				shardtest.Options{Content: first.dir}.New(b, standard.Plugin()).Stop()
			}
		})
	}
}

// BenchmarkReload changes all of 5,000 kinds under 200,000 items and 10,000 creatures, on the real clock. It reports the
// longest pass of the loop in one reload.
func BenchmarkReload(b *testing.B) {
	dir := b.TempDir()
	write := func(edition int) {
		require.NoError(b, os.WriteFile(filepath.Join(dir, "a.toml"), []byte(manyKinds(edition)), 0o600))
	}
	write(0)
	cfg := engine.Config{Content: os.DirFS(dir), Overrides: []string{"net.listen=127.0.0.1:0"}, Logger: slog.New(slog.DiscardHandler)}
	shard, err := engine.New(cfg, standard.Plugin(), engine.Plugin{Name: "many", Start: populate})
	require.NoError(b, err)
	ctx, stop := context.WithCancel(b.Context())
	ended := make(chan error)
	go func() { ended <- shard.Run(ctx) }()
	<-shard.Ready()
	var longest []time.Duration
	for edition := 1; b.Loop(); edition++ {
		write(edition)
		var last string
		var held time.Duration
		var passed time.Time
		done := make(chan struct{})
		var eachPass func(*world.World)
		eachPass = func(*world.World) {
			if held, passed = max(held, time.Since(passed)), time.Now(); last == "" {
				_ = shard.Post(eachPass) // it runs until the end
			} else {
				close(done)
			}
		}
		require.NoError(b, shard.Do(ctx, func(w *world.World) error {
			passed = time.Now()
			eachPass(w)
			return shard.Execute(engine.Caller{Access: world.AccessOwner, Reply: func(line string) { last = line }}, "reload")
		}))
		<-done
		require.Contains(b, last, "5000 changed, 0 removed. Items and creatures that followed: 210000.")
		longest = append(longest, held)
	}
	slices.Sort(longest)
	b.ReportMetric(longest[len(longest)/2].Seconds()*1000, "median-hold-ms")
	b.ReportMetric(longest[len(longest)-1].Seconds()*1000, "worst-hold-ms")
	stop()
	require.NoError(b, <-ended)
}

func populate(w *world.World) (err error) {
	on := w.Map("Felucca")
	for i := 0; i < 200_000 && err == nil; i++ {
		at := uo.Point{X: i % 1000, Y: i / 1000}
		if _, err = w.NewItem("many.sword_"+strconv.Itoa(i%2500), 1, world.Ground(on, at)); err == nil && i < 10_000 {
			_, err = w.NewMobile("many.orc_"+strconv.Itoa(i%2500), on, at)
		}
	}
	return err
}

// BenchmarkFirstUse times what players and staff first do among 5,000 kinds that have just been read.
func BenchmarkFirstUse(b *testing.B) {
	for name, do := range map[string]func(*workshop, *shardtest.Player){
		"craft":  func(_ *workshop, p *shardtest.Player) { p.Use(p.Give("tool.saw", 1)) },
		"add":    func(s *workshop, _ *shardtest.Player) { s.Command("on Anna add orc 7") },
		"search": func(_ *workshop, p *shardtest.Player) { p.Say("[add swor") },
		"shop":   func(_ *workshop, p *shardtest.Player) { p.Say("vendor buy") },
		"slip": func(s *workshop, _ *shardtest.Player) {
			_, err := s.World().NewItem("many.swrod", 1, world.Place{})
			_ = err.Error()
		},
	} {
		b.Run(name, func(b *testing.B) {
			s := open(b, manyKinds(0))
			for b.Loop() {
				b.StopTimer()
				s.Restart()
				anna := s.Join("Anna")
				anna.Mobile.Account().SetAccess(world.AccessOwner)
				s.NewMobile("townsfolk.architect", anna.Near(1, 0))
				b.StartTimer()
				do(s, anna)
			}
		})
	}
}
