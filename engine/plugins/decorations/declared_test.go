package decorations_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/starter"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
)

func TestTraitsMakeATubAChoiceAndAThingToSign(t *testing.T) {
	s := shardtest.New(t, goods.Plugin(), starter.Plugin(), decorations.Plugin(), engine.Plugin{Name: "fair", Configure: func(s *engine.Setup) error {
		s.Item(
			world.ItemKind{ID: "fair.tub", Name: "tub", Graphic: 0x0FAB, Hue: 66, Traits: []world.Trait{decorations.DyeTub{Fixed: true}}},
			world.ItemKind{ID: "fair.ticket", Name: "ticket", Graphic: 0x14F0, Traits: []world.Trait{decorations.Picker{Kinds: []string{"fair.pennant"}}}},
			world.ItemKind{ID: "fair.pennant", Name: "pennant", Graphic: 0x15AE, Traits: []world.Trait{
				decorations.Dyeable(true), decorations.Signable{Lines: 1, Length: 20},
			}},
		)
		return nil
	}})
	anna := s.Join("Anna")
	anna.Use(anna.Give("fair.ticket", 1))
	anna.Press("1. pennant")
	pennant := all(s, "fair.pennant")[0]
	anna.Use(anna.Give("fair.tub", 1))
	anna.Target(pennant)
	require.EqualValues(t, 66, pennant.Hue())
	anna.Use(pennant)
	anna.Type("Line 1", "Huzzah")
	anna.Press("Sign")
	require.Contains(t, anna.Tooltip(pennant), "Huzzah\nSigned by Anna")
}
