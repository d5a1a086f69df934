package pets

import (
	"errors"
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Tame comes before an attempt to tame a creature. It goes to the creature. A success
// is followed by followers.MasterChanged.
type Tame struct {
	world.Veto
	By, Creature *world.Mobile
}

// TameHook is a part that answers [Tame].
type TameHook interface{ OnTame(*Tame) }

// A taming is the memo of a creature that someone is taming.
type taming struct {
	by      *world.Mobile
	angered bool
}

const (
	tame = "pets.tame"
	// An attempt begins within startRange, and ends beyond tamingRange.
	startRange, tamingRange = 3, 6
	// tamingSpan is the points of skill from the first chance to a certainty.
	tamingSpan = 50
)

func tameChance(tamer, creature *world.Mobile) float64 {
	least, _ := world.TraitOf[creatures.Taming](creature)
	lead := skills.Value(tamer, uo.AnimalTaming) - float64(least)
	if lead < 0 {
		return 0
	}
	return min((lead+0.1)/tamingSpan, 1)
}

func tamingOf(creature *world.Mobile) *taming {
	if t := world.MemoOf[taming](creature); t != nil && !t.by.Deleted() {
		return t
	}
	return nil
}

func (st *state) useTaming(m *world.Mobile) time.Duration {
	act.Ask(m, act.Action{Name: tame}, world.Aim{Prompt: "Tame which animal?", Range: startRange}, func(t world.Target) error {
		creature := t.Mobile()
		if err := st.mayBegin(m, creature); err != nil {
			return err
		}
		*world.EnsureMemo[taming](creature) = taming{by: m}
		st.coax(m, creature, 0)
		return nil
	})
	return time.Second
}

func (st *state) mayBegin(m, creature *world.Mobile) error {
	if _, ok := world.TraitOf[creatures.Taming](creature); !ok {
		return world.Denied("That cannot be tamed.")
	}
	switch {
	case followers.Master(creature) != nil:
		return world.Denied("That is tame already.")
	case tamingOf(creature) != nil:
		return world.Denied("Someone is taming that already.")
	case followers.SlotsOf(creature.Kind()) > followers.FreeSlots(m):
		return world.Denied("You have too many followers to tame that.")
	case st.TameChance(m, creature) <= 0:
		return world.Denied("You have no chance of taming that.")
	}
	return world.EmitTo(creature, Tame{By: m, Creature: creature}, TameHook.OnTame).Err()
}

// coax has a tamer say one line and wait, and then go on to the next or to the outcome.
func (st *state) coax(m, creature *world.Mobile, line int) {
	lines := [...]string{"Easy now, I mean you no harm.", "What a fine creature you are.", "Will you travel with me?"}
	end := func(err error) {
		world.DropMemo[taming](creature)
		skills.Occupy(m, 0)
		if errors.Is(err, world.ErrTooFar) || errors.Is(err, world.ErrOutOfSight) {
			err = world.Denied("You are too far away to go on taming.")
		}
		m.Explain(err)
	}
	a := act.Action{Name: tame, Target: creature, Range: tamingRange, Takes: st.TamingDelay / time.Duration(len(lines)), Failed: end}
	a.Check = func() error {
		switch t := tamingOf(creature); {
		case t == nil || t.angered:
			return world.Denied("The creature is too angry to be tamed.")
		case followers.Master(creature) != nil:
			return world.Denied("That is tame already.")
		}
		return nil
	}
	a.Start = func() error {
		if line == 0 {
			skills.Occupy(m, st.TamingDelay+time.Second)
			m.Tell("You begin to tame " + creature.Name() + ".")
		}
		m.Say(lines[line])
		combat.Pause(m, a.Takes+time.Second) // or it would strike back at a creature that bites, and so anger it
		return nil
	}
	a.Then = func() error {
		if line+1 < len(lines) {
			st.coax(m, creature, line+1)
		} else {
			end(st.win(m, creature))
		}
		return nil
	}
	if err := act.Begin(m, a); err != nil {
		end(err)
	}
}

func (st *state) win(m, creature *world.Mobile) error {
	skills.Check(m, uo.AnimalLore, 0, 120)
	if !skills.Try(m, uo.AnimalTaming, st.TameChance(m, creature)) {
		return world.Denied("You fail to tame the creature.")
	}
	if followers.SetMaster(creature, m) != nil {
		return world.Denied("You have too many followers to tame that.")
	}
	if c := careOf(creature); c != nil {
		c.setWilful(true)
	}
	if combat.Opponent(m) == creature {
		combat.Disengage(m)
	}
	m.Tell("It seems to accept you as its master.")
	return nil
}

// holdStill has a creature listen to its tamer, unless it is fighting.
func holdStill(e *creatures.Think) {
	m := e.Mind.Mobile()
	if t := tamingOf(m); t != nil && e.Mind.Foe() == nil {
		m.Face(m.Position().Toward(t.by.Position()))
		e.Done = true
	}
}

func noteAnger(e *combat.Harmed) {
	if attempt := tamingOf(e.Victim); attempt != nil && e.Amount > 0 {
		attempt.angered = true
	}
}
