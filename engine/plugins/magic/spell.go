package magic

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// An Aim is what a spell is cast at.
type Aim uint8

// The aims. A spell at a Foe is an attack, and one at a Friend or a Ghost is aid, so
// package combat has been asked before its Effect runs.
const (
	Self   Aim = iota // the caster, with no cursor
	Foe               // a living mobile
	Friend            // a living mobile
	Ghost             // a dead one
	Ground            // any place
	Item              // any item
)

// A Spell declares one spell. Its scroll is the kind of item "scroll." and its ID.
type Spell struct {
	// ID is such as "greater_heal". A client's book has pages for the 64 classic spells
	// only, so any other is cast from its scroll or by [Cast].
	ID       string
	Circle   int // from 1 to 8; it decides the mana, the delay and the skill
	Mantra   string
	Reagents []string // kinds of item, of which it takes one each
	Aim      Aim

	// Sound and Graphic, if they are set, are heard and seen at the target when it takes effect.
	Sound   uo.Sound
	Graphic uo.Graphic

	// Check, if it is set, can refuse a target before anything is spent. The caster is told the reason of a [*world.DeniedError].
	Check func(*Casting) error
	// Effect is what it does. Without one, the caster is told that the spell is not implemented.
	Effect func(*Casting)
	// Suits, if it is set, lets creatures cast it in a fight whenever it returns true: at
	// the foe if its Aim is Foe, and otherwise at themselves.
	Suits func(by, foe *world.Mobile) bool
}

// Add declares spells. One replaces any earlier spell of its ID. A mistake, such as a
// reagent that no plugin registers, stops the boot.
func Add(s *engine.Setup, spells ...Spell) {
	et := etherOf(s.World())
	for _, sp := range spells {
		if i := et.find(sp.ID); i >= 0 {
			et.spells[i] = sp
			continue
		}
		s.Item(scrollKind(len(et.spells), sp.ID))
		et.spells = append(et.spells, sp)
	}
}

// Lookup returns the spell with an ID, so that a plugin can change it and [Add] it again.
func Lookup(w *world.World, id string) (sp Spell, ok bool) {
	et := etherOf(w)
	i := et.find(id)
	if i < 0 {
		return sp, false
	}
	sp = et.spells[i]
	sp.Reagents = slices.Clone(sp.Reagents)
	return sp, true
}

func (et *ether) find(id string) int {
	return slices.IndexFunc(et.spells, func(sp Spell) bool { return sp.ID == id })
}

func (sp Spell) check(w *world.World) (err error) {
	if sp.Circle < 1 || sp.Circle > circles || sp.Aim > Item {
		err = errors.New("its Circle or its Aim is out of range")
	}
	for _, kind := range sp.Reagents {
		if w.ItemKind(kind) == nil {
			err = fmt.Errorf("%q: %w", kind, world.ErrUnknownKind)
		}
	}
	if err != nil {
		return fmt.Errorf("the spell %q: %w", sp.ID, err)
	}
	return nil
}

func spaced(id string) string { return strings.ReplaceAll(id, "_", " ") }

const (
	circles = 8
	pages   = 64
)

// blankPages returns the spells of a client's book, in its order, with nothing but their circles.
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
		spells = append(spells, Spell{ID: id, Circle: 1 + i/(pages/circles)})
	}
	return spells
}

const (
	pearl      = "reagent.black_pearl"
	moss       = "reagent.blood_moss"
	garlic     = "reagent.garlic"
	ginseng    = "reagent.ginseng"
	mandrake   = "reagent.mandrake_root"
	nightshade = "reagent.nightshade"
	ash        = "reagent.sulfurous_ash"
	silk       = "reagent.spiders_silk"
)
