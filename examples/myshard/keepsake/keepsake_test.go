package keepsake_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/myshard/keepsake"
)

func TestAStoneRemembersItsRubs(t *testing.T) {
	s := shardtest.New(t, standard.Plugin(), keepsake.Plugin())
	anna := s.Join("Anna")
	var stone *world.Item
	for it := range anna.Mobile.Backpack().Contents() {
		if it.Is(keepsake.Stone) {
			stone = it
		}
	}
	require.NotNil(t, stone, "a new character has one")

	anna.Use(stone)
	anna.Use(stone)
	require.Contains(t, anna.Journal(), "feel lucky")

	s.Restart()
	require.Contains(t, s.Join("Anna").Tooltip(stone), "Times rubbed: 2")
}
