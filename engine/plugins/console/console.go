// Package console is a web console for a shard's staff: a live map, charts, the players,
// accounts, the firewall, an inspector, players' pages, jail records, the log, backups and a command line.
// docs/console.md describes it.
//
// It is off until the setting console.listen gives it an address. Staff sign in with
// their accounts. All that they change goes through the commands of package staff, and so
// is checked and logged as in the game. Beyond loopback it needs TLS, of its own or a proxy's.
package console

import (
	"crypto/tls"
	"log/slog"
	"net/netip"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/help"
	"github.com/uokit/uokit/engine/plugins/internal/httpd"
	"github.com/uokit/uokit/engine/plugins/staff"
	"github.com/uokit/uokit/engine/world"
)

// Name is the plugin's name, and that of its section of the settings.
const Name = "console"

// The ranks that the pages ask for, which are those of the commands that tell as much.
const (
	counselor  = world.AccessCounselor
	gameMaster = world.AccessGameMaster
	admin      = world.AccessAdministrator
)

// console is the plugin's state in one world.
type console struct {
	settings
	shard *engine.Shard
	turn  chan struct{} // is full while a request has work on the loop

	sessions sessions
	lines    *ring[logLine]
	history  *history
	tiles    *tiles
	index    *index       // only for the loop
	secrets  []string     // the commands that take one
	optional []string     // the pages of the plugins that can be left out, and are not
	queued   func() int64 // nil without the plugin help
	backups  *engine.Backups
	logger   *slog.Logger
	server   *httpd.Server
}

func of(w *world.World) *console {
	c, _ := world.Service[*console](w)
	return c
}

// Plugin returns the plugin. It needs [staff.Plugin].
func Plugin() engine.Plugin {
	return engine.Plugin{
		Name: Name, Needs: []string{staff.Name},
		Configure: func(s *engine.Setup) error {
			c := &console{shard: s.Shard(), turn: make(chan struct{}, 1)}
			world.Provide(s.World(), c)
			if err := c.load(s); err != nil || c.Listen == "" {
				return err
			}
			c.lines, c.index = newRing[logLine](keptLines), newIndex(s.World())
			s.WatchLog(c.hear)
			return nil
		},
		Start: func(w *world.World) error { return of(w).start(w) },
		Stop:  func(w *world.World) error { of(w).stop(); return nil },
	}
}

// Addr returns the address that the console listens on, from the plugin's Start
// on. It is zero if the console is off.
func Addr(w *world.World) netip.AddrPort {
	if c := of(w); c != nil {
		return c.server.Addr()
	}
	return netip.AddrPort{}
}

func (c *console) start(w *world.World) (err error) {
	if c.Listen == "" {
		return nil
	}
	var secure *tls.Config
	if c.Certificate != "" {
		if secure, err = c.tlsConfig(); err != nil {
			return err
		}
	}
	c.logger, c.tiles, c.history = w.Logger(), newTiles(w), newHistory()
	c.backups, _ = world.Service[*engine.Backups](w)
	c.secrets, c.optional = staff.SecretCommands(c.shard), optionalPages(w)
	c.queued = help.Gauge(w)
	c.index.fill(w)
	c.server, err = httpd.Start(httpd.Config{Name: Name, Listen: c.Listen, Handler: c.routes(), TLS: secure, Connections: 96, Logger: c.logger})
	if err != nil {
		return err
	}
	if secure == nil && len(c.Proxies) == 0 && !c.server.Addr().Addr().IsLoopback() {
		c.logger.Warn("the console takes passwords over the network without TLS: set console.certificate, or put a proxy in front")
	}
	c.history.start(c.shard.Stats)
	world.Every(w, sweepPause, func() { c.sweep(w) })
	return nil
}

func (c *console) stop() {
	if c.server != nil {
		c.server.Close()
		c.history.stop()
	}
}
