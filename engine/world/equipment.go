package world

import (
	"fmt"
	"iter"

	"github.com/uokit/uokit/net/uo"
)

// Equip comes before a mobile puts on the item that it holds, or puts it on
// another. It goes to the item. [Placed] follows.
type Equip struct {
	Veto
	By, Wearer *Mobile
	Item       *Item
}

// EquipHook is a part that answers [Equip].
type EquipHook interface{ OnEquip(*Equip) }

// Unequip comes before a mobile takes an item off itself or another, after [Lift]. It
// goes to the item. [Placed] follows, also when code or a death takes an item off.
type Unequip struct {
	Veto
	By, Wearer *Mobile
	Item       *Item
}

// UnequipHook is a part that answers [Unequip].
type UnequipHook interface{ OnUnequip(*Unequip) }

// Worn returns the item on a layer, or nil.
func (m *Mobile) Worn(layer uo.Layer) *Item {
	for _, it := range m.worn {
		if it.layer == layer {
			return it
		}
	}
	return nil
}

// Backpack returns the item on the backpack's layer, or nil.
func (m *Mobile) Backpack() *Item { return m.Worn(uo.LayerBackpack) }

// Equipment yields the items on the mobile's layers, as [Item.Contents] does.
func (m *Mobile) Equipment() iter.Seq[*Item] {
	return func(yield func(*Item) bool) { eachChild(m, m.worn, nil, yield) }
}

// Weight returns the weight of all that the mobile wears, holds and offers in a trade, in
// stones. Its mount, its bank box and a vendor's stock do not count.
func (m *Mobile) Weight() float64 {
	var sum weight
	for _, it := range m.worn {
		if it.layer < uo.LayerMount || m.account != nil && it.layer != uo.LayerMount && it.layer != uo.LayerBank {
			sum += it.total().weight
		}
	}
	if m.held != nil {
		sum += m.held.item.total().weight
	}
	return sum.stones()
}

// dressable reports whether a mobile can put on and take off what goes on a layer.
func dressable(layer uo.Layer) bool {
	return layer != 0 && layer != uo.LayerBackpack && layer != uo.LayerFace && layer < uo.LayerMount
}

func (m *Mobile) canWear(it *Item) error {
	layer := it.kind.Layer
	if layer == 0 {
		return fmt.Errorf("%v is not for wearing: %w", it, ErrBadPlace)
	}
	for _, other := range m.worn {
		if other != it && (other.layer == layer ||
			it.kind.BothHands && other.layer == uo.LayerOneHand ||
			other.kind.BothHands && layer == uo.LayerOneHand) {
			return ErrLayerTaken
		}
	}
	return nil
}

// Equip puts the held item on a wearer, who must be the mobile itself unless
// that is a game master. If it fails, the item is bounced.
func (m *Mobile) Equip(wearer *Mobile) error {
	return m.putDown(Equipped, func(it *Item) error {
		check := func() (Place, error) {
			if err := m.canDress(wearer, it); err != nil {
				return Place{}, err
			}
			return it.resolve(WornBy(wearer))
		}
		if _, err := check(); err != nil {
			return err
		}
		err := EmitTo(it, Equip{By: m, Wearer: wearer, Item: it}, EquipHook.OnEquip).Err()
		if err != nil || m.Held() != it {
			return err
		}
		to, err := check()
		if err == nil {
			it.announceMove(it.relocate(to))
		}
		return err
	})
}

func (m *Mobile) canDress(wearer *Mobile, it *Item) error {
	switch {
	case wearer == nil || !m.CanSee(wearer):
		return ErrUnseen
	case !m.mayUndress(wearer):
		return ErrNotYours
	case !dressable(it.kind.Layer):
		return ErrBadPlace
	}
	return nil
}
