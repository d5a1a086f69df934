package arena_test

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/examples/arena"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/net/uo"
)

func Example() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	saturday := time.Date(2025, time.January, 4, 16, 59, 0, 0, time.UTC)
	s := shardtest.Options{Start: saturday}.New(t, standard.Plugin(), arena.Plugin())
	anna := s.Join("Anna")
	anna.Walk(uo.East, 20)
	s.Advance(time.Minute)
	anna.Walk(uo.East, 3)
	s.Advance(time.Hour)
	fmt.Println(anna.Journal())
	// Output:
	// The arena opens on Saturday at five.
	// The arena is open!
	// Anna has won in the arena.
}
