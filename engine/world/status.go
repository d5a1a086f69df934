package world

import (
	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/net/uo"
)

// Status asks for what the rules add to a player's own status window. It goes to
// the mobile. A hook fills in its fields, and must not change the world. At first
// the three limits have their classic values, which the world does not enforce.
type Status struct {
	Of                      *Mobile
	Gold, Armour            int
	MaxWeight, StatCap      int
	Followers, MaxFollowers int
	MinDamage, MaxDamage    int
	Resist                  uo.Resistances // shown from Age of Shadows on, like Luck
	Luck                    int
}

// StatusHook is a part that answers [Status].
type StatusHook interface{ OnStatus(*Status) }

// Renamable asks whether a player may rename another mobile, which their client then
// offers in its status bar. It goes to that mobile. A hook sets Allowed, and must not
// change the world. The request itself, packet.Rename, is for a plugin to answer.
type Renamable struct {
	By, Of  *Mobile
	Allowed bool
}

// RenamableHook is a part that answers [Renamable].
type RenamableHook interface{ OnRenamable(*Renamable) }

// RefreshStatus has the player's status sent again, after a change to something
// that a [Status] hook reports. A change in what the mobile carries does so by itself.
func (m *Mobile) RefreshStatus() { m.kind.world.markMobile(m, link.Stats) }

func (m *Mobile) loadChanged() {
	if m.client != nil {
		m.RefreshStatus()
	}
}
