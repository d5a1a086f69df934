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

func (wl *wilds) wakeAround(on *world.Map, middle uo.Point) {
	for m := range on.Mobiles(middle, cellTiles/2) {
		if m.Account() == nil {
			wl.review(m)
		}
	}
}

// review wakes a creature that should think, and puts any other to sleep.
func (wl *wilds) review(m *world.Mobile) {
	brain := brainOf(m)
	if brain == nil || !m.InWorld() || !wl.vigil.watches(m) {
		wl.sleep(m)
		return
	}
	mind := wl.minds[m]
	if mind == nil {
		mind = wl.newMind()
		own, _ := world.TraitOf[pace](m)
		mind.mobile, mind.pace = m, cmp.Or(time.Duration(own), usualPace)
		wl.minds[m] = mind
		mind.thinkIn(time.Duration(wl.world.Rand().Int64N(int64(idleTime))))
	}
	mind.brain = brain
}

func (wl *wilds) newMind() (mind *Mind) {
	if n := len(wl.spare); n > 0 {
		mind, wl.spare = wl.spare[n-1], wl.spare[:n-1]
		return mind
	}
	mind = &Mind{wilds: wl}
	mind.tick = mind.think
	return mind
}

func (wl *wilds) sleep(m *world.Mobile) {
	mind := wl.minds[m]
	if mind == nil {
		return
	}
	delete(wl.minds, m)
	mind.alarm.Stop()
	if mind.asleep = true; mind != wl.thinking { // whose brain still holds it
		wl.recycle(mind)
	}
	combat.Disengage(m)
}

func (wl *wilds) recycle(mind *Mind) {
	*mind = Mind{wilds: wl, tick: mind.tick, route: route{steps: mind.route.steps[:0]}}
	wl.spare = append(wl.spare, mind)
}

func (wl *wilds) noteMove(e *world.Moved) {
	switch m, to := e.Mobile, e.Mobile.Position(); {
	case m.Account() != nil:
		wl.vigil.follow(m)
	case e.Teleported:
		if h := world.PartOf[*home](m); h != nil && (m.Map() != e.FromMap || combat.Opponent(m) == nil) {
			h.setAt(to)
		}
		wl.review(m)
	case (to.X/cellTiles != e.From.X/cellTiles || to.Y/cellTiles != e.From.Y/cellTiles) && wl.minds[m] == nil:
		wl.review(m)
	}
}

// thinkIn sets the creature's one timer. The world owns it, since sleep ends it sooner than the creature would.
func (mind *Mind) thinkIn(d time.Duration) {
	mind.alarm.Stop()
	mind.alarm = world.After(mind.wilds.world, d, mind.tick)
}

func (mind *Mind) think() {
	wl, m := mind.wilds, mind.mobile
	wl.thinking, mind.stepped, mind.haste = mind, false, 0
	defer mind.rest() // also after a panic in a brain
	if !wl.vigil.watches(m) {
		mind.retire()
		return
	}
	if m.Frozen() {
		return
	}
	mind.weighFight()
	if !mind.asleep && !world.EmitTo(m, Think{Mind: mind}, ThinkHook.OnThink).Done && !mind.asleep {
		mind.brain(mind)
	}
}

// rest ends a thought, and sets the time of the next.
func (mind *Mind) rest() {
	wl, m := mind.wilds, mind.mobile
	wl.thinking = nil
	switch {
	case mind.asleep:
		wl.recycle(mind)
	case mind.haste > 0:
		mind.thinkIn(mind.haste)
	case m.WarMode() || followers.Master(m) != nil:
		mind.thinkIn(mind.pace)
	default:
		mind.thinkIn(idleTime/2 + time.Duration(wl.world.Rand().Int64N(int64(idleTime))))
	}
}

// retire puts to sleep a creature that players have left. One that was lured away is put back home.
func (mind *Mind) retire() {
	m := mind.mobile
	at, tiles := mind.home()
	if mind.wilds.sleep(m); followers.Master(m) == nil && m.Position().Distance(at) > tiles {
		_ = m.Teleport(m.Map(), at) // a home off the map leaves it where it is
	}
}
