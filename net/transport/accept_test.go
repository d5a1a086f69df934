package transport_test

import (
	"errors"
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/transport"
)

// A doorman admits all but one address, and keeps count.
type doorman struct {
	mu       sync.Mutex
	asked    []string
	released int
}

const banned = "203.0.113.66"

func (d *doorman) admit(remote netip.AddrPort) (func(), error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.asked = append(d.asked, remote.String())
	release := func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		d.released++
	}
	if remote.Addr().String() == banned {
		return release, errors.New("banned")
	}
	return release, nil
}

func (d *doorman) seen() (asked []string, released int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Clone(d.asked), d.released
}

type addressed struct {
	net.Conn
	remote net.Addr
}

func (a addressed) RemoteAddr() net.Addr { return a.remote }

// knock connects a pipe that seems to come from an address, and writes to it in
// pieces. The peer has a record only if the owner has heard of it.
func (r *rig) knock(from string, wire []byte, piece int) *peer {
	near, far := net.Pipe()
	known := len(r.records)
	r.listener.conns <- addressed{far, net.TCPAddrFromAddrPort(netip.MustParseAddrPort(from))}
	r.settle()
	p := &peer{new(record), r, near}
	p.write(wire, piece)
	if p.record = nil; len(r.records) > known {
		p.record = r.records[known]
	}
	return p
}

func TestAdmitIsAskedFirstAndReleasedLast(t *testing.T) {
	var d doorman
	var log journal
	cfg := transport.Config{Admit: d.admit, MaxConns: 1, Linger: time.Minute, Logger: log.logger()}
	overPipes(t, cfg, func(t *testing.T, r *rig) {
		refused := r.knock(banned+":1", plainLogin.wire(), 100)
		require.Nil(t, refused.record)
		require.Empty(t, refused.readAll())
		require.Empty(t, log.String())

		p := r.knock("192.0.2.1:2", plainLogin.wire(), 100)
		p.Send(ping)
		p.Close(nil)
		require.Nil(t, r.knock("192.0.2.1:3", nil, 1).record)
		asked, released := d.seen()
		require.Equal(t, []string{banned + ":1", "192.0.2.1:2"}, asked)
		require.Zero(t, released, "it still lingers")

		p.readAll()
		r.settle()
		r.knock("192.0.2.1:4", nil, 1)
		require.NoError(t, r.Close())
		_, released = d.seen()
		require.Equal(t, 2, released)
	})
}

const (
	aProxy     = "10.1.2.3:999"
	textHeader = "PROXY TCP4 192.0.2.1 198.51.100.2 56324 2593\r\n"
	signature  = "\r\n\r\n\x00\r\nQUIT\n"
)

var proxies = []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}

func TestAProxyNamesThePlayerHoweverTheBytesAreSplit(t *testing.T) {
	for header, want := range map[string][2]string{
		textHeader: {"192.0.2.1:56324", "198.51.100.2:2593"},
		signature + "\x21\x11\x00\x10\xC0\x00\x02\x01\xC6\x33\x64\x02\xDC\x04\x0A\x21\x04\x00\x01\x00": {"192.0.2.1:56324", "198.51.100.2:2593"},
		"PROXY UNKNOWN\r\n":            {aProxy, "invalid AddrPort"},
		signature + "\x20\x00\x00\x00": {aProxy, "invalid AddrPort"},
	} {
		var d doorman
		overPipes(t, transport.Config{Proxies: proxies, Admit: d.admit}, func(t *testing.T, r *rig) {
			wire := append([]byte(header), secretGame.wire(ping)...)
			for piece := range wire {
				p := r.knock(aProxy, wire, piece+1)
				require.Equal(t, [][]byte{secretGame.first(), ping}, p.frames)
				require.Equal(t, want, [2]string{p.RemoteAddr().String(), p.LocalAddr().String()})
			}
			require.NoError(t, r.Close())
			asked, released := d.seen()
			require.Equal(t, slices.Repeat(want[:1], len(wire)), asked)
			require.Equal(t, len(wire), released)
		})
	}
}

func TestOnlyAProxyMayAndMustSendAHeader(t *testing.T) {
	var d doorman
	var log journal
	overPipes(t, transport.Config{Proxies: proxies, Admit: d.admit, Logger: log.logger()}, func(t *testing.T, r *rig) {
		forger := r.knock("192.0.2.9:1", append([]byte(textHeader), plainLogin.wire()...), 500)
		require.ErrorIs(t, forger.reason, transport.ErrHandshake)
		require.Equal(t, "192.0.2.9:1", forger.RemoteAddr().String())

		for range 50 {
			bare := r.knock(aProxy, plainLogin.wire(), 500)
			require.Nil(t, bare.record)
			require.Empty(t, bare.readAll())
		}
		require.Equal(t, 1, log.count("no PROXY header"))

		refused := r.knock(aProxy, []byte(strings.Replace(textHeader, "192.0.2.1", banned, 1)), 500)
		require.Nil(t, refused.record)
		require.Empty(t, refused.readAll())
		require.NoError(t, r.Close())
		asked, released := d.seen()
		require.Equal(t, []string{"192.0.2.9:1", banned + ":56324"}, asked)
		require.Equal(t, 1, released)
	})
}

func TestAHeaderHasFiveSeconds(t *testing.T) {
	overPipes(t, transport.Config{Proxies: proxies, MaxConns: 1}, func(t *testing.T, r *rig) {
		began := time.Now()
		slow := r.knock(aProxy, []byte(textHeader[:9]), 1)
		time.Sleep(4 * time.Second)
		_, err := slow.pipe.Write([]byte(textHeader[9:20]))
		require.NoError(t, err)
		require.Empty(t, slow.readAll())
		require.Equal(t, 5*time.Second, time.Since(began))

		r.settle()
		waiting := r.knock(aProxy, nil, 1)
		require.NoError(t, r.Close())
		require.Empty(t, waiting.readAll())
		require.Equal(t, 5*time.Second, time.Since(began), "Close does not wait for a header")
		require.Empty(t, r.records)
	})
}
