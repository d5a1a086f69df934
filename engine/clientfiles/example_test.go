package clientfiles_test

import (
	"fmt"
	"image"
	"log"
	"os"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/internal/fakefiles"
)

func Example() {
	dir, remove := installation()
	defer remove()

	files, err := clientfiles.Open(dir)
	if err != nil {
		log.Panic(err)
	}
	defer files.Close() //nolint:errcheck // nothing was written
	felucca, err := files.Map(0, image.Point{})
	if err != nil {
		log.Panic(err)
	}

	tiles := files.TileData()
	fmt.Println(felucca.Size(), tiles.Land(felucca.Land(1002, 1000).ID).Name)
	for _, static := range felucca.AppendStatics(nil, 1002, 1000) {
		tile := tiles.Item(static.Graphic)
		fmt.Println(tile.Name, tile.Height, tile.Flags.Has(clientfiles.Impassable))
	}
	// Output:
	// (7168,4096) grass
	// floor 0 false
	// wall 20 true
}

// installation stands in for the folder of a real client.
func installation() (dir string, remove func()) {
	dir, err := os.MkdirTemp("", "client")
	if err == nil {
		err = fakefiles.Standard().Save(dir)
	}
	if err != nil {
		log.Panic(err)
	}
	return dir, func() { _ = os.RemoveAll(dir) }
}
