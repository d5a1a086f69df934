package catalog_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/require"
)

func TestCheckWarnsOfGoldForNothing(t *testing.T) {
	out, status := run(t, folder(`
[item."weapon.katana"]
price = 200
[shop.tailor.wares]
"food.apple" = { price = 0, pays = 4 }
"weapon.bokuto" = true
[item."clothing.robe"]
price = 40
recipe.takes = { "supply.cloth" = false, "supply.bandage" = 9 }`), "content", "check")
	require.Zero(t, status)
	require.Contains(t, out, "content/a.toml:2: weapon.katana: it can be made from bought materials for 64 gold, and townsfolk.blacksmith pays 100")
	require.Contains(t, out, "food.apple: it can be bought from townsfolk.farmer for 3 gold, and townsfolk.tailor pays 4")
	require.Contains(t, out, "clothing.robe: it can be made from bought materials for 18 gold", "by way of cloth")
	require.Contains(t, out, "weapon.bokuto: townsfolk.tailor cannot sell it, since it has no price")
	require.Contains(t, out, "Warnings: 4.")
}

func TestListPrintsIDsAndNames(t *testing.T) {
	all, _ := run(t, folder(sunKatana), "content", "list")
	require.Regexp(t, `(?m)^monster.orc +an orc$`, all)
	require.NotContains(t, all, "template.")
	blades, _ := run(t, folder(sunKatana), "content", "list", "Blade")
	require.Regexp(t, `(?m)^weapon.sun_katana +sun katana$`, blades)
	require.NotContains(t, blades, "weapon.mace")
	loot, _ := run(t, folder(), "content", "list", "loot")
	require.Contains(t, loot, "meagre\n")
	out, status := run(t, folder(), "content", "list", "blaed")
	require.Equal(t, 1, status)
	require.Contains(t, out, `no kind has the tag "blaed"; did you mean "blade"?`)
	out, _ = run(t, folder(), "content", "show", "katana")
	require.Contains(t, out, `did you mean "weapon.katana"?`)
}

func TestTheSchemaAcceptsTheStockFilesAndRefusesMistakes(t *testing.T) {
	text, _ := run(t, folder(), "content", "schema")
	doc, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
	require.NoError(t, err)
	compiler := jsonschema.NewCompiler()
	require.NoError(t, compiler.AddResource("content.json", doc))
	schema, err := compiler.Compile("content.json")
	require.NoError(t, err)
	check := func(file string) error {
		var tree map[string]any
		require.NoError(t, toml.Unmarshal([]byte(file), &tree))
		return schema.Validate(tree)
	}
	names, err := filepath.Glob("../plugins/classic/*/*.toml")
	require.NoError(t, err)
	require.NotEmpty(t, names)
	for _, name := range names {
		data, err := os.ReadFile(name)
		require.NoError(t, err)
		require.NoError(t, check(string(data)), name)
	}
	require.NoError(t, check(clean))
	for _, bad := range []string{"wieght = 1", "weapon.speed = 0", "layer = 'hand'", "weapon.damage = [1, 2, 3]", "hue = 'red'"} {
		require.Error(t, check("[item.x]\n"+bad), bad)
	}
	require.Contains(t, text, `"weapon.katana"`, "an editor can offer the IDs")
}
