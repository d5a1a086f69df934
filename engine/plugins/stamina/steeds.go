package stamina

import (
	"cmp"

	"github.com/uokit/uokit/engine/plugins/mounts"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// legs are how tired one mount is. They are the memo of a creature or a statuette, or of the rider for shared ethereals.
type legs struct {
	tally
	most  int
	away  bool       // its rider logged out on it, and it does not rest meanwhile
	reset world.Time // from when it has all its steps again, unless it is ridden before
}

func (st *state) arrive(m *world.Mobile) {
	st.leave(m)
	world.EnsureMemo[walker](m).mount = st.takeUp(m)
}

func (st *state) leave(m *world.Mobile) {
	if w := world.MemoOf[walker](m); w != nil {
		st.putAway(m.World(), w.mount, true)
		world.DropMemo[walker](m)
	}
}

func (st *state) changeMount(e *mounts.SteedChanged) {
	if w := world.MemoOf[walker](e.Rider); w != nil {
		st.putAway(e.Rider.World(), w.mount, false)
		w.mount = st.takeUp(e.Rider)
	}
}

// takeUp returns the legs of what a player rides, or nil if the player's own are to tire.
func (st *state) takeUp(rider *world.Mobile) *legs {
	key := mounts.Of(rider)
	steed, ok := world.TraitOf[mounts.Steed](key)
	if !ok || !st.Mounts.Tire {
		return nil
	}
	if _, ethereal := key.(*world.Item); ethereal && st.Mounts.ShareEthereals {
		key = rider
	}
	g, now := world.EnsureMemo[legs](key), rider.World().Now()
	if now >= g.reset {
		g.tally = tally{}
	} else if g.away {
		g.since = now
	}
	g.most, g.away = cmp.Or(steed.Steps, st.Mounts.Steps), false
	return g
}

// putAway starts the rest of a mount that is no longer ridden.
func (st *state) putAway(w *world.World, g *legs, away bool) {
	if g != nil {
		g.tally, g.away, g.reset = tally{g.rested(w.Now(), st.Mounts.Rest), w.Now()}, away, w.Now().Add(st.Mounts.Reset)
	}
}

// ride reckons a step that the mount pays for, and returns why it is refused, if it is.
func (st *state) ride(m *world.Mobile, w *walker, running bool) (refusal uo.Cliloc) {
	if loss, over := st.burden(m, running); over {
		w.due.mountSteps = loss + 1
	} else if running && st.Mounts.RunningTires {
		w.due.mountSteps = 1
	}
	if w.due.mountSteps > 0 && w.mount.rested(m.World().Now(), st.Mounts.Rest)+w.due.mountSteps > w.mount.most {
		return mountFatigued
	}
	return 0
}
