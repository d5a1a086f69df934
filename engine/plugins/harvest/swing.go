package harvest

import (
	"cmp"
	"fmt"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const (
	logs          = "supply.log"
	chop uo.Sound = 0x13E
)

// Gather comes when a swing has succeeded, before anything is taken from the bank. It
// goes to the mobile. A hook may change Kind and Amount.
type Gather struct {
	world.Veto
	By       *world.Mobile
	Resource string
	At       uo.Point
	Target   world.Target // what the tool was aimed at
	Kind     string
	Amount   int
	// Instead, if a hook sets it, is called in place of making Kind and telling the player.
	// If it fails, the bank and the tool lose nothing.
	Instead func() error
}

// GatherHook is a part that answers [Gather].
type GatherHook interface{ OnGather(*Gather) }

// Aimed comes when a player has pointed a [Tool] at something, before any resource is looked for. It goes to the mobile.
// A hook that has another use for the tool there sets Taken, begins its own action, and tells the player if that fails.
// It must leave alone what an earlier hook has taken.
type Aimed struct {
	By     *world.Mobile
	Tool   *world.Item
	Sort   Tool
	Target world.Target
	Taken  bool
}

// AimedHook is a part that answers [Aimed].
type AimedHook interface{ OnAimed(*Aimed) }

// A job is one use of a tool on one bank.
type job struct {
	by       *world.Mobile
	tool     *world.Item
	target   world.Target
	resource Resource
	bank     string
}

func (st *state) use(e *world.Use) {
	tool, _ := e.Target.(*world.Item)
	sort, ok := world.TraitOf[Tool](tool)
	if !ok {
		return
	}
	by := e.By
	aim := world.Aim{Prompt: "What will you use the " + tool.Name() + " on?", Range: world.ReachRange, Ground: true}
	for _, r := range st.resources() {
		if r.Tool == sort {
			aim.Range = max(aim.Range, r.reach())
		}
	}
	act.Ask(by, swing(tool), aim, func(t world.Target) error { return st.begin(job{by: by, tool: tool, target: t}, sort) })
}

func swing(tool *world.Item) act.Action {
	return act.Action{Name: "harvest.swing", Tool: tool, Wait: "You are already at work."}
}

func (st *state) begin(s job, sort Tool) error {
	if world.EmitTo(s.by, Aimed{By: s.by, Tool: s.tool, Sort: sort, Target: s.target}, AimedHook.OnAimed).Taken {
		return nil
	}
	if pile := s.target.Item(); sort == Axe && pile != nil && pile.Is(logs) {
		return act.Begin(s.by, act.Action{Name: "harvest.split", Tool: s.tool, Target: pile, Packed: true, Then: func() error { return split(s.by, pile) }})
	}
	for _, r := range st.resources() {
		if key, ok := r.bankAt(s.target); ok && r.Tool == sort {
			s.resource, s.bank = r, key
		}
	}
	if s.bank == "" {
		return world.Denied("You cannot use the " + s.tool.Name() + " on that.")
	}
	a := swing(s.tool)
	a.Target, a.At = s.target.Object, world.Ground(s.target.Map, s.target.At)
	a.Range, a.Takes = s.resource.reach(), cmp.Or(s.resource.Takes, st.Delay)
	a.Check = func() error { return st.able(s) }
	a.Start = func() error {
		s.by.Animate(s.resource.Action, 5)
		s.by.PlaySound(s.resource.Sound)
		if s.resource.Effect != 0 {
			s.target.Map.ShowEffect(s.target.At, world.Effect{Graphic: s.resource.Effect})
		}
		return nil
	}
	a.Then = func() error { return st.finish(s) }
	return act.Begin(s.by, a)
}

func (st *state) able(s job) error {
	switch {
	case s.by.Worn(uo.LayerMount) != nil:
		return world.Denied("You cannot do that while riding.")
	case st.empty(s.bank):
		return world.Denied(cmp.Or(s.resource.Tells.Empty, "There is no "+s.resource.Name+" left here."))
	}
	return nil
}

func (st *state) finish(s job) error {
	r, yield := s.resource, s.resource.vein(s.bank)
	if skills.Value(s.by, r.Skill) < yield.MinSkill || st.world.Rand().IntN(2) == 0 {
		yield = r.Yields[0]
	}
	if !skills.Try(s.by, r.Skill, st.Chance(Swing{By: s.by, Tool: s.tool, Resource: r, Yield: yield})) {
		return world.Denied(cmp.Or(r.Tells.Failure, "You find no usable "+r.Name+"."))
	}
	e := world.EmitTo(s.by, Gather{By: s.by, Resource: r.Name, At: s.target.At, Target: s.target, Kind: yield.Kind, Amount: r.Amount}, GatherHook.OnGather)
	if err := e.Err(); err != nil {
		return err
	}
	if err := e.deliver(); err != nil {
		return err
	}
	goods.UseUp(s.tool)
	return st.draw(r, s.bank)
}

func (e Gather) deliver() error {
	if e.Instead != nil {
		return e.Instead()
	}
	pile, err := goods.Make(e.By, e.Kind, e.Amount)
	if err == nil {
		e.By.Tell("You gather: " + pile.Name() + ".")
	}
	return err
}

func split(by *world.Mobile, pile *world.Item) error {
	amount := pile.Amount()
	if _, err := goods.Turn(by, pile, amount, goods.Lot{Kind: "supply.board", Amount: amount}); err != nil {
		return err
	}
	by.PlaySound(chop)
	by.Tell(fmt.Sprintf("You split the logs into %d boards.", amount))
	return nil
}
