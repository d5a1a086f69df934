package pets_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/mounts"
	"github.com/uokit/uokit/engine/plugins/pets"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func start(t *testing.T) (*shardtest.Shard, *shardtest.Player) {
	t.Parallel()
	s := shardtest.New(t, standard.Plugin(), engine.Plugin{Name: "props", Configure: func(s *engine.Setup) error {
		s.Mobile(world.MobileKind{ID: "dummy", Name: "a dummy", Body: 1, Notoriety: uo.Attackable, Traits: []world.Trait{combat.Fighter{Hits: 60000}}})
		return nil
	}})
	return s, s.Join("Anna")
}

func adopt(t *testing.T, s *shardtest.Shard, p *shardtest.Player, kind, name string) *world.Mobile {
	pet := s.NewMobile(kind, p.Near(1, 0))
	pet.SetName(name)
	require.NoError(t, followers.SetMaster(pet, p.Mobile))
	return pet
}

func apart(a, b *world.Mobile) int { return a.Position().Distance(b.Position()) }

func tame(t *testing.T, s *shardtest.Shard, p *shardtest.Player, m *world.Mobile) {
	s.Advance(time.Second)
	require.NoError(t, m.Teleport(p.Mobile.Map(), p.Near(2, 0).Point()))
	require.NoError(t, skills.Use(p.Mobile, uo.AnimalTaming))
	p.Target(m)
}

func TestAHorseIsTamedFrom29Point1(t *testing.T) {
	s, anna := start(t)
	horse := s.NewMobile("animal.horse", anna.Near(2, 0))
	anna.Mobile.SetSkill(uo.AnimalTaming, 290)
	tame(t, s, anna, horse)
	require.Contains(t, anna.Journal(), "no chance")
	for tenths, want := range map[int]float64{291: 0.002, 540: 0.5, 790: 1} {
		anna.Mobile.SetSkill(uo.AnimalTaming, tenths)
		require.InDelta(t, want, pets.RulesOf(s.World()).TameChance(anna.Mobile, horse), 1e-9)
	}
	anna.Mobile.SetSkill(uo.AnimalTaming, 800)
	tame(t, s, anna, horse)
	s.Advance(8 * time.Second)
	require.Nil(t, followers.Master(horse))
	require.Error(t, skills.Use(anna.Mobile, uo.AnimalTaming), "one at a time")
	s.Advance(2 * time.Second)
	require.Equal(t, anna.Mobile, followers.Master(horse))
	anna.Use(horse)
	require.Equal(t, horse, mounts.Of(anna.Mobile))
}

func TestACreatureThatBitesCanBeTamed(t *testing.T) {
	s, anna := start(t)
	anna.Mobile.SetSkill(uo.AnimalTaming, 1000)
	rat := s.NewMobile("animal.giant_rat", anna.Near(1, 0))
	require.NoError(t, combat.Attack(rat, anna.Mobile))
	tame(t, s, anna, rat)
	s.Advance(10 * time.Second)
	require.Equal(t, anna.Mobile, followers.Master(rat))
	require.Nil(t, combat.Opponent(rat))
	require.Nil(t, combat.Opponent(anna.Mobile))
}

func TestTamingIsRefusedOrBrokenOff(t *testing.T) {
	s, anna := start(t)
	bruno := s.Join("Bruno")
	anna.Mobile.SetSkill(uo.AnimalTaming, 1000)
	dog := s.NewMobile("animal.dog", anna.Near(2, 0))
	tame(t, s, anna, s.NewMobile("dummy", anna.Near(2, 0)))
	require.Contains(t, anna.Journal(), "cannot be tamed")
	tame(t, s, anna, adopt(t, s, bruno, "animal.cat", ""))
	require.Contains(t, anna.Journal(), "tame already")

	tame(t, s, anna, dog)
	tame(t, s, bruno, dog)
	require.Contains(t, bruno.Journal(), "Someone is taming")
	anna.Teleport(anna.Near(-6, 0))
	s.Advance(3 * time.Second)
	require.Contains(t, anna.Journal(), "too far")

	tame(t, s, anna, dog)
	require.NoError(t, combat.Hurt(combat.Wound{Victim: dog, Amount: 1}))
	s.Advance(4 * time.Second)
	require.Contains(t, anna.Journal(), "too angry")

	tame(t, s, anna, dog)
	anna.Quit()
	s.Advance(10 * time.Second)
	require.Nil(t, followers.Master(dog))
	require.Zero(t, s.World().Counts().Tasks)

	world.On(s.World(), func(e *pets.Tame) { e.Deny("It is sacred.") })
	tame(t, s, bruno, dog)
	require.Contains(t, bruno.Journal(), "It is sacred.")
}

func TestAnyFollowerFollowsAndObeysItsMasterAlone(t *testing.T) {
	s, anna := start(t)
	bruno := s.Join("Bruno")
	rex, minor := adopt(t, s, anna, "animal.dog", "Rex"), adopt(t, s, anna, "dummy", "Rex Minor")
	stroll := func(d uo.Direction) {
		anna.Mobile.SetVital(uo.Stamina, 100) // to push past whoever is in the way
		require.Equal(t, 10, anna.Walk(d|uo.Running, 10))
		s.Advance(2 * time.Second)
	}
	bruno.Say("all stay")
	stroll(uo.East)
	require.Equal(t, []int{1, 1}, []int{apart(rex, anna.Mobile), apart(minor, anna.Mobile)})
	require.NotEqual(t, rex.Position(), minor.Position())

	anna.Say("rex minor, stay")
	stroll(uo.South)
	require.Equal(t, 1, apart(rex, anna.Mobile))
	require.Greater(t, apart(minor, anna.Mobile), 8)

	anna.Say("alle kommen", 0x164)
	s.Advance(4 * time.Second)
	require.Equal(t, 1, apart(minor, anna.Mobile))
	stroll(uo.South)
	require.Greater(t, apart(minor, anna.Mobile), 8, "one that has come stays")

	bruno.Teleport(anna.Near(-8, 0))
	anna.Say("all follow")
	anna.Target(bruno.Mobile)
	s.Advance(5 * time.Second)
	require.Equal(t, 1, apart(rex, bruno.Mobile))
	anna.Say("All follow me!")
	require.False(t, anna.Targeting())
	s.Advance(5 * time.Second)
	require.Equal(t, 1, apart(rex, anna.Mobile))

	anna.Choose(rex, 6112)
	stopped := rex.Position()
	stroll(uo.South)
	s.Advance(time.Minute)
	require.LessOrEqual(t, rex.Position().Distance(stopped), 4)
	require.NotContains(t, bruno.ContextMenu(rex), uo.Cliloc(3006112))
}

func TestPetsKillAndCanBeCalledOff(t *testing.T) {
	s, anna := start(t)
	bear, dog := adopt(t, s, anna, "animal.grizzly_bear", ""), adopt(t, s, anna, "animal.dog", "")
	anna.Say("all kill")
	anna.Target(dog)
	require.Contains(t, anna.Journal(), "will not attack")

	dummy := s.NewMobile("dummy", anna.Near(8, 0))
	anna.Say("all kill")
	anna.Target(dummy)
	s.Advance(20 * time.Second)
	require.Less(t, dummy.Vital(uo.Hits), 60000)
	require.Equal(t, dummy, combat.Opponent(dog))
	anna.Say("all follow me")
	s.Advance(4 * time.Second)
	require.Equal(t, 1, apart(bear, anna.Mobile))

	anna.Say("a grizzly bear attack")
	anna.Target(dummy)
	s.Advance(4 * time.Second)
	require.Nil(t, combat.Opponent(dog))
	require.Equal(t, 1, apart(bear, dummy))
	combat.Kill(dummy)
	s.Advance(4 * time.Second)
	require.Equal(t, 1, apart(bear, anna.Mobile))
}

func TestSettingAPetOnAnInnocentIsACrime(t *testing.T) {
	s, anna := start(t)
	bruno := s.Join("Bruno")
	adopt(t, s, anna, "animal.dog", "")
	anna.Say("all kill")
	anna.Target(bruno.Mobile)
	s.Advance(time.Second)
	require.True(t, combat.IsCriminal(anna.Mobile))
}

func TestPetsDefendTheirMaster(t *testing.T) {
	s, anna := start(t)
	follower, sentry, sitter := adopt(t, s, anna, "animal.dog", "Rex"), adopt(t, s, anna, "animal.dog", "Max"), adopt(t, s, anna, "animal.dog", "Sam")
	anna.Say("Max guard")
	anna.Say("Sam stay")
	s.Advance(11 * time.Second)
	foes := func() []*world.Mobile {
		return []*world.Mobile{combat.Opponent(follower), combat.Opponent(sentry), combat.Opponent(sitter)}
	}
	prey, thug := s.NewMobile("dummy", anna.Near(5, 0)), s.NewMobile("dummy", anna.Near(-5, 0))
	require.NoError(t, combat.Attack(anna.Mobile, prey))
	require.Equal(t, []*world.Mobile{nil, prey, nil}, foes())
	require.NoError(t, combat.Attack(thug, anna.Mobile))
	require.Equal(t, []*world.Mobile{thug, prey, nil}, foes())
}

func TestOrdersAndStallsOutlastARestart(t *testing.T) {
	s, anna := start(t)
	sitter, hunter, lodger := adopt(t, s, anna, "animal.dog", "Sam"), adopt(t, s, anna, "animal.dog", "Rex"), adopt(t, s, anna, "animal.cat", "")
	dummy := s.NewMobile("dummy", anna.Near(-9, 0))
	s.NewMobile("townsfolk.stablemaster", anna.Near(3, 3))
	anna.Say("stable")
	anna.Target(lodger)
	anna.Say("Sam stay")
	anna.Say("Rex kill")
	anna.Target(dummy)
	sat := sitter.Position()

	s.Restart()
	anna = s.Join("Anna")
	anna.Walk(uo.South, 6)
	s.Advance(3 * time.Second)
	require.Equal(t, sat, s.Mobile(sitter).Position())
	require.Equal(t, s.Mobile(dummy), combat.Opponent(s.Mobile(hunter)))
	require.False(t, s.Mobile(lodger).InWorld())
	anna.Say("claim")
	anna.Walk(uo.South, 6)
	s.Advance(2 * time.Second)
	require.Equal(t, 1, apart(s.Mobile(lodger), anna.Mobile))
}

func TestAStableChargesAndHasItsLimits(t *testing.T) {
	s, anna := start(t)
	bruno := s.Join("Bruno")
	keeper := s.NewMobile("townsfolk.stablemaster", anna.Near(3, 0))
	rex, sam, tom := adopt(t, s, anna, "animal.dog", "Rex"), adopt(t, s, anna, "animal.dog", "Sam"), adopt(t, s, anna, "animal.cat", "Tom")
	stable := func(p *shardtest.Player, pet *world.Mobile) string {
		p.Choose(keeper, 6126)
		p.Target(pet)
		return p.Journal()
	}
	require.Contains(t, stable(bruno, rex), "no pet of yours")
	require.NoError(t, money.Pay(anna.Mobile, money.FundsOf(anna.Mobile).Total()-59))
	stable(anna, rex)
	require.EqualValues(t, 29, money.FundsOf(anna.Mobile).Total())
	require.Contains(t, stable(anna, sam), "cannot afford")
	require.NoError(t, money.Give(anna.Mobile, 100))
	stable(anna, sam)
	require.Contains(t, stable(anna, tom), "too many pets")
	require.Equal(t, 1, followers.UsedSlots(anna.Mobile))

	anna.Say("claim sam")
	require.Equal(t, []bool{false, true}, []bool{rex.InWorld(), sam.InWorld()})
	adopt(t, s, anna, "monster.dragon", "")
	anna.Choose(keeper, 6127)
	require.Contains(t, anna.Journal(), "too many followers")

	for tenths, want := range map[int]int{530: 2, 540: 3, 670: 4, 800: 5, 1000: 8} {
		for _, skill := range []uo.Skill{uo.AnimalTaming, uo.AnimalLore, uo.Veterinary} {
			anna.Mobile.SetSkill(skill, tenths)
		}
		require.Equal(t, want, pets.RulesOf(s.World()).Stalls(anna.Mobile))
	}
}

func TestARiddenPetDoesNotThink(t *testing.T) {
	s, anna := start(t)
	horse, thoughts := adopt(t, s, anna, "animal.horse", ""), 0
	world.On(s.World(), func(*creatures.Think) { thoughts++ })
	anna.Use(horse)
	s.Advance(time.Minute)
	require.Zero(t, thoughts)
	anna.Use(anna.Mobile)
	s.Advance(2 * time.Second)
	require.Positive(t, thoughts)
}

func TestAPetIsTransferredAndReleased(t *testing.T) {
	s, anna := start(t)
	bruno := s.Join("Bruno")
	rex := adopt(t, s, anna, "animal.dog", "Rex")
	adopt(t, s, anna, "monster.dragon", "Smoke")
	anna.Say("Smoke transfer")
	anna.Target(bruno.Mobile)
	require.Contains(t, anna.Journal(), "would not obey")

	anna.Say("Rex release")
	anna.Say("Rex transfer")
	anna.Target(bruno.Mobile)
	require.Equal(t, anna.Mobile, followers.Master(rex))
	bruno.Press("Yes")
	anna.Press("Yes")
	require.Equal(t, bruno.Mobile, followers.Master(rex), "she cannot release what she has given away")

	bruno.Choose(rex, 6118)
	bruno.Press("Yes")
	require.Nil(t, followers.Master(rex))
}

func TestOnlyItsMasterRenamesAPet(t *testing.T) {
	s, anna := start(t)
	bruno := s.Join("Bruno")
	dog := adopt(t, s, anna, "animal.dog", "")
	bruno.Send(&packet.Rename{Serial: dog.Serial(), Name: "Mine"}, &packet.Rename{Serial: anna.Mobile.Serial(), Name: "Mine"}, &packet.Rename{})
	for _, bad := range []string{" ", "<b>Rex</b>", "GM Rex", "Rex the very long indeed"} {
		anna.Send(&packet.Rename{Serial: dog.Serial(), Name: bad})
	}
	require.Equal(t, []string{"a dog", "Anna"}, []string{dog.Name(), anna.Mobile.Name()})
	anna.Send(&packet.Rename{Serial: dog.Serial(), Name: " Old  Rex"})
	require.Equal(t, "Old Rex", dog.Name())
}

func TestOnlyItsMasterIsOfferedToRenameAPet(t *testing.T) {
	s, anna := start(t)
	dog := adopt(t, s, anna, "animal.dog", "")
	for _, p := range []*shardtest.Player{anna, s.Join("Bruno")} {
		p.Send(&packet.StatusRequest{Query: packet.QueryStatus, Serial: dog.Serial()})
		bars := shardtest.Received[*packet.Status](p)
		require.Equal(t, dog.Serial(), bars[len(bars)-1].Serial)
		require.Equal(t, p == anna, bars[len(bars)-1].Renamable)
	}
}
