// Package party lets players band together: a private chat, each other's mana,
// stamina and places on the map, and a share in the rights to loot.
//
// A party lasts while its members are in the world, and is not saved. Its section of the settings is [party].
package party

import (
	"slices"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer"
)

// Name is the plugin's name, for another's Needs.
const Name = "party"

type settings struct {
	Size int `help:"The most members that a party has. A client shows ten." min:"2" max:"10"`
}

// A league holds the parties of one world.
type league struct {
	settings
	of      map[*world.Mobile]*party
	invited map[*world.Mobile]invitation
}

type party struct {
	members  []*world.Mobile // the leader first
	lootable map[*world.Mobile]bool
	vitals   map[*world.Mobile][2]int // as the others were last told
	watch    timer.Handle
}

type invitation struct {
	from   *world.Mobile
	expiry timer.Handle
}

const invitationTime = 30 * time.Second

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Configure: func(s *engine.Setup) error {
		w, l := s.World(), &league{settings{Size: 10}, map[*world.Mobile]*party{}, map[*world.Mobile]invitation{}}
		world.Provide(w, l)
		action := func(n uint8) packet.ID { return packet.ID{Code: 0xBF, Sub: 0x06, Action: n} }
		engine.HandlePacket(s, action(1), l.add)
		engine.HandlePacket(s, action(2), l.remove)
		engine.HandlePacket(s, action(3), l.say)
		engine.HandlePacket(s, action(4), l.say)
		engine.HandlePacket(s, action(6), l.allowLooting)
		engine.HandlePacket(s, action(8), func(c *world.Client, p *packet.PartyAccept) { l.answer(c.Mobile(), p.Leader, true) })
		engine.HandlePacket(s, action(9), func(c *world.Client, p *packet.PartyDecline) { l.answer(c.Mobile(), p.Leader, false) })
		engine.HandlePacket(s, packet.ID{Code: 0xF0}, l.locate)
		world.On(w, l.shareLoot)
		world.On(w, func(e *world.Connected) { l.of[e.Mobile].show() })
		world.On(w, func(e *world.LoggedOut) { l.leave(e.Mobile) })
		world.On(w, func(e *world.Deleted) {
			if m, ok := e.Entity.(*world.Mobile); ok {
				l.leave(m)
			}
		})
		return engine.LoadSettings(s, &l.settings)
	}}
}

// Members returns a new list of the party that a mobile is in, with the leader first, or nil.
func Members(m *world.Mobile) []*world.Mobile {
	if l, ok := world.Service[*league](m.World()); ok && l.of[m] != nil {
		return slices.Clone(l.of[m].members)
	}
	return nil
}

func (p *party) serials() (list []uo.Serial) {
	for _, m := range p.members {
		list = append(list, m.Serial())
	}
	return list
}

func (p *party) send(news packet.Packet) {
	for _, m := range p.members {
		m.Client().Send(news)
	}
}

func (p *party) tell(text string) {
	for _, m := range p.members {
		m.Tell(text)
	}
}

func (p *party) show() {
	if p != nil {
		clear(p.vitals)
		p.send(&packet.PartyMembers{Members: p.serials()})
		p.send(&packet.PositionsSupported{})
	}
}

// refusal says why a leader cannot have a mobile in their party, or nothing.
func (l *league) refusal(leader, m *world.Mobile) string {
	switch p := l.of[leader]; {
	case p != nil && p.members[0] != leader:
		return "Only the leader may add to a party."
	case p != nil && len(p.members) >= l.Size:
		return "The party is full."
	case m == nil || m == leader || m.Client() == nil:
		return "Only another player can join a party."
	case l.of[m] != nil:
		return "That one is in a party already."
	}
	return ""
}

func (l *league) add(c *world.Client, p *packet.PartyAdd) {
	leader := c.Mobile()
	if m := leader.World().Mobile(p.Serial); m != nil && leader.CanSee(m) {
		l.invite(leader, m)
		return
	}
	c.Target(world.Aim{Prompt: "Whom would you add to your party?"}, func(t world.Target, err error) {
		if err == nil {
			l.invite(leader, t.Mobile())
		}
	})
}

func (l *league) invite(leader, m *world.Mobile) {
	switch why := l.refusal(leader, m); {
	case why != "":
		leader.Tell(why)
	case l.invited[m].from != nil:
		leader.Tell("That one is considering an invitation already.")
	default:
		l.invited[m] = invitation{leader, world.After(m, invitationTime, func() { l.answer(m, leader.Serial(), false) })}
		m.Client().Send(&packet.PartyInvitation{Leader: leader.Serial()})
		m.Tell(leader.Name() + " invites you to a party. Type /accept or /decline.")
		leader.Tell("You have invited " + m.Name() + ".")
	}
}

func (l *league) answer(m *world.Mobile, to uo.Serial, yes bool) {
	leader := l.invited[m].from
	if leader == nil || leader.Serial() != to {
		return
	}
	l.invited[m].expiry.Stop()
	delete(l.invited, m)
	switch why := l.refusal(leader, m); {
	case !yes:
		leader.Tell(m.Name() + " will not join your party.")
	case why != "" || !leader.InWorld():
		m.Tell("You can no longer join that party.")
	default:
		p := l.of[leader]
		if p == nil {
			p = &party{members: []*world.Mobile{leader}, lootable: map[*world.Mobile]bool{}, vitals: map[*world.Mobile][2]int{}}
			p.watch, l.of[leader] = world.Every(m.World(), time.Second, p.showVitals), p
		}
		p.members, l.of[m] = append(p.members, m), p
		p.show()
		p.tell(m.Name() + " has joined the party.")
	}
}

func (l *league) remove(c *world.Client, p *packet.PartyRemove) {
	by := c.Mobile()
	expel := func(m *world.Mobile) {
		if own := l.of[by]; own != nil && l.of[m] == own && (m == by || own.members[0] == by) {
			l.leave(m)
		} else {
			by.Tell("You may remove only yourself from a party or, as its leader, a member.")
		}
	}
	if p.Serial != 0 {
		expel(by.World().Mobile(p.Serial))
		return
	}
	c.Target(world.Aim{Prompt: "Whom would you remove from your party?"}, func(t world.Target, err error) {
		if err == nil {
			expel(t.Mobile())
		}
	})
}

// leave takes a mobile out of its party. The next in line leads, and a party of one ends.
func (l *league) leave(m *world.Mobile) {
	l.invited[m].expiry.Stop()
	delete(l.invited, m)
	p := l.of[m]
	if p == nil {
		return
	}
	p.tell(m.Name() + " has left the party.")
	p.members = slices.DeleteFunc(p.members, func(other *world.Mobile) bool { return other == m })
	delete(l.of, m)
	delete(p.lootable, m)
	delete(p.vitals, m)
	m.Client().Send(&packet.PartyRemoved{Removed: m.Serial()})
	if p.send(&packet.PartyRemoved{Removed: m.Serial(), Members: p.serials()}); len(p.members) == 1 {
		delete(l.of, p.members[0])
		p.watch.Stop()
	}
}

func (l *league) allowLooting(c *world.Client, p *packet.PartyLoot) {
	if own := l.of[c.Mobile()]; own != nil {
		own.lootable[c.Mobile()] = p.Allowed
	}
}

func (l *league) shareLoot(e *combat.Looting) {
	p := l.of[e.By]
	if e.Private {
		e.Rightful = e.Rightful || p != nil && p.lootable[e.Owners[0]]
	} else {
		e.Rightful = e.Rightful || p != nil && slices.ContainsFunc(e.Owners, func(m *world.Mobile) bool { return l.of[m] == p })
	}
}
