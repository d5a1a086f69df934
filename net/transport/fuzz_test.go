package transport_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/transport"
)

const fuzzLimit = 300

// playTwice sends any bytes whole and in pieces, with every debugging aid on,
// checks that this makes no difference, and returns the owner's record if it has one.
func playTwice(t *testing.T, from string, wire []byte, piece uint8) (whole *record) {
	var log journal
	cfg := transport.Config{MaxPacket: fuzzLimit, MaxInput: 100, Proxies: proxies, DebugCiphers: true, Logger: log.logger()}
	overPipes(t, cfg, func(t *testing.T, r *rig) {
		r.on = func(e *transport.Event) {
			if e.Kind == transport.Opened {
				e.Conn.Trace(log.logger())
			}

		}
		play := func(piece int) *record {
			p := r.knock(from, wire, piece)
			require.NoError(t, p.pipe.Close())
			r.settle()
			return p.record
		}
		whole = play(len(wire) + 1)
		split := play(int(piece) + 1)
		if require.Equal(t, whole == nil, split == nil); whole == nil {
			return
		}
		require.True(t, whole.closed && split.closed)
		require.Equal(t, whole.frames, split.frames)
		require.Equal(t, whole.RemoteAddr(), split.RemoteAddr())
		require.EqualError(t, split.reason, whole.reason.Error())
		if len(whole.frames) > 0 {
			require.Contains(t, []byte{0x80, 0x91, 0xF1}, whole.frames[0][0])
		}
	})
	return whole
}

const aPlayer = "192.0.2.1:1"

func FuzzHandshake(f *testing.F) {
	for _, c := range everyClient(0xEF0000AA) {
		f.Add(c.wire(), uint8(0))
		f.Add(c.wire(ping), uint8(20))
	}
	f.Add([]byte("seed\xF1\x00\x04\xFF\x73\x00"), uint8(2))
	f.Fuzz(func(t *testing.T, wire []byte, piece uint8) {
		rec := playTwice(t, aPlayer, wire, piece)
		require.Equal(t, len(rec.frames) == 0, rec.Role() == transport.Unknown)
	})
}

// FuzzFramer checks that what follows any client's handshake is cut as package
// packet says, up to the first packet that is impossible.
func FuzzFramer(f *testing.F) {
	clients := everyClient(9)
	for i := range uint8(len(clients)) {
		f.Add(slices.Concat(ping, sized(40), []byte{0xBF, 0, 2}), i, uint8(0))
		f.Add(slices.Concat(sized(fuzzLimit), framed(&packet.Say{Text: "hi"}), sized(fuzzLimit+1)), i, uint8(20))
	}
	f.Fuzz(func(t *testing.T, stream []byte, which, piece uint8) {
		c := clients[int(which)%len(clients)]
		rec := playTwice(t, aPlayer, c.wire(stream), piece)
		want := [][]byte{c.first()}
		for {
			n, err := packet.Split(stream, rec.Version())
			if err != nil || n == 0 || n > fuzzLimit {
				break
			}
			want, stream = append(want, stream[:n]), stream[n:]
		}
		require.Equal(t, want, rec.frames)
	})
}

func FuzzProxied(f *testing.F) {
	for _, header := range []string{textHeader, "PROXY UNKNOWN\r\n", signature + "\x21\x11\x00\x0Faddresses...\x04\x00\x00"} {
		f.Add(append([]byte(header), secretGame.wire(ping)...), uint8(2))
	}
	f.Fuzz(func(t *testing.T, wire []byte, piece uint8) {
		if rec := playTwice(t, aProxy, wire, piece); rec != nil {
			require.True(t, rec.RemoteAddr().IsValid())
			require.Regexp(t, "^(PROXY |\r\n\r\n)", string(wire))
		}
	})
}
