package first_test

import (
	"fmt"

	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/examples/lantern"
	"github.com/uokit/uokit/examples/lantern/first"
)

// A lantern of three charges is saved by the first release, and loaded by the second.
func Example() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, first.Plugin())
	lamp := s.Join("Anna").Give("lantern.brass", 1)
	s.Stop()
	s.Start(lantern.Plugin())
	fmt.Println(s.Join("Anna").Tooltip(lamp))
	// Output:
	// lantern
	// Weight: 2 stones
	// Minutes of oil: 30
}
