package thievery_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/guards"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/murders"
	"github.com/uokit/uokit/engine/plugins/renown"
	"github.com/uokit/uokit/engine/plugins/thievery"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func TestWhatCannotBeStolen(t *testing.T) {
	kept := func(a *alley, loot goods.LootType, at world.Place) *world.Item {
		it := a.NewItem("weapon.dagger", 1, at)
		require.NoError(a.t, goods.SetLootType(it, loot))
		return it
	}
	for name, c := range map[string]struct {
		want string
		set  func(a *alley) world.Object
	}{
		"blessed": {"You cannot steal that.", func(a *alley) world.Object { return kept(a, goods.Blessed, world.CarriedBy(a.bruno.Mobile)) }},
		"newbied": {"You cannot steal that.", func(a *alley) world.Object { return kept(a, goods.Newbied, world.CarriedBy(a.bruno.Mobile)) }},
		"a bag with a blessed thing": {"You cannot steal that.", func(a *alley) world.Object {
			return kept(a, goods.Blessed, world.Inside(a.bruno.Give(goods.BagKind, 1))).Place().Container()
		}},
		"in a locked box": {"You cannot see that.", func(a *alley) world.Object {
			box := a.bruno.Give("container.lockbox", 1)
			a.snoop(a.bruno.Mobile.Backpack(), box)
			fixtures.SetLocked(box, true)
			return a.NewItem("food.apple", 1, world.Inside(box))
		}},
		"heavy":         {"too heavy", func(a *alley) world.Object { return a.bruno.Give("weapon.halberd", 1) }},
		"worn":          {"equipped", func(a *alley) world.Object { return goods.Wear(a.bruno.Mobile, "weapon.dagger") }},
		"on the ground": {"what another carries", func(a *alley) world.Object { return a.NewItem("food.apple", 1, a.anna.Near(0, 1)) }},
		"her own":       {"red-handed", func(a *alley) world.Object { return a.anna.Give("food.apple", 1) }},
		"an empty pack": {"nothing to steal", func(a *alley) world.Object { return a.bruno.Mobile }},
		"a shopkeeper":  {"from that one", func(a *alley) world.Object { return a.NewMobile("townsfolk.banker", a.anna.Near(0, 0)) }},
		"with a weapon": {"Both hands", func(a *alley) world.Object {
			goods.Wear(a.anna.Mobile, "weapon.dagger")
			return a.bruno.Give("food.apple", 1)
		}},
		"outside the guild": {"takes a member", func(a *alley) world.Object {
			require.NoError(a.t, thievery.SetInGuild(a.anna.Mobile, false))
			return a.bruno.Give("food.apple", 1)
		}},
		"after a murder": {"suspended", func(a *alley) world.Object {
			murders.Set(a.anna.Mobile, murders.Counts{Long: 1})
			return a.bruno.Give("food.apple", 1)
		}},
		"with a full pack": {"cannot hold more items", func(a *alley) world.Object {
			for range 125 {
				a.anna.Give("food.pear", 1)
			}
			return a.bruno.Give("food.apple", 5)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			a := start(t)
			target := c.set(a)
			if banker, ok := target.(*world.Mobile); ok {
				banker.SetFrozen(true)
			}
			had := a.bruno.Mobile.Weight()
			a.snoop(a.bruno.Mobile.Backpack())
			require.Contains(t, a.use(uo.Stealing, target), c.want)
			require.InDelta(t, had, a.bruno.Mobile.Weight(), 0)
		})
	}
}

func TestAThiefTakesAStoneOfAPileForEachTenPoints(t *testing.T) {
	a := start(t)
	a.skill(uo.Stealing, 50)
	gold, pack, most := a.bruno.Give(goods.GoldKind, 15000), a.anna.Mobile.Backpack(), 0
	for range 30 {
		had := gold.Amount()
		a.use(uo.Stealing, a.bruno.Mobile)
		most = max(most, had-gold.Amount())
		require.Equal(t, 15000, gold.Amount()+goods.Count(pack, goods.GoldKind))
	}
	require.InDelta(t, 200, most, 50)
}

func TestWeightDecidesTheChanceAndSkillWhoIsCaught(t *testing.T) {
	a := start(t)
	a.skill(uo.Stealing, 60)
	katana, stolen := a.bruno.Give("weapon.katana", 1), 0 // of six stones, from 37.5 to 87.5 points
	caught := count(200, "You notice Anna trying to steal from Bruno.", func() string {
		a.use(uo.Stealing, a.bruno.Mobile)
		if katana.Carrier() == a.anna.Mobile {
			stolen++
			require.NoError(t, katana.MoveTo(world.CarriedBy(a.bruno.Mobile)))
		}
		return a.bruno.Journal()
	})
	require.InDelta(t, 90, stolen, 25)
	require.InDelta(t, 120, caught, 25)
	require.Less(t, renown.Karma(a.anna.Mobile), -4000)
}

func TestACaughtThiefIsACriminalWhomTheGuardsStrikeDown(t *testing.T) {
	a := start(t)
	a.skill(uo.Stealing, 0)
	law.SetMap(a.anna.Mobile.Map(), law.Local{Guards: law.On})
	require.True(t, guards.IsGuarded(a.anna.Mobile))
	a.NewMobile("townsfolk.banker", a.anna.Near(0, 2))
	a.bruno.Give("food.apple", 1)
	a.anna.Mobile.SetHidden(true)
	require.Contains(t, a.use(uo.Stealing, a.bruno.Mobile), "You have committed a crime!")
	require.True(t, a.anna.Mobile.Dead())
}

func TestRobbingAnotherThiefIsNoCrime(t *testing.T) {
	a := start(t)
	a.skill(uo.Stealing, 0)
	require.NoError(t, thievery.SetInGuild(a.bruno.Mobile, true))
	a.bruno.Give("food.apple", 1)
	require.Contains(t, a.use(uo.Stealing, a.bruno.Mobile), "You have been noticed!")
	require.Equal(t, uo.Innocent, a.anna.Mobile.NotorietyTo(a.bruno.Mobile))
}

func TestLootGoesBackIfTheThiefDiesWithinTwoMinutes(t *testing.T) {
	for wait, returned := range map[time.Duration]bool{100 * time.Second: true, 130 * time.Second: false} {
		t.Run(wait.String(), func(t *testing.T) {
			a := start(t, "combat.criminal_time=1s")
			dagger := a.bruno.Give("weapon.dagger", 1)
			require.Contains(t, a.use(uo.Stealing, a.bruno.Mobile), "You successfully steal the item.")
			a.Advance(wait)
			a.Restart()
			anna, bruno, carl := a.Join("Anna").Mobile, a.Join("Bruno").Mobile, a.Join("Carl").Mobile
			require.Equal(t, []uo.Notoriety{uo.Attackable, uo.Innocent}, []uo.Notoriety{anna.NotorietyTo(bruno), anna.NotorietyTo(carl)})
			combat.Kill(anna)
			require.Equal(t, returned, a.Item(dagger).Carrier() == bruno)
			require.Equal(t, uo.Innocent, anna.NotorietyTo(bruno))
		})
	}
}

func TestNoMoreOfAPileGoesBackThanWasStolen(t *testing.T) {
	a := start(t)
	a.bruno.Give(goods.GoldKind, 100)
	a.use(uo.Stealing, a.bruno.Mobile)
	for loot := range a.anna.Mobile.Backpack().Contents() {
		a.anna.Drop(a.anna.Give(goods.GoldKind, 500), loot)
		require.Greater(t, loot.Amount(), 500)
	}
	combat.Kill(a.anna.Mobile)
	require.Equal(t, 100, goods.Count(a.bruno.Mobile.Backpack(), goods.GoldKind))
}
