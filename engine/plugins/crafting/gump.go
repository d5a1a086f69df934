package crafting

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/uokit/uokit/engine/plugins/internal/ui"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/uo"
)

// These keep the gump within the client's smallest window.
const (
	categoriesARow = 4
	mostCategories = 3 * categoriesARow
	mostRows       = 11  // of categories, of products, and of the buttons that turn a page
	noticeWidth    = 400 // in pixels
)

// show gives all the plugin's gumps one name, so that a player has one open at a time.
func (b *bench) show(g *gump.Gump) {
	g.Name = Name
	b.by.Client().ShowGump(g, world.Tie{To: b.tool, Carried: true})
}

func (b *bench) back() gump.Widget { return ui.Link("Back", func() { b.showRecipes("") }) }

// showRecipes shows the page of a category that has the recipe at b.first.
func (b *bench) showRecipes(notice string) {
	current := b.recipes[b.first]
	var page []int
	for i, r := range b.recipes {
		if r.Skill == current.Skill && r.Category == current.Category {
			page = append(page, i)
		}
	}
	categories := b.categories()
	perPage := mostRows - len(categories)
	if len(page) > perPage {
		perPage--
	}
	b.show(gump.List[int]{
		Title: current.Skill.String(), Items: page, PerPage: perPage,
		Above:  gump.Table(nil, categories...),
		Header: gump.Row(gump.Label("What will you make?"), gump.Label("Takes"), gump.Label("Chance"), nil),
		Row: func(_, i int) gump.Widget {
			r := b.recipes[i]
			return gump.Row(
				ui.Link(b.label(r), func() { b.first = i; b.begin(r) }),
				gump.Label(b.takes(r)),
				gump.Label(percent(b.Chance(b.work(r)))),
				ui.Link("Details", func() { b.first = i; b.showDetails(r) }),
			)
		},
		Below: gump.Column(gump.Box(0, 4, nil), b.actions(current, page), gump.Row(gump.Button("Close", nil), gump.Box(noticeWidth, 0, gump.Label(brief(notice))))),
	}.Page(slices.Index(page, b.first), b.show))
}

// categories returns the buttons of the trade's categories. Of too many it has those around
// the one that is shown, and a button that turns to the next.
func (b *bench) categories() (rows []gump.Widget) {
	var names []string
	var firsts []int
	for i, r := range b.recipes {
		if r.Skill == b.trade.Skill && !slices.Contains(names, r.Category) {
			names, firsts = append(names, r.Category), append(firsts, i)
		}
	}
	open := func(label string, category int) gump.Widget {
		return ui.Link(label, func() { b.turnTo(firsts[category%len(firsts)]) })
	}
	from, to := 0, len(names)
	if to > mostCategories {
		const each = mostCategories - 1
		from = slices.Index(names, b.recipes[b.first].Category) / each * each
		to = min(from+each, to)
	}
	var buttons []gump.Widget
	for i := from; i < to; i++ {
		buttons = append(buttons, open(names[i], i))
	}
	if len(names) > mostCategories {
		buttons = append(buttons, open("More", to))
	}
	for row := range slices.Chunk(buttons, categoriesARow) {
		rows = append(rows, gump.Row(row...))
	}
	return rows
}

func (b *bench) turnTo(recipe int) {
	b.first = recipe
	b.showRecipes("")
}

// takes names a recipe's first material, and marks one whose details have more.
func (b *bench) takes(r Recipe) string {
	first := fmt.Sprint(r.Needs[0].Amount, " ", b.material(r).Name)
	if len(r.Needs) > 1 || r.Liquid != "" {
		return first + " +"
	}
	return first
}

func (b *bench) label(r Recipe) string { return cmp.Or(r.Label, b.world.ItemKind(r.Makes).Name) }

func (b *bench) actions(current Recipe, page []int) gump.Widget {
	var row []gump.Widget
	if i := b.find(b.trade.Skill, b.lastMade(b.trade.Skill)); i >= 0 {
		row = append(row, ui.Link("Make last", func() { b.begin(b.recipes[i]) }))
	}
	if choices := b.choices(page); choices != nil {
		row = append(row, ui.Link("Material", func() { b.showMaterials(choices) }))
	}
	if slices.ContainsFunc(b.recipes, func(r Recipe) bool { return r.Skill == b.trade.Skill && martial(b.world.ItemKind(r.Makes)) }) {
		row = append(row, ui.Link("Repair", b.askRepair))
	}
	if b.trade.Skill == uo.Blacksmithy {
		row = append(row, ui.Link("Smelt", b.askSmelt))
	}
	if !b.world.ItemKind(current.Makes).Stackable {
		label := "Mark: on"
		if b.habits.unmarked {
			label = "Mark: off"
		}
		row = append(row, ui.Link(label, func() { b.habits.setUnmarked(!b.habits.unmarked); b.showRecipes("") }))
	}
	return gump.Row(row...)
}

func (b *bench) showDetails(r Recipe) {
	k, material := b.world.ItemKind(r.Makes), b.material(r)
	hue, chance := k.Hue, b.Chance(b.work(r))
	if materialOf(material).For != "" {
		hue = material.Hue
	}
	facts := []gump.Widget{ui.Fact(r.Skill.String(), fmt.Sprintf("%.1f", max(r.MinSkill, materialOf(material).MinSkill))), ui.Fact("Success", percent(chance))}
	if !k.Stackable && chance > 0 {
		facts = append(facts, ui.Fact("Exceptional", percent(b.Exceptional(b.work(r)))))
	}
	for _, skill := range slices.Sorted(maps.Keys(r.Also)) {
		facts = append(facts, ui.Fact(skill.String(), fmt.Sprintf("%.1f", r.Also[skill])))
	}
	for _, station := range r.Near {
		facts = append(facts, ui.Fact("Near", station.Name))
	}
	if r.Liquid != "" {
		facts = append(facts, ui.Fact(r.Liquid, "a draught"))
	}
	for _, lot := range needs(r, material) {
		facts = append(facts, ui.Fact(b.world.ItemKind(lot.Kind).Name, fmt.Sprintf("%d (you have %d)", lot.Amount, b.count(lot.Kind))))
	}
	b.show(gump.Dialog(b.label(r),
		gump.Row(gump.Box(70, 90, gump.Item(k.Graphic, hue)), gump.Table(nil, facts...)),
		gump.Row(ui.Link("Make", func() { b.begin(r) }), b.back()),
	))
}

// choices returns the materials in which some recipes can be had: each plain kind, and then those that stand in for it.
func (b *bench) choices(recipes []int) (all []*world.ItemKind) {
	for _, i := range recipes {
		if plain := b.world.ItemKind(b.recipes[i].Needs[0].Kind); !slices.Contains(all, plain) {
			all = append(all, b.materials[plain]...)
		}
	}
	return all
}

func (b *bench) choose(material *world.ItemKind) {
	plain := cmp.Or(b.world.ItemKind(materialOf(material).For), material)
	b.habits.putInMaterials(plain.ID, material.ID)
	b.showRecipes("")
}

func (b *bench) showMaterials(choices []*world.ItemKind) {
	b.show(gump.List[*world.ItemKind]{
		Title: "Material", Items: choices, Below: b.back(),
		Header: gump.Row(nil, gump.Label("Skill"), gump.Label("You have")),
		Row: func(_ int, k *world.ItemKind) gump.Widget {
			return gump.Row(
				ui.Link(k.Name, func() { b.choose(k) }),
				gump.Label(fmt.Sprint(materialOf(k).MinSkill)),
				gump.Label(fmt.Sprint(b.count(k.ID))),
			)
		},
	}.Gump())
}

// brief shortens a notice to one line. The journal has all of it.
func brief(notice string) string {
	const most = 60
	if letters := []rune(notice); len(letters) > most {
		return string(letters[:most-3]) + "..."
	}
	return notice
}

func percent(chance float64) string { return fmt.Sprintf("%.0f%%", 100*min(max(chance, 0), 1)) }
