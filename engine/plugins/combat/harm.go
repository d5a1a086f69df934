package combat

import (
	"slices"

	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/plugins/stamina"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A Cause is what does harm.
type Cause uint8

// The causes.
const (
	ByOther Cause = iota
	ByMelee
	ByMissile
	BySpell
	ByPoison // a bout of it, which is no new attack
)

// A Wound describes one harm.
type Wound struct {
	Victim *world.Mobile
	By     *world.Mobile // nil if no one is to blame
	// Amount is in hit points. It is zero for a hostile act that takes none, such as a miss or a curse.
	Amount int
	Cause  Cause
}

// Harm comes before any harm. It goes to the victim. A hook may change its Amount.
type Harm struct {
	world.Veto
	Wound
}

// HarmHook is a part that answers [Harm].
type HarmHook interface{ OnHarm(*Harm) }

// Harmed follows harm that the victim has survived. It goes to the victim.
type Harmed struct{ Wound }

// HarmedHook is a part that answers [Harmed].
type HarmedHook interface{ OnHarmed(*Harmed) }

// CanHarm checks what can be known without asking the hooks: that the victim is in
// the world, alive and not invulnerable, and that players may fight each other where
// it is. It returns nil, [world.ErrGone] or a [*world.DeniedError]. By may be nil.
func CanHarm(by, victim *world.Mobile) error { return arenaOf(victim.World()).canHarm(by, victim) }

func (a *arena) canHarm(by, victim *world.Mobile) error {
	switch {
	case !victim.InWorld():
		return world.ErrGone
	case victim.Dead():
		return world.Denied("That is dead already.")
	case victim.Notoriety() == uo.Invulnerable || victim.Access() > world.AccessPlayer && victim.Hidden():
		return world.Denied("That cannot be harmed.")
	case by == nil || a.lawless(victim.Map()):
		return nil
	}
	if culprit, wronged := responsible(by), responsible(victim); culprit != wronged && culprit.Account() != nil && wronged.Account() != nil {
		return world.Denied("Players cannot harm each other here.")
	}
	return nil
}

func (a *arena) lawless(on *world.Map) bool { return slices.Contains(a.LawlessFacets, on.Spec().Facet) }

// Hurt is the one way to harm a mobile. It asks the hooks of [Harm], marks the
// attacker as an aggressor or a criminal, has the victim fight back, and kills it
// if no hit points are left. It fails as [CanHarm] does, or as a hook says.
func Hurt(w Wound) error { return arenaOf(w.Victim.World()).hurt(w) }

func (a *arena) hurt(w Wound) error {
	if err := a.canHarm(w.By, w.Victim); err != nil {
		return err
	}
	answer := world.EmitTo(w.Victim, Harm{Wound: w}, HarmHook.OnHarm)
	if err := answer.Err(); err != nil {
		return err
	}
	if w.By != nil && w.By.Deleted() {
		w.By = nil
	}
	if w.By != nil && w.By != w.Victim && w.Cause != ByPoison && !w.Victim.Deleted() {
		a.aggress(w.By, w.Victim)
	}
	victim := w.Victim
	if err := a.canHarm(nil, victim); err != nil { // a hook, or a guard, has come first
		return err
	}
	if w.Amount = max(answer.Amount, 0); w.Amount > 0 {
		a.credit(w, min(w.Amount, victim.Vital(uo.Hits)))
		skills.Disturb(victim)
		stamina.Hurt(victim, w.Amount)
		a.paceHits(victim)
		victim.SetVital(uo.Hits, victim.Vital(uo.Hits)-w.Amount)
		showDamage(w)
		if victim.Vital(uo.Hits) == 0 {
			a.kill(victim, w.By)
			return nil
		}
	}
	world.EmitTo(victim, Harmed{w}, HarmedHook.OnHarmed)
	return nil
}

func showDamage(w Wound) {
	if w.Victim.World().Expansion() < uo.AgeOfShadows {
		return
	}
	show := func(to *world.Mobile) {
		if to.Client() != nil && to.CanSee(w.Victim) {
			to.Client().Send(&packet.Damage{Serial: w.Victim.Serial(), Amount: min(w.Amount, 0xFFFF)})
		}
	}
	if show(w.Victim); w.By != nil && responsible(w.By) != w.Victim {
		show(responsible(w.By))
	}
}

// Aid comes before one mobile helps another, as by healing. It goes to the one who is helped.
type Aid struct {
	world.Veto
	By, Target *world.Mobile
}

// AidHook is a part that answers [Aid].
type AidHook interface{ OnAid(*Aid) }

// Help is to be called before any act of kindness, which must not happen if it
// fails. It asks the hooks of [Aid]. Helping a criminal or a murderer is a crime.
func Help(by, target *world.Mobile) error {
	if !target.InWorld() {
		return world.ErrGone
	}
	if err := world.EmitTo(target, Aid{By: by, Target: target}, AidHook.OnAid).Err(); err != nil {
		return err
	}
	if n := target.Notoriety(); responsible(by) != responsible(target) && responsible(target).Account() != nil && (n == uo.Criminal || n == uo.Murderer) {
		Incriminate(responsible(by))
	}
	return nil
}

// Heal gives a living mobile hit points, and returns how many it could take.
func Heal(m *world.Mobile, amount int) int {
	before := m.Vital(uo.Hits)
	if !m.Dead() && amount > 0 {
		m.SetVital(uo.Hits, before+amount)
	}
	return m.Vital(uo.Hits) - before
}
