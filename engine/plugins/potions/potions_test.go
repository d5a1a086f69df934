package potions_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/net/uo"
)

func lab(t *testing.T) (*shardtest.Shard, *shardtest.Player) {
	t.Parallel()
	s := shardtest.Options{Set: []string{"combat.hits_pace=0s"}}.New(t, standard.Plugin())
	return s, join(s, "Anna")
}

func join(s *shardtest.Shard, name string) *shardtest.Player {
	p := s.Join(name)
	for _, layer := range []uo.Layer{uo.LayerOneHand, uo.LayerTwoHands} {
		if it := p.Mobile.Worn(layer); it != nil {
			it.Delete()
		}
	}
	p.Mobile.SetMaxVital(uo.Hits, 100)
	p.Mobile.SetVital(uo.Hits, 100)
	return p
}

func TestHealingHasItsGuardsAndItsDelay(t *testing.T) {
	s, anna := lab(t)
	m, pile := anna.Mobile, anna.Give("potion.greater_heal", 5)
	bottles := goods.Count(m.Backpack(), "supply.bottle")
	refused := func(why string) {
		had := pile.Amount()
		anna.Use(pile)
		require.Contains(t, anna.Journal(), why)
		require.Equal(t, had, pile.Amount())
	}
	refused("You are not hurt.")
	m.SetVital(uo.Hits, 10)
	anna.Use(pile)
	require.InDelta(t, 10+19.5, m.Vital(uo.Hits), 10.5)
	require.Equal(t, bottles+1, goods.Count(m.Backpack(), "supply.bottle"))
	s.Advance(9 * time.Second)
	refused("You must wait")
	s.Advance(time.Second)
	halberd := goods.Wear(m, "weapon.halberd")
	refused("You need a free hand")
	halberd.Delete()
	m.Die(nil)
	refused("You are dead")
	m.Revive()
	anna.Use(pile)
	require.Equal(t, 3, pile.Amount())
	anna.DropAt(pile, m.Position())
	refused("must be in your backpack")
}

func TestPoisonCureAndRefresh(t *testing.T) {
	_, anna := lab(t)
	m := anna.Mobile
	anna.Use(anna.Give("potion.greater_poison", 1))
	require.Equal(t, combat.PoisonGreater, combat.PoisonOf(m))
	anna.Use(anna.Give("potion.greater_cure", 1))
	require.Zero(t, combat.PoisonOf(m))
	anna.Use(anna.Give("potion.deadly_poison", 1))
	anna.Use(anna.Give("potion.lesser_cure", 1))
	require.Equal(t, combat.PoisonDeadly, combat.PoisonOf(m))
	m.SetStat(uo.Dex, 80)
	m.SetVital(uo.Stamina, 0)
	anna.Use(anna.Give("potion.refresh", 1))
	require.Equal(t, 20, m.Vital(uo.Stamina))
}

func TestATonicLastsTwoMinutesAcrossARestart(t *testing.T) {
	s, anna := lab(t)
	base := anna.Mobile.Stat(uo.Str)
	anna.Use(anna.Give("potion.greater_strength", 1))
	anna.Use(anna.Give("potion.strength", 1))
	s.Advance(time.Minute)
	s.Restart()
	m := s.Join("Anna").Mobile
	require.Equal(t, base+20, m.Stat(uo.Str))
	s.Advance(61 * time.Second)
	require.Equal(t, base, m.Stat(uo.Str))
}

func TestAnExplosionPotionHurtsWhereItIsWhenItsFuseEnds(t *testing.T) {
	s, anna := lab(t)
	outlaw, innocent := join(s, "Bruno"), join(s, "Cleo")
	outlaw.Teleport(anna.Near(5, 0))
	innocent.Teleport(anna.Near(5, 1))
	combat.Incriminate(outlaw.Mobile)
	hits := func(p *shardtest.Player) int { return s.Mobile(p.Mobile).Vital(uo.Hits) }
	pile := anna.Give("potion.explosion", 2)
	anna.Use(pile)
	anna.Target(outlaw.Mobile)
	s.Advance(3700 * time.Millisecond)
	require.Equal(t, 100, hits(outlaw))
	s.Advance(100 * time.Millisecond)
	require.InDelta(t, 85, hits(outlaw), 5)
	require.Equal(t, []int{100, 100}, []int{hits(anna), hits(innocent)})

	anna.Use(pile)
	s.Advance(time.Second)
	s.Restart()
	s.Join("Anna")
	s.Advance(3 * time.Second)
	require.InDelta(t, 85, hits(anna), 5)
	for it := range s.World().Items() {
		require.NotContains(t, it.Name(), "explosion")
	}
}

func TestAlchemy(t *testing.T) {
	s, anna := lab(t)
	anna.Mobile.SetSkill(uo.Alchemy, 1000)
	bag := anna.Mobile.Backpack()
	for it := range bag.Contents() {
		it.Delete()
	}
	anna.Give("reagent.ginseng", 7)
	anna.Give("supply.bottle", 2)
	anna.Use(anna.Give("tool.mortar_and_pestle", 1))
	for range 3 {
		anna.Press("heal potion")
		s.Advance(2 * time.Second)
	}
	require.Equal(t, []int{2, 1, 0}, []int{goods.Count(bag, "potion.heal"), goods.Count(bag, "reagent.ginseng"), goods.Count(bag, "supply.bottle")})
}
