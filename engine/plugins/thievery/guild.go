package thievery

import (
	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/money"
	"github.com/uokit/uokit/engine/plugins/murders"
	"github.com/uokit/uokit/engine/plugins/skills"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/uo"
)

const (
	guildmasterKind = "townsfolk.thief_guildmaster"
	disguiseKitKind = "tool.disguise_kit"
	earshot         = 4  // of a guildmaster, in tiles
	journeyman      = 60 // the points of Stealing that it takes to join
)

// The numbers of the client's phrases.
const (
	sayJoin     uo.Keyword = 0x0004
	sayResign   uo.Keyword = 0x0005
	sayDisguise uo.Keyword = 0x001F
)

//uokit:saved thievery.member v1
type member struct{ world.MobilePart }

// InGuild reports whether a mobile belongs to the thieves' guild.
func InGuild(m *world.Mobile) bool { return world.PartOf[*member](m) != nil }

// SetInGuild makes a mobile a member of the thieves' guild at no cost, or ends that. It fails as [world.Attach] does.
func SetInGuild(m *world.Mobile, in bool) (err error) {
	if in {
		_, err = world.EnsurePart[*member](m)
	} else if p := world.PartOf[*member](m); p != nil {
		world.Detach(p)
	}
	return err
}

func hasMurdered(m *world.Mobile) bool { return murders.Of(m).Long > 0 }

// inGoodStanding checks that a mobile is a member, and is not suspended.
func inGoodStanding(m *world.Mobile) error {
	switch {
	case !InGuild(m):
		return world.Denied(`That takes a member of the thieves' guild. Say "join" to its guildmaster.`)
	case hasMurdered(m):
		return world.Denied("You are suspended from the thieves' guild for murder.")
	}
	return nil
}

// An audience is one player's business with a guildmaster.
type audience struct{ by, master *world.Mobile }

func isGuildmaster(m *world.Mobile) bool { return m != nil && m.Is(guildmasterKind) }

func (st *state) hear(e *world.Heard) {
	master, _ := e.Listener.(*world.Mobile)
	if !isGuildmaster(master) || e.By.Client() == nil || !e.Nearest(earshot, isGuildmaster) {
		return
	}
	switch a := (audience{e.By, master}); {
	case e.Means(sayJoin, "join"):
		a.offer("join the thieves' guild", st.GuildFee, a.mayJoin, a.join)
	case e.Means(sayResign, "resign"):
		a.offer("leave the thieves' guild", 0, a.mayResign, a.resign)
	case e.Means(sayDisguise, "disguise"):
		a.offer("buy a disguise kit", money.PriceOf(master.World().ItemKind(disguiseKitKind)), a.mayBuyKit, a.buyKit)
	}
}

// offer asks whether the player will do something, and then takes its price.
func (a audience) offer(what string, price int64, check, deliver func() error) {
	deal := act.Action{Name: "thievery.guild", Target: a.master, Range: earshot, Check: check}
	if !act.Allow(a.by, deal) {
		return
	}
	if price > 0 {
		what += " for " + money.Format(price) + " gold"
	}
	a.by.Client().ShowGump(gump.Confirm("Thieves' guild", "Will you "+what+"?", func(yes bool) {
		if !yes {
			return
		}
		act.Do(a.by, deal, func() error {
			if price > 0 && money.Pay(a.by, price) != nil {
				return world.Denied("You cannot afford that.")
			}
			return deliver()
		})
	}))
}

func (a audience) mayJoin() error {
	switch {
	case InGuild(a.by):
		return world.Denied("You are a member of the guild already.")
	case hasMurdered(a.by):
		return world.Denied("This guild is for cunning thieves, not oafish cutthroats.")
	case skills.Base(a.by, uo.Stealing) < 10*journeyman:
		return world.Denied("You must be at least a journeyman pickpocket to join this elite organization.")
	}
	return nil
}

func (a audience) join() error {
	a.by.TellFrom(a.master, "Welcome to the guild! Stay to the shadows, friend.")
	return SetInGuild(a.by, true)
}

func (a audience) mayResign() error {
	if !InGuild(a.by) {
		return world.Denied("You do not belong to the guild.")
	}
	return nil
}

func (a audience) resign() error {
	a.by.TellFrom(a.master, "I accept thy resignation.")
	return SetInGuild(a.by, false)
}

func (a audience) mayBuyKit() error {
	if err := inGoodStanding(a.by); err != nil {
		return err
	}
	return goods.CanGive(a.by, goods.Lot{Kind: disguiseKitKind, Amount: 1})
}

func (a audience) buyKit() error {
	a.by.TellFrom(a.master, "You did not get this from me.")
	_, err := goods.Give(a.by, disguiseKitKind, 1)
	return err
}
