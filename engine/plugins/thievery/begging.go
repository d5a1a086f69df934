package thievery

import (
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/renown"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const (
	leastAlms, mostAlms = 10, 14
	famePerCoin         = 2500
	// almsDelay is how long one who has given alms has no more to give.
	almsDelay = 10 * time.Minute

	beggingKarma, beggarsKarma = -40, -3000 // for each gift, and the least that begging leads to
	bowAction                  = 32         // of a person's body
)

// A purse is the memo of one of the townsfolk who has given alms.
type purse struct{ refilled world.Time }

func beg(m *world.Mobile) time.Duration {
	begging := act.Action{Name: "thievery.beg", Takes: 2 * time.Second}
	act.Ask(m, begging, world.Aim{Prompt: "To whom do you wish to grovel?"}, func(t world.Target) error {
		giver := t.Mobile()
		begging.Target = t.Object
		begging.Check = func() error { return mayBeg(m, giver) }
		begging.Start = func() error {
			skills.Occupy(m, skillDelay)
			giver.Face(giver.Position().Toward(m.Position()))
			if m.Humanoid() {
				m.Animate(bowAction, 5)
			}
			return nil
		}
		begging.Then = func() error { return plead(m, giver) }
		return act.Begin(m, begging)
	})
	return time.Second
}

func mayBeg(m, giver *world.Mobile) error {
	switch {
	case giver != nil && giver.Account() != nil:
		return world.Denied("Perhaps just asking would work better.")
	case giver == nil || !giver.Kind().HasTag("townsfolk"):
		return world.Denied("There is little chance of getting money from that!")
	case m.Worn(uo.LayerMount) != nil:
		return world.Denied("No one gives alms to a rider.")
	}
	return nil
}

// distrusted is true of half of those whose karma is just below zero, and of all from -4,285 down.
func distrusted(m *world.Mobile) bool {
	karma := float64(renown.Karma(m))
	return karma < 0 && m.World().Rand().Float64() < 0.5-karma/8570
}

func plead(m, giver *world.Mobile) error {
	switch p := world.MemoOf[purse](giver); {
	case distrusted(m):
		giver.Say("Thou dost not look trustworthy... no gold for thee today!")
	case !skills.Check(m, uo.Begging, 0, 100):
		m.Tell("They seem unwilling to give you any money.")
	case p != nil && m.World().Now() < p.refilled:
		giver.Say("I have not enough money to give thee any!")
	default:
		return giveAlms(m, giver)
	}
	return nil
}

func giveAlms(m, giver *world.Mobile) error {
	if _, err := goods.Make(m, goods.GoldKind, min(leastAlms+renown.Fame(m)/famePerCoin, mostAlms)); err != nil {
		return err
	}
	world.EnsureMemo[purse](giver).refilled = m.World().Now().Add(almsDelay)
	giver.Say("I feel sorry for thee...")
	renown.AwardKarma(m, min(max(beggarsKarma-renown.Karma(m), beggingKarma), 0))
	return nil
}
