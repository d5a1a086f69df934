package crafting

import (
	"errors"
	"fmt"
	"slices"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A Recipe says how to make one kind of item.
type Recipe struct {
	Skill    uo.Skill // names its [Trade]
	Category string   // is its page of the gump
	Makes    string   // a kind of item
	Amount   int      // default 1
	// MinSkill is the skill, in points, that it takes to try, and MaxSkill that at which it never fails.
	MinSkill, MaxSkill float64
	// Needs are used up. The first can be had in any [Material] that stands in for it.
	Needs []goods.Lot
	// Finish, if it is set, is called with each new item before that joins a pile.
	Finish func(Crafted)
}

// Add declares recipes. One replaces any earlier recipe of its trade for the same kind.
// A mistake, such as a kind that no plugin registers, stops the boot.
func Add(s *engine.Setup, recipes ...Recipe) {
	st := stateOf(s.World())
	for _, r := range recipes {
		r.Amount, r.Needs = max(r.Amount, 1), slices.Clone(r.Needs)
		if i := st.find(r.Skill, r.Makes); i >= 0 {
			st.recipes[i] = r
		} else {
			st.recipes = append(st.recipes, r)
		}
	}
}

// Recipes returns a new list of a world's recipes, in the order that they were declared. Their Needs must not be changed.
func Recipes(w *world.World) []Recipe { return slices.Clone(stateOf(w).recipes) }

func (st *state) find(skill uo.Skill, makes string) int {
	return slices.IndexFunc(st.recipes, func(r Recipe) bool { return r.Skill == skill && r.Makes == makes })
}

// A Trade is what the recipes of one skill share. Its gump opens with any [Tool] of that skill.
type Trade struct {
	Skill uo.Skill
	Near  []Station // must all be within two tiles
	Sound uo.Sound  // of the work
	Floor float64   // the chance of success at a recipe's MinSkill
}

// AddTrade declares a trade, in place of any of that skill, and makes a [Tool] of each
// kind of item that is named. Those that have no [goods.Uses] get 50.
func AddTrade(s *engine.Setup, t Trade, tools ...string) {
	stateOf(s.World()).trades[t.Skill] = t
	for _, id := range tools {
		s.EditItem(id, func(k *world.ItemKind) {
			k.Traits = slices.Concat([]world.Trait{goods.Uses(50)}, k.Traits, []world.Trait{Tool(t.Skill)})
		})
	}
}

// Tool is the trait of a kind of item that opens the gump of a skill's [Trade].
type Tool uo.Skill

// Check implements [world.Trait].
func (t Tool) Check() error {
	if uo.Skill(t) >= uo.SkillCount {
		return errors.New("there is no such skill")
	}
	return nil
}

// Material is the trait of a kind of item that can stand in for another in recipes, as
// copper does for iron. What is made of it takes its hue.
type Material struct {
	For      string  // the plain kind
	MinSkill float64 // in points, that it takes to work
	Bonus    int     // percent, for armour and shields
}

// Check implements [world.Trait].
func (m Material) Check() error {
	if m.For == "" {
		return errors.New("it stands in for nothing")
	}
	return nil
}

func materialOf(k *world.ItemKind) Material {
	m, _ := world.TraitIn[Material](k.Traits)
	return m
}

// open checks what has been declared, now that all kinds are known.
func (st *state) open() error {
	var errs []error
	for _, r := range st.recipes {
		if err := st.check(r); err != nil {
			errs = append(errs, fmt.Errorf("the recipe for %q: %w", r.Makes, err))
		}
	}
	st.materials = map[*world.ItemKind][]*world.ItemKind{}
	for k := range st.world.ItemKinds() {
		if ore, ok := world.TraitIn[Ore](k.Traits); ok && st.world.ItemKind(ore.Ingot) == nil {
			errs = append(errs, fmt.Errorf("the ore %q: %q: %w", k.ID, ore.Ingot, world.ErrUnknownKind))
		}
		if m := materialOf(k); m.For != "" {
			errs = append(errs, st.stock(k, m))
		}
	}
	return errors.Join(errs...)
}

// stock lists a material among those of its plain kind, with the easiest first.
func (st *state) stock(k *world.ItemKind, m Material) error {
	plain := st.world.ItemKind(m.For)
	if plain == nil {
		return fmt.Errorf("the material %q: %q: %w", k.ID, m.For, world.ErrUnknownKind)
	}
	list := st.materials[plain]
	if list == nil {
		list = []*world.ItemKind{plain}
	}
	at := len(list)
	for at > 1 && materialOf(list[at-1]).MinSkill > m.MinSkill {
		at--
	}
	st.materials[plain] = slices.Insert(list, at, k)
	return nil
}

func (st *state) check(r Recipe) error {
	switch _, known := st.trades[r.Skill]; {
	case !known:
		return fmt.Errorf("no plugin declares the trade of %v", r.Skill)
	case r.Category == "" || len(r.Needs) == 0:
		return errors.New("it must have a Category and Needs")
	case r.MaxSkill <= r.MinSkill:
		return errors.New("its MaxSkill must be above its MinSkill")
	}
	for _, lot := range append([]goods.Lot{{Kind: r.Makes, Amount: r.Amount}}, r.Needs...) {
		if st.world.ItemKind(lot.Kind) == nil {
			return fmt.Errorf("%q: %w", lot.Kind, world.ErrUnknownKind)
		}
		if lot.Amount < 1 || lot.Amount > world.MaxAmount {
			return fmt.Errorf("%d of %q: %w", lot.Amount, lot.Kind, world.ErrBadAmount)
		}
	}
	if r.Amount > 1 && !st.world.ItemKind(r.Makes).Stackable {
		return errors.New("only a kind that stacks can have an Amount")
	}
	return nil
}

// A line is a recipe of the stock tables, which take one material each.
type line struct {
	makes  string
	least  float64
	amount int
}

// page returns a category of recipes that never fail from span points above their least skill.
func page(skill uo.Skill, span float64, material, category, prefix string, lines ...line) (recipes []Recipe) {
	for _, l := range lines {
		recipes = append(recipes, Recipe{
			Skill: skill, Category: category, Makes: prefix + l.makes, MinSkill: l.least, MaxSkill: l.least + span,
			Needs: []goods.Lot{{Kind: material, Amount: l.amount}},
		})
	}
	return recipes
}
