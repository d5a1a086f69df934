// Package boards has bulletin boards, in the client's own window.
//
// Anyone posts on a board in a town, and its threads expire. A board in a house keeps its
// posts, and the house's owner says who may add one. Posts are saved in the board, and are
// no items. The plugin's section of the settings is [boards].
package boards

import (
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/internal/listed"
	"github.com/uokit/uokit/engine/plugins/internal/stock"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "boards"

// Kind is the ID of a town's board. Any kind that extends it is a board too.
const Kind = "bulletin.board"

type settings struct {
	Posts       int           `help:"How many posts a board holds. One more takes down the thread that has been quiet the longest." min:"2" max:"150"`
	Expiry      time.Duration `help:"How long after its last post a thread is taken down, except in a house. Zero means never." min:"0s"`
	ThreadDelay time.Duration `help:"How long a character waits between starting two threads." min:"0s"`
	ReplyDelay  time.Duration `help:"How long a character waits between two replies." min:"0s"`
}

type state struct{ settings }

func stateOf(w *world.World) *state { return listed.State[*state](w, Name) }

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{
		Name: Name, Dispensable: true, Needs: []string{act.Name}, Includes: []engine.Plugin{act.Plugin()}, Parts: savedParts(),
		Configure: func(s *engine.Setup) error {
			st := &state{settings{Posts: 50, Expiry: 6 * time.Hour, ThreadDelay: 2 * time.Minute, ReplyDelay: 30 * time.Second}}
			world.Provide(s.World(), st)
			classic.Ship(s, Name)
			stock.Part[*board](s, Kind)
			const code, message, summary, post, remove = 0x71, 3, 4, 5, 6
			engine.HandlePacket(s, packet.ID{Code: code, Sub: message}, sendMessage)
			engine.HandlePacket(s, packet.ID{Code: code, Sub: summary}, sendSummary)
			engine.HandlePacket(s, packet.ID{Code: code, Sub: post}, takePost)
			engine.HandlePacket(s, packet.ID{Code: code, Sub: remove}, takeRemoval)
			return engine.LoadSettings(s, &st.settings)
		},
	}
}
