// Package auction is an auction house, which keeps what is on sale in the vault. To play it, list
// auction.Plugin() in a shard's main. Players then type [offer PRICE, and [auction.
package auction

import (
	"cmp"
	"slices"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

//go:generate go tool github.com/uokit/uokit/gen

// A lot is on an item for as long as that is on sale. The bidder has paid the price already.
//
//uokit:saved auction.lot v1
type lot struct {
	world.ItemPart
	seller, bidder world.Ref[world.Mobile]
	price          int64
	hammer         world.Timer `save:"fire=settle"`
}

const mostLots = 500

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: "auction", Needs: []string{money.Name}, Parts: savedParts(), Configure: func(s *engine.Setup) error {
		engine.HandleCommand(s, engine.Command{Name: "offer", InGame: true, Help: "Puts an item up for auction, for a day."}, offer)
		engine.HandleCommand(s, engine.Command{Name: "auction", InGame: true, Help: "Shows what is on sale."}, browse)
		return nil
	}}
}

func lots(w *world.World) []*world.Item {
	return slices.DeleteFunc(w.Vault(), func(it *world.Item) bool { return world.PartOf[*lot](it) == nil })
}

func offer(c *engine.Call, args *struct{ Price int64 }) error {
	by, price := c.By, args.Price
	act.Aim(by, act.Action{Name: "auction.offer", Packed: true, Alters: true}, world.Aim{Prompt: "What will you sell?"}, func(t world.Target) error {
		if t.Item() == nil || price < 1 || price > money.MaxCheck || len(lots(by.World())) >= mostLots {
			return world.Denied("That cannot be put up for auction.")
		}
		l := &lot{seller: world.RefTo(by), price: price}
		l.startHammer(24 * time.Hour)
		if err := world.Attach(t.Item(), l); err != nil {
			return err
		}
		return t.Item().MoveTo(world.InVault(by.World()))
	})
	return nil
}

func browse(c *engine.Call, _ *engine.NoArgs) error {
	by := c.By
	by.Client().ShowGump(gump.List[*world.Item]{Title: "Auction", Items: lots(c.World), PerPage: 6, Row: func(_ int, it *world.Item) gump.Widget {
		l := world.PartOf[*lot](it)
		if l == nil { // it was sold before the page was turned
			return gump.Label("sold")
		}
		price := l.nextBid()
		return gump.Row(gump.ItemWithTooltip(it.Graphic(), it.Hue(), it.Serial()), gump.Label(it.Name()),
			gump.Button("Bid "+money.Format(price), func(*gump.Reply) {
				act.Do(by, act.Action{Name: "auction.bid"}, func() error { return l.bid(it, by, price) })
			}))
	}}.Gump())
	return nil
}

func (l *lot) nextBid() int64 {
	if l.bidder.ID() == 0 {
		return l.price
	}
	return l.price + l.price/10 + 1
}

func (l *lot) bid(it *world.Item, by *world.Mobile, price int64) error {
	if world.PartOf[*lot](it) != l || price != l.nextBid() || price > money.MaxCheck {
		return world.Denied("You are too late.")
	}
	if err := money.Pay(by, price); err != nil {
		return err
	}
	pay(l.bidder.Get(), l.price, "You have been outbid, and your gold is back in your bank box.")
	l.setBidder(by)
	l.setPrice(price)
	return nil
}

// settle works also while both are logged out, and their bank boxes are full.
func (l *lot) settle() {
	it, to := l.Item(), cmp.Or(l.bidder.Get(), l.seller.Get())
	if l.bidder.Get() != nil {
		pay(l.seller.Get(), l.price, "Your lot is sold, and the gold is in your bank box.")
	}
	world.Detach(l)
	if to == nil {
		it.Delete()
	} else if it.MoveTo(bank(to)) == nil {
		to.Notify("An item from the auction is in your bank box.")
	}
}

func bank(m *world.Mobile) world.Place { return world.Inside(m.Bank()).Overfill() }

// pay passes over a character that has been deleted.
func pay(to *world.Mobile, gold int64, news string) {
	if to == nil {
		return
	}
	if _, err := money.NewCheck(to.World(), gold, bank(to)); err == nil {
		to.Notify(news)
	}
}
