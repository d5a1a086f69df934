package magic

import (
	"cmp"
	"fmt"
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A Casting is one use of a spell. It may be kept, as by a timer.
type Casting struct {
	By     *world.Mobile
	Spell  Spell
	Scroll *world.Item  // nil unless it is read from one
	Wand   *world.Item  // nil unless it comes from one, when it takes a charge and nothing else
	Target world.Target // known from the spell's Check on

	state    *state
	fromBook bool
	blame    law.Blame     // once its Effect has returned
	held     bool          // the incantation is over, and the caster has a cursor or a gump
	trip     Trip          // if it comes from [Travel]
	shape    shape         // that the caster has chosen
	mirror   *world.Mobile // who has reflected it
	foe      *world.Mobile // against whom a follower has chosen it
}

// CastSpell comes before a mobile begins a spell, after the incantation, and when the spell has
// a target. It goes to the mobile. A hook must not change the world.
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
	st := stateOf(by.World())
	i := st.find(spell)
	if i < 0 {
		return fmt.Errorf("no plugin declares the spell %q", spell)
	}
	return st.begin(&Casting{By: by, Spell: st.spells[i]}, at)
}

// Skill returns the caster's points in the skill of the spell's school.
func (c *Casting) Skill() float64 { return skills.Value(c.By, c.school().Skill) }

func (c *Casting) school() School {
	return stateOf(c.By.World()).schools[cmp.Or(c.Spell.School, Magery)]
}

// A caster is the memo of a mobile that casts, from the incantation until the spell has a target.
type caster struct{ casting *Casting }

func castingOf(m *world.Mobile) *Casting {
	if c := world.MemoOf[caster](m); c != nil {
		return c.casting
	}
	return nil
}

// cast is the name of the incantation and of the release, which are an action each.
const cast = "magic.cast"

func (c *Casting) reagents() (lots []goods.Lot) {
	if c.fromBook && c.state.Reagents {
		for _, kind := range c.Spell.Reagents {
			lots = append(lots, goods.Lot{Kind: kind, Amount: 1})
		}
	}
	return lots
}

// able checks what must hold both when a spell begins and when it is let go.
func (c *Casting) able() error {
	switch m := c.By; {
	case c.Spell.Effect == nil:
		return world.Denied("This shard lacks the spell " + spaced(c.Spell.ID) + ".")
	case c.foe != nil && combat.Opponent(m) != c.foe: // its master has called it off
		return world.ErrCancelled
	case c.Wand != nil:
		if err := world.PartOf[*charges](c.Wand).usable(m); err != nil {
			return err
		}
	case m.Vital(uo.Mana) < c.state.Mana(c):
		return world.Denied("You lack the mana for this spell.")
	}
	for _, lot := range c.reagents() {
		if goods.Count(c.By.Backpack(), lot.Kind) == 0 {
			return world.Denied("You lack a reagent: " + c.state.world.ItemKind(lot.Kind).Name + ".")
		}
	}
	return world.EmitTo(c.By, CastSpell{Casting: c}, CastSpellHook.OnCastSpell).Err()
}

func (st *state) begin(c *Casting, at world.Object) error {
	m := c.By
	c.state = st
	incant := act.Action{
		Name: cast, Tool: c.Scroll, With: c.trip.Item, Takes: st.Delay(c), Cooldown: st.RecoveryDelay, Check: c.able,
		Wait: "You have not yet recovered from your last spell.",
		Then: func() error { c.aim(at); return nil },
		Failed: func(err error) {
			c.end()
			m.Explain(err)
		},
	}
	if c.Spell.Aim == Self {
		c.Target = targetOf(m)
	}
	if c.Spell.Check != nil && c.Target.Map != nil {
		incant.Check = func() error { return inTurn(c.able, func() error { return c.Spell.Check(c) }) }
	}
	if act.Doing(m, cast) {
		incant.Wait = "You are already casting a spell."
	}
	incant.Start = func() error {
		castingOf(m).end()
		skills.Disturb(m) // before the mantra is said
		c.gesture()
		combat.Pause(m, incant.Takes)
		world.EnsureMemo[caster](m).casting = c
		m.Client().SetHalted(st.Freeze)
		return nil
	}
	return act.Begin(m, incant)
}

// hampers reports whether an item is one that a caster must not have in hand.
func hampers(it *world.Item) bool {
	layer := it.Place().Layer()
	_, isBook := world.TraitOf[Book](it)
	return (layer == uo.LayerOneHand || layer == uo.LayerTwoHands) && !isBook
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
	if c == nil || castingOf(c.By) != c {
		return
	}
	world.DropMemo[caster](c.By)
	c.By.Client().SetHalted(false)
	act.Cancel(c.By, cast)
	if c.held && c.Spell.ask != nil {
		c.By.Client().CloseGump(Name)
	} else if c.held {
		c.By.Client().CancelTarget()
	}
}

func (st *state) disturb(m *world.Mobile) {
	if c := castingOf(m); c != nil {
		c.end()
		act.Rest(m, cast, st.RecoveryDelay)
		m.Tell("Your concentration is disturbed, and the spell is ruined.")
	}
}

func targetOf(o world.Object) world.Target {
	return world.Target{Object: o, Map: o.Map(), At: o.Position()}
}

// aim follows the incantation. Without an object, a creature may have set the Target to a place.
func (c *Casting) aim(at world.Object) {
	if c.Spell.Aim == Self {
		at = c.By
	}
	if at != nil {
		c.Target = targetOf(at)
	}
	if c.Target.Map != nil && (c.Spell.ask == nil || c.By.Client() == nil) {
		c.end()
		c.By.Explain(c.release(c.Target, c.state.Range))
		return
	}
	c.held = true
	c.By.Client().SetHalted(false)
	if c.Spell.ask != nil {
		c.Spell.ask(c)
		return
	}
	cursor := world.Aim{Range: c.state.Range, Ground: c.Spell.Aim == Ground, Timeout: holdTime}
	switch c.Spell.Aim {
	case Foe:
		cursor.Intent = packet.IntentHarmful
	case Friend, Ghost:
		cursor.Intent = packet.IntentHelpful
	}
	c.By.Client().Target(cursor, c.letGo)
}

// letGo takes the answer to a held spell's cursor or gump, which has checked the range.
func (c *Casting) letGo(t world.Target, err error) {
	if castingOf(c.By) != c {
		return
	}
	world.DropMemo[caster](c.By)
	if err == nil {
		c.By.Explain(c.release(t, world.AnyRange))
	}
}

const unfit = "This spell does not work on that."

func (c *Casting) checkTarget() error {
	aim, m := c.Spell.Aim, c.Target.Mobile()
	switch {
	case (aim == Item || aim == OwnItem) && c.Target.Item() == nil, aim == Ghost && (m == nil || !m.Dead()), (aim == Foe || aim == Friend) && (m == nil || m.Dead()):
		return world.Denied(unfit)
	case c.Spell.BarredInTown && law.At(c.Target.Map, c.Target.At).Guards == law.On:
		return world.Denied("You cannot cast this in town.")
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
	if c.Wand != nil {
		world.PartOf[*charges](c.Wand).spend(c.By)
		return nil
	}
	if goods.Take(c.By.Backpack(), c.reagents()...) != nil {
		return world.Denied("You lack the reagents.")
	}
	if !skills.Try(c.By, c.school().Skill, c.state.Chance(c)) {
		c.By.ShowEffect(world.Effect{Graphic: 0x3735})
		c.By.PlaySound(0x5C)
		return world.Denied("The spell fizzles.")
	}
	if c.trip.Charge != nil {
		if err := c.trip.Charge(); err != nil {
			return err
		}
	}
	if !skills.SpendMana(c.By, c.state.Mana(c)) {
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
		return combat.Hurt(c.Wound(m, 0))
	case Friend, Ghost:
		return combat.Help(c.By, m)
	}
	return nil
}

// release lets the spell go at a target within some tiles.
func (c *Casting) release(t world.Target, tiles int) error {
	c.Target = t
	a := act.Action{Name: cast, Busy: "magic.release", Tool: cmp.Or(c.Scroll, c.Wand), Target: t.Object, Range: tiles, Packed: c.Spell.Aim == OwnItem}
	if t.Object == nil {
		a.At = world.Ground(t.Map, t.At)
	}
	a.Stealthy = c.Spell.hides && t.Mobile() == c.By
	a.With, a.Alters = c.trip.Item, c.trip.Charge != nil
	a.Check = func() error { return inTurn(c.able, c.checkTarget) }
	a.Then = func() error { return inTurn(c.pay, c.announce, c.takeEffect) }
	return act.Begin(c.By, a)
}

func inTurn(steps ...func() error) error {
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

func (c *Casting) takeEffect() error {
	c.reflect()
	t := c.Target
	if c.Spell.Sound != 0 {
		t.Map.PlaySound(t.At, c.Spell.Sound)
	}
	if glow := (world.Effect{Graphic: c.Spell.Graphic}); glow.Graphic != 0 && t.Mobile() != nil {
		t.Mobile().ShowEffect(glow)
	} else if glow.Graphic != 0 {
		t.Map.ShowEffect(t.At, glow)
	}
	c.Spell.Effect(c)
	c.blame = law.BlameOf(c.By)
	return nil
}
