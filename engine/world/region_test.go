package world_test

import (
	"errors"
	"image"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// rows is an area of some rows of tiles south of the start.
func rows(from, to int) []world.Area {
	return []world.Area{{Rectangle: image.Rect(-5, from, 5, to).Add(image.Pt(rig.Start.X, rig.Start.Y))}}
}

func addRegion(t *testing.T, w *world.World, spec world.RegionSpec) *world.Region {
	r, err := w.Map("Felucca").AddRegion(spec)
	require.NoError(t, err)
	return r
}

func TestTheRegionAtAPointAgreesWithAScanOfThemAll(t *testing.T) {
	inWorld(t, func(t *testing.T, _ *rig.Shard, w *world.World) {
		r, land := rand.New(rand.NewPCG(7, 8)), w.Map("Felucca")
		var all []*world.Region
		depth := func(r *world.Region) (n int) {
			for ; r != nil; r = r.Spec().Parent {
				n++
			}
			return n
		}
		for range 60 {
			spec := world.RegionSpec{Priority: r.IntN(3)}
			for range 1 + r.IntN(3) {
				x, y, z := r.IntN(400)-20, r.IntN(400)-20, r.IntN(2)
				spec.Areas = append(spec.Areas, world.Area{Rectangle: image.Rect(x, y, x+21+r.IntN(150), y+21+r.IntN(150)), MinZ: -5 * z, MaxZ: 5 * z})
			}
			if len(all) > 0 && r.IntN(2) == 0 {
				spec.Parent = all[r.IntN(len(all))]
			}
			if all = append(all, addRegion(t, w, spec)); r.IntN(8) == 0 {
				gone := all[r.IntN(len(all))]
				gone.Remove()
				all = slices.DeleteFunc(all, func(r *world.Region) bool { return r == gone })
			}
			for range 100 {
				p := uo.Point{X: r.IntN(500), Y: r.IntN(500), Z: r.IntN(14) - 7}
				var want *world.Region
				for _, c := range all {
					inside := slices.ContainsFunc(c.Spec().Areas, func(a world.Area) bool {
						return image.Pt(p.X, p.Y).In(a.Rectangle) && (a.MaxZ == 0 || -5 <= p.Z && p.Z <= 4)
					})
					if inside && (want == nil || c.Spec().Priority*100+depth(c) >= want.Spec().Priority*100+depth(want)) {
						want = c
					}
				}
				require.True(t, want == land.RegionAt(p), p)
			}
		}
	})
}

func TestMobilesCrossBordersOneAtATime(t *testing.T) {
	inWorld(t, func(t *testing.T, s *rig.Shard, w *world.World) {
		var crossings []string
		world.On(w, func(e *world.Entered) { crossings = append(crossings, "+"+e.Region.String()) })
		world.On(w, func(e *world.Left) { crossings = append(crossings, "-"+e.Region.String()) })
		expect := func(err error, want ...string) {
			t.Helper()
			require.NoError(t, errors.Join(err, w.Check()))
			require.Equal(t, want, crossings)
			crossings = nil
		}
		m := s.Person(w, 0, 0)
		town := addRegion(t, w, world.RegionSpec{Name: "town", Areas: rows(1, 4), Priority: 5})
		addRegion(t, w, world.RegionSpec{Name: "inn", Areas: rows(1, 2), Parent: town})
		bank := addRegion(t, w, world.RegionSpec{Name: "bank", Areas: rows(2, 3), Parent: town})
		require.Same(t, bank, w.Map("Felucca").Region("BANK"))
		expect(m.Walk(uo.South), "+town", "+inn")
		expect(m.Walk(uo.South), "-inn", "+bank")
		expect(m.Teleport(w.Map("Mirror"), m.Position()), "-bank", "-town")
		expect(m.Teleport(w.Map("Felucca"), m.Position()), "+town", "+bank")

		plot := addRegion(t, w, world.RegionSpec{Name: "plot", Areas: rows(0, 9), Priority: 6})
		expect(nil, "-bank", "-town", "+plot")
		bank.Remove()
		town.Remove()
		expect(nil)
		s.Person(w, 0, 0).Delete()
		expect(nil, "+plot", "-plot")
		plot.Remove()
		expect(nil, "-plot")

		addRegion(t, w, world.RegionSpec{Name: "trap", Areas: rows(3, 4), Hooks: []world.Hook{
			world.Handle(func(e *world.Entered) { require.NoError(t, e.Mobile.Teleport(e.Mobile.Map(), rig.Start)) }),
		}})
		expect(m.Walk(uo.South), "+trap", "-trap")

		for _, bad := range []world.RegionSpec{{Parent: town}, {Areas: rows(1, 1)}, {Areas: rows(9000, 9001)}, {Areas: []world.Area{{Rectangle: image.Rect(0, 0, 1, 1), MinZ: 5}}}} {
			_, err := w.Map("Felucca").AddRegion(bad)
			require.Error(t, err)
		}
	})
}

func TestARegionVetoesWhatHappensInItAndInItsChildren(t *testing.T) {
	inWorld(t, func(t *testing.T, s *rig.Shard, w *world.World) {
		temple := addRegion(t, w, world.RegionSpec{Areas: rows(1, 2), Hooks: []world.Hook{
			world.Handle(func(e *world.Speak) { e.Deny("Hush.") }),
			world.Handle(func(e *world.Drop) { e.Deny("No litter.") }),
			world.Handle(func(e *knock) { e.Deny("An event of a plugin's own.") }),
			world.Handle(func(e *world.Enter) {
				if e.By.WarMode() {
					e.Deny("Sheathe your weapon.")
				}
			}),
		}})
		addRegion(t, w, world.RegionSpec{Areas: rows(1, 3), Parent: temple})
		m, hello := s.Person(w, 0, 0), world.Speech{Text: "Hello"}
		gold := s.Item(w, "gold", 1, world.CarriedBy(m))
		require.NoError(t, errors.Join(m.Speak(hello), m.Lift(gold, 1), world.EmitTo(gold, knock{}, knockHook.OnKnock).Err()))
		require.EqualError(t, m.Drop(rig.Ground(w, 0, 1)), "denied: No litter.")
		m.SetWarMode(true)
		require.EqualError(t, m.Walk(uo.South), "denied: Sheathe your weapon.")
		m.SetWarMode(false)
		require.NoError(t, m.Walk(uo.South))

		require.EqualError(t, m.Speak(hello), "denied: Hush.")
		require.Error(t, world.EmitTo(gold, knock{}, knockHook.OnKnock).Err())
		m.SetWarMode(true)
		require.NoError(t, errors.Join(m.Walk(uo.South), m.Lift(gold, 1), m.Drop(rig.Ground(w, 0, 3))))
	})
}

func TestMusicFollowsThePlayersRegion(t *testing.T) {
	rig.Test(t, func(t *testing.T, s *rig.Shard) {
		left := 0
		s.With(func(w *world.World) {
			town := addRegion(t, w, world.RegionSpec{Areas: rows(0, 3), Music: new(0), Hooks: []world.Hook{world.Handle(func(*world.Left) { left++ })}})
			addRegion(t, w, world.RegionSpec{Areas: rows(1, 2), Parent: town})
			addRegion(t, w, world.RegionSpec{Areas: rows(2, 3), Parent: town, Music: new(44)})
		})
		var mu sync.Mutex
		var tracks []uint16
		d := client.Dialer{OnFrame: func(frame []byte) {
			mu.Lock()
			defer mu.Unlock()
			if p := new(packet.PlayMusic); p.Decode(frame, uo.Latest) == nil {
				tracks = append(tracks, p.Track)
			}
		}}
		s.JoinAs(d, "Anna").Quit()
		anna := s.JoinAs(d, "Anna")
		for range 3 {
			require.NoError(t, anna.Walk(s.Context(), uo.South))
		}
		synctest.Wait()
		require.Equal(t, []uint16{0, 0, 44, packet.StopMusic}, tracks)
		s.With(func(*world.World) { require.Equal(t, 2, left, "by logging out, and by walking") })
	})
}

func TestTheRegionsWithinOneThatIsRemovedStay(t *testing.T) {
	inWorld(t, func(t *testing.T, s *rig.Shard, w *world.World) {
		land := addRegion(t, w, world.RegionSpec{Name: "land", Areas: rows(0, 9), Music: new(1)})
		town := addRegion(t, w, world.RegionSpec{Name: "town", Areas: rows(0, 4), Parent: land, Priority: 5, Music: new(2)})
		inn := addRegion(t, w, world.RegionSpec{Name: "inn", Areas: rows(1, 4), Parent: town})
		room := addRegion(t, w, world.RegionSpec{Name: "room", Areas: rows(2, 3), Parent: inn})
		fair := addRegion(t, w, world.RegionSpec{Name: "fair", Areas: rows(3, 4), Priority: 3})
		street, sleeper, drinker := s.Person(w, 0, 0), s.Person(w, 0, 2), s.Person(w, 0, 3)
		crossings := map[*world.Mobile]string{}
		world.On(w, func(e *world.Entered) { crossings[e.Mobile] += "+" + e.Region.String() })
		world.On(w, func(e *world.Left) { crossings[e.Mobile] += "-" + e.Region.String() })

		town.Remove()
		town.Remove()
		require.NoError(t, w.Check())
		require.Equal(t, []string{"-town", "-town", "-town-inn-land+fair"}, []string{crossings[street], crossings[sleeper], crossings[drinker]})
		require.Same(t, room, sleeper.Region())
		require.Same(t, fair, drinker.Region(), "the inn had its priority from the town")
		require.Same(t, land, inn.Spec().Parent)
		require.Equal(t, 1, *room.Spec().Music)
	})
}
