package combat

import (
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/internal/words"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer"
)

// A fighter is the memo of a mobile that has fought.
type fighter struct {
	mobile   *world.Mobile
	opponent *world.Mobile
	tick     func() // fighter.act, bound once
	alarm    timer.Handle
	ready    world.Time // for its next blow
	engaged  world.Time // when it last chose or struck at its opponent
	moved    world.Time
	dying    bool
}

// patience is how long a mobile keeps an opponent that it cannot reach.
const patience = time.Minute

func fighterOf(m *world.Mobile) *fighter {
	f := world.EnsureMemo[fighter](m)
	if f.mobile == nil {
		f.mobile, f.tick = m, f.act
	}
	return f
}

// Opponent returns whom a mobile is fighting, or nil.
func Opponent(m *world.Mobile) *world.Mobile {
	if f := world.MemoOf[fighter](m); f != nil && f.opponent != nil && f.opponent.InWorld() && !f.opponent.Dead() {
		return f.opponent
	}
	return nil
}

// Attack has a mobile strike at another whenever that is in reach, until one of them dies or
// they have been apart for a minute. It is the action "combat.attack", and a [Wound] of no
// Amount. So it fails as [act.Begin] and [Hurt] do, or with [world.ErrUnseen].
func Attack(m, victim *world.Mobile) error {
	if victim == nil {
		return world.ErrUnseen
	}
	a := attack(victim)
	a.Check = func() error {
		if m == victim || !m.CanSee(victim) {
			return world.ErrUnseen
		}
		return nil
	}
	a.Then = func() error {
		err := Hurt(Wound{By: m, Victim: victim, Cause: ByMelee, Weapon: WeaponOf(m).Item})
		if err == nil && m.InWorld() && !m.Dead() { // as it may not be after a crime
			fighterOf(m).engage(victim)
		}
		return err
	}
	return act.Begin(m, a)
}

// attack is asked for each blow too. One who is frozen can choose an opponent, and strikes later.
func attack(victim *world.Mobile) act.Action {
	return act.Action{Name: "combat.attack", Target: victim, Range: world.AnyRange, WhileFrozen: true}
}

// defend has the victim of an attack strike back, unless it is busy with another or hides.
func defend(victim, by *world.Mobile) {
	if Opponent(victim) != nil || by.Dead() || law.Responsible(by) == law.Responsible(victim) {
		return
	}
	if !hides(victim) {
		fighterOf(victim).engage(by)
	}
	if victim.Client() != nil {
		victim.Tell(words.Subject(by) + " is attacking you!")
	}
}

// hides reports whether a blow would give a player away.
func hides(m *world.Mobile) bool {
	return m.Hidden() && m.Account() != nil && m.Access() == world.AccessPlayer
}

// Disengage has a mobile stop striking at its opponent.
func Disengage(m *world.Mobile) {
	if f := world.MemoOf[fighter](m); f != nil {
		f.engage(nil)
	}
}

// Pause keeps a mobile from striking for some time from now, as while it casts a spell.
func Pause(m *world.Mobile, d time.Duration) {
	if !m.Deleted() {
		f := fighterOf(m)
		f.ready = max(f.ready, m.World().Now().Add(d))
	}
}

func (f *fighter) engage(opponent *world.Mobile) {
	m := f.mobile
	f.engaged = m.World().Now()
	if opponent == f.opponent {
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
	m.SetWarMode(p.On)
	if !p.On {
		Disengage(m)
	}
	manifest(m)
}

func noteMove(e *world.Moved) {
	if f := world.MemoOf[fighter](e.Mobile); f != nil {
		f.moved = e.Mobile.World().Now()
	}
}

// watchHiding keeps a mobile from hiding under the eyes of one who fights it. Skill lets them be nearer.
func watchHiding(e *skills.UseSkill) {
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
