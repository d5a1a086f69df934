package houses

import (
	"slices"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A Link is a hidden teleporter in a house. Its points are offsets from the multi's position.
type Link struct{ From, To uo.Point }

// custom is on a house that has been remodelled. It has a plan of its own, so it keeps its rules if the kind of its deed is gone.
//
//uokit:saved houses.custom v1
type custom struct {
	world.ItemPart
	plan  House
	links []Link
	pads  []world.Ref[world.Item] `save:"noclone"` // the teleporters of the links
}

func (h *house) custom() *custom { return world.PartOf[*custom](h.Item()) }

// Remodel gives a house other doors and teleporters, and new keys. Two doors that make a
// double one are paired. All characters, all corpses, and the followers of those who are not
// co-owners are put outside, so that none is walled in. It fails with [ErrNoDeed] for
// what is no house, or as [fixtures.NewDoor] does.
func Remodel(house *world.Item, doors []Door, links []Link) error {
	h := houseOf(house)
	if h == nil || h.plan().Multi == 0 {
		return ErrNoDeed
	}
	plan := h.plan()
	plan.Doors = paired(doors)
	c, err := world.EnsurePart[*custom](house)
	if err != nil {
		return err
	}
	h.unhang()
	c.setPlan(plan)
	c.setLinks(links)
	err = h.hang(plan, h.site)
	h.changeLocks(h.owner.Get())
	h.evict()
	return err
}

func paired(doors []Door) (all []Door) {
	for _, d := range doors {
		twinned := !d.Double && slices.Contains(doors, d.twin())
		if second := d.Facing%2 == 1; !twinned || !second {
			d.Double = d.Double || twinned
			all = append(all, d)
		}
	}
	return all
}

func (c *custom) layPads(s site) error {
	const padKind = "teleporter.hidden"
	for _, l := range c.links {
		pad, err := c.World().NewItem(padKind, 1, world.Ground(s.on, s.offset(l.From)))
		if err != nil {
			return err
		}
		c.addToPads(pad)
		if err := fixtures.SetDestination(pad, travel.Spot{At: s.offset(l.To)}); err != nil {
			return err
		}
	}
	return nil
}

func (h *house) evict() {
	for _, m := range h.site.mobiles() {
		if master := law.Responsible(m); m.Account() != nil || master.Account() != nil && h.rank(master) < CoOwner {
			m.Notify("The house has been rebuilt, and you are now outside it.")
			_ = m.Teleport(h.site.on, h.outside()) // these fail only for what a hook has deleted
		}
	}
	for _, it := range h.site.items() {
		if it.Graphic() == packet.CorpseGraphic {
			_ = it.MoveTo(world.Ground(h.site.on, h.outside()))
		}
	}
}

// letOut is for a house whose doors cannot tell inside from outside, and whose rooms may have none.
func (h *house) letOut(m *world.Mobile) {
	leaving := h.managing(m, Banned)
	leaving.WhileDead = true
	act.Do(m, leaving, func() error {
		if len(law.Fights(m)) > 0 {
			return world.Denied("You cannot do that in the heat of battle.")
		}
		h.putOut(m)
		return nil
	})
}

// Invested returns the gold that has been put into a house beyond its deed. The owner gets that back with the deed.
func Invested(house *world.Item) int64 {
	if h := houseOf(house); h != nil {
		return h.invested
	}
	return 0
}

// SetInvested changes what [Invested] returns, to zero at least. It moves no gold.
func SetInvested(house *world.Item, gold int64) {
	if h := houseOf(house); h != nil {
		h.setInvested(max(gold, 0))
	}
}
