// Package traps has the traps of dungeons, the traps on containers and doors, the kits of tinkers, and the skill Remove Trap.
//
// A dungeon's trap is a kind of item with the trait [Trap]. One on a container is a record of
// the section [trap], which [Arm] sets. Neither has a timer until someone sets it off.
package traps

import (
	"errors"
	"slices"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/internal/listed"
	"github.com/uokit/uokit/engine/plugins/internal/random"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "traps"

type state struct {
	near map[cell][]*pitfall // those that a step in a cell could set off
}

func stateOf(w *world.World) *state { return listed.State[*state](w, Name) }

// Plugin returns the plugin. It needs [combat.Plugin].
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{combat.Name}, Dispensable: true, Parts: savedParts(), Configure: func(s *engine.Setup) error {
		st := &state{near: map[cell][]*pitfall{}}
		world.Provide(s.World(), st)
		classic.Ship(s, Name)
		catalog.Section[Trap](s, "trap", "Traps for containers.")
		catalog.ItemKey[Trap](s, "trap", "Makes it a trap for those who walk by.")
		catalog.ItemKey[kit](s, "trap_kit", "Makes it a trap that a tinker sets on a container.")
		skills.HandleDefault(s, uo.RemoveTrap, removeTrap)
		world.On(s.World(), st.tread)
		return nil
	}}
}

// A Trap says what a trap does. It is the trait of a kind that players set off by walking, and a record for [Arm].
type Trap struct {
	MinDamage, MaxDamage int        `min:"0" max:"10000"`
	Element              uo.Element // default physical
	Poison               combat.Poison
	Tells                string // a line for each victim

	Sound  uo.Sound
	Effect uo.Graphic    // is shown where the trap is
	Lasts  time.Duration // how long the effect is shown; default half a second
	Looks  []Look        // have other effects

	// Reach is how many tiles it hurts within. A step there sets it off, and so does one that comes within Senses.
	Reach  int           `min:"0" max:"6"`
	Senses int           `min:"0" max:"6"`
	Delay  time.Duration // from going off to the harm
	Rest   time.Duration // from going off until it can again
}

// A Look is the effect of the traps of a kind that have been given one of some graphics, such as those in a north wall.
type Look struct {
	Graphics []uo.Graphic
	Effect   uo.Graphic
}

// farthest bounds Reach and Senses.
const farthest = 6

var _ world.StatefulTrait = Trap{}

// Check implements [world.Trait].
func (t Trap) Check() error {
	switch {
	case t.MinDamage < 0 || t.MaxDamage < t.MinDamage:
		return errors.New("it needs a MinDamage from 0 to its MaxDamage")
	case min(t.Reach, t.Senses) < 0 || max(t.Reach, t.Senses) > farthest:
		return errors.New("its Reach or its Senses is out of range")
	case t.Element > uo.Energy || t.Poison > combat.PoisonLethal:
		return errors.New("its Element or its Poison is unknown")
	case min(t.Lasts, t.Delay, t.Rest) < 0:
		return errors.New("one of its times is negative")
	}
	return nil
}

// CheckKind refuses a kind that players could carry off and lay for each other.
func (Trap) CheckKind(k *world.ItemKind) error {
	if !k.Immovable {
		return errors.New("a trap must be immovable")
	}
	return nil
}

// Parts implements [world.StatefulTrait].
func (Trap) Parts() []world.Part { return []world.Part{new(pitfall)} }

func (t Trap) show(it *world.Item) {
	effect := world.Effect{Graphic: t.Effect, Hue: it.Hue(), Duration: t.Lasts}
	if i := slices.IndexFunc(t.Looks, func(l Look) bool { return slices.Contains(l.Graphics, it.Graphic()) }); i >= 0 {
		effect.Graphic = t.Looks[i].Effect
	}
	if effect.Graphic != 0 {
		it.Map().ShowEffect(it.Position(), effect)
	}
	if t.Sound != 0 {
		it.Map().PlaySound(it.Position(), t.Sound)
	}
}

// wound hurts a mobile. Each level adds the damage again, and makes the poison one stronger.
func (t Trap) wound(m *world.Mobile, level int, blame law.Blame) {
	w := combat.Wound{Victim: m, Blame: blame, Element: t.Element}
	w.Amount = level * random.Between(m.World(), t.MinDamage, t.MaxDamage)
	if t.Poison != 0 {
		w.Poison = min(t.Poison+combat.Poison(level-1), combat.PoisonLethal)
	}
	if w.Amount == 0 && w.Poison == 0 {
		return
	}
	if combat.Hurt(w) == nil && t.Tells != "" {
		m.Tell(t.Tells)
	}
}

// spares reports whether no trap touches a mobile.
func spares(m *world.Mobile) bool { return m.Dead() || m.Access() > world.AccessPlayer }
