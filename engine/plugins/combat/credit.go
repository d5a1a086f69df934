package combat

import (
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Credit gives a mobile a [Share] in harm that another is about to do for it, as a provoked monster does for a bard.
// Call it from the last hook of [Harm].
func Credit(by, victim *world.Mobile, damage int) {
	if damage > 0 {
		stateOf(victim.World()).credit(by, victim, min(damage, victim.Vital(uo.Hits)))
	}
}
