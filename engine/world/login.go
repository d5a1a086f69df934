package world

import (
	"fmt"
	"net/netip"
	"time"

	"github.com/uokit/uokit/net/uo"
)

// Connect comes when a connection has passed the firewall, before anything that
// it sent is read. Hear it with [On]. A denial closes the socket, and its reason
// goes to the log. Each login makes two connections.
type Connect struct {
	Veto
	From netip.AddrPort
}

// Login comes when a password has been accepted, before the account is let in.
// It goes to the account. A client can only be told that it is blocked, so the
// reason of a denial goes to the log.
type Login struct {
	Veto
	Account *Account
	From    netip.Addr
}

// LoginHook is a part that answers [Login].
type LoginHook interface{ OnLogin(*Login) }

// OfferCreation asks what a client's screens for a new character are to offer. It goes to the account.
type OfferCreation struct {
	Account *Account
	// Samurai offers the samurai and the ninja. At first it is true from Samurai Empire on. A client hides no other profession.
	Samurai bool
}

// OfferCreationHook is a part that answers [OfferCreation].
type OfferCreationHook interface{ OnOfferCreation(*OfferCreation) }

// Choices are what a player picked on the client's screens for a new character.
// They have been held to what those screens allow.
type Choices struct {
	Name               string
	Race               uo.Race
	Female             bool
	Skin               uo.Hue
	Hair, Beard        Hair
	ShirtHue, PantsHue uo.Hue
	Profession         int // its number in the client's Prof.txt; 0 for a custom one
	Str, Dex, Int      int
	Skills             map[uo.Skill]int // in tenths
	Map                *Map             // of the chosen city
	At                 uo.Point
}

// CreateCharacter comes before a character is made. It goes to the account. A
// hook may change the choices.
type CreateCharacter struct {
	Veto
	Account *Account
	Choices
}

// CreateCharacterHook is a part that answers [CreateCharacter].
type CreateCharacterHook interface{ OnCreateCharacter(*CreateCharacter) }

// CharacterCreated follows the making of a character, before it first enters
// the world: the time to give it gear. It goes to the character.
type CharacterCreated struct {
	Mobile *Mobile
	Choices
}

// CharacterCreatedHook is a part that answers [CharacterCreated].
type CharacterCreatedHook interface{ OnCharacterCreated(*CharacterCreated) }

// DeleteCharacter comes before a player deletes a character. It goes to the
// character. A client shows any denial as "too young to delete".
type DeleteCharacter struct {
	Veto
	Mobile *Mobile
}

// DeleteCharacterHook is a part that answers [DeleteCharacter].
type DeleteCharacterHook interface{ OnDeleteCharacter(*DeleteCharacter) }

// Connected follows a player's arrival, when the client has been shown the
// world. It goes to the character, which may have been in the world all along.
type Connected struct {
	Mobile *Mobile
	Client *Client
}

// ConnectedHook is a part that answers [Connected].
type ConnectedHook interface{ OnConnected(*Connected) }

// Disconnected follows the end of a player's connection. It goes to the
// character, which stays in the world for LogoutDelay. A hook may change that.
type Disconnected struct {
	Mobile      *Mobile
	LogoutDelay time.Duration
}

// DisconnectedHook is a part that answers [Disconnected].
type DisconnectedHook interface{ OnDisconnected(*Disconnected) }

// LoggedOut follows a character's leaving the world. It goes to the character.
type LoggedOut struct{ Mobile *Mobile }

// LoggedOutHook is a part that answers [LoggedOut].
type LoggedOutHook interface{ OnLoggedOut(*LoggedOut) }

// newCharacter fills a free slot of the account.
func (a *Account) newCharacter(slot int, c Choices) (*Mobile, error) {
	answer := EmitTo(a, CreateCharacter{Account: a, Choices: c}, CreateCharacterHook.OnCreateCharacter)
	if err := answer.Err(); err != nil {
		return nil, err
	}
	if a.dying || a.characters[slot] != nil {
		return nil, fmt.Errorf("slot %d of %v: %w", slot, a, ErrInterrupted)
	}
	c = answer.Choices
	if c.Map != nil {
		if ground, ok := c.Map.StandingPoint(c.At); ok {
			c.At = ground
		}
	}
	m, err := a.world.newMobile(PlayerKind, c.Map, c.At)
	if err != nil {
		return nil, err
	}
	m.account, a.characters[slot] = a, m
	m.name, m.race, m.female, m.hair, m.beard = c.Name, c.Race, c.Female, c.Hair, c.Beard
	a.world.named.add(m)
	m.SetBody(c.Race.Body(c.Female))
	m.SetHue(c.Skin)
	for s, value := range [...]int{uo.Str: c.Str, uo.Dex: c.Dex, uo.Int: c.Int} {
		m.SetStat(uo.Stat(s), value)
	}
	for v := range uo.Vital(len(m.vitals)) {
		m.SetVital(v, m.MaxVital(v))
	}
	for s, value := range c.Skills {
		m.SetSkill(s, value)
	}
	EmitTo(m, Created{Entity: m}, CreatedHook.OnCreated)
	EmitTo(m, CharacterCreated{Mobile: m, Choices: c}, CharacterCreatedHook.OnCharacterCreated)
	if m.gone() {
		return nil, ErrGone
	}
	return m, nil
}
