package serial_test

import (
	"encoding/json"
	"math"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/net/uo"
	"github.com/uokit/uokit/serial"
)

const guildSchema = `{"name":"guild","version":2,"aliases":["clan"],"fields":[` +
	`{"number":1,"name":"title","aliases":["name"],"type":"string","default":"None"},` +
	`{"number":2,"name":"open","type":"bool","default":"true"},` +
	`{"number":3,"name":"old","type":"[]int","dropped":true},` +
	`{"number":4,"name":"hall","type":"struct","fields":[{"number":1,"name":"at","type":"point"},{"number":2,"name":"rent","type":"uint16","default":"50"}]},` +
	`{"number":9,"name":"ranks","type":"map[ref:Mobile]*uint8"},` +
	`{"number":10,"name":"flags","type":"[3]bool"}]}`

func parse(tb testing.TB, text string) *serial.Schema {
	s := new(serial.Schema)
	require.NoError(tb, s.UnmarshalBinary([]byte(text)))
	return s
}

func guild(rent uint64, rank uint8) []byte {
	return written(func(w *serial.Writer) {
		w.Version(2)
		f := w.Fields()
		f.Put(2)
		f.Put(3)
		w.Len(1)
		w.Int(5)
		if rent != 50 {
			f.Put(4)
			hall := w.Fields()
			hall.Put(2)
			w.Uint(rent)
		}
		f.Put(9)
		w.Len(2)
		w.Uint(17)
		w.Bool(false)
		w.Uint(18)
		w.Bool(true)
		w.Uint8(rank)
		f.Put(10)
		flags := w.Fields()
		flags.Put(2)
	})
}

func TestSchemaText(t *testing.T) {
	windows := "\uFEFF" + strings.ReplaceAll(guildSchema, "},", "},\r\n") + "\r\n"
	for _, text := range []string{guildSchema, windows} {
		again, err := parse(t, text).MarshalBinary()
		require.NoError(t, err)
		assert.Equal(t, guildSchema, string(again))
	}
	_, err := new(serial.Schema).MarshalBinary()
	assert.ErrorContains(t, err, "needs a name")
}

func TestMalformedSchemas(t *testing.T) {
	for _, c := range [][3]string{
		{`bool"}]}`, ``, "not a schema"},
		{`bool"}]}`, `bool"}]}{}`, "text follows"},
		{`"dropped"`, `"packed"`, "unknown field"},
		{`"version":2`, `"version":0`, "needs a name and a version"},
		{`"name":"open"`, `"name":""`, "has no name"},
		{`"number":10`, `"number":9`, "field flags: its number is 9"},
		{`"number":10`, `"number":5000`, "must be from 10 to 4096"},
		{`"point"`, `"place"`, `field hall: field at: the type "place" is unknown`},
		{`[3]bool`, `[-3]bool`, "is unknown"},
		{`[3]bool`, `[300][300]bool`, "65536 values or more"},
		{`[3]bool`, strings.Repeat("*", 70) + "bool", "nest more than 64 deep"},
		{`map[ref:Mobile]`, `map[float64]`, `"float64" cannot be a key`},
		{`"struct"`, `"set[int]"`, "cannot have fields"},
		{`"50"`, `"70000"`, "cannot be the default of uint16"},
		{`"50"`, `"050"`, "cannot be the default"},
		{`"true"`, `"yes"`, "cannot be the default"},
		{`"type":"string"`, `"type":"time"`, "cannot be the default"},
	} {
		s := parse(t, guildSchema)
		text := strings.Replace(guildSchema, c[0], c[1], 1)
		assert.ErrorContains(t, s.UnmarshalBinary([]byte(text)), c[2])
		assert.Equal(t, parse(t, guildSchema), s)
	}
}

func TestCanRead(t *testing.T) {
	code := parse(t, guildSchema)
	code.Older = []serial.Schema{{Name: "guild", Version: 1, Fields: []serial.Field{{Number: 1, Name: "size", Type: "int"}}}}
	for _, c := range [][3]string{
		{"", "", ""},
		{`"name":"guild"`, `"name":"clan"`, ""},
		{`"name":"guild","version":2,"aliases":["clan"]`, `"name":"order","version":2,"aliases":["guild"]`, ""},
		{`"name":"title","aliases":["name"]`, `"name":"name"`, ""},
		{`,{"number":10,"name":"flags","type":"[3]bool"}`, ``, ""},
		{`,"dropped":true`, ``, ""},
		{`"number":10,`, `"number":11,"dropped":true,`, ""},
		{`"name":"guild"`, `"name":"ship"`, "guild cannot read records of ship"},
		{`"version":2`, `"version":3`, "guild was saved as v3, which is newer than this code's v2"},
		{`"version":2`, `"version":1`, "guild v1: field title was saved as number 1, which this code reads as size"},
		{`"number":10,"name":"flags"`, `"number":11,"name":"banners"`, "guild v2: field banners is in the save and unknown to this code"},
		{`"number":10`, `"number":11`, "guild v2: field flags was saved as number 11, and this code has it as 10"},
		{`uint16`, `int16`, "guild v2: field hall.rent was saved as int16, and this code reads it as uint16"},
		{`"50"`, `"60"`, `guild v2: field hall.rent was saved with the default "60", and this code has "50"`},
	} {
		err := code.CanRead(parse(t, strings.Replace(guildSchema, c[0], c[1], 1)))
		if c[2] == "" {
			assert.NoError(t, err, c[1])
		} else {
			assert.EqualError(t, err, c[2])
		}
	}
	assert.NoError(t, code.CanRead(&code.Older[0]))
	assert.ErrorContains(t, parse(t, guildSchema).CanRead(&code.Older[0]), "no schema")
}

func TestAppendJSON(t *testing.T) {
	s := parse(t, guildSchema)
	got, err := s.AppendJSON([]byte("> "), guild(7, 200))
	require.NoError(t, err)
	assert.Equal(t, `> {"title":"None","open":false,"hall":{"at":[0,0,0],"rent":7},"ranks":{"17":null,"18":200},"flags":[false,true,false]}`, string(got))

	for want, record := range map[string][]byte{
		"unexpected EOF":     guild(7, 200)[:7],
		"left over":          append(guild(7, 200), 0),
		"of version 1":       {1, 0},
		"field 5 is unknown": {2, 1 << 4},
		"field 4 is unknown": {2, 0x80, 1 << 2, 1 << 3},
	} {
		got, err := s.AppendJSON([]byte("> "), record)
		assert.ErrorContains(t, err, want)
		assert.Equal(t, "> ", string(got))
	}
}

func TestJSONOfEachType(t *testing.T) {
	type W = serial.Writer
	at := time.Date(2025, 4, 26, 17, 0, 0, 0, time.UTC)
	for _, c := range []struct {
		typ             string
		write           func(*W)
		present, absent string
	}{
		{"int8", func(w *W) { w.Int(-3) }, `-3`, `0`},
		{"uint64", func(w *W) { w.Uint(math.MaxUint64) }, `18446744073709551615`, `0`},
		{"float32", func(w *W) { w.Float(float64(float32(0.1))) }, `0.1`, `0`},
		{"float64", func(w *W) { w.Float(math.Inf(-1)) }, `"-Inf"`, `0`},
		{"string", func(w *W) { w.Text("\"é\n\\\xff") }, "\"\\\"é\\u000a\\\\\uFFFD\"", `""`},
		{"bytes", func(w *W) { w.Blob([]byte{1, 2}) }, `"AQI="`, `""`},
		{"time", func(w *W) { w.Time(at) }, `"2025-04-26T17:00:00Z"`, `null`},
		{"duration", func(w *W) { w.Duration(90 * time.Second) }, `"1m30s"`, `"0s"`},
		{"addr", func(w *W) { w.Addr(netip.IPv6Loopback()) }, `"::1"`, `""`},
		{"addrport", func(w *W) { w.AddrPort(netip.MustParseAddrPort("192.0.2.1:2593")) }, `"192.0.2.1:2593"`, `""`},
		{"*prefix", func(w *W) { w.Prefix(netip.Prefix{}) }, `""`, `null`},
		{"ref:Item", func(w *W) { w.Uint(9) }, `9`, `null`},
		{"timer", func(w *W) { w.Duration(time.Hour); w.Duration(0) }, `{"due":"1h0m0s","every":"0s"}`, `null`},
		{"walltimer", func(w *W) { w.Time(at); w.Duration(time.Second) }, `{"due":"2025-04-26T17:00:00Z","every":"1s"}`, `null`},
		{"[]bool", func(w *W) { w.Len(2); w.Bool(true); w.Bool(false) }, `[true,false]`, `[]`},
		{"set[string]", func(w *W) { w.Len(1); w.Text("a,") }, `["a,"]`, `[]`},
		{"map[point]struct", func(w *W) { w.Len(1); w.Point(uo.Point{X: 1}); w.Fields() }, `{"[1,0,0]":{}}`, `{}`},
	} {
		s := serial.Schema{Name: "t", Version: 1, Fields: []serial.Field{{Number: 1, Name: "a", Type: c.typ}, {Number: 2, Name: "b", Type: c.typ}}}
		got, err := s.AppendJSON(nil, append([]byte{1, 1}, written(c.write)...))
		require.NoError(t, err, c.typ)
		assert.Equal(t, `{"a":`+c.present+`,"b":`+c.absent+`}`, string(got))
	}
}

func TestDiff(t *testing.T) {
	s := parse(t, guildSchema)
	assert.Nil(t, s.Diff(guild(7, 1), guild(7, 1)))
	assert.Equal(t, []string{"ranks"}, s.Diff(guild(7, 1), guild(7, 2)))
	assert.Equal(t, []string{"hall.rent"}, s.Diff(guild(7, 1), guild(8, 1)))
	assert.Equal(t, []string{"hall.rent", "ranks"}, s.Diff(guild(50, 1), guild(8, 2)))
	assert.Equal(t, []string{"open", "old", "ranks", "flags"}, s.Diff([]byte{2, 0}, guild(50, 1)))
	assert.Equal(t, []string{"?"}, s.Diff(guild(7, 1), guild(7, 1)[:5]))
	assert.Equal(t, []string{"?"}, s.Diff(guild(7, 1), []byte{2, 1 << 4}))
}

func FuzzAppendJSON(f *testing.F) {
	f.Add("int", guild(7, 1))
	f.Add("map[addr][]*[2]struct", []byte{2, 1 << 4, 1, 0, 1, 1, 1, 0})
	f.Add("set[duration]", []byte{2, 1 << 4, 2, 1, 2})
	f.Fuzz(func(t *testing.T, typ string, record []byte) {
		s := parse(t, guildSchema)
		s.Fields = append(s.Fields[:4:4], serial.Field{Number: 5, Name: typ, Type: typ}, s.Fields[4], s.Fields[5])
		if line, err := s.AppendJSON(nil, record); err == nil {
			require.True(t, json.Valid(line), string(line))
		}
		require.NotEmpty(t, s.Diff(record, append(record[:len(record):len(record)], 0)))
	})
}

func FuzzSchema(f *testing.F) {
	f.Add([]byte(guildSchema))
	f.Fuzz(func(t *testing.T, text []byte) {
		var s serial.Schema
		if s.UnmarshalBinary(text) != nil {
			return
		}
		again, err := s.MarshalBinary()
		require.NoError(t, err)
		require.NoError(t, s.CanRead(parse(t, string(again))))
		line, err := s.AppendJSON(nil, written(func(w *serial.Writer) { w.Version(s.Version); w.Fields() }))
		require.NoError(t, err)
		require.True(t, json.Valid(line), string(line))
	})
}
