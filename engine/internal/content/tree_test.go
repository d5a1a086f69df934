package content

import (
	"math"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/pelletier/go-toml/v2"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/textfile"
)

// plainOf returns a node as go-toml decodes it. Dates, and numbers that are none, are nil.
func plainOf(n *node) any {
	switch n.form {
	case isTable:
		table := map[string]any{}
		for e := range n.entries() {
			table[e.key] = plainOf(e)
		}
		return table
	case isArray:
		list := []any{}
		for e := range n.entries() {
			list = append(list, plainOf(e))
		}
		return list
	case isText:
		return n.text
	case isBool:
		return n.is(true)
	case isWhole:
		x, _ := strconv.ParseInt(n.text, 0, 64)
		return x
	case isFraction:
		x, _ := strconv.ParseFloat(strings.ReplaceAll(n.text, "_", ""), 64)
		if strings.HasSuffix(n.text, "nan") {
			return nil
		}
		return x
	case isDate:
	}
	return nil
}

// withoutDates skips the test for two keys that differ only in their letter case, which are one to the tree.
func withoutDates(t *testing.T, v any) any {
	switch v := v.(type) {
	case map[string]any:
		for key, e := range v {
			for other := range v {
				if other != key && (strings.EqualFold(other, key) || strings.ToLower(other) == strings.ToLower(key)) { //nolint:staticcheck // the two differ for a few letters
					t.Skip()
				}
			}
			v[key] = withoutDates(t, e)
		}
	case []any:
		for i, e := range v {
			v[i] = withoutDates(t, e)
		}
	case float64:
		if math.IsNaN(v) {
			return nil
		}
	case time.Time, toml.LocalDate, toml.LocalTime, toml.LocalDateTime:
		return nil
	}
	return v
}

// A file with no mistake is read just as go-toml reads it.
func FuzzTree(f *testing.F) {
	f.Add("a = 1\nb . 'c.d' = [ -1_0, 0x1E, 1e-3, +inf, nan, [true], {x = \"\\u00e9\\\"\", y.z = {}}, # why\n]\n[t]\n[t.u]\nd = 1979-05-27 07:32:00Z")
	f.Add("[[x]]\na = '''\nb''''\n[x.y]\n[[x]]\n\"\" = \"\"\"a\\\n  b\"\"\"\"\"\nt = 07:32:00\nd = 1979-05-27")
	f.Fuzz(func(t *testing.T, text string) {
		var m mistakes
		got, want := plainOf(parse("f", []byte(text), &m)), map[string]any{}
		if toml.Unmarshal(textfile.Decode([]byte(text)), &want) == nil && m.count == 0 {
			require.Equal(t, withoutDates(t, want), got)
		}
	})
}
