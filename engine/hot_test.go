package engine_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/internal/view"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/cliloc"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer"
)

// A hotPath sets a scene in the stock shard, and returns the work. That returns
// a count, to show that it was done.
type hotPath struct {
	name  string
	want  int
	scene func(*shardtest.Shard) func() int
}

const onlookers = 20

func hotPaths() []hotPath {
	return []hotPath{
		{"Step", 1 + onlookers, stepping},
		{"Broadcast", 1 + onlookers, broadcasting},
		{"MobilesInRange", 137, func(s *shardtest.Shard) func() int {
			on, middle := scatter(s)
			return func() (hits int) {
				for m := range on.Mobiles(middle, 18) {
					hits += min(int(m.Serial()), 1)
				}
				return hits
			}
		}},
		{"ItemsInRange", 1372, func(s *shardtest.Shard) func() int {
			on, middle := scatter(s)
			return func() (hits int) {
				for it := range on.Items(middle, 18) {
					hits += min(int(it.Serial()), 1)
				}
				return hits
			}
		}},
		{"Timer", 1, timing},
		{"Event", 1, func(s *shardtest.Shard) func() int {
			w := s.World()
			return func() int { return world.Emit(w, ring{}).heard }
		}},
		{"Tooltip", 1, rebuilding},
	}
}

type ring struct{ heard int }

// hotShard has the stock plugins and one more.
func hotShard(tb testing.TB) *shardtest.Shard {
	return shardtest.Options{Set: []string{"movement.unthrottled=true"}}.New(tb, standard.Plugin(), engine.Plugin{Name: "hot", Configure: func(s *engine.Setup) error {
		world.On(s.World(), func(e *ring) { e.heard++ })
		s.Item(world.ItemKind{ID: "hot.anvil", Name: "anvil", Graphic: 0x0FAF, Immovable: true, Hooks: []world.Hook{
			world.Handle(func(e *world.Tooltip) {
				e.Add(1060636)
				e.Add(1060639, cliloc.Int(42), cliloc.Int(50))
				e.Add(1050043, cliloc.Text("Anna the smith"))
				e.Add(1060584, cliloc.Int(20))
			}),
		}})
		return nil
	}})
}

// A countingWire is a connection that only counts what it is sent.
type countingWire struct {
	link.Wire
	sent *int
}

func (w countingWire) Send([]byte)           { *w.sent++ }
func (w countingWire) SendCompressed([]byte) { *w.sent++ }

// crowd returns a player in the sight of the onlookers, and the count of packets to them all.
func crowd(s *shardtest.Shard) (vw *view.Viewer, sent *int) {
	var players []*shardtest.Player
	for n := range 1 + onlookers {
		p := s.Join("Bot " + string(rune('a'+n)))
		must(0, p.Mobile.Teleport(p.Mobile.Map(), p.Near(n%7-3, n/7*2-8).Point()))
		players = append(players, p)
	}
	must(0, players[onlookers].Mobile.Teleport(players[0].Mobile.Map(), players[0].Near(3, 10).Point()))
	s.Advance(time.Second)
	sent = new(int)
	for _, p := range players {
		vw = link.Of(s.World()).Outlet(p.Mobile.Client()).(*view.Viewer)
		vw.Wire = countingWire{vw.Wire, sent}
	}
	return vw, sent
}

// stepping walks four tiles to and fro, from the packet to what everyone is sent.
func stepping(s *shardtest.Shard) func() int {
	vw, sent := crowd(s)
	d, n := uo.East, 0
	return func() int {
		if n++; n%5 == 0 {
			d = d.Turn(4)
		}
		*sent = 0
		vw.Step(d, 0)
		return *sent
	}
}

func broadcasting(s *shardtest.Shard) func() int {
	vw, sent := crowd(s)
	chime := packet.PlaySound{Sound: 0xF5, At: vw.Mobile().Position()}
	return func() int {
		*sent = 0
		vw.Mobile().Map().Broadcast(vw.Mobile().Position(), &chime)
		return *sent
	}
}

// scatter puts 1,000 mobiles and 10,000 items on 100 by 100 tiles, so that 137 and 1,372 are near the middle.
func scatter(s *shardtest.Shard) (*world.Map, uo.Point) {
	r, on, middle := rand.New(rand.NewPCG(1, 2)), s.World().Map("Felucca"), uo.Point{X: 2050, Y: 2050}
	place := func(near bool) world.Place {
		for {
			if at := (uo.Point{X: 2000 + r.IntN(100), Y: 2000 + r.IntN(100)}); at.Distance(middle) <= 18 == near {
				return world.Ground(on, at)
			}
		}
	}
	for _, n := range r.Perm(10_000) {
		if s.NewItem("hot.anvil", 1, place(n < 1372)); n < 1000 {
			s.NewMobile("animal.timber_wolf", place(n < 137))
		}
	}
	return on, middle
}

// timing starts and stops one timer, and has another fire.
func timing(s *shardtest.Shard) func() int {
	w, fired := s.World(), 0
	fire := func() { fired++ }
	return func() int {
		fired = 0
		world.After(w, time.Minute, fire).Stop()
		world.After(w, 0, fire)
		wheel := link.Of(w).Wheel()
		wheel.Advance(wheel.Elapsed() + timer.Tick)
		return fired
	}
}

// rebuilding makes a tooltip of five lines anew, four of them with arguments.
func rebuilding(s *shardtest.Shard) func() int {
	w := s.World()
	anvil := s.NewItem("hot.anvil", 1, world.Ground(w.Map("Felucca"), uo.Point{X: 100, Y: 100}))
	return func() int {
		anvil.InvalidateTooltip()
		return int(min(link.Of(w).Revision(anvil), 1))
	}
}

func TestHotPathsAllocateNothingInTheStockShard(t *testing.T) {
	for _, path := range hotPaths() {
		t.Run(path.name, func(t *testing.T) {
			work := path.scene(hotShard(t))
			require.Equal(t, path.want, work())
			require.Zero(t, testing.AllocsPerRun(100, func() { work() }))
			require.Equal(t, path.want, work())
		})
	}
}

// BenchmarkHot runs each path as it is in a shard that no one watches, and as it is once the plugins are timed.
func BenchmarkHot(b *testing.B) {
	for _, path := range hotPaths() {
		b.Run(path.name, func(b *testing.B) {
			s := hotShard(b)
			work := path.scene(s)
			run := func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					work()
				}
			}
			b.Run("plain", run)
			watch, names := link.Of(s.World()).Stopwatch()
			began := time.Now()
			watch.Start(func() time.Duration { return time.Since(began) }, len(names))
			b.Run("timed", run)
		})
	}
}
