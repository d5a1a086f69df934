// Package magic has spellbooks, scrolls, wands and runes, the casting of spells, and the fields and
// summoned creatures that they leave behind. It also has Inscription.
// Its one [School] is Magery, and [AddSchool] declares more.
//
// [Add] declares a spell, along with its scroll. The section [spell] of the content files has the numbers.
// Creatures that ask for a spell with
// creatures.ChooseSpell get one. The rules are the Renaissance era's, and [Rules] replaces them.
// Its section of the settings is [magic].
package magic

import (
	"errors"
	"fmt"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/plugins/internal/listed"
	"github.com/uokit/uokit/engine/plugins/internal/stock"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "magic"

// The priorities of hooks.
const (
	beforeOrders, afterOrders = -10, 10 // those that a follower has from its master
	afterOtherHarm            = 100
)

type settings struct {
	Reagents      bool          `help:"Whether a spell from a book takes reagents."`
	Freeze        bool          `help:"Whether a player cannot walk while casting. Otherwise a step ruins the spell."`
	RecoveryDelay time.Duration `help:"The time from the end of one incantation to the start of the next." min:"0s" max:"1m"`
	Range         int           `help:"How many tiles a spell reaches." min:"1" max:"18"`
}

type state struct {
	settings
	Rules
	world    *world.World
	schools  map[string]School
	declared []Spell // by Go code
	spells   []Spell // in force: with what the records say
	fields   map[tile][]*field
}

func stateOf(w *world.World) *state { return listed.State[*state](w, Name) }

// Plugin returns the plugin. It needs [combat.Plugin]. Its summons have brains where creatures.Plugin is listed.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{combat.Name}, Parts: savedParts(), Configure: configure, Start: start}
}

func configure(s *engine.Setup) error {
	w := s.World()
	st := &state{
		settings: settings{Reagents: true, Freeze: true, RecoveryDelay: 750 * time.Millisecond, Range: 12}, Rules: classicRules(), world: w,
		schools: map[string]School{}, fields: map[tile][]*field{},
	}
	world.Provide(w, st)
	classic.Ship(s, Name)
	catalog.ItemKey[Book](s, "spellbook", "Makes it a spellbook.")
	catalog.ItemKey[scroll](s, "scroll", "The spell that it casts.")
	catalog.ItemKey[wand](s, "wand", "Makes it a wand.")
	catalog.MobileKey[unruly](s, "unruly", "When it is summoned it takes no orders, and picks its own foes.")
	catalog.Section[Spell](s, section, "The numbers of spells.")
	catalog.Section[shape](s, "shape", "What Polymorph offers.")
	writeBooks(s)
	addHazards(s)
	stock.Part[*marking](s, RuneKind)
	AddSchool(s, magery())
	st.addMagery(s)

	st.handlePackets(s)
	world.On(w, st.openBook)
	world.On(w, st.countSpells)
	world.On(w, st.inscribe)
	world.On(w, st.guardScribe)
	world.On(w, st.chargeScribe)
	skills.HandleDefault(s, uo.Inscription, copyBook)
	world.On(w, func(*catalog.Reloaded) { st.readRecords() })
	world.On(w, st.review)

	world.On(w, st.guardStep)
	world.On(w, st.noteMove)
	world.On(w, st.noteHarm)
	world.On(w, st.chooseSpell)
	world.OnPriority(w, beforeOrders, rampage)
	world.OnPriority(w, afterOrders, st.seek)
	world.OnPriority(w, afterOtherHarm, absorbBlow)
	world.On(w, func(e *world.Placed) {
		if m := e.Item.Place().Wearer(); m != nil && hampers(e.Item) {
			st.disturb(m)
		}
	})
	world.On(w, func(e *world.Disconnected) { castingOf(e.Mobile).end() })
	return engine.LoadSettings(s, &st.settings)
}

func (st *state) handlePackets(s *engine.Setup) {
	var (
		fromIcon, fromBook, fromMacro = packet.ID{Code: 0xBF, Sub: 0x1C}, packet.ID{Code: 0x12, Sub: 0x27}, packet.ID{Code: 0x12, Sub: 0x56}
		atTarget, openBook            = packet.ID{Code: 0xBF, Sub: 0x2D}, packet.ID{Code: 0x12, Sub: 0x43}
	)
	for _, id := range []packet.ID{fromIcon, fromBook, fromMacro} {
		engine.HandlePacket(s, id, func(c *world.Client, p *packet.CastSpell) { st.castFromBook(c.Mobile(), p.Spell, nil) })
	}
	engine.HandlePacket(s, atTarget, func(c *world.Client, p *packet.CastSpellOn) {
		st.castFromBook(c.Mobile(), p.Spell, st.world.Object(p.Target))
	})
	engine.HandlePacket(s, openBook, st.openRequest)
}

func start(w *world.World) error {
	st := stateOf(w)
	st.readRecords()
	errs := st.checkBooks()
	for i, sp := range st.spells {
		if err := st.check(sp, st.spells[:i]); err != nil {
			errs = append(errs, fmt.Errorf("the spell %q: %w", sp.ID, err))
		}
	}
	return errors.Join(errs...)
}

func (st *state) guardStep(e *world.Walk) {
	if c := castingOf(e.By); c != nil && !c.held && st.Freeze && e.By.Account() != nil {
		e.Deny("You cannot walk while you cast a spell.")
	} else if st.walled(e.By.Map(), e.To) && !e.By.Dead() && e.By.Access() < world.AccessGameMaster {
		e.Deny("")
	}
}

func (st *state) noteMove(e *world.Moved) {
	if c := castingOf(e.Mobile); c != nil && !c.held && e.Mobile.Account() != nil {
		st.disturb(e.Mobile)
	}
	st.tread(e)
}

func (st *state) noteHarm(e *combat.Harmed) {
	if e.Amount > 0 {
		effects.Lift(e.Victim, paralysis(0).Source)
	}
	if c := castingOf(e.Victim); c != nil && !c.held && st.Disrupts(c, e.Wound) {
		st.disturb(e.Victim)
	}
}
