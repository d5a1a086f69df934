package client

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"net"
	"slices"
	"time"

	"github.com/uokit/uokit/net/crypt"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// loginSeed is what a real client derives from the loopback address.
const loginSeed = 0x0100007F

// A Dialer logs clients in. The zero value works.
type Dialer struct {
	// Version is the client version to behave as. The default is [uo.Latest].
	Version uo.Version
	// Encrypted switches on the ciphers of that version.
	Encrypted bool
	// Shard is the name of the shard to pick. The default is the first.
	Shard string
	// PingInterval is the time between pings in the world. The default is a
	// second; on the character screen it is a minute. If it is negative, only
	// [Client.Sync] pings.
	PingInterval time.Duration
	// Dial opens the login connection, and then the game connection to the
	// address that the server names. The default is TCP.
	Dial func(ctx context.Context, addr string) (net.Conn, error)
	// OnFrame, if set, sees each frame from the server before the picture does.
	// It runs on the goroutine that reads, so it must not wait for the client or
	// close it. The frame is valid only during the call.
	OnFrame func(frame []byte)
}

// Login logs an account in at addr, follows the relay, and returns a client on
// the character screen, which the caller must close. A refusal is a
// [*LoginError] or a [*NoticeError]. The context covers the login only.
func (d Dialer) Login(ctx context.Context, addr, account, password string) (*Client, error) {
	d.Version = cmp.Or(d.Version, uo.Latest)
	d.PingInterval = cmp.Or(d.PingInterval, time.Second)
	if d.Dial == nil {
		d.Dial = func(ctx context.Context, addr string) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, "tcp", addr)
		}
	}
	conn, err := d.Dial(ctx, addr)
	if err != nil {
		return nil, fmt.Errorf("reach the login server: %w", err)
	}
	first := &link{conn: conn, queue: binary.BigEndian.AppendUint32(nil, loginSeed)}
	if d.Version >= uo.SinceSeedPacket {
		first.queue = (&packet.Seed{Seed: loginSeed, Version: d.Version}).Append(nil, d.Version)
	}
	if d.Encrypted {
		first.out = crypt.Login(d.Version, loginSeed)
	}
	c := &Client{dialer: d, done: make(chan struct{}), entered: make(chan struct{}), picture: NewPicture(d.Version)}
	c.attach(first)

	err = c.login(ctx, addr, account, password)
	if c.link != first {
		// It stayed open until now, to catch any bytes after the relay.
		first.close()
	}
	if ended := c.Err(); err == nil && errors.Is(ended, ErrProtocol) {
		err = ended
	}
	if err != nil {
		_ = c.Close() // err has the cause
		return nil, err
	}
	if d.PingInterval > 0 {
		c.pinger.Go(c.keepAlive)
	}
	return c, nil
}

func (c *Client) login(ctx context.Context, addr, account, password string) error {
	list, err := ask[*packet.ShardList](ctx, c, &packet.AccountLogin{Account: account, Password: password})
	if err != nil {
		return err
	}
	i := slices.IndexFunc(list.Shards, func(s packet.Shard) bool { return c.dialer.Shard == "" || c.dialer.Shard == s.Name })
	if i < 0 {
		return fmt.Errorf("none of the %d shards listed matches %q", len(list.Shards), c.dialer.Shard)
	}
	var relay *packet.Relay
	err = c.request(ctx, &packet.SelectShard{Index: list.Shards[i].Index & 0xFF}, func(answer packet.Packet) bool {
		relay, _ = answer.(*packet.Relay)
		_, stays := answer.(*packet.CharacterList) // the game goes on over this connection
		return relay != nil || stays
	})
	if err != nil || relay == nil {
		return err
	}

	if !relay.Addr.Addr().IsUnspecified() {
		addr = relay.Addr.String()
	}
	conn, err := c.dialer.Dial(ctx, addr)
	if err != nil {
		return fmt.Errorf("reach the game server: %w", err)
	}
	game := &link{conn: conn, compressed: true, queue: binary.BigEndian.AppendUint32(nil, relay.Key)}
	if c.dialer.Encrypted {
		game.in, game.out = crypt.GameFor(c.dialer.Version).Client(relay.Key)
	}
	c.mu.Lock()
	c.attach(game)
	c.mu.Unlock()
	_, err = ask[*packet.CharacterList](ctx, c, &packet.GameLogin{Key: relay.Key, Account: account, Password: password})
	return err
}

// ask makes a request of the login screens, and returns its answer of type T.
func ask[T packet.Packet](ctx context.Context, c *Client, p packet.Packet) (want T, err error) {
	err = c.request(ctx, p, func(answer packet.Packet) (ok bool) {
		want, ok = answer.(T)
		return ok
	})
	return want, err
}

// request sends p, and waits for a refusal or until done, which runs under the
// lock, is content with the latest answer.
func (c *Client) request(ctx context.Context, p packet.Packet, done func(answer packet.Packet) bool) error {
	var refusal error
	c.mu.Lock()
	c.answer = nil
	inWorld, err := c.picture.InWorld, c.send(p)
	c.mu.Unlock()
	if err != nil {
		return err
	}
	err = c.Wait(ctx, func(*Picture) bool {
		if done(c.answer) {
			return true
		}
		switch r := c.answer.(type) {
		case *packet.LoginNotice:
			refusal = &NoticeError{r.Notice}
		case *packet.DeleteRefused:
			refusal = &DeleteError{r.Reason}
		}
		return refusal != nil
	})
	if !inWorld && errors.Is(err, ErrDisconnected) && !errors.Is(err, ErrProtocol) {
		err = violation("it hung up on %T with no refusal, which a real client never notices: %w", p, err)
		c.mu.Lock()
		c.err = err
		c.mu.Unlock()
	}
	return cmp.Or(err, refusal)
}
