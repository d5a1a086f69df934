package skills

import (
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Base returns a mobile's skill in tenths, as it is trained or innate, without effects. It needs no plugin.
func Base(m *world.Mobile, s uo.Skill) int { return tenths(m, s) }
