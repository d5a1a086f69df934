package monitor_test

import (
	"context"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus/testutil/promlint"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/help"
	"github.com/uokit/uokit/engine/plugins/monitor"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/serial/store/storetest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

type watched struct {
	*engine.Shard
	t               *testing.T
	disk            *storetest.FS
	private, public string
}

const both = "monitor.listen=127.0.0.1:0 monitor.status_listen=127.0.0.1:0"

// run boots a shard with the monitor. The hook runs in the Start and the Stop of a later plugin.
func run(t *testing.T, settings string, hook func(*watched)) *watched {
	s := &watched{t: t, disk: new(storetest.FS)}
	phase := func(w *world.World) error {
		private, public := monitor.Addr(w), monitor.StatusAddr(w)
		if s.private == "" {
			s.private, s.public = private.String(), public.String()
		}
		if hook != nil {
			hook(s)
		}
		return nil
	}
	var err error
	s.Shard, err = engine.New(engine.Config{
		Dir: t.TempDir(), FS: s.disk, Logger: slog.New(slog.DiscardHandler),
		Overrides: strings.Fields("net.listen=127.0.0.1:0 login.hash_memory_kib=8 shard.name=Haven save.interval=10ms backup.every=0s " + settings),
	}, monitor.Plugin(), help.Plugin(), engine.Plugin{Name: "later", Start: phase, Stop: phase})
	require.NoError(t, err)
	result := make(chan error, 1)
	go func() { result <- s.Run(t.Context()) }()
	select {
	case <-s.Ready():
	case err := <-result:
		t.Fatal(err)
	}
	t.Cleanup(func() { require.NoError(t, <-result) })
	return s
}

// get returns the status and the body, or zero and the error. Its headers come in pairs.
func get(addr, path string, headers ...string) (status int, body string) {
	r, _ := http.NewRequestWithContext(context.Background(), http.MethodGet, "http://"+addr+path, nil)
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	r.Host, r.Close = r.Header.Get("Host"), true
	answer, err := http.DefaultClient.Do(r)
	if err != nil {
		return 0, err.Error()
	}
	defer answer.Body.Close() //nolint:errcheck // nothing was written
	text, _ := io.ReadAll(answer.Body)
	return answer.StatusCode, string(text)
}

func (s *watched) await(path string, status int, text string) (body string) {
	s.t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(5 * time.Millisecond) {
		got, body := get(s.private, path)
		if got == status && strings.Contains(body, text) {
			return body
		}
		require.True(s.t, time.Now().Before(deadline), "%s: %d %s", path, got, body)
	}
}

func (s *watched) join(name string) {
	c, err := client.Dialer{}.Login(s.t.Context(), s.Addrs()[0].String(), name, "secret")
	require.NoError(s.t, err)
	s.t.Cleanup(func() { _ = c.Close() })
	require.NoError(s.t, c.Create(s.t.Context(), packet.CreateCharacter{Name: name}))
}

func TestTheMetricsFollowTheShardAndAreThoseOfTheManual(t *testing.T) {
	s, other := run(t, both, nil), run(t, both, nil)
	s.join("Anna")
	body := s.await("/metrics", 200, "\nuokit_players 1\n")
	other.await("/metrics", 200, "\nuokit_players 0\n")
	for _, line := range []string{
		`uokit_accounts 1`, `uokit_mobiles 1`, `uokit_sent_bytes_total [1-9].*`, `uokit_received_bytes_total [1-9].*`,
		`uokit_plugin_busy_seconds_total\{plugin="later"\} .*`, `uokit_save_failing 0`, `uokit_help_pages 0`, `go_goroutines \d+`,
	} {
		require.Regexp(t, "(?m)^"+line+"$", body)
	}
	problems, err := promlint.New(strings.NewReader(body)).Lint()
	require.NoError(t, err)
	require.Empty(t, problems)

	manual, err := os.ReadFile("../../../docs/monitoring.md")
	require.NoError(t, err)
	names := func(text string) map[string]bool {
		found := map[string]bool{}
		for _, name := range regexp.MustCompile(`uokit_\w+`).FindAllString(text, -1) {
			found[name] = true
		}
		return found
	}
	require.Equal(t, names(body), names(string(manual)))
}

func TestThePublicAddressHasTheStatusAndNothingElse(t *testing.T) {
	s := run(t, both+" monitor.pprof=true", nil)
	s.join("Anna")
	s.await("/status", 200, `"players":1`)
	_, body := get(s.public, "/status")
	require.Regexp(t, `^\{"name":"Haven","expansion":"Mondain's Legacy","players":1,"uptime_seconds":\d+\}\n$`, body)
	for _, path := range []string{"/", "/metrics", "/healthz", "/readyz", "/debug/pprof/heap", "/debug/vars"} {
		status, _ := get(s.public, path)
		require.Equal(t, 404, status, path)
	}
	alone := run(t, "monitor.status_listen=127.0.0.1:0", nil)
	require.Equal(t, "invalid AddrPort", alone.private)
	status, _ := get(alone.public, "/status")
	require.Equal(t, 200, status)
}

func TestAStuckLoopFailsBothProbesButNotTheMetrics(t *testing.T) {
	s := run(t, both+" monitor.stuck=50ms", nil)
	s.await("/healthz", 200, "ok")
	stuck := make(chan struct{})
	release := sync.OnceFunc(func() { close(stuck) })
	defer release()
	require.NoError(t, s.Post(func(*world.World) { <-stuck }))
	s.await("/healthz", 503, "the loop has not answered for")
	s.await("/readyz", 503, "the loop has not answered for")
	s.await("/metrics", 200, "uokit_players")
	release()
	s.await("/healthz", 200, "ok")
	s.await("/readyz", 200, "ok")
}

func TestAShardThatCannotSaveIsHealthyButNotReady(t *testing.T) {
	s := run(t, both, nil)
	s.disk.Inject(storetest.Fault{Ops: storetest.AnyOp, Lasting: true})
	s.join("Anna")
	s.await("/readyz", 503, "the world is not being saved")
	s.await("/metrics", 200, "\nuokit_save_failing 1\n")
	s.await("/healthz", 200, "ok")
	s.disk.Heal()
	require.NoError(t, s.Save(t.Context()))
	s.await("/readyz", 200, "ok")
}

func TestAShardThatStartsOrStopsIsHealthyButNotReady(t *testing.T) {
	var statuses []int
	var addr string
	t.Run("run", func(t *testing.T) {
		addr = run(t, both, func(s *watched) {
			health, _ := get(s.private, "/healthz")
			readiness, _ := get(s.private, "/readyz")
			statuses = append(statuses, health, readiness)
		}).private
	})
	require.Equal(t, []int{200, 503, 200, 503}, statuses)
	l, err := net.Listen("tcp", addr)
	require.NoError(t, err, "the port is free for a restart")
	require.NoError(t, l.Close())
}

func TestProfilesAreServedOnlyWhenAskedFor(t *testing.T) {
	status, _ := get(run(t, both, nil).private, "/debug/pprof/heap")
	require.Equal(t, 404, status)

	s := run(t, both+" monitor.pprof=true", nil)
	const gzip = "\x1f\x8b"
	for path, want := range map[string]string{
		"": "profile\ntrace\nallocs", "heap": gzip, "goroutine?debug=1": "goroutine profile", "profile?seconds=0.01": gzip, "trace?seconds=0.01": "go 1.",
	} {
		status, body := get(s.private, "/debug/pprof/"+path)
		require.Equal(t, 200, status, path)
		require.True(t, strings.HasPrefix(body, want), "%s: %.40q", path, body)
	}
	for path, want := range map[string]int{"nothing": 404, "profile?seconds=61": 400, "trace?seconds=NaN": 400, "heap?seconds=5": 400} {
		status, _ := get(s.private, "/debug/pprof/"+path)
		require.Equal(t, want, status, path)
	}
	for _, header := range [][]string{{"Host", "rebound.example"}, {"Sec-Fetch-Site", "cross-site"}} {
		status, _ := get(s.private, "/debug/pprof/heap", header...)
		require.Equal(t, 403, status, header)
	}
}

func TestAddressesAreCheckedAndNoneMeansOff(t *testing.T) {
	s := run(t, "", nil)
	require.Equal(t, []string{"invalid AddrPort", "invalid AddrPort"}, []string{s.private, s.public})

	quiet := slog.New(slog.DiscardHandler)
	_, err := engine.New(engine.Config{Logger: quiet, Overrides: []string{"monitor.status_listen=9593"}}, monitor.Plugin())
	require.ErrorContains(t, err, "monitor.status_listen")
	require.ErrorContains(t, err, "is not a host and a port")

	taken := s.Addrs()[0].String()
	second, err := engine.New(engine.Config{Logger: quiet, Overrides: []string{"net.listen=127.0.0.1:0", "monitor.listen=127.0.0.1:0", "monitor.status_listen=" + taken}}, monitor.Plugin())
	require.NoError(t, err)
	require.ErrorContains(t, second.Run(t.Context()), taken)
}
