package starter_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/goods"
	game "github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func has(m *world.Mobile, kind string) bool {
	for it := range m.World().Items() {
		if it.Carrier() == m && it.Is(kind) {
			return true
		}
	}
	return false
}

func TestEveryProfessionBeginsWithSkillsThatWork(t *testing.T) {
	s := shardtest.New(t, standard.Plugin())
	for i, name := range []string{"Warrior", "Mage", "Smith", "Necromancer", "Paladin", "Samurai", "Ninja"} {
		p := s.JoinAs(shardtest.Login{Name: name, Character: packet.CreateCharacter{Profession: uint8(1 + i)}})
		require.Len(t, skills(p.Mobile), 4, name)
		for skill, points := range skills(p.Mobile) {
			require.Less(t, skill, uo.Necromancy, name)
			require.Equal(t, 30, points)
		}
		for _, kind := range []string{"book.necromancy", "book.chivalry", "book.bushido", "book.ninjitsu", "reagent.bat_wing", "supply.smoke_bomb"} {
			require.False(t, has(p.Mobile, kind), "%s has a %s", name, kind)
		}
		switch name {
		case "Necromancer":
			require.Contains(t, p.Journal(), "This shard lacks Necromancy, so you begin with Magery.")
			require.True(t, has(p.Mobile, "book.apprentice_spellbook"))
		case "Paladin":
			require.Equal(t, map[uo.Skill]int{uo.Healing: 30, uo.Anatomy: 30, uo.Tactics: 30, uo.Swordsmanship: 30}, skills(p.Mobile))
			require.Equal(t, 50, goods.Count(p.Mobile.Backpack(), "supply.bandage"))
		}
	}
}

func TestALaterSkillIsOfferedOnceAPluginHasIt(t *testing.T) {
	dojo := engine.Plugin{Name: "dojo", Needs: []string{game.Name}, Configure: func(s *engine.Setup) error {
		game.Hint(s, uo.Bushido, "Use your book.")
		return nil
	}}
	for _, plugins := range [][]engine.Plugin{{standard.Plugin()}, {standard.Plugin(), dojo}} {
		s, offered := shardtest.New(t, plugins...), len(plugins) == 2
		var asked world.OfferCreation
		world.On(s.World(), func(e *world.OfferCreation) { asked = *e })
		m := s.JoinAs(shardtest.Login{Name: "Anna", Character: packet.CreateCharacter{Profession: 6}}).Mobile
		require.Equal(t, m.Account(), asked.Account)
		require.Equal(t, offered, asked.Samurai)
		require.Equal(t, offered, skills(m)[uo.Bushido] == 30)
		require.Equal(t, offered, has(m, "book.bushido"))
	}
}

func TestEachSkillThatNeedsAToolBringsIt(t *testing.T) {
	s := shardtest.New(t, standard.Plugin())
	for skill, tool := range map[uo.Skill]string{
		uo.Alchemy: "tool.mortar_and_pestle", uo.Archery: "weapon.bow", uo.Blacksmithy: "tool.tongs", uo.Camping: "camp.bedroll",
		uo.Carpentry: "tool.saw", uo.Cartography: "tool.mapmakers_pen", uo.Cooking: "tool.skillet", uo.Discordance: "instrument.lute",
		uo.Fishing: "tool.fishing_pole", uo.Fletching: "tool.fletchers_tools", uo.Healing: "supply.bandage", uo.Herding: "weapon.shepherds_crook",
		uo.Inscription: "tool.scribes_pen", uo.Lockpicking: "supply.lockpick", uo.Lumberjacking: "weapon.hatchet", uo.Magery: "reagent.garlic",
		uo.Mining: "weapon.pickaxe", uo.Musicianship: "instrument.lute", uo.Parrying: "shield.wooden_shield", uo.Poisoning: "potion.lesser_poison",
		uo.Tailoring: "tool.sewing_kit", uo.Tinkering: "tool.tinkers_tools", uo.Veterinary: "supply.bandage",
	} {
		choice := packet.CreateCharacter{Skills: chosen{{Skill: skill, Value: 50}, {Skill: uo.Meditation, Value: 50}}}
		m := s.JoinAs(shardtest.Login{Name: "Anna " + string(rune('a'+skill/26)) + string(rune('a'+skill%26)), Character: choice}).Mobile
		require.True(t, has(m, tool), "%v", skill)
	}
}
