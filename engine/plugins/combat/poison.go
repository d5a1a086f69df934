package combat

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A Poison is a strength of poison. Zero is none.
type Poison uint8

// The strengths.
const (
	PoisonLesser Poison = iota + 1
	PoisonRegular
	PoisonGreater
	PoisonDeadly
	PoisonLethal
)

// String returns the strength's name, such as "deadly".
func (p Poison) String() string {
	if p > PoisonLethal {
		return fmt.Sprint(uint8(p))
	}
	return [...]string{"none", "lesser", "regular", "greater", "deadly", "lethal"}[p]
}

const bouts = 10

// poisonDamage is a share of the hit points that are left, within bounds.
func poisonDamage(victim *world.Mobile, p Poison) int {
	least := [...]int{PoisonLesser: 4, PoisonRegular: 5, PoisonGreater: 6, PoisonDeadly: 7, PoisonLethal: 9}[p]
	divisor := [...]int{PoisonLesser: 40, PoisonRegular: 32, PoisonGreater: 16, PoisonDeadly: 8, PoisonLethal: 4}[p]
	return min(max(1+victim.Vital(uo.Hits)/divisor, least), 26)
}

// venom is on a mobile that is poisoned. It is saved, so that a restart is no cure.
//
//uokit:saved combat.venom v2 loaded=show
type venom struct {
	world.MobilePart
	strength Poison
	blame    law.Blame
	left     int
	next     world.Timer `save:"fire=bout"`
}

func migrateVenomV1(old *venomV1, next *venomV2) { next.blame.Agent = old.by }

func (v *venom) show() { v.Mobile().SetPoisoned(true) }

// PoisonOf returns the poison that a mobile suffers from, or zero.
func PoisonOf(m *world.Mobile) Poison {
	if v := world.PartOf[*venom](m); v != nil {
		return v.strength
	}
	return 0
}

// Envenom poisons a mobile for ten bouts, unless it is immune or has as strong a
// poison already. It is a [Wound] of no Amount, so it fails as [Hurt] does. By may be nil.
func Envenom(by, victim *world.Mobile, p Poison) error {
	return Hurt(Wound{Victim: victim, By: by, Element: uo.Poison, Poison: p})
}

func (st *state) poison(victim *world.Mobile, p Poison, blame law.Blame) {
	if p == 0 {
		return
	}
	p = min(p, PoisonLethal)
	if f, _ := world.TraitOf[Fighter](victim); p <= f.Immune || p <= PoisonOf(victim) {
		return
	}
	if old := world.PartOf[*venom](victim); old != nil {
		world.Detach(old)
	}
	v := &venom{strength: p, blame: blame, left: bouts}
	if world.Attach(victim, v) != nil {
		return // a hook has deleted it
	}
	v.repeatNext(3500*time.Millisecond, time.Duration(max(p, PoisonGreater))*time.Second)
	v.show()
	st.paceHits(victim)
	victim.Tell("You have been poisoned!")
}

// Cure ends a mobile's poison, whatever its strength.
func Cure(m *world.Mobile) {
	if v := world.PartOf[*venom](m); v != nil {
		world.Detach(v)
		m.SetPoisoned(false)
		stateOf(m.World()).paceHits(m)
	}
}

func (v *venom) bout() {
	m, st := v.Mobile(), stateOf(v.World())
	v.setLeft(v.left - 1)
	// A bout that is denied passes all the same.
	_ = st.hurt(Wound{Victim: m, Blame: v.blame, Amount: st.PoisonDamage(m, v.strength), Element: uo.Poison, Cause: ByPoison, Poison: v.strength})
	if v.left <= 0 && world.PartOf[*venom](m) == v {
		Cure(m)
		m.Tell("The poison has worn off.")
	}
}
