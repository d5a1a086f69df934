package bards

import (
	"cmp"
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/timer"
)

const (
	// grudgeTime is how long a provoked creature fights whether or not the bard stays.
	grudgeTime = 30 * time.Second
	// provokeEase is how many points easier than the mean of their difficulties two are to provoke.
	provokeEase = 5
	// The times from a provocation to the next skill.
	provokeRest, failedProvokeRest = 10 * time.Second, 5 * time.Second
)

func (s song) askFight() {
	s.ask(act.Action{Name: "bards.provoke"}, world.Aim{Prompt: "Whom do you wish to incite?"}, func(a act.Action, m *world.Mobile) error {
		if err := s.checkAngered(m); err != nil {
			return err
		}
		a.Then = func() error {
			sound(s.bard, s.instrument, true)
			s.askFoe(a, m)
			return nil
		}
		return act.Begin(s.bard, a)
	})
}

func (s song) askFoe(a act.Action, m *world.Mobile) {
	aim := world.Aim{Prompt: "You play your music and your target becomes angered. Whom do you wish them to attack?"}
	s.ask(a, aim, func(a act.Action, foe *world.Mobile) error {
		if m.Deleted() {
			return world.ErrLapsed
		}
		if err := cmp.Or(s.bard.Near(m, s.reach()), s.checkAngered(m), s.checkFoe(m, foe)); err != nil {
			return err
		}
		points := (s.difficulty(m)+s.difficulty(foe))/2 - provokeEase
		success := outcome{"Your music succeeds, as you start a fight.", provokeRest}
		failure := outcome{"Your music fails to incite enough anger.", failedProvokeRest}
		return s.playAt(a, foe, points, success, failure, func() {
			s.incite(m, foe)
			if s.checkAngered(foe) == nil {
				s.incite(foe, m)
			}
		})
	})
}

// checkAngered allows a wild creature that the bard could attack without a crime.
func (s song) checkAngered(m *world.Mobile) error {
	_, thinks := world.TraitOf[creatures.Brain](m)
	switch {
	case m != nil && followers.Master(m) != nil:
		return world.Denied("They are too loyal to their master to be provoked.")
	case !thinks || combat.CanHarm(s.bard, m) != nil || law.Between(s.bard, m).Harm != law.Lawful:
		return cannotIncite()
	}
	return s.checkHears(m)
}

// checkFoe allows whom the bard could attack, even by a crime.
func (s song) checkFoe(m, foe *world.Mobile) error {
	switch {
	case foe == m:
		return world.Denied("You can't tell someone to attack themselves!")
	case foe == nil || foe == s.bard || combat.CanHarm(s.bard, foe) != nil:
		return cannotIncite()
	case m.Position().Distance(foe.Position()) > s.reach():
		return world.Denied("The creatures you are trying to provoke are too far away from each other for your music to have an effect.")
	}
	return s.checkHears(foe)
}

func (s song) checkHears(m *world.Mobile) error {
	if s.deaf(m) {
		return world.Denied("You have no chance of provoking those creatures.")
	}
	return nil
}

func cannotIncite() error { return world.Denied("You can't incite that!") }

// A grudge is the memo of a creature that has been provoked.
type grudge struct {
	song
	foe   *world.Mobile
	until world.Time // from when it needs the bard near
	watch timer.Handle
}

func (s song) incite(m, foe *world.Mobile) {
	forgive(m)
	effects.Lift(m, calmEffect)
	g := world.EnsureMemo[grudge](m)
	*g = grudge{song: s, foe: foe, until: m.World().Now().Add(grudgeTime)}
	g.watch = world.Every(m, beat, func() { g.pursue(m) })
	g.pursue(m)
}

// holds reports whether the bard can still answer for the fight.
func (g *grudge) holds(m *world.Mobile) bool {
	return g.bard.InWorld() && followers.Master(m) == nil && combat.CanHarm(g.bard, g.foe) == nil && (m.World().Now() < g.until || g.carriesTo(m))
}

// pursue keeps a creature at its foe, or ends the grudge.
func (g *grudge) pursue(m *world.Mobile) {
	if !g.holds(m) || combat.Opponent(m) != g.foe && combat.Attack(m, g.foe) != nil {
		forgive(m)
	}
}

// forgive ends a creature's grudge, if it has one, and the fight that came of it.
func forgive(m *world.Mobile) {
	g := world.MemoOf[grudge](m)
	if g == nil {
		return
	}
	g.watch.Stop()
	world.DropMemo[grudge](m)
	if followers.Master(m) == nil && combat.Opponent(m) == g.foe {
		combat.Disengage(m)
	}
}

// keepGrudge keeps a provoked creature from turning on anyone else.
func keepGrudge(e *act.Attempt) {
	if g := world.MemoOf[grudge](e.By); g != nil && e.Name == "combat.attack" && e.Target != g.foe {
		e.Deny("")
	}
}

// answerForBlow makes what a provoked creature does to its foe the bard's deed: for the law, and for the loot.
func answerForBlow(e *combat.Harm) {
	if e.By == nil || e.Err() != nil {
		return
	}
	switch g := world.MemoOf[grudge](e.By); {
	case g == nil || g.foe != e.Victim:
	case !g.holds(e.By):
		e.Deny("")
	default:
		combat.Credit(g.bard, g.foe, e.Amount)
		law.BlameOf(g.bard).Attack(g.foe)
	}
}
