package compat

import (
	"encoding/json"
	"go/types"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const saves = "testdata/saves"

// A keepsake is the folder of one committed save. It holds save/, archives of that, the
// shard.toml of its day, in expected.jsonl the records that must come back,
// and in author.zip code that the generator of that day was run on.
type keepsake string

func (k keepsake) path(name string) string { return filepath.Join(string(k), name) }

func keepsakes(t *testing.T) (all []keepsake) {
	entries, err := os.ReadDir(saves)
	require.NoError(t, err)
	for _, e := range entries {
		all = append(all, keepsake(filepath.Join(saves, e.Name())))
	}
	require.NotEmpty(t, all)
	return all
}

func (k keepsake) glob(t *testing.T, pattern string) []string {
	paths, err := filepath.Glob(k.path(pattern))
	require.NoError(t, err)
	require.NotEmpty(t, paths, pattern)
	return paths
}

// expected returns expected.jsonl, as migrated.jsonl amends it if there is one.
func (k keepsake) expected(t *testing.T) records {
	all := records{}
	for _, path := range k.glob(t, "*.jsonl") {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		all.read(t, text)
	}
	require.NotEmpty(t, all)
	return all
}

// newDir returns the folder of a shard that has the keepsake's settings, and no save.
func (k keepsake) newDir(t *testing.T) string {
	dir := t.TempDir()
	settings, err := os.ReadFile(k.path("shard.toml"))
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "shard.toml"), settings, 0o600))
	return dir
}

func (k keepsake) requireWhole(t *testing.T, dir string) {
	mustRun(t, "", "--dir", dir, "save", "verify")
	require.NotContains(t, mustRun(t, "", "--dir", dir, "save", "check"), "level=WARN")
	require.Empty(t, k.expected(t).differences(loadedRecords(t, filepath.Join(dir, "save"))))
}

func (k keepsake) test(t *testing.T) {
	t.Run("loads", func(t *testing.T) {
		k.glob(t, "save/*.snap")
		k.glob(t, "save/*.changes")
		dir := k.newDir(t)
		require.NoError(t, os.CopyFS(filepath.Join(dir, "save"), os.DirFS(k.path("save"))))
		k.requireWhole(t, dir)
	})
	for _, archive := range k.glob(t, "backup.*") {
		t.Run(filepath.Base(archive), func(t *testing.T) {
			dir := k.newDir(t)
			mustRun(t, "", "--dir", dir, "save", "restore", archive)
			k.requireWhole(t, dir)
		})
	}
	t.Run("plays", func(t *testing.T) { playOn(t, k.path("save")) })
}

func TestEverySaveOpensWhole(t *testing.T) {
	t.Parallel()
	for _, k := range keepsakes(t) {
		t.Run(filepath.Base(string(k)), k.test)
	}
}

type schemaFile struct {
	Name    string
	Version int
	Fields  []struct{ Name string }
}

// stockSchemas returns the latest schema of each record and part that the engine and the stock plugins save.
func stockSchemas(t *testing.T) map[string]schemaFile {
	latest := map[string]schemaFile{}
	require.NoError(t, filepath.WalkDir(filepath.Join(root, "engine"), func(path string, d fs.DirEntry, err error) error {
		if err != nil || filepath.Base(filepath.Dir(path)) != "schemas" || filepath.Ext(path) != ".json" || forTests(path) {
			return err
		}
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		var s schemaFile
		require.NoError(t, json.Unmarshal(text, &s), d.Name())
		if s.Version > latest[s.Name].Version {
			latest[s.Name] = s
		}
		return nil
	}))
	for _, p := range flatten(stock()) {
		for _, part := range p.Parts {
			require.Contains(t, latest, part.Schema.Name)
		}
	}
	return latest
}

func forTests(path string) bool {
	return slices.ContainsFunc(strings.Split(filepath.ToSlash(path), "/"), func(folder string) bool {
		return folder == "testdata" || folder == "rig" || folder == "parttest"
	})
}

func isZero(v any) bool {
	nonZero := func(v any) bool { return !isZero(v) }
	switch v := v.(type) {
	case map[string]any:
		return !slices.ContainsFunc(slices.Collect(maps.Values(v)), nonZero)
	case []any:
		return !slices.ContainsFunc(v, nonZero)
	}
	return v == nil || v == false || v == "" || v == "0s" || v == json.Number("0")
}

func TestTheSavesHoldEveryStockPartAndTable(t *testing.T) {
	t.Parallel()
	versions, set, tables := map[string][]int{}, map[string]bool{}, map[any]bool{}
	for _, k := range keepsakes(t) {
		dir := t.TempDir()
		require.NoError(t, os.CopyFS(filepath.Join(dir, "save"), os.DirFS(k.path("save"))))
		for _, r := range (records{}).read(t, []byte(mustRun(t, "", "--dir", dir, "save", "export"))) {
			versions[r.Type] = append(versions[r.Type], r.Version)
			for field, value := range r.Data.(map[string]any) {
				set[r.Type+" "+field] = set[r.Type+" "+field] || !isZero(value)
			}
			if r.Type == "uokit.row" {
				tables[r.Data.(map[string]any)["table"]] = true
			}
		}
	}
	var missing []string
	for name, schema := range stockSchemas(t) {
		if !slices.Contains(versions[name], schema.Version) {
			missing = append(missing, name)
			continue
		}
		for _, f := range schema.Fields {
			if field := name + " " + f.Name; !set[field] {
				missing = append(missing, field)
			}
		}
	}
	found := 0
	for _, p := range load(t, withCalls, "./engine/...") {
		if forTests(p.PkgPath) {
			continue
		}
		for _, name := range declared(t, p, "name", func(fn *types.Func) bool { return fn.FullName() == module+"engine/world.TableOf" }) {
			if found++; !tables[name] {
				missing = append(missing, "table "+name)
			}
		}
	}
	assert.NotZero(t, found, "no table was found in the source")
	slices.Sort(missing)
	assert.Empty(t, missing, "put these in the scene, and add a save as docs/compatibility.md says")
}
