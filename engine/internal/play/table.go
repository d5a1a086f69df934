// Package play answers the packets of clients that are in the world.
package play

import (
	"slices"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/internal/view"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/timer"
)

// A Table routes packets to their handlers.
type Table struct {
	// Command sees each line that a player types, and reports whether it took it.
	// It is no hook of Speak, so that text which content puts in a mouth is never run.
	Command func(by *world.Mobile, line string) bool

	world    *world.World
	handlers map[packet.ID][]handler
}

type handler struct {
	plugin timer.Tag // zero for the engine's own
	name   string
	packet packet.Decoder // reused for each frame
	handle func(*view.Viewer)
}

// Pointer is a pointer to a packet that can be decoded.
type Pointer[P any] interface {
	*P
	packet.Decoder
}

// Add has fn handle the packets with an ID, on behalf of the plugin that is running.
// It replaces a handler of the engine's, and comes after those of other plugins.
func Add[P any, PP Pointer[P]](t *Table, id packet.ID, fn func(*view.Viewer, PP)) {
	t.handlers[id] = slices.DeleteFunc(t.handlers[id], func(h handler) bool { return h.plugin == 0 })
	set(t, id, fn)
}

func set[P any, PP Pointer[P]](t *Table, id packet.ID, fn func(*view.Viewer, PP)) {
	p := PP(new(P))
	t.handlers[id] = append(t.handlers[id], handler{link.Of(t.world).Running(), "packet " + id.String(), p, func(vw *view.Viewer) { fn(vw, p) }})
}

// Handle answers one frame. It ignores one that has no handler, and returns an
// error for one that is malformed.
func (t *Table) Handle(vw *view.Viewer, frame []byte) error {
	ctl := link.Of(t.world)
	for _, h := range t.handlers[packet.IDOf(frame)] {
		if !vw.Client().Connected() || vw.Closed() {
			break
		}
		if err := h.packet.Decode(frame, vw.Version()); err != nil {
			return err
		}
		ctl.Sync() // so that the answer does not overtake older news
		ctl.Contain(h.plugin, h.name, func() { h.handle(vw) })
	}
	return nil
}
