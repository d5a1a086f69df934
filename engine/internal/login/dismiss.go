package login

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// readingTime is how long a dismissed client is left to show why.
const readingTime = 15 * time.Second

// dismiss tells a client that it is too old. The login screens can show no text
// of the shard's, so it is taken to an empty world of its own to read it.
func (g *Gate) dismiss(s *session) {
	city, version := g.cfg.Cities[0], s.conn.Version()
	spec := city.On.Spec()
	g.cfg.Noise.Info("client too old", "account", s.account.Name(), "client", version, "oldest", g.cfg.OldestClient)
	g.send(s, &packet.EnterWorld{Serial: 1, Body: uo.Human.Body(false), At: city.At, MapWidth: spec.Width, MapHeight: spec.Height})
	g.send(s, &packet.LoginComplete{})
	g.send(s, &packet.MessageLatin1{
		Voice: packet.Voice{Serial: uo.NoSerial, Body: packet.SystemBody, Hue: 0x22, Font: packet.DefaultFont, Name: "System"},
		Text:  fmt.Sprintf("Your client, %v, is too old. This shard needs %v or later.", version, g.cfg.OldestClient),
	})
	g.advance(s, dismissed)
}
