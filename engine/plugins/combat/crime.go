package combat

import (
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// criminal is on a player who has lately committed a crime.
//
//uokit:saved combat.criminal v1
type criminal struct {
	world.MobilePart
	pardon world.Timer `save:"fire=expire"`
}

func (*criminal) OnOverlay(e *world.Overlay) { e.Notoriety = max(e.Notoriety, uo.Criminal) }

func (r *criminal) expire() {
	world.Detach(r)
	law.Refresh(r.Mobile())
}

// IsCriminal reports whether a player has lately committed a crime.
func IsCriminal(m *world.Mobile) bool { return world.PartOf[*criminal](m) != nil }

// Incriminate makes a player a criminal for a while, whom all may attack. It does nothing to
// creatures and staff. It follows each [law.Crime] by itself. To report a crime, call [law.Accuse].
func Incriminate(m *world.Mobile) {
	if m.Account() == nil || m.Access() > world.AccessPlayer {
		return
	}
	r := world.PartOf[*criminal](m)
	if r == nil {
		r = new(criminal)
		if world.Attach(m, r) != nil {
			return
		}
		m.Tell("You have committed a crime!")
		law.Refresh(m)
	}
	r.startPardon(stateOf(m.World()).CriminalTime)
}

// holdCriminals keeps a criminal from fleeing by magic.
func holdCriminals(e *travel.Attempt) {
	if e.How == travel.Leave && e.Through == nil && IsCriminal(e.By) {
		e.Deny("A criminal cannot escape so easily.")
	}
}

// delayLogout keeps a player from escaping a fight or a crime by hanging up in an inn.
func (st *state) delayLogout(e *world.Disconnected) {
	if len(law.Fights(e.Mobile)) > 0 || IsCriminal(e.Mobile) {
		e.LogoutDelay = max(e.LogoutDelay, st.CriminalTime)
	}
	manifest(e.Mobile)
}
