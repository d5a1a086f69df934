package standard_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// A part has one method of each name, so it could not answer two events whose hooks shared one.
func TestNoTwoHooksShareAMethod(t *testing.T) {
	stock, err := filepath.Glob("../*/*.go")
	require.NoError(t, err)
	core, err := filepath.Glob("../../world/*.go")
	require.NoError(t, err)
	hook := regexp.MustCompile(`\w+Hook\s+interface\s*\{\s*(On\w+)\(`)
	declared := map[string]string{}
	for _, path := range append(stock, core...) {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		for _, m := range hook.FindAllStringSubmatch(string(text), -1) {
			require.Empty(t, declared[m[1]], "%s also declares %s", path, m[1])
			declared[m[1]] = path
		}
	}
	require.Contains(t, declared, "OnUse")
	require.Contains(t, declared, "OnMasterChanged")
}
