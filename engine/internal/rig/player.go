package rig

import (
	"context"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
)

// Password is that of every account that the rig logs in.
const Password = "secret"

// A Player is a client in the world, and its character.
type Player struct {
	*client.Client
	Mobile *world.Mobile // for use within Shard.With
	shard  *Shard
}

// Context ends after an hour of the fake clock, so that a wait in vain fails the test.
func (s *Shard) Context() context.Context {
	ctx, cancel := context.WithTimeout(context.Background(), time.Hour)
	s.T.Cleanup(cancel)
	return ctx
}

// Login logs in as far as the character list. When the test ends the client must
// have been sent nothing that a real one would not survive.
func (s *Shard) Login(d client.Dialer, account, password string) (*client.Client, error) {
	if d.Dial == nil {
		d.Dial = s.Dial
	}
	if d.PingInterval == 0 {
		d.PingInterval = time.Minute
	}
	c, err := d.Login(s.Context(), Addr, account, password)
	if err == nil {
		s.T.Cleanup(func() { require.NoError(s.T, c.Close()) })
	}
	return c, err
}

// Join plays the character with the name on the account of that name, and makes both if need be.
func (s *Shard) Join(name string) *Player { return s.JoinAs(client.Dialer{}, name) }

// JoinAs is [Shard.Join] for a particular client.
func (s *Shard) JoinAs(d client.Dialer, name string) *Player {
	s.T.Helper()
	c, err := s.Login(d, name, Password)
	require.NoError(s.T, err)
	if c.Characters()[0] == "" {
		require.NoError(s.T, c.Create(s.Context(), packet.CreateCharacter{Name: name}))
	} else {
		require.NoError(s.T, c.Play(s.Context(), name))
	}
	p := &Player{Client: c, shard: s}
	s.With(func(w *world.World) { p.Mobile = w.Mobile(c.Self().Serial) })
	return p
}

// See lets the shard and all clients come to rest, and then calls look with the player's picture.
func (p *Player) See(look func(*client.Picture)) {
	p.shard.T.Helper()
	synctest.Wait()
	require.NoError(p.shard.T, p.Err())
	p.View(look)
}

// Heard reports whether the player's journal has come to hold the text.
func (p *Player) Heard(text string) (heard bool) {
	p.See(func(pic *client.Picture) { heard = pic.Heard(text) })
	return heard
}

// Quit hangs up, and waits for the shard to notice.
func (p *Player) Quit() {
	p.shard.T.Helper()
	synctest.Wait()
	require.NoError(p.shard.T, p.Close())
	synctest.Wait()
}
