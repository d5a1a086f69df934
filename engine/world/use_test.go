package world_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func TestAUseThatNothingAnswersSaysSo(t *testing.T) {
	const useless = "You cannot think of a way to use that."
	_, w, anna := stage(t)
	ore := anna.Give("ore", 1)
	var hook func(*world.Use)
	world.On(w, func(e *world.Use) { hook(e) })
	for name, c := range map[string]struct {
		hook func(*world.Use)
		want string
	}{
		"nothing":         {func(*world.Use) {}, useless},
		"a silent denial": {func(e *world.Use) { e.Deny("") }, ""},
		"a saved change":  {func(*world.Use) { ore.SetHue(5) }, ""},
		"an unsaved one":  {func(e *world.Use) { e.By.SetPoisoned(true) }, ""},
		"a timer":         {func(*world.Use) { world.After(w, time.Hour, func() {}) }, ""},
		"a task":          {func(*world.Use) { world.Go(w, func(*world.Task) {}) }, ""},
		"a sound":         {func(e *world.Use) { e.By.PlaySound(1) }, ""},
		"a cursor":        {func(e *world.Use) { e.By.Client().Target(world.Aim{}, func(world.Target, error) {}) }, ""},
	} {
		hook = c.hook
		anna.Use(ore)
		require.Equal(t, c.want, anna.Journal(), name)
	}
}

func TestAContainerOpensOnlyIfNoHookStopsIt(t *testing.T) {
	s, w, anna := stage(t)
	var hook func(*world.Open)
	world.On(w, func(e *world.Open) { hook(e) })
	for name, c := range map[string]struct {
		hook  func(*world.Open)
		opens int
	}{
		"allowed": {func(*world.Open) {}, 2},
		"denied":  {func(e *world.Open) { e.Deny("") }, 0},
		"moved":   {func(e *world.Open) { _ = e.Container.MoveTo(anna.Near(9, 0)) }, 0},
		"deleted": {func(e *world.Open) { e.Container.Delete() }, 0},
	} {
		hook = c.hook
		anna.Use(s.NewItem("bag", 1, anna.Near(1, 0)))
		err := anna.Mobile.Client().Open(s.NewItem("bag", 1, anna.Near(1, 0)))
		require.Equal(t, c.opens > 0, err == nil, name)
		require.Len(t, shardtest.Received[*packet.OpenContainer](anna), c.opens, name)
	}
}

func TestABagThatCanOnlyBeLookedIntoIsStillUsedAndOpened(t *testing.T) {
	s, w, anna := stage(t)
	bag := s.Join("Bruno").Give("bag", 1)
	var heard []string
	world.On(w, func(e *world.Rummage) { e.Allowed, e.LookOnly = true, true })
	world.On(w, func(*world.Use) { heard = append(heard, "use") })
	world.On(w, func(*world.Open) { heard = append(heard, "open") })
	require.NoError(t, anna.Mobile.Use(bag))
	world.On(w, func(e *world.Use) { e.Deny("") })
	require.Error(t, anna.Mobile.Use(bag))
	require.Equal(t, []string{"use", "open", "use"}, heard)
}

func TestTakingOffCanBeDenied(t *testing.T) {
	_, w, anna := stage(t)
	m, shirt := anna.Mobile, anna.Mobile.Worn(uo.LayerShirt)
	world.On(w, func(e *world.Unequip) { e.Deny(e.Wearer.Name() + "'s " + e.Item.Name() + " is cursed.") })
	anna.Drop(shirt, m.Backpack())
	anna.Send(&packet.UnequipMacro{Layers: []uo.Layer{uo.LayerShirt}})
	require.Equal(t, "Anna's shirt is cursed.\nAnna's shirt is cursed.", anna.Journal())
	require.Same(t, m, shirt.Place().Wearer())
	require.NoError(t, shirt.MoveTo(world.CarriedBy(m)), "code asks no one")
	require.NoError(t, m.Lift(shirt, 1), "it is no longer worn")
}
