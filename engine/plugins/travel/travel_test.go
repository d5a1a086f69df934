package travel_test

import (
	"fmt"
	"image"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func TestFollowersWithinThreeTilesComeAlong(t *testing.T) {
	s := shardtest.New(t, followers.Plugin(), engine.Plugin{Name: "dogs", Configure: func(s *engine.Setup) error {
		s.Mobile(world.MobileKind{ID: "dog", Body: 0xD9})
		return nil
	}})
	anna := s.Join("Anna")
	near, far, stray := s.NewMobile("dog", anna.Near(3, 0)), s.NewMobile("dog", anna.Near(4, 0)), s.NewMobile("dog", anna.Near(1, 0))
	require.NoError(t, followers.SetMaster(near, anna.Mobile))
	require.NoError(t, followers.SetMaster(far, anna.Mobile))

	require.ErrorIs(t, travel.Check(anna.Mobile, travel.Arrive, travel.Spot{}), world.ErrBadPlace)
	require.ErrorIs(t, travel.Go(anna.Mobile, travel.Spot{}), world.ErrBadPlace)
	require.NoError(t, travel.Go(anna.Mobile, travel.Spot{Map: s.World().Map("Trammel"), At: uo.Point{X: 9, Y: 9}}))
	require.Equal(t, anna.Mobile.Feet(), near.Feet())
	require.Equal(t, []string{"Trammel", "Felucca", "Felucca"}, []string{near.Map().String(), far.Map().String(), stray.Map().String()})
}

// A scene has Anna on Felucca with her dog and a gate, and a goal five tiles east of her.
type scene struct {
	*shardtest.Shard
	t         *testing.T
	anna, dog *world.Mobile
	gate      *world.Item
	goal      travel.Spot
}

func newScene(t *testing.T) *scene {
	s := shardtest.New(t, followers.Plugin(), law.Plugin(), engine.Plugin{Name: "props", Configure: func(s *engine.Setup) error {
		s.Mobile(world.MobileKind{ID: "dog", Body: 0xD9})
		s.Item(world.ItemKind{ID: "gate", Graphic: 0xF6C})
		return nil
	}})
	anna := s.Join("Anna")
	sc := &scene{s, t, anna.Mobile, s.NewMobile("dog", anna.Near(0, 1)), s.NewItem("gate", 1, anna.Near(0, 0)), travel.Spot{Map: anna.Mobile.Map(), At: anna.Near(5, 0).Point()}}
	require.NoError(t, followers.SetMaster(sc.dog, sc.anna))
	return sc
}

// rule gives one tile a hook.
func (sc *scene) rule(spot travel.Spot, hook world.Hook) {
	_, err := spot.Map.AddRegion(world.RegionSpec{
		Areas: []world.Area{{Rectangle: image.Rect(spot.At.X, spot.At.Y, spot.At.X+1, spot.At.Y+1)}}, Hooks: []world.Hook{hook},
	})
	require.NoError(sc.t, err)
}

func TestTheLawAndTheHooksOfBothEndsDecideAJourney(t *testing.T) {
	const noMagic, noMurderers, dragging = "Magic of travel does not work there.", "Murderers cannot go there.", "You cannot travel while you are dragging something."
	warded, barred := law.Local{Travel: law.Off}.Hook(), law.Local{Murderers: law.Off}.Hook()
	murder := func(sc *scene) { sc.anna.SetNotoriety(uo.Murderer) }
	for name, c := range map[string]struct {
		set                 func(*scene)
		recall, hop, byGate string // the reasons for a denial
	}{
		"open":               {func(*scene) {}, "", "", ""},
		"a warded goal":      {func(sc *scene) { sc.rule(sc.goal, warded) }, noMagic, noMagic, ""},
		"a warded start":     {func(sc *scene) { sc.rule(travel.Here(sc.anna), warded) }, noMagic, noMagic, ""},
		"an innocent":        {func(sc *scene) { sc.rule(sc.goal, barred) }, "", "", ""},
		"a murderer":         {func(sc *scene) { sc.rule(sc.goal, barred); murder(sc) }, noMurderers, noMurderers, noMurderers},
		"one who is within":  {func(sc *scene) { sc.rule(sc.goal, barred); sc.rule(travel.Here(sc.anna), barred); murder(sc) }, "", "", ""},
		"one who leaves":     {func(sc *scene) { sc.rule(travel.Here(sc.anna), barred); murder(sc) }, "", "", ""},
		"one to Trammel":     {func(sc *scene) { sc.goal.Map = sc.World().Map("Trammel"); murder(sc) }, noMurderers, noMurderers, noMurderers},
		"staff":              {func(sc *scene) { sc.rule(sc.goal, warded); sc.anna.Account().SetAccess(world.AccessCounselor) }, "", "", ""},
		"with a full cursor": {func(sc *scene) { _ = sc.anna.Lift(sc.gate, 1) }, dragging, dragging, dragging},
		"a hook": {func(sc *scene) {
			sc.rule(sc.goal, world.Handle(func(e *travel.Attempt) { e.Deny(fmt.Sprint(e.How, " ", e.Through != nil)) }))
		}, "arrive false", "teleport false", "arrive true"},
	} {
		t.Run(name, func(t *testing.T) {
			sc := newScene(t)
			c.set(sc)
			home, dogsHome := travel.Here(sc.anna), travel.Here(sc.dog)
			for j, denial := range map[travel.Journey]string{{To: sc.goal}: c.recall, {To: sc.goal, Hop: true}: c.hop, {To: sc.goal, Through: sc.gate}: c.byGate} {
				want := []any{nil, sc.goal, sc.goal}
				if denial != "" {
					want = []any{world.Denied(denial), home, dogsHome}
				} else if j.Hop {
					want[2] = dogsHome
				}
				err := travel.Send(sc.anna, j)
				require.Equal(t, fmt.Sprint(want), fmt.Sprint([]any{err, travel.Here(sc.anna), travel.Here(sc.dog)}), "%+v", j)
				require.NoError(t, sc.anna.Teleport(home.Map, home.At))
				require.NoError(t, sc.dog.Teleport(dogsHome.Map, dogsHome.At))
			}
		})
	}
}

func TestAMurderersPetIsNotAdmittedButAMonsterIs(t *testing.T) {
	sc := newScene(t)
	sc.goal.Map = sc.World().Map("Trammel")
	sc.anna.SetNotoriety(uo.Murderer)
	law.Refresh(sc.anna)
	require.False(t, travel.Admits(sc.goal, sc.dog))
	followers.Release(sc.dog)
	sc.dog.SetNotoriety(uo.Murderer)
	require.True(t, travel.Admits(sc.goal, sc.dog))
}

func TestAnItemPointsWhereItsHookSays(t *testing.T) {
	sc := newScene(t)
	world.On(sc.World(), func(e *travel.Destination) {
		if e.Item == sc.gate {
			e.Spot = sc.goal
		}
	})
	for it, want := range map[*world.Item]travel.Spot{sc.gate: sc.goal, sc.NewItem("gate", 1, sc.anna.Feet()): {}, nil: {}} {
		spot, ok := travel.DestinationOf(it)
		require.True(t, spot == want && ok == (it == sc.gate))
	}
}
