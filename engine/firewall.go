package engine

import (
	"cmp"
	"errors"
	"net/netip"
	"path/filepath"
	"slices"
	"time"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/internal/login"
	"github.com/uokit/uokit/engine/internal/wall"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/internal/quiet"
	"github.com/uokit/uokit/net/firewall"
)

// FirewallSettings are the section [firewall].
type FirewallSettings struct {
	// Default none.
	BlockLists []string `help:"Text files with an address, a CIDR block or a range on each line, read at boot. A relative path starts in the shard's folder."`
	// Default loopback. For none, give a list that is empty but not nil.
	Exempt []firewall.Range `help:"The addresses that no block list and no limit for each address applies to, here or under [limits]. Staff's rules still do."`
	// Default 10.
	Attempts int `help:"How many connections an address may try within the window. A login takes two. An IPv6 /64 is one address. Zero means any number." min:"0"`
	// Default 10 seconds.
	Window time.Duration `help:"The time over which attempts are counted." min:"1s" max:"24h"`
	// Default 2 minutes.
	Penalty time.Duration `help:"How long an address that tries more is shut out. Zero means for the rest of the window." min:"0s" max:"720h"`
	// Default 20.
	Connections int `help:"How many connections an address may have open. Zero means any number." min:"0"`
}

func (f *FirewallSettings) fillDefaults() {
	if f.Exempt == nil {
		f.Exempt = []firewall.Range{firewall.Block(netip.MustParsePrefix("127.0.0.0/8")), firewall.Block(netip.MustParsePrefix("::1/128"))}
	}
	f.Attempts = orOff(f.Attempts, 10)
	f.Window = cmp.Or(f.Window, 10*time.Second)
	f.Penalty = orOff(f.Penalty, 2*time.Minute)
	f.Connections = orOff(f.Connections, 20)
}

// A Firewall holds the addresses that staff have blocked. Its rules are saved
// with the world, and are there from a plugin's Start on. Only the loop may call
// it. Find it with world.Service[*engine.Firewall].
//
// A plugin can also refuse connections one by one: see [world.Connect].
type Firewall struct {
	world *world.World
	wall  *wall.Wall
	gate  *login.Gate // nil unless the shard runs
}

// Add blocks a range, in place of any rule for the same one, and disconnects
// everyone in it, staff and loopback too. It fails for a rule that has no range
// or has expired. For one player's range, use [firewall.Subscriber].
func (f *Firewall) Add(rule firewall.Rule) error {
	if err := f.wall.Add(rule); err != nil {
		return err
	}
	f.world.Logger().Info("firewall rule added", "range", rule.Range, "by", rule.By, "reason", rule.Reason, "expires", rule.Expires)
	if f.gate != nil {
		f.gate.Evict(rule.Range)
	}
	return nil
}

// Remove lifts the rule for exactly this range, and reports whether there was one.
func (f *Firewall) Remove(r firewall.Range) bool {
	removed := f.wall.Remove(r)
	if removed {
		f.world.Logger().Info("firewall rule removed", "range", r)
	}
	return removed
}

// Rule returns the rule for exactly this range, or the zero Rule if none is in force.
func (f *Firewall) Rule(r firewall.Range) firewall.Rule { return f.wall.Rule(r) }

// Rules returns a new list of the rules that have not expired, in order of
// address. The entries of block lists are not among them.
func (f *Firewall) Rules() []firewall.Rule { return f.wall.Rules() }

// buildFirewall comes before the plugins are configured.
func (s *Shard) buildFirewall() (err error) {
	set, ticks := s.cfg.Settings.Firewall, s.cfg.Clock.Ticks
	origin := ticks()
	s.noise = quiet.Logger(s.cfg.Logger, 20, time.Minute)
	s.firewall = &Firewall{world: s.world, wall: wall.New(s.world, wall.Config{
		Exempt: slices.Clone(set.Exempt), Noise: s.noise,
		Limits: firewall.Limits{
			Attempts: cmp.Or(set.Attempts, -1), Window: set.Window, Penalty: cmp.Or(set.Penalty, -1), Open: cmp.Or(set.Connections, -1),
			Now: func() time.Time { return time.Time{}.Add(ticks() - origin) },
		},
	})}
	world.Provide(s.world, s.firewall)
	for _, t := range wall.Parts() {
		err = errors.Join(err, link.Of(s.world).AddPartType(t))
	}
	return err
}

func (s *Shard) loadBlockLists() error {
	for _, path := range s.cfg.Settings.Firewall.BlockLists {
		if !filepath.IsAbs(path) {
			path = filepath.Join(s.cfg.Dir, path)
		}
		switch entries, err := s.firewall.wall.LoadList(path); {
		case err != nil:
			return s.sources().Blame("firewall.block_lists", err)
		case entries == 0:
			s.cfg.Logger.Warn("a block list is empty", "file", path)
		default:
			s.cfg.Logger.Info("block list read", "file", path, "entries", entries)
		}
	}
	return nil
}
