package packet_test

import (
	"bytes"
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

func TestEncodingBendsWhatDoesNotFit(t *testing.T) {
	rep := strings.Repeat
	for _, tt := range []struct {
		version    uo.Version
		sent, want twoWay
	}{
		{latest, &packet.VitalUpdate{Max: 70000, Current: -3}, &packet.VitalUpdate{Max: 65535}},
		{latest, &packet.GroundItem{At: uo.Point{X: -1, Z: 200}}, &packet.GroundItem{At: uo.Point{Z: 127}}},
		{v500, &packet.GroundItem{Graphic: 0xC001, At: uo.Point{X: 1 << 15, Y: 1 << 14}}, &packet.GroundItem{Graphic: 1, At: uo.Point{X: 1<<15 - 1, Y: 1<<14 - 1}}},
		{v500, &packet.Damage{Amount: 300}, &packet.Damage{Amount: 255}},
		{v500, &packet.Features{Flags: 0xFF82DB}, &packet.Features{Flags: 0x82DB}},
		{v500, &packet.Status{Level: packet.StatusExtended}, &packet.Status{Level: packet.StatusMondainsLegacy}},
		{v500, &packet.PlacePlayer{Flags: packet.MobileFlying}, &packet.PlacePlayer{}},
		{v700, &packet.PlacePlayer{Flags: packet.MobilePoisoned}, &packet.PlacePlayer{}},
		{latest, &packet.Buff{Duration: time.Millisecond}, &packet.Buff{Duration: time.Second}},
		{latest, &packet.MobileName{Name: rep("é", 40)}, &packet.MobileName{Name: rep("é", 29)}},
		{latest, &packet.MessageLatin1{Text: "a\x00é世\xFF"}, &packet.MessageLatin1{Text: "aé??"}},
		{latest, &packet.Profile{Header: "\x00a", Footer: "b\x00c", Body: "d"}, &packet.Profile{Header: "a", Footer: "bc", Body: "d"}},
		{latest, &packet.BoardPost{Subject: rep("世", 100)}, &packet.BoardPost{Subject: rep("世", 84)}},
		{latest, &packet.Menu{Question: rep("a", 300)}, &packet.Menu{Question: rep("a", 255)}},
		{latest, &packet.BuyList{Items: make([]packet.BuyOffer, 300)}, &packet.BuyList{Items: make([]packet.BuyOffer, 255)}},
		{latest, &packet.Say{Keywords: make([]uo.Keyword, 5000)}, &packet.Say{Keywords: make([]uo.Keyword, 4095)}},
		{latest, &packet.ShowMobile{Equipment: []packet.Equipment{{}, {Serial: item}}}, &packet.ShowMobile{Equipment: []packet.Equipment{{Serial: item}}}},
		{
			latest, &packet.Tooltip{Lines: []packet.TooltipLine{{}, {1, rep("a", 600)}, {2, rep("a", 503) + "\U0001F600"}}},
			&packet.Tooltip{Lines: []packet.TooltipLine{{1, rep("a", 504)}, {2, rep("a", 503)}}},
		},
		{
			v5091, &packet.ContextMenu{Entries: []packet.ContextEntry{{Cliloc: 1}, {Cliloc: 3000001, Flags: packet.ContextHighlighted}}},
			&packet.ContextMenu{Entries: []packet.ContextEntry{{Cliloc: 3000001}}},
		},
	} {
		assert.Equal(t, tt.want, received(t, tt.sent, tt.version))
	}
}

func TestImpossiblePacketsAppendNothing(t *testing.T) {
	longest := strings.Repeat("a", packet.MaxLength-4)
	require.Len(t, (&packet.OpenURL{URL: longest}).Append(nil, latest), packet.MaxLength)
	for _, p := range []packet.Packet{
		&packet.OpenURL{URL: longest + "a"},
		&packet.ContainerContents{Items: make([]packet.ContainerItem, 4000)},
		&packet.Skills{Single: true},
		&packet.TooltipRequest{},
		&packet.VitalUpdate{Vital: 3},
		&packet.CreateCharacter{Race: uo.Gargoyle},
		&packet.CompressedGump{},
		&packet.CompressedGump{Layout: packet.Block{Size: 1, Data: []byte{1}}, TextCount: 1},
		&packet.HouseDesign{Planes: []packet.HousePlane{{Block: packet.Block{Size: packet.MaxPlaneSize + 1}}}},
	} {
		assert.Equal(t, "kept", string(p.Append([]byte("kept"), v500)), "%T", p)
	}
}

func TestClientTextLosesControlCharacters(t *testing.T) {
	for frame, want := range map[string]packet.Packet{
		"ad LL z9 0007 0061 0009 000a 2028 0062 009f 0000": &packet.Say{Text: "ab"},
		"ad LL z9 0061 d800 0062 dc00 d800 00":             &packet.Say{Text: "a\uFFFDb\uFFFD\uFFFD"},
		"ad LL c0 z10 1b 'a ff c2 85 e4 7f":                &packet.Say{Text: "a\uFFFD\uFFFD"},
		"03 LL z5 01 'a 85 e9 0d":                          &packet.SayLatin1{Text: "aé"},
		"75 z4 'a 0a 00 'junk z23":                         &packet.Rename{Name: "a"},
		"b8 LL 01 z6 0004 0061 000d 000a 0009":             &packet.ProfileRequest{Edit: true, Text: "a\r\n"},
		"91 z4 'a 09 z28 09 85 ff z27":                     &packet.GameLogin{Account: "a", Password: "\t\u0085ÿ"},
	} {
		got, err := packet.DecodeFromClient(wire(t, frame), latest)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
}

func TestMalformedFrames(t *testing.T) {
	for frame, want := range map[string]error{
		"":                                  packet.ErrShort,
		"bf LL 00":                          packet.ErrShort,
		"bf LL 0006":                        packet.ErrShort,
		"bf LL 0013 0000":                   packet.ErrShort,
		"d6 LL 00000001 00":                 packet.ErrShort,
		"ad LL c0 z8 0030 0200":             packet.ErrShort,
		"b1 LL z12":                         packet.ErrShort,
		"66 LL z4 0001 0001 0002 'ab 00":    packet.ErrShort,
		"bd 0009 'a":                        packet.ErrLength,
		"02 00":                             packet.ErrLength,
		"12 LL 24 'x 00":                    packet.ErrValue,
		"12 LL 24 '-1 00":                   packet.ErrValue,
		"12 LL 24 '256 00":                  packet.ErrValue,
		"12 LL 56 '99999999999999999999999": packet.ErrValue,
		"3a LL 0100 00":                     packet.ErrValue,
		"f8 z69 08 z35":                     packet.ErrValue,
		"d7 LL z4 0019 02 z5":               packet.ErrValue,
		"55":                                packet.ErrUnknown,
		"bf LL 4000":                        packet.ErrUnknown,
	} {
		p, err := packet.DecodeFromClient(wire(t, frame), latest)
		assert.ErrorIs(t, err, want, frame)
		assert.Nil(t, p)
	}
	assert.ErrorIs(t, new(packet.Click).Decode(wire(t, "06 z4"), latest), packet.ErrValue)
	assert.EqualError(t, new(packet.ContextMenuReply).Decode(wire(t, "bf LL 0015 z5"), latest),
		"packet.ContextMenuReply 0xBF/15 of 10 bytes, at byte 9: ends too early: a field is cut off")
}

func TestClaimedCountsCostNothing(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for _, frame := range []string{"b1 LL z12 ffffffff", "b1 LL z16 7fffffff z8", "9f LL z4 ffff z6", "66 LL z4 0001 0001 fffe"} {
		_, err := packet.DecodeFromClient(wire(t, frame), latest)
		require.ErrorIs(t, err, packet.ErrShort)
	}
	_, err := packet.DecodeFromServer(wire(t, "dd LL z16 7fffffff z8"), latest)
	require.ErrorIs(t, err, packet.ErrShort)
	runtime.ReadMemStats(&after)
	assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(64<<10))
}

func TestTextIsCutBetweenCharacters(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := strings.ReplaceAll(rapid.String().Draw(t, "text"), "\x00", "")
		size := rapid.IntRange(0, 40).Draw(t, "size")
		format := packet.Verbatim | rapid.SampledFrom([]packet.Format{packet.UTF8, packet.UTF16BE, packet.UTF16LE}).Draw(t, "set") |
			rapid.SampledFrom([]packet.Format{0, packet.Terminated}).Draw(t, "terminated")
		layout := func(c *packet.Codec, s *string) {
			c.Begin(0xFE)
			c.FixedText(s, size, format)
		}
		var got string
		encoder := packet.Encoding(nil, latest)
		layout(&encoder, &text)
		decoder := packet.Decoding(encoder.Encoded(), latest)
		layout(&decoder, &got)
		require.NoError(t, decoder.Err())
		require.True(t, strings.HasPrefix(text, got) && utf8.ValidString(got), "%q", got)
		require.GreaterOrEqual(t, utf8.RuneCountInString(got), min(utf8.RuneCountInString(text), (size-2)/4))
	})
}

func TestCodecRefusesALayoutThatMissesItsLength(t *testing.T) {
	c := packet.Encoding(nil, latest)
	c.Begin(0x73)
	c.Pad(2)
	assert.Empty(t, c.Encoded())
	assert.ErrorIs(t, c.Err(), packet.ErrLength)
}

func TestBlocks(t *testing.T) {
	var packer packet.Packer
	raw := bytes.Repeat([]byte("{ page 1 }"), 100)
	block := packer.Pack(nil, raw)
	got, err := block.Unpack()
	require.NoError(t, err)
	assert.Equal(t, raw, got)
	assert.Zero(t, testing.AllocsPerRun(5, func() { block = packer.Pack(block.Data, raw) }))
	assert.Zero(t, packer.Pack(nil, nil))

	flipped := bytes.Clone(block.Data)
	flipped[len(flipped)-1]++
	for _, bad := range []packet.Block{
		{Size: len(raw) - 1, Data: block.Data},
		{Size: len(raw) + 1, Data: block.Data},
		{Size: len(raw), Data: block.Data[:9]},
		{Size: len(raw), Data: flipped},
		{Size: -1},
		{Size: 1},
		packer.Pack(nil, make([]byte, packet.MaxBlockSize+1)),
	} {
		_, err := bad.Unpack()
		assert.ErrorIs(t, err, packet.ErrValue, bad.Size)
	}

	gump := packer.PackGump(&packet.Gump{Texts: []string{"abc"}})
	gump.TextCount++
	_, err = gump.Unpack()
	assert.ErrorIs(t, err, packet.ErrShort)
}

func TestReasonsInWords(t *testing.T) {
	for reason, want := range map[fmt.Stringer]string{
		packet.LoginBadPassword: "bad password", packet.LoginIdle: "idle for too long", packet.LoginRefusal(9): "reason 9",
		packet.NoticeAnotherInWorld: "another character is in the world", packet.Notice(3): "reason 3",
		packet.DeleteBadRequest: "bad request", packet.LiftNoMessage: "no reason given",
	} {
		assert.Equal(t, want, reason.String())
	}
}
