package bards_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/bards"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/crafting"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/murders"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A stage has Anna, a grandmaster of music who is hard to kill, and the lute that she last played.
type stage struct {
	*shardtest.Shard
	t    *testing.T
	anna *shardtest.Player
	me   *world.Mobile
	lute *world.Item
}

func newStage(t *testing.T, set ...string) *stage {
	t.Parallel()
	s := shardtest.Options{Content: "testdata/content", Set: append([]string{"skills.gain_rate=0"}, set...)}.New(t, standard.Plugin())
	g := &stage{Shard: s, t: t, anna: s.Join("Anna")}
	g.me = g.anna.Mobile
	g.anna.Teleport(world.Ground(s.World().Map("Felucca"), g.me.Position()))
	for _, skill := range []uo.Skill{uo.Musicianship, uo.Peacemaking, uo.Provocation, uo.Discordance} {
		g.me.SetSkill(skill, 1000)
	}
	g.me.SetMaxVital(uo.Hits, 60000)
	g.me.SetVital(uo.Hits, 60000)
	g.lute = g.anna.Give("instrument.lute", 1)
	g.anna.Use(g.lute)
	return g
}

// sing uses a skill on some targets, without the wait for the last skill, and returns what Anna is told.
func (g *stage) sing(skill uo.Skill, targets ...world.Object) string {
	skills.Occupy(g.me, 0)
	g.anna.Journal()
	g.anna.Send(&packet.UseSkill{Skill: skill})
	for _, o := range targets {
		if g.anna.Targeting() {
			g.anna.Target(o)
		}
	}
	return g.anna.Journal()
}

func (g *stage) put(kind string, dx, dy int) *world.Mobile {
	return g.NewMobile(kind, g.anna.Near(dx, dy))
}

func (g *stage) bruno(dx, dy int) *shardtest.Player {
	p := g.Join("Bruno")
	p.Teleport(g.anna.Near(dx, dy))
	return p
}

func (g *stage) petOf(master *world.Mobile) *world.Mobile {
	pet := g.put("animal.dog", 0, 2)
	require.NoError(g.t, followers.SetMaster(pet, master))
	return pet
}

func TestEachInstrumentHasItsSounds(t *testing.T) {
	g := newStage(t)
	for kind, well := range map[string]uo.Sound{"drum": 0x38, "harp": 0x43, "lap_harp": 0x45, "lute": 0x4C, "tambourine": 0x52} {
		it := g.NewItem("instrument."+kind, 1, g.anna.Near(1, 0))
		for tenths, want := range map[int]uo.Sound{1000: well, 0: well + 1} {
			g.me.SetSkill(uo.Musicianship, tenths)
			g.Advance(6 * time.Second)
			shardtest.Received[*packet.PlaySound](g.anna)
			g.anna.Use(it)
			require.Equal(t, want, shardtest.Received[*packet.PlaySound](g.anna)[0].Sound, kind)
		}
	}
	g.anna.Use(g.lute)
	require.Contains(t, g.anna.Journal(), "You are still playing.")
}

func TestEachSkillIsLearntByItsUse(t *testing.T) {
	g := newStage(t, "skills.gain_rate=1000", "skills.total_cap=6000")
	g.me.SetSkill(uo.Musicianship, 500)
	g.Advance(6 * time.Second)
	g.anna.Use(g.lute)
	require.Equal(t, 501, g.me.Skill(uo.Musicianship).Value)
	g.me.SetSkill(uo.Musicianship, 1000)
	for _, skill := range []uo.Skill{uo.Peacemaking, uo.Discordance, uo.Provocation} {
		g.me.SetSkill(skill, 500)
		g.sing(skill, g.put("test.brute", 3, 0), g.put("test.brute", 3, 1))
		require.Equal(t, 501, g.me.Skill(skill).Value, skill)
	}
}

func TestTheLastInstrumentIsRememberedAndWearsOut(t *testing.T) {
	g := newStage(t)
	for range 399 {
		g.sing(uo.Peacemaking, g.me)
	}
	require.False(t, g.lute.Deleted())
	require.Contains(t, g.sing(uo.Peacemaking, g.me), "You have worn out your lute.")

	drum := g.anna.Give("instrument.drum", 1)
	require.Equal(t, "What instrument shall you play?\nThat is not a musical instrument.", g.sing(uo.Peacemaking, g.me))
	require.Contains(t, g.sing(uo.Peacemaking, drum), "Whom do you wish to calm?")
	g.anna.DropAt(drum, g.anna.Near(1, 0).Point())
	g.anna.Target(g.me)
	require.Equal(t, "The drum must be in your backpack.", g.anna.Journal())
}

func TestDifficultyFollowsFromStatsSkillsAndPowers(t *testing.T) {
	g := newStage(t)
	for kind, want := range map[string]float64{"test.brute": 60, "test.giant": 100, "test.wyrm": 137} {
		require.InDelta(t, want, bards.RulesOf(g.World()).Difficulty(g.put(kind, 5, 0)), 0.01, kind)
	}
}

// succeeds counts the successes in 60 songs at new creatures of difficulty 60.
func (g *stage) succeeds(skill uo.Skill, points int, success string) (n int) {
	g.me.SetSkill(skill, 10*points)
	for range 60 {
		a, b := g.put("test.brute", 3, 0), g.put("test.brute", 3, 1)
		if strings.Contains(g.sing(skill, a, b), success) {
			n++
		}
		a.Delete()
		b.Delete()
	}
	return n
}

func TestASongsChanceRisesOverFiftyPoints(t *testing.T) {
	for _, c := range []struct {
		skill   uo.Skill
		least   int
		success string
	}{{uo.Peacemaking, 25, "calming your"}, {uo.Discordance, 25, "suppressing"}, {uo.Provocation, 30, "start a fight"}} {
		t.Run(c.skill.String(), func(t *testing.T) {
			g := newStage(t)
			require.Zero(t, g.succeeds(c.skill, c.least, c.success))
			require.InDelta(t, 30, g.succeeds(c.skill, c.least+25, c.success), 12)
			require.Equal(t, 60, g.succeeds(c.skill, c.least+50, c.success))
			g.me.SetSkill(uo.Musicianship, 0)
			require.Equal(t, 60, g.succeeds(c.skill, 100, "You play poorly"))
		})
	}
}

func TestAnExceptionalInstrumentIsWorthFivePoints(t *testing.T) {
	g := newStage(t)
	crafting.RulesOf(g.World()).Exceptional = func(crafting.Work) float64 { return 1 }
	var drum *world.Item
	world.On(g.World(), func(e *crafting.Crafted) { drum = e.Item })
	g.me.SetSkill(uo.Carpentry, 1000)
	g.anna.Give("supply.board", 20)
	g.anna.Give("supply.cloth", 10)
	g.anna.Use(g.anna.Give("tool.saw", 1))
	g.anna.Press("Instruments")
	g.anna.Press("drum")
	g.Advance(6 * time.Second)
	require.Less(t, g.succeeds(uo.Discordance, 70, "suppressing"), 60)
	g.anna.Use(drum)
	require.Equal(t, 60, g.succeeds(uo.Discordance, 70, "suppressing"))
}

func TestASongCarriesFartherWithSkillAndIsFollowedByARest(t *testing.T) {
	g := newStage(t)
	require.Contains(t, g.sing(uo.Discordance, g.put("test.brute", 15, 0)), "too far")
	require.Contains(t, g.sing(uo.Discordance, g.put("test.brute", 14, 0)), "suppressing")
	g.Advance(11 * time.Second)
	require.Error(t, skills.Use(g.me, uo.Peacemaking))
	g.Advance(time.Second)
	require.NoError(t, skills.Use(g.me, uo.Peacemaking))
}

func TestACalmLastsItsTimeAcrossARestart(t *testing.T) {
	g := newStage(t)
	brute := g.put("test.brute", 1, 0)
	g.Advance(3 * time.Second)
	require.Equal(t, g.me, combat.Opponent(brute))
	require.Contains(t, g.sing(uo.Peacemaking, brute), "calming your target")
	require.Nil(t, combat.Opponent(g.me), "or her next blow would end the calm")
	require.Contains(t, g.sing(uo.Peacemaking, brute), "already being calmed")
	require.Contains(t, g.sing(uo.Discordance, brute), "suppressing")

	g.Restart()
	anna, brute := g.Join("Anna"), g.Mobile(brute)
	g.Advance(66 * time.Second) // 100 less two thirds of 50
	require.Nil(t, combat.Opponent(brute))
	anna.Teleport(brute.Feet())
	g.Advance(3 * time.Second)
	require.Equal(t, anna.Mobile, combat.Opponent(brute))
}

func TestAnAttackEndsACalm(t *testing.T) {
	g := newStage(t)
	brute := g.put("test.brute", 1, 0)
	g.sing(uo.Peacemaking, brute)
	g.anna.Send(&packet.Attack{Target: brute.Serial()})
	g.Advance(20 * time.Second)
	require.Less(t, g.me.Vital(uo.Hits), 60000)
}

func TestPeaceForAllStopsTheFightsInReachAndIsNoCrime(t *testing.T) {
	g := newStage(t)
	g.me.SetSkill(uo.Peacemaking, 1200)
	require.Contains(t, g.sing(uo.Peacemaking, g.me), "nothing in range")
	bruno := g.bruno(2, 0)
	near, deaf, far := g.put("test.brute", 3, 0), g.put("test.deaf", 3, 1), g.put("test.brute", 17, 0)
	for _, m := range []*world.Mobile{near, deaf, far} {
		require.NoError(t, combat.Attack(m, bruno.Mobile))
	}
	require.Contains(t, g.sing(uo.Peacemaking, g.me), "stopping the battle")
	require.Contains(t, bruno.Journal(), "You hear lovely music")
	require.Equal(t, []bool{false, false, true, true}, []bool{combat.Opponent(bruno.Mobile) != nil, near.WarMode(), deaf.WarMode(), far.WarMode()})
	require.False(t, combat.IsCriminal(g.me))
	deaf.Delete()
	g.Advance(2900 * time.Millisecond)
	require.False(t, near.WarMode())
	g.Advance(2 * time.Second)
	require.True(t, near.WarMode())
}

func TestPeaceInACrowdReachesTheNearestHundred(t *testing.T) {
	g := newStage(t)
	g.me.SetSkill(uo.Peacemaking, 1200)
	var crowd []*world.Mobile
	for i := range 110 {
		crowd = append(crowd, g.put("test.brute", 2+i/100, 0))
		require.NoError(t, combat.Attack(crowd[i], g.me))
	}
	g.sing(uo.Peacemaking, g.me)
	for i, m := range crowd {
		require.Equal(t, i >= 100, m.WarMode(), i)
	}
}

// ServUO#1988: with 100 points, Discordance took 24% of a creature's skills and not 20%.
func TestDiscordTakesAFifthOfItsSkillInPercent(t *testing.T) {
	g := newStage(t)
	for points, want := range map[int][]int{100: {80, 40, 40, 80, 64}, 75: {85, 43, 43, 85, 68}} {
		g.me.SetSkill(uo.Discordance, 10*points)
		m := g.put("test.brute", 3, 0)
		g.sing(uo.Discordance, m)
		require.Contains(t, g.sing(uo.Discordance, m), "already in discord")
		require.Equal(t, want, []int{m.Stat(uo.Str), m.Stat(uo.Dex), m.Stat(uo.Int), int(skills.Value(m, uo.Wrestling)), int(skills.Value(m, uo.Tactics))})
	}
}

func TestDiscordOutlastsItsBardByFifteenSeconds(t *testing.T) {
	for name, leave := range map[string]func(*stage){
		"hides":   func(g *stage) { g.me.SetHidden(true) },
		"dies":    func(g *stage) { combat.Kill(g.me) },
		"goes":    func(g *stage) { g.anna.Teleport(g.anna.Near(-12, 0)) },
		"is gone": func(g *stage) { g.me.Delete() },
	} {
		t.Run(name, func(t *testing.T) {
			g := newStage(t)
			m := g.put("test.brute", 3, 0)
			m.SetFrozen(true)
			g.sing(uo.Discordance, m)
			g.Advance(10 * time.Minute)
			leave(g)
			g.Advance(14 * time.Second)
			require.Equal(t, 80, m.Stat(uo.Str))
			g.Advance(time.Second)
			require.Equal(t, 100, m.Stat(uo.Str))
		})
	}
}

func TestARestartEndsADiscord(t *testing.T) {
	g := newStage(t)
	m := g.put("test.brute", 3, 0)
	g.sing(uo.Discordance, m)
	g.Crash()
	g.Start()
	require.Equal(t, 100, g.Mobile(m).Stat(uo.Str))
}

// ServUO#2276: mounting a horse ended its discord, so players trained on one horse without a pause.
func TestRidingDoesNotEndADiscord(t *testing.T) {
	g := newStage(t)
	horse := g.put("animal.horse", 1, 0)
	require.NoError(t, followers.SetMaster(horse, g.me))
	require.Contains(t, g.sing(uo.Discordance, horse), "suppressing")
	g.anna.Use(horse)
	require.NotNil(t, g.me.Worn(uo.LayerMount))
	g.Advance(3 * time.Second)
	g.anna.Use(g.me)
	require.Contains(t, g.sing(uo.Discordance, horse), "already in discord")
}

// ServUO#3562: every provocation was refused as a forbidden attack, on both facets.
func TestProvokedMonstersFightToTheDeathForTheBardsGain(t *testing.T) {
	for _, facet := range []string{"Felucca", "Trammel"} {
		t.Run(facet, func(t *testing.T) {
			g := newStage(t)
			g.anna.Teleport(world.Ground(g.World().Map(facet), g.me.Position()))
			creatures.RulesOf(g.World()).Flees = func(*world.Mobile) bool { return false }
			var deaths []combat.Died
			world.On(g.World(), func(e *combat.Died) { deaths = append(deaths, *e) })
			a, b := g.put("test.brute", 1, 0), g.put("test.brute", 6, 0)
			require.Contains(t, g.sing(uo.Provocation, a, b), "you start a fight")
			for i := 0; len(deaths) == 0 && i < 1000; i++ {
				require.Equal(t, 60000, g.me.Vital(uo.Hits))
				g.Advance(200 * time.Millisecond)
			}
			require.Len(t, deaths, 1)
			require.Contains(t, deaths[0].Victors, g.me)
			require.Equal(t, deaths[0].Shares[0].Damage, deaths[0].Shares[1].Damage)
			require.False(t, combat.IsCriminal(g.me))
			require.NotEqual(t, law.Lawful, law.Taking(g.Join("Bruno").Mobile, deaths[0].Corpse))
		})
	}
}

func TestAProvocationEndsAfterThirtySecondsIfTheBardHasGone(t *testing.T) {
	g := newStage(t)
	g.me.SetSkill(uo.Provocation, 1200)
	a, b := g.put("test.giant", 1, 0), g.put("test.giant", 2, 0)
	require.Contains(t, g.sing(uo.Provocation, a, b), "you start a fight")
	g.anna.Teleport(g.anna.Near(-20, 0))
	g.Advance(29 * time.Second)
	require.Equal(t, b, combat.Opponent(a))
	g.Advance(10 * time.Second)
	require.Nil(t, combat.Opponent(a))
	require.Nil(t, combat.Opponent(b))
}

func TestPeaceEndsAProvocation(t *testing.T) {
	g := newStage(t)
	g.me.SetSkill(uo.Peacemaking, 1200)
	a, b := g.put("test.brute", 1, 0), g.put("test.brute", 2, 0)
	g.sing(uo.Provocation, a, b)
	g.sing(uo.Peacemaking, g.me)
	g.Advance(6 * time.Second)
	require.Equal(t, []*world.Mobile{g.me, g.me}, []*world.Mobile{combat.Opponent(a), combat.Opponent(b)})
}

func TestWhatNoSongMoves(t *testing.T) {
	g := newStage(t)
	bruno := g.bruno(0, 1).Mobile
	brute, deaf, lamb, pet := g.put("test.brute", 3, 0), g.put("test.deaf", 3, 1), g.put("test.lamb", 3, 2), g.petOf(bruno)
	guard, baker, far := g.put("townsfolk.guard", 2, 0), g.put("townsfolk.baker", 2, 1), g.put("test.brute", -12, 0)
	const no = "You can't incite that!"
	for i, c := range []struct {
		skill   uo.Skill
		targets []world.Object
		want    string
	}{
		{uo.Provocation, []world.Object{pet}, "too loyal"},
		{uo.Provocation, []world.Object{bruno}, no},
		{uo.Provocation, []world.Object{lamb}, no},
		{uo.Provocation, []world.Object{guard}, no},
		{uo.Provocation, []world.Object{g.lute}, no},
		{uo.Provocation, []world.Object{deaf}, "no chance"},
		{uo.Provocation, []world.Object{brute, deaf}, "no chance"},
		{uo.Provocation, []world.Object{brute, guard}, no},
		{uo.Provocation, []world.Object{brute, baker}, no},
		{uo.Provocation, []world.Object{brute, g.me}, no},
		{uo.Provocation, []world.Object{brute, g.lute}, no},
		{uo.Provocation, []world.Object{brute, brute}, "themselves"},
		{uo.Provocation, []world.Object{brute, far}, "too far away from each other"},
		{uo.Peacemaking, []world.Object{deaf}, "no chance"},
		{uo.Peacemaking, []world.Object{guard}, "cannot calm"},
		{uo.Peacemaking, []world.Object{g.lute}, "cannot calm"},
		{uo.Discordance, []world.Object{deaf}, "no effect"},
		{uo.Discordance, []world.Object{bruno}, "no effect"},
		{uo.Discordance, []world.Object{baker}, "no effect"},
	} {
		require.Contains(t, g.sing(c.skill, c.targets...), c.want, i)
	}
	require.False(t, combat.IsCriminal(g.me))
}

func TestACreatureThatIsTamedOrGoneBetweenTheCursorsIsNotProvoked(t *testing.T) {
	g := newStage(t)
	a, b := g.put("animal.dog", 1, 0), g.put("test.brute", 2, 0)
	g.sing(uo.Provocation, a)
	require.NoError(t, followers.SetMaster(a, g.me))
	g.anna.Target(b)
	require.Contains(t, g.anna.Journal(), "too loyal")
	g.sing(uo.Provocation, b)
	b.Delete()
	g.anna.Target(a)
	require.NotContains(t, g.anna.Journal(), "music")
}

func TestASongAtAnInnocentIsJudgedAsAnAttack(t *testing.T) {
	songs := map[string]func(*stage, *world.Mobile) string{
		"provoke on a player": func(g *stage, m *world.Mobile) string { return g.sing(uo.Provocation, g.put("test.brute", 3, 0), m) },
		"provoke on a pet": func(g *stage, m *world.Mobile) string {
			return g.sing(uo.Provocation, g.put("test.brute", 3, 0), g.petOf(m))
		},
		"calm a player": func(g *stage, m *world.Mobile) string { return g.sing(uo.Peacemaking, m) },
		"calm a pet":    func(g *stage, m *world.Mobile) string { return g.sing(uo.Peacemaking, g.petOf(m)) },
		"discord a pet": func(g *stage, m *world.Mobile) string { return g.sing(uo.Discordance, g.petOf(m)) },
	}
	for name, sing := range songs {
		for facet, allowed := range map[string]bool{"Felucca": true, "Trammel": false} {
			t.Run(name+" in "+facet, func(t *testing.T) {
				g := newStage(t)
				g.anna.Teleport(world.Ground(g.World().Map(facet), g.me.Position()))
				told := sing(g, g.bruno(0, 1).Mobile)
				require.Equal(t, allowed, combat.IsCriminal(g.me), told)
				require.Equal(t, allowed, strings.Contains(told, "succeeds") || strings.Contains(told, "your target's") || strings.Contains(told, "calming"), told)
			})
		}
	}
}

func TestTheBardAnswersForAKillingLongAfterTheSong(t *testing.T) {
	g := newStage(t)
	bruno, brute := g.bruno(4, 0), g.put("test.brute", 5, 0)
	require.Contains(t, g.sing(uo.Provocation, brute, bruno.Mobile), "you start a fight")
	for range 100 {
		bruno.Mobile.SetVital(uo.Hits, 1000)
		g.Advance(2 * time.Second)
	}
	require.True(t, combat.IsCriminal(g.me))
	bruno.Mobile.SetVital(uo.Hits, 1)
	g.Advance(30 * time.Second)
	require.True(t, bruno.Mobile.Dead())
	bruno.Press("Yes")
	require.Equal(t, 1, murders.Of(g.me).Long)
}
