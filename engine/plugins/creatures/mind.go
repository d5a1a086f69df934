package creatures

import (
	"time"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/timer"
)

// A Mind is what a [Brain] steers a creature with. It is valid only during the call,
// and takes at most one step in it. Keep what must last in a part.
type Mind struct {
	state  *state
	mobile *world.Mobile
	brain  Brain
	pace   time.Duration
	tick   func() // Mind.think, bound once
	alarm  timer.Handle
	asleep bool

	stepped bool          // in this thought
	haste   time.Duration // to the next thought, if this one has asked for it
	route   route

	foe      *world.Mobile // as of the last thought
	attacker *world.Mobile // since the last thought
	spurned  *world.Mobile // the last that a hook kept it from attacking
	contact  world.Time    // when it last had its foe in reach, or was attacked
	// It ignores its leash, picks no foe, and asks for no spell until these times.
	enraged, weary, drained world.Time

	attending bool // to players who have addressed it
}

const (
	rageTime  = 8 * time.Second
	wearyTime = 10 * time.Second
)

// Mobile returns the creature.
func (mind *Mind) Mobile() *world.Mobile { return mind.mobile }

// Foe returns whom the creature is fighting, or nil. It fights back by itself, and
// strikes whenever its foe is in reach. It gives up one that it cannot see or reach, or
// that leads it too far from home.
func (mind *Mind) Foe() *world.Mobile {
	if !mind.mobile.WarMode() { // which spares an idle creature the look-up
		return nil
	}
	return combat.Opponent(mind.mobile)
}

// PickFoe is like [Mind.Foe], but a wild creature that has none attacks the nearest
// mobile in sight that it is hostile to: see [Rules].
func (mind *Mind) PickFoe() *world.Mobile {
	st, m := mind.state, mind.mobile
	if foe := mind.Foe(); foe != nil || st.world.Now() < mind.weary || followers.Master(m) != nil {
		return foe
	}
	var best *world.Mobile
	here, nearest := m.Position(), 2*world.ViewRange+1
	for other := range m.Map().Mobiles(here, st.SightRange) {
		tiles := here.Distance(other.Position())
		if other == mind.spurned { // it must not shield those behind it
			tiles += world.ViewRange
		}
		if tiles < nearest && st.Hostile(m, other) && mayStrike(m, other) {
			best, nearest = other, tiles
		}
	}
	if best == nil || mind.overreached() {
		return nil
	}
	if !mind.Attack(best) {
		mind.spurned = best
		return nil
	}
	return best
}

// Attack makes a mobile the creature's foe, and reports whether it could. It refuses
// the hidden, ghosts and staff, and fails as [combat.Attack] does.
func (mind *Mind) Attack(foe *world.Mobile) bool {
	m := mind.mobile
	if foe == nil || foe == mind.Foe() {
		return foe != nil
	}
	if !mayFight(m, foe) || combat.Attack(m, foe) != nil {
		return false
	}
	if trait, _ := world.TraitOf[combat.Fighter](m); trait.Sound != 0 {
		m.PlaySound(trait.Sound)
	}
	return true
}

func mayFight(m, other *world.Mobile) bool {
	return other != m && !other.Dead() && other.Access() == world.AccessPlayer && m.CanSee(other)
}

// mayStrike is mayFight for now: the other is also in sight, and can be harmed.
func mayStrike(m, other *world.Mobile) bool {
	return mayFight(m, other) && m.InSight(other) && combat.CanHarm(m, other) == nil
}

// overreached reports whether a wild creature is at the end of its leash.
func (mind *Mind) overreached() bool {
	at, tiles := mind.home()
	return mind.mobile.Position().Distance(at) > tiles+mind.state.LeashRange && followers.Master(mind.mobile) == nil
}

// weighFight gives up a hopeless chase, or turns on an attacker who is nearer than the foe.
func (mind *Mind) weighFight() {
	m, now := mind.mobile, mind.state.world.Now()
	foe, attacker := mind.Foe(), mind.attacker
	if foe != mind.foe {
		mind.contact = now
	}
	mind.foe, mind.attacker = foe, nil
	if foe == nil {
		return
	}
	here := m.Position()
	switch {
	case !mayFight(m, foe):
		combat.Disengage(m)
	case arrived(m, here, foe.Position(), combat.WeaponOf(m).Range) && (now < mind.enraged || !mind.overreached()):
		mind.contact = now
	case attacker != nil && here.Distance(attacker.Position()) < here.Distance(foe.Position()) && followers.Master(m) == nil:
		mind.Attack(attacker)
	case now.Sub(mind.contact) > mind.state.ChaseTime, now >= mind.enraged && mind.overreached():
		mind.weary = now.Add(wearyTime)
		combat.Disengage(m)
	}
}

func (st *state) noteHarm(e *combat.Harmed) {
	mind := mindOf(e.Victim)
	if mind == nil || e.By == nil || e.Cause == combat.ByPoison {
		return
	}
	if !mayFight(e.Victim, e.By) {
		if mind.Foe() == e.By {
			combat.Disengage(e.Victim)
		}
		return
	}
	now := st.world.Now()
	mind.attacker, mind.contact, mind.enraged = e.By, now, now.Add(rageTime)
	if mind.alarm.Next() > mind.pace {
		mind.thinkIn(mind.pace)
	}
}
