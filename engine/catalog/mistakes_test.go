package catalog_test

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/world"
)

func TestEachMistakeHasItsFileItsLineAndTheNearestName(t *testing.T) {
	const katana, orc = "[item.'weapon.katana']\n", "[mobile.'monster.orc']\n"
	for _, c := range [][2]string{
		{katana + "wieght = 1", `a.toml:2: weapon.katana: there is no key "wieght"; did you mean "weight"?`},
		{katana + "speed = 1", `did you mean "weapon.speed"?`},
		{katana + "weapon.sped = 1", `a.toml:2: weapon.katana: weapon: there is no key "sped"; did you mean "speed"?`},
		{katana + "weapon.skill = 'swordsman'", `there is no skill "swordsman"; the nearest is "swordsmanship"`},
		{katana + "weapon.speed = 0", `a.toml:2: weapon.katana: weapon.speed: 0 is not from 1 to 1000`},
		{katana + "weapon.damage = [9, 2]", `write the smaller number first: [2, 9]`},
		{katana + "weapon.damage = [1, 2, 3]", `write one number, or a range as [least, most]`},
		{katana + "hue = 70000", `hue: 70000 is not from 0 to 65535`},
		{katana + "hue = '5'", `hue: write a whole number, and not text`},
		{katana + "weight = nan", `weight: nan is out of range`},
		{katana + "weight = 2027-01-01", `weight: write a number, and not a date`},
		{katana + "layer = 'one_hnad'", `there is no layer "one_hnad"; did you mean "one_hand"?`},
		{katana + "decay = 5", `write a time such as "90s"`},
		{katana + "both_hands = true", `a.toml:1: weapon.katana: BothHands needs`},
		{katana + "brain = 'melee'", `there is no key "brain"`},
		{katana + "\nrecipe.amount = 2", `a.toml:3: weapon.katana: recipe: only a kind that stacks`},
		{katana + "recipe.skill = 50", `it needs a range of skill`},
		{katana + "recipe.trade = 'smithy'", `there is no trade "smithy"`},
		{katana + "recipe.takes.supply.log = 1", `put the ID in quotes: "supply.log"`},
		{katana + "recipe.takes.iron_ingot = 1", `there is no item "iron_ingot"; did you mean "supply.iron_ingot"?`},
		{katana + "aliases = ['weapon.kryss']", `"weapon.kryss" stands for weapon.kryss already`},
		{katana + "hue = 1\nHue = 2", `a.toml:3: "hue" is given twice; the first is on line 2`},
		{katana + "hue = 1\nhue = 2", `a.toml:3: "hue" is given twice; the first is on line 2`},
		{katana + "hue = 1\n" + katana, `a.toml:3: "weapon.katana" is given twice; the first is on line 1`},
		{katana + "tags = ['a',\n\n[item.'gem.ruby']\nhue = 1", `a.toml:2: `},
		{katana + "[item.'gem.ruby'\nhue = 1", `a.toml:2: `},
		{katana + "name = 'x\nhue = 1", `a.toml:2: `},
		{katana + "name = “x”", `use straight quotes`},
		{katana + "name = '\xe9'", `a.toml:2: this line is not UTF-8`},
		{orc + "skills.wrestlin = 5", `there is no skill "wrestlin"; did you mean "wrestling"?`},
		{orc + "brain = 'mele'", `there is no brain "mele"; did you mean "melee"?`},
		{orc + "venom = 'strong'", `choose from none, lesser, regular, greater, deadly, lethal`},
		{orc + "loot = ['meager']", `there is no loot "meager"; did you mean "meagre"?`},
		{orc + "loot = [\n{kinds = '#gems'}]", `a.toml:3: monster.orc: loot.kinds: no item has the tag "gems"; did you mean "gem"?`},
		{orc + "loot = {kinds='gem.*', chance=0}", `chance: 0 is not from`},
		{"[item.x]\nextends = 'katana'", `a.toml:2: x: extends: there is no item "katana"; did you mean "weapon.katana"?`},
		{"[item.x]\nextends = 'y'\n[item.y]\nextends = 'x'", `these extend each other in a circle: x, y`},
		{"[loot]\nx = ['y']\ny = ['x']", `a.toml:3: y: x leads back to itself`},
		{"[item.x]\nname = 'x'", `a.toml:1: x: it has no Graphic`},
		{"[item.x]\ngraphic = 1", `a.toml:1: x: it has no name`},
		{"[item.weapon.sun]\nhue = 1", `put the ID in quotes: [item."weapon.sun"]`},
		{"[item.'a b']", `an ID is made of letters`},
		{"[items.x]", `there is no section "items"; did you mean "item"?`},
		{"hue = 1", `"hue" is outside any record`},
		{"[item.'combat.corpse']\ncontainer = false", `container cannot be changed, since Go code depends on it`},
		{"[item.'scroll.heal']\nscroll = 'hael'", `there is no spell "hael"`},
		{"[text]\n'You lock it.' = 'Hi {1}'", `"You lock it." has no {1}`},
	} {
		_, err := load(folder(c[0]))
		if assert.ErrorContains(t, err, c[1], c[0]) {
			assert.NotContains(t, err.Error(), "\n", "one mistake is told once")
		}
	}
}

func TestAllMistakesAreToldAtOnceAndChangeNothing(t *testing.T) {
	s := open(t, sunKatana)
	sword := s.Join("Anna").Give("weapon.sun_katana", 1)
	s.write("a.toml", strings.Replace(sunKatana, "0x501", "7", 1)+"[item.x]\nname = oops\n[item.y]\nextends = 'x'\nwieght = 1\n[item.z]\nhue = = 2")
	s.write("b.toml", sunKatana+"[mobile.'monster.orc']\nstr = 0")
	reply := s.Reload()
	require.Regexp(t, `^content/a.toml:7: .*quotes.*\ncontent/a.toml:10: y: .*\ncontent/a.toml:12: .*\n`+
		`content/b.toml:2: "weapon.sun_katana" is given twice; the first is at content/a.toml:2\ncontent/b.toml:7: .*\nNothing has changed.$`, reply)
	require.EqualValues(t, 0x501, sword.Hue())
	out, status := run(t, os.DirFS(s.dir), "content", "check")
	require.Equal(t, 1, status)
	require.Equal(t, 5, strings.Count(out, "\n"))
}

func TestCodesMistakesNameTheirPlugin(t *testing.T) {
	refused := func(want string, configure func(*engine.Setup)) {
		t.Helper()
		_, err := load(nil, plugin("mod", configure))
		assert.ErrorContains(t, err, want)
	}
	refused(`plugin mod: no plugin registers the kind "weapon.katan"; did you mean "weapon.katana"?`, func(s *engine.Setup) {
		s.EditItem("weapon.katan", func(*world.ItemKind) {})
	})
	refused(`plugin mod: item kind "weapon.katana": it has no Graphic`, func(s *engine.Setup) {
		s.EditItem("weapon.katana", func(k *world.ItemKind) { k.Graphic = 0 })
	})
	refused(`plugin mod: item kind "magic.rune": that ID or alias is registered already`, func(s *engine.Setup) {
		s.Item(world.ItemKind{ID: "magic.rune", Graphic: 1})
	})
	refused(`plugin mod: item key "weapon": that name is registered already`, func(s *engine.Setup) { catalog.ItemKey[Charm](s, "weapon", "") })
	refused(`is neither a world.Trait nor a catalog.Form`, func(s *engine.Setup) { catalog.ItemKey[int](s, "n", "") })
	refused(`mod/a.toml:2: x: there is no key "chram"`, func(s *engine.Setup) { catalog.Ship(s, folder("[item.x]\nchram = 1")) })
	refused(`mod: it has no .toml file`, func(s *engine.Setup) { catalog.Ship(s, folder()) })
}

func TestContentBeyondTheLimitsIsRefused(t *testing.T) {
	many := func(n int, format string) string {
		var b strings.Builder
		for i := range n {
			fmt.Fprintf(&b, format, i, i+1)
		}
		return b.String()
	}
	crowded := fstest.MapFS{}
	for i := range 2001 {
		crowded[strconv.Itoa(i)] = new(fstest.MapFile)
	}
	for want, files := range map[string]fs.FS{
		"larger than 4 MiB":         folder(strings.Repeat("#", 4<<20+1)),
		"larger than 32 MiB in all": folder(slices.Repeat([]string{strings.Repeat("#", 4<<20)}, 9)...),
		"more than 2000 files":      crowded,
		"folders are more than 8":   fstest.MapFS{"1/2/3/4/5/6/7/8/9/a.toml": {}},
		"added .txt":                fstest.MapFS{"a.toml.txt": {}},
		"more than 16 levels":       folder("[item.x]\ntags = " + strings.Repeat("[", 9000) + strings.Repeat("]", 9000)),
		"more than 32 records deep": folder(many(40, "[item.k%d]\nextends = 'k%d'\n") + "[item.k40]\nextends = 'gem.ruby'"),
		"more than 32 deep":         folder("[loot]\n" + many(40, "t%d = ['t%d']\n") + "t40 = ['poor']"),
		"more than 1000 entries":    folder("[loot]\n" + many(30, "t%d = ['t%[2]d', 't%[2]d']\n") + "t30 = ['poor']"),
		"longer than 32 KiB":        folder("[item.x]\nweapon = {" + many(100_000, "k%d = %d,") + "}"),
		"more than 5000 lines":      folder("[text]\n" + many(100_000, "k%d = '%d'\n")),
		"longer than 500 bytes":     folder("[item.'gem.ruby']\nname = '" + strings.Repeat("x", 501) + "'"),
		"more than 50000 records":   folder(many(50_000, "[item.'template.%d.%d']\n")),
		"more mistakes than these":  folder(many(5000, "[item.k%d]\nextends = 'none%d'\n")),
	} {
		t.Run(want, func(t *testing.T) {
			_, err := load(files)
			require.ErrorContains(t, err, want)
		})
	}
}

const clean = `[item."weapon.sun_katana"]
extends = "weapon.katana"
name = "Sonnenklinge für alle"
hue = 0x0501
both_hands = false
layer = "one_hand"
weapon = { damage = [8, 30], skill = "mace_fighting" }
recipe.takes = { "gem.ruby" = 2 }
`

func TestFilesAsPeopleSaveThemReadLikeCleanOnes(t *testing.T) {
	w, err := load(folder(clean))
	require.NoError(t, err)
	want := values(t, w, "weapon.sun_katana")
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(clean)
		require.NoError(t, err)
		return text
	}
	replace := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for name, text := range map[string]string{
		"CRLF": replace("\n", "\r\n"), "CR": replace("\n", "\r"), "mark": "\uFEFF" + clean, "Ctrl-Z": clean + "\x1a",
		"UTF-16 LE": utf16(unicode.LittleEndian), "UTF-16 BE": utf16(unicode.BigEndian), "no last line end": strings.TrimSpace(clean),
		"spaces": "\n\n" + replace("\n", " \t# why\n\n\t", " = ", "=", "[item.", "[ item . "),
		"capitals": replace("item", "Item", "weapon", "WEAPON", "extends", "Extends", "false", "False", "one_hand", "One Hand",
			"mace_fighting", "Mace Fighting", "both_hands", "Both-Hands", "gem.ruby", "Gem.Ruby"),
		"quotes":  replace(`"`, "'", "0x0501", "1_281"),
		"escapes": replace("ü", `\u00FC`, `"one_hand"`, `"""one_hand"""`),
		"headers": replace("weapon = { damage = [8, 30], skill = \"mace_fighting\" }\nrecipe.takes",
			"[item.'weapon.sun_katana'.weapon]\ndamage = [\n8,\n30,\n]\nskill = 'mace_fighting'\n[item.'weapon.sun_katana'.recipe]\ntakes"),
	} {
		w, err := load(fstest.MapFS{"Swords/SUN.TOML": {Data: []byte(text)}, "._a.toml": {Data: []byte{0, 5}}, "notes.md": {Data: []byte("[")}})
		require.NoError(t, err, name)
		require.Equal(t, want, values(t, w, "weapon.sun_katana"), name)
	}
}

// Whatever loads can be shown, and the world takes each of its kinds.
func FuzzFolder(f *testing.F) {
	for _, name := range []string{"houses/deeds", "starter/kits", "harvest/resources", "vendors/shops", "creatures/loot", "spawners/altars", "potions/potions"} {
		data, err := os.ReadFile("../plugins/classic/" + name + ".toml")
		require.NoError(f, err)
		f.Add(string(data[:min(len(data), 700)]))
	}
	f.Add(clean)
	f.Add("[[loot.x]]\nkinds = '#gem'\n[mobile.x]\nextends = 'monster.orc'\nloot = 'x'\nskills.magery = [1, 2]\n[text.deu]\n'a {1}' = '{1}'")
	f.Fuzz(func(t *testing.T, text string) {
		w, err := load(folder(text))
		if err != nil {
			require.Regexp(t, `^(content|classic)/`, err.Error())
			return
		}
		for e := range catalog.Entries(w) {
			if e.Owned {
				_, err := catalog.Show(w, e.ID)
				require.NoError(t, err)
				require.False(t, e.Section == "item" && w.ItemKind(e.ID) == nil || e.Section == "mobile" && w.MobileKind(e.ID) == nil)
			}
		}
	})
}

func TestANewTagThatLooksLikeASlipGetsAWarning(t *testing.T) {
	reply := open(t, "").apply("[item.'weapon.katana']\ntags = ['blaed', 'cursed', 'bog', 'weapon']")
	require.Contains(t, reply, `Warning: content/a.toml:2: the tag "blaed" is new; did you mean "blade"?`)
	require.Equal(t, 1, strings.Count(reply, "Warning"))
}
