package standard_test

import (
	"fmt"
	"image"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/crafting"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/harvest"
	"github.com/uokit/uokit/engine/plugins/produce"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/plugins/vendors"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A hoard is every kind of item that a player can come by, who has gold and all skills.
type hoard struct {
	w       *world.World
	kinds   map[*world.ItemKind]bool
	recipes []crafting.Recipe
}

func (h *hoard) has(kind string) bool { return h.kinds[h.w.ItemKind(kind)] }

func (h *hoard) add(kind string) {
	if k := h.w.ItemKind(kind); k != nil {
		h.kinds[k] = true
	}
}

func holds[T world.Trait](h *hoard, fits func(T) bool) bool {
	for id, trait := range catalog.ItemsWith[T](h.w) {
		if h.has(id) && fits(trait) {
			return true
		}
	}
	return false
}

func newHoard(w *world.World) *hoard {
	h := &hoard{w: w, kinds: map[*world.ItemKind]bool{}, recipes: crafting.Recipes(w)}
	for k := range w.MobileKinds() {
		h.buyAndHunt(k)
	}
	for _, crop := range catalog.ItemsWith[harvest.Crop](w) {
		h.add(crop.Yields)
	}
	ways := world.Emit(w, goods.Ways{}).All
	for size := -1; size < len(h.kinds); {
		size = len(h.kinds)
		h.gather()
		for _, way := range ways {
			if !h.has(way.Makes.Kind) && !slices.ContainsFunc(way.Takes, func(lot goods.Lot) bool { return !h.has(lot.Kind) }) && h.equipped(way.Makes.Kind) {
				h.add(way.Makes.Kind)
			}
		}
	}
	return h
}

func (h *hoard) buyAndHunt(k *world.MobileKind) {
	shop, _ := world.TraitIn[vendors.Shop](k.Traits)
	for _, ware := range shop.Offers(h.w) {
		if ware.Price > 0 {
			h.add(ware.Kind)
		}
	}
	carves, _ := world.TraitIn[produce.Carves](k.Traits)
	for _, lot := range carves {
		h.add(lot.Kind)
	}
	fleece, _ := world.TraitIn[produce.Fleece](k.Traits)
	h.add(fleece.Yields)
	loot, _ := world.TraitIn[creatures.Loot](k.Traits)
	h.loot(loot)
}

func (h *hoard) loot(drops creatures.Loot) {
	for _, d := range drops {
		table, _ := catalog.Get[creatures.Loot](h.w, d.Table)
		h.loot(table)
		for _, name := range d.Kinds {
			for _, kind := range catalog.Match(h.w, name) {
				h.add(kind)
			}
		}
	}
}

func (h *hoard) gather() {
	for _, r := range catalog.Records[harvest.Resource](h.w) {
		if holds(h, func(tool harvest.Tool) bool { return tool == r.Tool }) {
			for _, y := range r.Yields {
				h.add(y.Kind)
			}
		}
	}
}

// equipped reports whether nothing but materials is lacking for the recipes of a kind.
func (h *hoard) equipped(kind string) bool {
	return !slices.ContainsFunc(h.recipes, func(r crafting.Recipe) bool { return r.Makes == kind && h.lackedGear(r) != nil })
}

func (h *hoard) lackedGear(r crafting.Recipe) (lacked []string) {
	if !holds(h, func(tool crafting.Tool) bool { return uo.Skill(tool) == r.Skill }) {
		lacked = append(lacked, "a tool")
	}
	for _, station := range stationsOf(h.w, r) {
		if !h.canBuild(station) {
			lacked = append(lacked, station.Name)
		}
	}
	if r.Liquid != "" && !h.has("drink.pitcher_of_"+r.Liquid) {
		lacked = append(lacked, r.Liquid)
	}
	return lacked
}

func stationsOf(w *world.World, r crafting.Recipe) []crafting.Station {
	for _, trade := range catalog.Records[crafting.Trade](w) {
		if trade.Skill == r.Skill {
			return slices.Concat(trade.Near, r.Near)
		}
	}
	return r.Near
}

// formFor returns which of an add-on's forms is a station, or -1.
func formFor(station crafting.Station, a decorations.Addon) int {
	return slices.IndexFunc(a.Forms, func(f decorations.Form) bool {
		return slices.ContainsFunc(f.Pieces, func(p decorations.Piece) bool { return station.Has(p.Graphic) })
	})
}

func (h *hoard) canBuild(station crafting.Station) bool {
	return holds(h, func(a decorations.Addon) bool { return formFor(station, a) >= 0 })
}

// lacks lists what keeps any recipe from being made, in any material.
func (h *hoard) lacks() (all []string) {
	for _, r := range h.recipes {
		lacked := h.lackedGear(r)
		for _, lot := range r.Needs {
			if !h.has(lot.Kind) {
				lacked = append(lacked, lot.Kind)
			}
		}
		for _, what := range lacked {
			all = append(all, r.Makes+" lacks "+what)
		}
	}
	for id := range catalog.ItemsWith[crafting.Material](h.w) {
		if !h.has(id) {
			all = append(all, "there is no "+id)
		}
	}
	return all
}

func TestAllThatARecipeTakesCanBeGatheredBoughtOrCrafted(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, standard.Plugin()).World()
	h := newHoard(w)
	require.Empty(t, h.lacks())
	// Carving and the conversions take these.
	require.True(t, h.has("weapon.dagger") && h.has("tool.scissors"))
	for id, station := range catalog.Records[crafting.Station](w) {
		require.True(t, h.canBuild(station), id)
	}
}

func TestARecipeThatCannotBeSuppliedIsFound(t *testing.T) {
	t.Parallel()
	for want, records := range map[string]string{
		"food.flour lacks supply.wheat": `item."crop.wheat_plant".crop = false`,
		"food.bread lacks an oven":      "item.\"deed.stone_oven\".recipe = false\nitem.\"deed.brick_fireplace\".addon = false",
		"there is no supply.gold_ingot": `resource.ore.yields."supply.gold_ore" = false`,
		"supply.gears lacks a tool":     "item.\"tool.tinkers_tools\".price = false",
		"mine.egg lacks mine.hen": `
			item."mine.egg" = { name = "egg", graphic = 1, recipe = { trade = "cooking", skill = [0, 1], takes = "mine.hen" } }
			item."mine.hen" = { name = "hen", graphic = 1, recipe = { trade = "cooking", skill = [0, 1], takes = "mine.egg" } }`,
	} {
		dir := t.TempDir()
		require.NoError(t, os.WriteFile(filepath.Join(dir, "mine.toml"), []byte(records), 0o600))
		w := shardtest.Options{Content: dir}.New(t, standard.Plugin()).World()
		require.Contains(t, newHoard(w).lacks(), want)
	}
}

func TestEveryRecipeIsCraftedThroughTheGump(t *testing.T) {
	t.Parallel()
	trades := map[uo.Skill][]crafting.Recipe{}
	for _, r := range crafting.Recipes(newStage(t).World()) {
		trades[r.Skill] = append(trades[r.Skill], r)
	}
	for _, skill := range slices.Sorted(maps.Keys(trades)) {
		t.Run(skill.String(), func(t *testing.T) {
			t.Parallel()
			g := newStage(t)
			for i, r := range trades[skill] {
				g.arrive(g.spot(i))
				g.craft(r)
			}
		})
	}
}

// craft has Anna make a recipe of just what it takes, with just the skills with which it never fails.
func (g *stage) craft(r crafting.Recipe) {
	w, pack := g.World(), g.me.Backpack()
	tool := g.equipFor(r)
	g.anna.Use(tool)
	label := r.Label
	if label == "" {
		label = w.ItemKind(r.Makes).Name
	}
	g.turnTo(r.Category, "More")
	g.anna.Press(r.Category)
	g.turnTo(label, "Next")
	g.anna.Press(label)
	g.Advance(2 * time.Second)
	g.requireSmallGump(r.Makes)

	made := 0
	for it := range pack.Contents() {
		if it.Kind() == w.ItemKind(r.Makes) && it != tool {
			made += it.Amount()
		}
	}
	require.Equal(g.t, r.Amount, made, "%s: %s", r.Makes, g.anna.Journal())
	for _, lot := range r.Needs {
		require.Zero(g.t, goods.Count(pack, lot.Kind), "%s leaves %s", r.Makes, lot.Kind)
	}
}

func (g *stage) equipFor(r crafting.Recipe) (tool *world.Item) {
	w := g.World()
	for it := range g.me.Backpack().Contents() {
		it.Delete()
	}
	g.me.SetSkill(r.Skill, int(10*r.MaxSkill)+1)
	for skill, least := range r.Also {
		g.me.SetSkill(skill, int(10*least))
	}
	for i, station := range stationsOf(w, r) {
		for deed, addon := range catalog.ItemsWith[decorations.Addon](w) {
			if form := formFor(station, addon); form >= 0 {
				_, err := decorations.Build(w, deed, form, g.anna.Near(1, i))
				require.NoError(g.t, err)
				break
			}
		}
	}
	for _, lot := range r.Needs {
		_, err := goods.Give(g.me, lot.Kind, lot.Amount)
		require.NoError(g.t, err)
	}
	if r.Skill == uo.Inscription { // which also takes the spell and its mana, or a rune
		g.me.SetVital(uo.Mana, 100)
		g.anna.Give("book.full_spellbook", 1)
		g.anna.Give("magic.rune", 1)
	}
	if r.Liquid != "" {
		g.anna.Give("drink.pitcher_of_"+r.Liquid, 1)
	}
	for id, opens := range catalog.ItemsWith[crafting.Tool](w) {
		if uo.Skill(opens) == r.Skill {
			return g.anna.Give(id, 1)
		}
	}
	panic(fmt.Sprint("no tool of ", r.Skill))
}

// turnTo presses a button until Anna's gump shows a label.
func (g *stage) turnTo(label, button string) {
	const mostPages = 20
	for range mostPages {
		for _, e := range g.anna.Gump().Elements() {
			if e.Text == label {
				return
			}
		}
		g.anna.Press(button)
	}
}

func (g *stage) requireSmallGump(name string) {
	var all image.Rectangle
	for _, e := range g.anna.Gump().Elements() {
		all = all.Union(e.Bounds)
	}
	require.True(g.t, all.In(image.Rect(0, 0, 640, 480)), "the gump of %s takes %v", name, all)
}
