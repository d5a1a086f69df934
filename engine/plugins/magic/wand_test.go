package magic_test

import (
	"regexp"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// wandShard has Anna, with empty hands and neither mana nor Magery, and a cow.
func wandShard(t *testing.T) (*shardtest.Shard, *shardtest.Player, *world.Mobile) {
	t.Parallel()
	s := shardtest.New(t, standard.Plugin())
	anna := s.Join("Anna")
	for it := range anna.Mobile.Equipment() {
		if it.Kind().Layer != uo.LayerBackpack {
			it.Delete()
		}
	}
	anna.Mobile.SetSkill(uo.Magery, 0)
	anna.Mobile.SetVital(uo.Mana, 0)
	cow := s.NewMobile("animal.cow", anna.Near(3, 0))
	cow.SetFrozen(true)
	anna.Journal()
	return s, anna, cow
}

func chargesOf(t *testing.T, p *shardtest.Player, wand *world.Item) int {
	found := regexp.MustCompile(`Charges of [a-z ]+: (\d+)`).FindStringSubmatch(p.Tooltip(wand))
	require.NotNil(t, found)
	n, err := strconv.Atoi(found[1])
	require.NoError(t, err)
	return n
}

func TestAWandCastsFromTheHandUntilItIsSpent(t *testing.T) {
	s, anna, cow := wandShard(t)
	wand := anna.Give("GreaterHealWand", 1)
	require.Contains(t, anna.Tooltip(wand), "unidentified wand")
	require.NotContains(t, anna.Tooltip(wand), "Charges")
	arms.SetIdentified(wand, true)
	charges := chargesOf(t, anna, wand)
	require.InDelta(t, 3, charges, 2)
	anna.Use(wand)
	require.Equal(t, "You must equip this item to use it.", anna.Journal())

	anna.Equip(wand)
	anna.Use(wand)
	anna.CancelTarget()
	anna.Use(wand)
	anna.Drop(wand, anna.Mobile.Backpack())
	anna.Target(cow)
	require.Equal(t, "You must equip this item to use it.", anna.Journal())
	anna.Equip(wand)
	for range charges {
		cow.SetVital(uo.Hits, 1)
		anna.Use(wand)
		anna.Target(cow)
		require.Greater(t, cow.Vital(uo.Hits), 1)
		anna.Use(wand)
		require.Equal(t, "You must wait a moment for the wand to recharge.", anna.Journal())
		s.Advance(4100 * time.Millisecond)
	}
	s.Restart()
	anna, wand = s.Join("Anna"), s.Item(wand)
	anna.Journal()
	anna.Use(wand)
	require.Equal(t, "This item is out of charges.", anna.Journal())
	twin, err := wand.Clone(anna.Near(1, 0))
	require.NoError(t, err)
	require.Zero(t, chargesOf(t, anna, twin))
}

func TestEveryWandSpendsOneCharge(t *testing.T) {
	s, anna, cow := wandShard(t)
	wands := catalog.Match(s.World(), "#wand")
	require.Len(t, wands, 11)
	for _, kind := range wands {
		wand, mystery := s.NewItem(kind, 1, world.WornBy(anna.Mobile)), anna.Give("wand.heal", 1)
		arms.SetIdentified(wand, true)
		before := chargesOf(t, anna, wand)
		cow.SetVital(uo.Hits, cow.MaxVital(uo.Hits)-1)
		if anna.Use(wand); kind == "wand.identification" {
			anna.Target(mystery)
		} else {
			anna.Target(cow)
		}
		require.Equal(t, before-1, chargesOf(t, anna, wand), "%s: %s", kind, anna.Journal())
		require.Equal(t, kind == "wand.identification", arms.Identified(mystery))
		wand.Delete()
		s.Advance(5 * time.Second)
		cow.Delete()
		cow = s.NewMobile("animal.cow", anna.Near(3, 0))
	}
}
