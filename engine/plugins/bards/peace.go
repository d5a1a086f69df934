package bards

import (
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/internal/crowd"
	"github.com/uokit/uokit/engine/world"
)

const (
	calmEffect = "bards.calm"
	// lullTime is how long the creatures of a whole area stay calm.
	lullTime = 3 * time.Second
	// mostCalmed bounds the work of a song in a crowd. It reaches the nearest.
	mostCalmed = 100
	// peaceEase is how many points easier than its difficulty a mobile is to calm.
	peaceEase = 10
	// The times from a song of peace to the next skill.
	peaceRest, failedPeaceRest = 5 * time.Second, 10 * time.Second
)

func (s song) askPeace() {
	s.ask(act.Action{Name: "bards.calm"}, world.Aim{Prompt: "Whom do you wish to calm?"}, func(a act.Action, m *world.Mobile) error {
		switch {
		case m == s.bard:
			a.Then = s.calmAll
			return act.Begin(s.bard, a)
		case m == nil || combat.CanHarm(s.bard, m) != nil:
			return world.Denied("You cannot calm that!")
		case s.deaf(m):
			return world.Denied("You have no chance of calming that creature.")
		case isCalm(m):
			return world.Denied("That creature is already being calmed.")
		}
		points := s.difficulty(m) - peaceEase
		success := outcome{"You play hypnotic music, calming your target.", peaceRest}
		failure := outcome{"You attempt to calm your target, but fail.", failedPeaceRest}
		return s.playAt(a, m, points, success, failure, func() {
			seconds := min(max(100-points/1.5, 10), 120)
			s.calm(m, time.Duration(seconds*float64(time.Second)))
		})
	})
}

// calmAll stops the fights within reach of the song. That is over too soon to count as an attack.
func (s song) calmAll() error {
	here := s.bard.Position()
	fighters := crowd.Nearest(s.bard.Map().Mobiles(here, s.reach()), here, mostCalmed, func(m *world.Mobile) bool {
		return m != s.bard && combat.Opponent(m) != nil && !s.deaf(m) && combat.CanHarm(s.bard, m) == nil
	})
	success := outcome{"You play your hypnotic music, stopping the battle.", peaceRest}
	if len(fighters) == 0 {
		success.line = "You play hypnotic music, but there is nothing in range for you to calm."
	}
	if s.play(0, 120, success, outcome{"You attempt to calm everyone, but fail.", failedPeaceRest}) {
		for _, m := range fighters {
			s.calm(m, lullTime)
		}
	}
	return nil
}

// calm ends a mobile's fight, and the bard's with it. A player can begin another at once, and a creature after some time.
func (s song) calm(m *world.Mobile, d time.Duration) {
	if combat.Opponent(s.bard) == m {
		combat.Disengage(s.bard)
	}
	forgive(m)
	combat.Disengage(m)
	if m.Account() == nil {
		effects.Lay(m, effects.Effect{Source: calmEffect, Duration: d})
		return
	}
	m.SetWarMode(false)
	m.Tell("You hear lovely music, and forget to continue battling!")
}

func isCalm(m *world.Mobile) bool { return m.Account() == nil && effects.Has(m, calmEffect) }

// keepCalm leaves a creature that is calm nothing to do but wander.
func keepCalm(e *act.Attempt) {
	if isCalm(e.By) {
		e.Deny("")
	}
}

func breakCalm(e *combat.Harmed) {
	if e.By != nil && e.Cause != combat.ByPoison {
		effects.Lift(e.Victim, calmEffect)
	}
}
