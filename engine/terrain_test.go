package engine_test

import (
	"errors"
	"image"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/internal/fakefiles"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// scene is an offset from the middle of the hut that the standard folder has.
func scene(dx, dy, z int) uo.Point { return uo.Point{X: 1000 + dx, Y: 1000 + dy, Z: z} }

func masonry() engine.Plugin {
	return plugin("masonry", func(s *engine.Setup) {
		s.Item(
			world.ItemKind{ID: "house", Graphic: fakefiles.House, Multi: true},
			world.ItemKind{ID: "door", Graphic: fakefiles.Door, Immovable: true},
			world.ItemKind{ID: "crate", Graphic: fakefiles.Crate, Container: &world.Container{}},
			world.ItemKind{ID: "coin", Graphic: 0x0EED, Stackable: true},
		)
		s.Mobile(world.MobileKind{ID: "person", Body: 0x190}, world.MobileKind{ID: "dolphin", Body: 0x97, SwimsOnly: true})
	})
}

func onLand(t *testing.T, folder *fakefiles.Folder, fn func(*testing.T, *rig.Shard), plugins ...engine.Plugin) {
	dir := folder.Write(t)
	synctest.Test(t, func(t *testing.T) {
		fn(t, rig.Run(t, engine.Config{Overrides: []string{"shard.client_files=" + dir}}, append(plugins, masonry())...))
	})
}

// put teleports a mobile, and turns it north.
func put(t *testing.T, m *world.Mobile, at uo.Point) {
	require.NoError(t, m.Teleport(m.Map(), at))
	m.Face(uo.North)
}

// climb walks a mobile north until it is blocked or has taken some steps, and returns its heights.
func climb(m *world.Mobile, steps int) (heights []int) {
	for len(heights) < steps && m.Walk(uo.North) == nil {
		heights = append(heights, m.Position().Z)
	}
	return heights
}

func TestAPlayerIsStoppedByAWallAndClimbsStairs(t *testing.T) {
	for _, old := range []bool{false, true} {
		folder := fakefiles.Standard()
		folder.Old = old
		onLand(t, folder, func(t *testing.T, s *rig.Shard) {
			anna, bruno := s.Join("Anna"), s.Join("Bruno")
			s.With(func(*world.World) {
				put(t, anna.Mobile, scene(1, 4, 0))
				put(t, bruno.Mobile, scene(5, 3, 0))
			})
			synctest.Wait()
			require.NoError(t, anna.Walk(s.Context(), uo.North))
			require.ErrorIs(t, anna.Walk(s.Context(), uo.North), client.ErrStepRefused)
			require.Equal(t, scene(1, 3, 0), anna.Self().At)
			for range 3 {
				require.NoError(t, bruno.Walk(s.Context(), uo.North))
			}
			anna.See(func(pic *client.Picture) { require.Equal(t, scene(5, 0, 10), pic.Mobiles()[0].At) })
		})
	}
}

func TestDoorsGhostsWaterAndFlight(t *testing.T) {
	const hover = 0x2000
	folder := fakefiles.Standard()
	folder.Items[hover] = fakefiles.ItemTile{Flags: fakefiles.HoverOver, Name: "hover over"}
	folder.Map(0, image.Point{}).AddStatic(scene(-7, 1, 0), hover)
	onLand(t, folder, func(t *testing.T, s *rig.Shard) {
		anna := s.Join("Anna")
		s.With(func(w *world.World) {
			m, land := anna.Mobile, w.Map("Felucca")
			door := s.Item(w, "door", 1, world.Ground(land, scene(0, 2, 0)))
			passes := func(m *world.Mobile, from uo.Point) bool { put(t, m, from); return len(climb(m, 1)) == 1 }
			require.False(t, passes(m, scene(0, 3, 0)))
			m.SetBody(0x192)
			require.True(t, passes(m, scene(0, 3, 0)), "a ghost passes a door")
			require.False(t, passes(m, scene(1, 3, 0)), "but not a wall")
			m.SetBody(0x190)
			door.SetHidden(true)
			require.True(t, passes(m, scene(0, 3, 0)), "a client walks through what it is not shown")
			world.On(w, func(*world.Walk) { door.SetHidden(false) })
			require.False(t, passes(m, scene(0, 3, 0)), "a hook shut it in the meantime")

			dolphin := must(w.NewMobile("dolphin", land, scene(-6, 1, 0)))
			require.True(t, passes(dolphin, scene(-6, 1, 0)))
			require.False(t, passes(dolphin, scene(-6, -1, 0)))
			require.False(t, passes(m, scene(-7, 2, 0)))
			m.SetFlying(true)
			require.True(t, passes(m, scene(-7, 2, 0)))
		})
		anna.See(func(pic *client.Picture) { require.NotZero(t, pic.Self().Flags&packet.MobileFlying) })
	})
}

func TestHandsDoNotReachThroughWalls(t *testing.T) {
	onLand(t, fakefiles.Standard(), func(t *testing.T, s *rig.Shard) {
		s.With(func(w *world.World) {
			land := w.Map("Felucca")
			outside, inside := must(w.NewMobile("person", land, scene(-3, 0, 0))), must(w.NewMobile("person", land, scene(-1, 0, 0)))
			crate := s.Item(w, "crate", 1, world.Ground(land, scene(-1, 1, 0)))
			coin := s.Item(w, "coin", 1, world.Inside(crate))
			require.NoError(t, inside.Use(s.Item(w, "door", 1, world.Ground(land, scene(0, 2, 0)))), "a door does not hide itself")
			require.ErrorIs(t, outside.Use(crate), world.ErrOutOfSight)
			require.ErrorIs(t, outside.Lift(coin, 1), world.ErrOutOfSight)
			require.True(t, outside.CanSee(inside) && !outside.InSight(inside))

			for to, want := range map[uo.Point]error{scene(-2, 0, 0): world.ErrBlocked, scene(-3, 0, 0): world.ErrOutOfSight} {
				require.NoError(t, inside.Lift(coin, 1))
				require.ErrorIs(t, inside.Drop(world.Ground(land, to)), want)
			}
			require.NoError(t, inside.Lift(coin, 1))
			require.ErrorIs(t, inside.DropOn(outside), world.ErrOutOfSight)
			for to, z := range map[uo.Point]int{scene(-1, -1, -50): 6, scene(0, 0, 99): 0} { // on the table, and on the floor
				require.NoError(t, errors.Join(inside.Lift(coin, 1), inside.Drop(world.Ground(land, to))))
				require.Equal(t, z, coin.Position().Z)
			}
		})
	})
}

func TestAMultiBlocksBearsAndCarries(t *testing.T) {
	onLand(t, fakefiles.Standard(), func(t *testing.T, s *rig.Shard) {
		anna := s.Join("Anna")
		s.With(func(w *world.World) {
			land, m := w.Map("Felucca"), anna.Mobile
			house := s.Item(w, "house", 1, world.Ground(land, scene(24, 0, 0))) // across four sectors
			require.Equal(t, image.Rect(1022, 998, 1027, 1005), house.Footprint())
			put(t, m, scene(25, 3, 0))
			require.Empty(t, climb(m, 9))
			put(t, m, scene(24, 5, 0))
			require.Equal(t, []int{2, 4, 7, 7, 7, 7}, climb(m, 9))
			require.Same(t, house, land.MultiAt(m.Position()))
			require.ErrorIs(t, m.Lift(house, 1), world.ErrImmovable)
			require.ErrorIs(t, house.MoveTo(world.CarriedBy(m)), world.ErrBadPlace)

			aboard, above := s.Item(w, "coin", 1, m.Feet()), s.Item(w, "coin", 1, world.Ground(land, scene(24, 0, 60)))
			ashore := must(w.NewMobile("person", land, scene(25, 4, 0)))
			require.ErrorIs(t, house.MoveTo(world.Ground(land, uo.Point{})), world.ErrBadPlace)
			require.NoError(t, house.MoveTo(world.Ground(land, scene(124, 10, 1))))
			require.Equal(t, []uo.Point{scene(124, 9, 8), scene(124, 9, 8), scene(24, 0, 60), scene(25, 4, 0)},
				[]uo.Point{m.Position(), aboard.Position(), above.Position(), ashore.Position()})
			put(t, ashore, scene(25, 3, 0))
			require.Len(t, climb(ashore, 3), 3, "where it stood is free")
		})
		anna.See(func(pic *client.Picture) {
			require.Equal(t, scene(124, 9, 8), pic.Self().At)
			require.Equal(t, []bool{true, false}, []bool{pic.Ground()[0].Multi, pic.Ground()[1].Multi})
		})
	})
}

func TestAMultiIsShownFromAsFarAsItReaches(t *testing.T) {
	onLand(t, fakefiles.Standard(), func(t *testing.T, s *rig.Shard) {
		anna, r := s.Join("Anna"), rand.New(rand.NewPCG(1, 1))
		var house *world.Item
		near := func() uo.Point { return rig.Near(r.IntN(50)-25, r.IntN(50)-25) }
		s.With(func(w *world.World) { house = s.Item(w, "house", 1, rig.Ground(w, 22, 0)) })
		shownAtTheEdge := 0
		for range 400 {
			var distance, radius int
			s.With(func(w *world.World) {
				switch m := anna.Mobile; r.IntN(6) {
				case 0:
					require.NoError(t, house.MoveTo(world.Ground(m.Map(), near())))
				case 1:
					put(t, m, near())
				case 2:
					house.SetGraphic(uo.Graphic(fakefiles.House + r.IntN(2))) // the files lack the second
				default:
					_ = m.Walk(m.Position().Toward(house.Position()).Turn(4 * r.IntN(2))) // which may be blocked
					_ = m.Walk(m.Direction())
				}
				if distance = anna.Mobile.Position().Distance(house.Position()); house.Graphic() == fakefiles.House {
					radius = 4
				}
				require.Equal(t, distance <= 18+radius, anna.Mobile.CanSee(house))
				require.NoError(t, w.Check())
			})
			anna.See(func(pic *client.Picture) {
				_, shown := pic.Item(house.Serial())
				require.Equal(t, distance <= 18+radius, shown)
				if shown && distance > 18 {
					shownAtTheEdge++
				}
			})
		}
		require.Greater(t, shownAtTheEdge, 10)
	})
}

func TestAMultiStillBlocksAfterARestart(t *testing.T) {
	files := "shard.client_files=" + fakefiles.Standard().Write(t)
	onDisk(t, func(t *testing.T, d *disk) {
		s := rig.Run(t, d.config(files), masonry())
		s.With(func(w *world.World) { s.Item(w, "house", 1, world.Ground(w.Map("Felucca"), scene(24, 0, 0))) })
		require.NoError(t, s.Stop())
		rig.Run(t, d.config(files), masonry()).With(func(w *world.World) {
			m := must(w.NewMobile("person", w.Map("Felucca"), scene(24, 5, 0)))
			m.Face(uo.North)
			require.Equal(t, []int{2, 4, 7, 7, 7, 7}, climb(m, 9))
		})
	})
}

func TestMapsComeFromTheFilesThatAreThere(t *testing.T) {
	folder := fakefiles.New()
	felucca := folder.Map(0, image.Pt(6144, 4096))
	felucca.AddStatic(uo.Point{X: 1496, Y: 1628, Z: 15}, fakefiles.Floor)
	felucca.AddStatic(uo.Point{X: 1496, Y: 1629, Z: 15}, fakefiles.Floor)
	diff := felucca.Diff()
	diff.SetLand(scene(0, 0, 0), fakefiles.Rock)
	diff.AddStatic(scene(8, 0, 0), fakefiles.Wall)
	diff.AddStatic(scene(16, 0, 0), fakefiles.Wall)
	folder.Map(9, image.Pt(64, 32)).SetLand(uo.Point{X: 3, Y: 3}, fakefiles.Rock)
	own := plugin("own", func(s *engine.Setup) {
		s.Map(world.MapSpec{Name: "Arena", Facet: 9, Width: 64, Height: 32})
		s.Map(world.MapSpec{Name: "Copy"})
	})
	onLand(t, folder, func(t *testing.T, s *rig.Shard) {
		sent := new(tap)
		require.Equal(t, 15, s.JoinAs(client.Dialer{OnFrame: sent.record}, "Anna").Self().At.Z, "a new character starts where it can stand")
		require.Contains(t, sent.take(), &packet.MapDiffs{Maps: []packet.MapDiff{{Statics: 1, Land: 2}}}, "in ClassicUO's order")
		s.With(func(w *world.World) {
			var widths []int
			for m := range w.Maps() {
				widths = append(widths, m.Spec().Width)
			}
			require.Equal(t, []int{6144, 6144, 64, 6144}, widths)
			for name, at := range map[string]uo.Point{"Arena": {X: 3, Y: 3}, "Copy": scene(0, 0, 0), "Felucca": scene(8, 0, 0)} {
				_, free := w.Map(name).StandingPoint(at)
				require.False(t, free, name)
			}
			_, provided := world.Service[*clientfiles.Files](w)
			require.True(t, provided)
		})
		require.Contains(t, s.Log.String(), "lack it\" map=Ilshenar")
	}, own)
}

func TestMissingClientFilesAreNamed(t *testing.T) {
	dir := fakefiles.Standard().Write(t)
	boot := func(overrides ...string) error {
		shard, err := engine.New(engine.Config{Logger: slog.New(slog.DiscardHandler), Overrides: slices.Insert(overrides, 0, "shard.client_files="+dir)})
		if err != nil {
			return err
		}
		return shard.Edit(func(*world.World) error { return nil })
	}
	require.NoError(t, boot())
	require.ErrorContains(t, boot("shard.maps=Felucca,Malas"), "map3.mul")
	require.NoError(t, os.Remove(filepath.Join(dir, "tiledata.mul")))
	err := boot()
	for _, want := range []string{"--set shard.client_files", "tiledata.mul", dir} {
		require.ErrorContains(t, err, want)
	}
}
