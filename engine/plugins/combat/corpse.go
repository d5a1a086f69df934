package combat

import (
	"slices"

	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// CorpseKind is the ID of the kind of every corpse.
const CorpseKind = "combat.corpse"

//uokit:saved combat.corpse v1
type corpse struct {
	world.ItemPart
	body   uo.Body
	facing uo.Direction
	worn   []world.Ref[world.Item]
	of     string `save:"intern"` // the kind of mobile
	// owners may loot it until it is free. They are the player who died, or the master, or else the victors.
	owners []world.Ref[world.Mobile]
	free   world.Time
	// private says that it was a player's or a follower's, and innocent that robbing it is a crime.
	private, innocent bool
	decay             world.Timer `save:"fire=rot"`
	hair, beard       uo.Graphic
	hairHue, beardHue uo.Hue

	// player is the character who died, and belongings are what it had then, until it opens the corpse.
	player     world.Ref[world.Mobile]
	belongings []belonging
}

// KindOfCorpse returns the kind of mobile that a corpse was, or nil for any other item.
func KindOfCorpse(it *world.Item) *world.MobileKind {
	if c := world.PartOf[*corpse](it); c != nil {
		return it.World().MobileKind(c.of)
	}
	return nil
}

// OnEvacuate keeps what a player or a pet has died with.
func (c *corpse) OnEvacuate(e *world.Evacuate) { e.Saved = e.Saved || c.private }

// layOut returns nil if a hook has deleted the corpse.
func (st *state) layOut(m *world.Mobile, victors []*world.Mobile) *world.Item {
	it, err := st.world.NewItem(CorpseKind, 1, m.Feet())
	if err != nil || it.Deleted() {
		return nil
	}
	c, looks, person := world.PartOf[*corpse](it), m.Looks(), m.Humanoid()
	it.SetName("the corpse of " + looks.Name)
	c.setBody(looks.Body)
	c.setFacing(m.Direction().Facing())
	c.setOf(m.Kind().ID)
	c.startDecay(st.CorpseTime)
	st.bequeath(c, m, victors)
	c.noteBelongings(m)
	for _, worn := range strip(m, it) {
		if person {
			c.addToWorn(worn)
		}
	}
	if person {
		c.setHair(looks.Hair.Graphic)
		c.setHairHue(looks.Hair.Hue)
		c.setBeard(looks.Beard.Graphic)
		c.setBeardHue(looks.Beard.Hue)
	}
	it.SetHue(looks.Hue)
	_ = it.MoveTo(it.Place()) // which shows it anew, in case a hook has had it shown undressed
	return it
}

// bequeath settles who may loot a mobile's corpse, and for how long no one else may.
func (st *state) bequeath(c *corpse, m *world.Mobile, heirs []*world.Mobile) {
	owner := law.Responsible(m)
	c.setPrivate(owner.Account() != nil)
	c.setInnocent(!c.private || m.Notoriety() == uo.Innocent)
	c.setFree(st.world.Now().Add(st.LootTime))
	if c.private {
		c.setFree(st.world.Now().Add(st.CorpseTime))
		heirs = []*world.Mobile{owner}
		for _, f := range law.Fights(owner) {
			if f.Began { // those whom it had attacked may rob it
				heirs = append(heirs, f.With)
			}
		}
	}
	for _, heir := range heirs {
		if heir.Account() != nil {
			c.addToOwners(heir)
		}
	}
}

func (c *corpse) rot() { c.World().Because(nil, world.Decayed, c.Item().Delete) }

func (c *corpse) OnRemains(e *world.Remains) {
	e.Body, e.Facing, e.Worn = c.body, c.facing, slices.Collect(c.allWorn())
	e.Hair, e.Beard = world.Hair{Graphic: c.hair, Hue: c.hairHue}, world.Hair{Graphic: c.beard, Hue: c.beardHue}
}

func (c *corpse) OnClaim(e *law.Claim) {
	if c.World().Now() >= c.free {
		return
	}
	e.Owners, e.Private, e.Innocent = slices.Collect(c.allOwners()), c.private, c.innocent
	if c.private && len(e.Owners) > 0 && e.Owners[0].NotorietyTo(e.By) == uo.Enemy {
		e.Innocent = false
	}
}
