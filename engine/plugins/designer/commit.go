package designer

import (
	"fmt"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

// A bill is what a commit costs.
type bill struct {
	pieces int64 // is invested in the house, or below zero comes out of what has been
	fee    int64
}

// bill never refunds more than has been paid, whatever the price was then and whoever built for free.
func (s *session) bill() bill {
	if s.Mobile().Access() >= world.AccessGameMaster {
		return bill{}
	}
	st, p := stateOf(s.World()), s.plot()
	more := st.priced(p.drafted()) - st.priced(p.built())
	return bill{max(more*st.PiecePrice, -houses.Invested(p.Item())), st.Fee}
}

// priced counts the pieces that cost gold. As the client shows it, a tile of the ground floor only replaces the dirt.
func (s stock) priced(pieces []tile) (n int64) {
	for _, t := range pieces {
		if t.Z != groundFloor || s.classes[t.Graphic] != floor {
			n++
		}
	}
	return n
}

func (b bill) total() int64 { return b.pieces + b.fee }

func (s *session) askToCommit() error {
	const warning = "Everyone is put outside, and the house gets new keys. Whatever is then in a wall or has no floor is moved to the " +
		"ground floor, and such an add-on becomes a deed."
	m, p, b := s.Mobile(), s.plot(), s.bill()
	price := "It costs " + money.Format(b.total())
	if b.total() < 0 {
		price = "You get back " + money.Format(-b.total())
	}
	text := fmt.Sprintf("The design has %d pieces, and the house has %d now. %s gold, and you have %s. %s",
		len(p.drafted()), len(p.built()), price, money.Format(money.FundsOf(m).Total()), warning)
	draft := p.draft
	g := gump.Confirm("Commit the design", text, func(yes bool) {
		if yes {
			act.Do(m, p.designing(m), s.commit)
		}
	})
	m.Client().ShowGump(g, world.Tie{While: func() bool { return p.session == s && p.draft == draft && s.bill() == b }})
	return nil
}

func (s *session) commit() error {
	m, p, b := s.Mobile(), s.plot(), s.bill()
	var err error
	if b.total() > 0 {
		err = money.Pay(m, b.total())
	} else if b.total() < 0 {
		err = money.Deposit(m, -b.total())
	}
	if err != nil {
		return err
	}
	houses.SetInvested(p.Item(), houses.Invested(p.Item())+b.pieces)
	pieces := p.drafted()
	s.leave()
	if err := p.erect(pieces); err != nil {
		return err
	}
	m.Tell("The design is committed.")
	return nil
}
