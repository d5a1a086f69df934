package combat_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/murders"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func pit() engine.Plugin {
	return engine.Plugin{
		Name:     "pit",
		Includes: []engine.Plugin{goods.Plugin(), arms.Plugin(), followers.Plugin(), skills.Plugin(), murders.Plugin(), combat.Plugin()},
		Configure: func(s *engine.Setup) error {
			s.Mobile(
				world.MobileKind{ID: "dummy", Name: "a dummy", Body: 1, Notoriety: uo.Attackable, Traits: []world.Trait{
					combat.Fighter{Hits: 60000}, arms.Weapon{Speed: 1, Skill: uo.Wrestling},
				}},
				world.MobileKind{ID: "snake", Name: "a snake", Body: 0x34, Notoriety: uo.Attackable, Traits: []world.Trait{
					combat.Fighter{Hits: 40, Venom: combat.PoisonRegular, VenomChance: 1, Immune: combat.PoisonGreater},
					arms.Weapon{Speed: 50, Skill: uo.Wrestling, MinDamage: 1, MaxDamage: 1}, skills.Innate{uo.Wrestling: 500},
				}},
			)
			return nil
		},
	}
}

func join(s *shardtest.Shard, name string) *shardtest.Player {
	p := s.Join(name)
	if p.Mobile.Backpack() == nil {
		goods.Wear(p.Mobile, goods.BackpackKind)
	}
	return p
}

func fight(t *testing.T, set ...string) (*shardtest.Shard, *shardtest.Player) {
	s := shardtest.Options{Set: set}.New(t, pit())
	return s, join(s, "Anna")
}

func attack(p *shardtest.Player, victim *world.Mobile) {
	p.Send(&packet.WarMode{On: true}, &packet.Attack{Target: victim.Serial()})
}

func hurt(t *testing.T, victim, by *world.Mobile, amount int) {
	require.NoError(t, combat.Hurt(combat.Wound{Victim: victim, By: by, Amount: amount}))
}

func corpseAt(at world.Place) *world.Item {
	for it := range at.Map().Items(at.Point(), 0) {
		if it.Is(combat.CorpseKind) {
			return it
		}
	}
	return nil
}

func colour(to *shardtest.Player, of *world.Mobile) (n uo.Notoriety) {
	to.See(func(p *client.Picture) { m, _ := p.Mobile(of.Serial()); n = m.Notoriety })
	return n
}

func TestBlowsFollowTheRenaissanceFormulas(t *testing.T) {
	s, anna := fight(t, "skills.gain_rate=0", "combat.hits_pace=0s")
	m, dummy := anna.Mobile, s.NewMobile("dummy", anna.Near(1, 0))
	for skill, points := range map[uo.Skill]int{uo.Swordsmanship: 25, uo.Tactics: 100, uo.Anatomy: 100} {
		m.SetSkill(skill, points*10)
	}
	katana := goods.Wear(m, "weapon.katana")
	anna.See(func(p *client.Picture) {
		require.Equal(t, []int{10, 54}, []int{p.Status.MinDamage, p.Status.MaxDamage})
	})
	dummy.SetFrozen(true)
	var blows []int
	world.On(s.World(), func(e *combat.Harmed) {
		if arms.WearDown(katana, -100); e.Amount > 0 {
			blows = append(blows, e.Amount)
		}
	})
	attack(anna, dummy)
	s.Advance(40 * time.Minute)
	swings := len(shardtest.Received[*packet.Swing](anna))
	require.Equal(t, 1000, swings, "as many as the harness keeps")
	const delay = 15000.0 / (130 * 58)
	require.InEpsilon(t, 0.75*2400/delay, len(blows), 0.05, "a chance of (25+50)/(2*50) at each swing")
	require.Equal(t, []int{10, 54}, []int{slices.Min(blows), slices.Max(blows)}, "5 to 26, times 1.5 for tactics and 1.4 for strength and anatomy")

	anna.Send(&packet.WarMode{})
	before := len(blows)
	s.Advance(time.Hour)
	require.Len(t, blows, before)
}

func TestSwitchingOpponentsGainsNoSwing(t *testing.T) {
	s, anna := fight(t)
	dummies := []*world.Mobile{s.NewMobile("dummy", anna.Near(1, 0)), s.NewMobile("dummy", anna.Near(0, 1))}
	for i := range 20 {
		anna.Send(&packet.WarMode{})
		attack(anna, dummies[i%2])
		s.Advance(100 * time.Millisecond)
	}
	require.Len(t, shardtest.Received[*packet.Swing](anna), 1)
}

func TestArmourAndShieldsAbsorbAndWear(t *testing.T) {
	s, anna := fight(t)
	blow := combat.Blow{By: s.NewMobile("snake", anna.Near(9, 0)), Victim: anna.Mobile}
	mean := func() (sum float64) {
		for range 2000 {
			sum += float64(combat.RulesOf(s.World()).Absorb(blow, 200))
			for it := range anna.Mobile.Equipment() {
				arms.WearDown(it, -1)
			}
		}
		return sum / 2000
	}
	require.InDelta(t, 100, mean(), 0, "a player takes half")
	plate := goods.Wear(anna.Mobile, "armour.plate_chest")
	require.InDelta(t, 100-0.35*30, mean(), 1.2)
	anna.See(func(p *client.Picture) { require.Equal(t, 14, p.Status.Armour) })
	anna.Mobile.SetSkill(uo.Parrying, 1000)
	goods.Wear(anna.Mobile, "shield.heater_shield")
	require.InDelta(t, 100-0.35*30-0.54*11.5, mean(), 1.5)
	for i := 0; i < 5000 && !plate.Deleted(); i++ {
		combat.RulesOf(s.World()).Absorb(blow, 200)
	}
	require.Contains(t, anna.Journal(), "Your plate chest breaks.")
}

func TestAnArcherNeedsArrowsRangeAndASteadyStance(t *testing.T) {
	s, anna := fight(t)
	dummy := s.NewMobile("dummy", anna.Near(11, 0))
	goods.Wear(anna.Mobile, "weapon.bow")
	arrows := anna.Give("supply.arrow", 2)
	attack(anna, dummy)
	s.Advance(5 * time.Second)
	anna.Walk(uo.East, 5)
	require.Equal(t, 2, arrows.Amount())
	s.Advance(time.Second)
	require.Equal(t, 1, arrows.Amount())
	s.Advance(20 * time.Second)
	require.Equal(t, "You have nothing to shoot.", anna.Journal())
	require.Nil(t, combat.Opponent(anna.Mobile))
}

func TestOneHookGuardsAgainstAllHarm(t *testing.T) {
	s, anna := fight(t)
	snake := s.NewMobile("snake", anna.Near(1, 0))
	require.NoError(t, combat.Envenom(snake, anna.Mobile, combat.PoisonDeadly))
	require.NoError(t, combat.Attack(snake, anna.Mobile))
	world.On(s.World(), func(e *combat.Harm) { e.Deny("Peace.") })
	attack(anna, snake)
	s.Advance(time.Minute)
	require.Error(t, combat.Envenom(nil, snake, combat.PoisonLethal))
	require.Equal(t, []int{50, 40}, []int{anna.Mobile.Vital(uo.Hits), snake.Vital(uo.Hits)})
	require.Contains(t, anna.Journal(), "Peace.")
}

func TestPoisonRunsItsCourseThroughARestart(t *testing.T) {
	s, anna := fight(t)
	snake := s.NewMobile("snake", anna.Near(1, 0))
	require.NoError(t, combat.Envenom(nil, snake, combat.PoisonGreater))
	require.Zero(t, combat.PoisonOf(snake))
	anna.Mobile.SetMaxVital(uo.Hits, 100)
	anna.Mobile.SetVital(uo.Hits, 100)
	require.NoError(t, combat.Attack(snake, anna.Mobile))
	s.Advance(time.Second)
	snake.Delete()
	require.NoError(t, combat.Envenom(nil, anna.Mobile, combat.PoisonLesser))
	s.Advance(10 * time.Second)
	s.Restart()
	anna = join(s, "Anna")
	require.Equal(t, combat.PoisonRegular, combat.PoisonOf(anna.Mobile))
	anna.See(func(p *client.Picture) { require.NotZero(t, p.Self().Flags&packet.MobilePoisoned) })
	s.Advance(20 * time.Second)
	require.Equal(t, 100-1-10*5, anna.Mobile.Vital(uo.Hits))
	require.Equal(t, "The poison has worn off.", anna.Journal())
	s.Advance(22 * time.Second)
	require.Equal(t, 51, anna.Mobile.Vital(uo.Hits))
}

func TestAttackingTheInnocentIsACrimeAndDefenceIsNot(t *testing.T) {
	s, anna := fight(t)
	bruno, carl := join(s, "Bruno"), join(s, "Carl")
	dog := s.NewMobile("dummy", anna.Near(5, 0))
	require.NoError(t, followers.SetMaster(dog, anna.Mobile))
	require.Equal(t, uo.Innocent, colour(carl, dog))
	hurt(t, dog, anna.Mobile, 1)
	require.False(t, combat.IsCriminal(anna.Mobile), "it is her own")

	hurt(t, bruno.Mobile, dog, 1)
	hurt(t, anna.Mobile, bruno.Mobile, 1)
	require.Equal(t, []uo.Notoriety{uo.Criminal, uo.Criminal, uo.Innocent}, []uo.Notoriety{colour(carl, anna.Mobile), colour(carl, dog), colour(carl, bruno.Mobile)})
	require.Equal(t, "A dummy is attacking you!", bruno.Journal())
	hurt(t, anna.Mobile, carl.Mobile, 1)
	require.Equal(t, []uo.Notoriety{uo.Attackable, uo.Innocent}, []uo.Notoriety{colour(anna, carl.Mobile), colour(bruno, carl.Mobile)})
	require.NoError(t, combat.Help(bruno.Mobile, anna.Mobile))
	require.True(t, combat.IsCriminal(bruno.Mobile))

	for i, p := range []*shardtest.Player{anna, bruno, carl} {
		p.Send(&packet.WarMode{})
		p.Teleport(p.Near(0, 3*i))
	}
	anna.Quit()
	require.True(t, anna.Mobile.InWorld(), "not even the inn lets her go at once")
	anna = join(s, "Anna")
	s.Advance(3 * time.Minute)
	require.Equal(t, []uo.Notoriety{uo.Innocent, uo.Innocent}, []uo.Notoriety{colour(anna, carl.Mobile), colour(carl, dog)})
}

func TestPlayersCannotHarmOrRobEachOtherOnTrammel(t *testing.T) {
	s, anna := fight(t)
	bruno, there := join(s, "Bruno"), world.Ground(s.World().Map("Trammel"), anna.Mobile.Position())
	anna.Teleport(there)
	bruno.Teleport(there)
	attack(anna, bruno.Mobile)
	require.Equal(t, "Players cannot harm each other here.", anna.Journal())
	gold := bruno.Give(goods.GoldKind, 5)
	combat.Kill(bruno.Mobile)
	anna.Drop(gold, anna.Mobile)
	require.True(t, gold.Within(corpseAt(there)))
}

func TestFiveReportsMakeAMurderer(t *testing.T) {
	s, anna := fight(t)
	for i := range 6 {
		victim := join(s, "Victim "+string(rune('A'+i)))
		hurt(t, victim.Mobile, anna.Mobile, 500)
		require.Contains(t, victim.Gump().Text(), "Will you report Anna as your murderer?")
		victim.Press([]string{"No", "Yes"}[min(i, 1)])
		victim.Quit()
	}
	s.Restart()
	anna = join(s, "Anna")
	s.Advance(time.Hour)
	bruno := join(s, "Bruno")
	require.Equal(t, uo.Murderer, colour(bruno, anna.Mobile))
	hurt(t, anna.Mobile, bruno.Mobile, 500)
	require.Empty(t, anna.Gumps(), "she was fair game")
	require.False(t, combat.IsCriminal(bruno.Mobile))
}

func TestAPlayerDiesIsAGhostAndReturns(t *testing.T) {
	s, anna := fight(t)
	bruno, m, place := join(s, "Bruno"), anna.Mobile, anna.Near(0, 0)
	robe, gold, held, kept := goods.Wear(m, "clothing.robe"), anna.Give(goods.GoldKind, 9), anna.Give("tool.saw", 1), goods.Wear(m, "weapon.dagger")
	require.NoError(t, goods.SetLootType(kept, goods.Newbied))
	effects.Lay(m, effects.Effect{Source: "test", Duration: time.Hour, Bonus: effects.Bonus{Str: 10}})
	anna.Send(&packet.Lift{Serial: held.Serial(), Amount: 1})
	hurt(t, m, nil, 500)
	corpse := corpseAt(place)
	require.ElementsMatch(t, []*world.Item{robe, gold, held}, slices.Collect(corpse.Contents()))
	require.True(t, kept.Within(m.Backpack()))
	require.Equal(t, 50, m.Stat(uo.Str))
	bruno.See(func(p *client.Picture) {
		shown, _ := p.Item(corpse.Serial())
		require.Equal(t, 0x190, shown.Amount, "which is its body")
		_, dressed := p.Worn(corpse.Serial(), uo.LayerRobe)
		_, ghostShown := p.Mobile(m.Serial())
		require.True(t, dressed && !ghostShown)
	})

	s.Restart()
	anna, bruno = join(s, "Anna"), join(s, "Bruno")
	m, corpse = anna.Mobile, s.Item(corpse)
	anna.Drop(gold, m)
	anna.Use(corpse)
	attack(anna, bruno.Mobile)
	require.Regexp(t, `^(You are dead, and cannot do that.\s*){3}$`, anna.Journal())
	anna.Say("help me")
	require.Regexp(t, `^[oO]{4} [oO]{2}$`, bruno.Journal(), "in war mode the living see her")
	require.Error(t, combat.Hurt(combat.Wound{Victim: m, Amount: 1}))
	s.Advance(time.Minute)
	require.Zero(t, m.Vital(uo.Hits))

	combat.OfferResurrection(m, bruno.Mobile, 2)
	anna.Press("Yes")
	require.Equal(t, []int{0x190, 10}, []int{int(m.Body()), m.Vital(uo.Hits)})
	require.Equal(t, "death robe", m.Worn(uo.LayerRobe).Name())
	anna.Drop(s.Item(gold), m)
	require.False(t, combat.IsCriminal(m))
	bruno.Drop(s.Item(held), bruno.Mobile)
	require.True(t, combat.IsCriminal(bruno.Mobile))

	s.Stop()
	s.Advance(time.Hour)
	s.Start()
	s.Advance(359 * time.Second)
	require.NotNil(t, s.Item(corpse))
	s.Advance(2 * time.Second)
	require.Nil(t, s.Item(robe))
}

func TestEveryBeastAttacksWithTheSameAction(t *testing.T) {
	s, anna := fight(t)
	for _, body := range []uo.Body{0x01, 0x34, 0xD3, 0xD7, 0x317} { // monsters and animals are not in ranges of their own
		anna.Mobile.SetBody(body)
		shardtest.Received[*packet.Animate](anna)
		attack(anna, s.NewMobile("dummy", anna.Near(1, 0)))
		s.Advance(10 * time.Second)
		shown := shardtest.Received[*packet.Animate](anna)
		require.NotEmpty(t, shown)
		for _, p := range shown {
			require.EqualValues(t, 5, p.Action, "body %#x", body)
		}
	}
}

func TestACorpseKeepsItsHairAndBeard(t *testing.T) {
	s, anna := fight(t)
	hair, beard := world.Hair{Graphic: 0x203B, Hue: 1102}, world.Hair{Graphic: 0x203E, Hue: 1110}
	anna.Mobile.SetHair(hair)
	anna.Mobile.SetBeard(beard)
	combat.Kill(anna.Mobile)
	corpse := corpseAt(anna.Mobile.Feet()).Serial()
	sees := func(who *shardtest.Player, heads ...uo.Serial) {
		who.See(func(p *client.Picture) {
			for _, head := range heads {
				for layer, want := range map[uo.Layer]world.Hair{uo.LayerHair: hair, uo.LayerBeard: beard} {
					worn, _ := p.Worn(head, layer)
					require.Equal(t, want, world.Hair{Graphic: worn.Graphic, Hue: worn.Hue})
				}
			}
		})
	}
	sees(anna, corpse, anna.Mobile.Serial())
	s.Restart()
	bruno := join(s, "Bruno")
	sees(bruno, corpse)
	bruno.Use(s.World().Item(corpse))
	sees(bruno, corpse)
}

func TestACreaturesCorpseBelongsToItsVictorsForAWhile(t *testing.T) {
	s, anna := fight(t)
	bruno, carl, place := join(s, "Bruno"), join(s, "Carl"), anna.Near(1, 0)
	var loot []*world.Item
	world.On(s.World(), func(e *combat.Died) {
		require.Equal(t, []*world.Mobile{anna.Mobile, bruno.Mobile}, e.Victors)
		for range 3 {
			loot = append(loot, s.NewItem("tool.saw", 1, world.Inside(e.Corpse)))
		}
	})
	s.Advance(time.Hour)
	timers, snake := s.World().Counts().Timers, s.NewMobile("snake", place)
	hurt(t, snake, bruno.Mobile, 8)
	hurt(t, snake, anna.Mobile, 30)
	hurt(t, snake, carl.Mobile, 999)
	require.True(t, snake.Deleted())
	require.Equal(t, "snake", combat.KindOfCorpse(corpseAt(place)).ID)
	bruno.Drop(loot[0], bruno.Mobile)
	carl.Drop(loot[1], carl.Mobile)
	require.Equal(t, []bool{false, true}, []bool{combat.IsCriminal(bruno.Mobile), combat.IsCriminal(carl.Mobile)})
	s.Advance(121 * time.Second)
	carl.Drop(loot[2], carl.Mobile)
	require.False(t, combat.IsCriminal(carl.Mobile))
	s.Advance(time.Hour)
	require.Equal(t, timers, s.World().Counts().Timers, "a fight leaves nothing behind")
}
