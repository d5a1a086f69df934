package designer

import (
	"image"
	"math"
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/law"
	"github.com/uokit/uokit/engine/plugins/travel"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

const (
	designAction = "designer.design"
	rest         = 5 * time.Second // from the start of one session to that of the next, and so between commits
)

// A session is on a character who is in the designer. They hover over the draft and can do
// nothing else. However it ends, they are back where it began, so it takes them nowhere.
//
//uokit:saved designer.session v1
type session struct {
	world.MobilePart
	house world.Ref[world.Item]
	from  uo.Point // an offset from the house

	floor  int  `save:"-"` // its height above the house
	rising bool `save:"-"` // the session itself teleports the character
}

func offerDesigning(e *houses.SignMenu) {
	if m, p := e.By, world.PartOf[*plot](e.House); p != nil && houses.RankOf(e.House, m) == houses.Owner {
		e.Add("Design", func() {
			a := p.designing(m)
			a.Busy, a.Cooldown = "designer.begin", rest
			act.Do(m, a, func() error { return p.begin(m) })
		})
	}
}

func (p *plot) designing(m *world.Mobile) act.Action {
	return act.Action{Name: designAction, Check: func() error {
		switch {
		case houses.RankOf(p.Item(), m) != houses.Owner:
			return world.ErrLapsed
		case !p.holds(m):
			return world.Denied("You must stand in the house or on its steps.")
		case len(law.Fights(m)) > 0 || m.Notoriety() == uo.Criminal:
			return world.Denied("You cannot design a house in the heat of battle.")
		}
		return nil
	}}
}

func (p *plot) begin(m *world.Mobile) error {
	switch {
	case m.Client().Version() < uo.SinceTooltips:
		return world.Denied("Your client is too old to design houses.")
	case p.session != nil:
		return world.Denied("Someone else is designing this house.")
	case m.Held() != nil:
		return world.Denied("You cannot design a house while you are dragging something.")
	}
	s := &session{house: world.RefTo(p.Item()), from: p.offsetOf(m)}
	if err := world.Attach(m, s); err != nil {
		return err
	}
	p.session = s
	world.Every(s, time.Second, func() { s.goesOn() })
	for _, it := range p.contents() { // which would be in the way of the cursor
		m.Client().Send(&packet.Remove{Serial: it.Serial()})
	}
	m.Client().Send(&packet.HouseDesignMode{Serial: p.Item().Serial(), Designing: true})
	if err := s.show(p.drafted()); err != nil {
		return err
	}
	return s.goTo(1)
}

func (s *session) plot() *plot {
	if house := s.house.Get(); house != nil {
		return world.PartOf[*plot](house)
	}
	return nil
}

// goesOn ends the session if its character may no longer design, and says why.
func (s *session) goesOn() bool {
	m := s.Mobile()
	err := act.Can(m, s.plot().designing(m))
	if err != nil {
		s.leave()
		m.Explain(err)
	}
	return err == nil
}

// goTo takes the character to a floor, counted from 1.
func (s *session) goTo(number int) error {
	p := s.plot()
	z := groundFloor + (number-1)*storey
	if number < 1 || number > p.storeys() || number > 1 && p.Item().Position().Z+z+highestRoof+storey > math.MaxInt8 {
		return world.Denied("The house cannot be that high.")
	}
	at, a := p.offsetOf(s.Mobile()), p.inner()
	at = uo.Point{X: min(max(at.X, a.Min.X), a.Max.X-1), Y: min(max(at.Y, a.Min.Y), a.Max.Y-1), Z: z}
	s.floor, s.rising = z, true
	defer func() { s.rising = false }()
	return s.Mobile().Teleport(p.Item().Map(), p.Item().Position().Add(at))
}

// end closes the designer, and leaves the character where they are.
func (s *session) end() {
	p, c := s.plot(), s.Mobile().Client()
	world.Detach(s)
	if p == nil || p.session != s {
		return
	}
	p.session = nil
	c.SetDraft(p.Item(), world.Design{})
	c.Send(&packet.HouseDesignMode{Serial: p.Item().Serial()})
	c.ShowDesign(p.Item())
	for _, it := range p.contents() {
		c.ShowAnew(it)
	}
}

// leave ends the session, and takes the character back. One who is no longer in the house, after a time without the plugin, stays.
func (s *session) leave() {
	m, p := s.Mobile(), s.plot()
	s.end()
	if p != nil && p.holds(m) {
		_ = m.Teleport(p.Item().Map(), p.Item().Position().Add(s.from)) // it fails only for one who is being deleted
	}
}

func (s *session) OnConnected(*world.Connected)       { s.leave() } // after a restart
func (s *session) OnDisconnected(*world.Disconnected) { s.leave() }
func (s *session) OnDeath(*world.Death)               { s.leave() } // before there is a corpse
func (s *session) OnDeleted(*world.Deleted)           { s.end() }

func (s *session) OnMoved(e *world.Moved) {
	if e.Teleported && !s.rising {
		s.leave()
	}
}

func (s *session) OnWalk(e *world.Walk) {
	p := s.plot()
	if origin := p.Item().Position(); !image.Pt(e.To.X-origin.X, e.To.Y-origin.Y).In(p.inner()) {
		e.Deny("")
	}
}

func (s *session) OnAttempt(e *act.Attempt) {
	if e.Name != designAction {
		e.Deny("You cannot do that while you design a house.")
	}
}

// guardTravel keeps the house's teleporters from taking its designer, who cannot see them.
func guardTravel(e *travel.Attempt) {
	if world.PartOf[*session](e.By) != nil {
		e.Deny("")
	}
}
