package crafting

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A recipe is the key of that name in the record of an item.
type recipe struct {
	Trade              string `refers:"trade"`
	Category, Label    string
	Amount             int `default:"1" min:"1" max:"60000"`
	MinSkill, MaxSkill float64
	Takes              []goods.Lot
	Liquid             string `refers:"liquid"`
	Also               map[uo.Skill]float64
	Near               []Station
	All, Flimsy        bool
}

// NotInherited keeps a kind that extends a sword from being made like one, unless it says so.
func (recipe) NotInherited() {}

func (r recipe) Check() error {
	switch {
	case r.Trade == "" || len(r.Takes) == 0:
		return errors.New("it needs a trade, and something that it takes")
	case r.MaxSkill <= r.MinSkill:
		return errors.New("it needs a range of skill, from where one may try to where one never fails, such as [40, 90]")
	}
	return nil
}

func (r recipe) CheckKind(k *world.ItemKind) error {
	if (r.Amount > 1 || r.All) && !k.Stackable {
		return errors.New("only a kind that stacks can have an amount, or be made all at once")
	}
	return nil
}

// A cookbook is all that can be made.
type cookbook struct {
	trades    map[uo.Skill]Trade
	recipes   []Recipe
	materials map[*world.ItemKind][]*world.ItemKind // by the kind that they stand in for, which comes first
	alike     map[*world.ItemKind][]string          // by the kind that they count as
}

func (c *cookbook) find(skill uo.Skill, makes string) int {
	return slices.IndexFunc(c.recipes, func(r Recipe) bool { return r.Skill == skill && r.Makes == makes })
}

// has reports whether a recipe is in the book as it is, and can be had in a material.
func (c *cookbook) has(r Recipe, material *world.ItemKind) bool {
	i := c.find(r.Skill, r.Makes)
	if i < 0 {
		return false
	}
	now, plain := c.recipes[i], r.Needs[0].Kind
	return now.Amount == r.Amount && now.MinSkill == r.MinSkill && now.MaxSkill == r.MaxSkill && slices.Equal(now.Needs, r.Needs) &&
		now.All == r.All && now.Liquid == r.Liquid && maps.Equal(now.Also, r.Also) && slices.EqualFunc(now.Near, r.Near, Station.equal) &&
		(strings.EqualFold(material.ID, plain) || strings.EqualFold(materialOf(material).For, plain))
}

func (c *cookbook) put(r Recipe) {
	if i := c.find(r.Skill, r.Makes); i >= 0 {
		c.recipes[i] = r
	} else {
		c.recipes = append(c.recipes, r)
	}
}

// current merges the records with what Go code has declared. That wins, but over the owner's records.
func (st *state) current() *cookbook {
	if st.book == nil {
		st.book = &cookbook{trades: st.allTrades(), materials: st.allMaterials(), alike: st.allAlike()}
		st.book.recipes = st.recorded(st.book.trades)
		for _, r := range st.added.recipes {
			if st.book.find(r.Skill, r.Makes) < 0 || !catalog.Owned(st.world, "item", r.Makes, "recipe") {
				st.book.put(r)
			}
		}
	}
	return st.book
}

func (st *state) allTrades() map[uo.Skill]Trade {
	all := maps.Clone(st.added.trades)
	for id, t := range catalog.Records[Trade](st.world) {
		if _, added := st.added.trades[t.Skill]; !added || catalog.Owned(st.world, "trade", id, "") {
			all[t.Skill] = t
		}
	}
	return all
}

// recorded returns the recipes of the records, but for those that take a kind which the shard lacks.
func (st *state) recorded(trades map[uo.Skill]Trade) (all []Recipe) {
	skills := map[string]uo.Skill{}
	for skill := range st.added.trades {
		skills[skill.String()] = skill
	}
	for id, t := range catalog.Records[Trade](st.world) {
		skills[id] = t.Skill
	}
	for id, r := range catalog.ItemsWith[recipe](st.world) {
		if skill, ok := skills[r.Trade]; ok && !slices.ContainsFunc(r.Takes, func(lot goods.Lot) bool { return st.world.ItemKind(lot.Kind) == nil }) {
			all = append(all, Recipe{
				Skill: skill, Category: cmp.Or(r.Category, "Other"), Makes: id, Amount: r.Amount, MinSkill: r.MinSkill, MaxSkill: r.MaxSkill, Needs: r.Takes,
				Label: r.Label, Liquid: r.Liquid, Also: r.Also, Near: r.Near, All: r.All, Flimsy: r.Flimsy,
			})
		}
	}
	return inPages(all, trades)
}

// inPages sorts recipes by their trade, their page and their skill.
func inPages(all []Recipe, trades map[uo.Skill]Trade) []Recipe {
	pages, order := make([]uint, len(all)), make([]int, len(all))
	for i, r := range all {
		pages[i], order[i] = uint(slices.Index(trades[r.Skill].Categories, r.Category)), i // one that is not listed comes last
	}
	slices.SortFunc(order, func(i, j int) int {
		return cmp.Or(int(all[i].Skill)-int(all[j].Skill), cmp.Compare(pages[i], pages[j]), cmp.Compare(all[i].MinSkill, all[j].MinSkill), i-j)
	})
	sorted := make([]Recipe, len(all))
	for to, from := range order {
		sorted[to] = all[from]
	}
	return sorted
}

// allMaterials lists each plain kind with those that stand in for it, the easiest first.
func (st *state) allMaterials() map[*world.ItemKind][]*world.ItemKind {
	all := map[*world.ItemKind][]*world.ItemKind{}
	for id, m := range catalog.ItemsWith[Material](st.world) {
		if plain := st.world.ItemKind(m.For); plain != nil {
			all[plain] = append(all[plain], st.world.ItemKind(id))
		}
	}
	for plain, others := range all {
		slices.SortStableFunc(others, func(a, b *world.ItemKind) int { return cmp.Compare(materialOf(a).MinSkill, materialOf(b).MinSkill) })
		all[plain] = slices.Insert(others, 0, plain)
	}
	return all
}

func (st *state) allAlike() map[*world.ItemKind][]string {
	all := map[*world.ItemKind][]string{}
	for id, as := range catalog.ItemsWith[countsAs](st.world) {
		k := st.world.ItemKind(string(as))
		all[k] = append(all[k], id)
	}
	return all
}
