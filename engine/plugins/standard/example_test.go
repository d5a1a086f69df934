package standard_test

import (
	"fmt"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/standard"
	"github.com/uokit/uokit/engine/plugins/starter"
)

func Example() {
	set := engine.Config{Overrides: []string{"starter.gold=50"}}
	_, err := engine.New(set, standard.Plugin())
	fmt.Println(err)

	_, err = engine.New(set, standard.Plugin().Without(starter.Name))
	fmt.Println(err != nil) // the setting has gone with its plugin
	// Output:
	// <nil>
	// true
}
