package combat

import (
	"slices"
	"time"

	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer"
)

// A fighter is a mobile that is in a fight, or was lately. It is not saved.
type fighter struct {
	arena    *arena
	mobile   *world.Mobile
	opponent *world.Mobile
	tick     func() // fighter.act, bound once
	alarm    timer.Handle

	ready    world.Time // for its next blow
	engaged  world.Time // when it last chose or struck at its opponent
	moved    world.Time
	grudges  []grudge
	dying    bool
	expiring timer.Handle
}

// A grudge is what a fighter remembers of one who has attacked it.
type grudge struct {
	against *world.Mobile
	last    world.Time
	damage  int
	began   bool // that one struck first, and so is fair game
	crime   bool // and had no right to, so that it can be reported
}

// patience is how long a mobile keeps an opponent that it cannot reach.
const patience = time.Minute

func (a *arena) fighterOf(m *world.Mobile) *fighter {
	f := a.fighters[m]
	if f == nil {
		f = &fighter{arena: a, mobile: m}
		f.tick = f.act
		f.expiring = world.Every(m, a.CriminalTime/8, f.expire)
		a.fighters[m] = f
	}
	return f
}

func (f *fighter) grudgeAgainst(m *world.Mobile) *grudge {
	if f != nil {
		if i := slices.IndexFunc(f.grudges, func(g grudge) bool { return g.against == m }); i >= 0 {
			return &f.grudges[i]
		}
	}
	return nil
}

// bear returns a grudge, new or renewed, which is valid until the next is added.
func (f *fighter) bear(against *world.Mobile) *grudge {
	g := f.grudgeAgainst(against)
	if g == nil {
		f.grudges = append(f.grudges, grudge{against: against})
		g = &f.grudges[len(f.grudges)-1]
	}
	g.last = f.arena.world.Now()
	return g
}

func (f *fighter) forgive(match func(grudge) bool) {
	f.grudges = slices.DeleteFunc(f.grudges, func(g grudge) bool {
		if match(g) {
			g.against.SetNotorietyTo(f.mobile, 0)
		}
		return match(g)
	})
}

func (f *fighter) expire() {
	now := f.arena.world.Now()
	f.forgive(func(g grudge) bool { return now.Sub(g.last) >= f.arena.CriminalTime || g.against.Deleted() })
	if len(f.grudges) == 0 && f.opponent == nil && now >= f.ready {
		f.arena.withdraw(f.mobile)
	}
}

// withdraw forgets all about a mobile's fights.
func (a *arena) withdraw(m *world.Mobile) {
	if f := a.fighters[m]; f != nil {
		f.engage(nil)
		f.forgive(func(grudge) bool { return true })
		f.expiring.Stop()
		delete(a.fighters, m)
	}
}

// credit notes damage for the rights to loot.
func (a *arena) credit(w Wound, damage int) {
	if w.By != nil && w.By != w.Victim {
		a.fighterOf(w.Victim).bear(responsible(w.By)).damage += damage
	}
}

// Opponent returns whom a mobile is fighting, or nil.
func Opponent(m *world.Mobile) *world.Mobile {
	if f := arenaOf(m.World()).fighters[m]; f != nil && f.opponent != nil && f.opponent.InWorld() && !f.opponent.Dead() {
		return f.opponent
	}
	return nil
}

// Attack has a mobile strike at another whenever that is in reach, until one of them
// dies or they have been apart for a minute. The attack itself is a [Wound] of no
// Amount, so it fails as [Hurt] does, or with [world.ErrUnseen].
func Attack(m, victim *world.Mobile) error {
	a := arenaOf(m.World())
	switch {
	case m.Dead():
		return world.Denied("You are dead, and cannot do that.")
	case victim == nil || m == victim || !m.CanSee(victim):
		return world.ErrUnseen
	}
	if err := a.hurt(Wound{By: m, Victim: victim, Cause: ByMelee}); err != nil {
		return err
	}
	if m.InWorld() && !m.Dead() { // as it may not be after a crime
		a.fighterOf(m).engage(victim)
	}
	return nil
}

// Disengage has a mobile stop striking at its opponent.
func Disengage(m *world.Mobile) {
	if f := arenaOf(m.World()).fighters[m]; f != nil {
		f.engage(nil)
	}
}

// Pause keeps a mobile from striking for some time from now, as while it casts a spell.
func Pause(m *world.Mobile, d time.Duration) {
	if !m.Deleted() {
		f := arenaOf(m.World()).fighterOf(m)
		f.ready = max(f.ready, m.World().Now().Add(d))
	}
}

func (f *fighter) engage(opponent *world.Mobile) {
	m := f.mobile
	if f.engaged = f.arena.world.Now(); opponent == f.opponent {
		return
	}
	f.opponent = opponent
	f.alarm.Stop()
	if opponent != nil {
		f.alarm = world.After(m, f.ready.Sub(f.engaged), f.tick)
	}
	if m.Client() != nil {
		showOpponent(m.Client(), opponent)
	} else if m.Account() == nil {
		m.SetWarMode(opponent != nil)
	}
}

func showOpponent(c *world.Client, opponent *world.Mobile) {
	var p packet.Opponent
	if opponent != nil {
		p.Serial = opponent.Serial()
	}
	c.Send(&p)
}

func attackRequest(c *world.Client, p *packet.Attack) {
	m := c.Mobile()
	if err := Attack(m, m.World().Mobile(p.Target)); err != nil {
		m.Explain(err)
		showOpponent(c, Opponent(m))
	}
}

func warModeRequest(c *world.Client, p *packet.WarMode) {
	m := c.Mobile()
	if m.WarMode() == p.On {
		c.Send(p) // the client waits for an answer all the same
	}
	if m.SetWarMode(p.On); !p.On {
		Disengage(m)
	}
	manifest(m)
}

func (a *arena) noteMove(e *world.Moved) {
	if f := a.fighters[e.Mobile]; f != nil {
		f.moved = a.world.Now()
	}
}

// watchHiding keeps a mobile from hiding under the eyes of one who fights it. Skill lets them be nearer.
func (a *arena) watchHiding(e *skills.UseSkill) {
	if e.Skill != uo.Hiding {
		return
	}
	tiles := min(8+int(100-min(skills.Value(e.By, uo.Hiding), 100))/2, world.ViewRange)
	for other := range e.By.Map().Mobiles(e.By.Position(), tiles) {
		if (Opponent(other) == e.By || Opponent(e.By) == other) && other.InSight(e.By) {
			e.Deny("You cannot hide in the middle of a fight.")
		}
	}
}

// delayLogout keeps a player from escaping a fight or a crime by hanging up in an inn.
func (a *arena) delayLogout(e *world.Disconnected) {
	if a.fighters[e.Mobile] != nil || IsCriminal(e.Mobile) {
		e.LogoutDelay = max(e.LogoutDelay, a.CriminalTime)
	}
	manifest(e.Mobile)
}
