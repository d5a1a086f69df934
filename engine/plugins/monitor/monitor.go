// Package monitor serves what an operator's tools ask a shard for: Prometheus metrics,
// health, readiness, a public status and, if it is switched on, Go's profiles.
// docs/monitoring.md lists the routes and the metrics.
//
// It is off until the setting monitor.listen or monitor.status_listen gives it an
// address. No route asks for a password, so let strangers reach only the second.
package monitor

import (
	"errors"
	"net/http"
	"net/netip"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/help"
	"github.com/uokit/uokit/engine/plugins/internal/httpd"
	"github.com/uokit/uokit/engine/world"
)

// Name is the plugin's name, and that of its section of the settings.
const Name = "monitor"

type settings struct {
	Listen       string        `help:"The address for /metrics, /healthz, /readyz and /status, such as 127.0.0.1:9593. Keep strangers from it. Empty means off."`
	StatusListen string        `help:"An address that serves /status alone, for the public. Empty means off."`
	Pprof        bool          `help:"Serve Go's profiles under /debug/pprof/ at the first address."`
	Stuck        time.Duration `help:"How long /healthz and /readyz wait for the loop before they fail." min:"10ms" max:"1m"`
}

type monitor struct {
	settings
	shard           *engine.Shard
	pulse           pulse
	private, public *httpd.Server
}

func of(w *world.World) *monitor {
	m, _ := world.Service[*monitor](w)
	return m
}

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{
		Name: Name,
		Configure: func(s *engine.Setup) error {
			m := &monitor{shard: s.Shard(), settings: settings{Stuck: 5 * time.Second}}
			world.Provide(s.World(), m)
			if err := engine.LoadSettings(s, &m.settings); err != nil {
				return err
			}
			return errors.Join(s.BadSetting("listen", httpd.CheckAddress(m.Listen)), s.BadSetting("status_listen", httpd.CheckAddress(m.StatusListen)))
		},
		Start: func(w *world.World) error { return of(w).start(w) },
		Stop:  func(w *world.World) error { of(w).stop(); return nil },
	}
}

// Addr returns the address that the setting listen came to, from the plugin's Start on. It is zero if that is off.
func Addr(w *world.World) (addr netip.AddrPort) {
	if m := of(w); m != nil {
		addr = m.private.Addr()
	}
	return addr
}

// StatusAddr is like [Addr] for the setting status_listen.
func StatusAddr(w *world.World) (addr netip.AddrPort) {
	if m := of(w); m != nil {
		addr = m.public.Addr()
	}
	return addr
}

func (m *monitor) start(w *world.World) (err error) {
	public, private := http.NewServeMux(), http.NewServeMux()
	public.HandleFunc("GET /status", m.status)
	private.HandleFunc("GET /status", m.status)
	private.HandleFunc("GET /healthz", probe(m.healthy))
	private.HandleFunc("GET /readyz", probe(m.ready))
	private.Handle("GET /metrics", metricsHandler(m.shard.Stats, help.Gauge(w)))
	if m.Pprof {
		private.HandleFunc("GET /debug/pprof/{name...}", profile)
	}
	m.private, err = httpd.Start(httpd.Config{Name: "monitor", Listen: m.Listen, Handler: private, Connections: 32, Logger: w.Logger()})
	if err == nil {
		m.public, err = httpd.Start(httpd.Config{Name: "status", Listen: m.StatusListen, Handler: public, Connections: 48, OneShot: true, Logger: w.Logger()})
	}
	if err != nil {
		m.stop()
	}
	return err
}

func (m *monitor) stop() {
	m.private.Close()
	m.public.Close()
}
