package uokit_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func pages(t *testing.T) map[string]string {
	found := map[string]string{}
	require.NoError(t, filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err == nil && filepath.Ext(path) == ".md" {
			var text []byte
			text, err = os.ReadFile(path)
			found[path] = strings.ReplaceAll(string(text), "\r", "")
		}
		return err
	}))
	return found
}

// A block that follows <!-- from FILE NAME --> must be what FILE has between
// "// docs:begin NAME" and "// docs:end", where it is compiled and tested.
func TestTheManualsRecipesAreTheCodeThatIsTested(t *testing.T) {
	var checked []string
	for page, text := range pages(t) {
		for _, m := range regexp.MustCompile("(?s)<!-- from (\\S+) (\\S+) -->\\s*```go\n(.*?)```").FindAllStringSubmatch(text, -1) {
			source, err := os.ReadFile(m[1])
			require.NoError(t, err, page)
			_, code, _ := strings.Cut(string(source), "// docs:begin "+m[2])
			code, _, _ = strings.Cut(code, "// docs:end")
			require.Equal(t, strings.Fields(code), strings.Fields(m[3]), "%s: %s", page, m[2])
			require.Less(t, strings.Count(m[3], "\n"), 30, "%s: %s", page, m[2])
			checked = append(checked, m[2])
		}
	}
	require.Subset(t, checked, []string{"creature", "spell", "recipe"})
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	for page, text := range pages(t) {
		for _, m := range regexp.MustCompile(`\]\(([\w./-]+\.\w+)(#[\w-]+)?\)`).FindAllStringSubmatch(text, -1) {
			require.FileExists(t, filepath.Join(filepath.Dir(page), m[1]), page)
		}
	}
}
