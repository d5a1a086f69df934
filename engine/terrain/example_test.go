package terrain_test

import (
	"fmt"
	"image"
	"log"
	"os"

	"github.com/uokit/uokit/engine/clientfiles"
	"github.com/uokit/uokit/engine/internal/fakefiles"
	"github.com/uokit/uokit/engine/terrain"
	"github.com/uokit/uokit/net/uo"
)

func Example() {
	// A small stand-in for the folder of a real client.
	dir, err := os.MkdirTemp("", "client")
	check(err)
	defer func() { check(os.RemoveAll(dir)) }()
	check(fakefiles.Standard().Save(dir))

	files, err := clientfiles.Open(dir)
	check(err)
	defer func() { check(files.Close()) }()
	felucca, err := files.Map(0, image.Point{})
	check(err)
	ground := terrain.New(felucca, files.TileData())

	var ok bool
	at := uo.Point{X: 1005, Y: 1003}
	for range 3 {
		at, ok = ground.Step(at, uo.North, terrain.Walker{}, nil)
		fmt.Println("up the stairs:", at, ok)
	}
	at, ok = ground.Step(uo.Point{X: 1003, Y: 1000}, uo.West, terrain.Walker{}, nil)
	fmt.Println("into the wall:", at, ok)
	// Output:
	// up the stairs: (1005, 1002, 2) true
	// up the stairs: (1005, 1001, 7) true
	// up the stairs: (1005, 1000, 10) true
	// into the wall: (1003, 1000, 0) false
}

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}
