package help_test

import (
	"fmt"

	"github.com/uokit/uokit/engine"
	"github.com/uokit/uokit/engine/plugins/help"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/examples/demo"
	"github.com/uokit/uokit/gump"
	"github.com/uokit/uokit/net/packet"
)

// A plugin adds a button to the menu, and a player pages the staff.
func Example() {
	rules := engine.Plugin{Name: "rules", Configure: func(s *engine.Setup) error {
		world.On(s.World(), func(e *help.Menu) {
			reader := e.By
			e.Buttons = append(e.Buttons, gump.Button("The rules", func(*gump.Reply) { reader.Tell("Be kind.") }))
		})
		return nil
	}}

	t := new(demo.T) // in a test, its *testing.T
	defer t.Done()
	s := shardtest.New(t, help.Plugin(), rules)
	anna := s.Join("Anna")
	anna.Send(&packet.HelpButton{})
	anna.Press("The rules")
	fmt.Println(anna.Journal())

	anna.Send(&packet.HelpButton{})
	anna.Press("Bug")
	anna.Type("The trouble", "My horse is green.")
	anna.Press("Page the staff")
	fmt.Println(s.Command("pages"))
	// Output:
	// Be kind.
	// 1. Bug from Anna, 1 min ago: My horse is green.
}
