package magic

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer"
)

// A Casting is one use of a spell. It may be kept, as by a timer.
type Casting struct {
	By     *world.Mobile
	Spell  Spell
	Scroll *world.Item  // nil unless it is read from one
	Target world.Target // known from the spell's Check on

	ether    *ether
	fromBook bool
	held     bool // the incantation is over, and the caster has a cursor
	timer    timer.Handle
}

// CastSpell comes before a mobile begins a spell, and again when that has a target. It goes
// to the mobile. A hook must not change the world.
type CastSpell struct {
	world.Veto
	Casting *Casting
}

// CastSpellHook is a part that answers [CastSpell].
type CastSpellHook interface{ OnCastSpell(*CastSpell) }

// holdTime is how long a player may take to pick a target.
const holdTime = 30 * time.Second

// Cast has a mobile begin a spell without book or reagents. It takes mana and time, and
// can fizzle. With a nil target a player gets a cursor. It fails with a
// [*world.DeniedError], or with another error if no plugin declares the spell.
func Cast(by *world.Mobile, spell string, at world.Object) error {
	et := etherOf(by.World())
	i := et.find(spell)
	if i < 0 {
		return fmt.Errorf("no plugin declares the spell %q", spell)
	}
	return et.begin(&Casting{By: by, Spell: et.spells[i]}, at)
}

func (c *Casting) magery() float64 { return skills.Value(c.By, uo.Magery) }

func (c *Casting) reagents() (lots []goods.Lot) {
	if c.fromBook && c.ether.Reagents {
		for _, kind := range c.Spell.Reagents {
			lots = append(lots, goods.Lot{Kind: kind, Amount: 1})
		}
	}
	return lots
}

// able checks what must hold both when a spell begins and when it is let go.
func (c *Casting) able() error {
	switch m := c.By; {
	case !m.InWorld():
		return world.ErrGone
	case m.Dead():
		return world.Denied("You are dead, and cannot do that.")
	case m.Frozen():
		return world.Denied("You cannot cast a spell while frozen.")
	case c.Spell.Effect == nil:
		return world.Denied("The spell " + spaced(c.Spell.ID) + " is not implemented on this shard.")
	case c.Scroll != nil && !c.Scroll.Within(m.Backpack()):
		return world.Denied("The scroll must be in your backpack.")
	case m.Vital(uo.Mana) < c.ether.Mana(c):
		return world.Denied("You lack the mana for this spell.")
	}
	for _, lot := range c.reagents() {
		if goods.Count(c.By.Backpack(), lot.Kind) == 0 {
			return world.Denied("You lack a reagent: " + c.ether.world.ItemKind(lot.Kind).Name + ".")
		}
	}
	return world.EmitTo(c.By, CastSpell{Casting: c}, CastSpellHook.OnCastSpell).Err()
}

func (et *ether) begin(c *Casting, at world.Object) error {
	m, last := c.By, et.casters[c.By]
	if c.ether = et; last != nil && !last.held {
		return world.Denied("You are already casting a spell.")
	}
	if et.resting[m] {
		return world.Denied("You have not yet recovered from your last spell.")
	}
	if err := c.able(); err != nil {
		return err
	}
	last.end()
	skills.Disturb(m)
	c.gesture()
	delay := et.Delay(c)
	combat.Pause(m, delay)
	if !m.Deleted() {
		c.timer = world.After(m, delay, func() { c.aim(at) })
		et.casters[m] = c
		m.Client().SetHalted(et.Freeze)
	}
	return nil
}

// hampers reports whether an item is one that a caster must not have in hand.
func hampers(it *world.Item) bool {
	layer := it.Place().Layer()
	return (layer == uo.LayerOneHand || layer == uo.LayerTwoHands) && world.PartOf[*book](it) == nil
}

// gesture empties a player's hands, and has the mantra said.
func (c *Casting) gesture() {
	m := c.By
	for it := range m.Equipment() {
		if m.Account() != nil && hampers(it) && it.Movable() {
			_ = it.MoveTo(world.CarriedBy(m).Overfill()) // fails only for what a hook has deleted
		}
	}
	if !m.Humanoid() {
		m.Animate(combat.BeastAttack, 7) // what is a spell to a monster is a death to an animal
		return
	}
	if c.Spell.Mantra != "" {
		m.Say(c.Spell.Mantra)
	}
	if m.Worn(uo.LayerMount) == nil {
		m.Animate(16, 7)
	}
}

// end forgets a casting, which may be nil, and takes away its cursor.
func (c *Casting) end() {
	if c == nil || c.ether.casters[c.By] != c {
		return
	}
	delete(c.ether.casters, c.By)
	c.By.Client().SetHalted(false)
	if c.timer.Stop(); c.held {
		c.By.Client().CancelTarget()
	}
}

func (et *ether) disturb(m *world.Mobile) {
	if c := et.casters[m]; c != nil {
		c.end()
		et.rest(m)
		m.Tell("Your concentration is disturbed, and the spell is ruined.")
	}
}

// rest keeps a mobile from casting for a moment.
func (et *ether) rest(m *world.Mobile) {
	if et.RecoveryDelay > 0 && !et.resting[m] {
		et.resting[m] = true
		world.After(et.world, et.RecoveryDelay, func() { delete(et.resting, m) }) // the world's, as the mobile may be deleted
	}
}

// aim follows the incantation.
func (c *Casting) aim(at world.Object) {
	m, et := c.By, c.ether
	et.rest(m)
	if c.Spell.Aim == Self {
		at = m
	}
	if at != nil {
		c.end()
		if !m.CanSee(at) || !m.InSight(at) || m.Position().Distance(at.Position()) > et.Range {
			m.Explain(world.ErrOutOfSight) // also for what is too far, so that a macro learns nothing of what is hidden
		} else {
			m.Explain(c.release(world.Target{Object: at, Map: at.Map(), At: at.Position()}))
		}
		return
	}
	cursor := world.Aim{Range: et.Range, Ground: c.Spell.Aim == Ground, Timeout: holdTime}
	switch c.Spell.Aim {
	case Foe:
		cursor.Intent = packet.IntentHarmful
	case Friend, Ghost:
		cursor.Intent = packet.IntentHelpful
	}
	c.held = true
	m.Client().SetHalted(false)
	m.Client().Target(cursor, func(t world.Target, err error) {
		if et.casters[m] != c {
			return
		}
		if delete(et.casters, m); err == nil {
			m.Explain(c.release(t))
		}
	})
}

func (c *Casting) checkTarget() error {
	aim, m := c.Spell.Aim, c.Target.Mobile()
	switch {
	case aim == Item && c.Target.Item() == nil, aim == Ghost && (m == nil || !m.Dead()), (aim == Foe || aim == Friend) && (m == nil || m.Dead()):
		return world.Denied("This spell does not work on that.")
	case aim == Foe:
		if err := combat.CanHarm(c.By, m); err != nil {
			return err
		}
	}
	if c.Spell.Check != nil {
		return c.Spell.Check(c)
	}
	return nil
}

// pay takes what the spell costs. One that fizzles costs its reagents, but neither mana nor its scroll.
func (c *Casting) pay() error {
	if goods.Take(c.By.Backpack(), c.reagents()...) != nil {
		return world.Denied("You lack the reagents.")
	}
	if !skills.Try(c.By, uo.Magery, c.ether.Chance(c)) {
		c.By.ShowEffect(world.Effect{Graphic: 0x3735})
		c.By.PlaySound(0x5C)
		return world.Denied("The spell fizzles.")
	}
	if !skills.SpendMana(c.By, c.ether.Mana(c)) {
		return world.Denied("You lack the mana for this spell.")
	}
	if c.Scroll != nil {
		return c.Scroll.SetAmount(c.Scroll.Amount() - 1)
	}
	return nil
}

// announce tells package combat of an attack or of aid.
func (c *Casting) announce() error {
	switch m := c.Target.Mobile(); c.Spell.Aim {
	case Foe:
		return combat.Hurt(combat.Wound{Victim: m, By: c.By, Cause: combat.BySpell})
	case Friend, Ghost:
		return combat.Help(c.By, m)
	}
	return nil
}

// release lets the spell go at a target.
func (c *Casting) release(t world.Target) error {
	c.Target = t
	for _, step := range [...]func() error{c.able, c.checkTarget, c.pay, c.announce} {
		if err := step(); err != nil {
			return err
		}
	}
	skills.Disturb(c.By)
	if c.Spell.Sound != 0 {
		t.Map.PlaySound(t.At, c.Spell.Sound)
	}
	if glow := (world.Effect{Graphic: c.Spell.Graphic}); glow.Graphic != 0 && t.Mobile() != nil {
		t.Mobile().ShowEffect(glow)
	} else if glow.Graphic != 0 {
		t.Map.ShowEffect(t.At, glow)
	}
	c.Spell.Effect(c)
	return nil
}

// Resists has a victim try to resist the spell, which it may learn from, and reports whether it did.
func (c *Casting) Resists(victim *world.Mobile) bool {
	resisted := skills.Try(victim, uo.ResistingSpells, c.ether.ResistChance(c, victim))
	if resisted {
		victim.Tell("You feel yourself resisting magical energy.")
	}
	return resisted
}

// Damage hurts a victim by a roll from least to most, times the spell's might. One who
// resists takes a quarter less. Where [combat.Hurt] refuses, nothing happens.
func (c *Casting) Damage(victim *world.Mobile, least, most int) {
	if combat.CanHarm(c.By, victim) != nil {
		return
	}
	amount := float64(c.roll(least, most)) * c.ether.Might(c, victim)
	if c.Resists(victim) {
		amount *= 0.75
	}
	skills.Check(c.By, uo.EvaluatingIntelligence, 0, 120)
	_ = combat.Hurt(combat.Wound{Victim: victim, By: c.By, Amount: max(int(amount), 1), Cause: combat.BySpell})
}

func (c *Casting) roll(least, most int) int {
	return least + c.ether.world.Rand().IntN(max(most-least, 0)+1)
}
