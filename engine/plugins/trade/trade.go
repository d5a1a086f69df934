// Package trade lets two players swap items and gold safely. Dropping an item on
// another player opens the window, and nothing changes hands until both have
// accepted the very same offers.
package trade

import (
	"image"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

//go:generate go tool github.com/uokit/uokit/gen

// Name is the plugin's name, for another's Needs.
const Name = "trade"

const (
	boxKind    = "trade.box"
	boxGraphic = 0x1E5E
	boxLayer   = uo.LayerVendorSell // which no player has a use for
)

// A floor holds the trades of one world, by their players.
type floor struct{ sides map[*world.Mobile]*side }

// A side is one player's half of a trade.
type side struct {
	player   *world.Mobile
	other    *side
	box      *world.Item
	gold     int64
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

// Plugin returns the plugin. It needs [money.Plugin].
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Needs: []string{money.Name}, Parts: savedParts(), Configure: func(s *engine.Setup) error {
		w, f := s.World(), &floor{map[*world.Mobile]*side{}}
		s.Item(world.ItemKind{
			ID: boxKind, Name: "trade", Graphic: boxGraphic, Layer: boxLayer, Immovable: true,
			Container: &world.Container{Bounds: image.Rect(0, 0, 66, 26)},
			Parts:     func() []world.Part { return []world.Part{new(escrow)} },
			Hooks:     []world.Hook{world.Handle(f.rummage), world.Handle(func(e *world.Use) { e.Deny("") })},
		})
		world.OnPriority(w, 100, f.receive)
		world.On(w, func(e *world.Placed) {
			f.changed(e.From.Container())
			f.changed(e.Item.Place().Container())
		})
		world.On(w, f.deleted)
		world.On(w, func(e *world.Moved) {
			if s := f.sides[e.Mobile]; s != nil && (e.Teleported || !s.together()) {
				f.end(s)
			}
		})
		world.On(w, func(e *world.Disconnected) { f.end(f.sides[e.Mobile]) })
		world.On(w, func(e *combat.Dying) { f.end(f.sides[e.Mobile]) })
		engine.HandlePacket(s, packet.ID{Code: 0x6F, Sub: 1}, func(c *world.Client, p *packet.TradeCancel) { f.end(f.find(c, p.Box)) })
		engine.HandlePacket(s, packet.ID{Code: 0x6F, Sub: 2}, f.accept)
		engine.HandlePacket(s, packet.ID{Code: 0x6F, Sub: 3}, f.offerGold)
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

func (f *floor) find(c *world.Client, box uo.Serial) *side {
	if s := f.sides[c.Mobile()]; s != nil && s.box.Serial() == box {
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

func (f *floor) rummage(e *world.Rummage) {
	if s := f.sides[e.By]; s != nil && (s.box == e.Container || s.other.box == e.Container) {
		e.Allowed, e.LookOnly = true, s.box != e.Container
	}
}

func (f *floor) receive(e *world.Receive) {
	with, _ := e.Target.(*world.Mobile)
	if with == nil || with == e.By || e.Into != nil || with.Client() == nil || e.By.Client() == nil || e.By.Held() != e.Item {
		return
	}
	switch s := f.sides[e.By]; {
	case s != nil && s.other.player == with:
	case s != nil || f.sides[with] != nil:
		e.Deny("One of you is trading already.")
		return
	case with.Dead():
		e.Deny("The dead cannot trade.")
		return
	default:
		if err := f.begin(e.By, with); err != nil {
			e.By.Explain(err)
			e.Deny("")
			return
		}
	}
	e.Into = f.sides[e.By].box
}

func (f *floor) begin(by, with *world.Mobile) (err error) {
	if err := world.EmitTo(with, OpenTrade{By: by, With: with}, OpenTradeHook.OnOpenTrade).Err(); err != nil {
		return err
	}
	s := &side{player: by}
	s.other = &side{player: with, other: s}
	if s.box, err = by.World().NewItem(boxKind, 1, world.WornBy(by)); err != nil {
		return err
	}
	if s.other.box, err = by.World().NewItem(boxKind, 1, world.WornBy(with)); err != nil {
		s.box.Delete()
		return err
	}
	f.sides[by], f.sides[with] = s, s.other
	for _, one := range s.both() {
		c := one.player.Client()
		for _, shown := range one.both() {
			c.Send(&packet.ContainerItem{Serial: shown.box.Serial(), Graphic: boxGraphic, Amount: 1, Container: shown.player.Serial()})
			if err := c.Watch(shown.box); err != nil {
				f.end(s)
				return world.Denied("You must be able to see and reach each other to trade.")
			}
		}
		c.Send(&packet.TradeOpen{Partner: one.other.player.Serial(), Box: one.box.Serial(), PartnerBox: one.other.box.Serial(), Name: one.other.player.Name()})
		c.Send(&packet.TradeBalance{TradeFunds: funds(one.box, money.FundsOf(one.player).Total())})
	}
	return nil
}

// end closes a trade, if there is one, and gives each player back their own.
func (f *floor) end(s *side) {
	if s == nil || f.sides[s.player] != s {
		return
	}
	f.close(s)
	empty(s.box, s.player)
	empty(s.other.box, s.other.player)
}

func (f *floor) close(s *side) {
	for _, one := range s.both() {
		delete(f.sides, one.player)
		one.player.Client().Send(&packet.TradeClose{Box: one.box.Serial()})
	}
}

func (f *floor) deleted(e *world.Deleted) {
	switch gone := e.Entity.(type) {
	case *world.Mobile:
		f.end(f.sides[gone])
	case *world.Item:
		if s := f.sides[gone.Carrier()]; s != nil && s.box == gone {
			f.end(s)
		}
		f.changed(gone.Place().Container())
	}
}
