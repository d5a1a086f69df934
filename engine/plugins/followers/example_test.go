package followers_test

import (
	"fmt"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/followers"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/demo"
)

// A wyrm takes three of its master's five slots, so a second must wait until the first is parked.
func Example() {
	wyrms := engine.Plugin{Name: "wyrms", Needs: []string{followers.Name}, Configure: func(s *engine.Setup) error {
		s.Mobile(world.MobileKind{ID: "wyrms.red", Name: "a wyrm", Body: 0x3B, Traits: []world.Trait{followers.Slots(3)}})
		return nil
	}}

	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, followers.Plugin(), wyrms)
	anna := s.Join("Anna")
	one, another := s.NewMobile("wyrms.red", anna.Near(1, 0)), s.NewMobile("wyrms.red", anna.Near(2, 0))
	fmt.Println(followers.SetMaster(one, anna.Mobile))
	fmt.Println(followers.SetMaster(another, anna.Mobile))
	followers.Park(one)
	fmt.Println(followers.SetMaster(another, anna.Mobile))
	// Output:
	// <nil>
	// you have too many followers
	// <nil>
}
