package playervendors

import (
	"fmt"
	"strings"

	"github.com/uokit/uokit/engine/plugins/act"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/gump"
)

// Gossip is what a barkeeper tells guests.
type Gossip struct {
	Rumours [3]Rumour
	Tip     string // for one who gives a tip
}

// A Rumour is told to a guest who says its keyword.
type Rumour struct{ Keyword, Text string }

const (
	longestKeyword, longestRumour = 30, 130

	gossipRange = 3
	largestTip  = 50
)

// A barkeeper is the part of a hireling that gossips. Its kind has the shop.
//
//uokit:saved playervendors.barkeeper v1
type barkeeper struct {
	world.MobilePart
	gossip Gossip
}

// HireBarkeeper is as [HireVendor], for a barkeeper.
func HireBarkeeper(owner *world.Mobile, at world.Place) (*world.Mobile, error) {
	return hire(owner, at, BarkeeperKind, new(barkeeper))
}

// SetGossip sets what a barkeeper tells. It leaves any other mobile alone.
func SetGossip(m *world.Mobile, g Gossip) {
	if b := world.PartOf[*barkeeper](m); b != nil {
		b.setGossip(g)
	}
}

// OnUse opens the owner's gump in place of the paperdoll.
func (b *barkeeper) OnUse(e *world.Use) {
	if h, by := hirelingOf(b.Mobile()), e.By; by == h.owner() {
		e.Deny("")
		h.manage(by, func() error { return b.showGossip(by) })
	}
}

func (b *barkeeper) showGossip(by *world.Mobile) error {
	h, g := hirelingOf(b.Mobile()), b.gossip
	var rows []gump.Widget
	var reads []func(*gump.Reply)
	field := func(label string, text *string, longest int) {
		entry := gump.Entry(*text, longest)
		const width, lineHeight, lineLength = 480, 22, 65 // a client wraps what is typed, and does not scroll it
		rows = append(rows, gump.Row(gump.Label(label), gump.Box(width, lineHeight*(1+(longest-1)/lineLength), entry)))
		reads = append(reads, func(r *gump.Reply) { *text = strings.TrimSpace(r.Text(entry)) })
	}
	for i := range g.Rumours {
		field(fmt.Sprint("Keyword ", i+1), &g.Rumours[i].Keyword, longestKeyword)
		field(fmt.Sprint("Rumour ", i+1), &g.Rumours[i].Text, longestRumour)
	}
	field("For a tip", &g.Tip, longestRumour)
	return h.show(by, "Your barkeeper", gump.Table(nil, rows...), h.button(by, "Learn these", func(r *gump.Reply) error {
		for _, read := range reads {
			read(r)
		}
		b.setGossip(g)
		by.TellFrom(b.Mobile(), "I will remember that.")
		return nil
	}))
}

func (b *barkeeper) OnHeard(e *world.Heard) {
	if e.By.Client() == nil || e.By.Dead() || e.By.Near(b.Mobile(), gossipRange) != nil {
		return
	}
	said := strings.ToLower(e.Text)
	for _, r := range b.gossip.Rumours {
		if r.Keyword != "" && r.Text != "" && strings.Contains(said, strings.ToLower(r.Keyword)) {
			b.Mobile().Say(r.Text)
			return
		}
	}
}

// OnReceive takes a tip, which the barkeeper keeps.
func (b *barkeeper) OnReceive(e *world.Receive) {
	by, it := e.By, e.Item
	switch {
	case !it.Is(goods.GoldKind):
		e.Deny("A barkeeper takes only tips.")
	case it.Amount() > largestTip:
		e.Deny("I cannot accept so large a tip!")
	case b.gossip.Tip == "":
		e.Deny("It would not be fair of me to take your money and not offer you information in return.")
	default:
		act.Do(by, act.Action{Name: "playervendors.tip", Target: b.Mobile()}, func() error {
			it.Delete()
			by.TellFrom(b.Mobile(), b.gossip.Tip)
			return nil
		})
	}
}
