package standard_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/guilds"
	"github.com/uokit/uokit/engine/plugins/magic"
	"github.com/uokit/uokit/engine/plugins/pets"
	"github.com/uokit/uokit/engine/plugins/thievery"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// answer returns what Anna is told for something that she does.
func (g *stage) answer(do func()) string {
	g.anna.Journal()
	do()
	return g.anna.Journal()
}

func TestEverySkillButtonAnswersAndOnlyThoseOfLaterErasAreLacking(t *testing.T) {
	t.Parallel()
	g := newStage(t)
	for skill := range uo.Skill(uo.SkillCount) {
		g.Advance(time.Minute)
		told := g.answer(g.send(&packet.UseSkill{Skill: skill}))
		require.True(t, told != "" || len(g.anna.Gumps()) > 0, "%v is silent", skill)
		require.Equal(t, skill >= uo.Necromancy && skill != uo.Throwing, strings.Contains(told, "This shard lacks"), "%v: %s", skill, told)
		for len(g.anna.Gumps()) > 0 {
			g.anna.CloseGump()
		}
	}
}

func TestWhatTheShardLacksSaysSo(t *testing.T) {
	t.Parallel()
	g := newStage(t)
	const school = "This shard lacks that school of magic."
	require.Equal(t, school, g.answer(g.send(&packet.CastSpell{Spell: packet.FirstChivalrySpell})))
	require.Equal(t, school, g.answer(g.send(&packet.OpenSpellbook{School: packet.SchoolNecromancy})))
	require.Equal(t, school, g.answer(g.use(g.anna.Give("book.bushido", 1))))
	require.Equal(t, "This shard has no quests.", g.answer(g.send(&packet.QuestButton{})))

	bare := shardtest.New(t).Join("Bruno")
	bare.Journal()
	bare.Send(&packet.GuildButton{}, &packet.OpenChat{}, &packet.ChatAction{Verb: packet.ChatSay, Text: "Hail"})
	require.Equal(t, "This shard has no guilds.\nThis shard has no chat.", bare.Journal())
}

func TestALineForTheGuildRevealsNoOneAndIsNoWail(t *testing.T) {
	t.Parallel()
	g := newStage(t)
	_, err := guilds.Found(g.me, "Knights", "K")
	require.NoError(t, err)
	write := g.send(&packet.Say{Type: uo.SpeechGuild, Text: "Help"})
	g.me.SetHidden(true)
	write()
	require.True(t, g.me.Hidden())
	g.me.Die(nil)
	g.anna.Journal()
	require.Equal(t, "Help", g.answer(write))
}

func TestAnOverloadedMageCannotRecallButCanOpenAGateAndWalkThrough(t *testing.T) {
	t.Parallel()
	g := newStage(t)
	g.me.SetSkill(uo.Magery, 1200)
	stone, far := g.anna.Give(magic.RuneKind, 1), g.anna.Near(100, 0).Point()
	magic.SetRune(stone, magic.Rune{Map: g.me.Map().String(), At: far})
	g.NewItem("supply.iron_ingot", 60000, world.CarriedBy(g.me).Overfill())
	cast := func(spell string) func() {
		return func() {
			g.me.SetVital(uo.Mana, 100)
			require.NoError(t, magic.Cast(g.me, spell, stone))
			g.Advance(4 * time.Second)
		}
	}
	require.Contains(t, g.answer(cast("recall")), "You carry too much")
	require.Contains(t, g.answer(cast("gate_travel")), "You open a magical gate")
	for it := range g.me.Map().Items(g.me.Position(), 0) {
		g.anna.Use(it)
	}
	require.Equal(t, far, g.me.Position())
}

func TestAPetIsPoisonedByItsFoodAndNoSpellRaisesIt(t *testing.T) {
	t.Parallel()
	g := newStage(t)
	horse, apple := g.pet("animal.horse"), g.anna.Give("food.apple", 1)
	require.NoError(t, thievery.Taint(apple, thievery.Dose{Strength: combat.PoisonDeadly}))
	pets.Bond(horse)
	g.anna.Drop(apple, horse)
	require.Equal(t, combat.PoisonDeadly, combat.PoisonOf(horse))
	g.Advance(time.Minute)
	require.True(t, horse.Dead())

	g.me.SetSkill(uo.Magery, 1200)
	require.NoError(t, magic.Cast(g.me, "resurrection", horse))
	require.Contains(t, g.answer(func() { g.Advance(4 * time.Second) }), "Only a veterinarian")
}

func TestAJournalLineBeginsWithACapital(t *testing.T) {
	t.Parallel()
	g := newStage(t)
	require.Equal(t, "An orc is attacking you!", g.answer(func() { require.NoError(t, combat.Attack(g.still("monster.orc"), g.me)) }))
	combat.Kill(g.me)
	combat.OfferResurrection(g.me, g.put("healing.ankh"), 2)
	require.Contains(t, g.anna.Gump().Text(), "The ankh can bring you back to life.")
}
