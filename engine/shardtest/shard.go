// Package shardtest runs a whole shard in memory, on a fake clock, for tests of content.
//
//	func TestBell(t *testing.T) {
//		s := shardtest.New(t, bells.Plugin())
//		anna := s.Join("Anna")
//		anna.Use(anna.Give("bells.hand", 1))
//		s.Advance(time.Second)
//		require.Contains(t, anna.Journal(), "An echo answers.")
//	}
//
// The shard stands still between calls, so the test may read and change its world
// directly. Players speak the real protocol, and each of their actions returns
// when everyone has seen its effects. What cannot be done, such as pressing a
// button that is not there, fails the test at once.
//
// When the test ends the shard stops. The test then fails if the world's invariants
// do not hold, if a saved field was changed without a Touch, if a panic was
// contained, or if a player was sent something that a real client would not survive.
//
// # Traps
//
//   - Call a shard and its players from the test's goroutine only. Tests with a
//     shard each can run in parallel.
//   - Work on other goroutines takes real time: see [Shard.Until].
//   - After a restart the world is a new one. Players join again, and
//     [Shard.Item] and [Shard.Mobile] find what an old pointer stood for.
package shardtest

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/internal/content"
	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/internal/pipes"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/serial/store"
	"github.com/uokit/uokit/serial/store/storetest"
)

// Options are for a shard that needs more than its plugins. The zero value works.
type Options struct {
	// Set holds settings as key=value, such as "shard.expansion=UOR". Unless they
	// say otherwise, the zone is UTC, backups are off, and no limit of time or rate troubles a player.
	Set []string
	// Start is the time by the calendar at first. The default is noon on Wednesday, 1 January 2025, UTC.
	Start time.Time
	// Seed is that of the world's random source.
	Seed uint64
	// Save is a folder that holds a save, such as an earlier release's shard-data/save
	// in testdata. The shard boots from a copy, whose characters can all join, whatever
	// their accounts and passwords. Set Start to a date after it was made, if content
	// follows the calendar. By default the shard has an empty world.
	Save string
	// Content is a folder of records, such as a shard's own content. [Shard.Reload] reads it again.
	Content string
	// Clilocs are patterns for the client's texts, by which journals, tooltips and
	// gumps are read. One that is sent for a fixed line reads as that line. Others read as
	// their number and arguments: "#1060584 20".
	Clilocs map[uo.Cliloc]string
}

// A Shard is a shard under test.
type Shard struct {
	t       testing.TB
	opts    Options
	plugins []engine.Plugin
	dir     string
	fs      store.FS
	rand    *rand.Rand
	elapsed atomic.Int64 // by the fake clock
	log     log
	*boot   // nil while it is stopped

	inherited map[world.ID]bool // the accounts of Options.Save, and whether each still has its own password
}

// A boot is one run of the shard.
type boot struct {
	engine   *engine.Shard
	world    *world.World
	listener *pipes.Listener
	origin   time.Duration // elapsed when it began
	players  []*Player
	resume   chan struct{} // the loop waits on it; nil while that runs
	cancel   context.CancelFunc
	result   chan error
}

// New boots a shard with the plugins and an empty world.
func New(tb testing.TB, plugins ...engine.Plugin) *Shard {
	tb.Helper()
	return Options{}.New(tb, plugins...)
}

// New boots a shard with the options.
func (o Options) New(tb testing.TB, plugins ...engine.Plugin) *Shard {
	tb.Helper()
	if o.Start.IsZero() {
		o.Start = time.Date(2025, time.January, 1, 12, 0, 0, 0, time.UTC)
	}
	s := &Shard{t: tb, opts: o, dir: tb.TempDir(), rand: rand.New(rand.NewPCG(o.Seed, 0))}
	if o.Save == "" {
		s.fs = new(storetest.FS)
	} else {
		if _, err := os.Stat(filepath.Join(o.Save, "head")); err != nil {
			tb.Fatalf("shardtest: %s holds no save; a shard keeps that in the folder save, beside shard.toml: %v", o.Save, err)
		}
		s.must(os.CopyFS(filepath.Join(s.dir, "save"), os.DirFS(o.Save)))
	}
	tb.Cleanup(func() {
		if s.Stop(); tb.Failed() {
			const most = 40
			lines := strings.SplitAfter(s.Log(), "\n")
			early := lines[:max(0, len(lines)-most)]
			errs := slices.DeleteFunc(slices.Clone(early), func(line string) bool { return !strings.Contains(line, "level=ERROR") })
			tb.Logf("the errors and the end of the shard's log:\n%s", strings.Join(append(errs, lines[len(early):]...), ""))
		}
	})
	s.Start(plugins...)
	s.inherited = map[world.ID]bool{}
	if o.Save != "" {
		for a := range s.World().Accounts() {
			s.inherited[a.ID()] = true
		}
	}
	return s
}

func (s *Shard) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatalf("shardtest: %v", err)
	}
}

// Start boots a stopped shard from its save: with other plugins, or else with those that it had.
func (s *Shard) Start(plugins ...engine.Plugin) {
	s.t.Helper()
	if s.boot != nil {
		s.t.Fatal("shardtest: the shard runs already")
	}
	if len(plugins) > 0 {
		s.plugins = plugins
	}
	b := &boot{listener: pipes.Listen(), origin: s.ticks(), result: make(chan error, 1)}
	cfg := engine.Config{
		Dir: s.dir, FS: s.fs, Overrides: s.opts.Set, Settings: lenientSettings(), Rand: s.rand, Strict: true,
		Clock: engine.Clock{Wall: s.Now, Ticks: s.ticks}, Logger: slog.New(slog.NewTextHandler(&s.log, nil)),
	}
	cfg.Listeners = append(cfg.Listeners, b.listener)
	if s.opts.Content != "" {
		_, err := os.Stat(s.opts.Content)
		s.must(err)
		cfg.Content = os.DirFS(s.opts.Content)
	}
	var err error
	b.engine, err = engine.New(cfg, s.opts.withFlatStart(s.plugins)...)
	s.must(err)
	ctx, cancel := context.WithCancel(context.Background())
	go func() { b.result <- b.engine.Run(ctx) }()
	select {
	case <-b.engine.Ready():
		b.cancel, s.boot = cancel, b
		s.hold()
	case err := <-b.result:
		cancel()
		s.must(cmp.Or(err, engine.ErrStopped))
	}
}

// Stop stops the shard cleanly, and makes the checks that end a test. Time that is
// skipped before the next [Shard.Start] is downtime.
func (s *Shard) Stop() {
	s.t.Helper()
	b := s.boot
	if b == nil {
		return
	}
	s.release()
	b.cancel()
	if err := <-b.result; err != nil && !errors.Is(err, engine.ErrRestart) {
		s.t.Errorf("shardtest: %v", err)
	}
	for _, p := range b.players {
		p.hangUp()
	}
	s.boot = nil
}

// Crash stops the shard as if it were killed just after a commit: the save has
// what the world is now, with no player disconnected and no plugin stopped.
func (s *Shard) Crash() {
	s.t.Helper()
	disk, inMemory := s.fs.(*storetest.FS)
	if !inMemory {
		s.t.Fatal("shardtest: a shard that began from Options.Save cannot crash")
	}
	saved := false
	s.must(s.running().engine.SaveThen(func(err error) { saved = err == nil }))
	s.Until(func() bool { return saved })
	s.fs = disk.Crash()
	s.Stop()
}

// Restart stops the shard and boots it from its save.
func (s *Shard) Restart() {
	s.t.Helper()
	s.Stop()
	s.Start()
}

func (s *Shard) running() *boot {
	s.t.Helper()
	if s.boot == nil {
		s.t.Fatal("shardtest: the shard is stopped")
	}
	return s.boot
}

// World returns the world, which the test may use as content would.
func (s *Shard) World() *world.World { return s.running().world }

// Item returns the item of this boot that has another's serial, or nil.
func (s *Shard) Item(old *world.Item) *world.Item { return s.World().Item(old.Serial()) }

// Mobile returns the mobile of this boot that has another's serial, or nil.
func (s *Shard) Mobile(old *world.Mobile) *world.Mobile { return s.World().Mobile(old.Serial()) }

// NewItem makes an item, or fails the test.
func (s *Shard) NewItem(kind string, amount int, at world.Place) *world.Item {
	s.t.Helper()
	it, err := s.World().NewItem(kind, amount, at)
	s.must(err)
	return it
}

// NewMobile makes a creature at a place on the ground, or fails the test.
func (s *Shard) NewMobile(kind string, at world.Place) *world.Mobile {
	s.t.Helper()
	m, err := s.World().NewMobile(kind, at.Map(), at.Point())
	s.must(err)
	return m
}

// Reload applies [Options.Content] to the running shard, as the command reload does, and returns the lines of its reply.
func (s *Shard) Reload() string {
	s.t.Helper()
	return s.Command("reload")
}

// Command runs a command as at the shard's terminal, and returns the lines of its reply.
func (s *Shard) Command(line string) string {
	s.t.Helper()
	var reply []string
	from := engine.Caller{Name: "terminal", Access: world.AccessOwner, Reply: func(line string) { reply = append(reply, line) }}
	catalog := content.Of(s.World())
	_ = s.running().engine.Execute(from, line) // which is in the reply
	reloading := catalog.Reloading()
	if s.settle(); reloading {
		s.Until(func() bool { return !catalog.Reloading() })
	}
	return strings.Join(reply, "\n")
}

// TakePanics returns how many panics have been contained, and forgives them, for a test that expects some.
func (s *Shard) TakePanics() int {
	s.t.Helper()
	s.settle()
	return link.Of(s.World()).TakePanics()
}

// Log returns all that the shard has logged, in all its boots.
func (s *Shard) Log() string {
	s.log.mu.Lock()
	defer s.log.mu.Unlock()
	return s.log.text.String()
}

type log struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (l *log) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}
