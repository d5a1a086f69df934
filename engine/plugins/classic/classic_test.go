package classic_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/cli"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
)

// stockKeys returns the keys and sections that a shard's schema has.
func stockKeys(t *testing.T, plugins ...engine.Plugin) (keys []string) {
	var out bytes.Buffer
	program := cli.Program{Plugins: plugins, Stdout: &out, Stderr: &out}
	require.Zero(t, program.Run(t.Context(), "--dir", t.TempDir(), "content", "schema"), out.String())
	type table struct {
		Properties map[string]struct {
			AdditionalProperties struct{ Properties map[string]any }
		}
	}
	var schema table
	require.NoError(t, json.Unmarshal(out.Bytes(), &schema))
	for name, section := range schema.Properties {
		keys = slices.AppendSeq(append(keys, name), maps.Keys(section.AdditionalProperties.Properties))
	}
	return keys
}

// needed returns a stock plugin with all that it needs.
func needed(name string) (all []engine.Plugin) {
	var add func(name string)
	add = func(name string) {
		stock := standard.Plugin().Includes
		i := slices.IndexFunc(stock, func(p engine.Plugin) bool { return p.Name == name })
		if !slices.ContainsFunc(all, func(p engine.Plugin) bool { return p.Name == name }) {
			all = append(all, stock[i])
			for _, other := range stock[i].Needs {
				add(other)
			}
		}
	}
	add(name)
	return all
}

func TestEachPluginBringsItsRecordsAndOnlyItsOwnKeys(t *testing.T) {
	var file struct{ Optional map[string][]string }
	data, err := os.ReadFile("common/optional.toml")
	require.NoError(t, err)
	require.NoError(t, toml.Unmarshal(data, &file))
	for _, p := range standard.Plugin().Includes {
		plugins, want := needed(p.Name), stockKeys(t)
		for _, listed := range plugins {
			want = append(want, file.Optional[listed.Name]...)
		}
		slices.Sort(want)
		have := stockKeys(t, plugins...)
		slices.Sort(have)
		require.Equal(t, slices.Compact(want), slices.Compact(have), "common/optional.toml and the keys of %s", p.Name)

		w := shardtest.New(t, plugins...).World()
		names, err := filepath.Glob(p.Name + "/*.toml")
		require.NoError(t, err)
		for _, name := range names {
			var records struct{ Item, Mobile map[string]any }
			data, err := os.ReadFile(name)
			require.NoError(t, err)
			require.NoError(t, toml.Unmarshal(data, &records))
			for id := range records.Item {
				require.Equal(t, !strings.HasPrefix(id, "template."), w.ItemKind(id) != nil, id)
			}
			for id := range records.Mobile {
				require.Equal(t, !strings.HasPrefix(id, "template."), w.MobileKind(id) != nil, id)
			}
		}
	}
}

func TestEachStockKindHasOneRecord(t *testing.T) {
	names, err := filepath.Glob("*/*.toml")
	require.NoError(t, err)
	count := map[string]int{}
	for _, name := range names {
		var sections map[string]map[string]any
		data, err := os.ReadFile(name)
		require.NoError(t, err)
		require.NoError(t, toml.Unmarshal(data, &sections))
		for section, records := range sections {
			for id := range records {
				count[section+" "+id]++
			}
		}
	}
	w := shardtest.New(t, standard.Plugin()).World()
	for k := range w.ItemKinds() {
		assert.Equal(t, 1, count["item "+k.ID], k.ID)
	}
	for k := range w.MobileKinds() {
		assert.Equal(t, k.ID != world.PlayerKind, count["mobile "+k.ID] == 1, k.ID)
	}
}

func TestTheStockGameHasNothingToWarnOf(t *testing.T) {
	var out bytes.Buffer
	program := cli.Program{Plugins: []engine.Plugin{standard.Plugin()}, Stdout: &out, Stderr: &out}
	require.Zero(t, program.Run(t.Context(), "--dir", t.TempDir(), "content", "check"))
	require.Contains(t, out.String(), "Warnings: 0.")
}
