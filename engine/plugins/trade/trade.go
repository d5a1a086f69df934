// Package trade lets two players swap items and gold safely. Dropping an item on
// another player opens the window, and nothing changes hands until both have
// accepted the very same offers.
package trade

import (
	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/classic"
	"github.com/uokit/uokit/engine/plugins/internal/stock"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "trade"

const (
	boxKind    = "trade.box"
	boxGraphic = 0x1E5E
	boxLayer   = uo.LayerVendorSell // which no player has a use for
)

// A trader is the memo of a player who is trading.
type trader struct{ side *side }

// sideOf returns nil for a mobile that is not trading, or is nil.
func sideOf(m *world.Mobile) *side {
	if m == nil {
		return nil
	}
	if t := world.MemoOf[trader](m); t != nil {
		return t.side
	}
	return nil
}

// A side is one player's half of a trade.
type side struct {
	player   *world.Mobile
	other    *side
	box      *world.Item
	gold     int64
	notice   timer.Handle // until the gold is announced
	accepted bool
	terms    terms // as they were when the player accepted
}

// OpenTrade comes before a trade begins. It goes to the player who is asked.
type OpenTrade struct {
	world.Veto
	By, With *world.Mobile
}

// OpenTradeHook is a part that answers [OpenTrade].
type OpenTradeHook interface{ OnOpenTrade(*OpenTrade) }

// Traded follows a finished trade. It goes to the functions given to [world.On].
type Traded struct{ Offers [2]Offer }

// An Offer is what one player has given the other.
type Offer struct {
	By    *world.Mobile
	Items []*world.Item // without what is inside them
	Gold  int64
}

// Plugin returns the plugin. It needs [money.Plugin].
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{money.Name}, Parts: savedParts(), Configure: func(s *engine.Setup) error {
		w := s.World()
		classic.Ship(s, Name)
		stock.Part[*escrow](s, boxKind)
		stock.Hooks(s, boxKind, world.Handle(rummage), world.Handle(func(e *world.Use) { e.Deny("") }))
		const last = 100
		world.OnPriority(w, last, receive)
		world.On(w, func(e *world.Placed) {
			changed(e.From.Container())
			changed(e.Item.Place().Container())
		})
		world.On(w, deleted)
		world.On(w, func(e *world.Moved) {
			if s := sideOf(e.Mobile); s != nil && (e.Teleported || !s.together()) {
				end(s)
			}
		})
		world.On(w, func(e *world.Carried) {
			if s := sideOf(e.Mobile); s != nil && !s.together() {
				end(s)
			}
		})
		world.On(w, func(e *world.Disconnected) { end(sideOf(e.Mobile)) })
		world.On(w, func(e *world.Death) { end(sideOf(e.Mobile)) })
		engine.HandlePacket(s, packet.ID{Code: 0x6F, Sub: 1}, func(c *world.Client, p *packet.TradeCancel) { end(find(c, p.Box)) })
		engine.HandlePacket(s, packet.ID{Code: 0x6F, Sub: 2}, accept)
		engine.HandlePacket(s, packet.ID{Code: 0x6F, Sub: 3}, offerGold)
		return nil
	}}
}

// escrow is on a box, which its player wears. So a save always has the offered
// items with their owner, who gets them back at the load.
//
//uokit:saved trade.escrow v1 worldloaded=refund
type escrow struct{ world.ItemPart }

func (e *escrow) refund() {
	if owner := e.Item().Carrier(); owner != nil {
		empty(e.Item(), owner)
	}
}

func empty(box *world.Item, to *world.Mobile) {
	for it := range box.Contents() {
		_ = it.MoveTo(world.CarriedBy(to).Overfill()) // fails only for what is being deleted
	}
	box.Delete()
}

func find(c *world.Client, box uo.Serial) *side {
	if s := sideOf(c.Mobile()); s != nil && s.box.Serial() == box {
		return s
	}
	return nil
}

func (s *side) both() [2]*side { return [2]*side{s, s.other} }

// together reports whether both players are still shown both boxes, which takes nearness and sight.
func (s *side) together() bool {
	for _, one := range s.both() {
		if c := one.player.Client(); !c.Watches(one.box) || !c.Watches(one.other.box) || !one.player.CanSee(one.other.box) {
			return false
		}
	}
	return true
}

func rummage(e *world.Rummage) {
	if s := sideOf(e.By); s != nil && (s.box == e.Container || s.other.box == e.Container) {
		e.Allowed, e.LookOnly = true, s.box != e.Container
	}
}

func receive(e *world.Receive) {
	with, _ := e.Target.(*world.Mobile)
	if with == nil || with == e.By || e.Into != nil || with.Client() == nil || e.By.Client() == nil || e.By.Held() != e.Item {
		return
	}
	switch s := sideOf(e.By); {
	case s != nil && s.other.player == with:
	case s != nil || sideOf(with) != nil:
		e.Deny("One of you is trading already.")
		return
	case with.Dead():
		e.Deny("The dead cannot trade.")
		return
	default:
		by, open := e.By, trading(with)
		open.Check = func() error {
			return world.EmitTo(with, OpenTrade{By: by, With: with}, OpenTradeHook.OnOpenTrade).Err()
		}
		open.Then = func() error { return begin(by, with) }
		if err := act.Begin(e.By, open); err != nil {
			e.By.Explain(err)
			e.Deny("")
			return
		}
	}
	e.Into = sideOf(e.By).box
}

// trading is asked of the one who opens a trade, and of each who accepts it.
func trading(with *world.Mobile) act.Action {
	return act.Action{Name: "trade.trade", Target: with, Range: world.AnyRange, WhileFrozen: true}
}

func begin(by, with *world.Mobile) (err error) {
	s := &side{player: by}
	s.other = &side{player: with, other: s}
	s.box, err = by.World().NewItem(boxKind, 1, world.WornBy(by))
	if err != nil {
		return err
	}
	s.other.box, err = by.World().NewItem(boxKind, 1, world.WornBy(with))
	if err != nil {
		s.box.Delete()
		return err
	}
	world.EnsureMemo[trader](by).side, world.EnsureMemo[trader](with).side = s, s.other
	for _, one := range s.both() {
		c := one.player.Client()
		for _, shown := range one.both() {
			c.Send(&packet.ContainerItem{Serial: shown.box.Serial(), Graphic: boxGraphic, Amount: 1, Container: shown.player.Serial()})
			if err := c.Watch(shown.box); err != nil {
				end(s)
				return world.Denied("You must be able to see and reach each other to trade.")
			}
		}
		c.Send(&packet.TradeOpen{Partner: one.other.player.Serial(), Box: one.box.Serial(), PartnerBox: one.other.box.Serial(), Name: one.other.player.ShownName()})
		c.Send(&packet.TradeBalance{TradeFunds: funds(one.box, money.FundsOf(one.player).Total())})
	}
	return nil
}

// end closes a trade, if there is one, and gives each player back their own.
func end(s *side) {
	if s == nil || sideOf(s.player) != s {
		return
	}
	shut(s)
	empty(s.box, s.player)
	empty(s.other.box, s.other.player)
}

func shut(s *side) {
	for _, one := range s.both() {
		world.DropMemo[trader](one.player)
		one.player.Client().Send(&packet.TradeClose{Box: one.box.Serial()})
	}
}

func deleted(e *world.Deleted) {
	switch gone := e.Entity.(type) {
	case *world.Mobile:
		end(sideOf(gone))
	case *world.Item:
		if s := sideOf(gone.Carrier()); s != nil && s.box == gone {
			end(s)
		}
		changed(gone.Place().Container())
	}
}
