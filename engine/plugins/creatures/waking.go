package creatures

import (
	"cmp"
	"time"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Think comes before each thought of a creature that is awake. It goes to the creature.
// A hook that steers it in place of its brain, as a pet's orders do, sets Done.
type Think struct {
	Mind *Mind
	Done bool
}

// ThinkHook is a part that answers [Think].
type ThinkHook interface{ OnThink(*Think) }

// idleTime is the mean time between the thoughts of a creature that has nothing to do.
const idleTime = time.Second

// A head is the memo of a creature that has been awake. It has a mind while it is.
type head struct{ mind *Mind }

func mindOf(m *world.Mobile) *Mind {
	if h := world.MemoOf[head](m); h != nil {
		return h.mind
	}
	return nil
}

func (st *state) wakeAround(on *world.Map, middle uo.Point) {
	for m := range on.Mobiles(middle, cellTiles/2) {
		if m.Account() == nil {
			st.review(m)
		}
	}
}

// review wakes a creature that should think, and puts any other to sleep.
func (st *state) review(m *world.Mobile) {
	brain := brainOf(m)
	if brain == nil || !m.InWorld() || !st.vigil.watches(m) {
		st.sleep(m)
		return
	}
	mind := mindOf(m)
	if mind == nil {
		mind = st.newMind()
		mind.mobile = m
		world.EnsureMemo[head](m).mind = mind
		mind.thinkIn(time.Duration(st.world.Rand().Int64N(int64(idleTime))))
	}
	own, _ := world.TraitOf[pace](m)
	mind.brain, mind.pace = brain, cmp.Or(own.Step, usualPace)
}

func (st *state) newMind() (mind *Mind) {
	if n := len(st.spare); n > 0 {
		mind, st.spare = st.spare[n-1], st.spare[:n-1]
		return mind
	}
	mind = &Mind{state: st}
	mind.tick = mind.think
	return mind
}

func (st *state) sleep(m *world.Mobile) {
	mind := mindOf(m)
	if mind == nil {
		return
	}
	world.MemoOf[head](m).mind = nil
	mind.alarm.Stop()
	mind.asleep = true
	if mind != st.thinking { // whose brain still holds it
		st.recycle(mind)
	}
	combat.Disengage(m)
}

func (st *state) recycle(mind *Mind) {
	*mind = Mind{state: st, tick: mind.tick, route: route{steps: mind.route.steps[:0]}}
	st.spare = append(st.spare, mind)
}

func (st *state) noteMove(e *world.Moved) {
	switch m, to := e.Mobile, e.Mobile.Position(); {
	case m.Account() != nil:
		st.vigil.follow(m)
	case e.Teleported:
		if h := world.PartOf[*home](m); h != nil && (m.Map() != e.FromMap || combat.Opponent(m) == nil) {
			h.setAt(to)
		}
		st.review(m)
	case (to.X/cellTiles != e.From.X/cellTiles || to.Y/cellTiles != e.From.Y/cellTiles) && mindOf(m) == nil:
		st.review(m)
	}
}

// noteCarriage has a creature's home move with the ship that it is on.
func (st *state) noteCarriage(e *world.Carried) {
	if e.Mobile.InWorld() {
		st.noteMove(&world.Moved{Mobile: e.Mobile, FromMap: e.Mobile.Map(), From: e.From, Teleported: true})
	}
}

// thinkIn sets the creature's one timer. The world owns it, since sleep ends it sooner than the creature would.
func (mind *Mind) thinkIn(d time.Duration) {
	mind.alarm.Stop()
	mind.alarm = world.After(mind.state.world, d, mind.tick)
}

func (mind *Mind) think() {
	st, m := mind.state, mind.mobile
	st.thinking, mind.stepped, mind.haste = mind, false, 0
	defer mind.rest() // also after a panic in a brain
	if !st.vigil.watches(m) {
		mind.retire()
		return
	}
	if m.Frozen() {
		return
	}
	mind.weighFight()
	if foe := mind.Foe(); foe != nil {
		st.unleash(m, foe, Ready)
	}
	if !mind.asleep && !world.EmitTo(m, Think{Mind: mind}, ThinkHook.OnThink).Done && !mind.asleep {
		mind.brain(mind)
	}
}

// rest ends a thought, and sets the time of the next.
func (mind *Mind) rest() {
	st, m := mind.state, mind.mobile
	st.thinking = nil
	switch {
	case mind.asleep:
		st.recycle(mind)
	case mind.haste > 0:
		mind.thinkIn(mind.haste)
	case m.WarMode() || followers.Master(m) != nil:
		mind.thinkIn(mind.pace)
	default:
		mind.thinkIn(idleTime/2 + time.Duration(st.world.Rand().Int64N(int64(idleTime))))
	}
}

// retire puts to sleep a creature that players have left. One that was lured away is put back home.
func (mind *Mind) retire() {
	m := mind.mobile
	at, tiles := mind.home()
	mind.state.sleep(m)
	if followers.Master(m) == nil && m.Position().Distance(at) > tiles {
		_ = m.Teleport(m.Map(), at) // a home off the map leaves it where it is
	}
}
