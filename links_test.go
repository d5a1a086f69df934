package uokit_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestOnlyAShardThatListsTheWebPluginsLinksWhatTheyNeed(t *testing.T) {
	links := func(pkg string) func(folder string) bool {
		out, err := exec.Command("go", "list", "-deps", pkg).Output()
		require.NoError(t, err)
		return func(folder string) bool {
			return slices.ContainsFunc(strings.Fields(string(out)), func(dep string) bool { return within(dep, folder) })
		}
	}
	classic, minimal, standard := links("./examples/classic"), links("./examples/minimal"), links("./engine/plugins/standard")
	for _, folder := range []string{
		module + "engine/plugins/console", module + "engine/plugins/monitor", module + "engine/plugins/internal/httpd",
		"github.com/prometheus", "google.golang.org/protobuf", "golang.org/x/net", "expvar",
	} {
		require.True(t, classic(folder), folder)
		require.False(t, minimal(folder), folder)
		require.False(t, standard(folder), folder)
	}
	require.False(t, standard("net/http")) // which the progress bar of engine/cli brings to a whole shard
	require.False(t, classic("net/http/pprof"))
	require.False(t, classic("github.com/chromedp"))
}
