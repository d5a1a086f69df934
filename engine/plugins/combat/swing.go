package combat

import (
	"cmp"
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/internal/random"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

const (
	// glance is how often a fighter that is ready looks for a chance.
	glance = 200 * time.Millisecond
	// aimTime is how long a player must have stood still to shoot.
	aimTime = time.Second
)

// act strikes if it can, and sets the alarm for its next try.
func (f *fighter) act() {
	m, victim, now := f.mobile, f.opponent, f.mobile.World().Now()
	if victim == nil {
		return
	}
	if !m.InWorld() || m.Dead() || !victim.InWorld() || victim.Dead() || now.Sub(f.engaged) > patience {
		f.engage(nil)
		return
	}
	if w := WeaponOf(m); now >= f.ready && f.canStrike(w) {
		st := stateOf(m.World())
		f.engaged, f.ready = now, now.Add(max(st.SwingDelay(m, w), glance))
		if err := st.strike(Blow{By: m, Victim: victim, With: w}); err != nil {
			m.Explain(err)
			f.engage(nil)
		}
	}
	if f.opponent != nil && !f.alarm.Running() {
		f.alarm = world.After(m, max(f.ready.Sub(now), glance), f.tick)
	}
}

func (f *fighter) canStrike(w Wielded) bool {
	m, victim := f.mobile, f.opponent
	here, there := m.Position(), victim.Position()
	switch {
	case m.Frozen() || hides(m) || here.Distance(there) > w.Range || !m.CanSee(victim):
		return false
	case w.Style != arms.Shoot && !here.SameFloor(there):
		return false
	case w.Style == arms.Shoot && m.Account() != nil && f.moved != 0 && m.World().Now().Sub(f.moved) < aimTime:
		return false
	}
	return m.InSight(victim)
}

// Swing comes with each blow or shot, once it is known whether that lands. It goes to the attacker.
// A hook may change Damage, from which shield and armour are still to be taken.
type Swing struct {
	Blow
	Hit    bool
	Damage float64
}

// SwingHook is a part that answers [Swing].
type SwingHook interface{ OnSwing(*Swing) }

func (st *state) strike(b Blow) error {
	m, r, wound := b.By, st.world.Rand(), Wound{By: b.By, Victim: b.Victim, Cause: ByMelee, Weapon: b.With.Item}
	if err := act.Can(m, attack(b.Victim)); err != nil {
		return err
	}
	if b.With.Style == arms.Shoot {
		wound.Cause = ByMissile
	}
	// Asking first spares a victim who is protected the wear, and the attacker the lesson.
	if err := st.hurt(wound); err != nil || m.Dead() || !m.InWorld() || !b.Victim.InWorld() {
		return err
	}
	if b.With.Ammo != "" && m.Account() != nil && goods.Take(m.Backpack(), goods.Lot{Kind: b.With.Ammo, Amount: 1}) != nil {
		return world.Denied("You have nothing to shoot.")
	}
	hit := skills.Try(m, b.With.Skill, st.HitChance(b))
	showBlow(b, hit)
	swing := Swing{Blow: b, Hit: hit}
	if hit {
		swing.Damage = st.roll(b)
	}
	swing = world.EmitTo(m, swing, SwingHook.OnSwing)
	if !hit || !m.InWorld() || CanHarm(nil, b.Victim) != nil { // a hook may have ended the fight
		return nil
	}
	wound.Element = b.With.Element
	wound.Amount = st.Absorb(b, int(swing.Damage))
	if b.With.Item != nil && r.IntN(25) == 0 {
		arms.WearDown(b.With.Item, 1)
	}
	if st.hurt(wound) == nil {
		if f, _ := world.TraitOf[Fighter](m); f.Venom > 0 && r.Float64() < cmp.Or(f.VenomChance, 0.5) {
			_ = Envenom(m, b.Victim, f.Venom) // it may be dead, or immune
		}
	}
	return nil
}

// roll returns the damage of a blow that lands, which the attacker may learn from.
func (st *state) roll(b Blow) float64 {
	skills.Check(b.By, uo.Tactics, 0, 120)
	skills.Check(b.By, uo.Anatomy, 0, 120)
	roll := random.Between(st.world, b.With.MinDamage, b.With.MaxDamage)
	if arms.Slays(b.With.Item, b.Victim) {
		roll *= 2
	}
	return float64(roll) * st.Might(b.By, b.With)
}

// showBlow is what players see and hear of it.
func showBlow(b Blow, hit bool) {
	m := b.By
	if facing := m.Position().Toward(b.Victim.Position()); m.Client() == nil {
		m.Face(facing) // which would put a player back a step
	} else {
		m.Client().Send(&packet.Swing{Attacker: m.Serial(), Defender: b.Victim.Serial()})
	}
	flourish(m, b.With)
	if b.With.Style == arms.Shoot {
		missile := world.Effect{Graphic: 0x0F42, Speed: 18}
		if b.With.Ammo == "" && b.With.Item != nil {
			missile.Graphic = b.With.Item.Graphic()
		}
		m.ShootEffect(b.Victim, missile)
	}
	attacker, _ := world.TraitOf[Fighter](m)
	switch {
	case !hit:
		m.PlaySound(0x238)
	case attacker.Sound != 0:
		m.PlaySound(attacker.Sound + 2)
	default:
		m.PlaySound([...]uo.Sound{arms.Slash: 0x23B, arms.Pierce: 0x23C, arms.Bash: 0x233, arms.Shoot: 0x234, arms.Wrestle: 0x137}[b.With.Style])
	}
}

// BeastAttack is the animation of an attack by any body but a person's. Monsters and animals
// number their other actions apart, and only the client's files say which of the two a body is.
const BeastAttack = 5

// Flourish shows a mobile striking or shooting with what it holds, as at practice. It harms nothing.
func Flourish(m *world.Mobile) { flourish(m, WeaponOf(m)) }

func flourish(m *world.Mobile, with Wielded) { m.Animate(attackAction(m, with), 7) }

// attackAction returns the number of a body's animation.
func attackAction(m *world.Mobile, w Wielded) uint16 {
	both, mounted := w.Item != nil && w.Item.Kind().BothHands, m.Worn(uo.LayerMount) != nil
	switch {
	case !m.Humanoid():
		return BeastAttack
	case mounted && w.Style == arms.Shoot:
		return 27
	case mounted && both:
		return 29
	case mounted:
		return 26
	case both:
		return [...]uint16{arms.Slash: 13, arms.Pierce: 14, arms.Bash: 12, arms.Shoot: 18, arms.Wrestle: 31}[w.Style]
	}
	return [...]uint16{arms.Slash: 9, arms.Pierce: 10, arms.Bash: 11, arms.Shoot: 9, arms.Wrestle: 31}[w.Style]
}
