package dungeon_test

import (
	"testing"
	"time"

	"github.com/uokit/uokit/net/packet"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/dungeon"
)

func TestAPartySharesItsCopyAcrossACrashAndLosesNothing(t *testing.T) {
	s := shardtest.New(t, standard.Plugin(), dungeon.Plugin())
	anna, bruno := s.Join("Anna"), s.Join("Bruno")
	anna.Send(&packet.PartyAdd{Serial: bruno.Mobile.Serial()})
	bruno.Send(&packet.PartyAccept{Leader: anna.Mobile.Serial()})
	entrance, dog := s.NewItem("dungeon.entrance", 1, anna.Near(1, 0)), s.NewMobile("animal.dog", anna.Near(0, 1))
	require.NoError(t, followers.SetMaster(dog, anna.Mobile))
	anna.Use(entrance)
	bruno.Use(entrance)
	require.Same(t, anna.Mobile.Map(), bruno.Mobile.Map())
	require.ErrorContains(t, travel.Check(anna.Mobile, travel.Mark, travel.Here(anna.Mobile)), "does not work")

	s.Advance(2 * time.Second)
	s.Crash()
	s.Start()
	anna, bruno = s.Join("Anna"), s.Join("Bruno")
	require.Equal(t, "Felucca#1", anna.Mobile.Map().String())
	s.Advance(time.Second)
	for m := range s.World().Mobiles() {
		m.SetFrozen(m.Account() == nil)
	}
	s.Advance(29 * time.Minute)
	carried, dropped := bruno.Give("gem.ruby", 1), s.NewItem("gem.emerald", 1, anna.Near(1, 1))
	combat.Kill(bruno.Mobile)
	bruno.Quit()
	s.Advance(time.Minute)

	for _, o := range []world.Object{anna.Mobile, bruno.Mobile, s.Mobile(dog), carried, dropped} {
		require.False(t, o.Deleted(), o)
		require.Equal(t, "Felucca", o.Map().String(), o)
		require.LessOrEqual(t, o.Position().Distance(entrance.Position()), 2, o)
	}
	require.Equal(t, 3, s.World().Counts().Mobiles, "the skeletons are gone")
}
