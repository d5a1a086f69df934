package raffle

import (
	"fmt"
	"net/netip"
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

type ticket struct {
	holder world.Ref[world.Mobile]
	from   netip.Addr
	bought time.Time
}

func network(a netip.Addr) netip.Prefix {
	bits := 64
	if a.Is4() {
		bits = 24
	}
	p, _ := a.Prefix(bits) // which fit the address
	return p
}

func addressOf(m *world.Mobile) netip.Addr { return m.Client().Addr().Addr().Unmap() }

// objection says why a player cannot buy a ticket now, or nothing. The tickets of
// deleted characters cannot win, and so count for no limit.
func (s *stone) objection(m *world.Mobile) string {
	if s.state != active {
		return "This stone sells no tickets now."
	}
	neighbours := 0
	for _, t := range s.tickets {
		switch holder := t.holder.Get(); {
		case holder == nil:
		case holder.Account() == m.Account():
			return "You have already entered this raffle."
		case network(t.from) == network(addressOf(m)):
			neighbours++
		}
	}
	if most := s.shared().TicketsByAddress; most > 0 && neighbours >= most {
		return "Too many tickets have been bought from your address."
	}
	return ""
}

func (s *stone) OnUse(e *world.Use) {
	m, terms, ends := e.By, s.terms(), s.ends
	enter := act.Action{Name: "raffle.enter", With: s.Item()}
	if m.Client() == nil || !act.Allow(m, enter) {
		return
	}
	if why := s.objection(m); why != "" {
		e.Deny(why)
		return
	}
	offer := fmt.Sprintf("The prize is the right to build on a plot of %s. The draw is on %s.\nA ticket costs %s gold, which is not refunded. Do you want one?",
		s.describePlot(), date(s.end()), money.Format(s.price))
	m.Client().ShowGump(gump.Confirm("House raffle", offer, func(yes bool) {
		if yes {
			act.Do(m, enter, func() error { m.Tell(s.sell(m)); return nil })
		}
	}), world.Tie{To: s.Item(), While: func() bool { return s.terms() == terms && s.ends.Equal(ends) }})
}

// sell returns what to tell the buyer.
func (s *stone) sell(m *world.Mobile) string {
	if why := s.objection(m); why != "" {
		return why
	}
	if money.Pay(m, s.price) != nil {
		return "You cannot afford the " + money.Format(s.price) + " gold."
	}
	s.addToTickets(ticket{holder: world.RefTo(m), from: addressOf(m), bought: s.World().WallTime()})
	return "You have entered the raffle."
}
