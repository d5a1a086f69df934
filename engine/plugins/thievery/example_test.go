package thievery_test

import (
	"fmt"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/plugins/thievery"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/examples/demo"
)

func ExampleTaint() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	anna := shardtest.New(t, standard.Plugin()).Join("Anna")
	apple := anna.Give("food.apple", 1)
	if err := thievery.Taint(apple, thievery.Dose{Strength: combat.PoisonDeadly}); err != nil {
		fmt.Println(err)
	}
	anna.Use(apple)
	fmt.Println(combat.PoisonOf(anna.Mobile))
	// Output: deadly
}
