package goods_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
)

func TestAToolWearsOutAcrossARestart(t *testing.T) {
	s := shardtest.New(t, goods.Plugin(), engine.Plugin{Name: "files", Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{ID: "file", Name: "file", Graphic: 0x1026, Traits: []world.Trait{goods.Uses(3)}})
		return nil
	}})
	anna := s.Join("Anna")
	file, bag := anna.Give("file", 1), anna.Give(goods.BagKind, 1)
	goods.UseUp(file)
	goods.UseUp(bag)
	require.Contains(t, anna.Tooltip(file), "#1060584 2")
	require.False(t, bag.Deleted())

	s.Restart()
	file = s.Item(file)
	goods.UseUp(file)
	require.False(t, file.Deleted())
	goods.UseUp(file)
	require.True(t, file.Deleted())
}
