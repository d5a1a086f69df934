package combat

import (
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// IsExposed reports whether harm that is aimed at no one, such as a blast or a field of
// fire, should touch a mobile. It spares what [CanHarm] does, the followers and the
// master of whoever caused it and, unless that is a murderer or a wild creature, those
// who are innocent to them. It does not spare the one who caused it. By may be nil.
func IsExposed(by, m *world.Mobile) bool {
	if CanHarm(by, m) != nil {
		return false
	}
	if by == nil || by == m {
		return true
	}
	culprit := responsible(by)
	if culprit == responsible(m) {
		return false
	}
	n := m.NotorietyTo(culprit)
	return n != uo.Innocent && n != uo.Ally || culprit.Account() == nil || culprit.Notoriety() == uo.Murderer
}
