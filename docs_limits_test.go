package uokit_test

import (
	"go/token"
	"go/types"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
)

// In the table of docs/limits.md, each number is followed by <!-- FOLDER NAME -->, where the
// package's code has "NAME = number", or else is the default of the next key in its row.
func TestTheTableOfLimitsIsTheCodes(t *testing.T) {
	code := map[string]string{}
	for _, p := range listPackages(t) {
		for _, file := range p.sources {
			code[p.dir] += read(t, file)
		}
	}
	figure := regexp.MustCompile(`(\d[\d,]*)(?: (KiB|MiB|GiB|s|min|h)\b)?(?:<!-- (\S+) (\S+) -->)?`)
	rows := regexp.MustCompile(`(?m)^\|[^|]*\|([^|]*)\|([^|]*\d[^|]*)\|([^|]*)\|`).FindAllStringSubmatch(read(t, "docs/limits.md"), -1)
	require.NotEmpty(t, rows)
	for _, row := range rows {
		what, keys := row[1], regexp.MustCompile(`[\w.]+`).FindAllString(row[3], -1)
		for _, m := range figure.FindAllStringSubmatch(row[2], -1) {
			number, unit, dir, name := strings.ReplaceAll(m[1], ",", ""), m[2], m[3], m[4]
			if name != "" {
				assert.Equal(t, evaluate(t, number+shift(unit)), constant(t, code[dir], name), what)
				continue
			}
			require.NotEmpty(t, keys, "%s: nothing checks %s", what, m[0])
			value := number + strings.TrimSuffix(unit, "in")
			if strings.HasSuffix(keys[0], "_kib") {
				value = evaluate(t, number+shift(unit)+">>10")
			}
			assert.Equal(t, settings(t), settings(t, keys[0]+"="+value), what)
			keys = keys[1:]
		}
	}
}

func shift(unit string) string {
	return "<<" + strconv.Itoa(map[string]int{"KiB": 10, "MiB": 20, "GiB": 30}[unit])
}

func evaluate(t *testing.T, expression string) string {
	result, err := types.Eval(token.NewFileSet(), nil, token.NoPos, expression)
	require.NoError(t, err)
	return result.Value.ExactString()
}

// constant returns the one number that code gives a name, compares it with, or passes after it.
func constant(t *testing.T, code, name string) string {
	found := regexp.MustCompile(`\b`+regexp.QuoteMeta(name)+` *[=>,] *(\d[\w <]*)`).FindAllStringSubmatch(code, -1)
	require.Len(t, found, 1, name)
	return evaluate(t, found[0][1])
}

func settings(t *testing.T, overrides ...string) engine.Settings {
	shard, err := engine.New(engine.Config{Overrides: overrides})
	require.NoError(t, err)
	return shard.Settings()
}
