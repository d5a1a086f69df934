package standard_test

import (
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/magic"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/murders"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func harden(players ...*shardtest.Player) {
	for _, p := range players {
		p.Mobile.SetMaxVital(uo.Hits, 20000)
		p.Mobile.SetVital(uo.Hits, 20000)
	}
}

// lay gives the ten tiles around Anna a law.
func (g *stage) lay(l law.Local) {
	at := g.me.Position()
	_, err := g.me.Map().AddRegion(world.RegionSpec{
		Areas: []world.Area{{Rectangle: image.Rect(at.X-10, at.Y-10, at.X+11, at.Y+11)}}, Hooks: []world.Hook{l.Hook()},
	})
	require.NoError(g.t, err)
}

func (g *stage) hurt(by, victim *world.Mobile, amount int) {
	require.NoError(g.t, combat.Hurt(combat.Wound{By: by, Victim: victim, Amount: amount}))
}

func TestAWarIsNoCrimeAndKeepsItsColours(t *testing.T) {
	t.Parallel()
	g := newStage(t)
	bruno := g.bruno.Mobile
	world.On(g.World(), func(e *law.Relation) { e.Notoriety = uo.Enemy })
	g.hurt(g.me, bruno, 1)
	combat.Disengage(bruno)
	g.Advance(5 * time.Minute)
	require.Equal(t, []uo.Notoriety{uo.Enemy, uo.Enemy}, []uo.Notoriety{g.me.NotorietyTo(bruno), bruno.NotorietyTo(g.me)})

	var corpse *world.Item
	world.On(g.World(), func(e *combat.Died) { corpse = e.Corpse })
	apple := g.bruno.Give("food.apple", 1)
	g.hurt(g.me, bruno, 1000)
	g.anna.Use(corpse)
	g.anna.Drop(apple, g.me.Backpack())
	require.True(t, apple.Within(g.me.Backpack()))
	require.False(t, combat.IsCriminal(g.me))
	require.Empty(t, g.bruno.Gumps(), "he is not asked to report a murder")
}

func TestWhoIsReportedForMurder(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		attack   func(*stage)
		reported bool
	}{
		"an attacker":    {func(g *stage) { g.hurt(g.me, g.bruno.Mobile, 1) }, true},
		"a pet's master": {func(g *stage) { g.hurt(g.pet("animal.dog"), g.bruno.Mobile, 1) }, true},
		"an attacker before a restart": {func(g *stage) {
			g.hurt(g.me, g.bruno.Mobile, 1)
			g.Restart()
			g.bruno = g.Join("Bruno")
		}, true},
		"one who strikes back": {func(g *stage) {
			g.hurt(g.bruno.Mobile, g.me, 1)
			g.hurt(g.me, g.bruno.Mobile, 1)
		}, false},
		"staff": {func(g *stage) {
			g.hurt(g.JoinAs(shardtest.Login{Name: "Gwen", Access: world.AccessGameMaster}).Mobile, g.bruno.Mobile, 1)
		}, false},
		"a fighter in an arena": {func(g *stage) {
			g.lay(law.Local{Fights: law.Lawful})
			g.hurt(g.me, g.bruno.Mobile, 1)
		}, false},
		"one whose foe was a criminal when it began": {func(g *stage) {
			harden(g.anna, g.bruno)
			combat.Incriminate(g.bruno.Mobile)
			g.Advance(110 * time.Second)
			require.NoError(g.t, combat.Attack(g.me, g.bruno.Mobile))
			g.Advance(time.Minute)
			require.False(g.t, combat.IsCriminal(g.me) || combat.IsCriminal(g.bruno.Mobile))
		}, false},
	} {
		t.Run(name, func(t *testing.T) {
			g := newStage(t)
			c.attack(g)
			combat.Kill(g.bruno.Mobile)
			require.Equal(t, c.reported, len(g.bruno.Gumps()) > 0)
		})
	}
}

func TestAnArenaAllowsFightsAndForbidsHouses(t *testing.T) {
	t.Parallel()
	g := newStage(t)
	g.anna.Teleport(world.Ground(g.World().Map("Trammel"), uo.Point{X: 1000, Y: 1000}))
	g.bruno.Teleport(g.anna.Near(1, 0))
	require.Error(t, combat.Attack(g.me, g.bruno.Mobile))
	g.lay(law.Local{Fights: law.Lawful, Housing: law.Off})
	require.NoError(t, combat.Attack(g.me, g.bruno.Mobile))
	require.False(t, combat.IsCriminal(g.me))
	g.anna.Use(g.anna.Give("deed.small_stone_house", 1))
	g.targetGround(0, 12)()
	require.Contains(t, g.anna.Journal(), "No house may be built here.")
}

func TestHelpingIsJudgedLikeHarming(t *testing.T) {
	t.Parallel()
	g := newStage(t)
	bull := g.still("animal.bull")
	g.hurt(g.bruno.Mobile, bull, 10)
	g.me.SetHidden(true)
	require.NoError(t, combat.Help(g.me, bull))
	require.True(t, combat.IsCriminal(g.me), "she has healed what an innocent is fighting")
	require.False(t, g.me.Hidden())
}

func TestAFieldKeepsItsCastersStanding(t *testing.T) {
	t.Parallel()
	for _, murderer := range []bool{false, true} {
		g := newStage(t)
		if murderer {
			murders.Set(g.me, murders.Counts{Long: 5})
		}
		spot := g.anna.Near(5, 0)
		require.NoError(t, magic.Cast(g.me, "fire_field", g.NewItem("gem.amber", 1, spot)))
		g.Advance(2 * time.Second)
		g.anna.Quit()
		g.me.Delete()
		g.Restart()
		bruno := g.Join("Bruno")
		bruno.Teleport(world.Ground(bruno.Mobile.Map(), spot.Point()))
		require.Equal(t, murderer, bruno.Mobile.Vital(uo.Hits) < bruno.Mobile.MaxVital(uo.Hits), "whether it burns an innocent")
	}
}

func TestGuardsLeaveNoLootAndComeForAPet(t *testing.T) {
	t.Parallel()
	g := newStage(t)
	g.lay(law.Local{Guards: law.On})
	orc, items := g.still("monster.orc"), g.World().Counts().Items
	g.anna.Say("guards")
	g.Advance(10 * time.Second)
	require.True(t, orc.Deleted())
	require.Equal(t, items, g.World().Counts().Items)

	g.still(money.BankerKind)
	dog := g.pet("animal.dog")
	g.anna.Teleport(g.anna.Near(-11, 0))
	g.anna.Say("all kill")
	g.anna.Target(g.bruno.Mobile)
	g.Advance(5 * time.Second)
	require.True(t, dog.Deleted(), "its master is outside the town")
	require.True(t, combat.IsCriminal(g.me))
}

func TestOneWhoHidesDoesNotStrikeBack(t *testing.T) {
	t.Parallel()
	g := newStage(t)
	bruno := g.bruno.Mobile
	g.bruno.Teleport(g.anna.Near(15, 0))
	require.NoError(t, combat.Attack(bruno, g.me))
	g.anna.Send(&packet.UseSkill{Skill: uo.Hiding})
	g.bruno.Teleport(g.anna.Near(1, 0))
	g.Advance(10 * time.Second)
	require.True(t, g.me.Hidden())
	require.Empty(t, shardtest.Received[*packet.Swing](g.anna))
}

func TestAWoundSaysItsSourceAndADeathEachShare(t *testing.T) {
	t.Parallel()
	g := newStage(t)
	var wounds []combat.Wound
	world.On(g.World(), func(e *combat.Harmed) {
		if e.Amount > 0 {
			e.Victim, e.By, e.Blame, e.Amount = nil, nil, law.Blame{}, 0
			wounds = append(wounds, e.Wound)
		}
	})
	ogre := g.still("monster.ogre")
	ogre.SetMaxVital(uo.Hits, 5000)
	ogre.SetVital(uo.Hits, 5000)
	dagger := goods.Wear(g.me, "weapon.dagger")
	require.NoError(t, combat.Attack(g.me, ogre))
	require.NoError(t, combat.Envenom(g.me, ogre, combat.PoisonGreater))
	g.Advance(20 * time.Second)
	require.NoError(t, magic.Cast(g.me, "fireball", ogre))
	g.Advance(2 * time.Second)
	require.Contains(t, wounds, combat.Wound{Cause: combat.ByMelee, Weapon: dagger})
	require.Contains(t, wounds, combat.Wound{Cause: combat.ByPoison, Poison: combat.PoisonGreater, Element: uo.Poison})
	require.Contains(t, wounds, combat.Wound{Cause: combat.BySpell, Spell: "fireball", Element: uo.Fire})

	g = newStage(t)
	troll := g.still("monster.troll")
	g.hurt(g.me, troll, 30)
	g.hurt(g.pet("animal.dog"), troll, 20)
	g.hurt(g.bruno.Mobile, troll, 10)
	g.Restart()
	var died combat.Died
	world.On(g.World(), func(e *combat.Died) { died = *e })
	combat.Kill(g.Mobile(troll))
	require.Equal(t, []combat.Share{{By: g.Mobile(g.me), Damage: 50}, {By: g.Mobile(g.bruno.Mobile), Damage: 10}}, died.Shares)
	require.Equal(t, []*world.Mobile{g.Mobile(g.me)}, died.Victors)
}

func TestASpellThatStrikesLaterDoesNotReveal(t *testing.T) {
	t.Parallel()
	g := newStage(t)
	troll := g.still("monster.troll")
	require.NoError(t, magic.Cast(g.me, "explosion", troll))
	g.Advance(2 * time.Second)
	g.me.SetHidden(true)
	g.Advance(3 * time.Second)
	require.Less(t, troll.Vital(uo.Hits), troll.MaxVital(uo.Hits))
	require.True(t, g.me.Hidden())
}
