package daylight_test

import (
	"fmt"

	"github.com/uokit/uokit/engine/plugins/daylight"
)

// A townsman tells the hour that [daylight.TimeAt] gives.
func ExampleInWords() {
	fmt.Println(daylight.InWords(21))
	// Output: It's late at night
}
