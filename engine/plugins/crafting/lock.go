package crafting

import (
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const (
	sureLockSkill = 20 // the points of Tinkering from which a lock never fails
	hardestLock   = 95 // in points of Lockpicking
)

// fitLock gives a new container with the tag "lockable" a lock and a key, if its maker is tinker enough and the shard has keys.
func (b *bench) fitLock(box *world.Item) {
	tinkering := skills.Value(b.by, uo.Tinkering)
	if tinkering <= 0 || !box.Kind().HasTag("lockable") || b.world.ItemKind(fixtures.KeyKind) == nil {
		return
	}
	if !skills.Check(b.by, uo.Tinkering, 0, sureLockSkill) {
		b.by.Tell("Your tinker skill was insufficient to make the item lockable.")
		return
	}
	level := int(0.8 * tinkering)
	if fixtures.FitLock(box, fixtures.Lock{MinDifficulty: min(max(level-4, 0), hardestLock), MaxDifficulty: min(level+35, hardestLock)}) != nil {
		return
	}
	fixtures.Rekey(box)
	if _, err := fixtures.NewKey(box, world.Inside(box).Overfill()); err == nil {
		b.by.Tell("Your tinker skill was sufficient to make the item lockable.")
	}
}
