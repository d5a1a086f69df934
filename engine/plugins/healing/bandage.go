package healing

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer"
)

const (
	bandage = "supply.bandage"
	reach   = 1
)

// A treatment is a bandage that is being applied.
type treatment struct {
	patient *world.Mobile
	slips   int
	done    timer.Handle
}

func delay(healer, patient *world.Mobile) time.Duration {
	dex, seconds := healer.Stat(uo.Dex), 5.0
	switch {
	case healer == patient:
		seconds = 9.4 + 0.06*float64(120-min(dex, 120))
	case dex >= 100:
		seconds = 3
	case dex >= 40:
		seconds = 4
	}
	if patient.Dead() {
		seconds += 5
	}
	return time.Duration(seconds * float64(time.Second))
}

func amount(healer *world.Mobile, healing, anatomy float64) int {
	least, most := anatomy/5+healing/5+3, anatomy/5+healing/2+10
	return int(least + healer.World().Rand().Float64()*(most-least))
}

func (wd *ward) use(e *world.Use) {
	by, roll := e.By, e.Target.(*world.Item)
	by.Client().Target(world.Aim{Prompt: "Whom will you bandage?", Intent: packet.IntentHelpful}, func(t world.Target, err error) {
		if err == nil {
			by.Explain(wd.begin(by, roll, t.Mobile()))
		}
	}, world.Tie{To: roll})
}

// useOn is a client's macro, which has no cursor.
func (wd *ward) useOn(c *world.Client, p *packet.UseItemOn) {
	by := c.Mobile()
	if roll := by.World().Item(p.Item); roll != nil && roll.Is(bandage) && by.CanReach(roll) == nil {
		by.Explain(wd.begin(by, roll, by.World().Mobile(p.Target)))
	}
}

func within(healer, patient *world.Mobile) error {
	if !healer.InSight(patient) {
		return world.ErrOutOfSight
	}
	return world.Tie{To: patient, Range: reach}.Check(healer)
}

func (wd *ward) begin(by *world.Mobile, roll *world.Item, patient *world.Mobile) error {
	switch {
	case by.Dead():
		return &world.DeniedError{Reason: "You are dead, and cannot do that."}
	case patient == nil || !by.CanSee(patient):
		return &world.DeniedError{Reason: "Bandages cannot be used on that."}
	case within(by, patient) != nil:
		return within(by, patient)
	case !patient.Dead() && !patient.Poisoned() && patient.Vital(uo.Hits) == patient.MaxVital(uo.Hits):
		return &world.DeniedError{Reason: "That one is not hurt."}
	}
	if err := combat.Help(by, patient); err != nil {
		return err
	}
	if err := roll.SetAmount(roll.Amount() - 1); err != nil {
		return err
	}
	if last := wd.treatments[by]; last != nil {
		last.done.Stop()
	}
	t := &treatment{patient: patient}
	t.done = world.After(by, wd.Delay(by, patient), func() {
		delete(wd.treatments, by)
		by.Tell(wd.finish(by, t))
	})
	wd.treatments[by] = t
	skills.Disturb(by)
	by.Tell("You begin to apply the bandage.")
	return nil
}

func (wd *ward) slip(e *combat.Harmed) {
	if t := wd.treatments[e.Victim]; t != nil && e.Amount > 0 {
		t.slips++
		e.Victim.Tell("Your fingers slip!")
	}
}

// finish returns what to tell the healer.
func (wd *ward) finish(by *world.Mobile, t *treatment) string {
	patient, first, second := t.patient, uo.Healing, uo.Anatomy
	if by.Dead() || within(by, patient) != nil {
		return "You did not stay close enough to finish."
	}
	if patient.Account() == nil && patient.Body() != patient.Race().Body(patient.Female()) {
		first, second = uo.Veterinary, uo.AnimalLore
	}
	healing, anatomy := skills.Value(by, first), skills.Value(by, second)
	succeeds := func(least, chance float64) bool {
		if min(healing, anatomy) < least {
			return false
		}
		skills.Check(by, first, 0, 120)
		skills.Check(by, second, 0, 120)
		return by.World().Rand().Float64() < chance-0.02*float64(t.slips)
	}
	by.PlaySound(0x57)
	switch poison := combat.PoisonOf(patient); {
	case patient.Dead():
		if !succeeds(80, (healing-68)/50) {
			return "You are unable to resurrect your patient."
		}
		combat.OfferResurrection(patient, by, 2*healerRange)
		return "You call your patient back from death."
	case poison > 0:
		if !succeeds(60, (healing-30)/50-0.1*float64(poison-combat.PoisonLesser)) {
			return "You have failed to cure the poison."
		}
		combat.Cure(patient)
		return "You have cured the poison."
	case !succeeds(0, (healing+10)/100):
		return "The bandage barely helps."
	}
	return fmt.Sprintf("You heal %d hit points.", combat.Heal(patient, max(wd.Amount(by, healing, anatomy)-4*t.slips, 1)))
}
