package ships

import (
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/fixtures"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

//uokit:saved ships.plank v1
type plank struct {
	world.ItemPart
	open bool
	shut world.Timer `save:"fire=retry"` // runs while it is open and locked
}

const (
	// plankReach is how far beyond a plank there may be land.
	plankReach = 6
	// lockedOpen is how long a locked plank stays out.
	lockedOpen = 5 * time.Second
)

func plankOf(it *world.Item) *plank { return world.PartOf[*plank](it) }

func (p *plank) OnHaunt(e *act.Haunt) { e.Allowed = true }

func (p *plank) OnTurned(*fixtures.Turned) {
	if p.open {
		p.extend()
	}
}

// OnUse works the plank for one who is aboard, and brings aboard one who is not.
func (p *plank) OnUse(e *world.Use) {
	by, s := e.By, fittedTo(p.Item())
	if s == nil {
		return
	}
	act.Do(by, act.Action{Name: "ships.board", Target: p.Item(), Range: hailRange, WhileDead: true}, func() error {
		switch {
		case !s.carries(by):
			return p.board(s, by)
		case !p.open:
			p.extend()
		case !p.draw():
			return world.Denied("Something is on the plank.")
		}
		return nil
	})
}

func (p *plank) board(s *ship, by *world.Mobile) error {
	// A ghost's key is on its corpse, which may be on the deck.
	if fixtures.Locked(p.Item()) && !s.opensTo(by) && (!by.Dead() || s.owner.Get() != by) {
		return world.Denied("That is locked.")
	}
	now, _ := s.pose()
	journey := travel.Journey{To: travel.Spot{Map: now.on, At: now.deckAt(now.abeam(s.sideOf(p), -1))}, Through: p.Item()}
	if err := travel.Can(by, journey); err != nil {
		return err
	}
	s.noteBerth(by)
	s.use(by)
	p.extend()
	return travel.Go(by, journey.To)
}

func (s *ship) sideOf(p *plank) side {
	if s.port.Get() == p.Item() {
		return port
	}
	return starboard
}

func (p *plank) extend() {
	p.show(true)
	p.stopShut()
	if fixtures.Locked(p.Item()) {
		p.repeatShut(lockedOpen, lockedOpen)
	}
}

func (p *plank) retry() { p.draw() }

// draw takes the plank in, and reports false if something is on it.
func (p *plank) draw() bool {
	it := p.Item()
	on, tile := it.Map(), it.Position()
	for range on.Mobiles(tile, 0) {
		return false
	}
	for other := range on.Items(tile, 0) {
		if other.Position().Z > tile.Z && !other.Hidden() {
			return false
		}
	}
	p.stopShut()
	p.show(false)
	return true
}

func (p *plank) show(open bool) {
	p.setOpen(open)
	if s := fittedTo(p.Item()); s != nil {
		s.trim()
	}
}

// plankAt returns the plank that someone at a point would stand on, and its ship, or nil.
func (st *state) plankAt(on *world.Map, at uo.Point) (*plank, *ship) {
	if len(st.fleet) > 0 {
		for it := range on.Items(at, 0) {
			if p := plankOf(it); p != nil {
				if s := fittedTo(it); s != nil && s.bears(at) {
					return p, s
				}
			}
		}
	}
	return nil, nil
}

// guardPlanks keeps wild creatures from walking aboard, and strangers from crossing a plank that is locked.
func (st *state) guardPlanks(e *world.Walk) {
	p, s := st.plankAt(e.By.Map(), e.To)
	if p == nil || s.carries(e.By) {
		return
	}
	switch master := law.Responsible(e.By); {
	case master.Account() == nil:
		e.Deny("")
	case fixtures.Locked(p.Item()) && !s.opensTo(master):
		e.Deny("That is locked.")
	}
}

// stepAshore lands a player who walks from the deck onto a plank, if there is land beyond it.
func (st *state) stepAshore(e *world.Moved) {
	m := e.Mobile
	if e.Teleported || m.Account() == nil {
		return
	}
	p, s := st.plankAt(m.Map(), m.Position())
	if p == nil || at(e.FromMap, e.From) != s {
		return
	}
	now, _ := s.pose()
	for tiles := 1; tiles <= plankReach; tiles++ {
		near := now.deckAt(now.abeam(s.sideOf(p), tiles))
		if to, ok := landingAt(now.on, near); ok && to.SameFloor(near) && now.on.InSight(atEye(m.Position()), atEye(to)) {
			m.Explain(travel.Send(m, travel.Journey{To: travel.Spot{Map: now.on, At: to}, Through: p.Item()}))
			s.noteBerth(m)
			return
		}
	}
}

func atEye(feet uo.Point) uo.Point { return feet.Add(uo.Point{Z: 14}) }
