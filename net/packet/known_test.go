package packet_test

import (
	"net/netip"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A known is a packet and its bytes, worked out from the layout and not by the
// code under test, so that a mistake made in both directions shows.
type known struct {
	version uo.Version
	packet  packet.Packet
	bytes   string
}

const item uo.Serial = 0x40000001

var (
	addr  = netip.MustParseAddr("10.1.2.3")
	at    = uo.Point{X: 0x102, Y: 0x304, Z: -5}
	voice = packet.Voice{Serial: 5, Body: 6, Type: uo.SpeechEmote, Hue: 7, Font: 3, Name: "A"}
)

type decodeFunc func([]byte, uo.Version) (packet.Packet, error)

func eachKnown(visit func(k known, decode decodeFunc)) {
	for _, k := range knownFromClient {
		visit(k, packet.DecodeFromClient)
	}
	for _, k := range knownFromServer {
		visit(k, packet.DecodeFromServer)
	}
}

func TestKnownBytes(t *testing.T) {
	eachKnown(func(k known, decode decodeFunc) {
		t.Run(nameOf(k.packet), func(t *testing.T) {
			frame := wire(t, k.bytes)
			assert.Equal(t, frame, k.packet.Append(nil, k.version))
			got, err := decode(frame, k.version)
			require.NoError(t, err)
			clear(frame)
			assert.Equal(t, k.packet, got)
		})
	})
}

func TestEveryPacketHasIndependentBytes(t *testing.T) {
	seen := map[string]bool{}
	eachKnown(func(k known, _ decodeFunc) { seen[nameOf(k.packet)] = true })
	for _, r := range recordedFrames(t) {
		seen[nameOf(r.decode(t))] = true
	}
	for _, k := range kinds {
		assert.True(t, seen[nameOf(k.zero)], nameOf(k.zero))
	}
}

// Clients differ in small ways from what this package writes.
func TestDialectsOfClients(t *testing.T) {
	for _, k := range []known{
		{latest, &packet.Say{Text: "a"}, "ad LL z9 0061"},
		{latest, &packet.Say{Text: "a"}, "ad LL c0 z8 0000 'a"},
		{latest, &packet.SayLatin1{Type: uo.SpeechYell, Text: "a"}, "03 LL c9 z4 'a"},
		{latest, &packet.ChatAction{Verb: packet.ChatLeave}, "b3 LL z4 0043"},
		{latest, &packet.ChatAction{Verb: packet.ChatJoin, Text: `"a`}, "b3 LL z4 0062 0022 0061 0000 0022 0020"},
		{latest, &packet.CastSpell{Spell: 4}, "12 LL 27 '4 00"},
		{latest, &packet.OpenSpellbook{School: packet.SchoolMagery}, "12 LL 43 00"},
		{latest, &packet.OpenSpellbook{School: packet.SchoolBushido}, "12 LL 43 04"},
		{latest, &packet.QuestButton{Player: 5}, "d7 LL 00000005 0032 00"},
		{latest, &packet.DesignCommit{Player: 5}, "d7 LL 00000005 0004"},
		{latest, &packet.GumpReply{Type: packet.VirtueGump, Button: 2}, "b1 LL z4 000001cd 00000002"},
		{latest, &packet.GumpReply{Type: packet.VirtueGump, Switches: []uint32{5}}, "b1 LL z4 000001cd z4 00000001 00000005"},
		{latest, &packet.BookCover{Title: "t", Author: "a"}, "d4 LL z8 0001 't 0001 'a"},
		{latest, &packet.BookPages{Pages: []packet.BookPage{{Number: 1, Lines: []string{"a"}}}}, "66 LL z4 0001 0001 0001 'a 00 00"},
		{latest, &packet.TargetReply{At: uo.Point{Z: -5}}, "6c z14 00fb 0000"},
		{latest, &packet.TooltipRequest{Serials: []uo.Serial{5}}, "bf LL 0010 00000005"},
		{latest, &packet.CreateCharacter{Female: true, Addr: addr}, "f8 z69 01 z27 0a010203 z4"},
		{0, &packet.CreateCharacter{Addr: addr}, "f8 z69 02 z27 0a010203 z4"},
	} {
		got, err := packet.DecodeFromClient(wire(t, k.bytes), k.version)
		require.NoError(t, err, k.bytes)
		assert.Equal(t, k.packet, got)
	}
}
