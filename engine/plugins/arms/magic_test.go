package arms_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func enchant(t *testing.T, it *world.Item, grades map[string]int) *world.Item {
	for id, grade := range grades {
		require.NoError(t, arms.SetEnchantment(it, id, grade))
	}
	return it
}

func TestMagicIsUnknownUntilItIsIdentified(t *testing.T) {
	t.Parallel()
	s := shardtest.New(t, standard.Plugin())
	anna := s.Join("Anna")
	sword := enchant(t, anna.Give("weapon.katana", 1), map[string]int{"silver": 1, "durability": 1, "accuracy": 5, "damage": 5})
	arms.SetIdentified(sword, false)
	anna.Journal()
	anna.Click(sword)
	require.Equal(t, "unidentified katana", anna.Journal())
	require.Contains(t, anna.Tooltip(sword), "unidentified katana")
	require.NotContains(t, anna.Tooltip(sword), "14 to 35")

	identify := func(tenths int) string {
		s.Advance(2 * time.Second)
		anna.Mobile.SetSkill(uo.ItemIdentification, tenths)
		anna.Send(&packet.UseSkill{Skill: uo.ItemIdentification})
		anna.Journal()
		anna.Target(sword)
		return anna.Journal()
	}
	const name = "silver, durable, supremely accurate katana of vanquishing"
	require.Equal(t, "You are not certain.", identify(0))
	require.Equal(t, name, identify(1000))
	s.Restart()
	require.Contains(t, s.Join("Anna").Tooltip(s.Item(sword)), name)
	_, most := arms.Durability(s.Item(sword))
	require.Equal(t, 108, most)
}

func TestAnEnchantmentMustExistAndSuit(t *testing.T) {
	t.Parallel()
	s := shardtest.New(t, arms.Plugin())
	at := s.Join("Anna").Near(1, 0)
	helm := s.NewItem("armour.helmet", 1, at)
	require.ErrorContains(t, arms.SetEnchantment(helm, "damage", 1), "is not for")
	require.ErrorContains(t, arms.SetEnchantment(helm, "protection", 6), "no grade 6")
	require.ErrorContains(t, arms.SetEnchantment(helm, "luck", 1), "no enchantment")
	require.Equal(t, arms.Powers{Rating: 35}, arms.PowersOf(enchant(t, helm, map[string]int{"Protection": 5})))
	require.Zero(t, arms.PowersOf(enchant(t, helm, map[string]int{"protection": 0})))

	damage := map[int]int{}
	for range 1000 {
		sword := s.NewItem("weapon.katana", 1, at)
		arms.Enchant(sword, 40, 96)
		p := arms.PowersOf(sword)
		damage[p.Damage]++
		require.True(t, p == arms.Powers{} || !arms.Identified(sword))
		sword.Delete()
	}
	for points, percent := range map[int]int{0: 40, 1: 11, 3: 26, 5: 15, 7: 8} {
		require.InDelta(t, 10*percent, damage[points], 60, points)
	}
	require.Zero(t, damage[9])
}

func TestMagicCountsInCombatWhileUnidentified(t *testing.T) {
	t.Parallel()
	s := shardtest.New(t, standard.Plugin(), engine.Plugin{Name: "dummies", Configure: func(s *engine.Setup) error {
		s.Item(world.ItemKind{ID: "rod", Graphic: 0xDF2, Layer: uo.LayerOneHand, Traits: []world.Trait{
			arms.Weapon{Skill: uo.Swordsmanship, MinDamage: 11, MaxDamage: 11, Speed: 50, Durability: 60000},
		}})
		s.Mobile(
			world.MobileKind{ID: "ghoul", Body: 0x03, Str: 1000, Notoriety: uo.Attackable, Tags: []string{"undead"}},
			world.MobileKind{ID: "troll", Body: 0x03, Str: 1000, Notoriety: uo.Attackable},
		)
		return nil
	}})
	anna := s.Join("Anna")
	me, rules := anna.Mobile, combat.RulesOf(s.World())
	wield := func(kind string, grades map[string]int) combat.Wielded {
		for it := range me.Equipment() {
			if it.Kind().Layer != uo.LayerBackpack {
				it.Delete()
			}
		}
		arms.SetIdentified(enchant(t, s.NewItem(kind, 1, world.WornBy(me)), grades), false)
		return combat.WeaponOf(me)
	}
	me.SetSkill(uo.Tactics, 500)
	me.SetSkill(uo.Archery, 500)
	plain := rules.Might(me, wield("rod", nil))
	require.InDelta(t, 1.25*plain, rules.Might(me, wield("rod", map[string]int{"accuracy": 5})), 1e-9)
	plain = rules.HitChance(combat.Blow{By: me, Victim: me, With: wield("weapon.bow", nil)})
	require.InDelta(t, 1.25*plain, rules.HitChance(combat.Blow{By: me, Victim: me, With: wield("weapon.bow", map[string]int{"accuracy": 5})}), 1e-9)

	wield("armour.plate_chest", map[string]int{"protection": 5})
	require.Equal(t, 26, world.EmitTo(me, world.Status{Of: me}, world.StatusHook.OnStatus).Armour, "35% of 40 and 35")

	rules.Might = func(*world.Mobile, combat.Wielded) float64 { return 1 }
	rules.HitChance = func(combat.Blow) float64 { return 1 }
	wield("rod", map[string]int{"damage": 5, "silver": 1})
	for kind, want := range map[string]int{"troll": 20, "ghoul": 40} {
		foe := s.NewMobile(kind, anna.Near(1, 0))
		foe.SetFrozen(true)
		blow := 0
		world.On(s.World(), func(e *combat.Harmed) { blow = max(blow, e.Amount) })
		anna.Send(&packet.Attack{Target: foe.Serial()})
		s.Advance(10 * time.Second)
		require.Equal(t, want, blow, kind)
		foe.Delete()
	}
}

func TestEachSlayerIsFoundAndHasItsPrey(t *testing.T) {
	t.Parallel()
	s := shardtest.New(t, standard.Plugin())
	anna := s.Join("Anna")
	var beasts []*world.Mobile
	for k := range s.World().MobileKinds() {
		if k.HasTag("monster") || k.HasTag("animal") {
			beasts = append(beasts, s.NewMobile(k.ID, anna.Near(-200, 0)))
		}
	}
	prey := func(sword *world.Item) (kinds []string) {
		for _, m := range beasts {
			if arms.Slays(sword, m) {
				kinds = append(kinds, m.Kind().ID)
			}
		}
		return kinds
	}
	sword := func(id string, grade int) *world.Item {
		return enchant(t, s.NewItem("weapon.katana", 1, anna.Near(1, 0)), map[string]int{id: grade})
	}
	for id, grades := range map[string]int{"slayer": 20, "great_slayer": 5} {
		for grade := 1; grade <= grades; grade++ {
			require.NotEmpty(t, prey(sword(id, grade)), "%s %d", id, grade)
		}
	}
	require.Contains(t, anna.Tooltip(sword("slayer", 1)), "katana of orc slaying")
	require.Subset(t, prey(sword("great_slayer", 1)), []string{"monster.orc", "monster.troll", "monster.ettin"})
	require.NotContains(t, prey(sword("slayer", 1)), "monster.troll")

	found := map[string]bool{}
	for range 2000 {
		it := s.NewItem("weapon.katana", 1, anna.Near(1, 0))
		arms.Enchant(it, 1, 1)
		found[strings.Join(prey(it), " ")] = true
		it.Delete()
	}
	require.Greater(t, len(found), 20, "the weakest loot can have any of them")
}
