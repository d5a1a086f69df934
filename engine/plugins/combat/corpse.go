package combat

import (
	"image"
	"slices"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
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
}

func corpseKind() world.ItemKind {
	return world.ItemKind{
		ID: CorpseKind, Name: "corpse", Graphic: packet.CorpseGraphic, Immovable: true,
		Container: &world.Container{Gump: 0x09, Bounds: image.Rect(20, 85, 80, 165), MaxWeight: -1},
		Parts:     func() []world.Part { return []world.Part{new(corpse)} },
	}
}

// KindOfCorpse returns the kind of mobile that a corpse was, or nil for any other item.
func KindOfCorpse(it *world.Item) *world.MobileKind {
	if c := world.PartOf[*corpse](it); c != nil {
		return it.World().MobileKind(c.of)
	}
	return nil
}

// layOut returns nil if a hook has deleted the corpse.
func (a *arena) layOut(m *world.Mobile, victors []*world.Mobile) *world.Item {
	it, err := a.world.NewItem(CorpseKind, 1, m.Feet())
	if err != nil || it.Deleted() {
		return nil
	}
	it.SetName("the corpse of " + m.Name())
	c, owner := world.PartOf[*corpse](it), responsible(m)
	c.setBody(m.Body())
	c.setFacing(m.Direction().Facing())
	c.setOf(m.Kind().ID)
	c.startDecay(a.CorpseTime)
	c.setPrivate(owner.Account() != nil)
	c.setInnocent(!c.private || m.Notoriety() == uo.Innocent)
	c.setFree(a.world.Now().Add(a.LootTime))
	if c.private {
		c.setFree(a.world.Now().Add(a.CorpseTime))
		victors = []*world.Mobile{owner}
		if f := a.fighters[m]; f != nil { // those whom it had attacked may rob it
			for _, g := range f.grudges {
				if !g.began {
					victors = append(victors, g.against)
				}
			}
		}
	}
	for _, v := range victors {
		if v.Account() != nil {
			c.addToOwners(v)
		}
	}
	person := m.Humanoid()
	for _, worn := range strip(m, it) {
		if person {
			c.addToWorn(worn)
		}
	}
	if person {
		c.setHair(m.Hair().Graphic)
		c.setHairHue(m.Hair().Hue)
		c.setBeard(m.Beard().Graphic)
		c.setBeardHue(m.Beard().Hue)
	}
	it.SetHue(m.Hue())
	_ = it.MoveTo(it.Place()) // which shows it anew, in case a hook has had it shown undressed
	return it
}

func (c *corpse) rot() { c.Item().Delete() }

func (c *corpse) OnRemains(e *world.Remains) {
	e.Body, e.Facing, e.Worn = c.body, c.facing, slices.Collect(c.allWorn())
	e.Hair, e.Beard = world.Hair{Graphic: c.hair, Hue: c.hairHue}, world.Hair{Graphic: c.beard, Hue: c.beardHue}
}

// Looting asks whether a mobile has the right to take from a corpse that belongs
// to others. It goes to the corpse. A hook sets Rightful, as a party's does.
type Looting struct {
	By       *world.Mobile
	Corpse   *world.Item
	Owners   []*world.Mobile
	Private  bool // it is that of the first owner, or of their follower
	Rightful bool
}

// LootingHook is a part that answers [Looting].
type LootingHook interface{ OnLooting(*Looting) }

// wrongs returns the corpse that a mobile would rob by taking from a container, or nil.
func wrongs(by *world.Mobile, container *world.Item) *corpse {
	var c *corpse
	for ; container != nil && c == nil; container = container.Place().Container() {
		c = world.PartOf[*corpse](container)
	}
	if c == nil || by.Access() >= world.AccessGameMaster || c.World().Now() >= c.free {
		return nil
	}
	owners := slices.Collect(c.allOwners())
	if len(owners) == 0 || slices.Contains(owners, by) ||
		world.EmitTo(c.Item(), Looting{By: by, Corpse: c.Item(), Owners: owners, Private: c.private}, LootingHook.OnLooting).Rightful {
		return nil
	}
	return c
}

// guardCorpses keeps a corpse shut to those without rights, where the law forbids robbery.
func (a *arena) guardCorpses(e *world.Rummage) {
	if e.Allowed && world.PartOf[*corpse](e.Container) != nil && !a.lawless(e.Container.Map()) && wrongs(e.By, e.Container) != nil {
		e.Allowed = false
	}
}

// punishLooting makes it a crime to take from such a corpse elsewhere.
func (a *arena) punishLooting(e *world.Placed) {
	if by := e.Item.Place().Holder(); by != nil {
		if c := wrongs(by, e.From.Container()); c != nil && c.innocent {
			Incriminate(by)
		}
	}
}
