package client_test

import (
	"context"
	"crypto/cipher"
	"encoding/binary"
	"io"
	"net"
	"net/netip"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/uokit/uokit/net/client"
	"github.com/uokit/uokit/net/crypt"
	"github.com/uokit/uokit/net/huffman"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const (
	loginAddr           = "127.0.0.1:2593"
	relayKey            = 0x11223344
	me        uo.Serial = 1
)

var home = uo.Point{X: 100, Y: 100}

// raw is bytes that pass for a packet.
type raw string

func (r raw) Append(buf []byte, _ uo.Version) []byte { return append(buf, r...) }

// A peer is the scripted server's end of one connection.
type peer struct {
	net.Conn
	version  uo.Version
	in, out  cipher.Stream
	compress bool
}

func (p *peer) send(packets ...packet.Packet) {
	var data []byte
	for _, sent := range packets {
		if frame := sent.Append(nil, p.version); p.compress {
			data = huffman.Append(data, frame)
		} else {
			data = append(data, frame...)
		}
	}
	p.out.XORKeyStream(data, data)
	_, _ = p.Write(data) // the client may have gone
}

// next returns the client's next packet, and nil when there are no more.
func (p *peer) next() packet.Packet {
	var frame []byte
	for {
		b := []byte{0}
		if _, err := io.ReadFull(p, b); err != nil {
			return nil
		}
		p.in.XORKeyStream(b, b)
		frame = append(frame, b[0])
		if n, _ := packet.Split(frame, p.version); n > 0 {
			got, _ := packet.DecodeFromClient(frame, p.version)
			return got
		}
	}
}

// A server plays the least part that gets a client into the world.
type server struct {
	client.Dialer
	// script sees each packet first, and returns true if it has dealt with it.
	script func(p *peer, got packet.Packet) bool
	relay  netip.AddrPort
	flags  uint32

	dialled []string
	got     chan packet.Packet
	game    *peer
}

func (s *server) dial(_ context.Context, addr string) (net.Conn, error) {
	near, far := net.Pipe()
	s.dialled = append(s.dialled, addr)
	s.game = &peer{Conn: far, compress: len(s.dialled) > 1}
	go s.serve(s.game)
	return near, nil
}

func (s *server) serve(p *peer) {
	defer func() { _ = p.Close() }()
	if p.version = s.Version; p.version == 0 {
		p.version = uo.Latest
	}
	p.in, p.out = crypt.Plain.Server(0)
	var seed uint32
	if !p.compress && p.version >= uo.SinceSeedPacket {
		seed = p.next().(*packet.Seed).Seed
	} else if binary.Read(p, binary.BigEndian, &seed) != nil {
		return
	}
	if s.Encrypted && p.compress {
		p.in, p.out = crypt.GameFor(p.version).Server(seed)
	} else if s.Encrypted {
		p.in = crypt.Login(p.version, seed)
	}
	for got := p.next(); got != nil; got = p.next() {
		select {
		case s.got <- got:
		default:
		}
		if s.script == nil || !s.script(p, got) {
			s.answer(p, got)
		}
	}
}

func (s *server) characters() *packet.CharacterList {
	return &packet.CharacterList{Names: []string{"Ann", "Bob", "", "", ""}, Cities: []packet.City{{Town: "Yew"}}, Flags: s.flags}
}

// A wire is the server's end of a connection, over a pipe or the transport.
type wire interface {
	send(...packet.Packet)
	Close() error
}

func (s *server) answer(p wire, got packet.Packet) {
	switch got := got.(type) {
	case *packet.AccountLogin:
		p.send(&packet.ShardList{Shards: []packet.Shard{{Index: 3, Name: "One"}, {Index: 4, Name: "Two"}}})
	case *packet.SelectShard:
		p.send(&packet.Relay{Addr: s.relay, Key: relayKey})
		_ = p.Close()
	case *packet.GameLogin:
		p.send(&packet.Features{Flags: 0x82DB}, s.characters())
	case *packet.PlayCharacter, *packet.CreateCharacter:
		p.send(&packet.VersionRequest{})
	case *packet.VersionReply:
		p.send(&packet.EnterWorld{Serial: me, At: home}, &packet.LoginComplete{})
	case *packet.DeleteCharacter:
		names := s.characters().Names
		names[got.Slot] = ""
		p.send(&packet.CharacterListUpdate{Names: names})
	case *packet.Step:
		p.send(&packet.StepAccepted{Sequence: got.Sequence})
	case *packet.Ping:
		p.send(got)
	case *packet.Say:
		p.send(&packet.Message{Voice: packet.Voice{Serial: me, Name: "Ann"}, Text: got.Text})
	case *packet.LogoutRequest:
		p.send(&packet.LogoutReply{Allowed: true})
	}
}

// on returns a script that deals with the packets of one type.
func on[T packet.Packet](do func(p *peer)) func(*peer, packet.Packet) bool {
	return func(p *peer, got packet.Packet) bool {
		_, ok := got.(T)
		if ok {
			do(p)
		}
		return ok
	}
}

// last returns a script's action that sends packets and hangs up.
func last(packets ...packet.Packet) func(*peer) {
	return func(p *peer) {
		if len(packets) > 0 {
			p.send(packets...)
		}
		_ = p.Close()
	}
}

func (s *server) login(ctx context.Context) (*client.Client, error) {
	s.Dial, s.got = s.dial, make(chan packet.Packet, 1000)
	return s.Login(ctx, loginAddr, "ann", "secret")
}

// lobby returns a client on the character screen.
func (s *server) lobby(t *testing.T) *client.Client {
	c, err := s.login(t.Context())
	require.NoError(t, err)
	t.Cleanup(func() { _ = c.Close() })
	return c
}

// world returns a client in the world, with nothing left in received.
func (s *server) world(t *testing.T) *client.Client {
	c := s.lobby(t)
	require.NoError(t, c.Play(t.Context(), "Ann"))
	s.received()
	return c
}

// received returns what the client has sent since the last call.
func (s *server) received() (packets []packet.Packet) {
	synctest.Wait()
	for len(s.got) > 0 {
		packets = append(packets, <-s.got)
	}
	return packets
}

// push sends packets unasked, and lets the client deal with them.
func (s *server) push(packets ...packet.Packet) {
	synctest.Wait()
	s.game.send(packets...)
	synctest.Wait()
}

func bubble(t *testing.T, name string, test func(t *testing.T)) {
	t.Run(name, func(t *testing.T) { synctest.Test(t, test) })
}
