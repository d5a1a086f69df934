package harvest_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/harvest"
	"github.com/uokit/uokit/engine/plugins/spawners"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
)

func TestEachCropIsPickedAndGrowsAgain(t *testing.T) {
	s := shardtest.New(t, standard.Plugin())
	anna, crops := s.Join("Anna"), 0
	for kind, crop := range catalog.ItemsWith[harvest.Crop](s.World()) {
		field, err := spawners.New(anna.Near(1, 0), spawners.Spec{Entries: []spawners.Entry{{Kind: kind}}})
		require.NoError(t, err)
		for picked := range 2 {
			anna.Use(spawners.SpawnOf(field)[0])
			require.Equal(t, picked+1, goods.Count(anna.Mobile.Backpack(), crop.Yields), kind)
			require.Empty(t, spawners.SpawnOf(field))
			s.Advance(10 * time.Minute)
		}
		field.Delete()
		crops++
	}
	require.Equal(t, 9, crops)
}

func TestACropStaysForAFullPack(t *testing.T) {
	s := shardtest.New(t, standard.Plugin())
	anna := s.Join("Anna")
	for pack := anna.Mobile.Backpack(); pack.Count() < pack.Kind().Container.MaxItems; {
		s.NewItem("key.iron", 1, world.Inside(pack))
	}
	plant := s.NewItem("crop.wheat_plant", 1, anna.Near(1, 0))
	anna.Use(plant)
	require.Contains(t, anna.Journal(), "Your backpack cannot hold that.")
	require.False(t, plant.Deleted())
}
