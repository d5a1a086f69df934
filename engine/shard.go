package engine

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"sync/atomic"
	"time"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/internal/content"
	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/internal/login"
	"github.com/uokit/uokit/engine/internal/password"
	"github.com/uokit/uokit/engine/internal/play"
	"github.com/uokit/uokit/engine/internal/saving"
	"github.com/uokit/uokit/engine/internal/settings"
	"github.com/uokit/uokit/engine/internal/spool"
	"github.com/uokit/uokit/engine/internal/tee"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/timer"
)

// A Shard is one world and its players. It runs once. Its methods are safe for
// concurrent use.
type Shard struct {
	port  //nolint:unused // link.Of reaches through it
	cfg   Config
	files *clientfiles.Files // nil for flat land
	zone  *time.Location

	world         *world.World
	plugins       []configured
	handlers      *play.Table
	commands      map[string]*registered // by name or alias, in lower case
	cities        []login.City
	checkPassword func(ctx context.Context, account, password string, from netip.Addr) (bool, error)
	saver         *saving.Saver

	firewall *Firewall
	noise    *slog.Logger // for the lines that a stranger can provoke

	log         spool.Log
	logWatchers tee.Watchers

	used  atomic.Bool
	ready chan struct{}
	addrs []netip.AddrPort // set before ready is closed
	inbox inbox
	meter meter

	ending atomic.Bool
	stops  atomic.Int32 // that have been asked for, and not refused
}

// port gives link.Of the controls.
type port = link.Port[controls] //nolint:unused // link.Of reaches through it

// controls are what packages catalog, cli and shardtest know of a shard, and authors do not.
type controls struct { //nolint:unused // see port
	Sources settings.Set
	// Register runs a registration of package catalog as one of a Setup's own.
	Register  func(*Setup, func(plugin string) error)
	Undecided atomic.Int32 // requests to stop that wait for a save
}

func (s *Shard) sources() *settings.Set { return &link.Of(s).Sources }

type configured struct {
	Plugin
	tag timer.Tag
}

// New reads the settings and configures the plugins. It writes nothing. The
// client's files, if there are any, stay open until [Shard.Run] returns; plugins
// find them with world.Service[*clientfiles.Files].
func New(cfg Config, plugins ...Plugin) (*Shard, error) {
	cfg.fillDefaults()
	s := &Shard{cfg: cfg, ready: make(chan struct{}), world: new(world.World)}
	s.inbox.init()
	link.Of(s).Register = func(setup *Setup, add func(string) error) { setup.register(func() error { return add(setup.plugin) }) }
	s.spoolLog()
	defer s.log.Flush()
	order, err := arrange(plugins)
	if err == nil {
		err = s.readSettings()
	}
	if err == nil {
		err = s.openClientFiles()
	}
	if err == nil {
		err = s.build(order)
	}
	if err != nil {
		return nil, errors.Join(err, s.closeClientFiles())
	}
	return s, nil
}

// build makes the empty world, and has the plugins register their content.
func (s *Shard) build(order []Plugin) (err error) {
	ctl := link.Of(s.world)
	ctl.Boot(s.world, link.Options{
		Logger: s.cfg.Logger, Rand: s.cfg.Rand, Wall: s.wallTime(), Files: s.files, Ticks: s.cfg.Clock.Ticks,
		Expansion: s.cfg.Settings.Shard.Expansion, Decay: s.cfg.Settings.Shard.Decay,
		Post: func(fn func()) { _ = s.Post(func(*world.World) { fn() }) }, // work that outlives the shard has no task to wake
	})
	if s.files != nil {
		world.Provide(s.world, s.files)
	}
	if err := errors.Join(s.buildFirewall(), s.addFacets()); err != nil {
		return err
	}
	world.Provide(s.world, &Backups{s})
	s.handlers = play.NewTable(s.world)
	if err := errors.Join(s.addHelp(), s.addContent(), ctl.AddOwnParts()); err != nil {
		return err
	}
	for _, p := range order {
		c := configured{p, ctl.AddPlugin(p.Name)}
		if err := s.phase(c, "Configure", func() error { return s.configure(p) }); err != nil {
			return err
		}
		s.plugins = append(s.plugins, c)
	}
	if len(s.cities) == 0 {
		err = s.addDefaultCities()
	}
	for _, name := range absent(order) {
		for _, origin := range s.sources().Ignore(name) {
			s.cfg.Logger.Warn("a setting is ignored, since its plugin is left out", "plugin", name, "set_by", origin)
		}
	}
	return errors.Join(err, s.sources().Unknown(), content.Of(s.world).Open())
}

func (s *Shard) configure(p Plugin) error {
	setup, ctl := &Setup{shard: s, plugin: p.Name}, link.Of(s.world)
	for _, t := range p.Parts {
		setup.register(func() error { return ctl.AddPartType(t) })
	}
	var err error
	if p.Configure != nil {
		err = p.Configure(setup)
	}
	setup.over = true
	if ctl.Unsaved(true) {
		err = errors.Join(err, errors.New("it made an entity or attached a part before the world was loaded: do that in Start"))
	}
	return errors.Join(append(setup.faults, err)...)
}

// phase runs one phase of a plugin as that plugin's code.
func (s *Shard) phase(p configured, name string, fn func() error) (err error) {
	if !link.Of(s.world).Contain(p.tag, name, func() { err = fn() }) {
		err = fmt.Errorf("%s panicked; the log has the stack", name)
	}
	if err != nil {
		return fmt.Errorf("plugin %s: %w", p.Name, err)
	}
	return nil
}

func (s *Shard) wallTime() time.Time { return s.cfg.Clock.Wall().In(s.zone) }

// Settings returns the engine's settings as all sources have left them.
func (s *Shard) Settings() Settings { return s.cfg.Settings }

// Ready is closed when the shard listens. It is never closed if Run fails before that.
func (s *Shard) Ready() <-chan struct{} { return s.ready }

// Addrs returns the addresses that the shard listens on, or nil until it is ready.
func (s *Shard) Addrs() []netip.AddrPort {
	select {
	case <-s.ready:
		return append([]netip.AddrPort(nil), s.addrs...)
	default:
		return nil
	}
}

func (s *Shard) hashCost() password.Cost {
	return password.Cost{MemoryKiB: s.cfg.Settings.Login.HashMemoryKiB, Passes: s.cfg.Settings.Login.HashPasses}
}

// SetPassword gives an account a password of 1 to 30 Latin-1 characters. It
// hashes on the caller's goroutine and then waits for the loop, as [Shard.Do] does.
func (s *Shard) SetPassword(ctx context.Context, account, newPassword string) error {
	if err := password.Check(newPassword); err != nil {
		return err
	}
	hash := password.Hash(newPassword, s.hashCost())
	return s.Do(ctx, func(w *world.World) error {
		a := w.Account(account)
		if a == nil {
			return fmt.Errorf("there is no account %q", account)
		}
		link.Of(w).SetPasswordHash(a, hash)
		return nil
	})
}
