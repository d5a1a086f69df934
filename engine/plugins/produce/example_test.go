package produce_test

import (
	"fmt"

	"github.com/uokit/uokit/engine/plugins/produce"
)

// This is the trait of a creature whose record has: carves = { "food.raw_ribs" = 2, "supply.hide" = 8 }
func ExampleCarves() {
	goat := produce.Carves{{Kind: "food.raw_ribs", Amount: 2}, {Kind: "supply.hide", Amount: 8}}
	fmt.Println(goat.Check())
	// Output: <nil>
}
