package creatures_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/world"
)

func TestAStockBrainPicksItsFoeByTheRules(t *testing.T) {
	kind := func(id string, brain creatures.Brain) world.MobileKind {
		return creatures.Creature{ID: id, Name: id, Body: 1, Hits: 60000, Range: 6, Brain: brain}.Kind()
	}
	s, anna := start(t, kind("archer", creatures.Archer), kind("deer", creatures.Animal), kind("idler", creatures.Townsfolk))
	creatures.RulesOf(s.World()).Hostile = func(_, other *world.Mobile) bool { return other.Is("deer") }
	archer, deer, idler := s.NewMobile("archer", anna.Near(1, 0)), s.NewMobile("deer", anna.Near(5, 0)), s.NewMobile("idler", anna.Near(4, 1))
	s.Advance(10 * time.Second)
	require.Same(t, deer, combat.Opponent(archer), "and not the player, who is nearer")
	require.Same(t, archer, combat.Opponent(deer))
	require.Nil(t, combat.Opponent(idler))
}
