package shardtest

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/internal/fakefiles"
	"github.com/uokit/uokit/net/uo"
)

// ClientFiles describe a made-up installation, for a test of content that depends
// on the terrain. It has one map, Felucca, of level grass wherever nothing else is given.
// It has no Britain, so characters start where they do on flat land.
type ClientFiles struct {
	// Land holds the kinds of tiles. The Z of a key is the height of the tile's north-west corner.
	Land    map[uo.Point]clientfiles.LandID
	Statics map[uo.Point]uo.Graphic
	Multis  map[uo.Graphic][]clientfiles.MultiTile

	// These say what the kinds of land and the graphics are like.
	LandTiles map[clientfiles.LandID]clientfiles.LandTile
	ItemTiles map[uo.Graphic]clientfiles.ItemTile
}

// Setting writes the files to a folder that lasts as long as the test, and returns
// the entry for [Options.Set] that has a shard read them.
func (c ClientFiles) Setting(tb testing.TB) string {
	tb.Helper()
	folder := fakefiles.New()
	felucca := folder.Map(int(uo.Felucca), uo.Felucca.Size())
	for at, id := range c.Land {
		felucca.SetLand(at, uint16(id))
	}
	for at, g := range c.Statics {
		felucca.AddStatic(at, g)
	}
	for id, tiles := range c.Multis {
		var parts []fakefiles.Part
		for _, tile := range tiles {
			parts = append(parts, fakefiles.Part{Graphic: tile.Graphic, Offset: tile.Offset})
		}
		folder.Multis[int(id)] = parts
	}
	for id, tile := range c.LandTiles {
		land := fakefiles.LandTile{Flags: fakefiles.Flags(tile.Flags), Name: tile.Name}
		if !tile.Flat {
			land.Texture = 1
		}
		folder.Land[uint16(id)] = land
	}
	for g, tile := range c.ItemTiles {
		folder.Items[g] = fakefiles.ItemTile{
			Flags: fakefiles.Flags(tile.Flags), Weight: uint8(tile.Weight), Height: uint8(tile.Height), Layer: tile.Layer, Name: tile.Name,
		}
	}
	dir := filepath.Join(tb.TempDir(), madeUpFolder)
	if err := cmp.Or(os.Mkdir(dir, 0o700), folder.Save(dir)); err != nil {
		tb.Fatalf("shardtest: %v", err)
	}
	return "shard.client_files=" + dir
}

const madeUpFolder = "shardtest-client-files"

// withFlatStart adds the city of flat land, after any of the plugins' own, if the files are made up.
func (o Options) withFlatStart(plugins []engine.Plugin) []engine.Plugin {
	if !slices.ContainsFunc(o.Set, func(set string) bool { return strings.HasSuffix(set, madeUpFolder) }) {
		return plugins
	}
	return append(slices.Clip(plugins), engine.Plugin{Name: "uokit_shardtest", Configure: func(s *engine.Setup) error {
		first := slices.Collect(s.World().Maps())[0]
		s.City(engine.City{Town: "Britain", Map: first.String(), At: uo.Point{X: 5445, Y: 1153}, Inn: 10})
		return nil
	}})
}
