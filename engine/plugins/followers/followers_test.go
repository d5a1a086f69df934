package followers_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
)

func beasts() engine.Plugin {
	return engine.Plugin{Name: "beasts", Includes: []engine.Plugin{followers.Plugin()}, Configure: func(s *engine.Setup) error {
		s.Mobile(world.MobileKind{ID: "dog", Body: 0xD9}, world.MobileKind{ID: "dragon", Body: 0x0C, Traits: []world.Trait{followers.Slots(3)}})
		return nil
	}}
}

func TestFollowersTakeSlotsUntilTheyAreParkedOrGone(t *testing.T) {
	s := shardtest.New(t, beasts())
	anna := s.Join("Anna")
	first, second, dog := s.NewMobile("dragon", anna.Near(1, 0)), s.NewMobile("dragon", anna.Near(1, 0)), s.NewMobile("dog", anna.Near(1, 0))
	require.NoError(t, followers.SetMaster(first, anna.Mobile))
	require.ErrorIs(t, followers.SetMaster(anna.Mobile, dog), followers.ErrNoCreature)
	require.ErrorIs(t, followers.SetMaster(dog, first), followers.ErrNoCreature)
	followers.Park(first)
	require.NoError(t, followers.SetMaster(second, anna.Mobile))
	require.NoError(t, followers.SetMaster(dog, anna.Mobile))

	s.Restart()
	anna, first, second, dog = s.Join("Anna"), s.Mobile(first), s.Mobile(second), s.Mobile(dog)
	anna.See(func(p *client.Picture) { require.Equal(t, 4, p.Status.Followers) })
	require.Equal(t, []*world.Mobile{first, second, dog}, followers.Of(anna.Mobile))
	require.ErrorIs(t, followers.Fetch(first), followers.ErrTooMany)
	second.Delete()
	require.NoError(t, followers.Fetch(first))
	require.Contains(t, anna.Tooltip(first), "(tame)")

	var freed []*world.Mobile
	world.On(s.World(), func(e *followers.MasterChanged) { freed = append(freed, e.Follower) })
	followers.Park(first)
	anna.Mobile.Delete()
	require.True(t, first.Deleted(), "no one could fetch it")
	require.Equal(t, []*world.Mobile{dog}, freed)
	require.Nil(t, followers.Master(dog))
}
