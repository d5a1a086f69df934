package necromancy_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/magic"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/examples/necromancy"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// crypt has a necromancer, and a hardy innocent beside her.
func crypt(t *testing.T) (s *shardtest.Shard, anna, bruno *shardtest.Player) {
	s = shardtest.Options{Set: []string{"magic.reagents=false", "combat.hits_pace=0s", "skills.gain_rate=0"}}.New(t, standard.Plugin(), necromancy.Plugin())
	anna, bruno = s.Join("Anna"), s.Join("Bruno")
	anna.Mobile.SetSkill(uo.Necromancy, 1000)
	anna.Mobile.SetStat(uo.Int, 200)
	anna.Mobile.SetVital(uo.Mana, 200)
	bruno.Teleport(anna.Near(3, 0))
	bruno.Mobile.SetStat(uo.Str, 200)
	bruno.Mobile.SetVital(uo.Hits, 200)
	bruno.Mobile.SetSkill(uo.ResistingSpells, 0)
	return s, anna, bruno
}

func TestTheTomeHasItsOwnSpellsAndNoOthers(t *testing.T) {
	s, anna, bruno := crypt(t)
	tome, spellbook := anna.Give("necromancy.tome", 1), anna.Give("book.spellbook", 1)
	anna.Send(&packet.OpenSpellbook{School: packet.SchoolNecromancy})
	require.Equal(t,
		[]*packet.Spellbook{{Serial: tome.Serial(), Graphic: 0x2253, First: 101, Spells: 1<<2 | 1<<9 | 1<<14}},
		shardtest.Received[*packet.Spellbook](anna))

	scroll := anna.Give("scroll.wither", 1)
	require.EqualValues(t, 0x226E, scroll.Graphic())
	anna.Drop(scroll, spellbook)
	require.Contains(t, anna.Journal(), "The book has no page for that spell.")
	anna.Send(&packet.CastSpell{Spell: packet.FirstMagerySpell + 2})
	require.Equal(t, "You do not have that spell.", anna.Journal())

	anna.Mobile.SetSkill(uo.Magery, 1000)
	anna.Send(&packet.UseSkill{Skill: uo.Necromancy})
	require.Contains(t, anna.Journal(), "Cast a spell", "the shard does not lack it")
	anna.Mobile.SetSkill(uo.Necromancy, 490)
	anna.Send(&packet.CastSpellOn{Spell: 110, Target: bruno.Mobile.Serial()})
	s.Advance(1900 * time.Millisecond)
	require.NotContains(t, anna.Journal(), "fizzles", "its own delay")
	s.Advance(200 * time.Millisecond)
	require.Contains(t, anna.Journal(), "fizzles", "its own skill")
}

func TestTheMailsResistanceWorksAndShows(t *testing.T) {
	s, anna, bruno := crypt(t)
	anna.Give("necromancy.tome", 1)
	cast := func(spell packet.Spell) (lost int) {
		before := bruno.Mobile.Vital(uo.Hits)
		anna.Send(&packet.CastSpellOn{Spell: spell, Target: bruno.Mobile.Serial()})
		s.Advance(3 * time.Second)
		return before - bruno.Mobile.Vital(uo.Hits)
	}
	shown := func() uo.Resistances {
		all := shardtest.Received[*packet.Status](bruno)
		return all[len(all)-1].Resist
	}
	require.Equal(t, 20, cast(110))
	mail := bruno.Give("necromancy.grave_mail", 1)
	bruno.Equip(mail)
	require.Equal(t, uo.Resistances{Cold: 25, Poison: 50}, shown())
	require.Equal(t, 10, cast(110))
	cast(103)
	require.Equal(t, uo.Resistances{Fire: -15, Cold: 25, Poison: 35}, shown())
	require.Equal(t, 13, cast(110))
	bruno.Drop(mail, bruno.Mobile.Backpack())
	require.Equal(t, 23, cast(110))
}

func TestWitherSparesTheInnocent(t *testing.T) {
	s, anna, bruno := crypt(t)
	cow := s.NewMobile("animal.cow", anna.Near(0, 2))
	require.NoError(t, magic.Cast(anna.Mobile, "wither", nil))
	s.Advance(2 * time.Second)
	require.True(t, cow.Deleted())
	require.Equal(t, 200, bruno.Mobile.Vital(uo.Hits))
}
