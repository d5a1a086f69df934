package traps_test

import (
	"fmt"

	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/plugins/traps"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/examples/demo"
)

func ExampleArm() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, standard.Plugin())
	anna := s.Join("Anna")
	crate := s.NewItem("container.crate", 1, anna.Near(1, 0))
	if err := traps.Arm(crate, traps.Setting{Trap: "poison", Level: 2}); err != nil {
		fmt.Println(err)
	}
	anna.Journal()
	anna.Use(crate)
	fmt.Println(anna.Journal())
	// Output:
	// You set off a trap!
	// You have been poisoned!
	// You are enveloped in a noxious cloud!
}
