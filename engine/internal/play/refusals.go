package play

import (
	"github.com/uokit/uokit/engine/internal/view"
	"github.com/uokit/uokit/net/packet"
)

// addRefusals answers the client's buttons that no plugin has taken, so that none is silent.
func (t *Table) addRefusals() {
	set(t, packet.ID{Code: 0xD7, Sub: 0x28}, func(vw *view.Viewer, _ *packet.GuildButton) { vw.Mobile().Tell("This shard has no guilds.") })
	set(t, packet.ID{Code: 0xD7, Sub: 0x32}, func(vw *view.Viewer, _ *packet.QuestButton) { vw.Mobile().Tell("This shard has no quests.") })
	set(t, packet.ID{Code: 0xB3}, func(vw *view.Viewer, _ *packet.ChatAction) { vw.Mobile().Tell("This shard has no chat.") })
}
