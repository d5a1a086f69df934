package console_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/console"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/serial/store/storetest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const (
	password = "open sesame"
	markup   = `<img src=x onerror=alert(1)>`
	around   = "map=Felucca&left=5400&top=1100&right=5500&bottom=1200"
)

// A rig is a stock shard with its console on loopback, and an account named after each rank.
type rig struct {
	*engine.Shard
	t        testing.TB
	dir, url string
	disk     storetest.FS
	http     *http.Client
	skipped  atomic.Int64 // by the shard's clock

	mu  sync.Mutex
	log bytes.Buffer
}

func (r *rig) Write(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.log.Write(p)
}

func (r *rig) logged() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.log.String()
}

func run(tb testing.TB, settings ...string) *rig { return runWith(tb, standard.Plugin(), settings...) }

func runWith(tb testing.TB, stock engine.Plugin, settings ...string) *rig {
	_, tested := tb.(*testing.T) // a benchmark would time the audit
	r, began := &rig{t: tb, dir: tb.TempDir(), http: &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}}, time.Now()
	var err error
	r.Shard, err = engine.New(engine.Config{
		Dir: r.dir, FS: &r.disk, Strict: tested, Logger: slog.New(slog.NewTextHandler(r, nil)),
		Clock: engine.Clock{Ticks: func() time.Duration { return time.Since(began) + time.Duration(r.skipped.Load()) }},
		Overrides: append([]string{
			"net.listen=127.0.0.1:0", "console.listen=127.0.0.1:0", "login.hash_memory_kib=8", "login.hash_passes=1", "firewall.connections=0",
		}, settings...),
	}, stock, console.Plugin(), vault())
	require.NoError(tb, err)
	ctx, stop := context.WithCancel(context.Background())
	result := make(chan error, 1)
	go func() { result <- r.Run(ctx) }()
	tb.Cleanup(func() { stop(); require.NoError(tb, <-result) })
	r.with(func(w *world.World) { r.url = "http://" + console.Addr(w).String() })
	for rank := range world.AccessOwner + 1 {
		r.account(rank.String(), rank)
	}
	return r
}

// vault is another plugin with a command that takes a secret.
func vault() engine.Plugin {
	return engine.Plugin{Name: "vault", Configure: func(s *engine.Setup) error {
		engine.HandleCommand(s, engine.Command{Name: "unlock", Aliases: []string{"ul"}, Secret: true}, func(*engine.Call, *struct{ Code int }) error { return nil })
		return nil
	}}
}

// with lends the world to the test's goroutine.
func (r *rig) with(fn func(*world.World)) {
	entered, release := make(chan *world.World), make(chan struct{})
	defer close(release)
	go func() {
		_ = r.Do(context.Background(), func(w *world.World) error { entered <- w; <-release; return nil })
		close(entered)
	}()
	w := <-entered
	if w == nil {
		r.t.Fatal("the shard has stopped:\n" + r.logged())
	}
	fn(w)
}

func (r *rig) account(name string, rank world.Access) {
	r.with(func(w *world.World) {
		a, err := w.NewAccount(name)
		require.NoError(r.t, err)
		a.SetAccess(rank)
	})
	require.NoError(r.t, r.SetPassword(r.t.Context(), name, password))
}

// play logs an account in to the game, with a new character that is then given a name.
func (r *rig) play(account, name string) (bot *client.Client, id string) {
	bot, err := client.Dialer{}.Login(r.t.Context(), r.Addrs()[0].String(), account, password)
	require.NoError(r.t, err)
	r.t.Cleanup(func() { _ = bot.Close() })
	require.NoError(r.t, bot.Create(r.t.Context(), packet.CreateCharacter{Name: "Newcomer"}))
	serial := bot.Self().Serial
	r.with(func(w *world.World) { w.Mobile(serial).SetName(name) })
	return bot, idOf(serial)
}

func (r *rig) item(w *world.World, kind string, amount int, at world.Place) *world.Item {
	it, err := w.NewItem(kind, amount, at)
	require.NoError(r.t, err)
	return it
}

func idOf(s uo.Serial) string { return fmt.Sprintf("0x%X", uint32(s)) }

func near(w *world.World, dx, dy int) world.Place {
	return world.Ground(w.Map("Felucca"), uo.Point{X: 5445 + dx, Y: 1153 + dy})
}

func (r *rig) eventually(what string, done func() bool) {
	r.t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(5 * time.Millisecond) {
		require.True(r.t, time.Now().Before(deadline), what)
	}
}

// A visitor makes requests, and keeps the cookie that it was last given.
type visitor struct {
	*rig
	cookie  *http.Cookie
	headers []string // in pairs
}

func (r *rig) visitor(headers ...string) *visitor { return &visitor{rig: r, headers: headers} }

// as returns a visitor who has signed in.
func (r *rig) as(account string) *visitor {
	r.t.Helper()
	v := r.visitor()
	a := v.signIn(account, password)
	require.Equal(r.t, 200, a.status, a.body)
	return v
}

type answer struct {
	status int
	header http.Header
	body   string
}

func (v *visitor) send(method, path, body string, headers ...string) answer {
	v.t.Helper()
	q, err := http.NewRequestWithContext(v.t.Context(), method, v.url+path, strings.NewReader(body))
	require.NoError(v.t, err)
	for pair := range slices.Chunk(slices.Concat([]string{"Content-Type", "application/json"}, v.headers, headers), 2) {
		q.Header.Set(pair[0], pair[1])
	}
	if q.Host = q.Header.Get("Host"); v.cookie != nil {
		q.AddCookie(v.cookie)
	}
	r, err := v.http.Do(q)
	require.NoError(v.t, err)
	defer r.Body.Close() //nolint:errcheck // nothing was written
	text, err := io.ReadAll(r.Body)
	require.NoError(v.t, err)
	for _, c := range r.Cookies() {
		v.cookie = c
	}
	return answer{r.StatusCode, r.Header, string(text)}
}

func (v *visitor) get(path string) answer { v.t.Helper(); return v.send("GET", "/api/"+path, "") }

func (v *visitor) signIn(account, password string) answer {
	v.t.Helper()
	body, _ := json.Marshal(map[string]string{"account": account, "password": password})
	return v.send("POST", "/api/session", string(body))
}

func decoded[T any](v *visitor, a answer) (body T) {
	v.t.Helper()
	require.Equal(v.t, 200, a.status, a.body)
	require.NoError(v.t, json.Unmarshal([]byte(a.body), &body))
	return body
}

func read[T any](v *visitor, path string) T { v.t.Helper(); return decoded[T](v, v.get(path)) }

type reply struct {
	Text   string
	Failed bool
}

type outcome struct {
	OK       bool
	Replies  []reply
	Question string
}

func (v *visitor) command(line string, args ...string) outcome {
	v.t.Helper()
	body, _ := json.Marshal(struct {
		Line string
		Args []string
	}{line, args})
	return decoded[outcome](v, v.send("POST", "/api/command", string(body)))
}

// A row has the fields that tests look at, of any list.
type row struct {
	ID, Name, Account, Address, Range, Reason, By, Kind string
	X, Y, Amount, Holds                                 int
	Kickable, Lower, Playing                            bool
	Characters                                          []row
}

type page struct {
	Rows  []row
	Total int
	Next  string
}

type layer struct {
	Marks []row
	More  bool
}

type scene struct{ Players, Creatures, Spawners layer }

func names(rows []row) (all []string) {
	for _, r := range rows {
		all = append(all, r.Name)
	}
	return all
}
