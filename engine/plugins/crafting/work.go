package crafting

import (
	"errors"
	"fmt"
	"slices"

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
	busy      bool `save:"-"`
}

// A bench is one mobile at work with one tool.
type bench struct {
	*workshop
	by     *world.Mobile
	tool   *world.Item
	trade  Trade
	habits *habits
	first  int // the index, in the world's recipes, of one on the page that is shown
}

func (ws *workshop) sitDown(by *world.Mobile, tool *world.Item, skill uo.Skill) {
	b := &bench{workshop: ws, by: by, tool: tool, trade: ws.trades[skill], habits: world.PartOf[*habits](by)}
	if b.first = ws.find(skill, b.lastMade(skill)); b.first < 0 {
		b.first = slices.IndexFunc(ws.recipes, func(r Recipe) bool { return r.Skill == skill })
	}
	if b.first < 0 {
		by.Tell("Nothing can be made with that.")
		return
	}
	if err := b.ready(); err != nil {
		by.Explain(err)
		return
	}
	var err error
	if b.habits, err = world.EnsurePart[*habits](by); err == nil {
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

// holdsTool reports whether the tool is worn or in the backpack: the bank box will not do.
func (b *bench) holdsTool() bool {
	return b.tool.Place().Wearer() == b.by || b.tool.Within(b.by.Backpack())
}

// ready checks what all work of the trade takes.
func (b *bench) ready() error {
	switch {
	case b.by.Dead():
		return world.Denied("You are dead, and cannot do that.")
	case !b.holdsTool():
		return world.Denied("The tool must be in your backpack.")
	case b.habits != nil && b.habits.busy:
		return world.Denied("You are already at work.")
	}
	for _, st := range b.trade.Near {
		if !st.near(b.by) {
			return world.Denied("You must be near " + st.Name + ".")
		}
	}
	return nil
}

// material returns the kind that the crafter has chosen for a recipe's first need.
func (b *bench) material(r Recipe) *world.ItemKind {
	plain := b.world.ItemKind(r.Needs[0].Kind)
	if chosen := b.world.ItemKind(b.habits.materials[plain.ID]); slices.Contains(b.materials[plain], chosen) {
		return chosen
	}
	return plain
}

func needs(r Recipe, material *world.ItemKind) []goods.Lot {
	lots := slices.Clone(r.Needs)
	lots[0].Kind = material.ID
	return lots
}

func (b *bench) able(r Recipe, material *world.ItemKind) error {
	if err := b.ready(); err != nil {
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
	for _, lot := range needs(r, material) {
		if goods.Count(b.by.Backpack(), lot.Kind) < lot.Amount {
			return world.Denied(fmt.Sprintf("You lack the materials: %d %s.", lot.Amount, b.world.ItemKind(lot.Kind).Name))
		}
	}
	return goods.CanCarry(b.by, goods.Lot{Kind: r.Makes, Amount: r.Amount})
}

// begin starts on a recipe. Nothing is taken until the work ends, so a restart in between costs nothing.
func (b *bench) begin(r Recipe) {
	material := b.material(r)
	if err := b.able(r, material); err != nil {
		b.report("", err)
		return
	}
	b.habits.putInLast(r.Skill, r.Makes)
	b.habits.busy = true
	skills.Disturb(b.by)
	b.by.PlaySound(b.trade.Sound)
	world.After(b.by, b.Delay, func() {
		if b.habits.busy = false; b.by.InWorld() {
			b.report(b.finish(r, material))
		}
	})
}

func (b *bench) finish(r Recipe, material *world.ItemKind) (outcome string, err error) {
	if err := b.able(r, material); err != nil {
		return "", err
	}
	lots, exceptional := needs(r, material), b.world.Rand().Float64() < b.Exceptional(b.work(r))
	success := skills.Try(b.by, r.Skill, b.Chance(b.work(r)))
	if !success {
		for i, lot := range lots {
			lots[i].Amount = min(b.Waste(b.work(r), lot), lot.Amount)
		}
	}
	if goods.Take(b.by.Backpack(), lots...) != nil {
		return "", world.Denied("You lack the materials.")
	}
	defer goods.UseUp(b.tool)
	if !success {
		return "You fail, and some of your materials are lost.", nil
	}
	it, err := b.world.NewItem(r.Makes, r.Amount, world.CarriedBy(b.by).Overfill()) // able has found room
	if err != nil {
		return "", err
	}
	outcome, exceptional = "You make the "+it.Name()+".", exceptional && !it.Kind().Stackable
	if exceptional {
		outcome += " It is exceptional."
	}
	b.grade(it, material, exceptional)
	made := Crafted{Work: b.work(r), Item: it, Exceptional: exceptional}
	if r.Finish != nil {
		r.Finish(made)
	}
	made.Item = goods.Stack(it)
	world.EmitTo(b.by, made, CraftedHook.OnCrafted)
	return outcome, nil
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
	if b.holdsTool() && !b.by.Dead() {
		b.showRecipes(outcome)
	}
}
