package law

import (
	"cmp"

	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Responsible returns who answers for what a mobile does and suffers: its master, or else itself.
func Responsible(m *world.Mobile) *world.Mobile { return cmp.Or(followers.Master(m), m) }

// Refresh has a mobile's standing, and that of its followers, worked out and shown anew. Call
// it after a change to something that a hook of [Relation] reports, such as a declaration of war.
func Refresh(m *world.Mobile) {
	world.DropMemo[side](m)
	m.RefreshOverlay()
	m.RefreshNotoriety()
	for _, follower := range followers.Of(m) {
		Refresh(follower)
	}
}

// shareStanding gives a follower the notoriety of its master.
func shareStanding(e *world.Overlay) {
	if master := followers.Master(e.Of); master != nil {
		e.Notoriety = master.Notoriety()
		if e.Notoriety == uo.Invulnerable {
			e.Notoriety = uo.Innocent
		}
	}
}

// changeMaster has a creature that goes wild stand as its kind does.
func changeMaster(e *followers.MasterChanged) {
	if e.Is == nil && e.Follower.Notoriety() != uo.Invulnerable {
		e.Follower.SetNotoriety(0)
	}
	Refresh(e.Follower)
}
