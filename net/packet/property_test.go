package packet_test

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"net/netip"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/packet"
	"github.com/uokit/uokit/net/uo"
)

// A filler makes up packets: tame ones that every packet can carry, or wild ones.
type filler struct {
	*rand.Rand
	wild bool
}

func newFiller(wild bool) filler { return filler{rand.New(rand.NewPCG(1, 2)), wild} }

func (f filler) packet(k kind) twoWay {
	p := blank(k.zero)
	f.fill(reflect.ValueOf(p).Elem())
	if gump, ok := p.(*packet.CompressedGump); ok && !f.wild {
		gump.Texts.Size = 2 * gump.TextCount
	}
	return p
}

func (f filler) fill(v reflect.Value) {
	number := uint64(1)
	if f.wild {
		number = []uint64{0, f.Uint64N(8), f.Uint64N(1 << 17), f.Uint64(), 1<<64 - 1}[f.IntN(5)]
	}
	switch {
	case v.Type() == reflect.TypeFor[netip.Addr]():
		v.Set(reflect.ValueOf([]netip.Addr{addr, netip.IPv6Loopback(), {}}[number%3]))
	case v.Type() == reflect.TypeFor[netip.AddrPort]():
		v.Set(reflect.ValueOf(netip.AddrPortFrom(addr, uint16(number))))
	case v.CanInt():
		v.SetInt(int64(number))
	case v.CanUint():
		v.SetUint(number)
	case v.Kind() == reflect.Bool:
		v.SetBool(f.IntN(2) == 0)
	case v.Kind() == reflect.String:
		v.SetString(f.text())
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			f.fill(v.Field(i))
		}
	default:
		if v.Kind() == reflect.Slice {
			n := int((number + 1) % 4)
			v.Set(reflect.MakeSlice(v.Type(), n, n))
		}
		for i := range v.Len() {
			f.fill(v.Index(i))
		}
	}
}

func (f filler) text() string {
	if !f.wild {
		return "abc"
	}
	var text strings.Builder
	for range []int{0, 1, 5, 40}[f.IntN(4)] {
		text.WriteString([]string{"a", "é", "世", "\U0001F600", "\x00", "\t", "\n", "\xFF", "\u0085"}[f.IntN(9)])
	}
	return text.String()
}

func (k kind) decoders() (list []decodeFunc) {
	if k.client {
		list = append(list, packet.DecodeFromClient)
	}
	if k.server {
		list = append(list, packet.DecodeFromServer)
	}
	return list
}

// introduced holds the packets that older clients are not sent.
var introduced = map[string]uo.Version{
	"CompressedGump": v500, "Buff": uo.SinceBuffs, "PlayGesture": v700, "HealthBars": v700,
	"GroundItems": uo.SinceHighSeas, "MoveBoat": uo.SinceHighSeas, "LoginQueue": uo.SinceLoginQueue,
	"TradePartnerGold": uo.SinceTradeGold, "TradeBalance": uo.SinceTradeGold,
}

// eachFrame visits a made-up packet of every kind at each version that has it.
func eachFrame(t *testing.T, f filler, versions []uo.Version, visit func(k kind, p twoWay, v uo.Version, frame []byte)) {
	for _, k := range kinds {
		for _, v := range versions {
			p := f.packet(k)
			frame := p.Append(nil, v)
			if tooOld := v < introduced[nameOf(p)]; (tooOld || !f.wild) && tooOld != (len(frame) == 0) {
				t.Fatalf("%#v at %v: %x", p, v, frame)
			}
			if len(frame) > 0 {
				visit(k, p, v, frame)
			}
		}
	}
}

func TestRoundTrip(t *testing.T) {
	for _, wild := range []bool{false, true} {
		eachFrame(t, newFiller(wild), everyVersion(), func(k kind, p twoWay, v uo.Version, frame []byte) {
			if n, err := packet.Split(frame, v); n != len(frame) || err != nil {
				t.Fatalf("%#v at %v is framed as %d bytes: %x", p, v, n, frame)
			}
			for _, decode := range k.decoders() {
				got, err := decode(frame, v)
				if err != nil || nameOf(got) != nameOf(p) {
					t.Fatalf("%#v at %v: %x gave %T, %v", p, v, frame, got, err)
				}
				// A client's text loses its control characters on the way.
				if again := got.Append(nil, v); (!wild || !k.client) && !bytes.Equal(frame, again) {
					t.Fatalf("%#v at %v:\n%x became\n%x", p, v, frame, again)
				}
			}
		})
	}
}

func TestAppendWritesEveryByteAndNoOther(t *testing.T) {
	twin := newFiller(true)
	for _, k := range kinds {
		for _, v := range []uo.Version{v500, latest} {
			seed := twin.Uint64()
			made := func() twoWay { return filler{rand.New(rand.NewPCG(seed, 0)), true}.packet(k) }
			p := made()
			frame := p.Append(nil, v)
			dirty := bytes.Repeat([]byte{0xAA}, 3+len(frame))
			require.Equal(t, slices.Concat(dirty[:3], frame), p.Append(dirty[:3], v), "%T", p)
			require.Equal(t, made(), p, "Append changed the packet")
		}
	}
}

func TestDecodeReplacesThePacket(t *testing.T) {
	wild := newFiller(true)
	eachFrame(t, newFiller(false), []uo.Version{v500, latest}, func(k kind, p twoWay, v uo.Version, frame []byte) {
		used := wild.packet(k)
		require.NoError(t, used.Decode(frame, v))
		require.Equal(t, received(t, p, v), used)
	})
}

func TestTruncation(t *testing.T) {
	tried := map[string]bool{}
	eachFrame(t, newFiller(false), thresholds, func(_ kind, p twoWay, v uo.Version, frame []byte) {
		key := nameOf(p) + string(frame)
		if tried[key] {
			return // this version has the same layout as an earlier one
		}
		tried[key] = true
		got := blank(p)
		for n := range frame {
			cut := slices.Clone(frame[:n])
			if got.Decode(cut, v) == nil {
				t.Fatalf("%T at %v decodes from %d of %d bytes", p, v, n, len(frame))
			}
			// With an honest length, a frame may only lose its last text or list.
			if n >= 3 && packet.Length(cut[0], v) == packet.Variable {
				binary.BigEndian.PutUint16(cut[1:], uint16(n))
				if got.Decode(cut, v) != nil {
					continue
				}
				again := got.Append(nil, v)
				if packet.IDOf(again) == packet.IDOf(cut) && !bytes.HasPrefix(again[3:], cut[3:max(n-1, 3)]) {
					t.Errorf("%T at %v: %x decodes as %#v", p, v, cut, got)
				}
			}
		}
		require.ErrorIs(t, got.Decode(append(frame, 0), v), packet.ErrLength)
	})
}

func TestEncodingAllocatesNothing(t *testing.T) {
	eachFrame(t, newFiller(false), []uo.Version{v500, latest}, func(_ kind, p twoWay, v uo.Version, frame []byte) {
		buf := make([]byte, 0, len(frame))
		assert.Zero(t, testing.AllocsPerRun(5, func() { buf = appendFromStack(p, buf[:0], v) }), "%T at %v", p, v)
		assert.Equal(t, frame, buf)
	})
}

func TestListsAndBuffersStayOnTheStack(t *testing.T) {
	n := 0
	assert.Zero(t, testing.AllocsPerRun(5, func() {
		var room [256]byte
		show := packet.ShowMobile{Equipment: []packet.Equipment{{Serial: item}}}
		contents := packet.ContainerContents{Items: []packet.ContainerItem{{Serial: item}}}
		tooltip := packet.Tooltip{Lines: []packet.TooltipLine{{Cliloc: 1, Args: "a"}}}
		n = len(tooltip.Append(contents.Append(show.Append(room[:0], latest), latest), latest))
	}))
	assert.Equal(t, 32+25+27, n)
}

// eachString visits the text in a packet, with the name of its field.
func eachString(v reflect.Value, field string, visit func(field, text string)) {
	switch v.Kind() {
	case reflect.String:
		visit(field, v.String())
	case reflect.Struct:
		for i := range v.NumField() {
			eachString(v.Field(i), v.Type().Name()+"."+v.Type().Field(i).Name, visit)
		}
	case reflect.Slice:
		for i := range v.Len() {
			eachString(v.Index(i), field, visit)
		}
	}
}

func TestDecodingNumbersAllocatesNothing(t *testing.T) {
	eachFrame(t, newFiller(false), []uo.Version{v500, latest}, func(_ kind, p twoWay, v uo.Version, frame []byte) {
		numeric := packet.Length(frame[0], v) != packet.Variable && !reflect.ValueOf(p).Elem().FieldByName("Data").IsValid()
		eachString(reflect.ValueOf(p).Elem(), "", func(_, _ string) { numeric = false })
		if numeric {
			assert.Zero(t, testing.AllocsPerRun(5, func() { _ = p.Decode(frame, v) }), "%T", p)
		}
	})
	frame, err := wire(t, "02 82 07 z4"), error(nil)
	assert.Zero(t, testing.AllocsPerRun(5, func() {
		var step packet.Step
		err = step.Decode(frame, latest)
	}))
	assert.NoError(t, err)
}

// checkFrame holds any bytes to what decoding promises.
func checkFrame(t *testing.T, frame []byte, v uo.Version, fromClient bool) {
	decode := packet.DecodeFromServer
	if fromClient {
		decode = packet.DecodeFromClient
	}
	p, err := decode(frame, v)
	if err != nil {
		return
	}
	eachString(reflect.ValueOf(p).Elem(), "", func(field, text string) {
		if field == "ProfileRequest.Text" {
			text = strings.NewReplacer("\r", "", "\n", "").Replace(text)
		}
		strict := fromClient && !strings.HasSuffix(field, ".Password")
		if !utf8.ValidString(text) || strings.Contains(text, "\x00") || strict && strings.ContainsFunc(text, unicode.IsControl) {
			t.Fatalf("%x: %s is %q", frame, field, text)
		}
	})
	if again := p.Append(nil, v); len(again) > 0 {
		if _, err := decode(again, v); err != nil {
			t.Fatalf("%x became %x: %v", frame, again, err)
		}
	}
}

func TestDamagedFrames(t *testing.T) {
	f := newFiller(true)
	eachFrame(t, f, thresholds, func(k kind, _ twoWay, v uo.Version, frame []byte) {
		for range 3 {
			checkFrame(t, frame, v, k.client)
			frame[f.IntN(len(frame))] = byte(f.Uint32() >> f.IntN(32))
		}
	})
}

func fuzz(f *testing.F, seeds []known, fromClient bool) {
	f.Helper()
	versions := everyVersion()
	for _, k := range seeds {
		f.Add(wire(f, k.bytes), uint8(max(slices.Index(versions, k.version), 0)))
	}
	f.Fuzz(func(t *testing.T, frame []byte, n uint8) {
		v := versions[int(n)%len(versions)]
		checkFrame(t, frame, v, fromClient)
		if len(frame) >= 3 && packet.Length(frame[0], v) == packet.Variable {
			frame = slices.Clone(frame)
			binary.BigEndian.PutUint16(frame[1:], uint16(len(frame)))
			checkFrame(t, frame, v, fromClient)
		}
	})
}

func FuzzDecodeFromClient(f *testing.F) { fuzz(f, knownFromClient, true) }
func FuzzDecodeFromServer(f *testing.F) { fuzz(f, knownFromServer, false) }
