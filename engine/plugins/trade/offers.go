package trade

import (
	"fmt"
	"math"

	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

const platinum = 1_000_000_000

func funds(box *world.Item, gold int64) packet.TradeFunds {
	return packet.TradeFunds{Box: box.Serial(), Gold: uint32(gold % platinum), Platinum: uint32(min(gold/platinum, math.MaxUint32))}
}

// changed clears both acceptances if a container is, or is in, the box of a trade.
func (f *floor) changed(container *world.Item) {
	if container == nil || len(f.sides) == 0 {
		return
	}
	if s := f.sides[container.Carrier()]; s != nil && (container == s.box || container.Within(s.box)) {
		s.reconsider()
	}
}

func (s *side) reconsider() {
	if s.accepted || s.other.accepted {
		s.accepted, s.other.accepted = false, false
		s.showTicks()
	}
}

func (s *side) showTicks() {
	for _, one := range s.both() {
		one.player.Client().Send(&packet.TradeTicks{Box: one.box.Serial(), Accepted: one.accepted, PartnerAccepted: one.other.accepted})
	}
}

func (f *floor) offerGold(c *world.Client, p *packet.TradeOfferGold) {
	s, gold := f.find(c, p.Box), int64(p.Platinum)*platinum+int64(p.Gold)
	if s == nil || gold == s.gold {
		return
	}
	s.gold = gold
	s.reconsider()
	s.other.player.Client().Send(&packet.TradePartnerGold{TradeFunds: funds(s.other.box, gold)})
	s.other.player.Tell(fmt.Sprintf("%s offers %s gold.", s.player.Name(), money.Format(gold))) // which an old client shows nowhere else
}

// terms count the changes to a player's own offer and to the other's. A wand can
// lose a charge or a pile shrink where it lies, and no event tells of that.
type terms struct{ own, other uint32 }

func (s *side) present() terms { return terms{s.box.Changes(), s.other.box.Changes()} }

func (f *floor) accept(c *world.Client, p *packet.TradeAccept) {
	s := f.find(c, p.Box)
	switch {
	case s == nil:
		return
	case !s.together():
		f.end(s)
		return
	}
	s.accepted, s.terms = p.Accepted, s.present()
	switch {
	case !s.accepted || !s.other.accepted:
		s.showTicks()
	case s.other.terms != s.other.present():
		s.refuse("The offers have changed.")
	default:
		f.complete(s)
	}
}

func (s *side) refuse(why string) {
	s.reconsider()
	s.player.Tell(why)
	s.other.player.Tell(why)
}

func (s *side) hasRoom() bool {
	pack, box := s.player.Backpack(), s.other.box
	if pack == nil || box.Count() == 0 {
		return box.Count() == 0
	}
	limits := pack.Kind().Container
	return pack.Count()+box.Count() <= limits.MaxItems && (limits.MaxWeight < 0 || pack.Weight()-pack.Kind().Weight+box.Weight() <= limits.MaxWeight)
}

func (f *floor) complete(s *side) {
	for _, one := range s.both() {
		switch {
		case one.gold > money.FundsOf(one.player).Total():
			s.refuse(one.player.Name() + " does not have that much gold.")
			return
		case !one.hasRoom():
			s.refuse(one.player.Name() + " cannot carry that much.")
			return
		}
	}
	if s.gold < s.other.gold {
		s = s.other
	}
	// The deposit comes first, as it is what can fail.
	if net := s.gold - s.other.gold; net > 0 {
		if money.Deposit(s.other.player, net) != nil {
			s.refuse(s.other.player.Name() + " has no room for that much gold.")
			return
		}
		_ = money.Pay(s.player, net) // the funds have just been counted
	}
	f.close(s)
	empty(s.box, s.other.player)
	empty(s.other.box, s.player)
}
