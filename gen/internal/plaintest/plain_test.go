package plaintest

import (
	"encoding/hex"
	"encoding/json"
	"math/big"
	"net/netip"
	"net/url"
	"reflect"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/serial"
)

type record interface {
	Encode(*serial.Writer)
	Decode(*serial.Reader) error
	Schema() *serial.Schema
}

func encode(v record) []byte {
	var w serial.Writer
	v.Encode(&w)
	return w.Bytes()
}

func decode(v record, data []byte) error {
	var r serial.Reader
	r.Reset(data)
	return v.Decode(&r)
}

// fill gives every saved field of v a drawn value, in the form in which it
// loads: an empty collection is nil.
func fill(t *rapid.T, v reflect.Value) {
	v = reflect.NewAt(v.Type(), v.Addr().UnsafePointer()).Elem() // the fields are unexported
	drawn := func(of reflect.Type) reflect.Value {
		elem := reflect.New(of).Elem()
		fill(t, elem)
		return elem
	}
	if v.SetZero(); rapid.Bool().Draw(t, "zero") {
		return
	}
	addr := netip.AddrFrom4([4]byte{192, 0, 2, rapid.Byte().Draw(t, "host")})
	switch p := v.Addr().Interface().(type) {
	case *time.Time:
		*p = time.Unix(0, rapid.Int64().Draw(t, "time")).UTC()
	case *netip.Addr:
		*p = addr
	case *netip.AddrPort:
		*p = netip.AddrPortFrom(addr, 2593)
	case *netip.Prefix:
		*p = netip.PrefixFrom(addr, 24)
	default:
		fillByKind(t, v, drawn)
	}
}

func fillByKind(t *rapid.T, v reflect.Value, drawn func(reflect.Type) reflect.Value) {
	count := rapid.IntRange(1, 3).Draw(t, "count")
	switch kind := v.Kind(); {
	case v.CanInt():
		v.SetInt(rapid.Int64().Draw(t, "int"))
	case v.CanUint():
		v.SetUint(rapid.Uint64().Draw(t, "uint"))
	case v.CanFloat():
		v.SetFloat(float64(rapid.Float32().Draw(t, "float")))
	case kind == reflect.Bool:
		v.SetBool(true)
	case kind == reflect.String:
		v.SetString(rapid.StringN(0, 4, -1).Draw(t, "string"))
	case kind == reflect.Pointer:
		v.Set(drawn(v.Type().Elem()).Addr())
	case kind == reflect.Array:
		for i := range v.Len() {
			fill(t, v.Index(i))
		}
	case kind == reflect.Slice:
		for range count {
			v.Set(reflect.Append(v, drawn(v.Type().Elem())))
		}
	case kind == reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		for range count {
			v.SetMapIndex(drawn(v.Type().Key()), drawn(v.Type().Elem()))
		}
	case kind == reflect.Struct:
		for field, value := range v.Fields() {
			if field.Tag.Get("save") != "-" {
				fill(t, value)
			}
		}
	}
}

func roundTrip[T any, P interface {
	*T
	record
}](t *testing.T) {
	t.Helper()
	rapid.Check(t, func(t *rapid.T) {
		want, got := P(new(T)), P(new(T))
		fill(t, reflect.ValueOf(want).Elem())
		fill(t, reflect.ValueOf(got).Elem()) // Decode must reset it
		data := encode(want)
		require.NoError(t, decode(got, data))
		require.Equal(t, want, got)
		require.Equal(t, data, encode(got))

		line, err := want.Schema().AppendJSON(nil, data)
		require.NoError(t, err)
		require.True(t, json.Valid(line))

		// A record that goes through the converter keeps its values.
		convert, err := want.Schema().Converter(want.Schema())
		require.NoError(t, err)
		converted, err := convert(data)
		require.NoError(t, err)
		require.Equal(t, data, converted)
		require.Error(t, decode(got, data[:rapid.IntRange(0, len(data)-1).Draw(t, "cut")]))
	})
}

func TestRoundTrips(t *testing.T) {
	roundTrip[scalars](t)
	roundTrip[flat](t)
	roundTrip[defaults](t)
	roundTrip[collections](t)
	roundTrip[Item](t)
}

func TestDefaultsTakeNoSpace(t *testing.T) {
	empty := []byte{1, 0}
	assert.Equal(t, empty, encode(&scalars{}))
	assert.Equal(t, empty, encode(&collections{numbers: []int{}, tags: map[string]struct{}{}}))

	var d defaults
	require.NoError(t, decode(&d, empty))
	fresh := skill{limit: 1000}
	assert.Equal(t, defaults{
		lit: true, charges: maxCharges, weight: 0.1, town: "New Haven", burn: 90 * time.Second, rest: 2 * time.Hour, layer: 7,
		skill: fresh, skills: [9]skill{fresh, fresh, fresh, fresh, fresh, fresh, fresh, fresh, fresh},
	}, d)
	assert.Equal(t, empty, encode(&d))
}

func TestCloneSharesNothing(t *testing.T) {
	build := func() *collections {
		return &collections{
			numbers: []int{1}, grid: [][]uint8{{1}}, twice: new(new(true)), holes: []*string{nil, new("a")}, window: &[2]string{"a"},
			tags:   map[string]struct{}{"a": {}},
			visits: map[netip.Addr]map[time.Duration][]visit{{}: {1: {{pages: []string{"a"}}}}},
			visit:  visit{pages: []string{"a"}},
		}
	}
	original := build()
	c := original.Clone()
	assert.Equal(t, original, c)
	c.numbers[0], c.grid[0][0], **c.twice, *c.holes[1], c.window[0], c.pages[0] = 2, 2, false, "b", "b", "b"
	c.visits[netip.Addr{}][1][0].pages[0] = "b"
	clear(c.tags)
	assert.Equal(t, build(), original)
}

func TestCloneLeavesFieldsOut(t *testing.T) {
	assert.Zero(t, (&collections{visit: visit{count: 1, cache: []int{1}}}).Clone().visit)
	assert.EqualValues(t, 7, (&defaults{layer: 3}).Clone().layer, "it takes its default")
}

func TestTypesThatMarshalThemselves(t *testing.T) {
	want := &marshalled{
		total: *big.NewInt(-7), totals: []*big.Int{nil, new(big.Int), big.NewInt(9)}, home: url.URL{Scheme: "https", Host: "example.com"},
		byLabel: map[label]int{{"b", "x"}: 1, {"a", "y"}: 2, {}: 3}, fields: label{"c", "z"}, text: label{"d", "w"},
	}
	got := new(marshalled)
	require.NoError(t, decode(got, encode(want)))
	assert.Equal(t, want, got)
	line, err := want.Schema().AppendJSON(nil, encode(want))
	require.NoError(t, err)
	assert.Equal(t, `{"total":"-7","totals":[null,null,"9"],"home":"aHR0cHM6Ly9leGFtcGxlLmNvbQ==","byLabel":{"null":3,"a/y":2,"b/x":1},`+
		`"fields":{"group":"c","name":"z"},"text":"d/w"}`, string(line))
	assert.Equal(t, []byte{1, 0}, encode(new(marshalled)))

	c := want.Clone()
	c.total.SetInt64(5)
	assert.Equal(t, got, want, "a clone shares nothing")

	_, err = serial.Marshal(&marshalled{text: label{group: "a/b"}})
	assert.EqualError(t, err, "test.marshalled: marshalling a plaintest.label: a group has no slash")
	assert.ErrorContains(t, decode(got, []byte{1, 1 << 5, 2, 'x'}), "unmarshalling a plaintest.label: a label has a slash")
}

func TestHooks(t *testing.T) {
	var h, loaded hooked
	h.AddToWords("Kal")
	h.AddToWords("Ort")
	require.NoError(t, decode(&loaded, encode(&h)))
	assert.Equal(t, []int{2, 2, 2}, []int{h.total, loaded.total, h.Clone().total})
}

func TestBadRecords(t *testing.T) {
	assert.ErrorContains(t, decode(new(Item), []byte{2, 0}), "version 2")
	assert.ErrorContains(t, decode(new(Item), []byte{1, 0x80, 1 << 6, 0}), "field 14 is unknown")
	assert.ErrorContains(t, decode(new(collections), []byte{1, 1 << 6, 1 << 2, 0, 0}), "field 3 is unknown", "past the array's end")
	assert.ErrorContains(t, decode(new(scalars), []byte{1, 1 << 3, 0x80, 2}), "does not fit in int8")
}

func gold() *Item {
	return &Item{Kind: "gold", Serial: 0x40001234, At: uo.Point{X: 1496, Y: 1628, Z: 10}, Amount: 250, Decay: time.Hour}
}

// Saves hold these bytes, so they can never change.
func TestFormat(t *testing.T) {
	assert.Equal(t, "01"+"8b"+"04676f6c64"+"b4a4808004"+"b017b81914"+"11"+"fa01"+"8080c58bc6d101", hex.EncodeToString(encode(gold())))
}

func TestNoAllocations(t *testing.T) {
	var (
		w    serial.Writer
		r    serial.Reader
		item = gold()
	)
	assert.Zero(t, testing.AllocsPerRun(100, func() {
		w.Reset()
		item.Encode(&w)
		r.Reset(w.Bytes())
		_ = item.Decode(&r)
	}))
	assert.NoError(t, r.Err())
	assert.Same(t, item.Schema(), new(Item).Schema())

	nested := &defaults{more: make([]skill, 3), spare: &skill{}}
	assert.Zero(t, testing.AllocsPerRun(100, func() {
		w.Reset()
		nested.Encode(&w)
	}))
}

func FuzzDecode(f *testing.F) {
	f.Add(encode(&collections{numbers: []int{1}, twice: new(new(true)), tags: map[string]struct{}{"a": {}}, visit: visit{count: 1}}))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, v := range []record{new(scalars), new(defaults), new(collections), new(Item)} {
			if decode(v, data) != nil {
				continue
			}
			_, err := v.Schema().AppendJSON(nil, data)
			require.NoError(t, err, "the schema reads whatever the code reads")
			once := encode(v)
			require.NoError(t, decode(v, once))
			require.Equal(t, once, encode(v))
		}
	})
}

func BenchmarkEncode(b *testing.B) {
	var w serial.Writer
	item := gold()
	for b.Loop() {
		w.Reset()
		item.Encode(&w)
	}
	b.ReportMetric(float64(len(w.Bytes())), "bytes")
}

func BenchmarkDecode(b *testing.B) {
	var r serial.Reader
	item, data := new(Item), encode(gold())
	for b.Loop() {
		r.Reset(data)
		if err := item.Decode(&r); err != nil {
			b.Fatal(err)
		}
	}
}
