package packet_test

import (
	"encoding/binary"
	"encoding/hex"
	"flag"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// TestMain fixes the seed of the property tests, unless the command line sets one.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

var (
	v500   = uo.NewVersion(5, 0, 0, 0)
	v5091  = uo.NewVersion(5, 0, 9, 1)
	v700   = uo.SinceStygianAbyss
	latest = uo.Latest
)

// thresholds are the supported versions at which some layout changes.
var thresholds = []uo.Version{
	v500, uo.NewVersion(5, 0, 1, 0), uo.SinceBuffs, uo.NewVersion(5, 0, 9, 0), uo.SinceWideMenus,
	uo.SinceGridSlots, uo.SinceSeedPacket, uo.SinceWideFeatures, uo.SinceStygianAbyss, uo.SinceHighSeas,
	uo.SinceCityLocations, uo.SinceFourSkills, uo.SinceExtendedStatus, uo.SinceEquipmentHues,
	uo.SinceTradeGold, uo.SinceLoginQueue, uo.Latest,
}

// everyVersion returns each threshold, the version before it, and the unknown one.
func everyVersion() []uo.Version {
	all := []uo.Version{0}
	for _, v := range thresholds {
		all = append(all, v-1, v)
	}
	return all
}

type twoWay interface {
	packet.Packet
	packet.Decoder
}

// A kind is a type of packet, and who sends it.
type kind struct {
	zero           twoWay
	client, server bool
}

func nameOf(p packet.Packet) string { return reflect.TypeOf(p).Elem().Name() }

// blank returns a new packet of p's type.
func blank(p packet.Packet) twoWay { return reflect.New(reflect.TypeOf(p).Elem()).Interface().(twoWay) }

// wire builds a frame from words: hexadecimal, 'text, z5 for five zeros, and LL
// for the length after the id.
func wire(tb testing.TB, words string) []byte {
	var frame []byte
	for word := range strings.FieldsSeq(words) {
		switch {
		case word == "LL":
			frame = append(frame, 0, 0)
		case word[0] == '\'':
			frame = append(frame, word[1:]...)
		case word[0] == 'z':
			n, err := strconv.Atoi(word[1:])
			require.NoError(tb, err)
			frame = append(frame, make([]byte, n)...)
		default:
			b, err := hex.DecodeString(word)
			require.NoError(tb, err, word)
			frame = append(frame, b...)
		}
	}
	if strings.Contains(words, " LL") {
		binary.BigEndian.PutUint16(frame[1:], uint16(len(frame)))
	}
	return frame
}

// received returns what the other side makes of p.
func received[P twoWay](t *testing.T, p P, v uo.Version) P {
	got := blank(p)
	require.NoError(t, got.Decode(p.Append(nil, v), v))
	return got.(P)
}
