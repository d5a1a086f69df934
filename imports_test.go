package uokit_test

import (
	"go/parser"
	"io/fs"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// unpromised matches the packages that their authors, by convention, keep out of any promise of compatibility.
var unpromised = regexp.MustCompile(`/(unstable|internal|private|exp|experimental)(/|$)`)

// With such an import, go get -u can stop a shard from building. The files for every system are read.
// Tests are exempt, since no shard builds them.
func TestNoPackageImportsWhatADependencyMayChange(t *testing.T) {
	require.Regexp(t, unpromised, "github.com/pelletier/go-toml/v2/unstable")
	var paths []string
	for _, p := range listPackages(t) {
		names, err := fs.Glob(os.DirFS("."), strings.TrimPrefix(p.dir+"/*.go", "./"))
		require.NoError(t, err)
		paths = append(paths, names...)
	}
	require.Contains(t, paths, "engine/clientfiles/mmap_windows.go")
	for i, file := range parse(t, paths, parser.ImportsOnly) {
		for _, spec := range file.Imports {
			imported, err := strconv.Unquote(spec.Path.Value)
			require.NoError(t, err)
			if !strings.HasPrefix(imported, module) && !strings.HasSuffix(paths[i], "_test.go") {
				assert.NotRegexp(t, unpromised, imported, paths[i])
			}
		}
	}
}
