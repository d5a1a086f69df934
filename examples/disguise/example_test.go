package disguise_test

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/examples/disguise"
)

func Example() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, standard.Plugin(), disguise.Plugin())
	anna := s.Join("Anna")
	anna.Equip(anna.Give("disguise.mask", 1))
	fmt.Println(anna.Mobile.ShownName())
	anna.Use(anna.Give("disguise.kit", 1))
	s.Advance(5 * time.Second)
	fmt.Println(anna.Mobile.ShownName())
	fmt.Println(anna.Mobile.Name())
	// Output:
	// an orc
	// a stranger
	// Anna
}
