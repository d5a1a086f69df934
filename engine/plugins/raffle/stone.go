package raffle

import (
	"fmt"
	"image"
	"time"

	"github.com/uokit/uokit/engine/plugins/internal/random"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

type phase uint8

const (
	inactive phase = iota
	active         // it sells tickets
	leased         // the draw is over, and the writ holds
	expired
)

// An ending is what becomes of a stone when its lease expires.
type ending uint8

const (
	stay ending = iota
	hide
	vanish
)

func (e ending) String() string {
	if e > vanish {
		return fmt.Sprint(uint8(e))
	}
	return [...]string{"none", "hide", "delete"}[e]
}

// A clone of a stone has no plot, since its claim would shut out the winner of the original.
//
//uokit:saved raffle.stone v1 worldloaded=reserve
type stone struct {
	world.ItemPart
	plotMap          string        `save:"noclone,allow=mayRemap,changed=remap,tooltip,access=gm/seer"`
	plotFrom, plotTo uo.Point      `save:"noclone,allow=mayMove,changed=move,tooltip,access=gm/seer"` // both are in the plot
	price            int64         `save:"allow=mayCost,tooltip,access=gm/seer"`
	length           time.Duration `save:"allow=mayLast,access=gm/seer"`
	onExpiry         ending        `save:"allow=mayEnd,access=gm/seer"`

	state   phase                   `save:"noclone,tooltip"`
	ends    time.Time               `save:"noclone,tooltip"` // the sale, or the lease
	next    world.WallTimer         `save:"noclone,fire=advance"`
	tickets []ticket                `save:"noclone"`
	winner  world.Ref[world.Mobile] `save:"noclone,tooltip"`
	writ    world.Ref[world.Item]   `save:"noclone"`

	region *world.Region `save:"-"` // while the plot is reserved
}

// The plot cannot change under those who have paid for it.
func (s *stone) committed() bool                             { return s.state == active || s.state == leased }
func (s *stone) mayRemap(name string) (string, bool)         { return name, !s.committed() }
func (s *stone) mayMove(p uo.Point) (uo.Point, bool)         { return p, !s.committed() }
func (*stone) mayCost(gold int64) (int64, bool)              { return gold, fairPrice(gold) }
func (*stone) mayLast(d time.Duration) (time.Duration, bool) { return d, fairLength(d) }
func (*stone) mayEnd(e ending) (ending, bool)                { return e, e <= vanish }
func (s *stone) remap(_, _ string)                           { s.reserve() }
func (s *stone) move(_, _ uo.Point)                          { s.reserve() }

func (s *stone) shared() *state {
	st, _ := world.Service[*state](s.World())
	return st
}

func (s *stone) terms() Terms {
	t := Terms{Map: s.World().Map(s.plotMap), Price: s.price, Length: s.length}
	if s.plotMap == "" {
		t.Map = s.Item().Map()
	}
	if s.plotFrom != (uo.Point{}) && s.plotTo != (uo.Point{}) || s.committed() { // else a corner is not set yet
		t.Plot = image.Rect(s.plotFrom.X, s.plotFrom.Y, s.plotTo.X, s.plotTo.Y)
		t.Plot.Max = t.Plot.Max.Add(image.Pt(1, 1))
	}
	return t
}

func (s *stone) adopt(t Terms) {
	s.setPlotMap(t.Map.String())
	s.setPlotFrom(uo.Point{X: t.Plot.Min.X, Y: t.Plot.Min.Y})
	s.setPlotTo(uo.Point{X: t.Plot.Max.X - 1, Y: t.Plot.Max.Y - 1})
	s.setPrice(t.Price)
	s.setLength(t.Length)
}

// cancel ends whatever was under way.
func (s *stone) cancel() {
	s.stopNext()
	s.setState(inactive)
	s.refreshWrit()
	s.setWrit(nil)
	s.setWinner(nil)
	s.clearTickets()
	s.reserve()
}

func (s *stone) activate() {
	s.Item().SetHidden(false)
	s.setState(active)
	s.setEnds(s.World().WallTime().Add(s.length))
	s.startNext(s.ends)
	s.reserve()
}

// advance runs at the draw, and then whenever the writ has a day less left.
func (s *stone) advance() {
	s.setEnds(s.end())
	s.stopNext()
	if s.state == active {
		s.draw()
	}
	s.refreshWrit()
	if days := s.daysLeft(); days > 0 {
		s.startNext(s.ends.Add(-time.Duration(days-1) * day))
		return
	}
	s.setState(expired)
	s.reserve()
	switch s.onExpiry {
	case hide:
		s.Item().SetHidden(true)
	case vanish:
		s.Item().Delete()
	}
}

// end returns when the sale or the lease ends, also if the clock was wrong when it began.
func (s *stone) end() time.Time { return s.ends.Add(s.next.Drift()) }

func (s *stone) daysLeft() int { return int((s.end().Sub(s.World().WallTime()) + day - 1) / day) }

func (s *stone) draw() {
	s.setState(leased)
	s.setEnds(s.World().WallTime().Add(s.shared().Lease))
	var entrants []*world.Mobile
	for _, t := range s.tickets {
		if m := t.holder.Get(); m != nil {
			entrants = append(entrants, m)
		}
	}
	if len(entrants) == 0 {
		return
	}
	winner := random.One(s.World(), entrants)
	s.setWinner(winner)
	if err := s.issueWrit(winner); err != nil {
		s.World().Logger().Error("the winner of a raffle got no writ", "winner", winner, "error", err)
	}
}

func (s *stone) OnDeleted(*world.Deleted) {
	s.release()
	s.refreshWrit()
}

func (s *stone) OnTooltip(t *world.Tooltip) {
	switch winner := s.winner.Get(); {
	case s.state == inactive:
		t.Text("Closed")
	case s.state == active:
		t.Text("Plot: " + s.describePlot())
		t.Text("Ticket: " + money.Format(s.price) + " gold")
		t.Text("Draw: " + date(s.end()))
	case winner != nil:
		t.Text("Won by " + winner.Name())
	default:
		t.Text("The raffle is over")
	}
}

func date(t time.Time) string { return t.UTC().Format("2 Jan 2006 15:04 UTC") }
