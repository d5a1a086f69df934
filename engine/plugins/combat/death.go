package combat

import (
	"cmp"
	"slices"

	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/mounts"
	"github.com/uokit/uokit/engine/plugins/murders"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// Dying comes when a mobile has no hit points left, while it still has all its
// things. It goes to the mobile. A hook may have it leave no corpse, as a summoned
// creature does. To keep it alive, answer [Harm].
type Dying struct {
	Mobile   *world.Mobile
	Killer   *world.Mobile // may be nil
	NoCorpse bool          // a player then keeps everything
}

// DyingHook is a part that answers [Dying].
type DyingHook interface{ OnDying(*Dying) }

// Died follows a death. It goes to the mobile: a player is a ghost by then, and a creature is deleted afterwards.
type Died struct {
	Mobile *world.Mobile
	Killer *world.Mobile // may be nil
	Corpse *world.Item   // may be nil; it is the place for loot
	// Victors did at least a quarter as much damage as the best of them, who comes
	// first. The damage of a follower counts for its master.
	Victors []*world.Mobile
}

// DiedHook is a part that answers [Died].
type DiedHook interface{ OnDied(*Died) }

// Kill has a living mobile die at once, whatever protects it. It is for staff, and for a story; a fight uses [Hurt].
func Kill(m *world.Mobile) {
	if m.InWorld() && !m.Dead() {
		arenaOf(m.World()).kill(m, nil)
	}
}

func (a *arena) kill(m, killer *world.Mobile) {
	f := a.fighterOf(m)
	if f.dying {
		return
	}
	f.dying = true
	defer a.withdraw(m)
	grudges := slices.Clone(f.grudges)
	e := Died{Mobile: m, Killer: killer, Victors: victors(grudges)}
	noCorpse := world.EmitTo(m, Dying{Mobile: m, Killer: killer}, DyingHook.OnDying).NoCorpse
	m.Client().CancelTarget()
	m.Bounce()
	mounts.Dismount(m)
	if m.Deleted() {
		return
	}
	Cure(m)
	skills.EndBoosts(m)
	m.SetFrozen(false)
	m.SetWarMode(false)
	if trait, _ := world.TraitOf[Fighter](m); trait.Sound != 0 {
		m.PlaySound(trait.Sound + 4)
	}
	if !noCorpse {
		if e.Corpse = a.layOut(m, e.Victors); e.Corpse != nil {
			m.Broadcast(&packet.MobileDied{Serial: m.Serial(), Corpse: e.Corpse.Serial()})
		}
	}
	if m.Account() != nil {
		a.haunt(m)
		askForReports(m, grudges)
	}
	for other := range m.Map().Mobiles(m.Position(), world.ViewRange) {
		if f := a.fighters[other]; f != nil && f.opponent == m {
			f.engage(nil)
		}
	}
	if world.EmitTo(m, e, DiedHook.OnDied); m.Account() == nil {
		m.Delete()
	}
}

func victors(grudges []grudge) (best []*world.Mobile) {
	slices.SortStableFunc(grudges, func(a, b grudge) int { return cmp.Compare(b.damage, a.damage) })
	for _, g := range grudges {
		if g.damage > 0 && 4*g.damage >= grudges[0].damage && !g.against.Deleted() {
			best = append(best, g.against)
		}
	}
	return best
}

// keeps reports whether an item stays with one who dies: in a player's backpack, and with a creature never to be seen again.
func keeps(m *world.Mobile, it *world.Item) bool {
	loot := goods.LootTypeOf(it)
	return !it.Movable() || loot == goods.Blessed || loot == goods.Newbied && !murders.IsMurderer(m)
}

// strip moves a mobile's things to its corpse, and returns those that it wore.
func strip(m *world.Mobile, corpse *world.Item) (worn []*world.Item) {
	// These moves fail only for what a hook has deleted.
	grave, pack := world.Inside(corpse).Overfill(), m.Backpack()
	if pack != nil {
		for it := range pack.Contents() {
			if !keeps(m, it) {
				_ = it.MoveTo(grave)
			}
		}
	}
	for it := range m.Equipment() {
		switch layer := it.Place().Layer(); {
		case layer == uo.LayerBackpack || layer >= uo.LayerMount || !it.Movable():
		case it.Is(robe):
			it.Delete()
		case keeps(m, it):
			_ = it.MoveTo(world.CarriedBy(m).Overfill())
		case it.MoveTo(grave) == nil:
			worn = append(worn, it)
		}
	}
	return worn
}
