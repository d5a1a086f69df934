// Package magic has Magery: spellbooks, scrolls and runes, the casting of spells, and
// what they leave behind, which is enchantments, fields and summoned creatures.
//
// [Add] declares a spell, along with its scroll. Creatures that ask for a spell with
// creatures.ChooseSpell get one. The rules are the Renaissance era's, and [Rules] replaces them.
// Its section of the settings is [magic].
package magic

import (
	"errors"
	"slices"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/internal/listed"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "magic"

type settings struct {
	Reagents      bool          `help:"Whether a spell from a book takes reagents."`
	Freeze        bool          `help:"Whether a player cannot walk while casting. Otherwise a step ruins the spell."`
	RecoveryDelay time.Duration `help:"The time from the end of one incantation to the start of the next." min:"0s" max:"1m"`
	Range         int           `help:"How many tiles a spell reaches." min:"1" max:"18"`
}

// An ether is the plugin's state in one world.
type ether struct {
	settings
	Rules
	world   *world.World
	spells  []Spell // first those of the book, in its order
	casters map[*world.Mobile]*Casting
	fields  map[tile][]*field
	resting map[*world.Mobile]bool // those whose recovery has not ended
}

func etherOf(w *world.World) *ether { return listed.State[*ether](w, Name) }

// Plugin returns the plugin. It needs [combat.Plugin]. Its summons have brains where creatures.Plugin is listed.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{combat.Name}, Parts: savedParts(), Configure: configure, Start: start}
}

func configure(s *engine.Setup) error {
	w := s.World()
	et := &ether{
		settings: settings{Reagents: true, Freeze: true, RecoveryDelay: 750 * time.Millisecond, Range: 12}, Rules: classicRules(), world: w,
		casters: map[*world.Mobile]*Casting{}, fields: map[tile][]*field{}, resting: map[*world.Mobile]bool{},
	}
	world.Provide(w, et)
	s.Item(slices.Concat(bookKinds(), fieldKinds(), []world.ItemKind{runeKind()})...)
	s.Mobile(summonKinds()...)
	Add(s, blankPages()...)
	Add(s, slices.Concat(harmingSpells(), healingSpells(), enchantingSpells(), fieldSpells(), travelSpells(), summoningSpells())...)

	for _, id := range []packet.ID{{Code: 0xBF, Sub: 0x1C}, {Code: 0x12, Sub: 0x27}, {Code: 0x12, Sub: 0x56}} {
		engine.HandlePacket(s, id, func(c *world.Client, p *packet.CastSpell) { et.castFromBook(c.Mobile(), p.Spell, nil) })
	}
	engine.HandlePacket(s, packet.ID{Code: 0xBF, Sub: 0x2D}, func(c *world.Client, p *packet.CastSpellOn) {
		et.castFromBook(c.Mobile(), p.Spell, w.Object(p.Target))
	})
	engine.HandlePacket(s, packet.ID{Code: 0x12, Sub: 0x43}, openRequest)

	world.On(w, et.guardStep)
	world.On(w, et.noteMove)
	world.On(w, et.noteHarm)
	world.On(w, et.chooseSpell)
	world.On(w, func(e *world.Placed) {
		if m := e.Item.Place().Wearer(); m != nil && hampers(e.Item) {
			et.disturb(m)
		}
	})
	world.On(w, func(e *combat.Died) { et.casters[e.Mobile].end() })
	world.On(w, func(e *world.Disconnected) { et.casters[e.Mobile].end() })
	world.On(w, func(e *world.Deleted) {
		if m, ok := e.Entity.(*world.Mobile); ok {
			et.casters[m].end()
		}
	})
	return engine.LoadSettings(s, &et.settings)
}

func start(w *world.World) error {
	var errs []error
	for _, sp := range etherOf(w).spells {
		errs = append(errs, sp.check(w))
	}
	return errors.Join(errs...)
}

func (et *ether) guardStep(e *world.Walk) {
	if c := et.casters[e.By]; c != nil && !c.held && et.Freeze && e.By.Account() != nil {
		e.Deny("You cannot walk while you cast a spell.")
	} else if et.walled(e.By.Map(), e.To) && !e.By.Dead() && e.By.Access() < world.AccessGameMaster {
		e.Deny("")
	}
}

func (et *ether) noteMove(e *world.Moved) {
	if c := et.casters[e.Mobile]; c != nil && !c.held && e.Mobile.Account() != nil {
		et.disturb(e.Mobile)
	}
	et.tread(e.Mobile)
}

func (et *ether) noteHarm(e *combat.Harmed) {
	if c := et.casters[e.Victim]; c != nil && !c.held && et.Disrupts(c, e.Wound) {
		et.disturb(e.Victim)
	}
}
