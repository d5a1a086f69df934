package designer_test

import (
	"fmt"

	"github.com/uokit/uokit/engine/plugins/designer"
	"github.com/uokit/uokit/engine/plugins/houses"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/demo"
)

// Code gives a player a foundation with a wall and a door on it.
func Example() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	anna := shardtest.New(t, standard.Plugin()).Join("Anna")
	house, err := houses.Build(anna.Mobile, "deed.foundation_7x7", anna.Near(0, -8))
	if err != nil {
		t.Fatal(err)
	}
	err = designer.Build(house, []world.DesignTile{{Graphic: 0x0007, X: 1, Y: 3, Z: 7}, {Graphic: 0x06A5, Y: 3, Z: 7}})
	fmt.Println(house.Design().Len(), "tiles;", err)
	// Output: 62 tiles; <nil>
}
