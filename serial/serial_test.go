package serial_test

import (
	"bytes"
	"errors"
	"io"
	"math"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/serial"
)

func written(write func(*serial.Writer)) []byte {
	var w serial.Writer
	write(&w)
	return w.Bytes()
}

func reading(record ...byte) *serial.Reader {
	r := new(serial.Reader)
	r.Reset(record)
	return r
}

// roundTrip also cuts each value short, and overwrites the bytes once they are read.
func roundTrip[T any](t *testing.T, values *rapid.Generator[T], write func(*serial.Writer, T), read func(*serial.Reader) T) {
	t.Helper()
	rapid.Check(t, func(t *rapid.T) {
		want := values.Draw(t, "value")
		record := written(func(w *serial.Writer) { write(w, want) })

		short := reading(record[:len(record)-1]...)
		require.Zero(t, read(short))
		require.Error(t, short.Err())

		r := reading(record...)
		got := read(r)
		require.NoError(t, r.Finish())
		clear(record)
		require.Equal(t, want, got)
	})
}

func TestRoundTrips(t *testing.T) {
	type (
		W = serial.Writer
		R = serial.Reader
	)
	addrs := rapid.Custom(func(t *rapid.T) netip.Addr {
		size := rapid.SampledFrom([]int{0, 4, 16}).Draw(t, "size")
		addr, _ := netip.AddrFromSlice(rapid.SliceOfN(rapid.Byte(), size, size).Draw(t, "bytes"))
		return addr.WithZone(rapid.SampledFrom([]string{"", "eth0", strings.Repeat("z", 99)}).Draw(t, "zone"))
	})
	roundTrip(t, rapid.Bool(), (*W).Bool, (*R).Bool)
	roundTrip(t, rapid.Uint8(), (*W).Uint8, (*R).Uint8)
	roundTrip(t, rapid.Uint64(), (*W).Uint, (*R).Uint)
	roundTrip(t, rapid.Int64(), (*W).Int, (*R).Int)
	roundTrip(t, rapid.Float64(), (*W).Float, (*R).Float)
	roundTrip(t, rapid.String(), (*W).Text, (*R).Text)
	roundTrip(t, rapid.String(), (*W).Text, (*R).Interned)
	roundTrip(t, rapid.SliceOfN(rapid.Byte(), 1, 300), (*W).Blob, (*R).Blob)
	roundTrip(t, rapid.Make[time.Duration](), (*W).Duration, (*R).Duration)
	roundTrip(t, rapid.Make[uo.Point](), (*W).Point, (*R).Point)
	roundTrip(t, addrs, (*W).Addr, (*R).Addr)
	roundTrip(t, rapid.Custom(func(t *rapid.T) netip.AddrPort {
		return netip.AddrPortFrom(addrs.Draw(t, "addr"), rapid.Uint16().Draw(t, "port"))
	}), (*W).AddrPort, (*R).AddrPort)
	roundTrip(t, rapid.Custom(func(t *rapid.T) netip.Prefix {
		return netip.PrefixFrom(addrs.Draw(t, "addr"), rapid.IntRange(-1, 128).Draw(t, "bits"))
	}), (*W).Prefix, (*R).Prefix)
	roundTrip(t, rapid.Custom(func(t *rapid.T) time.Time {
		return time.Unix(rapid.Int64Range(-1<<40, 1<<40).Draw(t, "s"), rapid.Int64Range(0, 1e9-1).Draw(t, "ns")).UTC()
	}), (*W).Time, (*R).Time)
	roundTrip(t, rapid.Just(time.Time{}), (*W).Time, (*R).Time)
}

// Saves hold these bytes, so they can never change.
func TestFormat(t *testing.T) {
	assert.Equal(t, []byte{
		2, 1, 200, 0xAC, 0x02, 3, 0x40, 2, 'h', 'i', 0xD0, 0x0F, 5, 2, 4, 1, 4, 10, 0, 0, 0, 16,
		0b1000_0101, 7, 0b1000_0000, 0b0000_0001,
	}, written(func(w *serial.Writer) {
		w.Version(2)
		w.Bool(true)
		w.Uint8(200)
		w.Uint(300)
		w.Int(-2)
		w.Float(2)
		w.Text("hi")
		w.Time(time.Unix(1000, 5))
		w.Point(uo.Point{X: 1, Y: 2, Z: -1})
		w.Prefix(netip.MustParsePrefix("10.0.0.0/8"))
		f := w.Fields()
		f.Put(1)
		w.Uint(7)
		f.Put(3)
		f.Put(15)
	}))
}

func TestEqualValuesGiveEqualBytes(t *testing.T) {
	float := func(v float64) []byte { return written(func(w *serial.Writer) { w.Float(v) }) }
	assert.Equal(t, float(0), float(math.Copysign(0, -1)))
	assert.Equal(t, float(math.NaN()), float(math.Float64frombits(0xFFF8_0000_0000_1234)))
}

func TestTimesKeepTheirInstantInAnyZone(t *testing.T) {
	instant := time.Date(2025, 11, 2, 6, 30, 0, 1, time.UTC)
	want := written(func(w *serial.Writer) { w.Time(instant) })
	for _, offset := range []int{-5 * 3600, 5*3600 + 45*60, 14 * 3600} {
		record := written(func(w *serial.Writer) { w.Time(instant.In(time.FixedZone("host", offset))) })
		assert.Equal(t, want, record)
		assert.Equal(t, instant, reading(record...).Time())
	}
}

func TestFields(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := slices.Sorted(slices.Values(rapid.SliceOfDistinct(rapid.IntRange(1, 100), rapid.ID).Draw(t, "numbers")))
		r := reading(written(func(w *serial.Writer) {
			f := w.Fields()
			for _, n := range want {
				f.Put(n)
				w.Text(strconv.Itoa(n))
			}
		})...)
		var got []int
		for n := range r.Fields {
			got = append(got, n)
			require.Equal(t, strconv.Itoa(n), r.Text())
		}
		require.NoError(t, r.Finish())
		require.Equal(t, want, got)
	})

	f := new(serial.Writer).Fields()
	f.Put(2)
	assert.Panics(t, func() { f.Put(2) })
}

func nest(r *serial.Reader) {
	for range r.Elements {
		nest(r)
	}
}

func TestBadInput(t *testing.T) {
	huge := []byte{0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0x7F}
	for _, c := range []struct {
		record []byte
		read   func(*serial.Reader)
		want   string
	}{
		{[]byte{2}, func(r *serial.Reader) { r.Bool() }, "neither true nor false"},
		{bytes.Repeat([]byte{0xFF}, 11), func(r *serial.Reader) { r.Uint() }, "more than 64 bits"},
		{[]byte{0x80, 0x02}, func(r *serial.Reader) { serial.ReadInt[int8](r) }, "128 does not fit in int8"},
		{huge, func(r *serial.Reader) { serial.ReadUint[uo.Hue](r) }, "does not fit in uo.Hue"},
		{huge, func(r *serial.Reader) { r.Text() }, "exceeds the 0 bytes left"},
		{huge, nest, "exceeds the 0 bytes left"},
		{bytes.Repeat([]byte{1}, 1000), nest, "nest more than 64 deep"},
		{append([]byte{0}, huge...), func(r *serial.Reader) { r.Time() }, "nanoseconds"},
		{[]byte{1, 1}, func(r *serial.Reader) { r.Addr() }, "an IP address has 1 bytes"},
		{[]byte{4, 1, 2, 3, 4, 66}, func(r *serial.Reader) { r.Prefix() }, "no prefix of 33 bits"},
		{[]byte{3}, func(r *serial.Reader) { r.Version(2) }, "of version 3, and this code reads up to version 2"},
		{[]byte{0}, func(r *serial.Reader) { r.Version(2) }, "of version 0"},
		{[]byte{0}, func(r *serial.Reader) { r.Skip(serial.Field{Type: "[]what"}) }, `"what" is unknown`},
		{[]byte{1, 2, 3}, func(r *serial.Reader) { r.Uint8() }, "at byte 1 of 3: 2 bytes are left over"},
	} {
		r := reading(c.record...)
		c.read(r)
		assert.ErrorContains(t, r.Finish(), c.want)
	}
}

func TestFirstErrorSticksUntilReset(t *testing.T) {
	first := errors.New("first")
	r := reading(0b11, 5)
	r.Fail(nil)
	rounds := 0
	for range r.Fields {
		rounds++
		r.Fail(first)
	}
	assert.Equal(t, 1, rounds)
	assert.Zero(t, r.Uint())
	assert.ErrorIs(t, r.Finish(), first)

	r.Reset([]byte{5})
	assert.EqualValues(t, 5, r.Uint())
	require.NoError(t, r.Err())
	r.Uint()
	assert.ErrorIs(t, r.Err(), io.ErrUnexpectedEOF)
}

func TestAltered(t *testing.T) {
	var r serial.Reader
	altered := func(read func()) bool {
		r.Reset([]byte{1})
		read()
		return r.Altered()
	}
	assert.True(t, altered(func() { assert.Nil(t, r.Resolve(7)) }), "there is no resolver")
	r.SetResolver(func(id uint64) any { return map[uint64]any{7: "Dupre"}[id] })
	assert.False(t, altered(func() { assert.Equal(t, "Dupre", r.Resolve(7)) }))
	assert.False(t, altered(func() { assert.Nil(t, r.Resolve(0)) }))
	assert.True(t, altered(func() { assert.Nil(t, r.Resolve(8)) }))
	assert.False(t, altered(func() { r.Version(1) }))
	assert.True(t, altered(func() { r.Version(2) }))
	assert.True(t, altered(func() { r.Skip(serial.Field{Type: "int"}) }))
	assert.True(t, altered(r.Alter))
}

func TestInterning(t *testing.T) {
	var r serial.Reader
	read := func(text string) *byte {
		r.Reset(written(func(w *serial.Writer) { w.Text(text) }))
		return unsafe.StringData(r.Interned())
	}
	first := read("sword")
	assert.Same(t, first, read("sword"))

	long := strings.Repeat("x", 257)
	assert.NotSame(t, read(long), read(long))
	for i := range 1 << 14 {
		read(strconv.Itoa(i))
	}
	assert.NotSame(t, first, read("sword"), "the table is bounded")
}

func TestWritingAllocatesNothing(t *testing.T) {
	var w serial.Writer
	now, addr := time.Now(), netip.MustParseAddrPort("[fe80::1%eth0]:2593")
	assert.Zero(t, testing.AllocsPerRun(100, func() {
		w.Reset()
		f := w.Fields()
		f.Put(20)
		w.Text("Yew")
		w.Time(now)
		w.Float(0.1)
		w.AddrPort(addr)
	}))
}

func FuzzReader(f *testing.F) {
	f.Add([]byte{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}, bytes.Repeat([]byte{1}, 40))
	f.Add([]byte{8, 10}, []byte{4, 1, 2, 3, 4, 4, 1, 2, 3, 4, 16})
	f.Fuzz(func(t *testing.T, steps, record []byte) {
		r, again := reading(record...), new(serial.Writer)
		reads := []func(){
			func() { again.Bool(r.Bool()) },
			func() { again.Uint(r.Uint()) },
			func() { again.Int(int64(serial.ReadInt[int16](r))) },
			func() { again.Text(r.Text()) },
			func() { again.Text(r.Interned()) },
			func() { again.Blob(r.Blob()) },
			func() { again.Time(r.Time()) },
			func() { again.Point(r.Point()) },
			func() { again.Addr(r.Addr()) },
			func() { again.AddrPort(r.AddrPort()) },
			func() { again.Prefix(r.Prefix()) },
			func() { nest(r) },
			func() {
				for range r.Fields {
					r.Float()
				}
			},
		}
		for _, step := range steps {
			reads[int(step)%len(reads)]()
		}
		if r.Err() == nil {
			require.LessOrEqual(t, len(again.Bytes()), len(record), "the Writer's form is the shortest")
		}
	})
}
