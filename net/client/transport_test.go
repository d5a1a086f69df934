package client_test

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/transport"
	"github.com/uokit/uokit/net/uo"
)

// listen has the scripted server play over TCP, through package transport.
func listen(t *testing.T, backend transport.Backend, version uo.Version) (addr string) {
	srv, err := transport.Listen(transport.Config{Listen: []string{"127.0.0.1:0"}, Backend: backend})
	if errors.Is(err, transport.ErrBackend) {
		t.Skip(err)
	}
	require.NoError(t, err)
	script := &server{relay: srv.Addrs()[0]}
	handle := func(e *transport.Event) {
		if e.Kind != transport.Received {
			return
		}
		e.Conn.SetVersion(version)
		got, _ := packet.DecodeFromClient(e.Frame, version)
		if login, ok := got.(*packet.AccountLogin); ok && login.Password != "secret" {
			served{e.Conn}.send(&packet.LoginRefused{Reason: packet.LoginBadPassword})
			e.Conn.Close(nil)
		} else {
			script.answer(served{e.Conn}, got)
		}
	}
	var serving sync.WaitGroup
	serving.Go(func() {
		for {
			select {
			case <-srv.Ready():
				srv.Poll(handle)
				srv.Flush()
			case <-t.Context().Done():
				assert.NoError(t, srv.Close())
				return
			}
		}
	})
	t.Cleanup(serving.Wait)
	return srv.Addrs()[0].String()
}

type served struct{ conn *transport.Conn }

func (s served) send(packets ...packet.Packet) {
	for _, p := range packets {
		s.conn.Send(p.Append(nil, s.conn.Version()))
	}
}

func (s served) Close() error {
	s.conn.Close(nil)
	return nil
}

func playSession(ctx context.Context, d client.Dialer, addr, text string) (err error) {
	if _, err := d.Login(ctx, addr, "ann", "wrong"); !errors.As(err, new(*client.LoginError)) {
		return fmt.Errorf("a wrong password gave %w", err)
	}
	c, err := d.Login(ctx, addr, "ann", "secret")
	if err != nil {
		return err
	}
	err = errors.Join(c.Delete(ctx, "Bob"), c.Play(ctx, "Ann"))
	for i := 0; i < 20 && err == nil; i++ {
		err = c.Walk(ctx, uo.East)
	}
	return errors.Join(err, c.Say(text), c.Wait(ctx, func(p *client.Picture) bool { return p.Heard(text) }), c.Sync(ctx), c.Logout(ctx), c.Close())
}

func TestSessionsOnEachBackEndOfTheTransport(t *testing.T) {
	for _, backend := range []transport.Backend{transport.Portable, transport.IOUring} {
		for _, version := range []uo.Version{uo.NewVersion(5, 0, 9, 1), uo.NewVersion(6, 0, 14, 2), uo.Latest} {
			t.Run(fmt.Sprint(backend, "/", version), func(t *testing.T) {
				addr := listen(t, backend, version)
				ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
				defer cancel()
				var players sync.WaitGroup
				for i := range 10 {
					players.Go(func() {
						assert.NoError(t, playSession(ctx, client.Dialer{Version: version, Encrypted: i%2 == 0}, addr, fmt.Sprint("I am ", i)))
					})
				}
				players.Wait()
			})
		}
	}
}
