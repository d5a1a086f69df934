package world_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// causes returns a function that returns each placing and deletion since its last call, with who caused it and why.
func causes(w *world.World) func() []string {
	var lines []string
	note := func(what string, c world.Cause) {
		if what += " " + string(c.Why); c.By != nil {
			what += " by " + c.By.Name()
		}
		lines = append(lines, what)
	}
	world.On(w, func(e *world.Placed) { note("placed", e.Cause) })
	world.On(w, func(e *world.Deleted) { note("deleted", e.Cause) })
	return func() (since []string) {
		since, lines = lines, nil
		return since
	}
}

func TestTheWorldsVerbsSayWhoAndWhy(t *testing.T) {
	s, w, anna := stage(t)
	m, sword, ore, snack := anna.Mobile, anna.Give("sword", 1), anna.Give("ore", 5), anna.Give("gold", 1)
	world.On(w, func(e *world.Use) { e.Target.(*world.Item).Delete() })
	heard := causes(w)
	for _, step := range []struct {
		do   func()
		want []string
	}{
		{func() { anna.Equip(sword) }, []string{"placed lift by Anna", "placed equip by Anna"}},
		{func() { _ = m.Lift(sword, 1); m.Bounce() }, []string{"placed lift by Anna", "placed bounce by Anna"}},
		{func() { _ = m.Lift(ore, 2) }, []string{"placed split by Anna", "placed lift by Anna"}},
		{m.Bounce, []string{"deleted merge by Anna", "placed merge by Anna"}},
		{func() { anna.Use(snack) }, []string{"deleted use by Anna"}},
		{func() { anna.DropAt(sword, m.Position()) }, []string{"placed lift by Anna", "placed drop by Anna"}},
		{func() { s.Advance(48 * time.Hour) }, []string{"deleted decay"}},
		{func() { anna.Give("bow", 1) }, []string{"placed "}},
	} {
		step.do()
		require.Equal(t, step.want, heard())
	}
}

func TestACauseNestsAndPassesToATaskButNotToATimer(t *testing.T) {
	s, w, anna := stage(t)
	var seen []world.Reason
	note := func() { seen = append(seen, w.Cause().Why) }
	w.Because(anna.Mobile, "outer", func() {
		require.Panics(t, func() { w.Because(nil, "inner", func() { note(); panic("oops") }) })
		note()
		world.After(w, time.Second, note)
		world.Go(w, func(task *world.Task) {
			w.Because(nil, "nap", func() { task.Sleep(2 * time.Second); note() })
			note()
		})
	})
	s.Advance(time.Minute)
	note()
	require.Equal(t, []world.Reason{"inner", "outer", "", "nap", "outer", ""}, seen)
}

func TestACommandIsTheCauseOfWhatItDoesAlsoAfterItsCursor(t *testing.T) {
	s := shardtest.New(t, rig.Content(), engine.Plugin{Name: "tools", Configure: func(s *engine.Setup) error {
		engine.HandleCommand(s, engine.Command{Name: "swap", Access: world.AccessGameMaster, Help: "Swaps."}, func(c *engine.Call, _ *engine.NoArgs) error {
			if _, err := c.World.NewItem("ore", 1, c.By.Feet()); err != nil {
				return err
			}
			return c.Target(world.Aim{}, func(t world.Target) error { t.Item().Delete(); return nil })
		})
		return nil
	}})
	gina := s.JoinAs(shardtest.Login{Name: "Gina", Access: world.AccessGameMaster})
	shirt, heard := gina.Mobile.Worn(uo.LayerShirt), causes(s.World())
	gina.Say("[swap")
	gina.Target(shirt)
	require.Equal(t, []string{"placed command.swap by Gina", "deleted command.swap by Gina"}, heard())
}
