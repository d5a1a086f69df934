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

// A dressing is a bandage that is being applied.
type dressing struct {
	Treatment
	slips int
	done  timer.Handle
}

func treat(by, patient *world.Mobile) Treatment {
	if patient.Account() == nil && !patient.Humanoid() {
		return Treatment{By: by, Patient: patient, Skill: uo.Veterinary, Lore: uo.AnimalLore}
	}
	return Treatment{By: by, Patient: patient, Skill: uo.Healing, Lore: uo.Anatomy}
}

func delay(t Treatment) time.Duration {
	dex, seconds := t.By.Stat(uo.Dex), 5.0
	switch {
	case t.By == t.Patient:
		seconds = 9.4 + 0.06*float64(120-min(dex, 120))
	case dex >= 100:
		seconds = 3
	case dex >= 40:
		seconds = 4
	}
	if t.Patient.Dead() {
		seconds += 5
	}
	return time.Duration(seconds * float64(time.Second))
}

func amount(t Treatment) int {
	healing, anatomy := skills.Value(t.By, t.Skill), skills.Value(t.By, t.Lore)
	least, most := anatomy/5+healing/5+3, anatomy/5+healing/2+10
	return int(least + t.By.World().Rand().Float64()*(most-least))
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
		return world.Denied("You are dead, and cannot do that.")
	case patient == nil || !by.CanSee(patient):
		return world.Denied("Bandages cannot be used on that.")
	case within(by, patient) != nil:
		return within(by, patient)
	case !patient.Dead() && !patient.Poisoned() && patient.Vital(uo.Hits) == patient.MaxVital(uo.Hits):
		return world.Denied("That one is not hurt.")
	}
	if err := combat.Help(by, patient); err != nil {
		return err
	}
	if err := roll.SetAmount(roll.Amount() - 1); err != nil {
		return err
	}
	if last := wd.dressings[by]; last != nil {
		last.done.Stop()
	}
	t := &dressing{Treatment: treat(by, patient)}
	t.done = world.After(by, wd.Delay(t.Treatment), func() {
		delete(wd.dressings, by)
		by.Tell(wd.finish(t))
	})
	wd.dressings[by] = t
	skills.Disturb(by)
	by.Tell("You begin to apply the bandage.")
	return nil
}

func (wd *ward) slip(e *combat.Harmed) {
	if t := wd.dressings[e.Victim]; t != nil && e.Amount > 0 {
		t.slips++
		e.Victim.Tell("Your fingers slip!")
	}
}

// finish returns what to tell the healer.
func (wd *ward) finish(t *dressing) string {
	by, patient := t.By, t.Patient
	if by.Dead() || within(by, patient) != nil {
		return "You did not stay close enough to finish."
	}
	healing, anatomy := skills.Value(by, t.Skill), skills.Value(by, t.Lore)
	succeeds := func(least, chance float64) bool {
		if min(healing, anatomy) < least {
			return false
		}
		skills.Check(by, t.Skill, 0, 120)
		skills.Check(by, t.Lore, 0, 120)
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
	return fmt.Sprintf("You heal %d hit points.", combat.Heal(patient, max(wd.Amount(t.Treatment)-4*t.slips, 1)))
}
