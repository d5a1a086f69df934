package potions_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/potions"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func cellar(t *testing.T) (*shardtest.Shard, *shardtest.Player) {
	s, anna := lab(t)
	for it := range anna.Mobile.Backpack().Contents() {
		it.Delete()
	}
	return s, anna
}

func counts(p *shardtest.Player, kinds ...string) (all []int) {
	for _, kind := range kinds {
		all = append(all, goods.Count(p.Mobile.Backpack(), kind))
	}
	return all
}

func doses(keg *world.Item) int {
	lot, _ := potions.InKeg(keg)
	return lot.Amount
}

func TestAKegTakesAHundredOfOnePotionAndTheirWeight(t *testing.T) {
	s, anna := cellar(t)
	keg := anna.Give("container.potion_keg", 1)
	require.InDelta(t, 20, keg.Weight(), 0.01)
	anna.Drop(anna.Give("gem.amber", 1), keg)
	require.Contains(t, anna.Journal(), "The keg is not designed")
	anna.Drop(anna.Give("potion.heal", 30), keg)
	anna.Drop(anna.Give("potion.cure", 1), keg)
	require.Contains(t, anna.Journal(), "a bad idea to mix")
	more := anna.Give("potion.heal", 75)
	anna.Drop(more, keg)
	anna.Drop(more, keg)
	require.Contains(t, anna.Journal(), "will not hold any more")
	require.Equal(t, []int{5, 1, 100}, counts(anna, "potion.heal", "potion.cure", "supply.bottle"))
	require.Equal(t, 1, keg.Count())

	combat.Kill(anna.Mobile)
	s.Restart()
	keg = s.Item(keg)
	require.InDelta(t, 100, keg.Weight(), 0.01)
	require.Contains(t, world.TooltipOf(keg).Lines(nil), "heal potion: 100 of 100")
}

func TestAKegFillsBottlesAndNeverOpens(t *testing.T) {
	_, anna := cellar(t)
	keg := anna.Give("container.potion_keg", 1)
	require.ErrorIs(t, potions.FillKeg(keg, goods.Lot{Kind: "potion.cure", Amount: 101}), world.ErrBadAmount)
	require.NoError(t, potions.FillKeg(keg, goods.Lot{Kind: "potion.cure", Amount: 2}))
	anna.Use(keg)
	require.Contains(t, anna.Journal(), "You need an empty bottle.")
	for it := range keg.Contents() {
		require.Error(t, anna.Mobile.Lift(it, 1))
	}
	anna.Give("supply.bottle", 5)
	for range 3 {
		anna.Use(keg)
	}
	require.Contains(t, anna.Journal(), "The keg is now empty.\nThe keg is empty.")
	require.Equal(t, []int{2, 3}, counts(anna, "potion.cure", "supply.bottle"))
	require.Empty(t, shardtest.Received[*packet.OpenContainer](anna))

	anna.Drop(anna.Give("potion.heal", 1), keg)
	require.Contains(t, anna.Tooltip(keg), "heal potion: 1 of 100")
}

func TestAFullBackpackLosesNoDose(t *testing.T) {
	s, anna := cellar(t)
	keg := s.NewItem("container.potion_keg", 1, anna.Near(1, 0))
	require.NoError(t, potions.FillKeg(keg, goods.Lot{Kind: "potion.cure", Amount: 2}))
	anna.Give("supply.bottle", 5)
	for anna.Mobile.Backpack().Count() < 125 {
		anna.Give("tool.mortar_and_pestle", 1)
	}
	anna.Use(keg)
	require.Contains(t, anna.Journal(), "Your backpack cannot hold that.")
	require.Equal(t, []int{2, 5}, append([]int{doses(keg)}, counts(anna, "supply.bottle")...))
}

func TestATinkerMakesAKegAndAnAlchemistBrewsIntoIt(t *testing.T) {
	s, anna := cellar(t)
	anna.Mobile.SetSkill(uo.Tinkering, 1000)
	anna.Mobile.SetSkill(uo.Alchemy, 1000)
	parts := []string{"container.keg", "supply.barrel_lid", "supply.barrel_tap"}
	for _, kind := range parts {
		anna.Give(kind, 1)
	}
	anna.Give("supply.bottle", 11)
	anna.Use(anna.Give("tool.tinkers_tools", 1))
	anna.Press("Assemblies")
	anna.Press("potion keg")
	s.Advance(2 * time.Second)
	require.Equal(t, []int{0, 0, 0, 1, 1}, counts(anna, append(parts, "supply.bottle", "container.potion_keg")...))

	keg := anna.Give("container.potion_keg", 1)
	require.NoError(t, potions.FillKeg(keg, goods.Lot{Kind: "potion.night_sight", Amount: 99}))
	anna.Give("reagent.spiders_silk", 2)
	anna.Use(anna.Give("tool.mortar_and_pestle", 1))
	anna.Press("Tonics")
	for range 2 {
		anna.Press("night sight potion")
		s.Advance(2 * time.Second)
	}
	require.Equal(t, 100, doses(keg))
	require.Equal(t, []int{1, 0, 0}, counts(anna, "potion.night_sight", "supply.bottle", "reagent.spiders_silk"))
}

func TestNightSightLastsTwentyMinutes(t *testing.T) {
	s, anna := cellar(t)
	pile := anna.Give("potion.night_sight", 2)
	anna.Use(pile)
	anna.Use(pile)
	require.Contains(t, anna.Journal(), "You are under such an effect already.")
	s.Advance(19 * time.Minute)
	require.Equal(t, 30, effects.Total(anna.Mobile).Light)
	s.Advance(61 * time.Second)
	require.Zero(t, effects.Total(anna.Mobile).Light)
}
