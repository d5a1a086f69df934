package catalog_test

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/catalog"
	"github.com/uokit/uokit/engine/cli"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A workshop is a shard with the stock game and a folder of content.
type workshop struct {
	*shardtest.Shard
	t   testing.TB
	dir string
}

func open(tb testing.TB, text string, more ...engine.Plugin) *workshop {
	tb.Helper()
	w := &workshop{t: tb, dir: tb.TempDir()}
	w.write("a.toml", text)
	w.Shard = shardtest.Options{Content: w.dir}.New(tb, append([]engine.Plugin{standard.Plugin()}, more...)...)
	return w
}

func (w *workshop) write(name, text string) {
	require.NoError(w.t, os.WriteFile(filepath.Join(w.dir, name), []byte(text), 0o600))
}

// apply replaces the first file, and requires the reload to work.
func (w *workshop) apply(text string) string {
	w.t.Helper()
	w.write("a.toml", text)
	reply := w.Reload()
	require.Contains(w.t, reply, "Reloaded:")
	require.NoError(w.t, w.World().Check())
	return reply
}

func folder(files ...string) fstest.MapFS {
	all := fstest.MapFS{}
	for i, text := range files {
		all[string(rune('a'+i))+".toml"] = &fstest.MapFile{Data: []byte(text)}
	}
	return all
}

// run runs the program of the stock game with a folder, and returns all that it prints.
func run(t *testing.T, content fs.FS, args ...string) (out string, status int) {
	var b bytes.Buffer
	p := cli.Program{Plugins: []engine.Plugin{standard.Plugin()}, Config: engine.Config{Dir: t.TempDir(), Content: content}, Stdout: &b, Stderr: &b}
	status = p.Run(t.Context(), args...)
	return b.String(), status
}

// load returns the world of the stock game with a folder, or what is wrong.
func load(content fs.FS, more ...engine.Plugin) (w *world.World, err error) {
	finder := plugin("finder", func(s *engine.Setup) { w = s.World() })
	_, err = engine.New(engine.Config{Content: content}, append([]engine.Plugin{standard.Plugin(), finder}, more...)...)
	return w, err
}

// values returns a merged record's keys, without where they came from.
func values(t *testing.T, w *world.World, id string) map[string]string {
	t.Helper()
	shown, err := catalog.Show(w, id)
	require.NoError(t, err)
	keys := map[string]string{}
	for _, k := range shown[0].Keys {
		keys[k.Name] = k.Value
	}
	return keys
}

func plugin(name string, configure func(s *engine.Setup)) engine.Plugin {
	return engine.Plugin{Name: name, Configure: func(s *engine.Setup) error { configure(s); return nil }}
}

// smith stands a grandmaster by a forge and an anvil, and opens the window of the tongs.
func smith(s *shardtest.Shard, p *shardtest.Player) {
	p.Mobile.SetSkill(uo.Blacksmithy, 1000)
	s.NewItem("fixture.forge", 1, p.Near(1, 0))
	s.NewItem("fixture.anvil", 1, p.Near(0, 1))
	p.Give("supply.iron_ingot", 50)
	p.Use(p.Give("tool.tongs", 1))
}

func priceOf(p *shardtest.Player, name string) int {
	p.Say("vendor buy")
	for _, o := range p.Shop() {
		if o.Name == name {
			return o.Price
		}
	}
	return 0
}
