package clientfiles_test

import (
	"bytes"
	"encoding/binary"
	"io/fs"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/uokit/uokit/engine/internal/fakefiles"
	"github.com/uokit/uokit/net/uo"
)

func plainCliloc(texts map[uo.Cliloc]string) []byte {
	b := []byte{2, 0, 0, 0, 1, 0}
	for _, n := range slices.Sorted(maps.Keys(texts)) {
		b = append(binary.LittleEndian.AppendUint32(b, uint32(n)), 0)
		b = append(binary.LittleEndian.AppendUint16(b, uint16(len(texts[n]))), texts[n]...)
	}
	return b
}

// pack packs a file as clients do from 7.0.104.
func pack(plain []byte) []byte {
	// Going backwards, the queue holds the values in the order in which they are next due.
	var (
		queue    []byte
		segments [256][]byte
	)
	for _, value := range slices.Backward(plain) {
		if place := bytes.IndexByte(queue, value); place >= 0 {
			segments[value] = append(segments[value], byte(place))
			queue = slices.Delete(queue, place, place+1)
		}
		queue = slices.Insert(queue, 0, value)
	}
	for place, value := range queue {
		segments[value] = append(segments[value], byte(place))
		slices.Reverse(segments[value])
	}
	var data, recent []byte
	for value, segment := range segments {
		data, recent = append(data, words(int32(len(segment)))...), append(recent, byte(value))
	}
	slices.SortStableFunc(segments[:], func(a, b []byte) int { return len(b) - len(a) })
	packed := []byte{0, 0, 0, 0x8E}
	for _, value := range append(data, slices.Concat(segments[:]...)...) {
		place := bytes.IndexByte(recent, value)
		packed, recent = append(packed, byte(place)), slices.Insert(slices.Delete(recent, place, place+1), 0, value)
	}
	return append(packed, 0)
}

type clilocVectors struct {
	Cases []struct {
		Plain, Compressed hexBytes
		Entries           []struct {
			Number uo.Cliloc
			Text   string
		}
	}
}

func TestClilocVectors(t *testing.T) {
	vectors := readVectors[clilocVectors](t, "cliloc.json")
	require.NotEmpty(t, vectors.Cases)
	for _, c := range vectors.Cases {
		want := map[uo.Cliloc]string{}
		for _, e := range c.Entries {
			want[e.Number] = e.Text
		}
		for _, data := range [][]byte{c.Plain, c.Compressed} {
			f := fakefiles.New()
			f.Files["cliloc.enu"] = data
			got, err := open(t, f.Write(t)).Cliloc("enu")
			require.NoError(t, err)
			assert.Equal(t, want, got)
		}
	}
}

func TestPackedClilocsRoundTrip(t *testing.T) {
	dir := complete(t, false).Write(t)
	files := open(t, dir)
	texts := rapid.MapOf(rapid.Make[uo.Cliloc](), rapid.String())
	for seed := range 50 {
		want := texts.Example(seed)
		write(t, dir, "Cliloc.enu", pack(plainCliloc(want)))
		got, err := files.Cliloc("")
		require.NoError(t, err)
		require.Equal(t, want, got, "seed %d", seed)
	}
}

func TestABrokenPackedClilocIsNamedAndStopsNothingElse(t *testing.T) {
	good := pack(plainCliloc(map[uo.Cliloc]string{1: "one", 2: "two"}))
	for _, bad := range [][]byte{nil, good[:500], good[:len(good)-2], pack([]byte("not a cliloc")), bytes.Repeat([]byte{0xFF}, 2000)} {
		f := complete(t, false)
		f.Files["Cliloc.enu"] = bad
		files := open(t, f.Write(t))
		_, err := files.Cliloc("enu")
		assert.ErrorContains(t, err, "Cliloc.enu")
		assert.ErrorContains(t, err, "expected")
		_, err = files.Map(0, small())
		assert.NoError(t, err)
	}
}

func TestEnglishFillsTheGapsOfALanguage(t *testing.T) {
	f := fakefiles.New()
	f.Files["Cliloc.deu"] = pack(plainCliloc(map[uo.Cliloc]string{2: "zwei"}))
	got, err := open(t, f.Write(t)).Cliloc("deu")
	require.NoError(t, err)
	assert.Equal(t, map[uo.Cliloc]string{2: "zwei"}, got)

	f.Files["Cliloc.enu"] = plainCliloc(map[uo.Cliloc]string{1: "one", 2: "two"})
	files := open(t, f.Write(t))
	got, err = files.Cliloc("DEU")
	require.NoError(t, err)
	assert.Equal(t, map[uo.Cliloc]string{1: "one", 2: "zwei"}, got)
	_, err = files.Cliloc("fra")
	assert.ErrorIs(t, err, fs.ErrNotExist)
}
