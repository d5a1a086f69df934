package houses

import (
	"slices"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

func (h *house) askToTransfer(by *world.Mobile) {
	h.ask(by, Owner, "To whom do you want to give the house, with all that is in it?", func(t world.Target) error {
		heir, owner := t.Mobile(), h.owner.Get()
		if heir == nil || heir.Client() == nil || heir == owner {
			return world.Denied("You must pick another player.")
		}
		if err := h.mayChange(by, Transfer); err != nil {
			return err
		}
		stands := world.Tie{While: func() bool {
			return h.owner.Get() == owner && h.rank(by) == Owner && h.atSign(by, Owner).Check(by) == nil
		}}
		heir.Client().ShowGump(gump.Confirm("Accept a house", by.ShownName()+" offers you "+h.title()+". Do you accept it?", func(yes bool) {
			switch err := h.mayChange(by, Transfer); {
			case !yes:
				by.Tell(heir.ShownName() + " declines the house.")
			case err != nil:
				heir.Tell("The house cannot change hands now.")
				by.Explain(err)
			case !stateOf(h.World()).mayOwnMore(heir, h):
				heir.Tell("Your account cannot own any more houses.")
				by.Tell(heir.ShownName() + " cannot own any more houses.")
			default:
				h.setOwner(heir)
				h.clearGuests()
				h.changeLocks(heir)
				by.Tell("The house now belongs to " + heir.ShownName() + ".")
			}
		}), h.atSign(heir, Banned), stands)
		return nil
	})
}

// bequeath passes on the houses of a character who is being deleted: to another of
// the account, or else to a co-owner who may own one more. With neither, a house falls.
func (st *state) bequeath(e *world.Deleted) {
	gone, ok := e.Entity.(*world.Mobile)
	if !ok || gone.Account() == nil {
		return
	}
	for _, h := range st.all() {
		if h.owner.Get() != gone {
			continue
		}
		heirs := append(slices.Collect(gone.Account().Characters()), h.guestsOf(CoOwner)...)
		i := slices.IndexFunc(heirs, func(m *world.Mobile) bool { return m != gone && (h.isOfAccount(m) || st.mayOwnMore(m, h)) })
		if i < 0 {
			h.setOwner(nil)
			h.Item().Delete()
			continue
		}
		h.removeFromGuests(heirs[i])
		h.setOwner(heirs[i])
		heirs[i].Notify("You have inherited " + h.title() + ".")
	}
}
