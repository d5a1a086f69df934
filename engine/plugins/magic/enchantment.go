package magic

import (
	"math"
	"time"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// An Enchantment is a timed effect on a mobile, with an icon in its player's bar. It is
// saved, and ends with the mobile's death. What it does is up to hooks that ask [Enchantment.On].
type Enchantment struct {
	Icon  uint16 // tells it from the others: see [world.Buff]
	Title uo.Cliloc
}

// enchantments are on a mobile that has any.
//
//uokit:saved magic.enchantments v1 worldloaded=resume
type enchantments struct {
	world.MobilePart
	active map[uint16]term // by icon
	expiry world.Timer     `save:"fire=expire"`
}

type term struct {
	title uo.Cliloc
	until world.Time
}

// Lay puts the enchantment on a living mobile for some time from now.
func (en Enchantment) Lay(m *world.Mobile, d time.Duration) {
	if d <= 0 || m.Dead() {
		return
	}
	all, err := world.EnsurePart[*enchantments](m)
	if err != nil {
		return
	}
	t := term{en.Title, m.World().Now().Add(d)}
	all.putInActive(en.Icon, t)
	all.show(en.Icon, t)
	all.expire()
}

// Lift ends the enchantment early, if the mobile has it.
func (en Enchantment) Lift(m *world.Mobile) {
	if en.On(m) {
		world.PartOf[*enchantments](m).end(func(icon uint16, _ term) bool { return icon == en.Icon })
	}
}

// On reports whether a mobile has the enchantment.
func (en Enchantment) On(m *world.Mobile) (on bool) {
	if all := world.PartOf[*enchantments](m); all != nil {
		_, on = all.active[en.Icon]
	}
	return on
}

func (all *enchantments) show(icon uint16, t term) {
	all.Mobile().ShowBuff(world.Buff{Icon: icon, Title: t.title, Duration: max(t.until.Sub(all.World().Now()), 1)})
	embody(all.Mobile(), icon, true)
}

func (all *enchantments) resume() {
	for icon, t := range all.allActive() {
		all.show(icon, t)
	}
}

func (all *enchantments) expire() {
	all.end(func(_ uint16, t term) bool { return t.until <= all.World().Now() })
}

func (all *enchantments) end(match func(uint16, term) bool) {
	m, next := all.Mobile(), world.Time(math.MaxInt64)
	for icon, t := range all.allActive() {
		if !match(icon, t) {
			next = min(next, t.until)
			continue
		}
		all.removeFromActive(icon)
		m.RemoveBuff(icon)
		embody(m, icon, false)
	}
	if len(all.active) == 0 {
		world.Detach(all)
	} else {
		all.startExpiry(next.Sub(all.World().Now()))
	}
}

func (all *enchantments) OnDied(*combat.Died) { all.end(func(uint16, term) bool { return true }) }

func (all *enchantments) OnHarmed(e *combat.Harmed) {
	if e.Amount > 0 {
		paralysis().Lift(e.Victim)
	}
}

func (all *enchantments) OnConnected(e *world.Connected) {
	if nightSight().On(e.Mobile) {
		embody(e.Mobile, nightSight().Icon, true)
	}
}
