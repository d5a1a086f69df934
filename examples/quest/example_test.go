package quest_test

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/examples/quest"
)

func Example() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, standard.Plugin(), quest.Plugin())
	anna := s.Join("Anna")
	hermit := s.NewMobile("quest.hermit", anna.Near(1, 0))
	anna.Use(hermit)
	anna.Press("I will")

	anna.Use(hermit)
	s.Advance(2 * time.Second)
	anna.Press("Hand it over")
	anna.Target(anna.Give("food.apple", 1))
	fmt.Println(anna.Journal())
	// Output:
	// Hurry back!
	// Is it you?
	// Which apple?
	// Bless you!
}
