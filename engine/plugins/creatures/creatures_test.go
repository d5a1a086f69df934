package creatures_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/guards"
	"github.com/uokit/uokit/engine/plugins/mounts"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func wilderness() engine.Plugin {
	return engine.Plugin{Name: "wilderness", Includes: []engine.Plugin{
		creatures.Plugin(), arms.Plugin(), combat.Plugin(), followers.Plugin(), goods.Plugin(), guards.Plugin(), mounts.Plugin(), skills.Plugin(),
	}}
}

func with(kinds ...world.MobileKind) engine.Plugin {
	return engine.Plugin{Name: "extra", Configure: func(s *engine.Setup) error {
		s.Mobile(kinds...)
		return nil
	}}
}

// hero joins a player who outlasts any test, and never strikes back.
func hero(s *shardtest.Shard, name string) *shardtest.Player {
	p := s.Join(name)
	p.Mobile.SetMaxVital(uo.Hits, 60000)
	p.Mobile.SetVital(uo.Hits, 60000)
	world.On(s.World(), func(e *combat.Harmed) {
		if e.Victim == p.Mobile {
			combat.Disengage(p.Mobile)
		}
	})
	return p
}

func start(t *testing.T, kinds ...world.MobileKind) (*shardtest.Shard, *shardtest.Player) {
	t.Parallel()
	s := shardtest.New(t, wilderness(), with(kinds...))
	return s, hero(s, "Anna")
}

func slay(m *world.Mobile) (corpse *world.Item) {
	combat.Kill(m)
	for it := range m.Map().Items(m.Position(), 0) {
		corpse = it
	}
	return corpse
}

func apart(a, b world.Object) int { return a.Position().Distance(b.Position()) }

// awake counts the creatures that have a timer.
func awake(s *shardtest.Shard) (n int) {
	for _, c := range s.World().Timers() {
		if strings.Contains(c.Func, "creatures.(*Mind)") {
			n += c.Count
		}
	}
	return n
}

func TestStockCreaturesHaveTheirClassicNumbers(t *testing.T) {
	s, anna := start(t)
	n := 0
	for k := range s.World().MobileKinds() {
		if strings.HasPrefix(k.ID, "animal.") || strings.HasPrefix(k.ID, "monster.") {
			_, thinks := world.TraitIn[creatures.Brain](k.Traits)
			require.True(t, thinks, k.ID)
			n++
		}
	}
	require.Greater(t, n, 300)
	for id, want := range map[string]struct {
		body                     uo.Body
		hits, least, most, slots int
		taming                   creatures.Taming
	}{
		"monster.orc":      {0x11, 65, 5, 7, 1, 0},
		"monster.dragon":   {0x0C, 486, 16, 22, 3, 93.9},
		"animal.horse":     {0xE2, 36, 3, 4, 1, 29.1},
		"animal.nightmare": {0x74, 306, 16, 22, 2, 95.1},
	} {
		m := s.NewMobile(id, anna.Near(100, 0))
		got, teeth := want, combat.WeaponOf(m)
		got.body, got.hits, got.least, got.most, got.slots = m.Kind().Body, m.Vital(uo.Hits), teeth.MinDamage, teeth.MaxDamage, followers.SlotsOf(m.Kind())
		got.taming, _ = world.TraitOf[creatures.Taming](m)
		require.Equal(t, want, got, id)
	}
}

func TestMistakesInADeclarationAreNamed(t *testing.T) {
	for want, c := range map[string]creatures.Creature{
		"no Kinds":     {Loot: creatures.Loot{{}}},
		"out of range": {Loot: creatures.Loot{creatures.Gold(5, 1)}},
		"under 50 ms":  {Pace: 300},
		"MaxDamage":    {MinDamage: 5, MaxDamage: 2},
	} {
		c.ID, c.Body = "odd", 1
		_, err := engine.New(engine.Config{}, wilderness(), with(c.Kind()))
		require.ErrorContains(t, err, want)
	}
	_, err := engine.New(engine.Config{}, wilderness().Without(mounts.Name, guards.Name))
	require.NoError(t, err)
}

func TestOnlyCreaturesNearAPlayerHaveTimers(t *testing.T) {
	s, anna := start(t)
	origin, far := anna.Near(0, 0), anna.Near(70, 0)
	deer := s.NewMobile("animal.hind", far)
	s.Advance(time.Minute)
	require.Zero(t, awake(s))
	require.Equal(t, far, deer.Feet())

	for apart(anna.Mobile, deer) > 24 {
		anna.Walk(uo.East|uo.Running, 1)
	}
	require.Equal(t, 1, awake(s), "it wakes before it is in view")
	anna.Teleport(origin)
	s.Advance(2 * time.Second)
	require.Zero(t, awake(s))
	anna.Teleport(far)
	require.Equal(t, 1, awake(s), "after a teleport")
	deer.SetStowed(true)
	require.Zero(t, awake(s))
	deer.SetStowed(false)
	s.NewMobile("animal.cat", far)
	require.Equal(t, 2, awake(s), "after a return and a spawn")

	s.Restart()
	require.Zero(t, awake(s))
	anna = s.Join("Anna")
	require.Equal(t, 2, awake(s), "after a login")
	anna.Quit()
	s.Advance(6 * time.Minute)
	require.Zero(t, awake(s))
}

func TestACreatureThatIsTeleportedToAPlayerWakes(t *testing.T) {
	s, anna := start(t)
	orc := s.NewMobile("monster.orc", world.Ground(s.World().Map("Trammel"), anna.Mobile.Position()))
	require.Zero(t, awake(s))
	require.NoError(t, orc.Teleport(anna.Mobile.Map(), anna.Near(5, 0).Point()))
	s.Advance(5 * time.Second)
	require.Equal(t, anna.Mobile, combat.Opponent(orc))
}

func TestNothingIsLeftOfTheDead(t *testing.T) {
	suicide := creatures.Creature{ID: "lemming", Body: 1, Brain: func(mind *creatures.Mind) {
		mind.Mobile().Delete()
		mind.Wander()
		mind.PickFoe()
	}}
	s, anna := start(t, suicide.Kind())
	s.Advance(10 * time.Minute)
	before := s.World().Counts()
	var all []*world.Mobile
	for i, id := range []string{"monster.orc", "monster.lich", "monster.ratman_archer", "animal.dog", "lemming", "animal.horse"} {
		all = append(all, s.NewMobile(id, anna.Near(i, 4)))
	}
	s.Advance(10 * time.Second)
	for i, m := range all {
		if i%2 == 0 {
			combat.Kill(m)
		}
		m.Delete()
	}
	anna.Mobile.SetVital(uo.Hits, 60000)
	s.Advance(10 * time.Minute)
	require.Equal(t, before, s.World().Counts())
}

func TestLootIsRolledAtDeath(t *testing.T) {
	s, anna := start(t, creatures.Creature{ID: "hoarder", Body: 1, Loot: creatures.Loot{
		creatures.Gold(10, 20), creatures.Gold(1, 1),
		{Kinds: []string{"weapon.katana"}, MinAmount: 2},
		{Kinds: []string{"no.such"}},
		{Kinds: []string{"gem.ruby"}, Chance: 0.25},
	}}.Kind())
	var gold []int
	rubies := 0
	for i := range 400 {
		corpse := slay(s.NewMobile("hoarder", anna.Near(100+i, 0)))
		gold, rubies = append(gold, goods.Count(corpse, goods.GoldKind)), rubies+goods.Count(corpse, "gem.ruby")
		require.Equal(t, 3+goods.Count(corpse, "gem.ruby"), corpse.Count(), "one pile of gold, and two swords")
	}
	require.Equal(t, []int{11, 21}, []int{slices.Min(gold), slices.Max(gold)})
	require.InDelta(t, 100, rubies, 30)

	pet := s.NewMobile("hoarder", anna.Near(1, 0))
	require.NoError(t, followers.SetMaster(pet, anna.Mobile))
	require.Zero(t, slay(pet).Count())
}

func TestTheStandardBundleHasAllStockLootAndSpellsForCasters(t *testing.T) {
	s := shardtest.New(t, standard.Plugin())
	for k := range s.World().MobileKinds() {
		loot, _ := world.TraitIn[creatures.Loot](k.Traits)
		for _, drop := range loot {
			for _, id := range drop.Kinds {
				ids := catalog.Match(s.World(), id)
				require.True(t, len(ids) > 0 && s.World().ItemKind(ids[0]) != nil, "%s of %s", id, k.ID)
			}
		}
	}
	spells := 0
	world.On(s.World(), func(e *combat.Harmed) {
		if e.Cause == combat.BySpell {
			spells++
		}
	})
	s.NewMobile("monster.lich", hero(s, "Anna").Near(8, 0))
	s.Advance(time.Minute)
	require.Positive(t, spells)
}
