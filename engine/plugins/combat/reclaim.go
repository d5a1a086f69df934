package combat

import (
	"errors"
	"slices"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A belonging is an item that a character had when it died: on its body, or at a spot in its backpack.
type belonging struct {
	item world.Ref[world.Item]
	worn bool
	x, y int
}

func (c *corpse) noteBelongings(m *world.Mobile) {
	if m.Account() == nil || m.Backpack() == nil {
		return
	}
	c.setPlayer(m)
	var all []belonging
	for it := range m.Equipment() {
		if layer := it.Place().Layer(); layer < uo.LayerMount && layer != uo.LayerBackpack {
			all = append(all, belonging{item: world.RefTo(it), worn: true})
		}
	}
	for it := range m.Backpack().Contents() {
		at := it.Place().Point()
		all = append(all, belonging{item: world.RefTo(it), x: at.X, y: at.Y})
	}
	c.setBelongings(all)
}

// OnUse gives a character its things back. What others have put in the corpse since stays there.
func (c *corpse) OnUse(e *world.Use) {
	m := e.By
	if m != c.player.Get() || len(c.belongings) == 0 {
		return
	}
	act.Do(m, act.Action{Name: "combat.reclaim", Target: c.Item()}, func() error {
		if m.Held() != nil {
			return world.ErrHandsFull
		}
		if c.restore(m) {
			c.setBelongings(nil)
			m.Tell("You quickly gather all of your belongings.")
		} else {
			m.Tell("You gather what you can. The rest is still on the corpse.")
		}
		return nil
	})
}

// restore reports whether none of the belongings is left in the corpse. It moves
// each as the player would, so that all the rules of lifting and wearing hold.
func (c *corpse) restore(m *world.Mobile) (all bool) {
	all = true
	for _, b := range slices.Clone(c.belongings) {
		it := b.item.Get()
		if it == nil {
			continue
		}
		inCorpse := it.Place().Container() == c.Item()
		if b.worn && (inCorpse || it.Place().Container() == m.Backpack()) && putOn(m, it) || !inCorpse {
			continue
		}
		to := world.InsideAt(m.Backpack(), b.x, b.y)
		if b.worn {
			to = world.Inside(m.Backpack())
		}
		err := m.Lift(it, it.Amount())
		if err == nil {
			err = m.Drop(to)
		}
		if errors.Is(err, world.ErrFull) {
			return false
		}
		all = all && err == nil
	}
	return all
}

// putOn has a mobile wear an item, in place of the robe that it was resurrected in.
func putOn(m *world.Mobile, it *world.Item) bool {
	if worn := m.Worn(it.Kind().Layer); worn != nil && worn.Is(robe) {
		worn.Delete()
	}
	return m.Lift(it, it.Amount()) == nil && m.Equip(m) == nil
}
