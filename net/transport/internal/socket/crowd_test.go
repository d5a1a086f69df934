package socket_test

import (
	"bytes"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/uokit/uokit/net/transport/internal/socket"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// An echo sends back all that it receives, and closes at the end of it.
type echo struct {
	readable chan struct{}
	backend  func() socket.Backend
}

func (e *echo) Opened(s socket.Socket) {
	go func() {
		for range e.readable {
			in, err := s.Receive()
			if len(in) > 0 {
				s.Send(in, in[0]%2 == 0)
				e.backend().Flush()
			}
			if err != nil {
				s.Close(time.Minute)
				return
			}
		}
	}()
}

func (e *echo) Readable() {
	select {
	case e.readable <- struct{}{}:
	default:
	}
}

func (e *echo) Gone() {}

// A ring of depth 2 has 8 completions, 2 buffers for input and 64 KiB for output.
// A crowd that is waiting when it starts overflows them all.
func TestACrowdThatFillsEveryQueue(t *testing.T) {
	for name, start := range map[string]func(*net.TCPListener, socket.Config) (socket.Backend, error){
		"portable": func(l *net.TCPListener, cfg socket.Config) (socket.Backend, error) {
			return socket.Portable([]net.Listener{l}, cfg), nil
		},
		"io_uring": func(l *net.TCPListener, cfg socket.Config) (socket.Backend, error) {
			return socket.Ring([]*net.TCPListener{l}, 2, cfg)
		},
	} {
		t.Run(name, func(t *testing.T) {
			l, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
			require.NoError(t, err)
			defer func() { _ = l.Close() }()
			message := func(i int) []byte { return bytes.Repeat([]byte{byte(i), 1, 2}, 8000) }
			var crowd []*net.TCPConn
			for i := range 100 {
				conn, err := net.DialTCP("tcp", nil, l.Addr().(*net.TCPAddr))
				require.NoError(t, err)
				defer func() { _ = conn.Close() }()
				require.NoError(t, conn.SetDeadline(time.Now().Add(time.Minute)))
				_, err = conn.Write(message(i))
				require.NoError(t, err)
				require.NoError(t, conn.CloseWrite())
				crowd = append(crowd, conn)
			}

			var backend socket.Backend
			started := make(chan struct{})
			backend, err = start(l, socket.Config{
				MaxInput: 4000, In: new(socket.Pool), Out: new(socket.Pool), Logger: slog.New(slog.DiscardHandler),
				Accept: func(_, _ netip.AddrPort) socket.Handler {
					return &echo{make(chan struct{}, 1), func() socket.Backend { <-started; return backend }}
				},
			})
			if err != nil {
				t.Skip(err)
			}
			close(started)
			for i, conn := range crowd {
				got, err := io.ReadAll(conn)
				require.NoError(t, err)
				require.True(t, bytes.Equal(message(i), got))
			}
			require.NoError(t, backend.StopAccepting())
			backend.Wait()
		})
	}
}
