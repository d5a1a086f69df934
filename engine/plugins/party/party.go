// Package party lets players band together: a private chat, each other's mana,
// stamina and places on the map, and a share in the rights to loot.
//
// A party lasts while its members are in the world, and is not saved. Its section of the settings is [party].
package party

import (
	"slices"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/law"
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

type state struct{ settings }

type party struct {
	members []*world.Mobile // the leader first
	watch   timer.Handle
}

// A member is the memo of a mobile that is in a party.
type member struct {
	party    *party
	lootable bool
	vitals   [2]int // as the others were last told
	told     bool
}

// partyOf returns nil for a mobile that is in none, or is nil.
func partyOf(m *world.Mobile) *party {
	if m == nil {
		return nil
	}
	if in := world.MemoOf[member](m); in != nil {
		return in.party
	}
	return nil
}

// An invitation is the memo of a mobile that has been asked to join.
type invitation struct {
	from   *world.Mobile
	expiry timer.Handle
}

const invitationTime = 30 * time.Second

// Plugin returns the plugin.
func Plugin() engine.Plugin {
	return engine.Plugin{Name: Name, Configure: func(s *engine.Setup) error {
		w, st := s.World(), &state{settings{Size: 10}}

		action := func(n uint8) packet.ID { return packet.ID{Code: 0xBF, Sub: 0x06, Action: n} }
		engine.HandlePacket(s, action(1), st.add)
		engine.HandlePacket(s, action(2), remove)
		engine.HandlePacket(s, action(3), say)
		engine.HandlePacket(s, action(4), say)
		engine.HandlePacket(s, action(6), allowLooting)
		engine.HandlePacket(s, action(8), func(c *world.Client, p *packet.PartyAccept) { st.answer(c.Mobile(), p.Leader, true) })
		engine.HandlePacket(s, action(9), func(c *world.Client, p *packet.PartyDecline) { st.answer(c.Mobile(), p.Leader, false) })
		engine.HandlePacket(s, packet.ID{Code: 0xF0}, locate)
		const late = 1
		world.OnPriority(w, late, shareLoot) // after the corpse has named its owners
		world.On(w, func(e *world.Connected) { partyOf(e.Mobile).show() })
		world.On(w, func(e *world.LoggedOut) { leave(e.Mobile) })
		world.On(w, func(e *world.Deleted) {
			if m, ok := e.Entity.(*world.Mobile); ok {
				leave(m)
			}
		})
		return engine.LoadSettings(s, &st.settings)
	}}
}

// Members returns a new list of the party that a mobile is in, with the leader first, or nil.
func Members(m *world.Mobile) []*world.Mobile {
	if p := partyOf(m); p != nil {
		return slices.Clone(p.members)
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
		for _, m := range p.members {
			world.EnsureMemo[member](m).told = false
		}
		p.send(&packet.PartyMembers{Members: p.serials()})
		p.send(&packet.PositionsSupported{})
	}
}

// refusal says why a leader cannot have a mobile in their party, or nothing.
func (st *state) refusal(leader, m *world.Mobile) string {
	switch p := partyOf(leader); {
	case p != nil && p.members[0] != leader:
		return "Only the leader may add to a party."
	case p != nil && len(p.members) >= st.Size:
		return "The party is full."
	case m == nil || m == leader || m.Client() == nil:
		return "Only another player can join a party."
	case partyOf(m) != nil:
		return "That one is in a party already."
	}
	return ""
}

func (st *state) add(c *world.Client, p *packet.PartyAdd) {
	leader := c.Mobile()
	if m := leader.World().Mobile(p.Serial); m != nil && leader.CanSee(m) {
		st.invite(leader, m)
		return
	}
	c.Target(world.Aim{Prompt: "Whom would you add to your party?"}, func(t world.Target, err error) {
		if err == nil {
			st.invite(leader, t.Mobile())
		}
	})
}

func (st *state) invite(leader, m *world.Mobile) {
	switch why := st.refusal(leader, m); {
	case why != "":
		leader.Tell(why)
	case world.MemoOf[invitation](m) != nil:
		leader.Tell("That one is considering an invitation already.")
	default:
		*world.EnsureMemo[invitation](m) = invitation{leader, world.After(m, invitationTime, func() { st.answer(m, leader.Serial(), false) })}
		m.Client().Send(&packet.PartyInvitation{Leader: leader.Serial()})
		m.Tell(leader.ShownName() + " invites you to a party. Type /accept or /decline.")
		leader.Tell("You have invited " + m.ShownName() + ".")
	}
}

func (st *state) answer(m *world.Mobile, to uo.Serial, yes bool) {
	asked := world.MemoOf[invitation](m)
	if asked == nil || asked.from.Serial() != to {
		return
	}
	leader := asked.from
	uninvite(m)
	switch why := st.refusal(leader, m); {
	case !yes:
		leader.Tell(m.ShownName() + " will not join your party.")
	case why != "" || !leader.InWorld():
		m.Tell("You can no longer join that party.")
	default:
		p := partyOf(leader)
		if p == nil {
			p = new(party)
			p.watch = world.Every(m.World(), time.Second, p.showVitals)
			p.admit(leader)
		}
		p.admit(m)
		p.show()
		p.tell(m.ShownName() + " has joined the party.")
	}
}

func uninvite(m *world.Mobile) {
	if asked := world.MemoOf[invitation](m); asked != nil {
		asked.expiry.Stop()
		world.DropMemo[invitation](m)
	}
}

func (p *party) admit(m *world.Mobile) {
	p.members = append(p.members, m)
	world.EnsureMemo[member](m).party = p
}

func remove(c *world.Client, p *packet.PartyRemove) {
	by := c.Mobile()
	expel := func(m *world.Mobile) {
		if own := partyOf(by); own != nil && partyOf(m) == own && (m == by || own.members[0] == by) {
			leave(m)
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
func leave(m *world.Mobile) {
	uninvite(m)
	p := partyOf(m)
	if p == nil {
		return
	}
	p.tell(m.ShownName() + " has left the party.")
	p.members = slices.DeleteFunc(p.members, func(other *world.Mobile) bool { return other == m })
	world.DropMemo[member](m)
	m.Client().Send(&packet.PartyRemoved{Removed: m.Serial()})
	p.send(&packet.PartyRemoved{Removed: m.Serial(), Members: p.serials()})
	if len(p.members) == 1 {
		world.DropMemo[member](p.members[0])
		p.watch.Stop()
	}
}

func allowLooting(c *world.Client, p *packet.PartyLoot) {
	if own := world.MemoOf[member](c.Mobile()); own != nil {
		own.lootable = p.Allowed
	}
}

// shareLoot lets members loot each other's kills, and the corpses of those who allow it.
func shareLoot(e *law.Claim) {
	p := partyOf(e.By)
	for i, owner := range e.Owners {
		if p != nil && partyOf(owner) == p && (!e.Private || i == 0 && world.MemoOf[member](owner).lootable) {
			e.Shared = true
		}
	}
}
