package engine_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A brawl is a few players and a heap of things, and a seeded source of what happens to them.
type brawl struct {
	*rig.Shard
	rand    *rand.Rand
	players []*rig.Player
	names   []string
}

func newBrawl(s *rig.Shard, seed uint64) *brawl {
	b := &brawl{Shard: s, rand: rand.New(rand.NewPCG(seed, 0)), names: []string{"Anna", "Bruno", "Carla"}}
	for i := range b.names {
		b.players = append(b.players, b.join(i))
	}
	s.With(func(w *world.World) {
		for _, p := range b.players {
			s.Item(w, "bank", 1, world.WornBy(p.Mobile))
			for _, at := range []world.Place{world.CarriedBy(p.Mobile), rig.Ground(w, b.rand.IntN(3), 1)} {
				for _, kind := range []string{"bag", "pouch", "sword", "bow", "shirt"} {
					s.Item(w, kind, 1, at)
				}
				s.Item(w, "gold", 1+b.rand.IntN(2000), at)
				s.Item(w, "ore", 1+b.rand.IntN(30), at)
				s.Item(w, "candle", 1+b.rand.IntN(9), at)
			}
		}
	})
	return b
}

func (b *brawl) join(i int) *rig.Player {
	versions := []uo.Version{uo.Latest, uo.NewVersion(5, 0, 9, 1), uo.SinceWideFeatures}
	return b.JoinAs(client.Dialer{Version: versions[i]}, b.names[i])
}

func pick[T any](r *rand.Rand, from []T) T { return from[r.IntN(len(from))] }

func (b *brawl) spot(around uo.Point, within int) uo.Point {
	return uo.Point{X: around.X + b.rand.IntN(2*within+1) - within, Y: around.Y + b.rand.IntN(2*within+1) - within}
}

// act has one player do something, mostly with what it has been shown.
func (b *brawl) act() {
	i := b.rand.IntN(len(b.players))
	p := b.players[i]
	var known []uo.Serial
	var held client.Item
	var holding bool
	p.See(func(pic *client.Picture) {
		known = slices.Sorted(maps.Keys(shown(pic)))
		held, holding = pic.Held()
	})
	thing := func() uo.Serial {
		if b.rand.IntN(8) == 0 {
			return uo.FirstItemSerial + uo.Serial(b.rand.IntN(120)) // perhaps another's, or none
		}
		return pick(b.rand, known)
	}
	var err error
	switch roll := b.rand.IntN(100); {
	case roll < 4:
		p.Quit()
		b.players[i] = b.join(i)
	case roll < 12:
		d := p.Self().At.Toward(b.spot(rig.Start, 3))
		if err = p.Walk(b.Context(), d); err == nil {
			err = p.Walk(b.Context(), d)
		}
	case roll < 30:
		err = p.Use(thing())
	case !holding:
		err = p.Lift(thing(), pick(b.rand, []int{0, 1, 1, 2, 7, 500, 65535, 65535}))
	case roll < 45:
		err = p.Drop(held.Serial, b.spot(p.Self().At, 3))
	case roll < 60:
		err = p.Equip(held.Serial, uo.LayerShirt)
	case roll < 75:
		err = p.Send(&packet.Drop{Serial: held.Serial, Target: thing(), At: uo.Point{X: 50, Y: 70}})
	default:
		err = p.DropOn(held.Serial, thing())
	}
	require.NoError(b.T, err)
}

// meddle does a few things that only content can, all in one pass of the loop.
func (b *brawl) meddle(w *world.World) {
	for range 1 + b.rand.IntN(4) {
		it, m := pick(b.rand, slices.Collect(w.Items())), pick(b.rand, slices.Collect(w.Mobiles()))
		other := pick(b.rand, slices.Collect(w.Items()))
		on := w.Map(pick(b.rand, []string{"Felucca", "Felucca", "Felucca", "Felucca", "Felucca", "Mirror", "Isle"}))
		at := b.spot(rig.Start, pick(b.rand, []int{1, 2, 2, 21}))
		// Many of these are refused, which is part of the test.
		switch b.rand.IntN(14) {
		case 0:
			it.SetHidden(b.rand.IntN(3) == 0)
		case 1:
			m.SetHidden(b.rand.IntN(3) == 0)
		case 2:
			it.SetHue(uo.Hue(b.rand.IntN(2)))
		case 3, 4:
			_ = m.Teleport(on, at)
		case 5:
			_ = m.Walk(m.Direction())
		case 6:
			_ = it.MoveTo(pick(b.rand, []world.Place{world.Ground(on, at), world.Inside(other), world.WornBy(m), world.CarriedBy(m)}))
		case 7:
			if a := m.Account(); a != nil {
				a.SetAccess(world.Access(b.rand.IntN(3)))
			}
		case 8:
			if it.Kind().Container == nil {
				it.Delete()
			}
		case 9:
			if it.Count() < 5 {
				_, _ = it.Clone(pick(b.rand, []world.Place{world.Ground(on, at), world.Inside(other)}))
			}
		case 10:
			if m.Account() == nil {
				m.Delete()
			} else {
				b.Person(w, at.X-rig.Start.X, at.Y-rig.Start.Y)
			}
		case 11:
			m.SetHair(world.Hair{Graphic: uo.Graphic(b.rand.IntN(2)) * 0x203B})
			m.SetBody(uo.Body(0x190 + b.rand.IntN(2)))
		case 12:
			if c := m.Client(); c != nil {
				_ = c.Open(other)
			}
		case 13:
			_, _ = w.NewItem("pack", 1, world.WornBy(m))
		}
	}
}

// shown describes all that a client knows, but for the contents of closed windows, which it does not show.
func shown(pic *client.Picture) map[uo.Serial]string {
	all := map[uo.Serial]string{}
	var add func(items []client.Item)
	add = func(items []client.Item) {
		for _, it := range items {
			all[it.Serial] = fmt.Sprint(it.Graphic, it.Hue, it.Amount, it.Parent, it.Layer, it.At)
			if it.Layer == uo.LayerBank && !it.Open {
				delete(all, it.Serial)
			}
			if it.Open {
				add(pic.Contents(it.Serial))
			}
		}
	}
	add(pic.Ground())
	for _, m := range append(pic.Mobiles(), pic.Self()) {
		worn := pic.Contents(m.Serial)
		_, hairy := pic.Worn(m.Serial, uo.LayerHair)
		all[m.Serial] = fmt.Sprint(m.Body, m.At, m.Direction.Facing(), m.Flags&packet.MobileHidden != 0, hairy)
		add(slices.DeleteFunc(worn, func(it client.Item) bool { return it.Layer == uo.LayerHair }))
	}
	return all
}

// visible describes all that a player may see, given the windows that its client has open.
func visible(w *world.World, viewer *world.Mobile, pic *client.Picture) map[uo.Serial]string {
	all := map[uo.Serial]string{}
	open := func(it *world.Item) bool { known, _ := pic.Item(it.Serial()); return known.Open }
	for m := range w.Mobiles() {
		if viewer.CanSee(m) {
			all[m.Serial()] = fmt.Sprint(m.Body(), m.Position(), m.Direction().Facing(), m.Hidden(), m.Hair().Graphic != 0)
		}
	}
	for it := range w.Items() {
		at, parent := it.Place(), uo.Serial(0)
		switch {
		case !viewer.CanSee(it), at.Holder() != nil, at.Layer() == uo.LayerBank && !open(it):
			continue
		case at.Wearer() != nil:
			parent = at.Wearer().Serial()
		case at.Container() != nil:
			if parent = at.Container().Serial(); !open(at.Container()) {
				continue
			}
		}
		all[it.Serial()] = fmt.Sprint(it.Graphic(), it.Hue(), it.Amount(), parent, at.Layer(), at.Point())
	}
	return all
}

// check holds each client's picture against the world.
func (b *brawl) check(step int) {
	synctest.Wait()
	b.With(func(w *world.World) {
		require.NoError(b.T, w.Check(), "step %d", step)
		for i, p := range b.players {
			p.View(func(pic *client.Picture) {
				require.Equal(b.T, visible(w, p.Mobile, pic), shown(pic), "what %s sees after step %d", b.names[i], step)
				_, holding := pic.Held()
				require.True(b.T, !holding || p.Mobile.Held() != nil, "%s has an item stuck on the cursor after step %d", b.names[i], step)
			})
		}
	})
}

func eachSeed(t *testing.T, fn func(*testing.T, *rig.Shard, uint64)) {
	for seed := range seeds() {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			rig.Test(t, func(t *testing.T, s *rig.Shard) { fn(t, s, seed) })
		})
	}
}

func TestRandomPlayKeepsEveryTotal(t *testing.T) {
	eachSeed(t, func(t *testing.T, s *rig.Shard, seed uint64) {
		b := newBrawl(s, seed)
		var totals map[string]int
		placed := 0
		s.With(func(w *world.World) {
			totals = census(w)
			world.On(w, func(*world.Placed) { placed++ })
		})
		for step := range 300 {
			b.act()
			b.check(step)
			s.With(func(w *world.World) { require.Equal(t, totals, census(w), "step %d", step) })
		}
		s.With(func(*world.World) { require.Greater(t, placed, 60, "too little happened to prove anything") })
	})
}

func TestClientsKnowExactlyWhatTheyMaySeeWhateverContentDoes(t *testing.T) {
	eachSeed(t, func(_ *testing.T, s *rig.Shard, seed uint64) {
		b := newBrawl(s, seed)
		for step := range 300 {
			if step%2 == 0 {
				s.With(b.meddle)
			} else {
				b.act()
			}
			b.check(step)
		}
	})
}
