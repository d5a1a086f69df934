package moves

import (
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/arms"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A sheath is the memo of a player: the weapon that last left its hands.
type sheath struct{ weapon *world.Item }

func noteWeapon(e *world.Placed) {
	m := e.From.Wearer()
	if m == nil || m.Account() == nil {
		return
	}
	if _, isWeapon := world.TraitOf[arms.Weapon](e.Item); isWeapon {
		world.EnsureMemo[sheath](m).weapon = e.Item
	}
}

// rearm answers the macro. A second press swaps the two weapons back.
func rearm(c *world.Client, _ *packet.EquipLastWeapon) {
	m := c.Mobile()
	last := world.EnsureMemo[sheath](m).weapon
	if last == nil || last.Deleted() || !last.Within(m.Backpack()) {
		m.Tell("Your last weapon is not in your backpack.")
		return
	}
	act.Do(m, act.Action{Name: "moves.rearm", Tool: last, WhileFrozen: true, Stealthy: true}, func() error {
		inTheWay := []*world.Item{combat.WeaponOf(m).Item, m.Worn(last.Kind().Layer)}
		if last.Kind().BothHands {
			inTheWay = append(inTheWay, m.Worn(uo.LayerOneHand))
		}
		for _, it := range inTheWay {
			if err := stow(m, it); err != nil {
				return err
			}
		}
		if err := m.Lift(last, 1); err != nil {
			return err
		}
		return m.Equip(m)
	})
}

// stow has a mobile put an item in its backpack, if it is wearing that.
func stow(m *world.Mobile, it *world.Item) error {
	if it == nil || it.Place().Wearer() != m {
		return nil
	}
	if err := m.Lift(it, it.Amount()); err != nil {
		return err
	}
	return m.Drop(world.Inside(m.Backpack()))
}
