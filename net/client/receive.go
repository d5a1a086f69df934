package client

import (
	"errors"
	"unicode/utf16"

	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// Receive takes in one frame from the server, and returns its packet. It skips a
// frame that has no packet type, as a real client does, and returns nil. An
// error wraps [ErrProtocol].
func (p *Picture) Receive(frame []byte) (packet.Packet, error) {
	received, err := packet.DecodeFromServer(frame, p.version)
	if errors.Is(err, packet.ErrUnknown) {
		return nil, nil
	}
	if err != nil {
		return nil, violation("%w", err)
	}
	if err := p.check(received); err != nil {
		return nil, err
	}
	p.applySession(received)
	if p.self != nil { // a client drops the world's packets until it has a player
		p.applyPlayer(received)
		p.applyWalking(received)
		p.applyObjects(received)
		p.applySurroundings(received)
	}
	return received, nil
}

// Sent takes in a packet that went to the server. Steps, lifts and drops change
// the picture before any answer comes.
func (p *Picture) Sent(sent packet.Packet) {
	if p.self == nil {
		return
	}
	switch sent := sent.(type) {
	case *packet.Step:
		p.stepSent(sent)
	case *packet.Lift:
		p.lift(sent.Serial)
	case *packet.Drop, *packet.Equip:
		p.holding = false
	}
}

// TakeReplies returns the packets with which a client answers what it has
// received since the last call. Send them, and pass each to [Picture.Sent].
func (p *Picture) TakeReplies() []packet.Packet {
	replies := p.replies
	p.replies = nil
	return replies
}

// check finds the well-formed packets that a real client does not survive.
func (p *Picture) check(received packet.Packet) error {
	switch r := received.(type) {
	case *packet.Features:
		if r.Flags>>24 != 0 {
			return violation("0xB9 has the flags %#x, which no client knows: version %v needs its 5-byte form", r.Flags, p.version)
		}
	case *packet.SetMap:
		if p.self == nil && p.mapKnown && r.Map != p.Map {
			return violation("0xBF/08 names map %d and then map %d before 0x1B", p.Map, r.Map)
		}
	case *packet.ShowMobile:
		var taken [256]bool
		for _, worn := range r.Equipment {
			if taken[worn.Layer] {
				return violation("0x78 gives %v two items on layer %#02x", r.Serial, worn.Layer)
			}
			taken[worn.Layer] = true
		}
	case *packet.OpenContainer:
		_, stock := p.Worn(r.Serial, uo.LayerVendorStock)
		_, resale := p.Worn(r.Serial, uo.LayerVendorResale)
		if r.Gump == packet.ShopGump && p.mobiles[r.Serial] != nil && (!stock || !resale) {
			return violation("0x24 opens the shop of %v, who lacks a container on layer 0x1A or 0x1B", r.Serial)
		}
	case *packet.CompressedGump:
		if _, err := r.Unpack(); err != nil {
			return violation("0xDD: %w", err)
		}
	case *packet.Tooltip:
		for _, line := range r.Lines {
			if len(line.Args) > packet.MaxTooltipArgs && len(utf16.Encode([]rune(line.Args))) > packet.MaxTooltipArgs {
				return violation("0xD6 has tooltip arguments of over %d characters for %v", packet.MaxTooltipArgs, r.Serial)
			}
		}
	}
	return nil
}

// applySession takes in the packets that count at any time.
func (p *Picture) applySession(received packet.Packet) {
	switch r := received.(type) {
	case *packet.ShardList:
		p.Shards = r.Shards
	case *packet.Features:
		p.Features = r.Flags
	case *packet.CharacterList:
		p.Characters = *r
	case *packet.CharacterListUpdate:
		p.Characters.Names = r.Names
	case *packet.VersionRequest:
		p.replies = append(p.replies, &packet.VersionReply{Text: p.version.String()})
	case *packet.ViewRange:
		p.ViewRange = r.Tiles
		p.forgetDistant()
	case *packet.SetMap:
		if r.Map != p.Map {
			p.forgetWhere(func(uo.Point, int) bool { return true })
		}
		p.Map, p.mapKnown = r.Map, true
	case *packet.EnterWorld:
		clear(p.mobiles)
		clear(p.items)
		clear(p.children)
		p.self = &Mobile{Mobile: packet.Mobile{Serial: r.Serial, Body: r.Body}}
		p.mobiles[r.Serial] = p.self
		p.place(r.At, r.Direction)
	case *packet.LoginComplete:
		p.InWorld = p.self != nil
	}
}

func (p *Picture) applyPlayer(received packet.Packet) {
	switch r := received.(type) {
	case *packet.Status:
		if r.Serial == p.self.Serial && r.Level > packet.StatusPublic {
			p.Status = *r
		}
		if m := p.mobiles[r.Serial]; m != nil {
			m.Name = r.Name
		}
		p.setVital(r.Serial, uo.Hits, packet.Gauge{Max: r.MaxHits, Current: r.Hits})
	case *packet.VitalUpdate:
		p.setVital(r.Serial, r.Vital, packet.Gauge{Max: r.Max, Current: r.Current})
	case *packet.Vitals:
		p.setVital(r.Serial, uo.Hits, r.Hits)
		p.setVital(r.Serial, uo.Mana, r.Mana)
		p.setVital(r.Serial, uo.Stamina, r.Stamina)
	case *packet.StatLocks:
		if r.Serial == p.self.Serial {
			p.StatLocks = *r
		}
	case *packet.Skills:
		for _, skill := range r.Skills {
			p.Skills[skill.Skill] = skill
		}
	case *packet.WarMode:
		p.WarMode = r.On
	case *packet.DeathScreen:
		if !r.Alive {
			p.replies = append(p.replies, &packet.WarMode{})
		}
	}
}

func (p *Picture) setVital(serial uo.Serial, vital uo.Vital, g packet.Gauge) {
	m := p.mobiles[serial]
	if m != nil && vital == uo.Hits {
		m.Hits, m.MaxHits = g.Current, g.Max
	}
	if m != p.self {
		return
	}
	switch s := &p.Status; vital {
	case uo.Hits:
		s.Hits, s.MaxHits = g.Current, g.Max
	case uo.Mana:
		s.Mana, s.MaxMana = g.Current, g.Max
	case uo.Stamina:
		s.Stamina, s.MaxStamina = g.Current, g.Max
	}
}

func (p *Picture) applySurroundings(received packet.Packet) {
	switch r := received.(type) {
	case *packet.WorldLight:
		p.Light = r.Level
	case *packet.PersonalLight:
		if r.Serial == p.self.Serial {
			p.PersonalLight = r.Level
		}
	case *packet.SetSeason:
		p.Season = r.Season
	case *packet.SetWeather:
		p.Weather = *r
	case *packet.Message:
		p.hear(Line{Voice: r.Voice, Text: r.Text})
	case *packet.MessageLatin1:
		p.hear(Line{Voice: r.Voice, Text: r.Text})
	case *packet.ClilocMessage:
		p.hear(Line{Voice: r.Voice, Cliloc: r.Cliloc, Args: r.Args})
	case *packet.AffixMessage:
		p.hear(Line{Voice: r.Voice, Text: r.Affix, Cliloc: r.Cliloc, Args: r.Args})
	}
}

func (p *Picture) hear(line Line) {
	if m := p.mobiles[line.Serial]; m != nil && m.Name == "" {
		m.Name = line.Name
	}
	// Lines are never overwritten, so a caller may keep the slice that it saw.
	p.Journal = append(p.Journal[max(len(p.Journal)+1-JournalSize, 0):], line)
}
