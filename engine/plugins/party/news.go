package party

import (
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func say(c *world.Client, said *packet.PartySay) {
	by := c.Mobile()
	p, e := partyOf(by), world.Chat{Group: world.PartyChat, Text: said.Text}
	if said.Private {
		e.To = by.World().Mobile(said.To)
	}
	switch {
	case p == nil:
		by.Tell("You are not in a party.")
	case said.Private && partyOf(e.To) != p:
		by.Tell("That one is not in your party.")
	default:
		text, err := by.Chat(e)
		line := &packet.PartyMessage{Private: said.Private, From: by.Serial(), Text: text}
		switch {
		case err != nil:
			by.Explain(err)
		case e.To != nil:
			e.To.Client().Send(line)
		default:
			p.send(line)
		}
	}
}

// showVitals tells the members of each other's mana and stamina, in percent. All see hit points anyway.
func (p *party) showVitals() {
	for _, m := range p.members {
		var now [2]int
		own := world.EnsureMemo[member](m)
		for i, v := range [...]uo.Vital{uo.Mana, uo.Stamina} {
			now[i] = 100 * m.Vital(v) / m.MaxVital(v)
			if own.told && now[i] == own.vitals[i] {
				continue
			}
			for _, other := range p.members {
				if other != m {
					other.Client().Send(&packet.VitalUpdate{Vital: v, Serial: m.Serial(), Max: 100, Current: now[i]})
				}
			}
		}
		own.vitals, own.told = now, true
	}
}

func locate(c *world.Client, _ *packet.PartyPositionsRequest) {
	p := partyOf(c.Mobile())
	if p == nil {
		return
	}
	var list packet.PartyPositions
	for _, m := range p.members {
		if m != c.Mobile() && !m.Hidden() {
			list.Members = append(list.Members, packet.Position{Serial: m.Serial(), X: m.Position().X, Y: m.Position().Y, Map: int(m.Map().Spec().Facet)})
		}
	}
	c.Send(&list)
}
