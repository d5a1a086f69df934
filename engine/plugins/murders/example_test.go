package murders_test

import (
	"fmt"
	"time"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/murders"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/net/uo"
)

// A plugin turns murderers red, and blue again when their count has fallen.
func Example() {
	reds := engine.Plugin{Name: "reds", Needs: []string{murders.Name}, Configure: func(s *engine.Setup) error {
		world.On(s.World(), func(e *murders.CountsChanged) {
			if murders.IsMurderer(e.Mobile) {
				e.Mobile.SetNotoriety(uo.Murderer)
			} else {
				e.Mobile.SetNotoriety(uo.Innocent)
			}
		})
		return nil
	}}

	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.Options{Set: []string{"murders.murderer=1", "murders.long_term=1h"}}.New(t, murders.Plugin(), reds)
	killer, victim := s.Join("Bruno").Mobile, s.Join("Anna").Mobile
	murders.Report(killer, victim)
	fmt.Println("red:", killer.Notoriety() == uo.Murderer)
	s.Advance(61 * time.Minute)
	fmt.Println("an hour of play later:", killer.Notoriety() == uo.Murderer)
	// Output:
	// red: true
	// an hour of play later: false
}
