package crypt_test

import (
	"crypto/cipher"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/crypt"
	"github.com/uokit/uokit/net/huffman"
	"github.com/uokit/uokit/net/uo"
)

type hexBytes []byte

func (h *hexBytes) UnmarshalText(text []byte) (err error) {
	*h, err = hex.AppendDecode(nil, text)
	return err
}

// A vector has the fields of a case in any of the files.
type vector struct {
	Version                 uo.Version
	Seed, Plain, Cipher     hexBytes
	Mode, Account, Password string
	Agree                   bool
	Length                  int
	Windows                 []struct {
		Offset int
		Cipher hexBytes
	}
	NextPlain   hexBytes `json:"next_plain"`
	NextCipher  hexBytes `json:"next_cipher"`
	CipherPOL   hexBytes `json:"cipher_pol"`
	C2SPlain    hexBytes `json:"c2s_plain"`
	C2SCipher   hexBytes `json:"c2s_cipher"`
	S2CPlain    hexBytes `json:"s2c_plain"`
	S2CCipher   hexBytes `json:"s2c_cipher"`
	PacketsWire hexBytes `json:"s2c_packets_wire"`
	Sum         hexBytes `json:"cipher_sha256"`
	Mul         int      `json:"plain_mul"`
	Add         int      `json:"plain_add"`
}

func (v vector) seed() uint32 { return binary.BigEndian.Uint32(v.Seed) }

type vectorFile struct {
	Cases   []vector
	Packets []hexBytes
}

func load(t *testing.T, name string) (file vectorFile) {
	data, err := os.ReadFile("testdata/" + name + ".json")
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &file))
	require.NotEmpty(t, file.Cases)
	return file
}

// through returns a copy of src that has passed through s in place, in pieces.
func through(s cipher.Stream, src []byte, piece int) []byte {
	out := slices.Clone(src)
	for part := range slices.Chunk(out, piece) {
		s.XORKeyStream(part, part)
	}
	return out
}

func TestLoginVectors(t *testing.T) {
	cases := load(t, "login_cipher").Cases
	for _, c := range load(t, "login_cipher_pre2").Cases {
		if c.Agree {
			c.Cipher = c.CipherPOL
			cases = append(cases, c)
		}
	}
	for _, c := range cases {
		plain, wire := slices.Concat(c.Plain, c.NextPlain), slices.Concat(c.Cipher, c.NextCipher)
		require.EqualValues(t, wire, through(crypt.Login(c.Version, c.seed()), plain, 100), c.Version)
		require.EqualValues(t, plain, through(crypt.Login(c.Version, c.seed()), wire, 1), c.Version)

		keys, ok := crypt.DetectLogin(c.Version, c.seed(), wire)
		require.True(t, ok)
		require.Equal(t, c.Version, keys)
		keys, ok = crypt.DetectLogin(c.Version, c.seed(), plain)
		require.True(t, ok)
		require.Zero(t, keys)
	}
}

func TestUnknownVersionVectors(t *testing.T) {
	for _, c := range load(t, "login_unknown_version").Cases {
		keys, ok := crypt.DetectLogin(0, c.seed(), c.Cipher)
		require.True(t, ok)
		require.Equal(t, c.Version, keys)
		got := through(crypt.Login(keys, c.seed()), c.Cipher, 62)
		require.Equal(t, login(c.Account, c.Password)[:61], got[:61])
	}
}

// checkClientBytes checks the direction from client to server, at both ends.
func checkClientBytes(t *testing.T, g crypt.Game, seed uint32, plain, wire []byte) {
	for _, piece := range []int{1, 7, 256, len(plain)} {
		_, out := g.Client(seed)
		require.Equal(t, wire, through(out, plain, piece))
		in, _ := g.Server(seed)
		require.Equal(t, plain, through(in, wire, piece))
	}
	if plain[0] == 0x91 {
		detected, ok := crypt.DetectGame(seed, wire)
		require.True(t, ok)
		require.Equal(t, g, detected)
	}
}

func TestTwofishVectors(t *testing.T) {
	file := load(t, "game_twofish")
	var blocks []byte
	for _, p := range file.Packets {
		blocks = huffman.Append(blocks, p)
	}
	for _, c := range file.Cases {
		checkClientBytes(t, crypt.Twofish, c.seed(), c.C2SPlain, c.C2SCipher)
		for piece := 1; piece < 40; piece++ {
			in, _ := crypt.Twofish.Client(c.seed())
			require.EqualValues(t, c.S2CPlain, through(in, c.S2CCipher, piece))
			_, out := crypt.Twofish.Server(c.seed())
			require.EqualValues(t, c.PacketsWire, through(out, blocks, piece))
		}
	}
}

func TestBlowfishVectors(t *testing.T) {
	for _, c := range load(t, "game_blowfish").Cases {
		g := crypt.GameFor(c.Version)
		require.Equal(t, c.Mode, g.String())
		if c.Length > 0 {
			for i := range c.Length {
				c.C2SPlain = append(c.C2SPlain, byte(c.Mul*i+c.Add))
			}
			_, out := g.Client(c.seed())
			c.C2SCipher = through(out, c.C2SPlain, c.Length)
			for _, w := range c.Windows {
				require.Equal(t, w.Cipher, c.C2SCipher[w.Offset:][:len(w.Cipher)], "at %d", w.Offset)
			}
			require.Equal(t, [sha256.Size]byte(c.Sum), sha256.Sum256(c.C2SCipher))
		}
		checkClientBytes(t, g, c.seed(), c.C2SPlain, c.C2SCipher)

		_, out := g.Server(c.seed())
		require.Equal(t, "in the clear", string(through(out, []byte("in the clear"), 5)))
	}
}
