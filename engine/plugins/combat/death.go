package combat

import (
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/renown"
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
	Lingers  bool          // a creature stays as a ghost, as a bonded pet does
}

// DyingHook is a part that answers [Dying].
type DyingHook interface{ OnDying(*Dying) }

// Died follows a death. It goes to the mobile: a player is a ghost by then, and a creature is deleted afterwards unless it lingers.
type Died struct {
	Mobile *world.Mobile
	Killer *world.Mobile // may be nil
	Corpse *world.Item   // may be nil; it is the place for loot
	// Shares has all who have hurt it within combat.criminal_time of their last blow, the greatest first. They outlast a restart.
	Shares []Share
	// Victors are those of them who did at least a quarter as much damage as the first.
	Victors []*world.Mobile
}

// DiedHook is a part that answers [Died].
type DiedHook interface{ OnDied(*Died) }

// Kill has a living mobile die at once, whatever protects it. It is for staff, and for a story; a fight uses [Hurt].
func Kill(m *world.Mobile) {
	if m.InWorld() && !m.Dead() {
		stateOf(m.World()).kill(m, nil)
	}
}

func (st *state) kill(m, killer *world.Mobile) {
	f := fighterOf(m)
	if f.dying {
		return
	}
	f.dying = true
	defer func() { f.dying = false }()
	e := Died{Mobile: m, Killer: killer, Shares: takeShares(m)}
	e.Victors = victors(e.Shares)
	dying := world.EmitTo(m, Dying{Mobile: m, Killer: killer}, DyingHook.OnDying)
	lingers := dying.Lingers || m.Account() != nil
	st.world.Because(killer, "combat.death", func() {
		m.Die(func() { e.Corpse = st.fall(m, e.Victors, dying.NoCorpse) })
		if m.Deleted() {
			return
		}
		if lingers {
			st.haunt(m)
		}
		for other := range m.Map().Mobiles(m.Position(), world.ViewRange) {
			if f := world.MemoOf[fighter](other); f != nil && (f.opponent == m || other == m) {
				f.engage(nil)
			}
		}
		renown.AwardKill(e.Victors, renown.Fame(m), renown.Karma(m))
		world.EmitTo(m, e, DiedHook.OnDied)
		if !lingers {
			m.Delete()
		}
	})
}

// fall is what players see and hear of a death. It returns the corpse, if there is one.
func (st *state) fall(m *world.Mobile, victors []*world.Mobile, noCorpse bool) (corpse *world.Item) {
	Cure(m)
	m.SetWarMode(false)
	if trait, _ := world.TraitOf[Fighter](m); trait.Sound != 0 {
		m.PlaySound(trait.Sound + 4)
	}
	if !noCorpse {
		corpse = st.layOut(m, victors)
	}
	if corpse != nil {
		m.Broadcast(&packet.MobileDied{Serial: m.Serial(), Corpse: corpse.Serial()})
	}
	m.Client().Send(&packet.DeathScreen{})
	return corpse
}

// keeps reports whether an item stays with one who dies: in a player's backpack, and with a creature never to be seen again.
// So a follower keeps nothing that it carries for its master.
func keeps(m *world.Mobile, it *world.Item) bool {
	if it.Place().Container() != nil && followers.Master(m) != nil {
		return false
	}
	loot := goods.LootTypeOf(it)
	return !it.Movable() || loot == goods.Blessed || loot == goods.Newbied && (m.Account() == nil || m.Notoriety() != uo.Murderer)
}

// strip moves a mobile's things to its corpse, and returns those that it wore.
func strip(m *world.Mobile, corpse *world.Item) (worn []*world.Item) {
	// These moves fail only for what a hook has deleted.
	grave, pack := world.Inside(corpse).Overfill(), m.Backpack()
	if pack != nil {
		for it := range pack.Contents() {
			if !keeps(m, it) {
				rescue(m, it)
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
		default:
			rescue(m, it)
			if it.MoveTo(grave) == nil {
				worn = append(worn, it)
			}
		}
	}
	return worn
}

// rescue takes what a mobile keeps out of a container that it is about to lose, unless that is locked.
func rescue(m *world.Mobile, container *world.Item) {
	if container.Sealed() {
		return
	}
	for it := range container.Contents() {
		if keeps(m, it) {
			_ = it.MoveTo(world.CarriedBy(m).Overfill())
		} else {
			rescue(m, it)
		}
	}
}
