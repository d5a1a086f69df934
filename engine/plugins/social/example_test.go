package social_test

import (
	"fmt"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/social"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/net/packet"
)

// A plugin hears each page, and could pass it on to the staff's chat.
func Example() {
	desk := engine.Plugin{Name: "desk", Configure: func(s *engine.Setup) error {
		world.On(s.World(), func(e *social.Page) { fmt.Printf("%s needs help: %q\n", e.By.Name(), e.Text) })
		return nil
	}}

	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	anna := shardtest.New(t, social.Plugin(), desk).Join("Anna")
	anna.Send(&packet.HelpButton{})
	anna.Type("The trouble", "I am stuck.")
	anna.Press("Page the staff")
	// Output: Anna needs help: "I am stuck."
}
