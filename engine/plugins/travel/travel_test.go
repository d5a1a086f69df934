package travel_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/followers"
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
