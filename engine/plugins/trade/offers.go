package trade

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

const platinum = 1_000_000_000

func funds(box *world.Item, gold int64) packet.TradeFunds {
	return packet.TradeFunds{Box: box.Serial(), Gold: uint32(gold % platinum), Platinum: uint32(min(gold/platinum, math.MaxUint32))}
}

// changed clears both acceptances if a container is, or is in, the box of a trade.
func changed(container *world.Item) {
	if container == nil {
		return
	}
	if s := sideOf(container.Carrier()); s != nil && (container == s.box || container.Within(s.box)) {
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

func offerGold(c *world.Client, p *packet.TradeOfferGold) {
	s, gold := find(c, p.Box), int64(p.Platinum)*platinum+int64(p.Gold)
	if s == nil || gold == s.gold {
		return
	}
	s.gold = gold
	s.reconsider()
	s.other.player.Client().Send(&packet.TradePartnerGold{TradeFunds: funds(s.other.box, gold)})
	if c := s.other.player.Client(); c != nil && c.Version() < uo.SinceTradeGold {
		s.notice.Stop()
		s.notice = world.After(s.box, typingTime, s.announce)
	}
}

// typingTime is how long an offer of gold must stand before it is announced, as a client sends one for each keystroke.
const typingTime = time.Second

// announce tells an offer of gold to a partner whose client has no place for it in the window.
func (s *side) announce() {
	s.notice.Stop()
	s.other.player.Tell(fmt.Sprintf("%s offers %s gold.", s.player.ShownName(), money.Format(s.gold)))
}

// terms count the changes to a player's own offer and to the other's. A wand can
// lose a charge or a pile shrink where it lies, and no event tells of that.
type terms struct{ own, other uint32 }

func (s *side) present() terms { return terms{s.box.Changes(), s.other.box.Changes()} }

func accept(c *world.Client, p *packet.TradeAccept) {
	s := find(c, p.Box)
	switch {
	case s == nil:
		return
	case !s.together():
		end(s)
		return
	}
	untold := s.other.notice.Running() // no one accepts an offer that they have not seen
	if untold {
		s.other.announce()
	}
	if !p.Accepted || untold {
		s.accepted = false
		s.showTicks()
		return
	}
	act.Do(s.player, trading(s.other.player), func() error {
		s.accepted, s.terms = true, s.present()
		switch {
		case !s.other.accepted:
			s.showTicks()
		case s.other.terms != s.other.present():
			s.refuse("The offers have changed.")
		default:
			complete(s)
		}
		return nil
	})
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

func complete(s *side) {
	for _, one := range s.both() {
		switch {
		case one.gold > money.FundsOf(one.player).Total():
			s.refuse(one.player.ShownName() + " does not have that much gold.")
			return
		case !one.hasRoom():
			s.refuse(one.player.ShownName() + " cannot carry that much.")
			return
		}
	}
	if s.gold < s.other.gold {
		s = s.other
	}
	// The deposit comes first, as it is what can fail.
	if net := s.gold - s.other.gold; net > 0 {
		if money.Deposit(s.other.player, net) != nil {
			s.refuse(s.other.player.ShownName() + " has no room for that much gold.")
			return
		}
		_ = money.Pay(s.player, net) // the funds have just been counted
		s.other.player.Tell(fmt.Sprintf("You receive %s gold.", money.Format(net)))
	}
	var done Traded
	for i, one := range s.both() {
		done.Offers[i] = Offer{By: one.player, Items: slices.Collect(one.box.Contents()), Gold: one.gold}
	}
	shut(s)
	empty(s.box, s.other.player)
	empty(s.other.box, s.player)
	world.Emit(s.player.World(), done)
}
