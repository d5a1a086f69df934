package produce_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/cli"
	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const longest = 6 * time.Second

func (f *farmer) build(t *testing.T, deed string) *world.Item {
	pieces, err := decorations.Build(f.s.World(), deed, 0, f.Near(1, 0))
	require.NoError(t, err)
	return pieces[0]
}

// In ServUO#5 the elven forge did not work as a forge. A station is known by its graphic, whatever shows it.
func TestAStationWorksAsAnAddonADecorationAndAStatic(t *testing.T) {
	for _, c := range []struct {
		from, deed, into string
		graphic          uo.Graphic
		takes, makes     int
	}{
		{"supply.wool", "deed.spinning_wheel", "supply.yarn", 0x1019, 1, 3},
		{"supply.cotton", "deed.spinning_wheel", "supply.thread", 0x101C, 1, 6},
		{"supply.flax", "deed.spinning_wheel", "supply.thread", 0x10A4, 1, 6},
		{"supply.yarn", "deed.upright_loom", "supply.bolt_of_cloth", 0x105F, 5, 1},
		{"supply.thread", "deed.upright_loom", "supply.bolt_of_cloth", 0x1063, 5, 1},
		{"supply.wheat", "deed.flour_mill", "food.flour", 0x1922, 2, 1},
	} {
		t.Run(c.from, func(t *testing.T) {
			static := uo.Point{X: 5444, Y: 1153}
			files := shardtest.ClientFiles{Statics: map[uo.Point]uo.Graphic{static: c.graphic}}
			f := farmWith(t, shardtest.Options{Set: []string{files.Setting(t)}})
			pile, decoration := f.Give(c.from, 3*c.takes), f.s.NewItem(decorations.StaticKind, 1, f.Near(0, 1))
			require.Contains(t, f.apply(pile, decoration), "Use that on a")
			decoration.SetGraphic(c.graphic)
			for _, station := range []*world.Item{decoration, f.build(t, c.deed)} {
				f.apply(pile, station)
				f.s.Advance(longest)
			}
			f.Use(pile)
			f.TargetGround(static, c.graphic)
			f.s.Advance(longest)
			require.Equal(t, []int{0, 3 * c.makes}, []int{f.count(c.from), f.count(c.into)}, f.Journal())
		})
	}
}

func TestSpinningThatIsCutShortCostsNothing(t *testing.T) {
	f := farm(t)
	wheel, wool := f.build(t, "deed.spinning_wheel"), f.Give("supply.wool", 2)
	wool.SetHue(33)
	f.apply(wool, wheel)
	require.Contains(t, f.apply(wool, wheel), "You are already at work.")
	f.restart()
	f.s.Advance(longest)
	require.Equal(t, []int{2, 0}, []int{f.count("supply.wool"), f.count("supply.yarn")})

	f.apply(f.s.Item(wool), f.s.Item(wheel))
	f.s.Advance(longest)
	for it := range f.Mobile.Backpack().Contents() {
		if it.Is("supply.yarn") {
			f.Use(it)
			require.EqualValues(t, 33, it.Hue())
		}
	}
	require.Contains(t, f.Journal(), "That takes a pile of 5.")
}

func TestPartsArePutTogether(t *testing.T) {
	f := farm(t)
	for _, c := range [][3]string{
		{"supply.axle", "supply.gears", "supply.axle_gears"},
		{"supply.hinge", "supply.axle_gears", "supply.sextant_parts"},
		{"supply.axle_gears", "supply.springs", "supply.clock_parts"},
		{"supply.clock_parts", "supply.clock_frame", "tool.clock"},
	} {
		part, other, had := f.Give(c[0], 2), f.Give(c[1], 2), f.count(c[2])
		require.Equal(t, "Those do not fit together.", f.apply(part, part))
		f.apply(part, other)
		require.Equal(t, []int{1, 1, had + 1}, []int{part.Amount(), other.Amount(), f.count(c[2])})
	}
}

func TestContentCheckFollowsTheConversions(t *testing.T) {
	t.Parallel()
	for records, dear := range map[string]string{
		`item."supply.wool".price = 20`:             "supply.bolt_of_cloth",
		`item."food.fish".price = 3`:                "food.raw_fish_steak",
		`item."supply.bolt_of_cloth".price = 90`:    "supply.bandage",
		`item."armour.bascinet".price = 3`:          "supply.iron_ingot",
		`item."clothing.shoes".recipe.flimsy=false`: "armour.leather_arms",
	} {
		dir := t.TempDir()
		require.NoError(t, os.Mkdir(filepath.Join(dir, "content"), 0o700))
		require.NoError(t, os.WriteFile(filepath.Join(dir, "content", "mine.toml"), []byte(records), 0o600))
		var out bytes.Buffer
		program := cli.Program{Plugins: []engine.Plugin{standard.Plugin()}, Stdout: &out, Stderr: &out}
		require.Zero(t, program.Run(t.Context(), "--dir", dir, "content", "check"), out.String())
		require.Contains(t, out.String(), dear+": it can be made from bought materials")
	}
}
