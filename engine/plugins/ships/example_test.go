package ships_test

import (
	"fmt"
	"image"
	"time"

	"github.com/uokit/uokit/engine/plugins/ships"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A new ship is the kind of its deed.
func Example() {
	racer := ships.Class{
		Name: "racing ship", Multi: 0x04, Pace: 150 * time.Millisecond,
		Hold: image.Pt(0, -4), Tiller: image.Pt(0, 4), Plank: image.Pt(2, 0), Deck: uo.Point{Y: 1, Z: 3},
	}
	deed := world.ItemKind{ID: "ship_deed.racing", Name: "racing ship deed", Graphic: 0x14F2, Traits: []world.Trait{racer}}
	fmt.Println(deed.Name, racer.Check())
	// Output: racing ship deed <nil>
}
