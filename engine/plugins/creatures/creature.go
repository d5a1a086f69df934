package creatures

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"time"

	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A Creature declares an animal or a monster. Only its ID and Body are required.
type Creature struct {
	ID, Name string
	Body     uo.Body
	Hue      uo.Hue
	Sound    uo.Sound // the first of five, as for [combat.Fighter]
	// Notoriety is uo.Attackable by default. Guards come for a uo.Murderer.
	Notoriety uo.Notoriety

	Str, Dex, Int        int // default 10
	Hits                 int // default its strength
	MinDamage, MaxDamage int // default 1
	// Range, if it is above 1, is how many tiles it shoots, with the skill Archery in place of Wrestling.
	Range         int
	Armour        int
	Skills        skills.Innate
	Venom, Immune combat.Poison // as for [combat.Fighter]

	Brain  Brain         // default [Melee]
	Pace   time.Duration // of a step in a chase; default 300 ms
	Loot   Loot
	Taming Taming // default it cannot be tamed
	Slots  int    // that it takes as a follower; default 1

	Traits []world.Trait // come last, and so win over those that the fields above make
	Hooks  []world.Hook
}

// Kind returns the kind to give to [engine.Setup.Mobile]. It may be changed first.
func (c Creature) Kind() world.MobileKind {
	return world.MobileKind{
		ID: c.ID, Name: c.Name, Body: c.Body, Hue: c.Hue, Notoriety: cmp.Or(c.Notoriety, uo.Attackable),
		Str: c.Str, Dex: c.Dex, Int: c.Int, Traits: c.traits(), Hooks: c.Hooks,
	}
}

func (c Creature) traits() []world.Trait {
	least := cmp.Or(c.MinDamage, 1)
	teeth := arms.Weapon{Skill: uo.Wrestling, Style: arms.Wrestle, Speed: 30, MinDamage: least, MaxDamage: cmp.Or(c.MaxDamage, least)}
	if c.Range > 1 {
		teeth.Skill, teeth.Style, teeth.Speed, teeth.Range = uo.Archery, arms.Shoot, 20, c.Range
	}
	if c.Brain == nil {
		c.Brain = Melee
	}
	traits := []world.Trait{
		combat.Fighter{Hits: c.Hits, Sound: c.Sound, Venom: c.Venom, Immune: c.Immune},
		teeth, maps.Clone(c.Skills), c.Brain, c.Loot,
	}
	if c.Armour != 0 {
		traits = append(traits, arms.Armour{Rating: c.Armour})
	}
	if c.Pace != 0 {
		traits = append(traits, pace{c.Pace})
	}
	if c.Taming != 0 {
		traits = append(traits, c.Taming)
	}
	if c.Slots != 0 {
		traits = append(traits, followers.Slots(c.Slots))
	}
	return append(traits, c.Traits...)
}

// Taming is the trait of a kind of creature that can be tamed: the points of Animal
// Taming from which one may try. It is below zero for the easiest. Package pets reads it.
type Taming float64

// Check implements [world.Trait].
func (t Taming) Check() error {
	if math.IsNaN(float64(t)) {
		return errors.New("it is not a number")
	}
	return nil
}

// pace is the time of a step in a chase.
type pace struct {
	Step time.Duration `catalog:",bare"`
}

const usualPace = 300 * time.Millisecond

func (p pace) Check() error {
	if p.Step < 50*time.Millisecond {
		return errors.New("it is under 50 ms")
	}
	return nil
}
