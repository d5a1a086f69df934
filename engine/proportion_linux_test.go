package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/magic"
	"github.com/uokit/uokit/engine/plugins/spawners"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// BenchmarkLongestPass gives the loop's longest pass during some work of a usual size, and of
// ten times that or more. Each round has a new shard. Run it with -benchtime 5x.
func BenchmarkLongestPass(b *testing.B) {
	files := shardtest.ClientFiles{ItemTiles: map[uo.Graphic]clientfiles.ItemTile{table: {Flags: clientfiles.Impassable, Height: 6}}}.Setting(b)
	for _, work := range []struct {
		name  string
		sizes [2]int
		setUp func(s *stage, n int) (run func())
	}{
		{"chase", [2]int{1000, 10_000}, chase},
		{"global get", [2]int{100_000, 1_000_000}, global("global get name where items")},
		{"global set", [2]int{100_000, 1_000_000}, global("global set hue 6 where items confirm")},
		{"accept", [2]int{2, 20}, accept},
		{"tasks", [2]int{5000, 50_000}, endTasks},
		{"container", [2]int{8000, 80_000}, emptyContainer},
		{"bankers", [2]int{60, 600}, askBankers},
		{"demolish", [2]int{400, 4000}, demolish},
		{"spawner", [2]int{100, 1000}, fillSpawner},
		{"die", [2]int{1250, 12_500}, die},
		{"meteor swarm", [2]int{25, 250}, meteorSwarm},
		{"area add", [2]int{1, 100}, areaAdd},
		{"see a pile", [2]int{10_000, 100_000}, seePile},
		{"remove", [2]int{1000, 10_000}, removeChest},
		{"delete a copy", [2]int{10_000, 100_000}, deleteCopy},
	} {
		for _, n := range work.sizes {
			b.Run(fmt.Sprint(work.name, "/", n), func(b *testing.B) {
				var passes []time.Duration
				for b.Loop() {
					s := newStage(b, files)
					passes = append(passes, s.longestPass(work.setUp(s, n)))
					s.stop()
				}
				slices.Sort(passes)
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(passes[len(passes)/2].Seconds()*1000, "median-ms")
				b.ReportMetric(passes[len(passes)-1].Seconds()*1000, "worst-ms")
			})
		}
	}
}

const table uo.Graphic = 0x0B90

func (s *stage) strew(n int, kind string, at func(w *world.World, i int) world.Place) {
	for from := 0; from < n; from += 1000 {
		s.with(func(w *world.World) {
			for i := from; i < min(n, from+1000); i++ {
				must(w.NewItem(kind, 1, at(w, i)))
			}
		})
	}
}

// command waits for the reply that begins with some word.
func (s *stage) command(line, last string) {
	done := make(chan struct{})
	s.with(func(*world.World) {
		must(0, s.Execute(engine.Caller{Access: world.AccessOwner, Reply: func(line string) {
			if strings.HasPrefix(line, last) {
				close(done)
			}
		}}, line))
	})
	<-done
}

// chase has eight orcs look for a way into a ring of tables, with a pile in the same sector.
func chase(s *stage, n int) func() {
	s.join("Anna")
	s.strew(n, "supply.feather", func(w *world.World, _ int) world.Place { return onFelucca(w, 7, 7, 0) })
	s.with(func(w *world.World) {
		for i := range 25 {
			if x, y := i%5-2, i/5-2; max(x*x, y*y) == 4 {
				it := must(w.NewItem("gem.ruby", 1, onFelucca(w, x, y, 0)))
				it.SetGraphic(table)
				it.SetMovable(false)
			}
		}
		for i := range 8 {
			must(w.NewMobile("monster.orc", w.Map("Felucca"), onFelucca(w, i%3*6-6, i/3*6-6+i%2*3, 0).Point()))
		}
	})
	return func() { time.Sleep(3 * time.Second) }
}

func global(line string) func(*stage, int) func() {
	return func(s *stage, n int) func() {
		s.strew(n, "gem.ruby", func(w *world.World, i int) world.Place { return onFelucca(w, i%1000, i/1000, 0) })
		return func() { s.command(line, "Done") }
	}
}

// accept sends a second's allowance of packets, with 100 books of some full pages on offer.
func accept(s *stage, pages int) func() {
	anna, bert := s.join("Anna"), s.join("Bert")
	var box uo.Serial
	for range 100 {
		var book *world.Item
		s.with(func(w *world.World) { book = must(w.NewItem("book.blank", 1, world.CarriedBy(anna.mobile))) })
		for page := range pages {
			lines := slices.Repeat([]string{strings.Repeat("漢", 80)}, 8)
			must(0, anna.Send(&packet.BookPages{Serial: book.Serial(), Pages: []packet.BookPage{{Number: page + 1, Lines: lines}}}))
		}
		must(0, anna.Sync(s.b.Context()))
		s.with(func(*world.World) {
			must(0, anna.mobile.Lift(book, 1))
			must(0, anna.mobile.DropOn(bert.mobile))
			box = book.Place().Container().Serial()
		})
	}
	time.Sleep(time.Second)
	return func() {
		for i := range 200 {
			must(0, anna.Send(&packet.TradeAccept{Box: box, Accepted: i%2 == 0}))
		}
		must(0, anna.Sync(s.b.Context()))
	}
}

// endTasks starts tasks 500 at a time, and so they end.
func endTasks(s *stage, n int) func() {
	return func() {
		ended := 0
		for range n / 500 {
			s.with(func(w *world.World) {
				for range 500 {
					world.Go(w, func(t *world.Task) { t.Sleep(2 * time.Second); ended++ })
				}
			})
			time.Sleep(16 * time.Millisecond)
		}
		s.until(func(*world.World) bool { return ended == n })
	}
}

func (s *stage) fullBag(n int) (bag *world.Item) {
	s.with(func(w *world.World) { bag = must(w.NewItem("container.bag", 1, onFelucca(w, 1, 0, 0))) })
	s.strew(n, "weapon.katana", func(*world.World, int) world.Place { return world.Inside(bag).Overfill() })
	return bag
}

// emptyContainer moves each item to another bag, in a task that yields.
func emptyContainer(s *stage, n int) func() {
	s.join("Anna")
	from, to := s.fullBag(n), s.fullBag(0)
	return func() {
		s.with(func(w *world.World) {
			world.Go(w, func(t *world.Task) {
				for it := range from.Contents() {
					must(0, it.MoveTo(world.Inside(to).Overfill()))
					t.Yield()
				}
			})
		})
		s.until(func(*world.World) bool { return to.Count() == n })
	}
}

func removeChest(s *stage, n int) func() {
	s.join("Anna")
	bag := s.fullBag(n)
	return func() { s.command(fmt.Sprintf("remove %d confirm", uint32(bag.Serial())), "Removed") }
}

// deleteCopy has a player on a copy with things, of which half go to the exit with her.
func deleteCopy(s *stage, n int) func() {
	anna := s.join("Anna")
	var on *world.Map
	s.with(func(w *world.World) {
		on = must(w.Map("Felucca").Copy(world.CopySpec{Exit: anna.mobile.Feet()}))
		must(0, anna.mobile.Teleport(on, uo.Point{}))
	})
	for _, kind := range []string{"weapon.katana", "ballot.box"} {
		s.strew(n/2, kind, func(_ *world.World, i int) world.Place { return world.Ground(on, uo.Point{X: i % 300, Y: i / 300}) })
	}
	return func() {
		ended := false
		s.with(func(w *world.World) {
			world.On(w, func(*world.MapDeleted) { ended = true })
			must(0, on.Delete())
		})
		s.until(func(*world.World) bool { return ended })
	}
}

func askBankers(s *stage, n int) func() {
	anna := s.join("Anna")
	s.with(func(w *world.World) {
		for i := range n {
			must(w.NewMobile("townsfolk.banker", w.Map("Felucca"), onFelucca(w, i%25-12, i/25-12, 0).Point()))
		}
	})
	return func() {
		must(0, anna.Say("balance"))
		must(0, anna.Wait(s.b.Context(), func(p *client.Picture) bool { return p.Heard("gold") }))
	}
}

func demolish(s *stage, n int) func() {
	anna := s.join("Anna")
	var house *world.Item
	s.with(func(w *world.World) { house = must(houses.Build(anna.mobile, "deed.castle", onFelucca(w, 0, 0, 0))) })
	s.with(func(w *world.World) { must(0, anna.mobile.Teleport(house.Map(), onFelucca(w, 0, 0, 7).Point())) })
	for i := range n {
		var it *world.Item
		s.with(func(w *world.World) {
			it = must(w.NewItem("gem.ruby", 1, onFelucca(w, i%9-4, i/9%9-4, 7)))
			must(0, anna.mobile.Speak(world.Speech{Text: "I wish to lock this down"}))
		})
		must(0, anna.Send(&packet.TargetReply{Cursor: <-anna.cursors, Serial: it.Serial()}))
		must(0, anna.Sync(s.b.Context()))
		s.with(func(*world.World) { require.False(s.b, it.Movable()) })
	}
	return func() {
		s.with(func(*world.World) {
			house.Delete()
			require.Greater(s.b, anna.mobile.Worn(uo.LayerBank).Count(), n)
		})
	}
}

func fillSpawner(s *stage, n int) func() {
	s.join("Anna")
	return func() {
		var it *world.Item
		s.with(func(w *world.World) {
			it = must(spawners.New(onFelucca(w, 60, 0, 0), spawners.Spec{Entries: []spawners.Entry{{Kind: "monster.orc"}}, Count: n, Range: 30}))
		})
		s.until(func(*world.World) bool { return len(spawners.SpawnOf(it)) == n })
	}
}

func die(s *stage, n int) func() {
	anna := s.join("Anna")
	s.strew(n, "weapon.katana", func(*world.World, int) world.Place { return world.CarriedBy(anna.mobile).Overfill() })
	return func() { s.with(func(*world.World) { combat.Kill(anna.mobile) }) }
}

// meteorSwarm kills a crowd of orcs.
func meteorSwarm(s *stage, n int) func() {
	anna := s.join("Anna")
	killed := 0
	s.with(func(w *world.World) {
		world.On(w, func(*combat.Died) { killed++ })
		world.On(w, func(e *combat.Harm) { e.Amount = 1000 })
		anna.mobile.SetSkill(uo.Magery, 1200)
		anna.mobile.SetStat(uo.Int, 100)
		anna.mobile.SetVital(uo.Mana, 100)
		for i := range n {
			must(w.NewMobile("monster.orc", w.Map("Felucca"), onFelucca(w, 6+i%5, i/5%5-2, 0).Point())).SetFrozen(true)
		}
		must(0, magic.Cast(anna.mobile, "meteor_swarm", nil))
	})
	cursor := <-anna.cursors
	return func() {
		anna.cursors <- cursor
		anna.point(8, 0)
		s.until(func(*world.World) bool { return killed >= n })
	}
}

func areaAdd(s *stage, n int) func() {
	anna := s.join("Anna")
	s.with(func(*world.World) { anna.mobile.Account().SetAccess(world.AccessGameMaster) })
	return func() {
		must(0, anna.Say(fmt.Sprintf("[area add weapon.katana %d confirm", n)))
		anna.point(-15, -15)
		anna.point(15, 15)
		must(0, anna.Wait(s.b.Context(), func(p *client.Picture) bool { return p.Heard("Done for 961") }))
	}
}

func seePile(s *stage, n int) func() {
	anna := s.join("Anna")
	s.strew(n, "weapon.dagger", func(w *world.World, _ int) world.Place { return onFelucca(w, 100, 0, 0) })
	return func() {
		s.with(func(w *world.World) {
			pile := onFelucca(w, 100, 0, 0)
			must(0, anna.mobile.Teleport(pile.Map(), pile.Point()))
		})
		for seen := 0; seen < n; time.Sleep(time.Second / 2) {
			must(0, anna.Err())
			anna.View(func(p *client.Picture) { seen = len(p.Ground()) })
		}
	}
}
