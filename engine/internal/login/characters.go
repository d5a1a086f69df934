package login

import (
	"errors"

	"github.com/uokit/uokit/engine/internal/link"
	"github.com/uokit/uokit/engine/internal/view"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
)

// names lists an account's slots. A client knows lists of 1, 5, 6 and 7, and
// characters beyond a limit that has been lowered stay in it.
func (g *Gate) names(a *world.Account) []string {
	names, length := make([]string, world.MaxCharacters), g.cfg.Slots
	for slot := range names {
		if m := a.Character(slot); m != nil {
			names[slot], length = m.Name(), max(length, slot+1)
		}
	}
	if length > 1 {
		length = max(length, 5)
	}
	return names[:length]
}

// flags returns those of the feature packet and of the character list.
func (g *Gate) flags(a *world.Account) (features, list uint32) {
	era := g.world.Expansion()
	features, list = era.FeatureFlags(), era.CharacterListFlags()
	switch len(g.names(a)) {
	case 1:
		list |= packet.ListOneCharacter | packet.ListLimitSlots
	case 6:
		features, list = features|packet.FeatureLiveAccount|packet.FeatureSixthSlot, list|packet.ListSixthSlot
	case 7:
		features, list = features|packet.FeatureLiveAccount|packet.FeatureSeventhSlot, list|packet.ListSixthSlot|packet.ListSeventhSlot
	}
	return features, list
}

func (g *Gate) listCharacters(s *session) {
	features, flags := g.flags(s.account)
	offer := world.OfferCreation{Account: s.account, Samurai: flags&packet.ListSamurai != 0}
	if !world.EmitTo(s.account, offer, world.OfferCreationHook.OnOfferCreation).Samurai {
		flags &^= packet.ListSamurai
	}
	list := packet.CharacterList{Names: g.names(s.account), Flags: flags}
	for i, city := range g.citiesFor(s.conn.Version()) {
		city.Index = i
		list.Cities = append(list.Cities, city.City)
	}
	g.send(s, &packet.Features{Flags: features})
	g.send(s, &list)
}

// mayEnter checks that the account can put a character, or a new one, in the world.
func (g *Gate) mayEnter(s *session, m *world.Mobile) bool {
	if err := admissible(s.account); err != nil {
		g.refuse(s, packet.LoginBlocked, s.account.Name(), err)
		return false
	}
	for other := range s.account.Characters() {
		if other != m && other.InWorld() {
			g.send(s, &packet.LoginNotice{Notice: packet.NoticeAnotherInWorld})
			return false
		}
	}
	return true
}

func (g *Gate) create(s *session, p *packet.CreateCharacter) {
	if !g.mayEnter(s, nil) {
		return
	}
	free, used := -1, 0
	for slot := world.MaxCharacters - 1; slot >= 0; slot-- {
		if s.account.Character(slot) == nil {
			free = slot
		} else {
			used++
		}
	}
	var m *world.Mobile
	err := errors.New("the account has no free slot")
	if used < g.cfg.Slots {
		m, err = link.Of(g.world).NewCharacter(s.account, free, g.choices(s, p))
	}
	if err != nil {
		g.cfg.Noise.Info("character refused", "account", s.account.Name(), "name", p.Name, "reason", err)
		g.send(s, &packet.LoginNotice{Notice: packet.NoticeCharacterExists})
		return
	}
	g.enter(s, m)
}

func (g *Gate) delete(s *session, slot int) {
	m, why := s.account.Character(slot), packet.DeleteBadRequest
	switch {
	case admissible(s.account) != nil:
	case m == nil:
		why = packet.DeleteNoCharacter
	case m.InWorld():
		why = packet.DeleteBeingPlayed
	case world.EmitTo(m, world.DeleteCharacter{Mobile: m}, world.DeleteCharacterHook.OnDeleteCharacter).Err() != nil:
		why = packet.DeleteTooYoung
	default:
		g.cfg.Logger.Info("character deleted", "account", s.account.Name(), "character", m.Name())
		m.Delete()
		g.send(s, &packet.CharacterListUpdate{Names: g.names(s.account)})
		return
	}
	g.send(s, &packet.DeleteRefused{Reason: why})
}

func (g *Gate) enter(s *session, m *world.Mobile) {
	if m == nil {
		g.send(s, &packet.LoginNotice{Notice: packet.NoticeNoCharacter})
		return
	}
	if !g.mayEnter(s, m) {
		return
	}
	if home := g.cfg.Cities[0]; g.world.Map(m.Map().Spec().Name) == nil { // no plugin registers its map any more
		if err := m.Teleport(home.On, home.At); err != nil {
			g.end(s, err)
			return
		}
	}
	g.stopLingering(m)
	features, _ := g.flags(s.account)
	g.advance(s, playing)
	s.viewer = g.view.Enter(m, wire{s.conn, s}, s.conn.RemoteAddr(), features)
	g.cfg.Logger.Info("player connected", "account", s.account.Name(), "character", m.Name(),
		"addr", s.conn.RemoteAddr(), "client", s.conn.Version(), "encrypted", s.conn.Encrypted())
	link.Of(g.world).Settle(m)
	world.EmitTo(m, world.Connected{Mobile: m, Client: s.viewer.Client()}, world.ConnectedHook.OnConnected)
}

// leave leaves a character in the world for a while, so that pulling the plug is no escape.
func (g *Gate) leave(vw *view.Viewer) {
	m := vw.Mobile()
	vw.Leave()
	if m.Deleted() {
		return
	}
	m.Bounce()
	m.SetWarMode(false)
	e := world.Disconnected{Mobile: m, LogoutDelay: g.cfg.LogoutDelay}
	for _, city := range g.cfg.Cities {
		if city.Inn > 0 && m.Map() == city.On && m.Position().Distance(city.At) <= city.Inn {
			e.LogoutDelay = 0
		}
	}
	if delay := world.EmitTo(m, e, world.DisconnectedHook.OnDisconnected).LogoutDelay; delay > 0 {
		g.lingering[m] = world.After(g.world, delay, func() { g.logOut(m) })
	} else {
		g.logOut(m)
	}
}

func (g *Gate) logOut(m *world.Mobile) {
	g.stopLingering(m)
	if !m.Deleted() {
		link.Of(g.world).Withdraw(m)
		world.EmitTo(m, world.LoggedOut{Mobile: m}, world.LoggedOutHook.OnLoggedOut)
	}
}

func (g *Gate) stopLingering(m *world.Mobile) {
	g.lingering[m].Stop()
	delete(g.lingering, m)
}
