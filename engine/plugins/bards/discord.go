package bards

import (
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer"
)

const (
	discordEffect = "bards.discord"
	// discordEcho is how long a discord outlasts its bard's death, hiding or absence.
	discordEcho = 15 * time.Second
	// discordEase is how many points easier than its difficulty a creature is to put in discord.
	discordEase            = 10
	discordRest            = 12 * time.Second
	sparkles    uo.Graphic = 0x376A
)

func (s song) askDiscord() {
	aim := world.Aim{Prompt: "Choose the target for your song of discordance."}
	s.ask(act.Action{Name: "bards.discord"}, aim, func(a act.Action, m *world.Mobile) error {
		switch {
		case m == nil || m.Account() != nil || s.deaf(m) || combat.CanHarm(s.bard, m) != nil:
			return world.Denied("A song of discord would have no effect on that.")
		case effects.Has(m, discordEffect):
			return world.Denied("Your target is already in discord.")
		}
		success := outcome{"You play jarring music, suppressing your target's strength.", discordRest}
		failure := outcome{"You attempt to disrupt your target, but fail.", discordRest}
		return s.playAt(a, m, s.difficulty(m)-discordEase, success, failure, func() { s.jar(m) })
	})
}

// jar weakens a creature for as long as it hears the bard. The effect has no Duration, so a restart ends it along with its timer.
func (s song) jar(m *world.Mobile) {
	effects.Lay(m, effects.Effect{Source: discordEffect, Bonus: weakness(m, int(skills.Value(s.bard, uo.Discordance))/5)})
	var silence time.Duration
	var watch timer.Handle
	watch = world.Every(m, beat, func() {
		silence += beat
		if s.carriesTo(m) && !s.bard.Hidden() {
			silence = 0
		}
		if silence >= discordEcho || !effects.Has(m, discordEffect) {
			watch.Stop()
			effects.Lift(m, discordEffect)
		} else if m.InWorld() {
			m.ShowEffect(world.Effect{Graphic: sparkles})
		}
	})
}

// weakness returns the loss of some percent of a creature's own stats and skills.
func weakness(m *world.Mobile, percent int) effects.Bonus {
	loss := func(value int) int { return -value * percent / 100 }
	b := effects.Bonus{Str: loss(m.BaseStat(uo.Str)), Dex: loss(m.BaseStat(uo.Dex)), Int: loss(m.BaseStat(uo.Int)), Skills: map[uo.Skill]int{}}
	for s := range uo.Skill(uo.SkillCount) {
		if points := loss(skills.Base(m, s)) / 10; points != 0 {
			b.Skills[s] = points
		}
	}
	return b
}
