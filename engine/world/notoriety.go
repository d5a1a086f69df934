package world

import (
	"cmp"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/net/uo"
)

// Notoriety returns how the mobile stands to others: as its [Overlay] says, or else as it was set, or else as its kind does.
func (m *Mobile) Notoriety() uo.Notoriety {
	own := cmp.Or(m.notoriety, m.kind.Notoriety)
	if own == uo.Invulnerable {
		return own
	}
	return cmp.Or(m.notorietyOver, own)
}

// SetNotoriety changes how the mobile stands to others. Zero brings back its kind's.
func (m *Mobile) SetNotoriety(n uo.Notoriety) {
	if m.change(n != m.notoriety, link.Flags) {
		m.notoriety = n
	}
}

// Regard asks how a mobile stands to one viewer, which decides its colour there. It goes to
// the mobile. A hook may change Notoriety, and must not change the world.
//
// Content does not need it: package law answers it.
type Regard struct {
	Of, Viewer *Mobile
	Notoriety  uo.Notoriety // at first as it stands to all
}

// RegardHook is a part that answers [Regard].
type RegardHook interface{ OnRegard(*Regard) }

// NotorietyTo asks [Regard] how the mobile stands to one other.
func (m *Mobile) NotorietyTo(viewer *Mobile) uo.Notoriety {
	return askQuietly(m, Regard{Of: m, Viewer: viewer, Notoriety: m.Notoriety()}, RegardHook.OnRegard).Notoriety
}

// RefreshNotoriety has [Regard] asked anew between the mobile and all who are in view of it,
// both ways. A client is otherwise told a colour when a mobile comes into view, and not at each step.
// After many calls in a crowd, clients are told over the next passes.
func (m *Mobile) RefreshNotoriety() { m.kind.world.markMobile(m, link.Regard) }
