package bards

import (
	"slices"
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/crafting"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

const (
	// spread is how many points of skill below a difficulty a song can succeed, and how many above it it cannot fail.
	spread = 25
	// beat is how often a song that lasts looks for its bard.
	beat = time.Second
)

// A song is one use of a bard's skill.
type song struct {
	bard       *world.Mobile
	instrument *world.Item
	skill      uo.Skill
}

// perform returns what the button of a skill does.
func perform(skill uo.Skill, ask func(song)) func(*world.Mobile) time.Duration {
	return func(bard *world.Mobile) time.Duration {
		takeInstrument(bard, func(it *world.Item) { ask(song{bard, it, skill}) })
		return time.Second
	}
}

// reach is how many tiles the song carries.
func (s song) reach() int { return 8 + int(skills.Value(s.bard, s.skill))/15 }

// carriesTo reports whether the bard is alive, and near enough to a mobile.
func (s song) carriesTo(m *world.Mobile) bool {
	b := s.bard
	return b.InWorld() && !b.Dead() && m.InWorld() && b.Map() == m.Map() && b.Position().Distance(m.Position()) <= s.reach()
}

// ask has the bard point at something for an action. The function gets the action with its Target, and a mobile or nil.
func (s song) ask(a act.Action, aim world.Aim, picked func(act.Action, *world.Mobile) error) {
	a.Tool, a.Range, aim.Range = s.instrument, s.reach(), s.reach()
	act.Ask(s.bard, a, aim, func(t world.Target) error {
		a.Target = t.Object
		return picked(a, t.Mobile())
	})
}

// deaf reports whether a mobile is immune to the song.
func (s song) deaf(m *world.Mobile) bool {
	to, _ := world.TraitOf[deafness](m)
	return slices.Contains(to, s.skill)
}

// difficulty is that of moving a mobile with this instrument, in the hands of this bard.
func (s song) difficulty(m *world.Mobile) float64 {
	const exceptional = 5
	points := RulesOf(m.World()).Difficulty(m) - max(skills.Value(s.bard, uo.Musicianship)-100, 0)/2
	if crafting.IsExceptional(s.instrument) {
		points -= exceptional
	}
	return points
}

// offend has a song at a mobile count as an attack, unless that is the bard's own or is wild and fair game.
func (s song) offend(m *world.Mobile) error {
	if owner := law.Responsible(m); owner == s.bard || owner.Account() == nil && law.Between(s.bard, m).Harm == law.Lawful {
		return nil
	}
	return combat.Hurt(combat.Wound{By: s.bard, Victim: m})
}

// An outcome is what one way of ending a song tells the bard, and how long it is until the next skill.
type outcome struct {
	line string
	rest time.Duration
}

// play tries Musicianship and then the song's skill, which is certain from most points on. It reports whether both succeeded.
func (s song) play(least, most float64, success, failure outcome) (well bool) {
	ending := failure
	if !inTune(s.bard) {
		ending.line = "You play poorly, and there is no effect."
	} else if well = skills.Check(s.bard, s.skill, least, most); well {
		ending = success
	}
	sound(s.bard, s.instrument, well)
	s.bard.Tell(ending.line)
	skills.Occupy(s.bard, ending.rest)
	goods.UseUp(s.instrument)
	return well
}

// playAt does an action that is a song at one mobile, and calls a function if that succeeds.
func (s song) playAt(a act.Action, m *world.Mobile, points float64, success, failure outcome, then func()) error {
	a.Start = func() error { return s.offend(m) }
	a.Then = func() error {
		if s.play(points-spread, points+spread, success, failure) {
			then()
		}
		return nil
	}
	return act.Begin(s.bard, a)
}
