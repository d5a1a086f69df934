package staff_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/spawners"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// bootGame starts the stock game with a game master and a player.
func bootGame(t *testing.T) (s *shardtest.Shard, gm, anna *shardtest.Player) {
	t.Parallel()
	s = shardtest.New(t, standard.Plugin())
	return s, join(s, "Gwen", world.AccessGameMaster), s.Join("Anna")
}

func sweepArea(p *shardtest.Player, command string) string {
	say(p, command)
	p.TargetGround(p.Near(-9, -9).Point(), 0)
	p.TargetGround(p.Near(9, 9).Point(), 0)
	return p.Journal()
}

func TestKillAndResurrect(t *testing.T) {
	s, gm, anna := bootGame(t)
	require.Contains(t, say(gm, "[resurrect Anna"), "Only the dead")
	say(gm, "[invul Anna")
	require.Contains(t, aimAt(gm, anna.Mobile, "[kill"), "Killed Anna")
	require.Contains(t, say(gm, "[kill Anna"), "dead already")
	require.Contains(t, aimAt(gm, s.NewItem("tool.clock", 1, gm.Near(1, 0)), "[kill"), "no character or creature")

	anna.Quit()
	s.Restart()
	require.Contains(t, s.Command("res Anna"), "Resurrected Anna")
	require.Contains(t, s.Command("kill Anna"), "out of the world")
	anna = s.Join("Anna")
	require.Equal(t, []bool{false, false}, []bool{anna.Mobile.Dead(), anna.Mobile.Hidden()})
}

func TestAnAreaKillSparesItsCallerItemsAndEqualRanks(t *testing.T) {
	s, gm, anna := bootGame(t)
	peer, orc := join(s, "Pia", world.AccessGameMaster), s.NewMobile("monster.orc", gm.Near(5, 5))
	s.NewItem("tool.clock", 1, gm.Near(1, 0))
	require.Regexp(t, `Done for 2 targets.\nNot for 1, .*rank above`, sweepArea(gm, "[area kill confirm"))
	require.Equal(t, []bool{true, true, false, false}, []bool{orc.Deleted(), anna.Mobile.Dead(), gm.Mobile.Dead(), peer.Mobile.Dead()})
	require.Contains(t, sweepArea(gm, "[area resurrect confirm"), "Done for 1 target.")
}

func TestNoOneActsOnAnEqualRank(t *testing.T) {
	s, gm, _ := bootGame(t)
	join(s, "Pia", world.AccessGameMaster)
	for _, command := range []string{"kill", "resurrect", "invul", "uninvul", "squelch", "unsquelch", "bank", "move 1 1", "inc str 1"} {
		require.Equal(t, "That needs a rank above theirs.", say(gm, "[on Pia "+command), command)
	}
}

func TestCommandsNameThePluginThatTheyLack(t *testing.T) {
	s := boot(t)
	s.Join("Anna")
	require.Contains(t, s.Command("kill Anna"), "lacks the plugin combat")
	require.Contains(t, s.Command("resurrect Anna"), "lacks the plugin combat")
	require.Contains(t, s.Command("bank Anna"), "lacks the plugin money")
	require.Contains(t, s.Command("respawn Anna"), "no spawner")
	require.Contains(t, s.Command("invul Anna"), "cannot be harmed")
	require.Contains(t, s.Command("skills Anna"), "points in all")
}

func TestInvulHoldsAgainstEveryHarmAndARestart(t *testing.T) {
	s, gm, anna := bootGame(t)
	require.NoError(t, combat.Envenom(nil, anna.Mobile, combat.PoisonLethal))
	say(gm, "[invul Anna")
	require.False(t, anna.Mobile.Poisoned())
	s.Crash()
	s.Start()
	anna, mage := s.Join("Anna"), s.Join("Morgan")
	hits, orc := anna.Mobile.Vital(uo.Hits), s.NewMobile("monster.orc", anna.Near(1, 0))
	require.Error(t, combat.Attack(orc, anna.Mobile))
	orc.Delete()
	require.Error(t, combat.Hurt(combat.Wound{Victim: anna.Mobile, Amount: 500}))
	mage.Teleport(anna.Near(1, 0))
	s.Command("invul Morgan")
	s.Command("on Morgan set magery 120 int 500 str 500")
	for _, spell := range []string{"curse", "paralyze", "poison", "fire_field", "explosion"} {
		mage.Mobile.SetVital(uo.Mana, 500)
		mage.Use(mage.Give("scroll."+spell, 1))
		s.Advance(4 * time.Second)
		if mage.Targeting() {
			mage.Target(anna.Mobile)
		}
		s.Advance(4 * time.Second)
		require.Regexp(t, `(?m)^(Des|An|In|Ort|Vas) `, mage.Journal(), "the mantra of %s", spell)
		require.GreaterOrEqual(t, anna.Mobile.Vital(uo.Hits), hits, spell)
		require.Equal(t, []any{false, false, 0}, []any{anna.Mobile.Frozen(), anna.Mobile.Poisoned(), effects.Total(anna.Mobile).Str}, spell)
	}
	s.Command("uninvul Anna")
	require.Equal(t, uo.Innocent, anna.Mobile.Notoriety())
	require.NoError(t, combat.Hurt(combat.Wound{Victim: anna.Mobile, Amount: 1}))
}

func TestUninvulGivesACreatureItsStandingBack(t *testing.T) {
	s, gm, _ := bootGame(t)
	orc, banker := s.NewMobile("monster.orc", gm.Near(9, 9)), s.NewMobile("townsfolk.banker", gm.Near(1, 1))
	aimAt(gm, orc, "[invul")
	aimAt(gm, orc, "[uninvul")
	aimAt(gm, banker, "[uninvul")
	require.Equal(t, []uo.Notoriety{uo.Murderer, uo.Innocent}, []uo.Notoriety{orc.Notoriety(), banker.Notoriety()})
}

func TestASquelchHoldsForEveryWayOfTalking(t *testing.T) {
	s, _, anna := bootGame(t)
	require.Contains(t, say(join(s, "Cora", world.AccessCounselor), "[squelch Anna"), "cannot talk")
	require.Contains(t, anna.Journal(), "squelched")
	s.Crash()
	s.Start()
	other, bert := s.JoinAs(shardtest.Login{Name: "Annika", Account: "Anna"}), s.Join("Bert")
	bert.Send(&packet.PartyAdd{})
	bert.Target(other.Mobile)
	other.Send(&packet.PartyAccept{Leader: bert.Mobile.Serial()})
	talk := func() (heard int) {
		bert.Journal()
		for _, way := range []uo.SpeechType{uo.SpeechNormal, uo.SpeechWhisper, uo.SpeechYell, uo.SpeechEmote} {
			_ = other.Mobile.Speak(world.Speech{Text: "rude", Type: way})
		}
		other.Send(&packet.PartySay{Text: "rude"}, &packet.PartySay{Text: "rude", Private: true, To: bert.Mobile.Serial()})
		return strings.Count(bert.Journal(), "rude") + len(shardtest.Received[*packet.PartyMessage](bert))
	}
	require.Zero(t, talk())
	require.Equal(t, "You cannot say anything, as the staff have squelched you.", say(other, "I must consider my sins"))
	require.Contains(t, s.Command("who anni"), "player squelched")
	s.Command("unsquelch Anna")
	require.Equal(t, 6, talk())
}

func TestBankOpensABoxInViewAndListsAnyOther(t *testing.T) {
	s, gm, anna := bootGame(t)
	box, err := money.Box(anna.Mobile)
	require.NoError(t, err)
	clock := s.NewItem("tool.clock", 1, world.Inside(box))
	require.Contains(t, aimAt(gm, anna.Mobile, "[bank"), "has 1 item")
	gm.See(func(pic *client.Picture) { _, seen := pic.Item(clock.Serial()); require.True(t, seen) })
	gm.Drop(gm.Give("tool.sextant", 1), box)
	require.Equal(t, 2, box.Count())
	require.Contains(t, say(gm, "[self bank"), "Your bank box has 0 items")

	anna.Quit()
	require.Regexp(t, `1 of clock .* in bank box`, s.Command("bank Anna"))
	say(gm, "[bank Anna")
	require.Contains(t, shown(t, gm, "bank"), "sextant")
	gm.Press("Bring", "clock ("+idOf(clock)+")")
	require.Equal(t, gm.Mobile.Feet(), clock.Place())
	require.Contains(t, gm.Gump().Text(), "(is gone)")
}

func idOf(o world.Object) string { return fmt.Sprintf("0x%X", uint32(o.Serial())) }

func TestSkillsAreShownAndEdited(t *testing.T) {
	s, gm, anna := bootGame(t)
	effects.Lay(anna.Mobile, effects.Effect{Source: "test.ring", Bonus: effects.Bonus{Skills: map[uo.Skill]int{uo.AnimalLore: 10}}})
	say(gm, "[skills Anna")
	gm.Press("Edit", uo.AnimalLore.String())
	gm.Type(uo.AnimalLore.String(), "72.5")
	gm.Press("Set")
	require.Regexp(t, `72.5\s+82.5\s+100.0\s+up`, shown(t, gm, "skills"))
	require.Contains(t, s.Command("skills Anna"), "= 72.5 (with effects 82.5, cap 100.0, up)")
	require.Contains(t, s.Command("skills "+idOf(s.NewMobile("monster.orc", gm.Near(9, 9)))), "Wrestling = ")

	helper := join(s, "Cora", world.AccessCounselor)
	say(helper, "[skills Anna")
	require.NotContains(t, helper.Gump().Text(), "Edit")
}

func TestRespawnReplacesWhatASpawnerHasMade(t *testing.T) {
	s, gm, _ := bootGame(t)
	spawner, err := spawners.New(gm.Near(5, 5), spawners.Spec{Entries: []spawners.Entry{{Kind: "animal.cat"}}, Count: 3, Range: 2})
	require.NoError(t, err)
	for _, respawn := range []func() string{
		func() string { return aimAt(gm, spawner, "[respawn") },
		func() string { return sweepArea(gm, "[area respawn confirm") },
		func() string { return s.Command("global respawn where spawner confirm") },
	} {
		old := spawners.SpawnOf(spawner)
		old[0].Delete()
		require.Regexp(t, `(Respawned .*|Done for 1 target)\.$`, respawn())
		require.True(t, old[1].Deleted())
		require.Len(t, spawners.SpawnOf(spawner), 3)
	}
}
