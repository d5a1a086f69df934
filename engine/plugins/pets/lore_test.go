package pets_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func TestAnimalLoreShowsMoreCreaturesWithSkill(t *testing.T) {
	s, anna := start(t)
	pet, wild, orc := adopt(t, s, anna, "animal.horse", "Star"), s.NewMobile("animal.cow", anna.Near(2, 0)), s.NewMobile("monster.orc", anna.Near(3, 0))
	orc.SetFrozen(true)
	wild.SetFrozen(true)
	anna.Mobile.SetSkillLock(uo.AnimalLore, uo.Locked)
	study := func(tenths int, beast *world.Mobile) string {
		anna.Mobile.SetSkill(uo.AnimalLore, tenths)
		s.Advance(time.Second)
		anna.Send(&packet.UseSkill{Skill: uo.AnimalLore})
		anna.Target(beast)
		if len(anna.Gumps()) == 0 {
			return anna.Journal()
		}
		defer anna.CloseGump()
		return anna.Gump().Text()
	}
	require.Contains(t, study(0, pet), "You can't think of anything")
	require.Contains(t, study(999, wild), "only lore tamed creatures")
	require.Contains(t, study(1099, orc), "tamed or tameable")
	require.Contains(t, study(1200, anna.Mobile), "not an animal")
	require.Contains(t, study(1200, orc), "Wild")
	shown := study(1200, pet)
	for _, fact := range []string{"Star", "36 of 36", "37.0", "Wonderfully happy", "fruit and vegetables, grain and hay"} {
		require.Contains(t, shown, fact)
	}
}

func TestACrookHerdsFromThirtyPointsUnderTaming(t *testing.T) {
	s, anna := start(t)
	m, crook := anna.Mobile, anna.Give("weapon.shepherds_crook", 1)
	bear := s.NewMobile("animal.grizzly_bear", anna.Near(2, 0)) // which takes 59.1
	herd := func(tenths int, to func()) string {
		m.SetSkill(uo.Herding, tenths)
		s.Advance(time.Second)
		anna.Use(crook)
		anna.Target(bear)
		to()
		return anna.Journal()
	}
	goal := anna.Near(-7, 5).Point()
	there := func() { anna.TargetGround(goal, 0) }
	require.Contains(t, herd(290, there), "You don't seem to be able")
	require.Contains(t, herd(892, there), "The animal walks")
	s.Advance(10 * time.Second)
	require.LessOrEqual(t, bear.Position().Distance(goal), 1)

	herd(892, func() { anna.Target(m) })
	anna.Walk(uo.North, 6)
	s.Advance(10 * time.Second)
	require.Equal(t, 1, apart(bear, m))

	for tries := 0; m.Skill(uo.Herding).Value <= 500; tries++ {
		require.Less(t, tries, 200, "it teaches")
		herd(500, func() { anna.Target(m) })
	}
	anna.Use(crook)
	anna.Target(adopt(t, s, anna, "animal.dog", "Rex"))
	require.Contains(t, anna.Journal(), "That is tame already.")
}
