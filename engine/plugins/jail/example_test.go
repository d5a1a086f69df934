package jail_test

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/engine/plugins/jail"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/examples/demo"
)

// A plugin can give a term, as the command jail does.
func Example() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, jail.Plugin())
	anna := s.Join("Anna")
	if err := jail.Imprison(anna.Mobile.Account(), jail.Term{Reason: "Mining while away.", By: "the watchdog"}); err != nil {
		fmt.Println(err)
	}
	s.Advance(16 * time.Minute)
	fmt.Println(anna.Journal())
	// Output:
	// You are in jail for 15 min more. The reason: Mining while away.
	// You are free to go.
}
