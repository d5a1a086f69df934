package combat

import (
	"fmt"
	"time"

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
//uokit:saved combat.venom v1 loaded=show
type venom struct {
	world.MobilePart
	strength Poison
	by       world.Ref[world.Mobile]
	left     int
	next     world.Timer `save:"fire=bout"`
}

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
	a := arenaOf(victim.World())
	if err := a.hurt(Wound{Victim: victim, By: by}); err != nil {
		return err
	}
	p = min(p, PoisonLethal)
	if f, _ := world.TraitOf[Fighter](victim); p <= f.Immune || p <= PoisonOf(victim) || victim.Dead() {
		return nil
	}
	if old := world.PartOf[*venom](victim); old != nil {
		world.Detach(old)
	}
	v := &venom{strength: p, by: world.RefTo(by), left: bouts}
	if err := world.Attach(victim, v); err != nil {
		return err
	}
	v.repeatNext(3500*time.Millisecond, time.Duration(max(p, PoisonGreater))*time.Second)
	v.show()
	a.paceHits(victim)
	victim.Tell("You have been poisoned!")
	return nil
}

// Cure ends a mobile's poison, whatever its strength.
func Cure(m *world.Mobile) {
	if v := world.PartOf[*venom](m); v != nil {
		world.Detach(v)
		m.SetPoisoned(false)
		arenaOf(m.World()).paceHits(m)
	}
}

func (v *venom) bout() {
	m, a := v.Mobile(), arenaOf(v.World())
	v.setLeft(v.left - 1)
	_ = a.hurt(Wound{Victim: m, By: v.by.Get(), Amount: a.PoisonDamage(m, v.strength), Cause: ByPoison}) // a bout that is denied passes all the same
	if v.left <= 0 && world.PartOf[*venom](m) == v {
		Cure(m)
		m.Tell("The poison has worn off.")
	}
}
