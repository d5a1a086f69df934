package world

import (
	"slices"

	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// MaxGumps is how many gumps a player can have open. One more closes the oldest.
const MaxGumps = 64

type openGump struct {
	*gump.Gump
	serial uo.Serial
	kind   uint32 // its type on the wire, by which a client closes it
	ties   []Tie
	plugin pluginTag
	ended  func(*gump.Reply) // for a dialogue; is given nil if the player did not answer
}

// ShowGump shows the player a gump. Unless that allows Multiple, it replaces the
// open one of its name. Its callbacks get one reply at most, and only if that fits
// what was sent and the ties still hold; otherwise its OnClose is called.
//
// A gump that cannot be sent, such as an empty one, is logged and counted as a panic is.
func (c *Client) ShowGump(g *gump.Gump, ties ...Tie) { c.showGump(g, ties, nil) }

func (c *Client) showGump(g *gump.Gump, ties []Tie, ended func(*gump.Reply)) *openGump {
	o := &openGump{Gump: g, kind: gump.TypeOf(g.Name), ties: slices.Clone(ties), ended: ended}
	if !c.ready() {
		o.closed(gump.ByDisconnect)
		return o
	}
	w := c.home()
	o.serial, o.plugin = uo.Serial(c.nextQuestion()), w.guard.running
	var err error
	if w.feed.gump, err = w.gumps.Append(w.feed.gump[:0], g, o.serial, c.Version()); err != nil {
		w.report("gump "+g.Name, err)
		o.closed(gump.ByServer)
		return o
	}
	replaced := c.takeGumps(func(other *openGump) bool { return other.kind == o.kind && !g.Multiple })
	if len(c.gumps) >= MaxGumps {
		replaced = c.takeGumps(c.gumps[0].sameType)
	}
	c.gumps = append(c.gumps, o)
	c.outlet.Send(w.feed.gump)
	c.refreshTooltips(g)
	c.tellClosed(replaced) // last, since a hook may show yet another
	return o
}

// refreshTooltips sends those that a gump shows, since a client would go on with lines that it has from earlier.
func (c *Client) refreshTooltips(g *gump.Gump) {
	if w := c.home(); w.hasTooltips() {
		for serial := range g.Tooltips() {
			if o := w.Object(serial); o != nil && !c.outlet.Congested() {
				c.writeTooltip(o)
			}
		}
	}
}

// showsTooltipOf reports whether an open gump has the tooltip of an object, which may be nil.
func (c *Client) showsTooltipOf(o Object) bool {
	for i := 0; o != nil && i < len(c.gumps); i++ {
		for serial := range c.gumps[i].Tooltips() {
			if serial == o.Serial() {
				return true
			}
		}
	}
	return false
}

func (o *openGump) sameType(other *openGump) bool { return other.kind == o.kind }

func (o *openGump) closed(by gump.ClosedBy) {
	if o.ended != nil {
		defer o.ended(nil)
	}
	if o.OnClose != nil {
		o.OnClose(by)
	}
}

// FindGump returns the latest open gump of a name, or nil.
func (c *Client) FindGump(name string) *gump.Gump {
	if c.Connected() {
		for _, o := range slices.Backward(c.gumps) {
			if o.Name == name {
				return o.Gump
			}
		}
	}
	return nil
}

// CloseGump closes the open gumps of a name.
func (c *Client) CloseGump(name string) {
	if c.ready() {
		c.closeGumps(func(o *openGump) bool { return o.kind == gump.TypeOf(name) })
	}
}

func (c *Client) closeGumps(match func(*openGump) bool) { c.tellClosed(c.takeGumps(match)) }

// takeGumps closes gumps, and calls no hook. A client closes all of a type at once.
func (c *Client) takeGumps(match func(*openGump) bool) (taken []*openGump) {
	c.gumps = slices.DeleteFunc(c.gumps, func(o *openGump) bool {
		if !match(o) {
			return false
		}
		if !slices.ContainsFunc(taken, o.sameType) {
			c.write(&packet.CloseGump{Type: o.kind})
		}
		taken = append(taken, o)
		return true
	})
	return taken
}

func (c *Client) tellClosed(gumps []*openGump) {
	by := gump.ByServer
	if !c.Connected() {
		by = gump.ByDisconnect
	}
	for _, o := range gumps {
		c.home().contain(o.plugin, "a gump's close", func() { o.closed(by) })
	}
}

func (c *Client) answerGump(p *packet.GumpReply) {
	i := slices.IndexFunc(c.gumps, func(o *openGump) bool { return o.serial == p.Serial && o.kind == p.Type })
	if i < 0 {
		return // it was closed while the reply was on its way
	}
	o := c.gumps[i]
	c.gumps = slices.Delete(c.gumps, i, i+1) // as the client has done
	reply, err := o.Read(p)
	if err != nil {
		c.mobile.Explain(ErrBadAnswer)
	} else if err = c.checkTies(o.ties, o.plugin); !reply.Closed() { // a close needs no excuse
		c.mobile.Explain(err)
	}
	if err != nil {
		c.tellClosed([]*openGump{o})
		return
	}
	if !c.home().contain(o.plugin, "a gump's reply", reply.Deliver) {
		reply = nil
	}
	if o.ended != nil {
		o.ended(reply)
	}
}
