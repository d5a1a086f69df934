package packet

import "github.com/uokit/uokit/net/uo"

// TradeOpen opens a trade window. The client must know both boxes, each from a
// [ContainerItem] whose container is the box's owner.
//
// From the server: 0x6F/00.
type TradeOpen struct {
	Partner         uo.Serial
	Box, PartnerBox uo.Serial
	Name            string
}

func (p *TradeOpen) layout(c *Codec) {
	c.sub(0x6F, 0x00)
	Uint32(c, &p.Partner)
	Uint32(c, &p.Box)
	Uint32(c, &p.PartnerBox)
	c.Filler("\x01")
	c.name(&p.Name)
}

// TradeClose closes a trade window. In this and all later packets of a trade,
// Box is the player's own.
//
// From the server: 0x6F/01.
type TradeClose struct {
	Box uo.Serial
}

func (p *TradeClose) layout(c *Codec) {
	c.sub(0x6F, 0x01)
	Uint32(c, &p.Box)
	c.tail("\x00\x00\x00\x00\x00\x00\x00\x00\x00")
}

// TradeTicks shows who has accepted a trade.
//
// From the server: 0x6F/02.
type TradeTicks struct {
	Box                       uo.Serial
	Accepted, PartnerAccepted bool
}

func (p *TradeTicks) layout(c *Codec) {
	c.sub(0x6F, 0x02)
	Uint32(c, &p.Box)
	c.bool32(&p.Accepted)
	c.bool32(&p.PartnerAccepted)
	c.tail("\x00")
}

// TradeFunds are account gold in a trade.
type TradeFunds struct {
	Box            uo.Serial
	Gold, Platinum uint32
}

func (p *TradeFunds) layout(c *Codec) {
	Uint32(c, &p.Box)
	Uint32(c, &p.Gold)
	Uint32(c, &p.Platinum)
}

// TradePartnerGold shows a client from 7.0.45.65 what its partner offers.
//
// From the server: 0x6F/03.
type TradePartnerGold struct {
	TradeFunds
}

func (p *TradePartnerGold) layout(c *Codec) {
	c.sub(0x6F, 0x03)
	c.since(uo.SinceTradeGold)
	p.TradeFunds.layout(c)
	c.tail("\x00")
}

// TradeBalance shows a client from 7.0.45.65 how much it could offer.
//
// From the server: 0x6F/04.
type TradeBalance struct {
	TradeFunds
}

func (p *TradeBalance) layout(c *Codec) {
	c.sub(0x6F, 0x04)
	c.since(uo.SinceTradeGold)
	p.TradeFunds.layout(c)
	c.tail("\x00")
}

// TradeCancel ends a trade.
//
// From the client: 0x6F/01.
type TradeCancel struct {
	Box uo.Serial
}

func (p *TradeCancel) layout(c *Codec) {
	c.sub(0x6F, 0x01)
	Uint32(c, &p.Box)
}

// TradeAccept sets or clears the player's tick.
//
// From the client: 0x6F/02.
type TradeAccept struct {
	Box      uo.Serial
	Accepted bool
}

func (p *TradeAccept) layout(c *Codec) {
	c.sub(0x6F, 0x02)
	Uint32(c, &p.Box)
	c.bool32(&p.Accepted)
}

// TradeOfferGold sets the account gold that the player offers.
//
// From the client: 0x6F/03.
type TradeOfferGold struct {
	TradeFunds
}

func (p *TradeOfferGold) layout(c *Codec) {
	c.sub(0x6F, 0x03)
	p.TradeFunds.layout(c)
}
