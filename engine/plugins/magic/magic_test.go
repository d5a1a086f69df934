package magic_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/magic"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// incantation is enough for any spell, and for the recovery after it.
const incantation = 3100 * time.Millisecond

// The numbers of spells in a client's book.
const (
	clumsy, heal, arrow, nightSight, reactiveArmor packet.Spell = 1, 4, 5, 6, 7
	agility, cure, bless, poison, teleport, wall   packet.Spell = 9, 11, 17, 20, 22, 24
	fireField, greaterHeal, recall, dispelField    packet.Spell = 28, 29, 32, 34
	paralyze, energyBolt, mark                     packet.Spell = 38, 42, 45
	resurrection, earthElemental, daemon           packet.Spell = 59, 62, 61
)

// A mage is a grandmaster with a full book and 50 of each reagent.
type mage struct {
	*shardtest.Player
	s    *shardtest.Shard
	book *world.Item
}

func tower(t *testing.T, more ...engine.Plugin) mage {
	t.Parallel()
	dummies := engine.Plugin{Name: "dummies", Configure: func(s *engine.Setup) error {
		s.Mobile(world.MobileKind{ID: "dummy", Body: 0x11, Notoriety: uo.Attackable, Str: 1000, Dex: 100, Int: 100})
		return nil
	}}
	s := shardtest.Options{Set: []string{"combat.hits_pace=0s", "skills.gain_rate=0"}}.New(t, append(more, standard.Plugin(), dummies)...)
	g := mage{Player: s.Join("Anna"), s: s}
	for it := range g.Mobile.Backpack().Contents() {
		it.Delete()
	}
	for s := range uo.Skill(uo.SkillCount) {
		g.Mobile.SetSkill(s, 0)
	}
	g.Mobile.SetSkill(uo.Magery, 1000)
	for _, stat := range []uo.Stat{uo.Str, uo.Dex, uo.Int} {
		g.Mobile.SetStat(stat, 100)
	}
	g.Mobile.SetVital(uo.Hits, 100)
	g.Mobile.SetVital(uo.Stamina, 100)
	g.Mobile.SetVital(uo.Mana, 100)
	g.book = g.Give("book.full_spellbook", 1)
	for _, name := range strings.Fields("black_pearl blood_moss garlic ginseng mandrake_root nightshade sulfurous_ash spiders_silk") {
		g.Give("reagent."+name, 50)
	}
	return g
}

func (g mage) dummy() *world.Mobile  { return g.s.NewMobile("dummy", g.Near(4, 0)) }
func (g mage) count(kind string) int { return goods.Count(g.Mobile.Backpack(), kind) }

// chant fills the mage's mana, and casts a spell up to its cursor.
func (g mage) chant(spell packet.Spell) {
	g.Mobile.SetVital(uo.Mana, 100)
	g.Send(&packet.CastSpell{Spell: spell})
	g.s.Advance(incantation)
}

func (g mage) cast(spell packet.Spell, at world.Object) {
	g.chant(spell)
	g.Target(at)
}

func (g mage) restart() mage {
	g.s.Restart()
	return mage{Player: g.s.Join("Anna"), s: g.s, book: g.s.Item(g.book)}
}

func TestASpellTakesTimeManaAndReagents(t *testing.T) {
	g := tower(t)
	dummy, sword := g.dummy(), g.Give("weapon.katana", 1)
	if worn := g.Mobile.Worn(uo.LayerOneHand); worn != nil {
		worn.Delete()
	}
	g.Equip(sword)
	g.Send(&packet.CastSpell{Spell: energyBolt})
	require.Contains(t, g.Journal(), "Corp Por")
	require.True(t, sword.Within(g.Mobile.Backpack()))
	require.Zero(t, g.Walk(uo.West, 1))
	g.Send(&packet.CastSpell{Spell: arrow})
	require.Contains(t, g.Journal(), "You are already casting a spell.")
	g.s.Advance(time.Second)
	require.False(t, g.Targeting())
	g.s.Advance(800 * time.Millisecond)
	g.Target(dummy)
	require.Equal(t, []int{80, 49, 49}, []int{g.Mobile.Vital(uo.Mana), g.count("reagent.black_pearl"), g.count("reagent.nightshade")})
	require.InDelta(t, 1000-65, dummy.Vital(uo.Hits), 17, "from 24 to 41, and twice that for a monster")
	g.Send(&packet.CastSpell{Spell: arrow})
	require.Contains(t, g.Journal(), "You have not yet recovered")
}

func TestTheFormulas(t *testing.T) {
	g := tower(t)
	rules, victim := magic.RulesOf(g.s.World()), g.s.Join("Bruno").Mobile
	c := &magic.Casting{By: g.Mobile, Spell: magic.Spell{Circle: 8}}
	victim.SetSkill(uo.ResistingSpells, 1000)
	require.InDelta(t, 0.75, rules.Chance(c), 1e-9)
	require.InDelta(t, 0.22, rules.ResistChance(c, victim), 1e-9)
	require.InDelta(t, 0.5, rules.Might(c, victim), 1e-9)
	c.Scroll = g.book
	require.InDelta(t, 1.25, rules.Chance(c), 1e-9)
}

func TestAFizzleCostsOnlyReagents(t *testing.T) {
	g := tower(t)
	g.Mobile.SetSkill(uo.Magery, 400)
	dummy := g.dummy()
	g.cast(energyBolt, dummy)
	require.Contains(t, g.Journal(), "The spell fizzles.")
	require.Equal(t, []int{100, 49, 1000}, []int{g.Mobile.Vital(uo.Mana), g.count("reagent.black_pearl"), dummy.Vital(uo.Hits)})
}

func TestDamageDisruptsAllButTheFirstCircle(t *testing.T) {
	g := tower(t)
	for _, spell := range []packet.Spell{greaterHeal, heal} {
		g.Send(&packet.CastSpell{Spell: spell})
		require.NoError(t, combat.Hurt(combat.Wound{Victim: g.Mobile, Amount: 1}))
		g.s.Advance(incantation)
		require.Equal(t, spell == heal, g.Targeting())
	}
}

func TestAllIsCheckedAgainWhenTheTargetIsPicked(t *testing.T) {
	for told, spoil := range map[string]func(mage, *world.Mobile){
		"You lack the mana":      func(g mage, _ *world.Mobile) { g.Mobile.SetVital(uo.Mana, 3) },
		"You lack a reagent":     func(g mage, _ *world.Mobile) { g.Mobile.Backpack().Delete() },
		"while frozen":           func(g mage, _ *world.Mobile) { g.Mobile.SetFrozen(true) },
		"That cannot be harmed.": func(_ mage, m *world.Mobile) { m.SetNotoriety(uo.Invulnerable) },
		"That is too far away.":  func(g mage, _ *world.Mobile) { g.Teleport(g.Near(-9, 0)) },
		"No magic in the temple.": func(g mage, _ *world.Mobile) {
			world.On(g.s.World(), func(e *magic.CastSpell) { e.Deny("No magic in the temple.") })
		},
		"No harm in the temple.": func(g mage, _ *world.Mobile) {
			world.On(g.s.World(), func(e *combat.Harm) { e.Deny("No harm in the temple.") })
		},
	} {
		t.Run(told, func(t *testing.T) {
			g := tower(t)
			dummy := g.dummy()
			g.chant(clumsy)
			spoil(g, dummy)
			g.Target(dummy)
			require.Contains(t, g.Journal(), told)
			require.Equal(t, 100, dummy.Stat(uo.Dex))
		})
	}
}

func TestBooksAndScrolls(t *testing.T) {
	g := tower(t)
	g.book.Delete()
	g.book = g.Give("book.apprentice_spellbook", 1)
	g.chant(clumsy)
	require.Contains(t, g.Journal(), "You do not have that spell.")
	for _, spell := range []packet.Spell{0, 65, 0xFFFF} {
		g.chant(spell)
		require.Contains(t, g.Journal(), "This shard lacks that school of magic.")
	}
	scrolls := g.Give("scroll.clumsy", 3)
	require.Equal(t, uo.Graphic(0x1F2E), scrolls.Graphic())
	g.Drop(scrolls, g.book)
	g.Drop(scrolls, g.book)
	require.Equal(t, 2, g.count("scroll.clumsy"))

	g = g.restart()
	g.Send(&packet.OpenSpellbook{School: packet.SchoolMagery})
	require.Equal(t, uint64(0x382A8C39), shardtest.Received[*packet.Spellbook](g.Player)[0].Spells)
	dummy := g.dummy()
	g.Send(&packet.CastSpellOn{Spell: clumsy, Target: dummy.Serial()})
	g.s.Advance(incantation)
	require.Equal(t, 89, dummy.Stat(uo.Dex))
}

func TestBeforeAOSABookListsItsSpellsAsItems(t *testing.T) {
	t.Parallel()
	s := shardtest.Options{Set: []string{"shard.expansion=UOR"}}.New(t, standard.Plugin())
	anna := s.Join("Anna")
	book := anna.Give("book.apprentice_spellbook", 1)
	anna.Use(anna.Mobile.Backpack())
	shardtest.Received[*packet.ContainerContents](anna)
	anna.Use(book)
	var numbers []int
	for _, it := range shardtest.Received[*packet.ContainerContents](anna)[0].Items {
		numbers = append(numbers, it.Amount)
	}
	require.Equal(t, []int{4, 5, 6, 11, 12, 16, 18, 20, 22, 28, 29, 30}, numbers)
}

func TestACreatureCastsWithoutBookOrReagents(t *testing.T) {
	g := tower(t)
	lich := g.dummy()
	ask := func() bool {
		return world.EmitTo(lich, creatures.ChooseSpell{By: lich, Foe: g.Mobile}, creatures.ChooseSpellHook.OnChooseSpell).Began
	}
	require.False(t, ask(), "it has no Magery")
	lich.SetSkill(uo.Magery, 400)
	for range 5 {
		require.True(t, ask())
		require.False(t, ask())
		g.s.Advance(incantation)
	}
	require.Less(t, g.Mobile.Vital(uo.Hits), 100)
	require.True(t, skills.SpendMana(lich, lich.Vital(uo.Mana)))
	require.False(t, ask())
}

func TestAStockSpellCanBeChangedAndKeepsItsPage(t *testing.T) {
	g := tower(t, engine.Plugin{Name: "latin", Needs: []string{magic.Name}, Configure: func(s *engine.Setup) error {
		sp, _ := magic.Lookup(s.World(), "heal")
		sp.Mantra = "Sana"
		magic.Add(s, sp)
		return nil
	}})
	g.Mobile.SetVital(uo.Hits, 10)
	g.cast(heal, g.Mobile)
	require.Contains(t, g.Journal(), "Sana")
	require.InDelta(t, 23, g.Mobile.Vital(uo.Hits), 2)
}
