package packet_test

import (
	"bytes"
	"encoding/json"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

type recorded struct {
	capture    string
	version    uo.Version
	fromClient bool
	frame      []byte
}

func (r recorded) decode(t *testing.T) packet.Packet {
	decode := packet.DecodeFromServer
	if r.fromClient {
		decode = packet.DecodeFromClient
	}
	p, err := decode(r.frame, r.version)
	require.NoError(t, err, "%s: %x", r.capture, r.frame)
	return p
}

func recordedFrames(tb testing.TB) (frames []recorded) {
	const suffix = ".packets.jsonl"
	paths, err := filepath.Glob("../testdata/captures/*" + suffix)
	require.NoError(tb, err)
	require.Len(tb, paths, 7)
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), suffix)
		number, _, _ := strings.Cut(name, "-")
		version, err := uo.ParseVersion(number)
		require.NoError(tb, err)
		data, err := os.ReadFile(path)
		require.NoError(tb, err)
		for line := range bytes.Lines(data) {
			var record struct{ Dir, ID, Hex string }
			require.NoError(tb, json.Unmarshal(line, &record))
			if record.ID != "seed" {
				frames = append(frames, recorded{name, version, record.Dir == "c2s", wire(tb, record.Hex)})
			}
		}
	}
	return frames
}

// hasJunk reports whether the sender of a frame filled its meaningless bytes in
// another way than this package does.
func hasJunk(r recorded, p packet.Packet) bool {
	switch p.(type) {
	case *packet.WarMode:
		return r.fromClient // 32 00 00 for 00 32 00
	case *packet.EnterWorld:
		return r.version < v500 // from a scripted server, all zeros
	}
	return false
}

func TestCapturesDecodeAndEncodeAgain(t *testing.T) {
	for _, r := range recordedFrames(t) {
		n, err := packet.Split(r.frame, r.version)
		require.NoError(t, err)
		require.Equal(t, len(r.frame), n)
		p := r.decode(t)
		if again := p.Append(nil, r.version); hasJunk(r, p) {
			assert.Equal(t, p, recorded{r.capture, r.version, r.fromClient, again}.decode(t))
		} else {
			assert.Equal(t, r.frame, again, "%s: %T", r.capture, p)
		}
	}
}

func TestCapturedFields(t *testing.T) {
	sent := map[string][]packet.Packet{}
	for _, r := range recordedFrames(t) {
		sent[r.capture] = append(sent[r.capture], r.decode(t))
	}
	loopback := netip.MustParseAddr("127.0.0.1")
	for capture, packets := range map[string][]packet.Packet{
		"7.0.102.3-encrypted": {
			&packet.AccountLogin{Account: "player2", Password: "secret1"},
			&packet.ShardList{Shards: []packet.Shard{{Name: "ModernUO", Addr: loopback}}},
			&packet.Features{Flags: 0xFF92DB},
			&packet.CreateCharacter{
				Name: "Bruno", Flags: 0x3F, Profession: 1, Str: 45, Dex: 35, Int: 10,
				Skills:     [4]packet.StartingSkill{{uo.Anatomy, 30}, {uo.Healing, 30}, {uo.Tactics, 30}, {uo.Swordsmanship, 30}},
				Appearance: packet.Appearance{Skin: 0x3EA, Hair: 0x203B, HairHue: 0x44E},
				Addr:       netip.MustParseAddr("1.0.0.127"), ShirtHue: 2, PantsHue: 2,
			},
			&packet.VersionReply{Text: "7.0.102.3"},
			&packet.Language{Code: "ENU"},
			&packet.ViewRange{Tiles: 18},
			&packet.SetSeason{Season: uo.Desolation, PlaySound: true},
			&packet.Say{Type: uo.SpeechWhisper, Hue: 0x33, Font: 3, Language: "ENU", Text: "psst"},
			&packet.Say{Hue: 0x2B2, Font: 3, Language: "ENU", Text: "grüß dich 世界"},
			&packet.Say{Hue: 0x2B2, Font: 3, Language: "ENU", Keywords: []uo.Keyword{2}, Text: "bank ü"},
			&packet.SetSkillLock{Skill: uo.Anatomy, Lock: uo.Locked},
			&packet.SetStatLock{Stat: uo.Str, Lock: uo.LockDown},
			&packet.UseSkill{Skill: uo.Anatomy},
			&packet.CastSpell{Spell: 4},
			&packet.WarMode{On: true},
			&packet.LiftRefused{Reason: packet.LiftNotYours},
			&packet.Buy{Vendor: 2, Items: []packet.Purchase{{uo.LayerVendorStock, 0x40000032, 1}}},
			&packet.CloseShop{Vendor: 2},
		},
		"5.0.9.1-plain": {
			&packet.Features{Flags: 0x92DB},
			&packet.CastSpell{Spell: 4},
			&packet.Lift{Serial: 0x4000010F, Amount: 100},
			&packet.Drop{Serial: 0x4000010F, At: uo.Point{X: 5445, Y: 1152}, Target: uo.NoSerial},
			&packet.GroundItem{Serial: 0x4000010F, Graphic: 0xEED, Amount: 100, At: uo.Point{X: 5445, Y: 1152}, Flags: packet.ItemMovable},
			&packet.Equip{Serial: 0x40000121, Layer: uo.LayerShirt, Wearer: 8},
			&packet.TargetReply{Cursor: packet.Cursor{ID: 0x10}, Serial: 8, At: uo.Point{X: 5444, Y: 1152}, Graphic: 0x190},
		},
		"7.0.102.3-admin": {
			&packet.EnterWorld{Serial: 1, Body: 0x190, At: uo.Point{X: 5445, Y: 1153}, MapWidth: 7168, MapHeight: 4096},
			&packet.MapChanged{At: uo.Point{X: 1002, Y: 1002}, MapWidth: 7168, MapHeight: 4096},
			&packet.VitalUpdate{Vital: uo.Hits, Serial: 1, Max: 100, Current: 10},
			&packet.DeathScreen{},
		},
	} {
		for _, want := range packets {
			found := slices.ContainsFunc(sent[capture], func(p packet.Packet) bool { return assert.ObjectsAreEqual(want, p) })
			assert.True(t, found, "%s lacks %#v", capture, want)
		}
	}
}

func TestCapturedGumpsUnpack(t *testing.T) {
	var packer packet.Packer
	var texts []string
	for _, r := range recordedFrames(t) {
		if p, ok := r.decode(t).(*packet.CompressedGump); ok {
			gump, err := p.Unpack()
			require.NoError(t, err)
			assert.Regexp(t, `^\{.*\}$`, gump.Layout)
			texts = append(texts, gump.Texts...)

			packed := packer.PackGump(&gump)
			again, err := received(t, &packed, r.version).Unpack()
			require.NoError(t, err)
			assert.Equal(t, gump, again)
		}
	}
	assert.Contains(t, texts, "Alice")
}
