package world_test

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// Every plugin pays for these functions in each build. The note in World says how to avoid them.
func TestAPackageThatUsesTheWorldCompilesLittleOfIt(t *testing.T) {
	const most = 180
	// The go command repeats the compiler's listing when it takes the package from its cache.
	listing, err := exec.Command("go", "build", "-gcflags=-S", "./testdata/oneline").CombinedOutput()
	require.NoError(t, err, "%s", listing)
	var functions []string
	for _, match := range regexp.MustCompile(`(?m)^(\S.*) STEXT `).FindAllSubmatch(listing, -1) {
		functions = append(functions, strings.ReplaceAll(string(match[1]), "github.com/uokit/uokit/", ""))
	}
	require.Contains(t, functions, "engine/world/testdata/oneline.Name")
	if len(functions) > most {
		t.Fatalf("it emits %d functions, and may emit %d:\n%s", len(functions), most, strings.Join(functions, "\n"))
	}
}
