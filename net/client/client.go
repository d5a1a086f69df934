package client

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// Pings that keep the link alive count from 0 to 4, as a real client's do. Those
// of Sync take the other numbers in turn.
const (
	keepAlivePings = 5
	syncPings      = 256 - keepAlivePings
)

// A Client is one account's connection to a shard. [Dialer.Login] makes one.
type Client struct {
	dialer  Dialer
	done    chan struct{}
	entered chan struct{} // closed when the player is first in the world
	pinger  sync.WaitGroup

	mu      sync.Mutex
	picture *Picture
	link    *link
	err     error         // why the client ended
	changed chan struct{} // nil unless someone waits
	answer  packet.Packet // the latest one to a request of the login screens
	synced  struct{ sent, echoed int }
}

// Version returns the version that the client behaves as.
func (c *Client) Version() uo.Version { return c.dialer.Version }

// View calls look with the picture. The picture stands still meanwhile, so look
// must not block, call the client or keep the pointer.
func (c *Client) View(look func(*Picture)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	look(c.picture)
}

// Self returns the player, as [Picture.Self] does.
func (c *Client) Self() (self Mobile) {
	c.View(func(p *Picture) { self = p.Self() })
	return self
}

// Wait returns nil once ready is true of the picture, or else an error when ctx
// or the connection ends. It calls ready as [Client.View] would, at once and
// then after changes. A state that passes quickly may be missed.
func (c *Client) Wait(ctx context.Context, ready func(*Picture) bool) error {
	for {
		changed, err := c.poll(ready)
		if changed == nil {
			return err
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return c.gaveUp(ctx.Err())
		}
	}
}

// poll returns a channel to wait on, or else the result of the wait.
func (c *Client) poll(ready func(*Picture) bool) (<-chan struct{}, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !errors.Is(c.err, ErrProtocol) && ready(c.picture) {
		return nil, nil
	}
	if c.err != nil {
		return nil, c.err
	}
	if c.changed == nil {
		c.changed = make(chan struct{})
	}
	return c.changed, nil
}

// gaveUp adds to err whatever the client is stuck on.
func (c *Client) gaveUp(err error) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch p := c.picture; {
	case c.link.partial.size > 0:
		return fmt.Errorf("%w: %v", err, c.link.partial)
	case p.walker.lost:
		return fmt.Errorf("%w: a request to resynchronise is unanswered", err)
	case p.self != nil && !p.InWorld:
		return fmt.Errorf("%w: no 0x55 has followed 0x1B", err)
	}
	return err
}

// notify wakes the waiters. The caller holds the lock.
func (c *Client) notify() {
	if c.changed != nil {
		close(c.changed)
		c.changed = nil
	}
}

// Send queues any packet, and never blocks. It fails if the client has ended, if
// the packet encodes to nothing, or if a megabyte already waits to be written.
func (c *Client) Send(p packet.Packet) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	defer c.notify()
	return c.send(p)
}

// Sync returns once the server has echoed a ping. A server that answers in order
// has then dealt with all that was sent before, and the picture has its answers.
func (c *Client) Sync(ctx context.Context) error {
	c.mu.Lock()
	err := c.send(&packet.Ping{Sequence: uint8(keepAlivePings + c.synced.sent%syncPings)})
	if err == nil {
		c.synced.sent++
	}
	mine := c.synced.sent
	c.mu.Unlock()
	if err != nil {
		return err
	}
	return c.Wait(ctx, func(*Picture) bool { return c.synced.echoed >= mine })
}

func (c *Client) receive(l *link, frame []byte) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	wasInWorld := c.picture.InWorld
	received, err := c.picture.Receive(frame)
	if err != nil {
		return err
	}
	if c.picture.InWorld && !wasInWorld {
		close(c.entered)
	}
	switch r := received.(type) {
	case *packet.LoginRefused:
		return &LoginError{r.Reason}
	case *packet.Relay:
		l.relayed, c.answer = !l.compressed, r
	case *packet.ShardList, *packet.CharacterList, *packet.CharacterListUpdate,
		*packet.DeleteRefused, *packet.LoginNotice, *packet.LogoutReply:
		c.answer = r
	case *packet.Ping:
		for n := c.synced.echoed; n < c.synced.sent; n++ {
			if keepAlivePings+n%syncPings == int(r.Sequence) {
				c.synced.echoed = n + 1
				break
			}
		}
	}
	for _, reply := range c.picture.TakeReplies() {
		if err := c.send(reply); err != nil {
			return err
		}
	}
	return nil
}

func (c *Client) keepAlive() {
	ticker := time.NewTicker(time.Minute)
	defer ticker.Stop()
	entered := c.entered
	for n := uint8(0); ; {
		select {
		case <-c.done:
			return
		case <-entered:
			entered = nil
			ticker.Reset(c.dialer.PingInterval)
		case <-ticker.C:
			_ = c.Send(&packet.Ping{Sequence: n}) // a lost ping harms nothing
			n = (n + 1) % keepAlivePings
		}
	}
}

// end stops the client, unless it has stopped already.
func (c *Client) end(why error) {
	c.mu.Lock()
	if c.err == nil {
		c.err = why
		close(c.done)
		c.notify()
	} else if errors.Is(why, ErrProtocol) && !errors.Is(c.err, ErrProtocol) {
		c.err = why // it was in bytes that had been read already
	}
	l := c.link
	c.mu.Unlock()
	_ = l.conn.Close() // it may be closed already
}

// Done returns a channel that is closed when the connection has ended.
func (c *Client) Done() <-chan struct{} { return c.done }

// Err returns why the connection ended, and nil while it lasts.
func (c *Client) Err() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.err
}

// Close hangs up at once and waits for the client's goroutines. It returns an
// error only if the server broke the protocol. It may be called more than once,
// and the picture can be viewed afterwards.
func (c *Client) Close() error {
	c.end(ErrClosed)
	c.link.close()
	c.pinger.Wait()
	if err := c.Err(); errors.Is(err, ErrProtocol) {
		return err
	}
	return nil
}
