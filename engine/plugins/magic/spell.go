package magic

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// An Aim is what a spell is cast at.
type Aim uint8

// The aims. A spell at a Foe is an attack, and one at a Friend or a Ghost is aid, so
// package combat has been asked before its Effect runs.
const (
	Self    Aim = iota // the caster, with no cursor
	Foe                // a living mobile
	Friend             // a living mobile
	Ghost              // a dead one
	Ground             // any place
	Item               // any item
	OwnItem            // an item in the caster's backpack
)

// A Spell declares one spell. Its scroll is the kind of item "scroll." and its ID.
//
// It is also a record of the section [spell], which has the numbers of the stock spells. What the
// owner's files set there wins, key by key, also for a spell from [Add].
type Spell struct {
	ID     string `catalog:"-"` // such as "greater_heal"
	School string `catalog:"-"` // default [Magery]
	// Number is the client's for it, and decides its page in the school's book. The default is that of
	// the spell that it replaces. A spell without one is cast from its scroll, or by [Cast].
	Number packet.Spell `catalog:"-"`
	// Circle, from 1 to 8, gives the defaults of the next three. Only Magery requires one.
	Circle   int           `min:"1" max:"8"`
	Mana     int           `min:"0" max:"65535"`
	Delay    time.Duration // of its incantation
	MinSkill float64       // in points, below which it always fizzles; with 40 more it never does
	Element  uo.Element    // of its damage
	Mantra   string
	Reagents []string `refers:"item"` // kinds of item, of which it takes one each
	Aim      Aim      `catalog:"-"`
	// BarredInTown keeps it from being cast at a place that guards protect.
	BarredInTown bool

	// Sound and Graphic, if they are set, are heard and seen at the target when it takes effect.
	Sound   uo.Sound
	Graphic uo.Graphic

	// The next fields are for its Effect: see [Casting.Amount], [Casting.Duration] and [Casting.Radius].
	// Those that end in BySkill are what 100 points of skill add.
	MinAmount, MaxAmount int        `min:"0" max:"65535" help:"Its damage, its healing or the like."`
	AmountBySkill        float64    `min:"0" max:"65535"`
	Skills               []uo.Skill `help:"Their mean counts for amount_by_skill. The default is the skill of its school."`
	Most                 int        `min:"0" max:"65535" help:"The most that comes of its amount. Zero is no limit."`
	Lasts, LastsBySkill  time.Duration
	Radius               int           `min:"0" max:"12"`
	RadiusBySkill        float64       `min:"0" max:"12"`
	Makes                []string      `refers:"kind" help:"It makes one of these kinds."`
	Rest                 time.Duration `help:"From the end of this ward until its caster can raise another."`

	// Check, if it is set, can refuse a target before anything is spent. The caster is told the reason of a [*world.DeniedError].
	// For a spell that has its target from the start, it also comes before the incantation.
	Check func(*Casting) error `catalog:"-"`
	// Effect is what it does. Without one, the caster is told that the shard lacks the spell.
	Effect func(*Casting) `catalog:"-"`
	// Suits, if it is set, lets creatures cast it in a fight whenever it returns true: at
	// the foe if its Aim is Foe, and otherwise at themselves.
	Suits func(by, foe *world.Mobile) bool `catalog:"-"`

	recorded    bool           // it is a stock spell, and all its numbers are its record's
	urgent      bool           // a creature that it suits is likely to choose it
	unreflected bool           // although it is cast at a Foe
	hides       bool           // so one who casts it at themselves is not revealed
	ask         func(*Casting) // shows a gump, in place of a cursor
}

// Add declares spells. One replaces any earlier spell of its ID. A mistake, such as a
// reagent that no plugin registers, stops the boot.
func Add(s *engine.Setup, spells ...Spell) {
	st := stateOf(s.World())
	for _, sp := range spells {
		sp.School = cmp.Or(sp.School, Magery)
		if i := st.find(sp.ID); i >= 0 {
			sp.Number = cmp.Or(sp.Number, st.declared[i].Number)
			st.declared[i] = sp
			continue
		}
		st.declared = append(st.declared, sp)
		s.Item(st.scrollKind(sp))
		catalog.Names(s, section, sp.ID)
	}
}

// Lookup returns the spell with an ID, so that a plugin can change it and [Add] it again.
func Lookup(w *world.World, id string) (sp Spell, ok bool) {
	st := stateOf(w)
	i := st.find(id)
	if i < 0 {
		return sp, false
	}
	sp = st.withRecord(st.declared[i])
	sp.Reagents, sp.Skills, sp.Makes = slices.Clone(sp.Reagents), slices.Clone(sp.Skills), slices.Clone(sp.Makes)
	return sp, true
}

// find returns a spell's index, which is the same among those declared and those in force.
func (st *state) find(id string) int {
	return slices.IndexFunc(st.declared, func(sp Spell) bool { return sp.ID == id })
}

// spell returns the one in force for an ID. For an unknown ID that has no Effect.
func (st *state) spell(id string) Spell {
	if i := st.find(id); i >= 0 {
		return st.spells[i]
	}
	return Spell{ID: id}
}

// check finds a mistake in a spell, which follows some others.
func (st *state) check(sp Spell, earlier []Spell) error {
	_, known := st.schools[sp.School]
	_, paged := st.page(sp)
	twin := slices.IndexFunc(earlier, func(other Spell) bool { return other.Number == sp.Number && other.School == sp.School })
	switch {
	case !known:
		return fmt.Errorf("no plugin declares the school %q", sp.School)
	case sp.Circle < 0 || sp.Circle > circles || sp.Circle == 0 && sp.School == Magery || sp.Aim > OwnItem:
		return errors.New("its Circle or its Aim is out of range")
	case sp.Mana < 0 || sp.Delay < 0 || sp.Element > uo.Energy:
		return errors.New("its Mana, its Delay or its Element is out of range")
	case sp.Number != 0 && !paged:
		return fmt.Errorf("its Number is not one of the %d from its school's First", pages)
	case paged && twin >= 0:
		return fmt.Errorf("%q has its Number too", earlier[twin].ID)
	}
	for _, kind := range sp.Reagents {
		if st.world.ItemKind(kind) == nil {
			return fmt.Errorf("%q: %w", kind, world.ErrUnknownKind)
		}
	}
	return nil
}

// rank is the spell's circle, or else the one that takes as much skill.
func (sp Spell) rank() int { return cmp.Or(sp.Circle, min(max(1+int(sp.MinSkill/10), 1), circles)) }

func spaced(id string) string { return strings.ReplaceAll(id, "_", " ") }

const circles = 8

// blankPages returns the spells of Magery's book, with nothing but their numbers and circles.
func blankPages() (spells []Spell) {
	for i, id := range strings.Fields(`
		clumsy create_food feeblemind heal magic_arrow night_sight reactive_armor weaken
		agility cunning cure harm magic_trap magic_untrap protection strength
		bless fireball magic_lock poison telekinesis teleport unlock wall_of_stone
		arch_cure arch_protection curse fire_field greater_heal lightning mana_drain recall
		blade_spirits dispel_field incognito magic_reflection mind_blast paralyze poison_field summon_creature
		dispel energy_bolt explosion invisibility mark mass_curse paralyze_field reveal
		chain_lightning energy_field flamestrike gate_travel mana_vampire mass_dispel meteor_swarm polymorph
		earthquake energy_vortex resurrection air_elemental summon_daemon earth_elemental fire_elemental water_elemental`) {
		spells = append(spells, Spell{ID: id, School: Magery, Number: packet.FirstMagerySpell + packet.Spell(i), Circle: 1 + i/(pages/circles)})
	}
	return spells
}
