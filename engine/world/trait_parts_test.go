package world_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/rig"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
)

type burning struct{}

func (burning) Check() error        { return nil }
func (burning) Parts() []world.Part { return []world.Part{new(rig.Candle)} }

func TestATraitGivesPartsToNewItemsAndToSavedOnes(t *testing.T) {
	s := shardtest.New(t, rig.Content())
	old := s.Join("Anna").Give("sword", 1)
	require.Nil(t, world.PartOf[*rig.Candle](old))

	s.Stop()
	s.Start(rig.Content(), engine.Plugin{Name: "flames", Configure: func(s *engine.Setup) error {
		s.EditItem("sword", func(k *world.ItemKind) { k.Traits = append(k.Traits, burning{}, burning{}) })
		return nil
	}})
	require.NotNil(t, world.PartOf[*rig.Candle](s.Item(old)))
	require.Len(t, world.Parts(s.Join("Anna").Give("sword", 1)), 1)
}
