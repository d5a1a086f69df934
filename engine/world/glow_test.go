package world_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func TestAnItemKeepsItsOwnShapeOfLight(t *testing.T) {
	s := shardtest.New(t, engine.Plugin{Name: "embers", Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{ID: "ember", Graphic: 9, Glow: 29, Stackable: true})
		return nil
	}})
	at := world.Ground(s.World().Map("Felucca"), uo.Point{X: 9, Y: 9})
	plain, arched := s.NewItem("ember", 1, at), s.NewItem("ember", 1, at)
	arched.SetGlow(0)
	clone, err := arched.Clone(at)
	require.NoError(t, err)
	s.Restart()
	plain, arched, clone = s.Item(plain), s.Item(arched), s.Item(clone)
	require.Equal(t, []uint8{29, 0, 0}, []uint8{plain.Glow(), arched.Glow(), clone.Glow()})
	require.False(t, plain.StacksWith(arched))
	arched.SetGlow(29)
	require.True(t, plain.StacksWith(arched))
}
