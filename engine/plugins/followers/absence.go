package followers

import (
	"github.com/uokit/uokit/engine/world"
)

// away is on a follower that has left the world with its master, so that no one can harm it meanwhile.
//
//uokit:saved followers.away v1
type away struct{ world.MobilePart }

// leaveWith takes a character's followers out of the world.
func leaveWith(master *world.Mobile) {
	for _, m := range Of(master) {
		if m.InWorld() && world.Attach(m, new(away)) == nil {
			m.SetStowed(true)
		}
	}
}

// leaveAll is for the start, when every character is logged out.
func leaveAll(w *world.World) {
	for a := range w.Accounts() {
		for m := range a.Characters() {
			leaveWith(m)
		}
	}
}

// comeBack puts a follower that was away where it had been, on whatever floor is there now.
func comeBack(m *world.Mobile) {
	a := world.PartOf[*away](m)
	if a == nil {
		return
	}
	world.Detach(a)
	if IsParked(m) {
		return
	}
	if at, ok := m.Map().StandingPointFor(m.Kind(), m.Position()); ok && at != m.Position() {
		_ = m.Teleport(m.Map(), at) // fails only if a hook has deleted it
	}
	m.SetStowed(false)
}

// stray is on a creature that has been released. No spawner counts it, so nothing else would end it.
//
//uokit:saved followers.stray v1
type stray struct {
	world.MobilePart
	leaving world.Timer `save:"fire=leave"`
}

var _ MasterChangedHook = (*stray)(nil)

func (s *stray) leave() { s.Mobile().Delete() }

func (s *stray) OnMasterChanged(e *MasterChanged) {
	if e.Is != nil {
		world.Detach(s)
	}
}

func (st *state) turnLoose(m *world.Mobile) {
	if s := new(stray); st.StrayTime > 0 && world.Attach(m, s) == nil {
		s.startLeaving(st.StrayTime)
	}
}
