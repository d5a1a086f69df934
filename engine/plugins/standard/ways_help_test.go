package standard_test

import (
	"time"

	"github.com/uokit/uokit/net/packet"
)

func helpWays() []way {
	return []way{{action: "help.stuck", by: "the Help button", ghostly: true, set: func(g *stage) scene {
		g.anna.Teleport(g.anna.Near(100, 0))
		from := g.me.Position()
		chooseAndWait := func() {
			g.press("Britain")()
			g.Advance(2 * time.Minute)
		}
		return scene{
			steps: steps{g.send(&packet.HelpButton{}), g.press("I am stuck: move me to a town"), chooseAndWait},
			done:  func() bool { return g.me.Position() != from },
		}
	}}}
}
