package renown_test

import (
	"fmt"

	"github.com/uokit/uokit/engine/plugins/renown"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/examples/demo"
)

// The same deed does less for one who is known already.
func Example() {
	t := new(demo.T)
	defer t.Done()
	anna := shardtest.New(t, renown.Plugin()).Join("Anna")
	for range 2 {
		renown.AwardFame(anna.Mobile, 1000)
		fmt.Println(renown.Fame(anna.Mobile))
	}
	// Output:
	// 1000
	// 1990
}
