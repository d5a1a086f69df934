package healing

import (
	"errors"
	"fmt"
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

const (
	bandage = "supply.bandage"
	reach   = 1
	dress   = "healing.bandage"
)

// A dressing is the memo of a healer's latest bandage.
type dressing struct {
	Treatment
	slips int
}

// A macro is the memo of a healer whose client has named the patient along with the bandage.
type macro struct{ patient *world.Mobile }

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

func (st *state) use(e *world.Use) {
	by := e.By
	a := act.Action{Name: dress, Spends: e.Target.(*world.Item), WhileFrozen: true, Restarts: true}
	if named := world.MemoOf[macro](by); named != nil {
		by.Explain(st.begin(by, a, named.patient))
		return
	}
	act.Ask(by, a, world.Aim{Prompt: "Whom will you bandage?", Intent: packet.IntentHelpful}, func(t world.Target) error {
		return st.begin(by, a, t.Mobile())
	})
}

// useOn is a client's macro. It is a use of the bandage like any other, but has no cursor.
func useOn(c *world.Client, p *packet.UseItemOn) {
	by := c.Mobile()
	if roll := by.World().Item(p.Item); roll != nil && roll.Is(bandage) {
		world.EnsureMemo[macro](by).patient = by.World().Mobile(p.Target)
		defer world.DropMemo[macro](by)
		by.Explain(by.Use(roll))
	}
}

func (st *state) begin(by *world.Mobile, a act.Action, patient *world.Mobile) error {
	if patient == nil || !by.CanSee(patient) {
		return world.Denied("Bandages cannot be used on that.")
	}
	t := treat(by, patient)
	a.Target, a.Range, a.Takes = patient, reach, st.Delay(t)
	a.Check = func() error {
		if !patient.Dead() && !patient.Poisoned() && patient.Vital(uo.Hits) == patient.MaxVital(uo.Hits) {
			return world.Denied("That one is not hurt.")
		}
		return nil
	}
	a.Start = func() error {
		if err := combat.Help(by, patient); err != nil {
			return err
		}
		*world.EnsureMemo[dressing](by) = dressing{Treatment: t}
		by.Tell("You begin to apply the bandage.")
		return nil
	}
	a.Then = func() error {
		by.Tell(st.finish(world.EnsureMemo[dressing](by)))
		return nil
	}
	a.Failed = func(err error) {
		if errors.Is(err, world.ErrTooFar) || errors.Is(err, world.ErrOutOfSight) {
			err = world.Denied("You did not stay close enough to finish.")
		}
		by.Explain(err)
	}
	return act.Begin(by, a)
}

func slip(e *combat.Harmed) {
	if e.Amount > 0 && act.Doing(e.Victim, dress) {
		world.EnsureMemo[dressing](e.Victim).slips++
		e.Victim.Tell("Your fingers slip!")
	}
}

// finish returns what to tell the healer.
func (st *state) finish(t *dressing) string {
	by, patient := t.By, t.Patient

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
	return fmt.Sprintf("You heal %d hit points.", combat.Heal(patient, max(st.Amount(t.Treatment)-4*t.slips, 1)))
}
