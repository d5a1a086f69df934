package creatures

import (
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/renown"
	"github.com/uokit/uokit/engine/world"
)

// dangerBonus is the percent by which a deed counts for more where players can harm each other.
const dangerBonus = 30

// Hooks implements [world.HookedTrait].
func (n Nature) Hooks() []world.Hook { return []world.Hook{world.Handle(n.honour)} }

// honour rewards those who have slain a wild creature. One that leaves no corpse was summoned, or the guards' work.
func (n Nature) honour(e *combat.Died) {
	if e.Corpse == nil || followers.Master(e.Mobile) != nil {
		return
	}
	percent := 100
	if law.Of(e.Mobile).Fights != law.Forbidden {
		percent += dangerBonus
	}
	renown.AwardKill(e.Victors, n.Fame*percent/100, n.Karma*percent/100)
}
