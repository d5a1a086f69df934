package houses

import (
	"math"
	"slices"
	"time"

	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A house is the part of the multi. One with no deed, such as a clone, is mere scenery.
//
//uokit:saved houses.house v1 worldloaded=survey
type house struct {
	world.ItemPart
	deed   string                           `save:"intern,noclone"`
	name   string                           `save:"changed=renamed,access=gm"`
	owner  world.Ref[world.Mobile]          `save:"noclone,changed=reowned,access=gm"`
	guests map[world.Ref[world.Mobile]]Rank `save:"noclone"`
	built  time.Time
	public bool `save:"changed=republished,access=gm"`

	invested  int64 `save:"noclone"`
	decays    bool  // it is not from before there was decay
	ageless   bool  `save:"access=gm"`
	refreshed int64 // in steps of the clock

	barrel world.Ref[world.Item]              `save:"noclone"`
	sign   world.Ref[world.Item]              `save:"noclone"`
	doors  []world.Ref[world.Item]            `save:"noclone"`
	locks  []world.Ref[world.Item]            `save:"noclone"` // the doors that its keys fit
	kept   map[world.Ref[world.Item]]struct{} `save:"noclone"` // locked down or secure

	site      site          `save:"-"`
	region    *world.Region `save:"-"`
	abandoned bool          `save:"-"` // it ends, and its contents go to no one
}

func houseOf(it *world.Item) *house {
	if it == nil {
		return nil
	}
	return world.PartOf[*house](it)
}

func (h *house) plan() House {
	if c := h.custom(); c != nil {
		return c.plan
	}
	return planOf(h.World(), h.deed)
}

func (h *house) renamed(_, _ string) { h.refreshSign() }

func (h *house) reowned(was, now *world.Mobile) {
	h.refreshSign()
	h.refresh()
	if was != nil && now != nil {
		h.announceVacating(was, now)
	}
}

func (h *house) refreshSign() {
	if it := h.sign.Get(); it != nil {
		it.InvalidateTooltip()
	}
}

// survey enters the house in the index of the place where it now stands.
func (h *house) survey() {
	h.forget()
	h.site = h.plan().siteAt(h.Item().Place())
	st := stateOf(h.World())
	for _, c := range cellsOf(h.site.on, h.site.areas) {
		st.cells[c] = append(st.cells[c], h)
	}
}

func (h *house) forget() {
	st := stateOf(h.World())
	for _, c := range cellsOf(h.site.on, h.site.areas) {
		st.cells[c] = slices.DeleteFunc(st.cells[c], func(other *house) bool { return other == h })
		if len(st.cells[c]) == 0 {
			delete(st.cells, c)
		}
	}
	if r := h.region; r != nil {
		h.region = nil
		r.Remove()
	}
}

// addRegion puts the house within the region that it stands in, so a town's rules hold
// indoors. The house's own rules use the index, and so hold whichever region wins.
func (h *house) addRegion() {
	const priority = 150
	s := h.site
	spec := world.RegionSpec{Name: "house", Priority: priority, Parent: s.on.RegionAt(s.at)}
	for _, r := range s.areas {
		spec.Areas = append(spec.Areas, world.Area{Rectangle: r, MinZ: s.at.Z - depth + 1, MaxZ: math.MaxInt8 + 1})
	}
	var err error
	h.region, err = s.on.AddRegion(spec)
	if err != nil {
		h.World().Logger().Warn("a house has no region", "house", h.Item(), "error", err)
	}
}

// fit puts up the sign and the doors.
func (h *house) fit(plan House, s site) error {
	it, err := h.World().NewItem(signKind, 1, world.Ground(s.on, s.offset(plan.Sign)))
	if err != nil {
		return err
	}
	world.PartOf[*sign](it).setHouse(h.Item())
	h.setSign(it)
	return h.hang(plan, s)
}

// hang puts up the doors, and the teleporters of a house that has been remodelled.
func (h *house) hang(plan House, s site) error {
	leaf := func(d Door) (*world.Item, error) {
		it, err := fixtures.NewDoor(h.World(), d.Kind, d.Facing, world.Ground(s.on, s.offset(d.At)))
		if err == nil {
			h.addToDoors(it)
			if d.Locked {
				h.addToLocks(it)
			}
		}
		return it, err
	}
	for _, d := range plan.Doors {
		first, err := leaf(d)
		if err == nil && d.Double {
			var second *world.Item
			if second, err = leaf(d.twin()); err == nil {
				err = fixtures.Pair(first, second)
			}
		}
		if err != nil {
			return err
		}
	}
	if c := h.custom(); c != nil {
		return c.layPads(s)
	}
	return nil
}

func (h *house) unhang() {
	gone := slices.Collect(h.allDoors())
	if c := h.custom(); c != nil {
		gone = slices.AppendSeq(gone, c.allPads())
	}
	for _, it := range gone {
		it.Delete()
	}
}

func (h *house) unfit() {
	h.unhang()
	gone := [...]*world.Item{h.sign.Get(), h.barrel.Get()}
	h.setSign(nil)
	for _, it := range gone {
		if it != nil {
			it.Delete()
		}
	}
}

// OnPlaced follows a house that staff have moved. It gets new doors, and so new keys.
// What has not moved with it is packed up.
func (h *house) OnPlaced(e *world.Placed) {
	if plan := h.plan(); e.From.Map() != nil && plan.Multi != 0 {
		was := h.site
		h.unfit()
		h.survey()
		h.addRegion()
		if err := h.fit(plan, h.site); err != nil {
			h.World().Logger().Error("a house that was moved lacks doors or its sign", "house", h.Item(), "error", err)
		}
		h.changeLocks(h.owner.Get())
		for _, it := range slices.Collect(h.allKept()) {
			if !h.site.holds(it) {
				h.letGo(it)
			}
		}
		h.vacate(was)
	}
}

// outside returns the ground beneath the sign.
func (h *house) outside() uo.Point {
	at, _ := h.site.on.StandingPoint(h.site.exit)
	return at
}

func (h *house) putOut(m *world.Mobile) {
	_ = travel.Go(m, travel.Spot{Map: h.site.on, At: h.outside()}) // fails only if a hook has deleted it
}
