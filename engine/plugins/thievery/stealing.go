package thievery

import (
	"math"
	"slices"
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/internal/random"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/renown"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

const stealingKarma = -50

func (st *state) steal(thief *world.Mobile) time.Duration {
	stealing := act.Action{Name: "thievery.steal", Range: armsLength, Check: func() error { return handsFree(thief) }}
	aim := world.Aim{Prompt: "Which item do you want to steal?", Intent: packet.IntentHarmful}
	act.Ask(thief, stealing, aim, func(t world.Target) error {
		it, victim := t.Item(), t.Mobile()
		if it != nil {
			victim = it.Carrier()
		}
		if victim == nil {
			return world.Denied("You can only steal what another carries.")
		}
		stealing.Target = victim
		stealing.Check = func() error { return st.mayRob(thief, victim) }
		stealing.Then = func() error {
			skills.Occupy(thief, skillDelay)
			skills.Disturb(thief) // before any witness looks
			return st.rob(thief, victim, it)
		}
		return act.Begin(thief, stealing)
	})
	return time.Second
}

func handsFree(m *world.Mobile) error {
	if m.Worn(uo.LayerOneHand) != nil || m.Worn(uo.LayerTwoHands) != nil {
		return world.Denied("Both hands must be free to steal.")
	}
	return nil
}

func (st *state) mayRob(thief, victim *world.Mobile) error {
	if err := handsFree(thief); err != nil {
		return err
	}
	switch {
	case victim == thief:
		return world.Denied("You catch yourself red-handed.")
	case victim.Access() > world.AccessPlayer || combat.CanHarm(nil, victim) != nil:
		return world.Denied("You cannot steal from that one.")
	case law.Between(thief, victim).Harm == law.Forbidden:
		return world.Denied("You cannot steal from them here.")
	case st.GuildOnly && victim.Account() != nil:
		return inGoodStanding(thief)
	}
	return nil
}

// rob tries for an item in a victim's backpack or, if that is nil, for whatever comes to hand.
func (st *state) rob(thief, victim *world.Mobile, it *world.Item) error {
	if it == nil {
		it = anyOf(victim.Backpack())
	}
	if it == nil {
		return world.Denied("You find nothing to steal.")
	}
	amount := st.handful(thief, it)
	if err := st.mayTake(thief, it, amount); err != nil {
		return err
	}
	difficulty := 10 * math.Ceil(weightOf(it, amount))
	if skills.Check(thief, uo.Stealing, difficulty-22.5, difficulty+27.5) {
		thief.Explain(st.pocket(thief, victim, it, amount))
	} else {
		thief.Tell("You fail to steal the item.")
	}
	renown.AwardKarma(thief, stealingKarma)
	judge(thief, victim)
	return nil
}

// anyOf returns one of the things that lie directly in a backpack, or nil. The backpack may be nil.
func anyOf(pack *world.Item) *world.Item {
	if pack == nil || pack.Sealed() {
		return nil
	}
	return random.One(pack.World(), slices.DeleteFunc(slices.Collect(pack.Contents()), (*world.Item).Hidden))
}

// weightOf returns that of some of a pile, in stones and to the thousandth that the world counts.
func weightOf(it *world.Item, amount int) float64 {
	return math.Round(1000*it.Weight()*float64(amount)/float64(it.Amount())) / 1000
}

// handful returns how many of a pile a thief tries for: up to a stone for each ten points of skill.
func (st *state) handful(thief *world.Mobile, pile *world.Item) int {
	most := pile.Amount()
	if stones := min(skills.Value(thief, uo.Stealing)/10, st.MaxWeight); pile.Weight() > stones {
		most = int(stones / weightOf(pile, 1))
	}
	return random.Between(thief.World(), 1, most)
}

func (st *state) mayTake(thief *world.Mobile, it *world.Item, amount int) error {
	isKept := func(it *world.Item) bool { return !it.Movable() || goods.LootTypeOf(it) != goods.Regular }
	switch {
	case it.Place().Wearer() != nil:
		return world.Denied("You cannot steal items which are equipped.")
	case ownerOf(it) == nil || thief.Backpack() == nil || isKept(it) || slices.ContainsFunc(slices.Collect(it.AllContents()), isKept):
		return world.Denied("You cannot steal that.")
	case weightOf(it, amount) > st.MaxWeight:
		return world.Denied("That is too heavy to steal.")
	}
	return world.EmitTo(it, world.Lift{By: thief, Item: it, Amount: amount}, world.LiftHook.OnLift).Err()
}

// pocket moves the loot to the thief's backpack, if that has room.
func (st *state) pocket(thief, victim *world.Mobile, it *world.Item, amount int) error {
	it, err := move(it, amount, world.Inside(thief.Backpack()))
	if err == nil {
		thief.Tell("You successfully steal the item.")
		noteTheft(thief, theft{world.RefTo(it), amount, world.RefTo(victim), thief.World().Now().Add(st.ReturnTime)})
	}
	return err
}

// move puts an item in a place, or no more than an amount of it, and returns what has gone there.
func move(it *world.Item, amount int, to world.Place) (*world.Item, error) {
	if amount < it.Amount() {
		return it.Split(amount, to)
	}
	return it, it.MoveTo(to)
}

// judge follows each try. Even a grandmaster is caught one time in three.
func judge(thief, victim *world.Mobile) {
	wronged := law.Between(thief, victim).Harm == law.Criminal && !InGuild(victim)
	if wronged {
		noteVictim(thief, law.Responsible(victim))
	}
	if beats(thief, uo.Stealing, 150) {
		return
	}
	thief.Tell("You have been noticed!")
	alert(thief, "You notice "+thief.ShownName()+" trying to steal from "+victim.ShownName()+".")
	if wronged {
		law.Accuse(thief)
	}
}
