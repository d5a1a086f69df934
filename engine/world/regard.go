package world

import (
	"cmp"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/net/uo"
)

// NotorietyTo returns how the mobile stands to one other: as to all, unless [Mobile.SetNotorietyTo] says otherwise.
func (m *Mobile) NotorietyTo(viewer *Mobile) uo.Notoriety {
	if !m.regarded {
		return m.Notoriety()
	}
	return cmp.Or(m.kind.world.regards[m][viewer], m.Notoriety())
}

// SetNotorietyTo changes how the mobile stands to one other, as an attacker does
// to its victim. Zero ends the exception, which whoever makes one must see to. It is not saved.
func (m *Mobile) SetNotorietyTo(viewer *Mobile, n uo.Notoriety) {
	w := m.kind.world
	if m.gone() || w.regards[m][viewer] == n {
		return
	}
	m.redraw()
	switch {
	case n == 0:
		delete(w.regards[m], viewer)
	case m.regarded:
		w.regards[m][viewer] = n
	default:
		w.regards[m] = map[*Mobile]uo.Notoriety{viewer: n}
	}
	if m.regarded = len(w.regards[m]) > 0; !m.regarded {
		delete(w.regards, m)
	}
}

// Poisoned reports whether the mobile's health bar is green. It is not saved.
func (m *Mobile) Poisoned() bool { return m.poisoned }

// SetPoisoned turns the mobile's health bar green, or back. What poison does is a rule for plugins.
func (m *Mobile) SetPoisoned(poisoned bool) {
	if poisoned != m.poisoned {
		m.kind.world.markMobile(m, link.Flags|link.Poison)
		m.poisoned = poisoned
	}
}
