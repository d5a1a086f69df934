package skills

import (
	"time"

	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// SpendMana takes an amount of mana if the mobile has it, and reports whether it did.
func SpendMana(m *world.Mobile, amount int) bool {
	if amount < 0 || amount > m.Vital(uo.Mana) {
		return false
	}
	schoolOf(m.World()).paceMana(m)
	m.SetVital(uo.Mana, m.Vital(uo.Mana)-amount)
	return true
}

func (sc *school) paceMana(m *world.Mobile) {
	m.SetRegeneration(uo.Mana, sc.ManaPace(m, sc.meditating[m]))
}

// manaPace runs from seven seconds to one, by the mean of intelligence and
// Meditation. Heavy armour slows it, and a trance halves it.
func manaPace(m *world.Mobile, meditating bool) time.Duration {
	mind := min((float64(m.Stat(uo.Int))+Value(m, uo.Meditation))/2, 100)
	seconds := 7 - mind*239/2400 + mind*mind*19/48000 + hindrance(m)
	if meditating {
		seconds /= 2
	}
	return time.Duration(min(max(seconds, 0.5), 7) * float64(time.Second)).Round(10 * time.Millisecond)
}

func hindrance(m *world.Mobile) (seconds float64) {
	for it := range m.Equipment() {
		if a, _ := world.TraitOf[arms.Armour](it); a.Heavy {
			seconds += float64(a.Rating) * arms.Cover(it.Kind().Layer) / 4
		}
	}
	return seconds
}

func (sc *school) watchArmour(e *world.Placed) {
	for _, m := range [...]*world.Mobile{e.From.Wearer(), e.Item.Place().Wearer()} {
		if m != nil && m.Client() != nil {
			sc.paceMana(m)
		}
	}
}

func (sc *school) meditate(m *world.Mobile) time.Duration {
	missing := m.MaxVital(uo.Mana) - m.Vital(uo.Mana)
	reveal(m)
	switch {
	case missing == 0:
		m.Tell("You are at peace.")
	case m.Vital(uo.Hits) < m.MaxVital(uo.Hits)/10:
		m.Tell("The mind is strong, but the body is weak.")
	case isArms(m.Worn(uo.LayerOneHand)) || isArms(m.Worn(uo.LayerTwoHands)):
		m.Tell("Your hands must be free to meditate.")
	case m.World().Rand().Float64() >= (50+2*(Value(m, uo.Meditation)-float64(missing)))/100:
		m.Tell("You cannot focus your concentration.")
		return 10 * time.Second
	default:
		Check(m, uo.Meditation, 0, 100)
		m.Tell("You enter a meditative trance.")
		m.PlaySound(0xF9)
		sc.meditating[m] = true
		sc.paceMana(m)
		return 10 * time.Second
	}
	return 2500 * time.Millisecond
}

func isArms(it *world.Item) bool {
	_, weapon := world.TraitOf[arms.Weapon](it)
	_, shield := world.TraitOf[arms.Armour](it)
	return weapon || shield
}

func (sc *school) endTrance(m *world.Mobile) {
	if !sc.meditating[m] {
		return
	}
	delete(sc.meditating, m)
	if sc.paceMana(m); m.Vital(uo.Mana) < m.MaxVital(uo.Mana) {
		m.Tell("You stop meditating.")
	}
}
