package murders_test

import (
	"fmt"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/murders"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

// A plugin that turns murderers red, and blue again when their count has fallen.
func Example() {
	reds := engine.Plugin{Name: "reds", Needs: []string{murders.Name}, Configure: func(s *engine.Setup) error {
		world.On(s.World(), func(e *murders.Changed) {
			if murders.IsMurderer(e.Mobile) {
				e.Mobile.SetNotoriety(uo.Murderer)
			} else {
				e.Mobile.SetNotoriety(uo.Innocent)
			}
		})
		return nil
	}}
	_, err := engine.New(engine.Config{Overrides: []string{"murders.murderer=3"}}, murders.Plugin(), reds)
	fmt.Println(err)
	// Output: <nil>
}
