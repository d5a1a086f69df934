package stamina

import (
	"cmp"

	"github.com/uokit/uokit/engine/plugins/mounts"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer"
)

// legs are how tired one mount is.
type legs struct {
	tally
	key   world.Object // in the ledger
	most  int
	away  bool // its rider logged out on it, and it does not rest meanwhile
	reset timer.Handle
}

func (l *ledger) arrive(m *world.Mobile) {
	l.leave(m)
	l.walkers[m] = &walker{mount: l.takeUp(m)}
}

func (l *ledger) leave(m *world.Mobile) {
	if w := l.walkers[m]; w != nil {
		l.putAway(m.World(), w.mount, true)
		delete(l.walkers, m)
	}
}

func (l *ledger) changeMount(e *mounts.SteedChanged) {
	if w := l.walkers[e.Rider]; w != nil {
		l.putAway(e.Rider.World(), w.mount, false)
		w.mount = l.takeUp(e.Rider)
	}
}

// takeUp returns the legs of what a player rides, or nil if the player's own are to tire.
func (l *ledger) takeUp(rider *world.Mobile) *legs {
	key := mounts.Of(rider)
	steed, ok := world.TraitOf[mounts.Steed](key)
	if !ok || !l.Mounts.Tire {
		return nil
	}
	if _, ethereal := key.(*world.Item); ethereal && l.Mounts.ShareEthereals {
		key = rider
	}
	g := l.steeds[key]
	if g == nil {
		g = &legs{key: key}
		l.steeds[key] = g
	}
	if g.away {
		g.since = rider.World().Now()
	}
	g.reset.Stop()
	g.most, g.away = cmp.Or(steed.Steps, l.Mounts.Steps), false
	return g
}

// putAway has a mount that is no longer ridden forgotten in time, which resets it.
func (l *ledger) putAway(w *world.World, g *legs, away bool) {
	if g == nil {
		return
	}
	g.tally, g.away = tally{g.rested(w.Now(), l.Mounts.Rest), w.Now()}, away
	if g.steps == 0 {
		delete(l.steeds, g.key)
	} else {
		g.reset = world.After(w, l.Mounts.Reset, func() { delete(l.steeds, g.key) })
	}
}

// ride reckons a step that the mount pays for, and returns why it is refused, if it is.
func (l *ledger) ride(m *world.Mobile, w *walker, running bool) (refusal uo.Cliloc) {
	if loss, over := l.burden(m, running); over {
		w.due.mountSteps = loss + 1
	} else if running && l.Mounts.RunningTires {
		w.due.mountSteps = 1
	}
	if w.due.mountSteps > 0 && w.mount.rested(m.World().Now(), l.Mounts.Rest)+w.due.mountSteps > w.mount.most {
		return mountFatigued
	}
	return 0
}
