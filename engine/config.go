package engine

import (
	"io/fs"
	"log/slog"
	"math/rand/v2"
	"net"
	"time"

	"github.com/uokit/uokit/serial/store"
)

// Config is what a shard is made with. The zero value is a shard on
// 127.0.0.1:2593 that keeps nothing.
type Config struct {
	// Dir is the folder for shard.toml, the save and the backups. It is made if
	// need be. With no Dir the shard reads and writes no file.
	Dir string

	// Settings come from four sources, of which a later one wins: Settings, the
	// file shard.toml, Env, and Overrides.
	Settings  Settings
	Env       []string // as from os.Environ: UOKIT_NET_LISTEN sets net.listen
	Overrides []string // each key=value

	// Content holds the owner's records: see package catalog. The default is the folder content in Dir.
	Content fs.FS

	// Listeners are served in place of the default address, and are closed with the shard.
	Listeners []net.Listener

	// Logger is written to by a goroutine of its own, unless the shard is Strict. While it
	// blocks, 10,000 lines wait and the rest are counted. The default is slog.Default().
	Logger *slog.Logger

	Rand  *rand.Rand // for content; default randomly seeded
	Clock Clock
	FS    store.FS // holds the save and the backups; default the real file system

	// Strict is for tests. When the shard stops it checks the world's invariants
	// and audits every record. Run then fails on any fault, on any change that
	// was made without a Touch, and on any panic that was contained.
	Strict bool
}

// Clock is a shard's source of time. Its functions must be safe for concurrent
// use. The loop sleeps on package time's timers, so to skip ahead in a test, run
// the shard under testing/synctest.
type Clock struct {
	Wall  func() time.Time     // the calendar, which may jump; default time.Now
	Ticks func() time.Duration // a monotonic count, which may wrap; default the runtime's
}

func (c *Config) fillDefaults() {
	if c.Logger == nil {
		c.Logger = slog.Default()
	}
	if c.Rand == nil {
		c.Rand = rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	}
	if c.Clock.Wall == nil {
		c.Clock.Wall = time.Now
	}
	if c.Clock.Ticks == nil {
		start := time.Now()
		c.Clock.Ticks = func() time.Duration { return time.Since(start) }
	}
	c.Settings.fillDefaults(len(c.Listeners) > 0)
}
