// Package lore has the skills by which a character learns what others cannot: Arms Lore,
// Evaluating Intelligence, Taste Identification, Forensic Evaluation and Spirit Speak.
//
// Only Spirit Speak brings a character out of hiding. The rules are the Renaissance era's.
package lore

import (
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "lore"

// Plugin returns the plugin. It needs [combat.Plugin].
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{combat.Name}, Dispensable: true, Parts: savedParts(), Configure: configure}
}

func configure(s *engine.Setup) error {
	const beforeTheWail = -101 // that package combat makes of a ghost's words
	w := s.World()
	skills.HandleDefault(s, uo.ArmsLore, study(world.Aim{Prompt: "What item do you wish to get information about?", Range: world.ReachRange}, appraise))
	skills.HandleDefault(s, uo.EvaluatingIntelligence, study(world.Aim{Prompt: "What do you wish to evaluate?", Range: 8}, evaluate))
	skills.HandleDefault(s, uo.TasteIdentification, study(world.Aim{Prompt: "What would you like to taste?", Range: world.ReachRange}, taste))
	skills.HandleDefault(s, uo.ForensicEvaluation, study(world.Aim{Prompt: "Show me the crime.", Range: 10}, investigate))
	skills.HandleDefault(s, uo.SpiritSpeak, contact)
	world.OnPriority(w, beforeTheWail, interpret)
	world.On(w, fade)
	world.On(w, noteDeath)
	world.On(w, noteLooting)
	world.On(w, notePicking)
	return nil
}

// study returns the use of a skill that tells a player of what they point at.
func study(aim world.Aim, tell func(*world.Mobile, world.Target)) func(*world.Mobile) time.Duration {
	return func(m *world.Mobile) time.Duration {
		act.Aim(m, act.Action{Name: "lore.study", WhileFrozen: true, Stealthy: true}, aim, func(t world.Target) error {
			tell(m, t)
			return nil
		})
		return time.Second
	}
}

// grade returns the line for a value, of lines that each cover a step from zero. The last covers the rest.
func grade(value, step int, lines ...string) string {
	return lines[min(max(value/step, 0), len(lines)-1)]
}
