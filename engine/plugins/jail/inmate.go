package jail

import (
	"fmt"
	"slices"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/plugins/internal/towns"
	"github.com/uokit/uokit/engine/plugins/internal/words"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// inmate is on a character that has been taken to the jail, until it has been brought back.
//
//uokit:saved jail.inmate v1
type inmate struct {
	world.MobilePart
	on    string // and at are where it was taken from
	at    uo.Point
	multi world.Ref[world.Item]     // the house or ship that was there
	pets  []world.Ref[world.Mobile] // are parked meanwhile, since no one could feed them
}

// held reports whether a character must stay in the jail.
func (st *state) held(m *world.Mobile) bool {
	return st.region != nil && m.Access() == world.AccessPlayer && Remaining(m.Account()) > 0
}

// settle takes a character to the jail or brings it back, as its account's term says. One
// that is logged out stays as it is, and is settled when it logs in.
func (st *state) settle(m *world.Mobile) {
	switch in := world.PartOf[*inmate](m); {
	case !m.InWorld():
	case st.held(m):
		st.confine(m)
	case in != nil:
		st.bringBack(in)
	}
}

func (st *state) confine(m *world.Mobile) {
	in := world.PartOf[*inmate](m)
	if in == nil {
		in = &inmate{on: m.Map().String(), at: m.Position(), multi: world.RefTo(m.Map().MultiAt(m.Position()))}
		if world.Attach(m, in) != nil { // only if a later release's is kept
			return
		}
	}
	m.Bounce()
	for _, pet := range followers.Of(m) {
		if !followers.IsParked(pet) {
			followers.Park(pet)
			in.addToPets(pet)
		}
	}
	if !st.inside(m.Map(), m.Position()) {
		st.putInCell(m)
	}
	terms := Record(m.Account())
	m.Tell(fmt.Sprintf("You are in jail for %s more. The reason: %s", words.Span(Remaining(m.Account())), terms[len(terms)-1].Reason))
}

func (st *state) bringBack(in *inmate) {
	m, pets := in.Mobile(), slices.Collect(in.allPets())
	was := st.formerSpot(in)
	world.Detach(in) // first, since a prisoner may not travel
	to := st.wayBack(m, was)
	m.Tell("You are free to go.")
	_ = travel.Go(m, to) // fails only if a hook has deleted it
	for _, pet := range pets {
		if followers.Master(pet) == m && followers.Fetch(pet) != nil {
			m.Tell(words.Subject(pet) + " waits for you at the stables.")
		}
	}
}

// A former spot is where an inmate was taken from. Its map is nil if that is gone.
type former struct {
	travel.Spot
	intact bool // it is still as it was
}

func (st *state) formerSpot(in *inmate) former {
	on := st.world.Map(in.on)
	if on != nil && on.Contains(in.at) && !st.inside(on, in.at) && on.MultiAt(in.at) == in.multi.Get() {
		at, ok := on.StandingPoint(in.at)
		return former{travel.Spot{Map: on, At: at}, ok && at.SameFloor(in.at)}
	}
	return former{Spot: travel.Spot{Map: on}}
}

// wayBack returns the former spot if one may still come there, which a stranger to a house may not, and otherwise a town.
func (st *state) wayBack(m *world.Mobile, was former) travel.Spot {
	if was.intact && travel.CanRescue(m, was.Spot) == nil {
		return was.Spot
	}
	spotOf := func(c engine.City) travel.Spot { return travel.Spot{Map: st.world.Map(c.Map), At: c.At} }
	all := towns.For(st.setup, was.Map)
	lawful := slices.IndexFunc(all, func(c engine.City) bool { return travel.Admits(spotOf(c), m) })
	return spotOf(all[max(lawful, 0)])
}

// OnWalk stands in for the walls, which a shard without the client's files lacks.
func (in *inmate) OnWalk(e *world.Walk) {
	if st := stateOf(in.World()); st.held(e.By) && !st.inside(e.By.Map(), e.To) {
		e.Deny("You cannot leave the jail.")
	}
}

// OnMoved undoes any teleport that asks no one.
func (in *inmate) OnMoved(e *world.Moved) {
	if st, m := stateOf(in.World()), e.Mobile; st.held(m) && !st.inside(m.Map(), m.Position()) {
		st.putInCell(m)
	}
}

// keepOthersOff stops one who stands outside the jail from opening a trade, say, with a prisoner.
func keepOthersOff(e *act.Attempt) {
	if m, ok := e.Target.(*world.Mobile); ok && m != nil && m != e.By && world.PartOf[*inmate](m) != nil && e.By.Access() == world.AccessPlayer {
		e.Deny("You cannot do that to a prisoner.")
	}
}

// keepGoodsIn stops a prisoner from handing anything out, which a drop on the ground could.
func keepGoodsIn(e *world.Drop) {
	if into := e.To.Container(); into == nil || into.Carrier() != e.By {
		forbid(&e.Veto, e.By, notInJail)
	}
}
