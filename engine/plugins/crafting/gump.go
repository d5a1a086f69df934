package crafting

import (
	"fmt"
	"slices"

	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

// show gives all the plugin's gumps one name, so that a player has one open at a time.
func (b *bench) show(g *gump.Gump) {
	g.Name = Name
	b.by.Client().ShowGump(g, world.Tie{To: b.tool, Carried: true})
}

func button(label string, press func()) gump.Widget {
	return gump.Button(label, func(*gump.Reply) { press() })
}

func (b *bench) back() gump.Widget { return button("Back", func() { b.showRecipes("") }) }

// showRecipes shows the page of a category that has the recipe at b.first.
func (b *bench) showRecipes(notice string) {
	current := b.recipes[b.first]
	var page []int
	for i, r := range b.recipes {
		if r.Skill == current.Skill && r.Category == current.Category {
			page = append(page, i)
		}
	}
	var outcome gump.Widget
	if notice != "" {
		outcome = gump.Text(notice)
	}
	b.show(gump.List[int]{
		Title: current.Skill.String(), Items: page, PerPage: 9,
		Above:  b.categories(),
		Header: gump.Row(gump.Label("What will you make?"), gump.Label("Takes"), gump.Label("Chance"), nil),
		Row: func(_, i int) gump.Widget {
			r := b.recipes[i]
			return gump.Row(
				button(b.world.ItemKind(r.Makes).Name, func() { b.first = i; b.begin(r) }),
				gump.Label(fmt.Sprint(r.Needs[0].Amount, " ", b.material(r).Name)),
				gump.Label(percent(b.Chance(b.work(r)))),
				button("Details", func() { b.first = i; b.showDetails(r) }),
			)
		},
		Below: gump.Column(gump.Box(0, 4, nil), b.actions(current), outcome),
	}.Page(slices.Index(page, b.first), b.show))
}

func (b *bench) categories() gump.Widget {
	var names []string
	var buttons, rows []gump.Widget
	for i, r := range b.recipes {
		if r.Skill == b.trade.Skill && !slices.Contains(names, r.Category) {
			names = append(names, r.Category)
			buttons = append(buttons, button(r.Category, func() { b.first = i; b.showRecipes("") }))
		}
	}
	for row := range slices.Chunk(buttons, 4) {
		rows = append(rows, gump.Row(row...))
	}
	return gump.Table(nil, rows...)
}

func (b *bench) actions(current Recipe) gump.Widget {
	var row []gump.Widget
	if i := b.find(b.trade.Skill, b.lastMade(b.trade.Skill)); i >= 0 {
		row = append(row, button("Make last", func() { b.begin(b.recipes[i]) }))
	}
	if choices := b.materials[b.world.ItemKind(current.Needs[0].Kind)]; choices != nil {
		row = append(row, button("Material", func() { b.showMaterials(choices) }))
	}
	if slices.ContainsFunc(b.recipes, func(r Recipe) bool { return r.Skill == b.trade.Skill && martial(b.world.ItemKind(r.Makes)) }) {
		row = append(row, button("Repair", b.askRepair))
	}
	if !b.world.ItemKind(current.Makes).Stackable {
		label := "Mark: on"
		if b.habits.unmarked {
			label = "Mark: off"
		}
		row = append(row, button(label, func() { b.habits.setUnmarked(!b.habits.unmarked); b.showRecipes("") }))
	}
	return gump.Row(append(row, gump.Button("Close", nil))...)
}

func (b *bench) showDetails(r Recipe) {
	k, material := b.world.ItemKind(r.Makes), b.material(r)
	fact := func(name, value string) gump.Widget { return gump.Row(gump.Label(name), gump.Label(value)) }
	hue, chance := k.Hue, b.Chance(b.work(r))
	if materialOf(material).For != "" {
		hue = material.Hue
	}
	facts := []gump.Widget{fact(r.Skill.String(), fmt.Sprintf("%.1f", max(r.MinSkill, materialOf(material).MinSkill))), fact("Success", percent(chance))}
	if !k.Stackable && chance > 0 {
		facts = append(facts, fact("Exceptional", percent(b.Exceptional(b.work(r)))))
	}
	for _, lot := range needs(r, material) {
		facts = append(facts, fact(b.world.ItemKind(lot.Kind).Name, fmt.Sprintf("%d (you have %d)", lot.Amount, goods.Count(b.by.Backpack(), lot.Kind))))
	}
	b.show(gump.Dialog(k.Name,
		gump.Row(gump.Box(70, 90, gump.Item(k.Graphic, hue)), gump.Table(nil, facts...)),
		gump.Row(button("Make", func() { b.begin(r) }), b.back()),
	))
}

// showMaterials offers a plain kind, which comes first, and those that stand in for it.
func (b *bench) showMaterials(choices []*world.ItemKind) {
	b.show(gump.List[*world.ItemKind]{
		Title: "Material", Items: choices, Below: b.back(),
		Header: gump.Row(nil, gump.Label("Skill"), gump.Label("You have")),
		Row: func(_ int, k *world.ItemKind) gump.Widget {
			return gump.Row(
				button(k.Name, func() { b.habits.putInMaterials(choices[0].ID, k.ID); b.showRecipes("") }),
				gump.Label(fmt.Sprint(materialOf(k).MinSkill)),
				gump.Label(fmt.Sprint(goods.Count(b.by.Backpack(), k.ID))),
			)
		},
	}.Gump())
}

func percent(chance float64) string { return fmt.Sprintf("%.0f%%", 100*min(max(chance, 0), 1)) }
