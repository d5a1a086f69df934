// Package wall decides which addresses reach a shard, and keeps staff's rules in
// the world's save.
package wall

import (
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"slices"
	"time"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/firewall"
)

// Config is how a wall judges addresses.
type Config struct {
	Exempt []firewall.Range // from all but staff's rules
	Limits firewall.Limits
	Noise  *slog.Logger // for refusals
}

// A Wall stands before one shard. Any goroutine may call Admit, Exempt and
// Banned; only the loop may call the rest.
type Wall struct {
	cfg     Config
	world   *world.World
	rules   firewall.Rules                // with no expiry, since their saved timers end them
	timed   map[firewall.Range]*savedRule // those of them that end
	lists   []blockList                   // fixed before the shard listens
	limiter *firewall.Limiter
}

type blockList struct {
	*firewall.List
	refusal error
}

// New returns the wall of a world that has yet to be loaded.
func New(w *world.World, cfg Config) *Wall {
	wall := &Wall{cfg: cfg, world: w, timed: map[firewall.Range]*savedRule{}, limiter: firewall.NewLimiter(cfg.Limits)}
	world.Provide(w, wall) // for the saved rules to find
	return wall
}

// LoadList reads a block list. It must not be called once the shard listens.
func (w *Wall) LoadList(path string) (entries int, err error) {
	list, err := firewall.LoadList(path)
	if err != nil {
		return 0, err
	}
	w.lists = append(w.lists, blockList{list, fmt.Errorf("it is listed in %s", path)})
	return list.Len(), nil
}

// Admit is the Admit of a transport.Config.
func (w *Wall) Admit(remote netip.AddrPort) (release func(), err error) {
	if release, err = w.admit(remote.Addr()); err != nil {
		w.cfg.Noise.Info("connection refused", "addr", remote, "reason", err)
	}
	return release, err
}

// admit asks the limiter last, so that blocked addresses take none of its room.
func (w *Wall) admit(addr netip.Addr) (release func(), err error) {
	if err := w.Banned(addr); err != nil || w.Exempt(addr) {
		return nil, err
	}
	for _, list := range w.lists {
		if list.Contains(addr) {
			return nil, list.refusal
		}
	}
	return w.limiter.Admit(addr)
}

// Exempt reports whether an address is free of the limits for each address. So
// is a connection that has none, since nothing tells it from another.
func (w *Wall) Exempt(addr netip.Addr) bool {
	return !addr.IsValid() || slices.ContainsFunc(w.cfg.Exempt, func(r firewall.Range) bool { return r.Contains(addr) })
}

// Banned returns an error if one of staff's rules covers the address.
func (w *Wall) Banned(addr netip.Addr) error {
	if rule, ok := w.rules.Match(addr, time.Time{}); ok {
		return errors.New("the firewall blocks " + rule.Range.String())
	}
	return nil
}
