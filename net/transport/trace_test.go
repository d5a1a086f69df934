package transport_test

import (
	"bytes"
	"encoding/hex"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/huffman"
	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/transport"
	"github.com/uokit/uokit/net/uo"
)

func framed(p packet.Packet) []byte { return p.Append(nil, uo.Latest) }

func TestATraceDecodesBothDirectionsWhileItIsOn(t *testing.T) {
	overPipes(t, transport.Config{}, func(t *testing.T, r *rig) {
		var log journal
		p, other := r.logIn(secretGame), r.logIn(plainGame)
		p.Send(ping)
		other.Trace(log.logger())
		other.write(framed(&packet.Say{Text: `hi" level=ERROR`}), 100)
		other.Send(slices.Concat(ping, framed(&packet.Message{Text: "two\nlines"})))
		other.SendCompressed(huffman.Append(nil, framed(&packet.CharacterListUpdate{Names: []string{"Ann"}})))
		other.Send([]byte{0xBF, 0, 6, 0x7F, 0x7F, 0xAB})
		other.Trace(nil)
		other.write(ping, 2)
		other.Send(ping)

		lines := slices.Collect(strings.Lines(log.String()))
		require.Len(t, lines, 5)
		for i, want := range []string{
			`msg=received id=0xAD .* packet=Say .*Text="hi\\" level=ERROR"`,
			`msg=sent id=0x73 size=2 packet=Ping \w+=1\n`,
			`msg=sent id=0xAE .* packet=Message .*Text="two\\nlines"`,
			`msg=sent id=0x86 .* packet=CharacterListUpdate Names.0=Ann`,
			`msg=sent id=0xBF/7F7F size=6 packet=unknown bytes=bf00067f7fab\n`,
		} {
			require.Regexp(t, want, lines[i])
		}
	})
}

func TestATraceShowsNoPassword(t *testing.T) {
	const password = "secret" // as in client.first
	hide := func(header ...byte) []byte {
		frame := slices.Concat(header, []byte(password))
		frame[2] = byte(len(frame))
		return frame
	}
	create, play := framed(&packet.CreateCharacter{Name: "Ann"}), framed(&packet.PlayCharacter{Name: "Ann"})
	copy(create[58:], password) // where the oldest clients repeat it
	copy(play[45:], password)

	overPipes(t, transport.Config{}, func(t *testing.T, r *rig) {
		var log journal
		r.on = func(e *transport.Event) {
			if e.Kind == transport.Opened {
				e.Conn.Trace(log.logger())
			}
		}
		r.logIn(secretGame).Send(secretGame.first()) // as an echo would
		p := r.logIn(plainLogin)
		p.write(slices.Concat(
			framed(&packet.DeleteCharacter{Password: password}), create, play,
			hide(0xB3, 0, 0),             // chat, whose channels have passwords
			hide(0xBF, 0, 0, 0x7F, 0x7F), // unknown
			hide(0xB1, 0, 0),             // too short for a gump's reply
		), 1000)
		require.Len(t, p.frames, 6)

		require.Equal(t, 3, log.count("Password=***"))
		require.Equal(t, 1, log.count("packet=malformed"))
		require.Equal(t, 9, log.count("\n"))
		require.NotContains(t, log.String(), password)
		require.NotContains(t, log.String(), hex.EncodeToString([]byte(password)))
	})
}

func TestATracedFloodIsOnlyCounted(t *testing.T) {
	overPipes(t, transport.Config{}, func(t *testing.T, r *rig) {
		var log journal
		p := r.logIn(plainLogin)
		p.Trace(log.logger())
		p.write(bytes.Repeat(ping, 2500), 5000)
		require.Equal(t, 2000, log.count("\n"))
	})
}

func TestDebugCiphersSaysHow(t *testing.T) {
	var log journal
	overPipes(t, transport.Config{DebugCiphers: true, Logger: log.logger()}, func(_ *testing.T, r *rig) {
		for _, c := range everyClient(7) {
			r.logIn(c)
		}
		for range 100 {
			r.connect().write([]byte("GET / HTTP/1.1\r\n\r\n"), 100)
		}
	})
	require.Equal(t, 12, log.count("cipher detected"))
	require.Equal(t, 20, log.count("no cipher fits"))
	require.Contains(t, log.String(), `seed=0x00000007 announced=7.0.102.3 role=login cipher="login 7.0.102.3" how="the keys of the announced`)
	require.Regexp(t, `announced=none role=login cipher="login 6.0.1[.0]*" how="of every version's keys`, log.String())
	require.Regexp(t, `(?i)role=game cipher=blowfish how`, log.String())
	require.NotContains(t, log.String(), "secret")
}
