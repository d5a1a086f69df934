package skills

import (
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Offered reports whether a skill is of any use on a shard: whether it has a [Handle] or a [Hint].
// On a shard without this plugin all are, as nothing then says what they do.
func Offered(w *world.World, s uo.Skill) bool {
	st, ok := world.Service[*state](w)
	return !ok || s < uo.SkillCount && (st.uses[s] != nil || st.hints[s] != "")
}
