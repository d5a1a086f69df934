package lore_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/potions"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/plugins/thievery"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A study is on Felucca. Anna has 120 points of each skill, and Bruno stands beside her.
type study struct {
	*shardtest.Shard
	anna, bruno *shardtest.Player
}

func start(t *testing.T) *study {
	t.Parallel()
	s := &study{Shard: shardtest.New(t, standard.Plugin())}
	s.anna, s.bruno = s.Join("Anna"), s.Join("Bruno")
	s.anna.Teleport(world.Ground(s.World().Map("Felucca"), uo.Point{X: 1000, Y: 1000}))
	s.bruno.Teleport(s.anna.Near(1, 0))
	for _, skill := range []uo.Skill{uo.ArmsLore, uo.EvaluatingIntelligence, uo.TasteIdentification, uo.ForensicEvaluation, uo.SpiritSpeak} {
		s.anna.Mobile.SetSkill(skill, 1200)
	}
	return s
}

func (s *study) use(skill uo.Skill, on world.Object) string {
	s.Advance(time.Second)
	s.anna.Journal()
	s.anna.Send(&packet.UseSkill{Skill: skill})
	if on != nil {
		s.anna.Journal()
		s.anna.Target(on)
	}
	return s.anna.Journal()
}

func (s *study) poisoned(t *testing.T, kind string) *world.Item {
	it := s.anna.Give(kind, 1)
	require.NoError(t, thievery.Taint(it, thievery.Dose{Strength: combat.PoisonLesser, Charges: 1}))
	return it
}

// modernuo/ModernUO#864 asks whether such skills reveal. Its answer is that they do not.
func TestANoviceFailsLearnsAndStaysHidden(t *testing.T) {
	s := start(t)
	me := s.anna.Mobile
	me.SetHidden(true)
	for skill, c := range map[uo.Skill]struct {
		on   world.Object
		want string
	}{
		uo.ArmsLore:               {s.anna.Give("weapon.katana", 1), "You are not certain."},
		uo.EvaluatingIntelligence: {s.bruno.Mobile, "You cannot judge their mental abilities."},
		uo.TasteIdentification:    {s.anna.Give("food.apple", 1), "You cannot discern anything about this substance."},
		uo.ForensicEvaluation:     {s.anna.Give("container.lockbox", 1), "You cannot determine anything useful."},
	} {
		me.SetSkill(skill, 0)
		require.Equal(t, c.want, s.use(skill, c.on))
		require.Positive(t, me.Skill(skill).Value)
	}
	require.True(t, me.Hidden())
	me.SetSkill(uo.SpiritSpeak, 0)
	require.Contains(t, s.use(uo.SpiritSpeak, nil), "You fail to contact the netherworld.")
	require.Positive(t, me.Skill(uo.SpiritSpeak).Value)
}

func TestWhatAMasterIsTold(t *testing.T) {
	s := start(t)
	give := func(kind string) *world.Item { return s.anna.Give(kind, 1) }
	worn := give("armour.plate_chest")
	arms.WearDown(worn, 45)
	keg := give("container.potion_keg")
	require.NoError(t, potions.FillKeg(keg, goods.Lot{Kind: "potion.heal", Amount: 3}))
	s.bruno.Mobile.SetStat(uo.Int, 80)
	s.bruno.Mobile.SetVital(uo.Mana, 40)
	s.bruno.Mobile.SetRegeneration(uo.Mana, 0)
	for _, c := range []struct {
		skill uo.Skill
		on    world.Object
		want  string
	}{
		{uo.ArmsLore, worn, "It is badly damaged.\nIt offers superb protection."},
		{uo.ArmsLore, give("armour.leather_arms"), "It is as good as new.\nIt offers a little protection."},
		{uo.ArmsLore, s.poisoned(t, "weapon.dagger"), "It is as good as new.\nIt would do little damage.\nIt appears to have poison smeared on it."},
		{uo.ArmsLore, s.bruno.Mobile, "This is neither weapon nor armour."},
		{uo.EvaluatingIntelligence, s.bruno.Mobile, "That one looks brilliant.\nIt has 50% of its mana."},
		{uo.EvaluatingIntelligence, worn, "It looks smarter than a rock, but dumber than a piece of wood."},
		{uo.TasteIdentification, give("food.apple"), "You detect nothing unusual about this substance."},
		{uo.TasteIdentification, s.poisoned(t, "drink.pitcher_of_ale"), "It appears to have poison smeared on it."},
		{uo.TasteIdentification, give("potion.deadly_poison"), "It tastes like deadly poison potion."},
		{uo.TasteIdentification, keg, "It tastes like heal potion."},
		{uo.TasteIdentification, worn, "That is not something you can taste."},
		{uo.ForensicEvaluation, s.bruno.Mobile, "You notice nothing unusual."},
		{uo.ForensicEvaluation, worn, "You can only examine a corpse, a lock or a person."},
	} {
		require.Equal(t, c.want, s.use(c.skill, c.on))
	}
	require.Zero(t, combat.PoisonOf(s.anna.Mobile))
}

func TestForensicsNamesKillersLootersPickersAndThieves(t *testing.T) {
	s := start(t)
	var corpse *world.Item
	world.On(s.World(), func(e *combat.Died) { corpse = e.Corpse })
	bruno, cow := s.bruno.Mobile, s.NewMobile("animal.cow", s.anna.Near(0, 1))
	require.NoError(t, combat.Hurt(combat.Wound{Victim: cow, By: bruno, Amount: 1000}))
	require.Equal(t, "This one was killed by Bruno.\nThe corpse has not been desecrated.", s.use(uo.ForensicEvaluation, corpse))
	bag := s.NewItem("container.bag", 1, world.Inside(corpse))
	loot := func() { s.bruno.Drop(s.NewItem("food.apple", 1, world.Inside(bag)), bruno.Backpack()) }
	loot()
	loot()
	effects.Lay(bruno, effects.Effect{Source: "test", Guise: world.Guise{Name: "Nobody"}})
	loot()
	require.Contains(t, s.use(uo.ForensicEvaluation, corpse), "The corpse has been looted by Bruno, Nobody.")

	box := s.NewItem("container.lockbox", 1, s.anna.Near(1, 1))
	fixtures.SetLocked(box, true)
	require.Equal(t, "You notice nothing unusual.", s.use(uo.ForensicEvaluation, box))
	bruno.SetSkill(uo.Lockpicking, 1000)
	s.bruno.Use(s.bruno.Give("supply.lockpick", 1))
	s.bruno.Target(box)
	s.Advance(4 * time.Second)
	require.NoError(t, thievery.SetInGuild(bruno, true))
	require.Equal(t, "That individual is a thief!", s.use(uo.ForensicEvaluation, bruno))
	s.Restart()
	s.anna = s.Join("Anna")
	require.Equal(t, "This lock was picked by Nobody.", s.use(uo.ForensicEvaluation, s.Item(box)))
}

func TestSpiritSpeakMakesOutAGhostForThreeMinutes(t *testing.T) {
	s := start(t)
	s.anna.Mobile.SetSkill(uo.SpiritSpeak, 1000)
	combat.Kill(s.bruno.Mobile)
	s.bruno.Send(&packet.WarMode{On: true})
	heard := func() string {
		s.anna.Journal()
		s.bruno.Say("help me")
		require.True(t, strings.HasSuffix(s.bruno.Journal(), "help me"), "the dead understand the dead")
		return s.anna.Journal()
	}
	const wail = `^[oO]{4} [oO]{2}$`
	require.Regexp(t, wail, heard())
	require.Equal(t, "You contact the netherworld.", s.use(uo.SpiritSpeak, nil))
	s.Advance(179 * time.Second)
	require.Equal(t, "help me", heard())
	s.Advance(2 * time.Second)
	require.Equal(t, "You feel your contact with the netherworld fading.", s.anna.Journal())
	require.Regexp(t, wail, heard())
}
