package skills

import (
	"time"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// SpendMana takes an amount of mana if the mobile has it, and reports whether it did.
func SpendMana(m *world.Mobile, amount int) bool {
	if amount < 0 || amount > m.Vital(uo.Mana) {
		return false
	}
	stateOf(m.World()).paceMana(m)
	m.SetVital(uo.Mana, m.Vital(uo.Mana)-amount)
	return true
}

func (st *state) paceMana(m *world.Mobile) {
	m.SetRegeneration(uo.Mana, st.ManaPace(m, meditates(m)))
}

// manaPace runs from seven seconds to one, by the mean of intelligence and
// Meditation. Heavy armour slows it, and a trance halves it.
func manaPace(m *world.Mobile, meditating bool) time.Duration {
	mind := min((float64(m.Stat(uo.Int))+Value(m, uo.Meditation))/2, 100)
	seconds := 7 - mind*239/2400 + mind*mind*19/48000 + hindranceOf(m).Seconds
	if meditating {
		seconds /= 2
	}
	return time.Duration(min(max(seconds, 0.5), 7) * float64(time.Second)).Round(10 * time.Millisecond)
}

// Hindrance asks what keeps a mobile from regaining mana. It goes to the mobile. A hook adds
// to the fields, as that of package arms does, and must not change the world.
type Hindrance struct {
	Of        *world.Mobile
	Seconds   float64 // that each point takes longer
	HandsFull bool    // it cannot meditate
}

// HindranceHook is a part that answers [Hindrance].
type HindranceHook interface{ OnHindrance(*Hindrance) }

func hindranceOf(m *world.Mobile) Hindrance {
	return world.EmitTo(m, Hindrance{Of: m}, HindranceHook.OnHindrance)
}

// trance is the memo of a mobile that meditates.
type trance struct{}

func meditates(m *world.Mobile) bool { return world.MemoOf[trance](m) != nil }

func (st *state) watchArmour(e *world.Placed) {
	for _, m := range [...]*world.Mobile{e.From.Wearer(), e.Item.Place().Wearer()} {
		if m != nil && m.Client() != nil {
			st.paceMana(m)
		}
	}
}

func (st *state) meditate(m *world.Mobile) time.Duration {
	missing := m.MaxVital(uo.Mana) - m.Vital(uo.Mana)
	reveal(m)
	switch {
	case missing == 0:
		m.Tell("You are at peace.")
	case m.Vital(uo.Hits) < m.MaxVital(uo.Hits)/10:
		m.Tell("The mind is strong, but the body is weak.")
	case hindranceOf(m).HandsFull:
		m.Tell("Your hands must be free to meditate.")
	case m.World().Rand().Float64() >= (50+2*(Value(m, uo.Meditation)-float64(missing)))/100:
		m.Tell("You cannot focus your concentration.")
		return 10 * time.Second
	default:
		Check(m, uo.Meditation, 0, 100)
		m.Tell("You enter a meditative trance.")
		m.PlaySound(0xF9)
		world.EnsureMemo[trance](m)
		st.paceMana(m)
		return 10 * time.Second
	}
	return 2500 * time.Millisecond
}

func (st *state) endTrance(m *world.Mobile) {
	if !meditates(m) {
		return
	}
	world.DropMemo[trance](m)
	st.paceMana(m)
	if m.Vital(uo.Mana) < m.MaxVital(uo.Mana) {
		m.Tell("You stop meditating.")
	}
}
