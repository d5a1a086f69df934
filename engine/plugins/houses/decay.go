package houses

import (
	"slices"
	"time"

	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/world"
)

// lifeSteps is how many steps of the clock a house stands for without being refreshed.
const lifeSteps = 1000

// conditions are the stages of decay, each with the age at which it ends.
var conditions = [...]struct {
	until int64
	text  string
}{
	{5, "like new"}, {250, "slightly worn"}, {500, "somewhat worn"}, {750, "fairly worn"}, {950, "greatly worn"}, {lifeSteps, "in danger of collapsing"},
}

// The clock ages all houses at once. It moves only while this plugin runs with decay on, and
// a change of the setting changes only the steps to come. So no house falls for time that is past.
//
//uokit:saved houses.clock v1
type clock struct {
	world.WorldPart
	steps int64
	next  world.Timer `save:"fire=step"`
}

func (st *state) startClock(w *world.World) (err error) {
	if st.Decay == 0 {
		return nil
	}
	st.Decay = max(st.Decay, time.Hour)
	if st.clock, err = world.EnsurePart[*clock](w); err != nil {
		return err
	}
	if !st.clock.next.Running() {
		st.clock.startNext(st.Decay / lifeSteps)
	}
	if !st.DecayOld {
		return nil
	}
	for _, h := range st.all() {
		if !h.decays {
			h.startDecay()
		}
	}
	return nil
}

func (c *clock) step() {
	st := stateOf(c.World())
	if st.clock == nil {
		return
	}
	c.setSteps(c.steps + 1)
	c.startNext(st.Decay / lifeSteps)
	world.Go(c, func(task *world.Task) {
		for _, h := range st.all() {
			task.Yield()
			if !h.Item().Deleted() {
				h.wear(st)
			}
		}
	})
}

// age returns the steps since the house was refreshed, and false if it does not decay.
func (h *house) age() (int64, bool) {
	c, owner := stateOf(h.World()).clock, h.owner.Get()
	if c == nil || !h.decays || h.ageless || owner != nil && isStaff(owner) || planOf(h.World(), h.deed).Multi == 0 {
		return 0, false
	}
	return c.steps - h.refreshed, true
}

// condition returns the stage of decay, or "" if the house does not decay.
func (h *house) condition() string {
	age, decays := h.age()
	for _, c := range conditions {
		if decays && min(age, lifeSteps-1) < c.until {
			return c.text
		}
	}
	return ""
}

func (h *house) wear(st *state) {
	switch age, decays := h.age(); {
	case !h.decays:
	case !decays, st.RefreshOnLogin && h.ownerPlays(): // so that one which is spared for a time does not fall when that ends
		h.refresh()
	case age >= lifeSteps:
		h.fall(st.DecayLoot)
	default:
		h.refreshSign()
	}
}

func (h *house) ownerPlays() bool {
	if owner := h.owner.Get(); owner != nil && owner.Account() != nil {
		for m := range owner.Account().Characters() {
			if m.Client() != nil {
				return true
			}
		}
	}
	return false
}

func (h *house) startDecay() {
	h.setDecays(true)
	h.refresh()
}

func (h *house) refresh() {
	if c := world.PartOf[*clock](h.World()); c != nil && h.refreshed != c.steps {
		h.setRefreshed(c.steps)
		h.refreshSign()
	}
}

// visit refreshes the house for a friend. Staff only look.
func (h *house) visit(m *world.Mobile) {
	if h.rank(m) >= Friend && !isStaff(m) {
		h.refresh()
	}
}

func (st *state) noteOpening(e *fixtures.Opened) {
	if h := st.around(e.By); h != nil && slices.Contains(h.doors, world.RefTo(e.Door)) {
		h.visit(e.By)
	}
}

func (st *state) refreshOwn(m *world.Mobile) {
	if !st.RefreshOnLogin {
		return
	}
	for _, houses := range st.cells {
		for _, h := range houses {
			if h.isOfAccount(m) {
				h.refresh()
			}
		}
	}
}

func (h *house) fall(loot bool) {
	w, owner := h.World(), h.owner.Get()
	w.Logger().Info("a house has decayed", "house", h.Item(), "at", h.Item().Place(), "owner", h.ownerName())
	w.Because(nil, "houses.decay", func() {
		if owner != nil && !loot && !h.refund(owner) {
			h.refresh() // it stands until its owner can be repaid
			return
		}
		if owner != nil {
			owner.Notify("Your house, " + h.title() + ", has collapsed.")
		}
		h.abandoned = loot
		h.Item().Delete()
	})
}
