// Package bards has musical instruments, and the skills Musicianship, Peacemaking, Provocation and Discordance.
//
// An instrument is a kind of item with the key "instrument". How hard a creature is to move follows from its
// stats and skills, and [Rules] replaces that formula. The key "deaf_to" makes a kind of creature immune.
package bards

import (
	"errors"
	"slices"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/creatures"
	"github.com/uokit/uokit/engine/plugins/internal/listed"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// Name is the plugin's name, for another's Needs.
const Name = "bards"

// Rules are the formulas. Replace any in a plugin's Configure, through [RulesOf].
type Rules struct {
	// Difficulty is how hard a mobile is to move with music, in points of skill.
	Difficulty func(*world.Mobile) float64
}

// RulesOf returns a world's formulas, to change or to call.
func RulesOf(w *world.World) *Rules { return listed.State[*Rules](w, Name) }

// Plugin returns the plugin. It needs [creatures.Plugin].
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{creatures.Name}, Dispensable: true, Configure: func(s *engine.Setup) error {
		const last = 1000
		w := s.World()
		world.Provide(w, &Rules{Difficulty: difficulty})
		catalog.ItemKey[instrument](s, "instrument", "Makes it a musical instrument, with its sounds when it is played well and badly.")
		catalog.MobileKey[deafness](s, "deaf_to", "The skills of bards that do nothing to it.")
		skills.HandleDefault(s, uo.Peacemaking, perform(uo.Peacemaking, song.askPeace))
		skills.HandleDefault(s, uo.Provocation, perform(uo.Provocation, song.askFight))
		skills.HandleDefault(s, uo.Discordance, perform(uo.Discordance, song.askDiscord))
		world.On(w, keepCalm)
		world.On(w, breakCalm)
		world.On(w, keepGrudge)
		world.OnPriority(w, last, answerForBlow)
		return nil
	}}
}

// deafness is the trait of a kind of creature that is immune to some of the skills.
type deafness []uo.Skill

func (d deafness) Check() error {
	if slices.ContainsFunc(d, func(s uo.Skill) bool { return s != uo.Peacemaking && s != uo.Provocation && s != uo.Discordance }) {
		return errors.New("it can only have peacemaking, provocation and discordance")
	}
	return nil
}

// difficulty adds up a mobile's vitals and skills, and what special powers it has.
func difficulty(m *world.Mobile) float64 {
	const knee, power, venomLevel = 700, 100, 20
	sum := 1.6*float64(m.MaxVital(uo.Hits)) + float64(m.MaxVital(uo.Stamina)+m.MaxVital(uo.Mana))
	for s := range uo.Skill(uo.SkillCount) {
		sum += skills.Value(m, s)
	}
	if sum > knee {
		sum = knee + (sum-knee)*3/11
	}
	fighter, _ := world.TraitOf[combat.Fighter](m)
	attacks, _ := world.TraitOf[creatures.Attacks](m)
	for _, has := range [...]bool{skills.Value(m, uo.Magery) > 5, len(attacks) > 0, fighter.Immune > 0} {
		if has {
			sum += power
		}
	}
	return (sum + venomLevel*float64(fighter.Venom)) / 10
}
