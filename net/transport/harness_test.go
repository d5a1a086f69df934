package transport_test

import (
	"bytes"
	"crypto/cipher"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/uokit/uokit/net/crypt"
	"github.com/uokit/uokit/net/huffman"
	"github.com/uokit/uokit/net/transport"
	"github.com/uokit/uokit/net/uo"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var ping = []byte{0x73, 0x01}

// sized returns a variable-length packet of n bytes.
func sized(n int) []byte {
	return append([]byte{0xBF, byte(n >> 8), byte(n)}, bytes.Repeat([]byte{0xA6}, n-3)...)
}

// A journal is a log that tests can read while it is written.
type journal struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (j *journal) logger() *slog.Logger { return slog.New(slog.NewTextHandler(j, nil)) }

func (j *journal) Write(p []byte) (int, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.text.Write(p)
}

func (j *journal) String() string {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.text.String()
}

func (j *journal) count(text string) int { return strings.Count(j.String(), text) }

// A pipeListener hands out the far ends of pipes, or errors.
type pipeListener struct {
	conns  chan net.Conn
	errs   chan error
	closed chan struct{}
}

func newPipeListener() *pipeListener {
	return &pipeListener{make(chan net.Conn), make(chan error), make(chan struct{})}
}

func (l *pipeListener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.conns:
		return conn, nil
	case err := <-l.errs:
		return nil, err
	case <-l.closed:
		return nil, io.ErrClosedPipe
	}
}

func (l *pipeListener) Close() error   { close(l.closed); return nil }
func (l *pipeListener) Addr() net.Addr { return nil }

// A record is what the owner has been told of one connection.
type record struct {
	*transport.Conn
	frames [][]byte
	closed bool
	reason error
}

// A rig owns a server, records its events and checks their order.
type rig struct {
	*transport.Server
	tb       testing.TB
	listener *pipeListener
	records  []*record
	byConn   map[*transport.Conn]*record
	on       func(*transport.Event)
}

func newRig(tb testing.TB, cfg transport.Config) *rig {
	srv, err := transport.Listen(cfg)
	if errors.Is(err, transport.ErrBackend) {
		tb.Skip(err)
	}
	require.NoError(tb, err)
	tb.Cleanup(func() { require.NoError(tb, srv.Close()) })
	return &rig{Server: srv, tb: tb, byConn: map[*transport.Conn]*record{}}
}

// overPipes runs test in a bubble, against a server that listens for pipes.
func overPipes(t *testing.T, cfg transport.Config, test func(*testing.T, *rig)) {
	synctest.Test(t, func(t *testing.T) {
		l := newPipeListener()
		cfg.Listeners = []net.Listener{l}
		r := newRig(t, cfg)
		r.listener = l
		test(t, r)
	})
}

func (r *rig) handle(e *transport.Event) {
	rec := r.byConn[e.Conn]
	if (rec == nil) != (e.Kind == transport.Opened) || rec != nil && rec.closed {
		r.tb.Fatalf("%v event out of order", e.Kind)
	}
	switch e.Kind {
	case transport.Opened:
		rec = &record{Conn: e.Conn}
		r.records, r.byConn[e.Conn] = append(r.records, rec), rec
	case transport.Received:
		rec.frames = append(rec.frames, slices.Clone(e.Frame))
	case transport.Closed:
		rec.closed, rec.reason = true, e.Err
	}
	if r.on != nil {
		r.on(e)
	}
}

// settle polls, only when Ready says to, until the bubble is quiet.
func (r *rig) settle() {
	for {
		r.Flush()
		synctest.Wait()
		select {
		case <-r.Ready():
			r.Poll(r.handle)
		default:
			return
		}
	}
}

// until serves until done reports true.
func (r *rig) until(done func() bool) {
	r.tb.Helper()
	for giveUp := time.After(time.Minute); !done(); {
		r.Flush()
		select {
		case <-r.Ready():
			r.Poll(r.handle)
		case <-giveUp:
			r.tb.Fatal("nothing more happens")
		}
	}
	r.Flush()
}

// A peer is the client's end of a pipe, with the owner's record of it.
type peer struct {
	*record
	rig  *rig
	pipe net.Conn
}

func (r *rig) connect() *peer {
	near, far := net.Pipe()
	r.listener.conns <- far
	r.settle()
	return &peer{r.records[len(r.records)-1], r, near}
}

// logIn returns a peer whose first frame has been received and forgotten.
func (r *rig) logIn(c client) *peer {
	p := r.connect()
	p.write(c.wire(), 100)
	require.Len(r.tb, p.frames, 1)
	p.frames = nil
	return p
}

// write sends wire in pieces, each of which is polled by itself, until the
// server closes the connection.
func (p *peer) write(wire []byte, piece int) {
	for part := range slices.Chunk(wire, piece) {
		go func() { _, _ = p.pipe.Write(part) }()
		if p.rig.settle(); p.closed {
			return
		}
	}
}

// read returns the server's next write.
func (p *peer) read() []byte {
	buf := make([]byte, 1<<16)
	n, err := p.pipe.Read(buf)
	require.NoError(p.rig.tb, err)
	return buf[:n]
}

// readAll returns what the server writes until it closes.
func (p *peer) readAll() []byte {
	wire, err := io.ReadAll(p.pipe)
	require.NoError(p.rig.tb, err)
	return wire
}

// A client is one way to open a connection.
type client struct {
	role               transport.Role
	version            uo.Version
	seed               uint32
	announces, encrypt bool
}

var (
	plainLogin = client{role: transport.Login, version: uo.Latest, seed: 1, announces: true}
	secretGame = client{role: transport.Game, version: uo.Latest, seed: 1, encrypt: true}
	plainGame  = client{role: transport.Game, version: uo.Latest, seed: 1}
)

func everyClient(seed uint32) []client {
	var all []client
	for _, c := range []client{
		{role: transport.Login, version: uo.NewVersion(7, 0, 102, 3), announces: true},
		{role: transport.Login, version: uo.NewVersion(6, 0, 1, 0)},
		{role: transport.Login, version: uo.NewVersion(1, 26, 4, 0)},
		{role: transport.Game, version: uo.Latest},
		{role: transport.Game, version: uo.NewVersion(2, 0, 3, 0)},
		{role: transport.Game, version: uo.NewVersion(2, 0, 0, 0)},
	} {
		c.seed = seed
		all = append(all, c)
		c.encrypt = true
		all = append(all, c)
	}
	return all
}

func (c client) String() string {
	return fmt.Sprintf("%v %v, seed %08X, encrypted %v", c.role, c.version, c.seed, c.encrypt)
}

// first returns the client's packet 0x80 or 0x91.
func (c client) first() []byte {
	credentials := make([]byte, 60)
	copy(credentials, "a name of thirty characters...secret")
	if c.role == transport.Game {
		return append(binary.BigEndian.AppendUint32([]byte{0x91}, c.seed), credentials...)
	}
	return slices.Concat([]byte{0x80}, credentials, []byte{0xFF})
}

func (c client) streams() (in, out cipher.Stream) {
	in, out = crypt.Plain.Client(c.seed)
	switch {
	case !c.encrypt:
		return in, out
	case c.role == transport.Game:
		return crypt.GameFor(c.version).Client(c.seed)
	default:
		return in, crypt.Login(c.version, c.seed)
	}
}

// wire returns the bytes of the client's handshake and the given packets.
func (c client) wire(packets ...[]byte) []byte {
	opening := binary.BigEndian.AppendUint32(nil, c.seed)
	if c.announces {
		opening = slices.Insert(opening, 0, 0xEF)
		major, minor, revision, patch := c.version.Parts()
		for _, part := range []uint16{major, minor, revision, patch} {
			opening = binary.BigEndian.AppendUint32(opening, uint32(part))
		}
	}
	body := append(c.first(), slices.Concat(packets...)...)
	_, out := c.streams()
	out.XORKeyStream(body, body)
	return append(opening, body...)
}

// decode returns the packets in all that the server has written.
func (c client) decode(wire []byte) []byte {
	plain := make([]byte, len(wire))
	in, _ := c.streams()
	in.XORKeyStream(plain, wire)
	if c.role == transport.Game {
		return new(huffman.Decoder).Append(nil, plain)
	}
	return plain
}
