package combat

import (
	"time"

	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Rules are the formulas. Replace any in a plugin's Configure, through [RulesOf].
type Rules struct {
	// SwingDelay is the time from one of a mobile's blows to its next.
	SwingDelay func(*world.Mobile, Wielded) time.Duration
	// HitChance is the chance, from 0 to 1, that a blow lands.
	HitChance func(Blow) float64
	// Might multiplies the damage that a mobile's weapon rolls.
	Might func(*world.Mobile, Wielded) float64
	// Absorb returns what is left of a blow's damage after shield and armour, which it may wear.
	Absorb func(b Blow, damage int) int
	// Resist returns what is left of a wound's Amount after the victim's resistance to its Element.
	Resist func(Wound) int
	// PoisonDamage is what one bout of a poison takes.
	PoisonDamage func(victim *world.Mobile, p Poison) int
}

// RulesOf returns a world's formulas, to change or to call.
func RulesOf(w *world.World) *Rules { return &stateOf(w).Rules }

// Wielded is what a mobile fights with.
type Wielded struct {
	arms.Weapon
	Item *world.Item // nil for fists and teeth
	// Accuracy is the points that its magic adds to Tactics or, if it shoots, to its own skill.
	Accuracy float64
}

// WeaponOf returns the weapon in a mobile's hands, or else that of its kind, or else its fists. Its Range is at least 1,
// and its damage includes its magic.
func WeaponOf(m *world.Mobile) (w Wielded) {
	var ok bool
	for _, layer := range [...]uo.Layer{uo.LayerOneHand, uo.LayerTwoHands} {
		if !ok {
			w.Item = m.Worn(layer)
			w.Weapon, ok = world.TraitOf[arms.Weapon](w.Item)
		}
	}
	if !ok {
		w.Item = nil
		w.Weapon, ok = world.TraitOf[arms.Weapon](m)
		if !ok {
			w.Weapon = arms.Weapon{Skill: uo.Wrestling, Style: arms.Wrestle, MinDamage: 1, MaxDamage: 8, Speed: 30}
		}
	}
	magic := arms.PowersOf(w.Item)
	w.MinDamage, w.MaxDamage, w.Accuracy = w.MinDamage+magic.Damage, w.MaxDamage+magic.Damage, float64(magic.Accuracy)
	w.Range = max(w.Range, 1)
	return w
}

// A Blow is one swing or shot.
type Blow struct {
	By, Victim *world.Mobile
	With       Wielded
}

func classicRules() Rules {
	return Rules{SwingDelay: swingDelay, HitChance: hitChance, Might: might, Absorb: absorb, Resist: resist, PoisonDamage: poisonDamage}
}

func swingDelay(m *world.Mobile, w Wielded) time.Duration {
	return 15000 * time.Second / time.Duration((m.Vital(uo.Stamina)+100)*w.Speed)
}

func hitChance(b Blow) float64 {
	skill := skills.Value(b.By, b.With.Skill)
	if b.With.Style == arms.Shoot {
		skill += b.With.Accuracy
	}
	return (skill + 50) / (2 * (skills.Value(b.Victim, WeaponOf(b.Victim).Skill) + 50))
}

func might(m *world.Mobile, w Wielded) float64 {
	anatomy := skills.Value(m, uo.Anatomy)
	percent := float64(m.Stat(uo.Str))/5 + anatomy/5
	if anatomy >= 100 {
		percent += 10
	}
	tactics := skills.Value(m, uo.Tactics)
	if w.Style != arms.Shoot {
		tactics += w.Accuracy
	}
	scale := (tactics + 50) / 100
	if w.Item != nil {
		left, most := arms.Durability(w.Item)
		percent += float64(arms.Bonus(w.Item))
		scale *= 0.5 + 0.5*float64(left)/float64(most)
	}
	return scale * (1 + percent/100)
}

// rating returns that of a piece of armour as it is now, or zero for anything else.
func rating(it *world.Item) float64 {
	a, ok := world.TraitOf[arms.Armour](it)
	if !ok {
		return 0
	}
	left, most := arms.Durability(it)
	return (float64(a.Rating*(100+arms.Bonus(it)))/100 + float64(arms.PowersOf(it).Rating)) * (0.5 + 0.5*float64(left)/float64(most))
}

// absorb halves all blows but those of a player on a creature. A shield may then
// parry, and the armour where the blow lands takes from half its rating to all of it.
func absorb(b Blow, damage int) int {
	r, left := b.Victim.World().Rand(), float64(damage)
	if b.Victim.Account() != nil || b.By.Account() == nil {
		left /= 2
	}
	take := func(it *world.Item, amount float64) {
		left -= amount
		if r.IntN(4) == 0 {
			arms.WearDown(it, 1)
		}
	}
	shield := b.Victim.Worn(uo.LayerTwoHands)
	if ar := rating(shield); ar > 0 && skills.Try(b.Victim, uo.Parrying, min(max((skills.Value(b.Victim, uo.Parrying)-2*ar)/100, 0.01), 0.99)) {
		if b.With.Style != arms.Shoot {
			ar /= 2
		}
		take(shield, ar)
	}
	struck := uo.LayerInnerTorso
	spot := r.Float64()
	for _, layer := range [...]uo.Layer{uo.LayerNeck, uo.LayerGloves, uo.LayerArms, uo.LayerHead, uo.LayerPants} {
		spot -= arms.Cover(layer)
		if spot < 0 {
			struck = layer
			break
		}
	}
	share := 0.5 + r.Float64()/2
	if piece := b.Victim.Worn(struck); rating(piece) > 0 {
		take(piece, rating(piece)*share)
	}
	hide, _ := world.TraitOf[arms.Armour](b.Victim)
	return max(int(left-float64(hide.Rating+effects.Total(b.Victim).Armour)*arms.Cover(struck)*share), 1)
}

// resist takes off a percent for each point, up to 70. It leaves at least one hit point.
func resist(w Wound) int {
	const most = 70
	if w.Element == uo.Physical {
		return w.Amount
	}
	return max(w.Amount*(100-min(effects.Total(w.Victim).Resist.Against(w.Element), most))/100, 1)
}

func (st *state) showStatus(e *world.Status) {
	armour := rating(e.Of.Worn(uo.LayerTwoHands)) * skills.Value(e.Of, uo.Parrying) / 200
	for it := range e.Of.Equipment() {
		armour += rating(it) * arms.Cover(it.Kind().Layer)
	}
	w := WeaponOf(e.Of)
	might := st.Might(e.Of, w)
	e.Armour += int(armour + 0.5)
	e.MinDamage, e.MaxDamage = max(int(float64(w.MinDamage)*might), 1), max(int(float64(w.MaxDamage)*might), 1)
}
