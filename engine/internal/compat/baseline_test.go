package compat

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

var update = flag.Bool("update", false, "add what is new to shard.txt")

// An offer is a set of features, each a section and a line with a tab between them.
type offer map[string]bool

func (o offer) add(section, format string, args ...any) {
	o[section+"\t"+fmt.Sprintf(format, args...)] = true
}

func (o offer) listed() []string { return slices.Sorted(maps.Keys(o)) }

// against returns what a baseline has and the offer has lost, and what the baseline lacks.
func (o offer) against(baseline []string) (lost, added []string) {
	held := map[string]bool{}
	for _, feature := range baseline {
		held[feature] = true
		if !o[feature] {
			lost = append(lost, feature)
		}
	}
	return lost, slices.DeleteFunc(o.listed(), func(feature string) bool { return held[feature] })
}

func parseBaseline(text string) (features []string) {
	section := ""
	for line := range strings.Lines(text) {
		switch line = strings.TrimSpace(line); {
		case strings.HasPrefix(line, "# "):
			section = line[len("# "):]
		case line != "":
			features = append(features, section+"\t"+line)
		}
	}
	return features
}

func formatBaseline(features []string) string {
	var text strings.Builder
	last := ""
	for _, feature := range slices.Sorted(slices.Values(features)) {
		section, line, _ := strings.Cut(feature, "\t")
		if section != last {
			text.WriteString("\n# " + section + "\n")
		}
		text.WriteString(line + "\n")
		last = section
	}
	return strings.TrimPrefix(text.String(), "\n")
}

// holdTo compares the offer with the baseline in a file. Updating adds to the file, and never takes from it.
func (o offer) holdTo(path string, updating bool) error {
	text, err := os.ReadFile(path)
	if err != nil && (!updating || !errors.Is(err, fs.ErrNotExist)) {
		return err
	}
	baseline := parseBaseline(string(text))
	lost, added := o.against(baseline)
	switch {
	case len(lost) > 0:
		return fmt.Errorf("%s has these, which are gone or have changed. If users gain by that, delete their lines and give the upgrade step in CHANGELOG.md:\n\n%s\nThese are new:\n\n%s",
			path, formatBaseline(lost), formatBaseline(added))
	case len(added) == 0:
		return nil
	case updating:
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		return os.WriteFile(path, []byte(formatBaseline(append(baseline, added...))), 0o644)
	}
	return fmt.Errorf("%s lacks these. To offer them for good, run: go test ./engine/internal/compat -update\n\n%s", path, formatBaseline(added))
}

func TestABaselineOnlyGrows(t *testing.T) {
	path := filepath.Join(t.TempDir(), "baseline.txt")
	one, two, other := offer{"a\tone": true}, offer{"a\tone": true, "b\ttwo": true}, offer{"a\tone": true, "b\tthree": true}
	require.ErrorIs(t, one.holdTo(path, false), fs.ErrNotExist)
	require.NoError(t, one.holdTo(path, true))
	require.NoError(t, one.holdTo(path, false))

	require.ErrorContains(t, two.holdTo(path, false), "lacks these")
	require.NoError(t, two.holdTo(path, true))
	require.NoError(t, two.holdTo(path, false))

	for _, updating := range []bool{false, true} {
		require.ErrorContains(t, one.holdTo(path, updating), "are gone")
		require.ErrorContains(t, other.holdTo(path, updating), "are gone")
	}
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	require.Equal(t, "# a\none\n\n# b\ntwo\n", string(text))
}
