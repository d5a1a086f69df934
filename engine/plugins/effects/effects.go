// Package effects lays things over a mobile for a while: a blessing, a paralysis, a
// disguise, or what a worn item gives.
//
// Effects stack, and never touch what is saved underneath. So when one ends, the mobile is
// as it was. [Lay] one from code, or give a kind of item the trait [Worn].
//
// If the plugin that laid an effect is removed, one that has a Duration runs out in its own time.
package effects

import (
	"iter"
	"maps"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "effects"

// Plugin returns the plugin. Those that need it include it.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Parts: savedParts(), Configure: func(s *engine.Setup) error {
		w := s.World()
		catalog.ItemKey[Worn](s, "worn", "An effect that lasts while it is worn.")
		world.On(w, overlay)
		world.On(w, showStatus)
		world.On(w, followWorn)
		world.On(w, endWorn)
		world.On(w, func(e *world.KindChanged) { refreshWearer(e.Of) })
		world.On(w, endAtDeath)
		world.On(w, func(e *world.Connected) { show(e.Mobile, true) })
		return nil
	}}
}

// An Effect is one thing that lies over a mobile.
type Effect struct {
	// Source names it, such as "magic.bless". A mobile has one laid effect of each source at most.
	Source string
	// Duration is in world time. An effect that has one is saved. One that has none lasts until it is lifted or the shard stops.
	Duration time.Duration
	// Group names effects that do not add up: for each number, the strongest of them counts.
	Group         string
	OutlastsDeath bool

	// Icon, if it is set, shows in the player's bar with a Title and a Text: see [world.Buff].
	Icon        uint16
	Title, Text uo.Cliloc

	Bonus
	Guise   world.Guise // a later effect's lies over an earlier one's, and a laid one's over a worn one's
	Freezes bool
}

// A Bonus is the numbers that an effect adds. Any can be negative.
type Bonus struct {
	Str, Dex, Int int
	Skills        map[uo.Skill]int // in points
	Armour        int              // as the rating of a hide
	Resist        uo.Resistances
	Luck          int
	Light         int // by which its player sees, up to 30
}

// join combines two bonuses, number by number.
func (b Bonus) join(c Bonus, pick func(x, y int) int) Bonus {
	skills := maps.Clone(b.Skills)
	for s, points := range c.Skills {
		if skills == nil {
			skills = map[uo.Skill]int{}
		}
		skills[s] = pick(skills[s], points)
	}
	x, y := b.Resist, c.Resist
	return Bonus{
		Str: pick(b.Str, c.Str), Dex: pick(b.Dex, c.Dex), Int: pick(b.Int, c.Int), Skills: skills,
		Armour: pick(b.Armour, c.Armour), Luck: pick(b.Luck, c.Luck), Light: pick(b.Light, c.Light),
		Resist: uo.Resistances{Fire: pick(x.Fire, y.Fire), Cold: pick(x.Cold, y.Cold), Poison: pick(x.Poison, y.Poison), Energy: pick(x.Energy, y.Energy)},
	}
}

func sum(x, y int) int { return x + y }

func stronger(x, y int) int {
	if max(y, -y) > max(x, -x) {
		return y
	}
	return x
}

// Total returns the sum of all the bonuses that a mobile has.
func Total(m *world.Mobile) (total Bonus) {
	var groups map[string]Bonus
	for e := range All(m) {
		if e.Group == "" {
			total = total.join(e.Bonus, sum)
			continue
		}
		if groups == nil {
			groups = map[string]Bonus{}
		}
		groups[e.Group] = groups[e.Group].join(e.Bonus, stronger)
	}
	for _, best := range groups {
		total = total.join(best, sum)
	}
	return total
}

// All yields a mobile's effects: those that it wears, and then the others from the oldest
// on. Their Duration is the time that is left. Their maps must not be changed.
func All(m *world.Mobile) iter.Seq[Effect] {
	return func(yield func(Effect) bool) {
		for it := range m.Equipment() {
			if w, ok := world.TraitOf[Worn](it); ok && !it.Deleted() && !yield(w.effect(it)) {
				return
			}
		}
		for _, l := range laidOn(m) {
			if l.effect.Duration > 0 {
				l.effect.Duration = max(l.until.Sub(m.World().Now()), 1)
			}
			if !yield(l.effect) {
				return
			}
		}
	}
}

// Find returns a mobile's effect of a source, as [All] would, and false if it has none.
func Find(m *world.Mobile, source string) (Effect, bool) {
	for e := range All(m) {
		if e.Source == source {
			return e, true
		}
	}
	return Effect{}, false
}

// Has reports whether a mobile has an effect of a source.
func Has(m *world.Mobile, source string) bool {
	_, ok := Find(m, source)
	return ok
}
