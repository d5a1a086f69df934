package world_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

func TestClientsAreToldTheShapeOfALight(t *testing.T) {
	s := shardtest.New(t, engine.Plugin{Name: "lamps", Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{ID: "lamp", Graphic: 0x0B20, Glow: 29})
		return nil
	}})
	anna := s.Join("Anna")
	s.NewItem("lamp", 1, anna.Near(1, 0))
	shown := shardtest.Received[*packet.GroundItem](anna)
	require.Len(t, shown, 1)
	require.EqualValues(t, 29, shown[0].Direction)
}
