package demo_test

import (
	"fmt"

	"github.com/uokit/uokit/examples/demo"
)

// What would fail a test is printed.
func Example() {
	t := new(demo.T)
	defer t.Done()
	t.Cleanup(func() { fmt.Println("failed:", t.Failed()) })
	t.Errorf("%d doors are open", 2)
	// Output:
	// 2 doors are open
	// failed: true
}
