package pets

import (
	"time"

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

// A taming is an attempt in progress. It is not saved.
type taming struct {
	by      *world.Mobile
	angered bool
}

const (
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

func (k *kennel) useTaming(m *world.Mobile) time.Duration {
	m.Client().Target(world.Aim{Prompt: "Tame which animal?", Range: startRange}, func(t world.Target, err error) {
		if err != nil {
			return
		}
		creature := t.Mobile()
		if err = k.mayBegin(m, creature); err != nil {
			m.Explain(err)
			return
		}
		world.Go(m.Client(), func(task *world.Task) { m.Explain(k.tame(task, m, creature)) })
	}, world.Tie{While: func() bool { return !m.Dead() }})
	return time.Second
}

func (k *kennel) mayBegin(m, creature *world.Mobile) error {
	if _, ok := world.TraitOf[creatures.Taming](creature); !ok {
		return world.Denied("That cannot be tamed.")
	}
	switch {
	case followers.Master(creature) != nil:
		return world.Denied("That is tame already.")
	case k.tamings[creature] != nil:
		return world.Denied("Someone is taming that already.")
	case followers.SlotsOf(creature.Kind()) > followers.FreeSlots(m):
		return world.Denied("You have too many followers to tame that.")
	case k.TameChance(m, creature) <= 0:
		return world.Denied("You have no chance of taming that.")
	}
	return world.EmitTo(creature, Tame{By: m, Creature: creature}, TameHook.OnTame).Err()
}

func (k *kennel) tame(task *world.Task, m, creature *world.Mobile) error {
	attempt := &taming{by: m}
	k.tamings[creature] = attempt
	defer func() {
		delete(k.tamings, creature)
		skills.Occupy(m, 0)
	}()
	skills.Disturb(m)
	skills.Occupy(m, k.TamingDelay+time.Second)
	m.Tell("You begin to tame " + creature.Name() + ".")
	lines := [...]string{"Easy now, I mean you no harm.", "What a fine creature you are.", "Will you travel with me?"}
	for _, line := range lines {
		wait := k.TamingDelay / time.Duration(len(lines))
		m.Say(line)
		combat.Pause(m, wait+time.Second) // or it would strike back at a creature that bites, and so anger it
		task.Sleep(wait)
		switch {
		case m.Dead():
			return world.Denied("You are dead, and cannot go on taming.")
		case !near(m, creature, tamingRange) || !m.CanSee(creature) || !m.InSight(creature):
			return world.Denied("You are too far away to go on taming.")
		case attempt.angered:
			return world.Denied("The creature is too angry to be tamed.")
		case followers.Master(creature) != nil:
			return world.Denied("That is tame already.")
		}
	}
	if !skills.Try(m, uo.AnimalTaming, k.TameChance(m, creature)) {
		return world.Denied("You fail to tame the creature.")
	}
	if followers.SetMaster(creature, m) != nil {
		return world.Denied("You have too many followers to tame that.")
	}
	if combat.Opponent(m) == creature {
		combat.Disengage(m)
	}
	m.Tell("It seems to accept you as its master.")
	return nil
}

// holdStill has a creature listen to its tamer, unless it is fighting.
func (k *kennel) holdStill(e *creatures.Think) {
	if m := e.Mind.Mobile(); k.tamings[m] != nil && e.Mind.Foe() == nil {
		m.Face(m.Position().Toward(k.tamings[m].by.Position()))
		e.Done = true
	}
}

func (k *kennel) noteAnger(e *combat.Harmed) {
	if attempt := k.tamings[e.Victim]; attempt != nil && e.Amount > 0 {
		attempt.angered = true
	}
}
