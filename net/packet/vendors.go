package packet

import "github.com/uokit/uokit/net/uo"

// BuyList prices a vendor's stock. It goes between the [ContainerContents] of
// that stock, which must list the same items in reverse, and an [OpenContainer]
// with [ShopGump].
//
// From the server: 0x74.
type BuyList struct {
	Container uo.Serial
	Items     []BuyOffer
}

func (p *BuyList) layout(c *Codec) {
	c.Begin(0x74)
	Uint32(c, &p.Container)
	for i := range Count8(c, &p.Items, 5) {
		p.Items[i].layout(c)
	}
}

// A BuyOffer is an entry of [BuyList].
type BuyOffer struct {
	Price int
	Name  string // or the number of a cliloc, in digits
}

func (p *BuyOffer) layout(c *Codec) {
	Uint32(c, &p.Price)
	c.CountedText8(&p.Name, serverLatin1)
}

// Buy orders goods from a vendor. It has none if the player bought nothing.
//
// From the client: 0x3B.
type Buy struct {
	Vendor uo.Serial
	Items  []Purchase
}

func (p *Buy) layout(c *Codec) {
	c.Begin(0x3B)
	Uint32(c, &p.Vendor)
	const buying = 2
	action := bit(len(p.Items) > 0, buying)
	Uint8(c, &action)
	for i := 0; action == buying && more(c, &p.Items, i, 0); i++ {
		p.Items[i].layout(c)
	}
}

// A Purchase is an entry of [Buy].
type Purchase struct {
	Layer  uo.Layer
	Serial uo.Serial
	Amount int
}

func (p *Purchase) layout(c *Codec) {
	Uint8(c, &p.Layer)
	Uint32(c, &p.Serial)
	Uint16(c, &p.Amount)
}

// CloseShop closes a vendor's window.
//
// From the server: 0x3B.
type CloseShop struct {
	Vendor uo.Serial
}

func (p *CloseShop) layout(c *Codec) {
	c.Begin(0x3B)
	Uint32(c, &p.Vendor)
	c.Pad(1)
}

// SellList shows what a vendor would buy from the player.
//
// From the server: 0x9E.
type SellList struct {
	Vendor uo.Serial
	Items  []SellOffer
}

func (p *SellList) layout(c *Codec) {
	c.Begin(0x9E)
	Uint32(c, &p.Vendor)
	for i := range Count16(c, &p.Items, 14) {
		p.Items[i].layout(c)
	}
}

// A SellOffer is an entry of [SellList].
type SellOffer struct {
	Serial  uo.Serial
	Graphic uo.Graphic
	Hue     uo.Hue
	Amount  int
	Price   int
	Name    string
}

func (p *SellOffer) layout(c *Codec) {
	Uint32(c, &p.Serial)
	Uint16(c, &p.Graphic)
	Uint16(c, &p.Hue)
	Uint16(c, &p.Amount)
	Uint16(c, &p.Price)
	c.CountedText16(&p.Name, Latin1|Verbatim)
}

// Sell answers [SellList].
//
// From the client: 0x9F.
type Sell struct {
	Vendor uo.Serial
	Items  []Sale
}

func (p *Sell) layout(c *Codec) {
	c.Begin(0x9F)
	Uint32(c, &p.Vendor)
	for i := range Count16(c, &p.Items, 6) {
		p.Items[i].layout(c)
	}
}

// A Sale is an entry of [Sell].
type Sale struct {
	Serial uo.Serial
	Amount int
}

func (p *Sale) layout(c *Codec) {
	Uint32(c, &p.Serial)
	Uint16(c, &p.Amount)
}
