package serial_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/serial"
)

// converted returns a record as JSON, once it is in the form that code reads.
func converted(code, stored *serial.Schema, record []byte) string {
	convert, err := code.Converter(stored)
	if err == nil {
		record, err = convert(record)
	}
	if err == nil {
		record, err = code.AppendJSON(nil, record)
	}
	if err != nil {
		return err.Error()
	}
	return string(record)
}

func TestConverterFollowsFields(t *testing.T) {
	const whole = `{"title":"None","open":false,"hall":{"at":[0,0,0],"rent":50},"ranks":{"17":null,"18":200},"flags":[false,true,false]}`
	for _, c := range [][3]string{
		{`"number":10`, `"number":30`, whole},
		{`"default":"None"`, `"default":"Other"`, whole},
		{`,"default":"true"`, ``, whole},
		{`"50"`, `"60"`, whole},
		{`uint16`, `float32`, whole},
		{`*uint8`, `*int16`, whole},
		{`{"number":3,"name":"old","type":"[]int","dropped":true},`, ``, whole},
		{`[3]bool`, `[4]bool`, strings.Replace(whole, "false]", "false,false]", 1)},
		{`"name":"flags"`, `"name":"banners","aliases":["flags"],"id":"flags"`, strings.Replace(whole, "flags", "banners", 1)},
		{`*uint8`, `*int8`, "guild v2: field ranks was saved as map[ref:Mobile]*uint8, and this code reads it as map[ref:Mobile]*int8"},
		{`[3]bool`, `[2]bool`, "guild v2: field flags was saved as [3]bool, and this code reads it as [2]bool"},
		{`"name":"flags"`, `"name":"banners"`, "guild v2: field flags was saved as number 10, which this code reads as banners"},
	} {
		code := parse(t, strings.Replace(guildSchema, c[0], c[1], 1))
		assert.Equal(t, c[2], converted(code, parse(t, guildSchema), guild(50, 200)), c[1])
	}
}

func TestFieldsThatHaveTradedNamesAreNeverGuessed(t *testing.T) {
	before := parse(t, `{"name":"t","version":1,"fields":[{"number":1,"name":"a","type":"int"},{"number":2,"name":"b","type":"int"}]}`)
	after := parse(t, `{"name":"t","version":1,"fields":[`+
		`{"number":1,"name":"b","aliases":["a"],"id":"a","type":"int"},{"number":2,"name":"a","aliases":["b"],"id":"b","type":"int"}]}`)
	record := []byte{1, 3, 2, 4}
	assert.Equal(t, `{"b":1,"a":2}`, converted(after, before, record))
	// This code is either older, or has lost its schema file.
	assert.Equal(t, "t v1: field b was saved as number 1, which this code reads as a", converted(before, after, record))
}

func TestAVersionOfAnotherBranchIsRefused(t *testing.T) {
	made := func(by string) *serial.Schema { return &serial.Schema{Name: "t", Version: 2, Migration: by} }
	assert.ErrorContains(t, made("ours").CanRead(made("theirs")), "t was saved as a v2 that another migration made")
	assert.NoError(t, made("ours").CanRead(made("")), "the first release recorded none")
}

func TestEnumsAreReadByName(t *testing.T) {
	// A constant is written as name=value or name/alias=value.
	schema := func(constants string) *serial.Schema {
		enum := serial.Enum{Type: "metal"}
		for text := range strings.FieldsSeq(constants) {
			name, value, _ := strings.Cut(text, "=")
			names := strings.Split(name, "/")
			c := serial.Constant{Name: names[0], Aliases: names[1:]}
			_, err := fmt.Sscan(value, &c.Value)
			require.NoError(t, err)
			enum.Constants = append(enum.Constants, c)
		}
		return &serial.Schema{Name: "t", Version: 1, Fields: []serial.Field{{Number: 1, Name: "m", Type: "uint8", Enum: enum}}}
	}
	for _, c := range []struct {
		stored, code string
		value        byte
		want         string
	}{
		{"a=0 b=1", "a=0 c=1 b=2", 1, `{"m":2}`},
		{"a=0 b=1", "c=0 a=1 b=2", 0, `{"m":1}`},
		{"a=1 b=2", "c=0 b=1 a=2", 0, `{"m":0}`},
		{"", "c=0 a=1", 1, `{"m":1}`},
		{"a=0 b=1", "a=0 c/b=1 b=2", 1, `{"m":1}`},
		{"a=0 c/b=1 b=2", "a=0 x=1 c/b=2 b=3", 2, `{"m":3}`},
		{"a=0 c/b=1", "a=0 b=1", 1, `{"m":1}`},
		{"a=1 b=2 c=4", "a=1 x=2 b=4 c=8", 7, `{"m":13}`},
		{"a=0 b=1 c=2", "a=0 b=1", 1, `{"m":1}`},
		{"a=0 b=1 c=2", "a=0 b=1", 2, "the constant c is unknown to this code"},
		{"a=0 b=1 c=2 d=3", "a=0 x=1 b=2 c=3 d=4", 4, "4 has no name in the saved metal"},
		{"a=0 b=1", "a=0 b=300", 1, "300 does not fit in uint8"},
	} {
		record := []byte{1, 1, c.value}
		if c.value == 0 {
			record = []byte{1, 0}
		}
		assert.Contains(t, converted(schema(c.code), schema(c.stored), record), c.want, "%v", c)
	}
}

// Whatever is converted is a sound record of the code's schema.
func FuzzConverter(f *testing.F) {
	f.Add(strings.Replace(guildSchema, `*uint8`, `*int16`, 1), guild(7, 1))
	f.Add(strings.Replace(guildSchema, `"50"`, `"60"`, 1), guild(50, 1))
	f.Fuzz(func(t *testing.T, text string, record []byte) {
		var other serial.Schema
		if other.UnmarshalBinary([]byte(text)) != nil {
			return
		}
		for _, pair := range [][2]*serial.Schema{{&other, parse(t, guildSchema)}, {parse(t, guildSchema), &other}} {
			convert, err := pair[0].Converter(pair[1])
			if err != nil {
				continue
			}
			if out, err := convert(record); err == nil {
				_, err = pair[0].AppendJSON(nil, out)
				require.NoError(t, err)
			}
		}
	})
}

func BenchmarkConverter(b *testing.B) {
	convert, err := parse(b, strings.Replace(guildSchema, `"number":10`, `"number":30`, 1)).Converter(parse(b, guildSchema))
	require.NoError(b, err)
	record := guild(7, 1)
	for b.Loop() {
		if _, err := convert(record); err != nil {
			b.Fatal(err)
		}
	}
}
