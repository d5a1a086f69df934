package transport_test

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/crypt"
	"github.com/uokit/uokit/net/huffman"
	"github.com/uokit/uokit/net/transport"
	"github.com/uokit/uokit/net/uo"
)

// checkSession has a client log in, send two more packets and get an answer.
func checkSession(t *testing.T, r *rig, c client, piece int) {
	p := r.connect()
	require.Equal(t, transport.Unknown, p.Role())
	p.write(c.wire(ping, sized(9)), piece)

	require.Equal(t, [][]byte{c.first(), ping, sized(9)}, p.frames, "%v in pieces of %d", c, piece)
	require.Equal(t, c.role, p.Role())
	require.Equal(t, c.seed, p.Seed())
	require.Equal(t, c.encrypt, p.Encrypted())
	if c.announces {
		require.Equal(t, c.version, p.Version())
	} else {
		require.Zero(t, p.Version())
	}

	p.Send(sized(20))
	p.SendCompressed(huffman.Append(nil, ping))
	p.Close(nil)
	require.Equal(t, append(sized(20), ping...), c.decode(p.readAll()), c)
}

func TestLoginSucceedsHoweverTheBytesAreSplit(t *testing.T) {
	overPipes(t, transport.Config{}, func(t *testing.T, r *rig) {
		for _, c := range everyClient(0x0100007F) {
			for piece := 1; piece < 95; piece++ {
				checkSession(t, r, c, piece)
			}
		}
	})
}

// seedFor returns a seed with which a cipher turns 0x91 into the given byte.
func seedFor(g crypt.Game, disguise byte) uint32 {
	for seed := uint32(1); ; seed++ {
		id := []byte{0x91}
		_, out := g.Client(seed)
		if out.XORKeyStream(id, id); id[0] == disguise {
			return seed
		}
	}
}

func TestAmbiguousSeeds(t *testing.T) {
	seeds := []uint32{
		0, 0xFFFFFFFF, 0x80808080, 0x91919191,
		0x0A0000AA,                                     // the login cipher leaves 0x80 as it is
		0x0A0000BB,                                     // or turns it into 0x91
		0x0A00002A,                                     // or into zero
		0xEF01A8C0, 0xEF000000, 0xEF00002A, 0xEFEFEFEF, // a bare seed looks like packet 0xEF
		seedFor(crypt.Twofish, 0x91), seedFor(crypt.Twofish, 0x80), seedFor(crypt.Twofish, 0x95),
		seedFor(crypt.BlowfishTwofish, 0x91),
	}
	overPipes(t, transport.Config{}, func(t *testing.T, r *rig) {
		for _, seed := range seeds {
			for _, c := range everyClient(seed) {
				checkSession(t, r, c, 1)
				checkSession(t, r, c, 100)
			}
		}
	})
}

func TestAnEmptyNameAfterASeedThatLooksLikeAPacket(t *testing.T) {
	overPipes(t, transport.Config{}, func(t *testing.T, r *rig) {
		login := append([]byte{0x80}, make([]byte, 61)...)
		p := r.connect()
		p.write(append([]byte{0xEF, 1, 2, 3}, login...), 1)
		require.Equal(t, [][]byte{login}, p.frames)
	})
}

func TestAForbiddenClientCanReadItsRefusal(t *testing.T) {
	for _, mode := range []transport.Encryption{transport.Plain, transport.Encrypted} {
		overPipes(t, transport.Config{Encryption: mode}, func(t *testing.T, r *rig) {
			for _, c := range everyClient(77) {
				if c.encrypt == (mode == transport.Encrypted) {
					checkSession(t, r, c, 100)
					continue
				}
				p := r.connect()
				p.write(c.wire(ping), 100)
				require.Empty(t, p.frames)
				require.ErrorIs(t, p.reason, transport.ErrEncryption)
				require.Equal(t, []byte{0x82, 0xFF}, c.decode(p.readAll()), c)
			}
		})
	}
}

func TestWhatIsNoLoginIsClosed(t *testing.T) {
	wrongKey := client{role: transport.Game, seed: 5}.wire()
	wrongKey[3]++
	wrongVersion := client{role: transport.Login, version: uo.Latest, announces: true, encrypt: true}.wire()
	wrongVersion[16]--

	overPipes(t, transport.Config{}, func(t *testing.T, r *rig) {
		for name, wire := range map[string][]byte{
			"a web request":               []byte("GET / HTTP/1.1\r\n\r\n"),
			"a ping after packet 0xEF":    append(plainLogin.wire()[:21], ping...),
			"a login of control codes":    append([]byte("seed\x80"), bytes.Repeat([]byte{1}, 61)...),
			"a key that is not the seed":  wrongKey,
			"the keys of another version": wrongVersion,
		} {
			p := r.connect()
			p.Send(ping)
			p.write(wire, 1)
			require.ErrorIs(t, p.reason, transport.ErrHandshake, name)
			require.Empty(t, p.frames)
			require.Empty(t, p.readAll())
		}
	})
}

func TestAPollIsTheOnlyFrameOfItsConnection(t *testing.T) {
	overPipes(t, transport.Config{Encryption: transport.Encrypted}, func(t *testing.T, r *rig) {
		r.on = func(e *transport.Event) {
			if e.Kind == transport.Received {
				e.Conn.Send([]byte("up"))
			}
		}
		for _, wire := range []string{"\x7F\x00\x00\x01\xF1\x00\x04\xFF", "\xEF\x01\x02\x03\xF1\x00\x04\xFE"} {
			for _, piece := range []int{1, 100} {
				p := r.connect()
				p.write(append([]byte(wire), plainLogin.first()...), piece)
				require.Equal(t, transport.Status, p.Role())
				require.Equal(t, [][]byte{[]byte(wire[4:])}, p.frames)
				require.Equal(t, "up", string(p.readAll()))
			}
		}
	})
}
