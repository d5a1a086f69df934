package lantern_test

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/examples/lantern"
)

func Example() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, lantern.Plugin())
	anna := s.Join("Anna")
	lamp := anna.Give("lantern.brass", 1)
	anna.Use(lamp)
	fmt.Println(anna.Tooltip(lamp))
	s.Advance(11 * time.Minute)
	fmt.Println(anna.Journal())
	// Output:
	// lantern
	// Weight: 2 stones
	// Minutes of oil: 5
	// Lit by Anna
	// Your lantern goes out.
}
