package combat

import "github.com/uokit/uokit/engine/world"

// Flourish shows a mobile striking or shooting with what it holds, as at practice. It harms nothing.
func Flourish(m *world.Mobile) { m.Animate(attackAction(m, WeaponOf(m)), 7) }
