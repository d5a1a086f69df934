package starter_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/starter"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

type chosen = [4]packet.StartingSkill

func create(t *testing.T, c packet.CreateCharacter, set string, more ...engine.Plugin) (*shardtest.Shard, *world.Mobile) {
	s := shardtest.Options{Set: strings.Fields(set)}.New(t, append(more, goods.Plugin(), arms.Plugin(), starter.Plugin())...)
	return s, s.JoinAs(shardtest.Login{Name: "Anna", Character: c}).Mobile
}

func stats(m *world.Mobile) [3]int { return [3]int{m.Stat(uo.Str), m.Stat(uo.Dex), m.Stat(uo.Int)} }

func skills(m *world.Mobile) map[uo.Skill]int {
	has := map[uo.Skill]int{}
	for s := range uo.Skill(uo.SkillCount) {
		if value := m.Skill(s).Value; value > 0 {
			has[s] = value / 10
		}
	}
	return has
}

func worn(m *world.Mobile) (names []string) {
	for it := range m.Equipment() {
		names = append(names, it.Name())
	}
	return names[1:] // after the backpack
}

func TestAProfessionDecidesStatsSkillsAndGear(t *testing.T) {
	s, m := create(t, packet.CreateCharacter{Profession: 7, Str: 60, Dex: 20, Int: 10, ShirtHue: 33}, "")
	s.Restart()
	m = s.Mobile(m)
	require.Equal(t, [3]int{40, 30, 20}, stats(m))
	require.Equal(t, map[uo.Skill]int{uo.Ninjitsu: 30, uo.Hiding: 30, uo.Fencing: 30, uo.Stealth: 30}, skills(m))
	require.Equal(t, []string{"kasa", "tekagi", "shirt", "long pants", "shoes", "cloak"}, worn(m))
	require.EqualValues(t, 33, m.Worn(uo.LayerShirt).Hue())
	for kind, want := range map[string]int{goods.GoldKind: 1000, "supply.smoke_bomb": 5, "weapon.kryss": 1, "weapon.dagger": 1, "book.ninjitsu": 1, "book.blank": 1} {
		require.Equal(t, want, goods.Count(m.Backpack(), kind), kind)
	}
}

func TestGearGoesByRaceSexAndEra(t *testing.T) {
	_, elf := create(t, packet.CreateCharacter{Profession: 5, Race: uo.Elf}, "")
	require.Subset(t, worn(elf), []string{"leaf chest", "elven machete", "elven boots"})
	_, gargoyle := create(t, packet.CreateCharacter{Profession: 5, Race: uo.Gargoyle, Female: true}, "shard.expansion=SA")
	require.Equal(t, []string{"glass sword", "gargish stone bodice", "gargish stone sleeves", "gargish stone leggings"}, worn(gargoyle))
	require.Equal(t, goods.Newbied, goods.LootTypeOf(gargoyle.Worn(uo.LayerOneHand)))

	_, smith := create(t, packet.CreateCharacter{Profession: 3, Female: true}, "shard.expansion=UOR starter.gold=7")
	require.Equal(t, []string{"half apron", "shirt", "skirt", "shoes"}, worn(smith))
	require.Equal(t, []int{7, 2}, []int{goods.Count(smith.Backpack(), goods.GoldKind), goods.Count(smith.Backpack(), "weapon.pickaxe")})
	for it := range smith.Backpack().Contents() {
		require.Equal(t, it.Is(goods.GoldKind), goods.LootTypeOf(it) == goods.Regular, it)
	}
}

func TestACustomCharacterIsHeldToTheRules(t *testing.T) {
	for _, c := range []struct {
		character packet.CreateCharacter
		era       string
		stats     [3]int
		skills    map[uo.Skill]int
	}{
		{packet.CreateCharacter{Profession: 99, Str: 60, Dex: 10, Int: 10, Skills: chosen{{Skill: uo.Magery, Value: 50}, {Skill: uo.Chivalry, Value: 50}}}, "AOS", [3]int{60, 10, 10}, map[uo.Skill]int{uo.Magery: 50, uo.Chivalry: 50}},
		{packet.CreateCharacter{Profession: 5, Str: 60, Dex: 15, Int: 10, Skills: chosen{{Skill: uo.Magery, Value: 50}, {Skill: uo.Chivalry, Value: 50}}}, "UOR", [3]int{10, 10, 10}, map[uo.Skill]int{uo.Magery: 50}},
		{packet.CreateCharacter{Str: 30, Dex: 30, Int: 30, Skills: chosen{{Skill: uo.Magery, Value: 50}, {Skill: uo.Mining, Value: 49}}}, "ML", [3]int{30, 30, 30}, map[uo.Skill]int{}},
		{packet.CreateCharacter{Skills: chosen{{Skill: uo.Throwing, Value: 30}, {Skill: uo.Archery, Value: 30}, {Skill: uo.Stealth, Value: 30}, {Skill: uo.Imbuing, Value: 30}}}, "SA", [3]int{50, 30, 10}, map[uo.Skill]int{uo.Archery: 30, uo.Imbuing: 30}},
		{packet.CreateCharacter{Race: uo.Gargoyle, Skills: chosen{{Skill: uo.Throwing, Value: 50}, {Skill: uo.Archery, Value: 50}}}, "SA", [3]int{50, 30, 10}, map[uo.Skill]int{uo.Throwing: 50}},
	} {
		_, m := create(t, c.character, "shard.expansion="+c.era)
		require.Equal(t, c.stats, stats(m))
		require.Equal(t, c.skills, skills(m))
	}
}

func TestProfessionsComeFromAFileByTrueNameWithSparseNumbers(t *testing.T) {
	const text = "\uFEFF# ours\r\nBEGIN\r\n name Schmied\r\n TRUENAME \"blacksmith\"\r\n desc 42\r\n Type Profession\r\n" +
		" Skill Mining 50\r\n Skill Archery 50\r\n Stat Str 50\r\n Stat Dex 20\r\n Stat Int 10\r\nEND\r\n" +
		"Begin\nName Samurai\nDesc 9\nSkill Mining 50\nSkill Hiding 50\nStat Str 50\nStat Dex 20\nStat Int 10\nEnd\n" +
		"Begin\nName Weak\nDesc 1\nSkill Mining 99\nStat Str 90\nEnd\n"
	path := filepath.Join(t.TempDir(), "prof.txt")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	set := "shard.expansion=SA starter.professions=" + path
	_, m := create(t, packet.CreateCharacter{Profession: 42, Race: uo.Gargoyle}, set)
	require.Equal(t, map[uo.Skill]int{uo.Mining: 50, uo.Throwing: 50}, skills(m))
	_, m = create(t, packet.CreateCharacter{Profession: 9}, set)
	require.Contains(t, worn(m), "bokuto")
	_, m = create(t, packet.CreateCharacter{Profession: 1}, set)
	require.Equal(t, 50, skills(m)[uo.Swordsmanship], "a profession with too few points counts as custom")

	require.NoError(t, os.WriteFile(path, []byte("Begin\nSkill Juggling 5\nEnd"), 0o600))
	_, err := engine.New(engine.Config{Overrides: strings.Fields(set)}, goods.Plugin(), starter.Plugin())
	require.ErrorContains(t, err, path+": line 2")
}

func TestAnAuthorChangesTheKits(t *testing.T) {
	_, m := create(t, packet.CreateCharacter{}, "", engine.Plugin{Name: "kits", Needs: []string{starter.Name}, Configure: func(s *engine.Setup) error {
		starter.EditKits(s, func(kits []starter.Kit) []starter.Kit {
			return append(slices.DeleteFunc(kits, func(k starter.Kit) bool { return k.Name == "clothes" }),
				starter.Kit{From: uo.MondainsLegacy, Gear: []starter.Gear{{Kind: "clothing.kilt", Hue: 5}}},
				starter.Kit{Until: uo.SamuraiEmpire, Gear: []starter.Gear{{Kind: "clothing.cap"}}})
		})
		return nil
	}})
	require.Equal(t, []string{"katana", "kilt"}, worn(m))
}

func TestAKitCanBeForOneSex(t *testing.T) {
	gifts := engine.Plugin{Name: "gifts", Needs: []string{starter.Name}, Configure: func(s *engine.Setup) error {
		starter.EditKits(s, func([]starter.Kit) []starter.Kit {
			kit := func(sex starter.Sex, kind string) starter.Kit {
				return starter.Kit{Sex: sex, Gear: []starter.Gear{{Kind: kind}}}
			}
			return []starter.Kit{kit(starter.Female, "clothing.cloak"), kit(starter.Male, "clothing.kilt"), kit(starter.Either, "clothing.boots")}
		})
		return nil
	}}
	for female, want := range map[bool]string{true: "cloak", false: "kilt"} {
		_, m := create(t, packet.CreateCharacter{Female: female}, "", gifts)
		require.ElementsMatch(t, []string{want, "boots"}, worn(m))
	}
}
