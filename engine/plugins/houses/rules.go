package houses

import (
	"slices"
	"strings"

	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// listen answers the events whose outcome depends on whose house they happen in.
func (st *state) listen(w *world.World) {
	world.On(w, st.guardStep)
	world.On(w, st.guardArrival)
	world.On(w, st.guardLogin)
	world.On(w, st.guardTravel)
	world.On(w, st.guardAddons)
	world.On(w, st.admit)
	world.On(w, st.bequeath)
	world.On(w, st.noteOpening)
	world.On(w, guardDrop)
	world.On(w, noteTrash)
	world.On(w, func(e *world.Revived) { st.expelStranger(e.Mobile) })
	const last = 100
	world.OnPriority(w, last, st.obey) // after whatever may deny the speech
	// This goes first, so that other rules can keep someone in the world all the same.
	const first = -1
	world.OnPriority(w, first, func(e *world.Disconnected) {
		if st.around(e.Mobile).rank(e.Mobile) >= Friend {
			e.LogoutDelay = 0
		}
	})
}

func (st *state) around(o world.Object) *house { return st.at(o.Map(), o.Position()) }

func (h *house) bars(m *world.Mobile) bool { return h != nil && h.rank(law.Responsible(m)) == Banned }

func (h *house) welcomes(m *world.Mobile) bool {
	rank := h.rank(law.Responsible(m))
	return rank >= Friend || rank == Stranger && h.public
}

func (st *state) guardStep(e *world.Walk) {
	if h := st.at(e.By.Map(), e.To); h.bars(e.By) && !h.site.holds(e.By) { // a pet that was left inside can walk out
		e.Deny("You are banned from this house.")
	}
}

func (st *state) guardArrival(e *world.Moved) {
	if !e.Teleported {
		return
	}
	if h := st.around(e.Mobile); h.bars(e.Mobile) {
		e.Mobile.Tell("You are banned from this house.")
		h.putOut(e.Mobile)
	}
}

func (st *state) guardLogin(e *world.Connected) {
	st.expelStranger(e.Mobile)
	st.refreshOwn(e.Mobile)
}

// expelStranger is for one who may have come in as a ghost, or before the house was there.
func (st *state) expelStranger(m *world.Mobile) {
	if h := st.around(m); h != nil && !h.welcomes(m) && m.Access() == world.AccessPlayer {
		h.putOut(m)
	}
}

func (st *state) guardTravel(e *travel.Attempt) {
	leaving := e.How == travel.Leave || e.How == travel.Teleport && e.Spot == travel.Here(e.By)
	if h := st.at(e.Spot.Map, e.Spot.At); h != nil && !leaving && e.Through == nil && h.rank(law.Responsible(e.By)) < Friend {
		e.Deny("That place is in someone else's house.")
	}
}

func (st *state) guardAddons(e *decorations.Arrange) {
	if isStaff(e.By) || len(e.At) == 0 {
		return
	}
	h := st.at(e.Map, e.At[0])
	switch {
	case h.rank(e.By) < CoOwner || slices.ContainsFunc(e.At, func(p uo.Point) bool { return !h.site.contains(e.Map, p) }):
		e.Deny("You can only do that inside a house that you own or co-own.")
	case e.Placing && slices.ContainsFunc(e.At, func(p uo.Point) bool { return h.nearDoor(p, 0) }):
		e.Deny("That would block a door.")
	}
}

// admit lets friends in, and anyone out. In a remodelled house no one knows which way is out.
func (st *state) admit(e *fixtures.Admit) {
	switch h := st.around(e.Door); {
	case h == nil || e.Allowed || !slices.Contains(h.doors, world.RefTo(e.Door)):
	case h.rank(e.By) >= Friend:
		e.Allowed = true
	case !h.site.holds(e.By):
	case h.custom() != nil:
		e.By.Tell(`If you are shut in, say "I wish to leave".`)
	default:
		e.Allowed = e.Behind
	}
}

func (st *state) obey(e *world.Speak) {
	m, h := e.By, st.around(e.By)
	switch {
	case h == nil || e.Range < 0:
	case h.custom() != nil && strings.Contains(strings.ToLower(e.Text), "i wish to leave"):
		h.letOut(m)
	case h.rank(m) < Friend:
	case e.Means(0x28, "i wish to place a trash barrel"):
		h.placeBarrel(m)
	case e.Means(0x23, "i wish to lock this down"):
		h.askToLockDown(m)
	case e.Means(0x24, "i wish to release this"), e.Means(0x26, "i wish to unsecure this"):
		h.askToRelease(m)
	case e.Means(0x25, "i wish to secure this"):
		h.askToSecure(m)
	case e.Means(0x33, "remove thyself"):
		h.askToEject(m)
	case e.Means(0x34, "i ban thee"):
		h.askToAppoint(m, Banned)
	}
}
