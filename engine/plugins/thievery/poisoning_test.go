package thievery_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/renown"
	"github.com/uokit/uokit/engine/plugins/thievery"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func TestEachPoisonTakesItsSkillAndGivesItsCharges(t *testing.T) {
	for kind, want := range map[string]struct {
		strength            combat.Poison
		least, most, charge int
	}{
		"potion.lesser_poison": {combat.PoisonLesser, 0, 60, 18}, "potion.poison": {combat.PoisonRegular, 30, 70, 16},
		"potion.greater_poison": {combat.PoisonGreater, 60, 100, 14}, "potion.deadly_poison": {combat.PoisonDeadly, 95, 100, 12},
	} {
		t.Run(kind, func(t *testing.T) {
			a := start(t)
			me, potions, kryss := a.anna.Mobile, a.anna.Give(kind, 2), a.anna.Give("weapon.kryss", 1)
			a.skill(uo.Poisoning, want.least)
			a.use(uo.Poisoning, potions, kryss)
			require.Zero(t, thievery.DoseOn(kryss))
			combat.Cure(me)
			a.skill(uo.Poisoning, want.most)
			require.Contains(t, a.use(uo.Poisoning, potions, kryss), "You apply the poison.")
			require.Equal(t, thievery.Dose{Strength: want.strength, Charges: want.charge, By: me}, thievery.DoseOn(kryss))
			require.Equal(t, []int{0, 2, -20}, []int{goods.Count(me.Backpack(), kind), goods.Count(me.Backpack(), "supply.bottle"), renown.Karma(me)})
		})
	}
}

func TestOnlyPoisonGoesOnlyOnBladesFoodAndDrink(t *testing.T) {
	a := start(t)
	potion := a.anna.Give("potion.poison", 1)
	require.Contains(t, a.use(uo.Poisoning, a.anna.Give("potion.heal", 1)), "not a poison potion")
	for _, kind := range []string{"weapon.mace", "weapon.bow", "weapon.halberd", "tableware.glass_mug", goods.BagKind} {
		require.Contains(t, a.use(uo.Poisoning, potion, a.anna.Give(kind, 1)), "You can only poison", kind)
	}
	require.Contains(t, a.use(uo.Poisoning, potion, a.bruno.Mobile), "You can only poison")
	require.False(t, potion.Deleted())
}

func TestOneFailureInTwentyPoisonsANovice(t *testing.T) {
	a := start(t)
	potions, kryss := a.anna.Give("potion.poison", 300), a.anna.Give("weapon.kryss", 1)
	poisoned := count(300, "You have been poisoned!", func() string {
		defer combat.Cure(a.anna.Mobile)
		return a.use(uo.Poisoning, potions, kryss)
	})
	require.InDelta(t, 15, poisoned, 12)
}

func TestABladeSpendsAChargeAtEachHitAndHalfOfThemPoison(t *testing.T) {
	a := start(t)
	kryss, mule := goods.Wear(a.anna.Mobile, "weapon.kryss"), a.NewMobile("mule", a.anna.Near(0, 1))
	require.NoError(t, thievery.Taint(kryss, thievery.Dose{Strength: combat.PoisonDeadly, Charges: 60}))
	hits, poisonings := 0, 0
	world.On(a.World(), func(e *combat.Harm) {
		switch {
		case e.Victim != mule:
			e.Deny("")
		case e.Poison == combat.PoisonDeadly && e.Cause != combat.ByPoison:
			poisonings++
			e.Deny("")
		case e.Amount > 0:
			hits++
			e.Amount = 1
			mule.SetVital(uo.Hits, 10)
		}
	})
	a.anna.Send(&packet.WarMode{On: true}, &packet.Attack{Target: mule.Serial()})
	for waited := 0; thievery.DoseOn(kryss).Strength != 0 && waited < 1000; waited++ {
		a.Advance(time.Second)
	}
	require.Equal(t, 60, hits)
	require.InDelta(t, 30, poisonings, 14)
}

// TrueUO/TrueUO#161: food that differed from a pile could be stacked with it.
func TestOnePieceOfFoodIsPoisonedAndItsPoisonerAnswers(t *testing.T) {
	a := start(t)
	a.skill(uo.Poisoning, 100)
	apples := a.anna.Give("food.apple", 5)
	a.use(uo.Poisoning, a.anna.Give("potion.greater_poison", 1), apples)
	all := slices.Collect(a.anna.Mobile.Backpack().Contents())
	bad := all[slices.IndexFunc(all, func(it *world.Item) bool { return thievery.DoseOn(it).Strength != 0 })]
	a.anna.Drop(bad, apples)
	require.Equal(t, []int{4, 1}, []int{apples.Amount(), bad.Amount()})

	require.NoError(t, bad.MoveTo(world.CarriedBy(a.bruno.Mobile)))
	a.Restart()
	anna, bruno := a.Join("Anna"), a.Join("Bruno")
	bruno.Use(a.Item(bad))
	require.Equal(t, combat.PoisonGreater, combat.PoisonOf(bruno.Mobile))
	require.True(t, combat.IsCriminal(anna.Mobile))
}

func TestPoisonIsPouredWithADrinkAndGoesWithItsLastDrop(t *testing.T) {
	a := start(t)
	a.skill(uo.Poisoning, 100)
	me, ale, mug := a.anna.Mobile, a.anna.Give("drink.pitcher_of_ale", 1), a.anna.Give("tableware.glass_mug", 1)
	a.use(uo.Poisoning, a.anna.Give("potion.poison", 1), ale)
	a.anna.Use(ale)
	a.anna.Target(mug)
	for goods.Edible(mug) {
		a.anna.Use(mug)
		a.anna.Target(me)
		require.Equal(t, combat.PoisonRegular, combat.PoisonOf(me))
		combat.Cure(me)
	}
	require.Zero(t, thievery.DoseOn(mug))
}
