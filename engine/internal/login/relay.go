package login

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/binary"
	"errors"
	"net/netip"
	"time"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/timer"
)

// A ticket vouches for a login, once, on the game connection that follows it.
// So the password is hashed only once.
type ticket struct {
	account *world.Account
	addr    netip.Addr
	secret  digest
	version uo.Version // which a game connection does not announce
	expiry  timer.Handle
}

const ticketLife = 2 * time.Minute

type digest [sha256.Size]byte

func digestOf(password string) digest { return sha256.Sum256([]byte(password)) }

func (g *Gate) gameAddr(s *session) netip.AddrPort {
	reached := s.conn.LocalAddr()
	return netip.AddrPortFrom(cmp.Or(g.cfg.Public.Addr(), reached.Addr()), cmp.Or(g.cfg.Public.Port(), reached.Port()))
}

// relay sends the client on to the game connection. Nothing may follow on this one.
func (g *Gate) relay(s *session) {
	key := g.newKey()
	g.tickets[key] = ticket{
		account: s.account, addr: s.conn.RemoteAddr().Addr(), secret: s.secret, version: s.conn.Version(),
		expiry: world.After(g.world, ticketLife, func() { delete(g.tickets, key) }),
	}
	g.send(s, &packet.Relay{Addr: g.gameAddr(s), Key: key})
	g.end(s, nil)
}

// newKey does not use the world's random source, which a test may have seeded.
func (g *Gate) newKey() uint32 {
	for {
		var b [4]byte
		_, _ = rand.Read(b[:]) // it never fails
		key := binary.BigEndian.Uint32(b[:])
		// The key opens the next connection, where these would mean something else.
		if _, taken := g.tickets[key]; !taken && key != 0 && key != 0xFFFFFFFF && b[0] != 0xEF {
			return key
		}
	}
}

func (g *Gate) redeem(s *session, p *packet.GameLogin) {
	from := s.conn.RemoteAddr().Addr()
	try, err := g.beginGuess(from, g.bareName(p.Account), g.cfg.Wall.Exempt(from))
	if err != nil {
		g.refuse(s, packet.LoginBlocked, p.Account, err)
		return
	}
	t, issued := g.tickets[p.Key]
	secret := digestOf(p.Password)
	// A stranger who guesses a key must not use it up.
	if !issued || t.addr != s.conn.RemoteAddr().Addr() || t.account != g.world.Account(p.Account) ||
		subtle.ConstantTimeCompare(t.secret[:], secret[:]) != 1 {
		g.refuse(s, packet.LoginInvalid, p.Account, errors.New("the relay key is unknown, used, expired or another's"))
		return
	}
	g.guesses.forgive(try, g.world.Now())
	t.expiry.Stop()
	delete(g.tickets, p.Key)
	if err := admissible(t.account); err != nil {
		g.refuse(s, packet.LoginBlocked, p.Account, err)
		return
	}
	// The older connection is most often a dead one that has not timed out yet.
	if old := g.byAccount[t.account]; old != nil {
		g.end(old, errors.New("the account logged in again"))
	}
	s.account, g.byAccount[t.account] = t.account, s
	g.advance(s, choosingCharacter)
	s.conn.SetVersion(t.version)
	g.listCharacters(s)
}

// withVersion runs fn once the client's version is known, unless that is too
// old. One that did not announce it is old enough for the packets so far to have been right.
func (g *Gate) withVersion(s *session, fn func()) {
	switch version := s.conn.Version(); {
	case version == 0:
		s.proceed = fn
		g.advance(s, awaitingVersion)
		g.send(s, &packet.VersionRequest{})
	case version < g.cfg.OldestClient:
		g.dismiss(s)
	default:
		fn()
	}
}

func (g *Gate) learnVersion(s *session, text string) error {
	if s.stage != awaitingVersion {
		return nil
	}
	version, err := uo.ParseVersion(text)
	if err != nil {
		return err
	}
	s.conn.SetVersion(version)
	g.advance(s, choosingCharacter)
	g.withVersion(s, s.proceed)
	return nil
}
