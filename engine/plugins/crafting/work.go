package crafting

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Craft comes before a mobile starts on a recipe, and again when the work ends. It
// goes to the mobile. A hook must not change the world.
type Craft struct {
	world.Veto
	Work
}

// CraftHook is a part that answers [Craft].
type CraftHook interface{ OnCraft(*Craft) }

// Crafted follows the making of an item. It goes to the maker.
type Crafted struct {
	Work
	Item        *world.Item // or the pile that it has joined
	Exceptional bool
}

// CraftedHook is a part that answers [Crafted].
type CraftedHook interface{ OnCrafted(*Crafted) }

// habits are the choices that a crafter has made in the gump.
//
//uokit:saved crafting.habits v1
type habits struct {
	world.MobilePart
	last      map[uo.Skill]string // what was last tried in each trade
	materials map[string]string   // what stands in for each plain kind
	unmarked  bool
}

// A bench is one mobile at work with one tool.
type bench struct {
	*state
	*cookbook // as it was when the crafter sat down
	by        *world.Mobile
	tool      *world.Item
	trade     Trade
	habits    *habits
	first     int // the index, in the recipes, of one on the page that is shown
}

func (st *state) sitDown(by *world.Mobile, tool *world.Item, skill uo.Skill) {
	book := st.current()
	b := &bench{state: st, cookbook: book, by: by, tool: tool, trade: book.trades[skill], habits: world.PartOf[*habits](by)}
	b.first = b.find(skill, b.lastMade(skill))
	if b.first < 0 {
		b.first = slices.IndexFunc(b.recipes, func(r Recipe) bool { return r.Skill == skill })
	}
	if b.first < 0 {
		by.Tell("Nothing can be made with that.")
		return
	}
	if !act.Allow(by, b.atBench(act.Action{Name: craft})) {
		return
	}
	var err error
	b.habits, err = world.EnsurePart[*habits](by)
	if err == nil {
		b.showRecipes("")
	}
}

func (b *bench) work(r Recipe) Work { return Work{By: b.by, Tool: b.tool, Recipe: r} }

func (b *bench) lastMade(skill uo.Skill) string {
	if b.habits == nil {
		return ""
	}
	return b.habits.last[skill]
}

const craft = "crafting.craft"

// atBench adds to an action what all work of the trade takes.
func (b *bench) atBench(a act.Action) act.Action {
	a.Tool, a.Busy, a.Wait, a.Check = b.tool, craft, "You are already at work.", b.checkStations
	return a
}

func (b *bench) checkStations() error { return checkNear(b.by, b.trade.Near) }

func (b *bench) able(r Recipe, material *world.ItemKind) error {
	if now := b.current(); now != b.cookbook && !now.has(r, material) {
		return world.Denied("The recipes have changed. Choose again.")
	}
	if err := cmp.Or(b.checkStations(), checkNear(b.by, r.Near)); err != nil {
		return err
	}
	if err := world.EmitTo(b.by, Craft{Work: b.work(r)}, CraftHook.OnCraft).Err(); err != nil {
		return err
	}
	switch {
	case b.Chance(b.work(r)) <= 0:
		return world.Denied("You lack the skill to make that.")
	case skills.Value(b.by, r.Skill) < materialOf(material).MinSkill:
		return world.Denied("You lack the skill to work that material.")
	}
	for _, skill := range slices.Sorted(maps.Keys(r.Also)) {
		if skills.Value(b.by, skill) < r.Also[skill] {
			return world.Denied(fmt.Sprintf("That also takes %g points of %v.", r.Also[skill], skill))
		}
	}
	return b.checkStock(r, material)
}

func (b *bench) makeNoise() {
	if b.trade.Sound != 0 {
		b.by.PlaySound(b.trade.Sound)
	}
}

// begin starts on a recipe. Nothing is taken until the work ends, so a restart in between costs nothing.
func (b *bench) begin(r Recipe) {
	material, a := b.material(r), b.atBench(act.Action{Name: craft})
	a.Takes = b.Delay
	a.Check = func() error { return b.able(r, material) }
	a.Start = func() error {
		b.habits.putInLast(r.Skill, r.Makes)
		b.makeNoise()
		return nil
	}
	a.Then = func() error {
		outcome, err := b.finish(r, material)
		if err == nil {
			b.report(outcome, nil)
		}
		return err
	}
	a.Failed = func(err error) {
		if !errors.Is(err, world.ErrCancelled) {
			b.report("", err)
		}
	}
	if err := act.Begin(b.by, a); err != nil {
		a.Failed(err)
	}
}

func (b *bench) finish(r Recipe, material *world.ItemKind) (outcome string, err error) {
	lots, makes := b.batch(r, material)
	dye, exceptional := b.dyeOf(lots[0]), b.world.Rand().Float64() < b.Exceptional(b.work(r))
	success := skills.Try(b.by, r.Skill, b.Chance(b.work(r)))
	if !success {
		for i, lot := range lots {
			lots[i].Amount = min(b.Waste(b.work(r), lot), lot.Amount)
		}
	}
	if b.take(lots) != nil || r.Liquid != "" && goods.TakeDraught(b.by.Backpack(), r.Liquid) != nil {
		return "", world.Denied("You lack the materials.")
	}
	defer goods.UseUp(b.tool)
	if !success {
		return "You fail, and some of your materials are lost.", nil
	}
	it, err := b.world.NewItem(makes.Kind, makes.Amount, world.CarriedBy(b.by).Overfill()) // able has found room
	if err != nil {
		return "", err
	}
	outcome, exceptional = "You make the "+it.Name()+".", exceptional && !it.Kind().Stackable
	if exceptional {
		outcome += " It is exceptional."
	}
	if dye != 0 {
		it.SetHue(dye)
	}
	b.grade(it, r, material, exceptional)
	b.fitLock(it)
	made := Crafted{Work: b.work(r), Item: it, Exceptional: exceptional}
	if r.Finish != nil {
		r.Finish(made)
	}
	made.Item = goods.Stack(it)
	world.EmitTo(b.by, made, CraftedHook.OnCrafted)
	return outcome, nil
}

// askItem has the crafter point at an item in the backpack to work on. That is nil if they point at anything else.
func (b *bench) askItem(a act.Action, aim world.Aim, work func(*world.Item) (outcome string, err error)) {
	a = b.atBench(a)
	act.Ask(b.by, a, aim, func(t world.Target) error {
		var outcome string
		a.Target, a.Packed = t.Object, true
		a.Then = func() (err error) {
			outcome, err = work(t.Item())
			return err
		}
		err := act.Begin(b.by, a)
		b.report(outcome, err)
		return nil
	})
}

// report tells the crafter how something went and, if the tool is still there, shows the recipes again.
func (b *bench) report(outcome string, err error) {
	if d, ok := errors.AsType[*world.DeniedError](err); ok {
		outcome = d.Reason
	} else if err != nil {
		outcome = "That cannot be done."
	}
	if outcome != "" {
		b.by.Tell(outcome)
	}
	switch {
	case act.Can(b.by, act.Action{Name: craft, Tool: b.tool}) != nil:
	case b.cookbook != b.current():
		b.sitDown(b.by, b.tool, b.trade.Skill)
	default:
		b.showRecipes(outcome)
	}
}
