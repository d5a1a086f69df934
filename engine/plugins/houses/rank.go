package houses

import (
	"fmt"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/world"
)

// A Rank is how a mobile stands to a house. A higher one may do all that a lower one may.
type Rank int8

// The ranks.
const (
	Banned   Rank = iota - 1 // cannot enter
	Stranger                 // needs a key or an open door
	Friend                   // opens the doors, bans, ejects, travels in and logs out at once
	CoOwner                  // locks down, secures, places add-ons and names friends
	Owner                    // names co-owners, renames, changes the locks, transfers and demolishes
)

// String returns the rank's name in lower case, such as "co-owner".
func (r Rank) String() string {
	if r < Banned || r > Owner {
		return fmt.Sprint(int8(r))
	}
	return [...]string{"banned", "stranger", "friend", "co-owner", "owner"}[r-Banned]
}

// RankOf returns how a mobile stands to a house, which may be nil. Game masters rank
// as owners, and the owner's other characters as co-owners.
func RankOf(house *world.Item, m *world.Mobile) Rank { return houseOf(house).rank(m) }

func (h *house) rank(m *world.Mobile) Rank {
	switch {
	case h == nil:
		return Stranger
	case m == h.owner.Get() || isStaff(m):
		return Owner
	case h.isOfAccount(m):
		return CoOwner
	}
	return h.guests[world.RefTo(m)]
}

func (h *house) isOfAccount(m *world.Mobile) bool {
	owner := h.owner.Get()
	return owner != nil && m.Account() != nil && m.Account() == owner.Account()
}

// authority returns the rank that it takes to give or take away another.
func (r Rank) authority() Rank { return max(r+1, Friend) }

// managing is all that is done to a house by speech and from its sign. It takes a rank.
func (h *house) managing(by *world.Mobile, least Rank) act.Action {
	return act.Action{Name: "houses.manage", WhileFrozen: true, Check: func() error {
		switch {
		case h.Item().Deleted():
			return world.ErrLapsed
		case h.rank(by) < least:
			if least == Owner {
				return world.Denied("Only the owner of the house can do that.")
			}
			return world.Denied("You must be at least a " + least.String() + " of the house to do that.")
		}
		return nil
	}}
}

// tie holds while a mobile can manage the house with a rank.
func (h *house) tie(m *world.Mobile, least Rank) world.Tie {
	t := act.Tie(m, h.managing(m, least))
	t.To, t.Range = h.Item(), world.AnyRange
	return t
}

// ask has someone of a rank point at something, and tells them why if that comes to nothing.
func (h *house) ask(by *world.Mobile, least Rank, prompt string, do func(world.Target) error) {
	act.Aim(by, h.managing(by, least), world.Aim{Prompt: prompt}, do)
}

func (h *house) guestsOf(rank Rank) (found []*world.Mobile) {
	for m, r := range h.allGuests() {
		if r == rank {
			found = append(found, m)
		}
	}
	return found
}

func (st *state) most(rank Rank) int {
	switch rank {
	case CoOwner:
		return st.CoOwners
	case Friend:
		return st.Friends
	}
	return st.Bans
}

func (h *house) askToAppoint(by *world.Mobile, rank Rank) {
	prompt := "Whom do you want to make a " + rank.String() + "?"
	if rank == Banned {
		prompt = "Whom do you want to ban?"
	}
	h.ask(by, rank.authority(), prompt, func(t world.Target) error { return h.appoint(by, t.Mobile(), rank) })
}

// appoint gives a character a rank from Banned to CoOwner.
func (h *house) appoint(by, m *world.Mobile, rank Rank) error {
	switch {
	case m == nil || m.Account() == nil:
		return world.Denied("That is no player's character.")
	case h.rank(by) < max(rank.authority(), h.guests[world.RefTo(m)].authority()),
		rank != Stranger && (h.isOfAccount(m) || m.Access() > world.AccessPlayer):
		return world.Denied("You cannot do that to " + m.ShownName() + ".")
	case rank == Stranger:
		h.removeFromGuests(m)
		return nil
	case h.rank(m) != rank && len(h.guestsOf(rank)) >= stateOf(h.World()).most(rank):
		return world.Denied("That list is full.")
	}
	h.putInGuests(m, rank)
	if rank != Banned {
		by.Tell(m.ShownName() + " is now a " + rank.String() + " of the house.")
		m.Tell("You are now a " + rank.String() + " of " + h.title() + ".")
		return nil
	}
	by.Tell(m.ShownName() + " is now banned from the house.")
	if h.site.holds(m) {
		m.Tell("You have been banned from this house.")
		h.putOut(m)
	}
	return nil
}

func (h *house) askToEject(by *world.Mobile) {
	h.ask(by, Friend, "Whom do you want to eject?", func(t world.Target) error {
		switch m := t.Mobile(); {
		case m == nil || !h.site.holds(m):
			return world.Denied("That is no one in the house.")
		case h.rank(law.Responsible(m)) >= Friend || m.Access() > world.AccessPlayer:
			return world.Denied("You cannot do that to " + m.ShownName() + ".")
		default:
			m.Tell("You have been ejected from this house.")
			h.putOut(m)
			return nil
		}
	})
}
