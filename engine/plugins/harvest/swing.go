package harvest

import (
	"fmt"

	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Gather comes when a swing has succeeded, before anything is taken from the bank. It
// goes to the mobile. A hook may change Kind and Amount.
type Gather struct {
	world.Veto
	By       *world.Mobile
	Resource string
	At       uo.Point
	Kind     string
	Amount   int
}

// GatherHook is a part that answers [Gather].
type GatherHook interface{ OnGather(*Gather) }

// A job is one use of a tool on one bank.
type job struct {
	by       *world.Mobile
	tool     *world.Item
	target   world.Target
	resource Resource
	bank     string
}

func (l *land) use(e *world.Use) {
	tool, _ := e.Target.(*world.Item)
	sort, ok := world.TraitOf[Tool](tool)
	if !ok {
		return
	}
	by := e.By
	if err := canWield(by, tool); err != nil {
		by.Explain(err)
		return
	}
	aim := world.Aim{Prompt: "What will you use the " + tool.Name() + " on?", Range: world.ReachRange, Ground: true}
	by.Client().Target(aim, func(t world.Target, err error) {
		if err == nil {
			by.Explain(l.begin(job{by: by, tool: tool, target: t}, sort))
		}
	})
}

func canWield(by *world.Mobile, tool *world.Item) error {
	switch {
	case by.Dead():
		return world.Denied("You are dead, and cannot do that.")
	case tool.Place().Wearer() != by && !tool.Within(by.Backpack()):
		return world.Denied("The tool must be in your hands or your backpack.")
	}
	return nil
}

func (l *land) begin(s job, sort Tool) error {
	if err := canWield(s.by, s.tool); err != nil {
		return err
	}
	if pile := s.target.Item(); sort == Axe && pile != nil && pile.Is(logs) {
		return split(s.by, pile)
	}
	if l.busy[s.by] {
		return world.Denied("You are already at work.")
	}
	for _, r := range l.resources {
		if key, ok := r.bankAt(s.target); ok && r.Tool == sort {
			s.resource, s.bank = r, key
		}
	}
	if s.bank == "" {
		return world.Denied("You cannot use the " + s.tool.Name() + " on that.")
	}
	if err := l.able(s); err != nil {
		return err
	}
	skills.Disturb(s.by)
	s.by.Animate(s.resource.Action, 5)
	s.by.PlaySound(s.resource.Sound)
	l.busy[s.by] = true
	world.After(l.world, l.Delay, func() { // the world's, so that it also ends the work of a mobile that is deleted
		if delete(l.busy, s.by); s.by.InWorld() {
			s.by.Explain(l.finish(s))
		}
	})
	return nil
}

func (l *land) able(s job) error {
	switch t := s.target; {
	case s.by.Map() != t.Map || s.by.Position().Distance(t.At) > world.ReachRange || t.Object != nil && t.Object.Deleted():
		return world.Denied("You are too far away to go on.")
	case s.by.Worn(uo.LayerMount) != nil:
		return world.Denied("You cannot do that while riding.")
	case l.empty(s.bank):
		return world.Denied("There is no " + s.resource.Name + " left here.")
	}
	return canWield(s.by, s.tool)
}

func (l *land) finish(s job) error {
	if err := l.able(s); err != nil {
		return err
	}
	r, yield := s.resource, s.resource.vein(s.bank)
	if skills.Value(s.by, r.Skill) < yield.MinSkill || l.world.Rand().IntN(2) == 0 {
		yield = r.Yields[0]
	}
	if !skills.Try(s.by, r.Skill, l.Chance(Swing{By: s.by, Tool: s.tool, Resource: r, Yield: yield})) {
		return world.Denied("You find no usable " + r.Name + ".")
	}
	e := world.EmitTo(s.by, Gather{By: s.by, Resource: r.Name, At: s.target.At, Kind: yield.Kind, Amount: r.Amount}, GatherHook.OnGather)
	if err := e.Err(); err != nil {
		return err
	}
	if err := goods.CanCarry(s.by, goods.Lot{Kind: e.Kind, Amount: e.Amount}); err != nil {
		return err
	}
	if err := l.draw(r, s.bank); err != nil {
		return err
	}
	pile, err := goods.Make(s.by, e.Kind, e.Amount)
	if err != nil {
		return err
	}
	s.by.Tell("You gather: " + pile.Name() + ".")
	goods.UseUp(s.tool)
	return nil
}

func split(by *world.Mobile, pile *world.Item) error {
	if !pile.Within(by.Backpack()) {
		return world.Denied("The logs must be in your backpack.")
	}
	amount := pile.Amount()
	if _, err := goods.Turn(by, pile, amount, goods.Lot{Kind: "supply.board", Amount: amount}); err != nil {
		return err
	}
	by.PlaySound(chop)
	by.Tell(fmt.Sprintf("You split the logs into %d boards.", amount))
	return nil
}
