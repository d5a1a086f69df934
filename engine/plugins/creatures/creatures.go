// Package creatures has animals and monsters, and the brains that move them.
//
// A new one is a record, or a [Creature] in Go. Its [Brain] is a function that steers a [Mind], and is
// called from a timer for as long as a player is near. Any other creature sleeps, and
// has no timer. A kind with the trait goods.Person and no Brain has that of [Townsfolk], unless it is Still.
//
// IDs are such as "animal.dog" and "monster.orc". The section of the settings is [creatures].
package creatures

import (
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/internal/listed"
	"github.com/uokit/uokit/engine/world"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "creatures"

type settings struct {
	SightRange int           `help:"From how many tiles a monster picks a foe." min:"1" max:"18"`
	HomeRange  int           `help:"How many tiles a creature wanders from its home, unless its spawner says otherwise." min:"1" max:"1000"`
	LeashRange int           `help:"How many tiles beyond that it chases a foe that is not hurting it." min:"0" max:"1000"`
	ChaseTime  time.Duration `help:"How long it chases a foe that it cannot reach." min:"1s" max:"1m"`
	PathTiles  int           `help:"How many tiles all searches for paths may try in a second. Beyond that, creatures wait their turn." min:"1000"`
}

// Rules are the formulas. Replace any in a plugin's Configure, through [RulesOf].
type Rules struct {
	// Hostile reports whether a creature that looks for a foe would pick another mobile.
	// By default that follows from the [Nature] of both.
	Hostile func(m, other *world.Mobile) bool
	// Flees reports whether a wild creature with one of the stock brains runs from its foe.
	// By default it does with under a fifth of its hit points, unless it can have 1,000 or more.
	Flees func(*world.Mobile) bool
}

// RulesOf returns a world's formulas, to change or to call.
func RulesOf(w *world.World) *Rules { return &stateOf(w).Rules }

type state struct {
	settings
	Rules
	world  *world.World
	brains map[string]Brain
	vigil  vigil
	paths  pathfinder

	spare    []*Mind // so that waking allocates nothing
	thinking *Mind
}

func stateOf(w *world.World) *state { return listed.State[*state](w, Name) }

// Plugin returns the plugin. It needs [combat.Plugin].
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{combat.Name}, Parts: savedParts(), Configure: configure}
}

func configure(s *engine.Setup) error {
	w := s.World()
	st := &state{
		settings: settings{SightRange: 10, HomeRange: 10, LeashRange: 24, ChaseTime: 20 * time.Second, PathTiles: 30000},
		Rules:    Rules{Hostile: hostile, Flees: flees},
		world:    w,
		brains:   map[string]Brain{},
	}
	st.vigil = newVigil(st.wakeAround)
	world.Provide(w, st)
	classic.Ship(s, Name)
	catalog.Section[Loot](s, "loot", "Tables of loot that creatures share.")
	catalog.MobileKey[Loot](s, "loot", "What it leaves in its corpse: drops, and the names of tables.")
	catalog.MobileKey[brainName](s, "brain", "What steers it.")
	catalog.MobileKey[pace](s, "pace", "The time of one step in a chase.")
	catalog.MobileKey[Taming](s, "taming", "The points of Animal Taming from which one may try to tame it.")
	catalog.MobileKey[Nature](s, "", "")
	catalog.Section[Attack](s, "attack", "Special attacks that creatures share.")
	catalog.MobileKey[Attacks](s, "attacks", "Its special attacks, by name or in full.")
	AddBrain(s, "animal", Animal)
	AddBrain(s, "archer", Archer)
	AddBrain(s, "caster", Caster)
	AddBrain(s, "melee", Melee)
	AddBrain(s, "townsfolk", Townsfolk)
	world.On(w, func(e *world.KindChanged) {
		if m, ok := e.Of.(*world.Mobile); ok {
			if brainOf(m) != nil {
				homeOf(m)
			}
			st.review(m)
		}
	})

	world.On(w, func(e *world.Connected) { st.vigil.post(e.Mobile) })
	world.On(w, func(e *world.LoggedOut) { st.vigil.relieve(e.Mobile) })
	world.On(w, st.noteMove)
	world.On(w, st.noteCarriage)
	world.On(w, func(e *world.MapDeleted) { delete(st.vigil.grids, e.Map) })
	world.On(w, func(e *world.StowChanged) { st.review(e.Mobile) })
	world.On(w, func(e *world.Created) {
		if m, ok := e.Entity.(*world.Mobile); ok && brainOf(m) != nil {
			homeOf(m)
			st.review(m)
		}
	})
	world.On(w, func(e *world.Deleted) {
		if m, ok := e.Entity.(*world.Mobile); ok {
			st.vigil.relieve(m)
			st.sleep(m)
		}
	})
	world.On(w, func(e *followers.MasterChanged) {
		combat.Disengage(e.Follower)
		SetHome(e.Follower, e.Follower.Position(), 0)
		st.review(e.Follower)
	})
	world.On(w, st.noteHarm)
	world.On(w, huntInPack)
	world.On(w, st.answerBlow)
	world.On(w, func(e *combat.Dying) { st.unleash(e.Mobile, e.Killer, Dying) })
	world.On(w, func(e *world.Heard) { attend(e.Listener, e.By, true) })
	world.On(w, func(e *world.ContextMenu) { attend(e.Target, e.By, false) })
	world.On(w, dropLoot)
	return engine.LoadSettings(s, &st.settings)
}
