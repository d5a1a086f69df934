package crafting

import (
	"errors"
	"fmt"
	"slices"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A Recipe says how to make one kind of item.
type Recipe struct {
	Skill    uo.Skill // names its [Trade]
	Category string   // is its page of the gump
	Makes    string   // a kind of item
	Label    string   // names it in the gump; default the kind's name
	Amount   int      // default 1
	// MinSkill is the skill, in points, that it takes to try, and MaxSkill that at which it never fails.
	MinSkill, MaxSkill float64
	// Needs are used up. The first can be had in any [Material] that stands in for it.
	Needs []goods.Lot
	// Liquid, if it is set, is one more need: a draught from a vessel in the backpack.
	Liquid string
	// Also has the points that it takes in other skills.
	Also map[uo.Skill]float64
	// Near must all be within two tiles, as must those of its [Trade].
	Near []Station
	// All has one try use as much of the materials as there is. The kind must stack.
	All bool
	// Flimsy says that one which no crafter has made gives nothing back when it is cut up or smelted.
	Flimsy bool
	// Finish, if it is set, is called with each new item before that joins a pile.
	Finish func(Crafted)
}

// Add declares recipes. One replaces any earlier recipe of its trade for the same kind.
// A mistake, such as a kind that no plugin registers, stops the boot.
func Add(s *engine.Setup, recipes ...Recipe) {
	st := stateOf(s.World())
	for _, r := range recipes {
		r.Amount, r.Needs = max(r.Amount, 1), slices.Clone(r.Needs)
		st.added.put(r)
		st.book = nil
	}
}

// Recipes returns a new list of a world's recipes: those of records by category and skill, and then those
// that [Add] has declared. Their Needs must not be changed.
func Recipes(w *world.World) []Recipe { return slices.Clone(stateOf(w).current().recipes) }

// A Trade is what the recipes of one skill share. Its gump opens with any [Tool] of that skill.
type Trade struct {
	Skill uo.Skill
	Near  []Station // must all be within two tiles
	Sound uo.Sound  // of the work
	Floor float64   `min:"0" max:"1"` // the chance of success at a recipe's MinSkill
	// Categories are the first pages of its gump, in order.
	Categories []string
}

// AddTrade declares a trade, in place of any of that skill, and makes a [Tool] of each
// kind of item that is named. Those that have no [goods.Uses] get 50.
func AddTrade(s *engine.Setup, t Trade, tools ...string) {
	st := stateOf(s.World())
	st.added.trades[t.Skill], st.book = t, nil
	catalog.Names(s, "trade", t.Skill.String())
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

// String returns the name of the skill.
func (t Tool) String() string { return uo.Skill(t).String() }

// Material is the trait of a kind of item that can stand in for another in recipes, as
// copper does for iron. What is made of it takes its hue.
type Material struct {
	For      string  `refers:"item"` // the plain kind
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

func (st *state) check(r Recipe) error {
	switch _, known := st.allTrades()[r.Skill]; {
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
	if (r.Amount > 1 || r.All) && !st.world.ItemKind(r.Makes).Stackable {
		return errors.New("only a kind that stacks can have an Amount, or All")
	}
	return nil
}

// open checks what Go code has declared. The catalogue has checked the records.
func (st *state) open() error {
	var errs []error
	for _, r := range st.added.recipes {
		if err := st.check(r); err != nil {
			errs = append(errs, fmt.Errorf("the recipe for %q: %w", r.Makes, err))
		}
	}
	for id, ore := range catalog.ItemsWith[Ore](st.world) {
		if st.world.ItemKind(ore.Ingot) == nil {
			errs = append(errs, fmt.Errorf("the ore %q: %q: %w", id, ore.Ingot, world.ErrUnknownKind))
		}
	}
	for id, m := range catalog.ItemsWith[Material](st.world) {
		if st.world.ItemKind(m.For) == nil {
			errs = append(errs, fmt.Errorf("the material %q: %q: %w", id, m.For, world.ErrUnknownKind))
		}
	}
	return errors.Join(errs...)
}
