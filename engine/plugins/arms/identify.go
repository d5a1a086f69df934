package arms

import (
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Identified reports whether players are shown an item's magic. That is so of all but what [SetIdentified] has concealed.
func Identified(it *world.Item) bool {
	m := magicOf(it)
	return m == nil || !m.unidentified
}

// SetIdentified shows everyone the magic of an item of any kind, or conceals it.
func SetIdentified(it *world.Item, identified bool) {
	if identified == Identified(it) {
		return
	}
	if m, err := world.EnsurePart[*magic](it); err == nil { // it is not deleted
		m.setUnidentified(!identified)
	}
}

// Identify has a mobile find out an item's magic without fail, and shows the player what the item is.
func Identify(by *world.Mobile, it *world.Item) {
	SetIdentified(it, true)
	by.Client().ShowLabel(it)
}

// appraise is the skill Item Identification.
func appraise(m *world.Mobile) time.Duration {
	look := act.Action{Name: "arms.identify", WhileFrozen: true, Stealthy: true}
	act.Aim(m, look, world.Aim{Prompt: "What do you wish to identify?", Range: 8}, func(t world.Target) error {
		switch {
		case t.Item() == nil:
			m.Tell("Only items can be identified.")
		case skills.Check(m, uo.ItemIdentification, 0, 100):
			Identify(m, t.Item())
		default:
			m.Tell("You are not certain.")
		}
		return nil
	})
	return time.Second
}
