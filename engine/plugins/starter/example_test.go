package starter_test

import (
	"fmt"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/goods"
	"github.com/uokit/uokit/engine/plugins/starter"
)

func Example() {
	_, err := engine.New(engine.Config{Overrides: []string{"starter.gold=100000"}}, goods.Plugin(), starter.Plugin())
	fmt.Println(err)
	// Output: plugin starter: --set starter.gold: starter.gold: it is 100000, and must be at most 60000
}
