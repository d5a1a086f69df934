package uokit_test

import (
	"go/types"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/go/packages"
)

// An api is the module's public packages.
type api []*types.Package

func loadAPI(t *testing.T) (all api) {
	var dirs []string
	for _, p := range listPackages(t) {
		if p.public() {
			dirs = append(dirs, "./"+p.dir)
		}
	}
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes}, dirs...)
	require.NoError(t, err)
	for _, p := range loaded {
		require.Empty(t, p.Errors)
		all = append(all, p.Types)
	}
	return all
}

// has reports whether a declaration has a chain of fields, or a method at the end of one.
func has(o types.Object, members []string) bool {
	for _, name := range members {
		if o != nil {
			o, _, _ = types.LookupFieldOrMethod(o.Type(), true, nil, name)
		}
	}
	return o != nil
}

// unknown returns the names in a text's `code` that begin with one of the packages, as
// world.Item.Delete does, or with one of their types, as Item.Delete does, and do not exist.
func (a api) unknown(text string) (names []string) {
	qualified := regexp.MustCompile(`(?:^|[^\w./])(\w+(?:\.[A-Z]\w*)+)`)
	for _, span := range regexp.MustCompile("(?s)```.*?```|`[^`]+`").FindAllString(text, -1) {
		if strings.HasPrefix(span, "```") {
			continue
		}
		for _, m := range qualified.FindAllStringSubmatch(span, -1) {
			chain := strings.Split(m[1], ".")
			var found []bool
			for _, p := range a {
				if p.Name() == chain[0] {
					found = append(found, has(p.Scope().Lookup(chain[1]), chain[2:]))
				} else if o, ok := p.Scope().Lookup(chain[0]).(*types.TypeName); ok && o.Exported() {
					found = append(found, has(o, chain[1:]))
				}
			}
			if len(found) > 0 && !slices.Contains(found, true) {
				names = append(names, m[1])
			}
		}
	}
	return names
}

func TestTheNamesInTheManualExist(t *testing.T) {
	a := loadAPI(t)
	require.Equal(t, []string{"world.Nothing", "world.Item.Nothing", "Mobile.Nothing"},
		a.unknown("`world.Nothing` `world.Use.Deny` `*world.Item.Nothing()` `Mobile.Nothing` `Mobile.Tell` `time.Time` `shard.toml`"))

	all := pages(t)
	// That page's first column has the other servers' names.
	all["docs/runuo.md"] = regexp.MustCompile(`(?m)^\|[^|]*`).ReplaceAllString(all["docs/runuo.md"], "")
	// An upgrade step names what has been removed.
	for _, gone := range regexp.MustCompile("(?m)^- `[a-z/]+/([^`]+): removed`").FindAllStringSubmatch(all["CHANGELOG.md"], -1) {
		all["CHANGELOG.md"] = strings.ReplaceAll(all["CHANGELOG.md"], "`"+gone[1]+"`", "")
	}
	for path, page := range all {
		assert.Empty(t, a.unknown(page), path)
	}
}
