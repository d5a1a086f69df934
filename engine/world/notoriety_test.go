package world_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func TestAMobileCanStandOtherwiseToOneViewer(t *testing.T) {
	s, w, anna := stage(t)
	bruno, thug := s.Join("Bruno"), s.NewMobile("person", anna.Near(1, 0))
	hostile := true
	world.On(w, func(e *world.Regard) {
		if hostile && e.Of == thug && e.Viewer == anna.Mobile {
			e.Notoriety = uo.Attackable
		}
	})
	thug.RefreshNotoriety()
	thug.SetPoisoned(true)
	for _, change := range []func(){func() {}, func() { _ = thug.Walk(uo.South) }, func() { _ = thug.Teleport(thug.Map(), thug.Position()) }} {
		change()
		require.Equal(t, uo.Attackable, shown(anna, thug).Notoriety)
		require.Equal(t, uo.Innocent, shown(bruno, thug).Notoriety)
		require.NotZero(t, shown(bruno, thug).Flags&packet.MobilePoisoned)
	}
	hostile = false
	thug.RefreshNotoriety()
	thug.SetPoisoned(false)
	require.Equal(t, uo.Innocent, shown(anna, thug).Notoriety)
	require.Zero(t, shown(anna, thug).Flags&packet.MobilePoisoned)
}

func TestAColourIsAskedOnSightAndOnARefreshOfEitherSideButNotAtEachStep(t *testing.T) {
	s, w, anna := stage(t)
	thug, home := s.NewMobile("person", anna.Near(1, 0)), anna.Near(0, 0)
	colour, asked := uo.Notoriety(0), 0
	world.On(w, func(e *world.Regard) {
		if e.Of == thug {
			asked++
			e.Notoriety = colour
		}
	})
	for i, show := range []func(){
		thug.RefreshNotoriety,
		anna.Mobile.RefreshNotoriety,
		func() { anna.Teleport(anna.Near(50, 0)); anna.Teleport(home) },
		func() { anna.Teleport(world.Ground(w.Map("Trammel"), home.Point())); anna.Teleport(home) },
		func() { thug.SetHidden(true); require.Zero(t, shown(anna, thug)); thug.SetHidden(false) },
		func() { anna.Quit(); anna = s.Join("Anna") },
	} {
		for _, colour = range []uo.Notoriety{uo.Enemy, uo.Ally, uo.Innocent} {
			show()
			require.Equal(t, colour, shown(anna, thug).Notoriety, i)
			asked = 0
			require.NoError(t, thug.Walk(thug.Direction().Facing()^4))
			require.Equal(t, colour, shown(anna, thug).Notoriety, i)
			require.Zero(t, asked)
		}
	}
}
