package shardtest

import (
	"testing"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/internal/fakefiles"
	"github.com/uokit/uokit/net/uo"
)

// ClientFiles describe a made-up installation, for a test of content that depends
// on the terrain. It has one map, Felucca, of level grass wherever nothing else is given.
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
	return "shard.client_files=" + folder.Write(tb)
}
