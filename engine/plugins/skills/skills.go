// Package skills has the use of skills, the checks against them, and their gain
// and that of stats within the caps and the player's locks. Anatomy, Hiding, Stealth
// and Meditation are here too; other plugins add theirs with [Handle].
//
// Values are in points, as players read them: a grandmaster has 100. The rules are
// the Renaissance era's, and [Rules] replaces them. Its section of the settings is [skills].
package skills

import (
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/internal/listed"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "skills"

type settings struct {
	TotalCap  int           `help:"The most points that a character's skills can add up to." min:"0" max:"6000"`
	GainRate  float64       `help:"Multiplies the chance to gain in a skill." min:"0" max:"1000"`
	StatCap   int           `help:"The most that a character's three stats can add up to." min:"30" max:"3000"`
	StatMax   int           `help:"The most that one stat can rise to." min:"10" max:"1000"`
	StatDelay time.Duration `help:"The least time between two gains of a stat." min:"0s"`
}

// Rules are the formulas. Replace any in a plugin's Configure, through [RulesOf].
type Rules struct {
	// GainChance is the chance to gain in the skill of a trial.
	GainChance func(Trial) float64
	// StatChance is the chance to gain in a stat along with that skill.
	StatChance func(Trial, uo.Stat) float64
	// ManaPace is the time in which a mobile regains a point of mana.
	ManaPace func(m *world.Mobile, meditating bool) time.Duration
}

// A Trial is one [Check] or [Try] that a mobile may learn from.
type Trial struct {
	By      *world.Mobile
	Skill   uo.Skill
	Chance  float64 // that it had of success, from 0 to 1
	Success bool
}

type state struct {
	settings
	Rules
	uses  [uo.SkillCount]func(*world.Mobile) time.Duration
	hints [uo.SkillCount]string // for those that have no use
}

func stateOf(w *world.World) *state { return listed.State[*state](w, Name) }

// RulesOf returns a world's formulas, to change or to call.
func RulesOf(w *world.World) *Rules { return &stateOf(w).Rules }

// Plugin returns the plugin, which includes those of packages act and effects. It needs [followers.Plugin].
func Plugin() engine.Plugin {
	return engine.Plugin{
		Name: Name, Needs: []string{followers.Name, act.Name, effects.Name}, Includes: []engine.Plugin{act.Plugin(), effects.Plugin()},
		Parts: savedParts(), Configure: configure,
	}
}

func configure(s *engine.Setup) error {
	const last = 100
	w := s.World()
	st := &state{settings: settings{TotalCap: 700, GainRate: 1, StatCap: 225, StatMax: 100, StatDelay: 15 * time.Minute}}
	st.Rules = Rules{GainChance: st.gainChance, StatChance: statChance, ManaPace: manaPace}
	st.hints = classicHints()
	world.Provide(w, st)
	catalog.MobileKey[born](s, "skills", "The skills that it is born with, in points or as ranges.")
	Handle(s, uo.Anatomy, anatomy)
	Handle(s, uo.Hiding, hide)
	Handle(s, uo.Stealth, sneak)
	Handle(s, uo.Meditation, st.meditate)
	useSkill := packet.ID{Code: 0x12, Sub: 0x24}
	engine.HandlePacket(s, useSkill, func(c *world.Client, p *packet.UseSkill) { c.Mobile().Explain(Use(c.Mobile(), p.Skill)) })
	world.On(w, func(e *world.Status) { e.StatCap = st.StatCap })
	world.On(w, func(e *world.Connected) { st.paceMana(e.Mobile) })
	world.On(w, st.watchArmour)
	world.On(w, watchActs)
	world.On(w, watchSteps)
	world.OnPriority(w, last, func(e *world.Speak) {
		if e.Range >= 0 {
			reveal(e.By)
		}
	})
	world.On(w, func(e *world.Disconnected) { st.endTrance(e.Mobile) })
	return engine.LoadSettings(s, &st.settings)
}

// Value returns a mobile's skill in points, with what effects add to it.
func Value(m *world.Mobile, s uo.Skill) float64 {
	return float64(max(Base(m, s)+m.Skill(s).Bonus, 0)) / 10
}

// Check tries something that is impossible below least points and certain from most
// on. In between the mobile may learn from it, whether or not it succeeds.
func Check(m *world.Mobile, s uo.Skill, least, most float64) bool {
	value := Value(m, s)
	if value < least || value >= most {
		return value >= most
	}
	return try(m, s, (value-least)/(most-least))
}

// Try is like [Check] for something with a known chance, from 0 to 1.
func Try(m *world.Mobile, s uo.Skill, chance float64) bool {
	if chance < 0 || chance >= 1 {
		return chance >= 1
	}
	return try(m, s, chance)
}

func try(m *world.Mobile, s uo.Skill, chance float64) bool {
	success := m.World().Rand().Float64() < chance
	if st, ok := world.Service[*state](m.World()); ok && !m.Dead() && (m.Account() != nil || followers.Master(m) != nil) {
		st.learn(Trial{By: m, Skill: s, Chance: chance, Success: success})
	}
	return success
}

// Handle makes a skill one that players can use from their list, in place of what
// it did. The function returns how long it is until they can use any skill again.
// A plugin that can do without this one names it in After: Handle then does nothing, and a [Check] teaches nothing.
func Handle(s *engine.Setup, skill uo.Skill, use func(*world.Mobile) time.Duration) {
	if st, ok := world.Service[*state](s.World()); ok {
		st.uses[skill] = use
	}
}

// HandleDefault is like [Handle], but gives way to any other plugin's, whichever runs first. It is for a library of content.
func HandleDefault(s *engine.Setup, skill uo.Skill, use func(*world.Mobile) time.Duration) {
	if st, ok := world.Service[*state](s.World()); ok && st.uses[skill] == nil {
		st.uses[skill] = use
	}
}

// UseSkill comes before a mobile uses a skill from the list. It goes to the mobile.
type UseSkill struct {
	world.Veto
	By    *world.Mobile
	Skill uo.Skill
}

// UseSkillHook is a part that answers [UseSkill].
type UseSkillHook interface{ OnUseSkill(*UseSkill) }

// Use has a mobile use a skill, as a player does from their list. It is the action
// "skills.use", which does not reveal, and fails as [act.Begin] does.
func Use(m *world.Mobile, s uo.Skill) error {
	st := stateOf(m.World())
	if s >= uo.SkillCount || st.uses[s] == nil {
		return st.refuse(s)
	}
	return act.Begin(m, act.Action{
		Name: "skills.use", WhileFrozen: true, Stealthy: true, Busy: Name, Wait: "You must wait a few moments to use another skill.",
		Check: func() error { return world.EmitTo(m, UseSkill{By: m, Skill: s}, UseSkillHook.OnUseSkill).Err() },
		Then: func() error {
			st.endTrance(m)
			Occupy(m, st.uses[s](m))
			return nil
		},
	})
}

// Occupy sets how long it is until a mobile can use a skill again, for one whose use goes on after it has begun.
func Occupy(m *world.Mobile, d time.Duration) { act.Rest(m, Name, d) }
