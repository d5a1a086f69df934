package combat

import (
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/skills"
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
	// Blame takes the place of By for harm that comes later, as from a field or a fuse. It is
	// judged as its maker stood then, and does not reveal the maker. Hooks are given By as well.
	Blame law.Blame
	// Amount is in hit points. It is zero for a hostile act that takes none, such as a miss or a curse.
	Amount  int
	Element uo.Element // which the victim may resist

	Cause  Cause
	Spell  string      // the ID of the spell, if one did it
	Weapon *world.Item // nil for fists and teeth
	// Poison is the poison that the wound gives, as [Envenom] does. With ByPoison it is the one that is at work.
	Poison Poison
}

func (w *Wound) lingers() bool { return w.Blame != law.Blame{} }

func (w *Wound) blame() law.Blame {
	if w.lingers() {
		return w.Blame
	}
	return law.BlameOf(w.By)
}

// Harm comes before any harm. It goes to the victim. A hook may change its
// Amount, from which the victim's resistance has been taken already.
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

// CanHarm checks what can be known without asking the hooks of [Harm]: that the victim is in
// the world, alive and not invulnerable, and that the law does not forbid it. It returns nil,
// [world.ErrGone] or a [*world.DeniedError]. By may be nil.
func CanHarm(by, victim *world.Mobile) error { return canHarm(law.BlameOf(by), victim) }

func canHarm(blame law.Blame, victim *world.Mobile) error {
	switch {
	case !victim.InWorld():
		return world.ErrGone
	case victim.Dead():
		return world.Denied("That is dead already.")
	case victim.Notoriety() == uo.Invulnerable || victim.Access() > world.AccessPlayer && victim.Hidden():
		return world.Denied("That cannot be harmed.")
	case blame == law.Blame{} || blame.Harm(victim) != law.Forbidden:
		return nil
	case blame.Player && law.Responsible(victim).Account() != nil:
		return world.Denied("Players cannot harm each other here.")
	}
	return world.Denied("You cannot harm that.")
}

// IsExposed reports whether harm that is aimed at no one, such as a blast, should touch
// a mobile. It spares whom [CanHarm] and [law.Blame.Spares] do. By may be nil.
func IsExposed(by, m *world.Mobile) bool { return CanHarm(nil, m) == nil && !law.BlameOf(by).Spares(m) }

// Hurt is the one way to harm a mobile. It asks the law and the hooks of [Harm], notes the
// fight or the crime, has the victim fight back, and kills it if no hit points are left.
// It fails as [CanHarm] does, or as a hook says.
func Hurt(w Wound) error { return stateOf(w.Victim.World()).hurt(w) }

func (st *state) hurt(w Wound) error {
	victim, blame := w.Victim, w.blame()
	if err := canHarm(blame, victim); err != nil {
		return err
	}
	w.By = blame.Agent.Get()
	if w.Amount > 0 {
		w.Amount = st.Resist(w)
	}
	answer := world.EmitTo(victim, Harm{Wound: w}, HarmHook.OnHarm)
	if err := answer.Err(); err != nil {
		return err
	}
	w.By, w.Amount = blame.Agent.Get(), max(answer.Amount, 0) // a hook may have deleted the attacker
	if w.Cause != ByPoison && w.By != victim && !victim.Deleted() {
		aggress(w, blame)
	}
	if err := CanHarm(nil, victim); err != nil { // a hook, or a guard, has come first
		return err
	}
	if w.Amount > 0 {
		st.credit(blame.Culprit(), victim, min(w.Amount, victim.Vital(uo.Hits)))
		skills.Disturb(victim)
		st.paceHits(victim)
		victim.SetVital(uo.Hits, victim.Vital(uo.Hits)-w.Amount)
		showDamage(w)
		if victim.Vital(uo.Hits) == 0 {
			st.kill(victim, w.By)
			return nil
		}
	}
	if w.Cause != ByPoison {
		st.poison(victim, w.Poison, blame)
	}
	world.EmitTo(victim, Harmed{w}, HarmedHook.OnHarmed)
	return nil
}

// aggress notes an attack. A player does not turn on the maker of a field, who may be far away.
func aggress(w Wound, blame law.Blame) {
	if w.By != nil && !w.lingers() {
		skills.Disturb(w.By)
	}
	if w.By != nil && (!w.lingers() || w.Victim.Account() == nil) {
		defend(w.Victim, w.By)
	}
	blame.Attack(w.Victim)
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
	show(w.Victim)
	if w.By != nil && law.Responsible(w.By) != w.Victim {
		show(law.Responsible(w.By))
	}
}

// Aid comes before one mobile helps another, as by healing. It goes to the one who is helped.
type Aid struct {
	world.Veto
	By, Target *world.Mobile
}

// AidHook is a part that answers [Aid].
type AidHook interface{ OnAid(*Aid) }

// Help is to be called before any act of kindness, which must not happen if it fails. It
// asks the hooks of [Aid] and then the law, by which helping an outlaw is a crime. Helping another reveals.
func Help(by, target *world.Mobile) error {
	if !target.InWorld() {
		return world.ErrGone
	}
	if err := world.EmitTo(target, Aid{By: by, Target: target}, AidHook.OnAid).Err(); err != nil || by == target {
		return err
	}
	if err := law.Aid(by, target); err != nil {
		return err
	}
	skills.Disturb(by)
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
