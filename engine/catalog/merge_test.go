package catalog_test

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/crafting"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/plugins/vendors"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const sunKatana = `
[item."weapon.sun_katana"]
extends = "weapon.katana"
name = "sun katana"
hue = 0x501
`

func TestARecordStartsFromWhatItExtends(t *testing.T) {
	w, err := load(folder(sunKatana))
	require.NoError(t, err)
	want := values(t, w, "weapon.katana")
	maps.DeleteFunc(want, func(key, _ string) bool { return strings.HasPrefix(key, "recipe.") })
	want["name"], want["hue"] = `"sun katana"`, "0x0501"
	require.Equal(t, want, values(t, w, "weapon.sun_katana"))
	require.Nil(t, w.ItemKind("template.sword"))

	out, status := run(t, folder(sunKatana), "content", "show", "weapon.sun_katana")
	require.Zero(t, status)
	require.Regexp(t, `hue = 0x0501 +# content/a.toml:5`, out)
	require.Regexp(t, `weapon.speed = 58 +# classic/arms/weapons.toml:\d+`, out)
	require.Contains(t, out, "It extends weapon.katana, which extends template.sword.")
}

func TestLaterSourcesWinKeyByKey(t *testing.T) {
	mod := plugin("mod", func(s *engine.Setup) {
		catalog.Ship(s, folder("[item.'weapon.katana']\nweapon = { speed = 40, strength = 11, durability = 12 }\naliases = ['Katana']"))
		copied := *s.World().ItemKind("weapon.kryss") // a record is a kind as soon as its plugin has run
		copied.ID = "mod.kryss"
		s.Item(copied)
		s.EditItem("katana", func(k *world.ItemKind) {
			weapon, _ := world.TraitIn[arms.Weapon](k.Traits)
			weapon.Strength, weapon.Durability = 21, 22
			k.Weight, k.Traits, k.Aliases = s.World().ItemKind("weapon.mace").Weight, append(k.Traits, weapon), append(k.Aliases, "old.katana")
		})
	})
	owners := folder(sunKatana, "[item.'weapon.katana']\nweapon.durability = 32\nrecipe = false\n[item.'mod.kryss']\nweapon.speed = 7\n[item.'template.sword']\nhue = 9")
	for range 2 { // the second finds the first's work
		w, err := load(owners, mod)
		require.NoError(t, err)
		require.Subset(t, values(t, w, "old.katana"), map[string]string{
			"weapon.damage": "[5, 26]", "weapon.speed": "40", "weapon.strength": "21", "weapon.durability": "32", "weight": "14", "hue": "0x0009",
		})
		require.NotContains(t, values(t, w, "weapon.katana"), "recipe.trade")
		require.Same(t, w.ItemKind("weapon.katana"), w.ItemKind("OLD.katana"))
		require.Subset(t, values(t, w, "weapon.sun_katana"), map[string]string{"weapon.strength": "21", "weapon.durability": "32"})
		require.Empty(t, w.ItemKind("weapon.sun_katana").Aliases)
		require.Subset(t, values(t, w, "mod.kryss"), map[string]string{"weapon.speed": "7", "weapon.damage": "[3, 28]"})
		shown, _ := catalog.Show(w, "weapon.katana")
		require.Regexp(t, `(?s)speed = 40 +# mod/a.toml:2.*strength = 21 +# Go code of mod.*durability = 32 +# content/b.toml:2`, shown[0].String())
	}
	w, err := load(nil)
	require.NoError(t, err)
	require.Equal(t, "90", values(t, w, "weapon.katana")["weapon.durability"], "another world shares none of it")
}

func TestAKindThatExtendsOneWithCodeHasItsBehaviour(t *testing.T) {
	s := open(t, "[item.diary]\nextends = 'book.blank'\nname = 'diary'\n[item.gauze]\nextends = 'supply.bandage'\n[item.tome]\nextends = 'scroll.heal'")
	anna := s.Join("Anna")
	require.Len(t, world.Parts(anna.Give("diary", 1)), 1)
	anna.Use(anna.Give("gauze", 1))
	require.True(t, anna.Targeting())
	anna.CancelTarget()
	anna.Use(anna.Give("tome", 1))
	require.Contains(t, anna.Journal(), "In Mani")
}

func TestEachCreatureHasItsOwnNumberInARange(t *testing.T) {
	s := open(t, "[mobile.'monster.orc']\nstr = [96, 120]\nhits = [1, 4]\nskills.wrestling = [50, 70]")
	at := s.Join("Anna").Near(100, 0)
	strengths, hits, wrestling, had := map[int]int{}, map[int]int{}, map[float64]int{}, map[*world.Mobile][3]float64{}
	numbers := func(m *world.Mobile) [3]float64 {
		return [3]float64{float64(m.Stat(uo.Str)), float64(m.Vital(uo.Hits)), skills.Value(m, uo.Wrestling)}
	}
	for range 1000 {
		m := s.NewMobile("monster.orc", at)
		had[m] = numbers(m)
		strengths[m.Stat(uo.Str)]++
		hits[m.MaxVital(uo.Hits)]++
		wrestling[had[m][2]]++
		require.InDelta(t, 108, m.Stat(uo.Str), 12)
		require.InDelta(t, 60, skills.Value(m, uo.Wrestling), 10)
		require.InDelta(t, 68, skills.Value(m, uo.Tactics), 0)
	}
	require.Len(t, strengths, 25)
	require.Greater(t, len(wrestling), 180)
	for n := 1; n <= 4; n++ {
		require.InDelta(t, 250, hits[n], 50)
	}
	s.Restart()
	for m, want := range had {
		require.Equal(t, want, numbers(s.Mobile(m)))
	}
}

func TestKitsNamesAndBrainsAreRecords(t *testing.T) {
	thoughts := 0
	s := open(t, `
[kit.everyone.gear]
"weapon.dagger" = false
"food.apple" = 3
[kit]
clothes_human_male = false
clothes_human_female = false
[names.human]
male = "Bo"
female = ["Bo"]
[mobile."animal.dog"]
brain = "Sage"`, plugin("sages", func(s *engine.Setup) { creatures.AddBrain(s, "sage", func(*creatures.Mind) { thoughts++ }) }))
	anna := s.Join("Anna")
	require.Equal(t, []int{0, 3}, []int{goods.Count(anna.Mobile.Backpack(), "weapon.dagger"), goods.Count(anna.Mobile.Backpack(), "food.apple")})
	require.Nil(t, anna.Mobile.Worn(uo.LayerShirt))
	require.Equal(t, "Bo", s.NewMobile("townsfolk.banker", anna.Near(1, 0)).Name())
	s.NewMobile("animal.dog", anna.Near(2, 0))
	s.Advance(5 * time.Second)
	require.Positive(t, thoughts)

	s.apply("[kit.everyone.gear]\n'food.apple' = 9")
	require.Equal(t, 9, goods.Count(s.Join("Bert").Mobile.Backpack(), "food.apple"))
	thoughts = 0
	s.Advance(5 * time.Second)
	require.Zero(t, thoughts, "the dog has its own brain again")
}

func TestTheOwnersRecordWinsOverWhatCodeAdds(t *testing.T) {
	mod := plugin("mod", func(s *engine.Setup) {
		for _, kind := range []string{"weapon.katana", "weapon.kryss"} {
			crafting.Add(s, crafting.Recipe{Skill: uo.Blacksmithy, Category: "Blades", Makes: kind, MinSkill: 1, MaxSkill: 2, Needs: []goods.Lot{{Kind: "gem.ruby", Amount: 1}}})
		}
	})
	least := map[string]float64{}
	for _, r := range crafting.Recipes(open(t, "[item.'weapon.katana'.recipe]\ntrade = 'smithing'\nskill = [5, 6]", mod).World()) {
		least[r.Makes] += r.MinSkill
	}
	require.Equal(t, []float64{5, 1}, []float64{least["weapon.katana"], least["weapon.kryss"]})
}

func TestAShardIgnoresTheKeysOfASystemThatItLacks(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "a.toml"), []byte("[item.'weapon.katana']\nrecipe.amount = 1\nweight = 2\n[shop.x.wares]"), 0o600))
	s := shardtest.Options{Content: dir}.New(t, arms.Plugin())
	require.InDelta(t, 2, s.World().ItemKind("weapon.katana").Weight, 0)
	require.Contains(t, s.Log(), `content/a.toml:2: \"recipe\" is ignored, since the shard lacks the plugin crafting`)
	require.Contains(t, s.Log(), `content/a.toml:4: \"shop\" is ignored`)
}

// What content show prints is a file that changes nothing.
func TestEveryStockRecordReadsBackAsItIsShown(t *testing.T) {
	s := open(t, "")
	shown, bare := map[string]string{}, map[string]string{} // the second has, by section, the records that are one line
	for e := range catalog.Entries(s.World()) {
		found, err := catalog.Show(s.World(), e.ID)
		require.NoError(t, err)
		for _, r := range found {
			if text, isList := strings.CutPrefix(r.String(), "["+r.Section+"]\n"); !isList {
				shown[r.Section+r.ID] = r.String()
			} else if e.Section == r.Section {
				bare[r.Section] += text
			}
		}
	}
	require.Greater(t, len(shown), 550)
	text := strings.Join(slices.Collect(maps.Values(shown)), "")
	for section, lines := range bare {
		text += "[" + section + "]\n" + lines
	}
	reply := s.apply(text)
	require.Contains(t, reply, "0 added, 0 changed, 0 removed")
}

func TestAMonsterFromNothingFightsAndIsNoCrimeToFight(t *testing.T) {
	s := open(t, `
[mobile.grue]
name = "a grue"
body = 0x11
str = [96, 120]
skills = { wrestling = [50, 70], tactics = [55, 80] }
brain = "melee"
loot = ["meagre"]
[item.coffer]
extends = "money.bank_box"`)
	anna := s.Join("Anna")
	grue := s.NewMobile("grue", anna.Near(3, 0))
	s.Advance(20 * time.Second)
	require.Same(t, anna.Mobile, combat.Opponent(grue))
	require.Equal(t, uo.Attackable, grue.Notoriety())
	require.True(t, anna.Mobile.Bank().Is(money.BankBoxKind), "a kind like the bank box does not take its place")
}

func TestAnEditMayChangeATraitInPlace(t *testing.T) {
	dear := plugin("dear", func(s *engine.Setup) {
		s.EditMobile("townsfolk.stablemaster", func(k *world.MobileKind) {
			shop, _ := world.TraitIn[vendors.Shop](k.Traits)
			shop.Wares[0].Price *= 2
		})
	})
	for range 2 {
		s := open(t, "", dear)
		s.apply("")
		require.Contains(t, values(t, s.World(), "townsfolk.stablemaster")[`shop.wares."animal.horse"`], "price = 1100")
		require.Contains(t, values(t, s.World(), "stablemaster")[`wares."animal.horse"`], "price = 550")
	}
}

func TestStockRecordsGiveWayToAnAuthorsOwn(t *testing.T) {
	mod := plugin("mod", func(s *engine.Setup) {
		s.Mobile(world.MobileKind{ID: "monster.balron", Name: "my balron", Body: 9}, world.MobileKind{ID: "mod.bear", Body: 9, Aliases: []string{"animal.brown_bear"}})
		s.Item(world.ItemKind{ID: "mod.chair", Graphic: 1, Aliases: []string{"BambooChair"}})
	})
	w, err := load(folder(`
[item."own.bookcase"]
name = "bookcase"
graphic = 1
aliases = ["FullBookcase"]

[mobile."own.balron"]
extends = "monster.balron"
`), mod)
	require.NoError(t, err)
	own := w.MobileKind("monster.balron")
	require.Equal(t, "my balron", own.Name)
	require.Empty(t, own.Traits, "nothing of the stock record is laid over it")
	require.EqualValues(t, 9, w.MobileKind("own.balron").Body)
	require.EqualValues(t, 0x28, w.MobileKind("monster.putrefier").Body, "a stock record still extends the stock one")
	require.Equal(t, "mod.bear", w.MobileKind("animal.brown_bear").ID)
	for alias, ids := range map[string][2]string{"BambooChair": {"mod.chair", "furniture.straw_chair"}, "FullBookcase": {"own.bookcase", "container.bookcase"}} {
		require.Equal(t, ids[0], w.ItemKind(alias).ID)
		require.NotContains(t, w.ItemKind(ids[1]).Aliases, alias)
	}
}
