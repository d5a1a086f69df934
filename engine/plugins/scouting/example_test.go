package scouting_test

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/net/uo"
)

func Example() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, standard.Plugin())
	anna := s.Join("Anna")
	anna.Mobile.SetSkill(uo.Camping, 1000)
	anna.Journal()
	anna.Use(anna.Give("supply.kindling", 1))
	s.Advance(31 * time.Second)
	fmt.Println(anna.Journal())
	// Output:
	// You feel it would take a few moments to secure your camp.
	// The camp is now secure.
}
