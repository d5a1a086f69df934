package classic_test

import (
	"fmt"
	"log"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/classic"
)

// A plugin that takes the place of a stock one can keep its records.
func ExampleShip() {
	armoury := engine.Plugin{Name: "armoury", Configure: func(s *engine.Setup) error {
		classic.Ship(s, "arms")
		fmt.Println(s.World().ItemKind("weapon.katana").Weight)
		return nil
	}}
	if _, err := engine.New(engine.Config{}, armoury); err != nil {
		log.Fatal(err)
	}
	// Output: 6
}
