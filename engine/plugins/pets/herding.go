package pets

import (
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// crook is the trait of a kind of item with which a double click herds a creature.
type crook struct{}

func (crook) Check() error { return nil }

// Hooks implements [world.HookedTrait].
func (crook) Hooks() []world.Hook { return []world.Hook{world.Handle(useCrook)} }

const (
	herdRange = 10
	// herdSpan is the points of Herding below and above a creature's number for taming, between which the chance rises.
	herdSpan = 30
	// herdTime is how long a creature goes where it was sent.
	herdTime = 30 * time.Second
)

// A drive is the memo of a creature that is being herded: after its herder, or else to a point.
type drive struct {
	after *world.Mobile
	to    uo.Point
	until world.Time
}

func mayHerd(creature *world.Mobile) error {
	switch _, ok := world.TraitOf[creatures.Taming](creature); {
	case !ok:
		return world.Denied("That is not a herdable animal.")
	case followers.Master(creature) != nil:
		return world.Denied("That is tame already.")
	}
	return nil
}

func useCrook(e *world.Use) {
	by := e.By
	herd := act.Action{Name: "pets.herd", Tool: e.Target.(*world.Item), Range: herdRange, Cooldown: time.Second}
	act.Ask(by, herd, world.Aim{Prompt: "Which animal will you herd?", Range: herdRange}, func(t world.Target) error {
		creature := t.Mobile()
		if err := mayHerd(creature); err != nil {
			return err
		}
		herd.Target, herd.Check = creature, func() error { return mayHerd(creature) }
		act.Aim(by, herd, world.Aim{Prompt: "Click where you wish the animal to go.", Range: herdRange, Ground: true}, func(t world.Target) error {
			least, _ := world.TraitOf[creatures.Taming](creature)
			if !skills.Check(by, uo.Herding, float64(least-herdSpan), float64(least+herdSpan)) {
				return world.Denied("You don't seem to be able to persuade that to move.")
			}
			d := drive{to: t.At, until: by.World().Now().Add(herdTime)}
			if t.Mobile() == by {
				d.after = by
			}
			*world.EnsureMemo[drive](creature) = d
			by.Tell("The animal walks where it was instructed to.")
			return nil
		})
		return nil
	})
}

// followHerder steers a creature that is being herded, unless it is fighting.
func followHerder(e *creatures.Think) {
	m := e.Mind.Mobile()
	switch d := world.MemoOf[drive](m); {
	case d == nil || e.Done:
	case m.World().Now() >= d.until || e.Mind.Foe() != nil || followers.Master(m) != nil:
		world.DropMemo[drive](m)
	case d.after != nil:
		e.Mind.Approach(d.after, 1)
		e.Done = true
	default:
		e.Mind.HeadFor(d.to)
		e.Done = true
	}
}
