package houses

import (
	"slices"

	"github.com/uokit/uokit/engine/plugins/ballot"
	"github.com/uokit/uokit/engine/plugins/decorations"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// listen answers the events whose outcome depends on whose house they happen in.
func (es *estate) listen(w *world.World) {
	world.On(w, es.guardStep)
	world.On(w, es.guardArrival)
	world.On(w, es.guardLogin)
	world.On(w, es.guardTravel)
	world.On(w, es.guardAddons)
	world.On(w, es.admit)
	world.On(w, es.bequeath)
	world.On(w, guardDrop)
	world.On(w, func(e *world.LoggedOut) { es.bed(e.Mobile) })
	world.On(w, func(e *ballot.Ownership) { e.Owns = e.Owns || es.around(e.Box).rank(e.Mobile) == Owner })
	world.OnPriority(w, 100, es.obey) // after whatever may deny the speech
	// This goes first, so that other rules can keep someone in the world all the same.
	world.OnPriority(w, -1, func(e *world.Disconnected) {
		if es.around(e.Mobile).rank(e.Mobile) >= Friend {
			e.LogoutDelay = 0
		}
	})
}

func (es *estate) around(o world.Object) *house { return es.at(o.Map(), o.Position()) }

func masterOrSelf(m *world.Mobile) *world.Mobile {
	if master := followers.Master(m); master != nil {
		return master
	}
	return m
}

func (h *house) bars(m *world.Mobile) bool { return h != nil && h.rank(masterOrSelf(m)) == Banned }

func (es *estate) guardStep(e *world.Walk) {
	if h := es.at(e.By.Map(), e.To); h.bars(e.By) && !h.site.holds(e.By) { // a pet that was left inside can walk out
		e.Deny("You are banned from this house.")
	}
}

func (es *estate) guardArrival(e *world.Moved) {
	if !e.Teleported {
		return
	}
	if h := es.around(e.Mobile); h.bars(e.Mobile) {
		e.Mobile.Tell("You are banned from this house.")
		h.putOut(e.Mobile)
	}
}

func (es *estate) guardLogin(e *world.Connected) {
	if h := es.around(e.Mobile); h != nil {
		delete(h.sleepers, e.Mobile)
		if h.rank(e.Mobile) < Friend && e.Mobile.Access() == world.AccessPlayer {
			h.putOut(e.Mobile)
		}
	}
}

func (es *estate) guardTravel(e *travel.Attempt) {
	if h := es.at(e.Spot.Map, e.Spot.At); h != nil && e.How != travel.Leave && h.rank(masterOrSelf(e.By)) < Friend {
		e.Deny("That place is in someone else's house.")
	}
}

func (es *estate) guardAddons(e *decorations.Arrange) {
	if isStaff(e.By) || len(e.At) == 0 {
		return
	}
	h := es.at(e.Map, e.At[0])
	switch {
	case h.rank(e.By) < CoOwner || slices.ContainsFunc(e.At, func(p uo.Point) bool { return !h.site.contains(e.Map, p) }):
		e.Deny("You can only do that inside a house that you own or co-own.")
	case e.Placing && slices.ContainsFunc(e.At, h.inDoorway):
		e.Deny("That would block a door.")
	}
}

func (h *house) inDoorway(p uo.Point) bool {
	at := func(d Door) bool {
		door := h.site.offset(d.At)
		return door.Distance(p) == 0 && max(door.Z-p.Z, p.Z-door.Z) < depth
	}
	return slices.ContainsFunc(h.plan().Doors, func(d Door) bool { return at(d) || d.Double && at(d.twin()) })
}

// admit lets friends in, and anyone out.
func (es *estate) admit(e *fixtures.Admit) {
	if h := es.around(e.Door); h != nil && slices.Contains(h.doors, world.RefTo(e.Door)) {
		e.Allowed = e.Allowed || h.rank(e.By) >= Friend || e.Behind && h.site.holds(e.By)
	}
}

func (es *estate) obey(e *world.Speak) {
	m, h := e.By, es.around(e.By)
	if h.rank(m) < Friend || m.Dead() || e.Range < 0 {
		return
	}
	switch {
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
