package pets_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/mounts"
	"github.com/uokit/uokit/engine/plugins/pets"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

const week = 7 * 24 * time.Hour

// wait lets time pass while a pet is in the world, but too far from its master to think.
func wait(t *testing.T, s *shardtest.Shard, p *shardtest.Player, pet *world.Mobile, d time.Duration) {
	require.NoError(t, pet.Teleport(pet.Map(), p.Near(-100, 0).Point()))
	s.Advance(d)
	require.NoError(t, pet.Teleport(pet.Map(), p.Near(1, 0).Point()))
}

func TestAPetEatsWhatItLikesAndNoMoreThanItWants(t *testing.T) {
	s, anna := start(t)
	horse := adopt(t, s, anna, "animal.horse", "Star")
	wait(t, s, anna, horse, 150*time.Minute)
	require.Equal(t, 75, pets.Loyalty(horse))

	ribs := anna.Give("food.raw_ribs", 5)
	anna.Drop(ribs, horse)
	require.Contains(t, anna.Journal(), "The animal shies away.")
	require.Equal(t, 5, goods.Count(anna.Mobile.Backpack(), "food.raw_ribs"))

	anna.Drop(anna.Give("food.apple", 20), horse)
	require.Equal(t, "Your pet looks happier.", anna.Journal())
	require.Equal(t, pets.FullLoyalty, pets.Loyalty(horse))
	require.Equal(t, 17, goods.Count(anna.Mobile.Backpack(), "food.apple"))
}

func TestEveryCreatureThatCanBeTamedLikesSomethingThatExists(t *testing.T) {
	s, anna := start(t)
	for k := range s.World().MobileKinds() {
		if _, tamable := world.TraitIn[creatures.Taming](k.Traits); !tamable {
			continue
		}
		pet, ate := adopt(t, s, anna, k.ID, "Rex"), false
		for _, food := range []string{"food.raw_ribs", "food.apple", "supply.hay", "food.fish", "food.eggs", goods.GoldKind} {
			it := anna.Give(food, 1)
			anna.Drop(it, pet)
			ate = ate || it.Deleted()
			it.Delete()
		}
		require.True(t, ate, k.ID)
		pet.Delete()
	}
}

func TestAHungryPetWarnsAndLeavesAfterTenHours(t *testing.T) {
	s, anna := start(t)
	dog := adopt(t, s, anna, "animal.dog", "Rex")
	wait(t, s, anna, dog, 10*time.Hour-time.Minute)
	require.Equal(t, anna.Mobile, followers.Master(dog))
	require.Equal(t, 6, strings.Count(anna.Journal(), "Rex is hungry"))
	s.Advance(time.Minute)
	require.Nil(t, followers.Master(dog))
	require.Contains(t, anna.Journal(), "better off without a master")
}

// ServUO#3230: horses were lost while they were stabled, or while their master was logged out.
func TestNoPetPinesInAStableUnderARiderOrWhileItsMasterIsAway(t *testing.T) {
	s, anna := start(t)
	stabled, ridden, dog := adopt(t, s, anna, "animal.cat", "Tom"), adopt(t, s, anna, "animal.horse", "Star"), adopt(t, s, anna, "animal.dog", "Rex")
	followers.Park(stabled)
	require.NoError(t, mounts.Ride(anna.Mobile, ridden))
	anna.Quit()
	s.Advance(week)
	s.Restart()
	s.Advance(week)
	for _, pet := range []*world.Mobile{stabled, ridden, dog} {
		require.Equal(t, pets.FullLoyalty, pets.Loyalty(s.Mobile(pet)))
		require.NotNil(t, followers.Master(s.Mobile(pet)))
	}
	anna = s.Join("Anna")
	wait(t, s, anna, s.Mobile(dog), time.Hour)
	require.Equal(t, 90, pets.Loyalty(s.Mobile(dog)))
	require.Equal(t, pets.FullLoyalty, pets.Loyalty(s.Mobile(ridden)))
}

func TestAGreatBeastObeysBySkill(t *testing.T) {
	s, anna := start(t)
	m, dragon := anna.Mobile, s.NewMobile("monster.dragon", anna.Near(2, 0))
	chance := func(taming, lore int) float64 {
		m.SetSkill(uo.AnimalTaming, taming)
		m.SetSkill(uo.AnimalLore, lore)
		return pets.RulesOf(s.World()).ControlChance(m, dragon)
	}
	require.InDelta(t, 0.99, chance(1000, 1000), 1e-9)
	require.InDelta(t, 0.70, chance(939, 939), 1e-9)
	require.InDelta(t, 0.56, chance(939, 889), 1e-9)
	require.InDelta(t, 0.22, chance(1000, 0), 1e-9)

	pets.RulesOf(s.World()).TameChance = func(_, _ *world.Mobile) float64 { return 1 }
	dragon.SetFrozen(true)
	tame(t, s, anna, dragon)
	s.Advance(10 * time.Second)
	require.Equal(t, m, followers.Master(dragon))
	for range 100 {
		anna.Say("all stay")
	}
	require.Greater(t, strings.Count(anna.Journal(), "A dragon does not heed you."), 80)
	require.Equal(t, 30, pets.Loyalty(dragon), "defiance alone does not drive it off")
}

// ServUO#1109: a week in the stables set the time of bonding back.
func TestAMealAWeekAfterTheFirstBonds(t *testing.T) {
	s, anna := start(t)
	horse := adopt(t, s, anna, "animal.horse", "Star")
	feedAfter := func(d time.Duration) {
		followers.Park(horse)
		s.Advance(d)
		s.Restart()
		anna, horse = s.Join("Anna"), s.Mobile(horse)
		require.NoError(t, followers.Fetch(horse))
		anna.Drop(anna.Give("food.apple", 1), horse)
	}
	feedAfter(week)
	feedAfter(week - time.Minute)
	require.False(t, pets.IsBonded(horse))
	feedAfter(time.Minute)
	require.Contains(t, anna.Journal(), "Your pet has bonded with you!")
	require.Contains(t, anna.Tooltip(horse), "(bonded)")

	bear := adopt(t, s, anna, "animal.grizzly_bear", "Bruin")
	anna.Drop(anna.Give("food.raw_ribs", 1), bear)
	require.Contains(t, anna.Journal(), "cannot form a bond")
}

// ServUO#4040: a pet was half resurrected, with a living bar and a dead body. ServUO#1022: skills that it lost could not be regained.
func TestABondedPetIsAGhostUntilAVeterinarianRaisesIt(t *testing.T) {
	s, anna := start(t)
	horse := adopt(t, s, anna, "animal.horse", "Star")
	pets.Bond(horse)
	horse.SetSkill(uo.Magery, 1100)
	combat.Kill(horse)
	for range s.World().Map("Felucca").Items(horse.Position(), 2) {
		t.Error("it leaves no corpse to carve")
	}
	s.Restart()
	anna, horse = s.Join("Anna"), s.Mobile(horse)
	shownDead := func() bool {
		states := shardtest.Received[*packet.PetState](anna)
		return states[len(states)-1].Dead
	}
	require.True(t, shownDead())
	anna.Use(horse)
	require.Contains(t, anna.Journal(), "You cannot ride a ghost.")
	anna.Walk(uo.East, 8)
	s.Advance(5 * time.Second)
	require.Equal(t, 1, apart(horse, anna.Mobile), "it still follows")
	require.Error(t, combat.Attack(horse, s.NewMobile("dummy", anna.Near(0, 1))))

	anna.Mobile.SetSkill(uo.Veterinary, 1200)
	anna.Mobile.SetSkill(uo.AnimalLore, 1200)
	anna.Use(anna.Give("supply.bandage", 1))
	anna.Target(horse)
	s.Advance(10 * time.Second)
	anna.Press("Yes")
	require.False(t, horse.Dead())
	require.False(t, shownDead())
	require.Equal(t, 10, horse.Vital(uo.Hits))
	require.Nil(t, horse.Worn(uo.LayerRobe))
	require.Equal(t, 369, skills.Base(horse, uo.Wrestling))
	require.Equal(t, 1100, skills.Base(horse, uo.Magery), "which is beyond what it can train")
}

// ServUO#2150: a dead pet lost its bond, and stayed in the world for ever.
func TestAPetsGhostEndsWithItsBond(t *testing.T) {
	s, anna := start(t)
	dog := adopt(t, s, anna, "animal.dog", "Rex")
	pets.Bond(dog)
	combat.Kill(dog)
	wait(t, s, anna, dog, week)
	require.True(t, pets.IsBonded(dog), "a ghost is not hungry")
	anna.Say("Rex release")
	anna.Press("Yes")
	require.True(t, dog.Deleted())
}

// ServUO#4930: a pet that went wild and was tamed again vanished from the stables.
func TestAPetThatWasWonBackStaysInTheStables(t *testing.T) {
	s, anna := start(t)
	horse := adopt(t, s, anna, "animal.horse", "Star")
	pets.Bond(horse)
	wait(t, s, anna, horse, 10*time.Hour)
	require.Nil(t, followers.Master(horse))
	require.NoError(t, followers.SetMaster(horse, anna.Mobile))
	require.False(t, pets.IsBonded(horse))
	followers.Park(horse)
	s.Advance(week)
	require.NoError(t, followers.Fetch(horse))
	require.True(t, horse.InWorld())
}

func TestAPackAnimalCarriesForItsMasterAlone(t *testing.T) {
	s, anna := start(t)
	bruno, horse := s.Join("Bruno"), adopt(t, s, anna, "animal.pack_horse", "Star")
	s.NewMobile("townsfolk.stablemaster", anna.Near(0, 2))
	ingots := s.NewItem("supply.iron_ingot", 16000, anna.Near(0, 1))
	anna.Drop(ingots, horse)
	require.True(t, ingots.Within(horse.Backpack()), "1,600 stones")
	anna.Drop(anna.Give("gem.ruby", 1), horse)
	require.Equal(t, 1, horse.Backpack().Count())

	anna.Use(horse)
	require.Len(t, shardtest.Received[*packet.OpenContainer](anna), 1)
	bruno.Use(horse)
	require.Empty(t, shardtest.Received[*packet.OpenContainer](bruno))
	require.Error(t, bruno.Mobile.Lift(ingots, 1))

	anna.Journal()
	anna.Say("Star release")
	anna.Say("Star transfer")
	anna.Target(bruno.Mobile)
	anna.Say("stable")
	anna.Target(horse)
	require.Equal(t, 3, strings.Count(anna.Journal(), "You must unload your pet first."))
	wait(t, s, anna, horse, 20*time.Hour)
	require.Equal(t, anna.Mobile, followers.Master(horse), "it does not run off with its load")

	require.NoError(t, anna.Mobile.Lift(ingots, 10))
}

func TestAPackAnimalsWholeLoadGoesToItsCorpse(t *testing.T) {
	s, anna := start(t)
	for _, bonded := range []bool{false, true} {
		llama := adopt(t, s, anna, "animal.pack_llama", "Lola")
		if bonded {
			pets.Bond(llama)
		}
		bag := s.NewItem("container.bag", 1, world.Inside(llama.Backpack()))
		ring, gem := s.NewItem("gem.ruby", 1, world.Inside(bag)), s.NewItem("gem.amber", 1, world.Inside(llama.Backpack()))
		require.NoError(t, goods.SetLootType(ring, goods.Blessed))
		require.NoError(t, goods.SetLootType(gem, goods.Newbied))
		combat.Kill(llama)
		require.True(t, gem.Place().Container().Is(combat.CorpseKind))
		require.True(t, ring.Within(gem.Place().Container()))
		require.Equal(t, !bonded, llama.Deleted())
	}
}

func TestAPetIsClaimedFromAList(t *testing.T) {
	s, anna := start(t)
	s.NewMobile("townsfolk.stablemaster", anna.Near(0, 2))
	first := adopt(t, s, anna, "monster.dragon", "Ember")
	followers.Park(first)
	second := adopt(t, s, anna, "monster.dragon", "Ash")
	followers.Park(second)
	anna.Say("claim")
	anna.Press("Ash")
	require.True(t, second.InWorld())
	require.False(t, first.InWorld())

	anna.Say("claim list")
	anna.Press("Ember")
	require.Contains(t, anna.Journal(), "You have too many followers")
	anna.Say("claim list")
	first.Delete()
	anna.Press("Ember")
	require.NotContains(t, anna.Journal(), "Here you are")
}

func TestOnlyAPlayersPetGrowsHungry(t *testing.T) {
	s, anna := start(t)
	ranger, wolf := s.NewMobile("dummy", anna.Near(-100, 0)), s.NewMobile("animal.dog", anna.Near(-101, 0))
	require.NoError(t, followers.SetMaster(wolf, ranger))
	s.Advance(week)
	require.Equal(t, ranger, followers.Master(wolf))
}

func TestAPluginsOwnUseForAGiftComesFirst(t *testing.T) {
	s, anna := start(t)
	dog, collar := adopt(t, s, anna, "animal.dog", "Rex"), anna.Give("gem.ruby", 1)
	world.On(s.World(), func(e *world.Receive) { e.Item.Delete() })
	anna.Journal()
	anna.Drop(collar, dog)
	require.True(t, collar.Deleted())
	require.Empty(t, anna.Journal())
}

func TestAStablemasterSellsAPackHorseThatCanBeLoaded(t *testing.T) {
	s, anna := start(t)
	s.NewMobile("townsfolk.stablemaster", anna.Near(0, 2))
	anna.Say("vendor buy")
	anna.Buy(map[string]int{"a pack horse": 1})
	horse, gem := followers.Of(anna.Mobile)[0], anna.Give("gem.ruby", 1)
	anna.Drop(gem, horse)
	require.True(t, gem.Within(horse.Backpack()))
	require.Equal(t, 1000-631, goods.Count(anna.Mobile.Backpack(), goods.GoldKind))
}
