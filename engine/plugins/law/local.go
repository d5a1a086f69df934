package law

import (
	"cmp"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A Switch is a rule of a place. Zero leaves it as it is around that place.
type Switch uint8

// The two ways that a rule can be.
const (
	On Switch = iota + 1
	Off
)

// Local is the law of a place. Set it for a facet with [SetFacet], for a map with [SetMap],
// and for a region with [Local.Hook]. The innermost that sets a field decides it:
//
//	law.Local{Fights: law.Lawful, Housing: law.Off} // an arena
type Local struct {
	// Fights is the verdict on a player who harms or robs an innocent one. By default it is
	// Criminal on Felucca and its copies, and Forbidden elsewhere. Package combat sets it from combat.lawless_facets.
	Fights    Verdict
	Housing   Switch // players may build; default On, but on a copy of a map
	Travel    Switch // players may mark, recall, gate and teleport by magic; default On, but on a copy of a map
	Murderers Switch // murderers may travel there; default On unless the map forbids fights
	Guards    Switch // the guards protect it; default Off
	// Shoving makes it take stamina to step onto another's tile. Clients expect that on Felucca alone, which is the default.
	Shoving Switch
}

// over fills in what l leaves open.
func (l Local) over(outer Local) Local {
	return Local{
		cmp.Or(l.Fights, outer.Fights), cmp.Or(l.Housing, outer.Housing), cmp.Or(l.Travel, outer.Travel),
		cmp.Or(l.Murderers, outer.Murderers), cmp.Or(l.Guards, outer.Guards), cmp.Or(l.Shoving, outer.Shoving),
	}
}

// inquiry asks the regions at a point, from the innermost out.
type inquiry struct{ Local }

// Hook returns the hook that gives a region this law.
func (l Local) Hook() world.Hook { return world.Handle(func(e *inquiry) { e.Local = e.over(l) }) }

// SetFacet changes the fields that l sets, for a facet and its copies. It is not saved.
func SetFacet(w *world.World, facet uo.Facet, l Local) {
	st := stateOf(w)
	st.facets[facet] = l.over(st.facets[facet])
	recolourAll(w, l)
}

// SetMap changes the fields that l sets, for one map. It is not saved.
func SetMap(on *world.Map, l Local) {
	st := stateOf(on.World())
	st.maps[on] = l.over(st.maps[on])
	recolourAll(on.World(), l)
}

// At returns the law at a point, with every field set. It also works without the plugin.
func At(on *world.Map, p uo.Point) Local { return world.EmitAt(on, inquiry{}, p).over(ofMap(on)) }

// Of returns the law where an object is.
func Of(o world.Object) Local { return At(o.Map(), o.Position()) }

func ofMap(on *world.Map) (l Local) {
	facet := on.Spec().Facet
	if on.Source() != nil { // which may not last, and is meant for those who were let in
		l = Local{Housing: Off, Travel: Off}
	}
	if st, ok := world.Service[*state](on.World()); ok {
		l = st.maps[on].over(l).over(st.maps[on.Source()]).over(st.facets[facet])
	}
	if facet == uo.Felucca {
		l = l.over(Local{Fights: Criminal, Shoving: On})
	}
	l = l.over(Local{Fights: Forbidden})
	if l.Fights == Forbidden {
		l = l.over(Local{Murderers: Off})
	}
	return l.over(Local{Housing: On, Travel: On, Murderers: On, Guards: Off, Shoving: Off})
}

// recolourAll follows a change to the law of whole maps.
func recolourAll(w *world.World, l Local) {
	if l.Fights != 0 {
		for c := range w.Clients() {
			Refresh(c.Mobile())
		}
	}
}

// A side is the memo of a player or a pet that has crossed a border since its latest [Refresh].
type side struct {
	unlikeMap bool // fights are lawful where it is and not on the rest of the map, or the reverse
}

// crossBorder has the colours shown anew when a player or a pet enters or leaves a place where fights are lawful.
func crossBorder(m *world.Mobile) {
	if Responsible(m).Account() == nil || m.Deleted() {
		return
	}
	now := side{m.InWorld() && (Of(m).Fights == Lawful) != (ofMap(m.Map()).Fights == Lawful)}
	if was := world.MemoOf[side](m); was == nil || *was != now {
		*world.EnsureMemo[side](m) = now
		m.RefreshNotoriety()
	}
}
