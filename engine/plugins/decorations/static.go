package decorations

import (
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// StaticKind is the ID of the kind of scenery that does nothing, such as a wall or a rug.
// Give it any graphic. Unless it is named, players see the client's name for that.
const StaticKind = "decoration.static"

func nameStatic(t *world.Tooltip) {
	if t.Name == "" {
		t.LocalName = nameOf(t.Of.(*world.Item).Graphic())
	}
}

func labelStatic(e *world.Label) {
	if it := e.Target.(*world.Item); e.Text == "" {
		voice := packet.Voice{Serial: it.Serial(), Body: uo.Body(it.Graphic()), Type: uo.SpeechLabel, Hue: 0x3B2, Font: 3}
		e.By.Client().Send(&packet.ClilocMessage{Cliloc: nameOf(it.Graphic()), Voice: voice})
	}
}

func nameOf(g uo.Graphic) uo.Cliloc {
	if g < 0x4000 {
		return 1020000 + uo.Cliloc(g)
	}
	return 1078872 + uo.Cliloc(g)
}
