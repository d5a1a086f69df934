// Package law says what one mobile is to another: its colour, whether it may be harmed
// or helped, and whether that is a crime. It also has the law of each place.
//
// Ask with [Between]. To change the answer, as a guild war or a duel does, hook [Relation]. To
// change a place, see [Local]. The law knows by itself that a master answers for a follower,
// that staff commit no crime, and that a fight which began lawfully stays so.
//
// It judges and does not punish. Packages combat, murders and guards do that.
package law

import (
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/internal/listed"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "law"

// Rules are the numbers. Change any in a plugin's Configure, through [RulesOf].
type Rules struct {
	// FightTime is how long a fight lasts after its latest blow. Package combat sets it to combat.criminal_time.
	FightTime time.Duration
}

// RulesOf returns a world's numbers, to change or to read.
func RulesOf(w *world.World) *Rules { return &stateOf(w).Rules }

type state struct {
	Rules
	facets map[uo.Facet]Local
	maps   map[*world.Map]Local
}

func stateOf(w *world.World) *state { return listed.State[*state](w, Name) }

// Plugin returns the plugin. Those that need it include it.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Parts: savedParts(), Configure: func(s *engine.Setup) error {
		const last = 100
		w := s.World()
		world.Provide(w, &state{Rules{FightTime: 2 * time.Minute}, map[uo.Facet]Local{}, map[*world.Map]Local{}})
		world.On(w, func(e *world.Regard) { e.Notoriety = ask(Responsible(e.Viewer), e.Of, e.Notoriety).Notoriety })
		world.OnPriority(w, last, shareStanding)
		world.OnPriority(w, last, func(e *world.Death) { forgive(e.Mobile) })
		world.On(w, changeMaster)
		world.On(w, func(e *world.MapDeleted) { delete(stateOf(w).maps, e.Map) })
		world.On(w, func(e *world.Entered) { crossBorder(e.Mobile) })
		world.On(w, func(e *world.Left) { crossBorder(e.Mobile) })
		world.On(w, guardClaims)
		world.On(w, punishLooting)
		return nil
	}}
}

// A Verdict is what the law says of a deed. A higher one is stricter. Zero is none yet.
type Verdict uint8

// The verdicts.
const (
	Lawful    Verdict = iota + 1
	Criminal          // it can be done, and is a crime
	Forbidden         // it cannot be done
)

// String returns "lawful", "criminal" or "forbidden", and for any other value "undecided".
func (v Verdict) String() string {
	if v > Forbidden {
		v = 0
	}
	return [...]string{"undecided", "lawful", "criminal", "forbidden"}[v]
}

// Crime follows each crime of a player. It goes to the criminal.
type Crime struct {
	By    *world.Mobile
	Agent *world.Mobile // who did it: By, or one of its followers
}

// CrimeHook is a part that answers [Crime].
type CrimeHook interface{ OnCrime(*Crime) }

// Accuse raises [Crime] for what a mobile has done. It does nothing for a wild creature or for staff.
func Accuse(agent *world.Mobile) { accuse(Responsible(agent), agent) }

func accuse(culprit, agent *world.Mobile) {
	if answerable(culprit) && !culprit.Deleted() {
		world.EmitTo(culprit, Crime{By: culprit, Agent: agent}, CrimeHook.OnCrime)
	}
}

// answerable reports whether a mobile can commit a crime.
func answerable(m *world.Mobile) bool { return m.Account() != nil && m.Access() == world.AccessPlayer }

// IsOutlaw reports whether a mobile stands to all as a criminal or a murderer.
func IsOutlaw(m *world.Mobile) bool { return outlawed(m.Notoriety()) }

func sided(n uo.Notoriety) bool { return n == uo.Ally || n == uo.Enemy }

func outlawed(n uo.Notoriety) bool { return n == uo.Criminal || n == uo.Murderer }
