package engine_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/internal/fakefiles"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func TestATargetOnTheGroundMustExistAndBeInSight(t *testing.T) {
	s := shardtest.Options{Set: []string{"shard.client_files=" + fakefiles.Standard().Write(t)}}.New(t, masonry())
	anna := s.Join("Anna")
	on := anna.Mobile.Map()
	anna.Teleport(world.Ground(on, scene(5, 5, 0)))
	s.NewItem("house", 1, world.Ground(on, scene(12, 1, 0)))
	for _, c := range []struct {
		aim      world.Aim
		claimed  uo.Point
		static   uo.Graphic
		want     uo.Point
		mistaken error
	}{
		{claimed: scene(6, 6, 99), want: scene(6, 6, 0)},
		{claimed: scene(5, 2, 0), static: fakefiles.Stairs, want: scene(5, 2, 5)},
		{claimed: scene(5, 2, 5), static: fakefiles.Stairs, want: scene(5, 2, 5)},
		{claimed: scene(12, 5, 0), static: fakefiles.Stairs, want: scene(12, 5, 5)},
		{claimed: scene(5, 2, 40), static: fakefiles.Stairs, mistaken: world.ErrBadAnswer},
		{claimed: scene(6, 6, 0), static: fakefiles.Table, mistaken: world.ErrBadAnswer},
		{claimed: scene(-4, -4, 0), mistaken: world.ErrOutOfSight},
		{aim: world.Aim{ThroughWalls: true}, claimed: scene(-4, -4, 0), want: scene(-4, -4, 0)},
	} {
		var got world.Target
		var failure error
		c.aim.Ground = true
		anna.Mobile.Client().Target(c.aim, func(t world.Target, err error) { got, failure = t, err })
		anna.TargetGround(c.claimed, c.static)
		require.Equal(t, c.mistaken, failure, c.claimed)
		require.Equal(t, c.want, got.At)
	}
}
