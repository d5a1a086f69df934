package flask_test

import (
	"fmt"

	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/examples/flask"
)

// This package is what docs/tutorial.md builds.
func Example() {
	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	anna := shardtest.New(t, standard.Plugin(), flask.Plugin()).Join("Anna")
	it := anna.Give("flask.healing", 1)
	anna.Use(it)
	fmt.Println(anna.Tooltip(it))
	// Output:
	// healing flask
	// Weight: 1 stone
	// Sips: 1
}
